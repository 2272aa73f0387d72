//! What is kept between visits, and its formats. `docs/storage.md` describes them.

mod climbs;
mod races;
mod records;
mod slots;
mod wardrobe;

pub use climbs::Climb;
pub use records::{Best, Records, Verdict};
pub use wardrobe::{Choices, Fitting};

/// Somewhere that keeps text under keys. It may be blocked, full or damaged.
pub trait Store {
    /// The text under `key`, if there is any and it can be read.
    fn read(&self, key: &str) -> Option<String>;

    /// Keeps `text` under `key`, and says whether that worked.
    fn write(&mut self, key: &str, text: &str) -> bool;
}
