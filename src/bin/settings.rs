//! `npm run -s settings`: prints `docs/settings.md`.

fn main() {
    print!("{}", headwater::sim::Catalogue::reference());
}
