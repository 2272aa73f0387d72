//! `npm run -s settings`: prints `docs/settings.md`.

fn main() {
    print!("{}", headwater::game::settings_reference());
}
