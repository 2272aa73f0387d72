//! What is kept between visits, and its formats. `docs/storage.md` describes them.

mod almanac;
mod archive;
pub mod challenge;
mod climbs;
mod coaching;
pub mod code;
mod daily;
pub mod days;
mod following;
mod ghosts;
pub mod goals;
mod journeys;
mod medals;
mod mission_table;
pub mod missions;
mod outcome;
pub mod preset;
mod races;
mod ranking;
mod records;
mod replays;
mod results;
pub mod rewards;
mod run;
mod runs;
mod settings;
mod shelf;
mod slots;
mod valley;
mod visit;
mod wardrobe;
mod workbench;

pub use climbs::Climb;
pub use daily::daily_seed;
pub use ghosts::Ghost;
pub use journeys::{Medal, SavedJourney, medals};
pub use mission_table::MISSIONS;
pub use outcome::{Outcome, is_ranked};
pub use records::{Records, Verdict};
pub use run::Terms;
pub use runs::Best;
pub use settings::Settings;
pub use valley::{Suggestion, Valley};
pub use wardrobe::{Choices, Fitting};
pub use workbench::Workbench;

/// Somewhere that keeps text under keys. It may be blocked, full or damaged.
pub trait Store {
    /// The text under `key`, if there is any and it can be read.
    fn read(&self, key: &str) -> Option<String>;

    /// Keeps `text` under `key`, and says whether that worked.
    fn write(&mut self, key: &str, text: &str) -> bool;
}
