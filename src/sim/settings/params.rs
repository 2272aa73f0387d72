//! What the game asks of the `params` of a stage or a mode.

use super::{BuiltIn, Correction, Tunable, describe, values};
use serde_json::Value;

/// Parsed `params`. Implemented for every [`Tunable`] type.
pub trait GameParams: Sized {
    /// How many people may play at once.
    const MOST_PLAYERS: u32 = 1;

    /// Reads `given` for so many people, with the corrections that it needed. An error names the field.
    fn review(given: &Value, players: u32) -> Result<(Self, Vec<Correction>), String>;

    /// Whether they leave the world and movement at their defaults. Only such a game enters the records.
    fn are_standard(&self) -> bool;

    /// How many people play.
    fn people(&self) -> u32 {
        1
    }

    /// What the Workshop can ask about them, if they are settings.
    fn catalogue() -> Option<Catalogue> {
        None
    }
}

/// A stage's settings as plain data, for those who do not know its types.
pub struct Catalogue {
    /// Every setting's value, given `params` that set some. Nothing is corrected.
    pub complete: fn(&Value) -> Result<Value, String>,
    /// As `complete`, with each setting's description.
    pub describe: fn(&Value) -> Result<Value, String>,
    /// Its ready-made settings. The Workshop opens with the first.
    pub presets: fn() -> Vec<BuiltIn>,
}

impl<P: Tunable + PartialEq> GameParams for P {
    const MOST_PLAYERS: u32 = P::SEATS;

    fn review(given: &Value, players: u32) -> Result<(Self, Vec<Correction>), String> {
        let mut params = P::read(given)?;
        let corrections = params.mend();
        params.seat(players, given).map(|()| (params, corrections))
    }

    fn are_standard(&self) -> bool {
        *self == self.standard()
    }

    fn people(&self) -> u32 {
        self.seated()
    }

    fn catalogue() -> Option<Catalogue> {
        Some(Catalogue {
            complete: |given| Ok(values(&P::read(given)?.settings())),
            describe: |given| Ok(describe(&P::read(given)?.settings())),
            presets: P::presets,
        })
    }
}
