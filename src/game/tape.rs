//! What a game records of itself as it is played.

use super::path::{MAX_SAMPLES, STEP};
use crate::sim::{Input, TICK_RATE, Ticks};
use glam::DVec3;
use serde_json::Value;

/// Two hours. The words of a longer game stop there, and it has no replay.
pub const MAX_TICKS: Ticks = 2 * 60 * 60 * TICK_RATE;

/// All that it takes to play a game again, and the way that its first player took.
#[derive(Clone, Debug, Default)]
pub struct Tape {
    /// The options as they were given.
    pub options: Option<Value>,
    /// For each tick, each person's word.
    pub words: Vec<Input>,
    /// The `params` of each retuning as JSON, with the tick that it came after.
    pub tunings: Vec<(Ticks, String)>,
    /// For each part of the game, the first player's place at every [`STEP`].
    pub paths: Vec<Vec<DVec3>>,
}

impl Tape {
    /// Records a tick's words.
    pub fn note(&mut self, words: &[Input], people: u32) {
        if self.words.len() < (MAX_TICKS * people) as usize {
            self.words.extend((0..people as usize).map(|person| words.get(person).copied().unwrap_or_default()));
        }
    }

    /// Whether a place is due, so many ticks into a part.
    pub fn wants_place(&self, lap: usize, ticks: Ticks) -> bool {
        let count = self.paths.get(lap).map_or(0, Vec::len);
        count < MAX_SAMPLES && ticks == count as Ticks * STEP
    }

    /// Records that place.
    pub fn mark(&mut self, lap: usize, place: DVec3) {
        self.paths.resize(self.paths.len().max(lap + 1), Vec::new());
        self.paths[lap].push(place);
    }
}
