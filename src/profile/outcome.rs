//! A game's result, in the one form that records, ghosts and challenge codes share.

use crate::game::{Game, Mode, Options};
use crate::sim::{Measure, RULES_VERSION, TICK_RATE};
use serde::{Deserialize, Serialize};

/// Whether a game can set a record: it has the usual settings, and one person plays it.
pub fn is_ranked(options: &Options) -> bool {
    options.is_standard() && options.people() == 1
}

/// The result of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// What was played.
    pub mode: Mode,
    /// Its seed.
    pub seed: String,
    /// The rules that it was played under.
    pub rules: u32,
    /// Whether it was in the easier mode, or slowed.
    pub assisted: bool,
    /// Ticks; points on the rooftops; the highest floor in the tower.
    pub value: u32,
    /// Points in the tower, which decide between two climbs that are as high. Zero elsewhere.
    pub points: u32,
}

impl Outcome {
    /// A game's result so far. A race that was not won and a game that is not ranked have no outcome.
    pub fn of(game: &Game, was_assisted: bool) -> Option<Self> {
        let options = game.options();
        let [value, points] = game.result().filter(|_| is_ranked(options))?;
        let (mode, seed, assisted) = (options.mode(), options.seed.clone(), was_assisted || options.is_easy);
        Some(Self { mode, seed, rules: RULES_VERSION, assisted, value, points })
    }

    /// An outcome without help.
    pub(super) fn unassisted(mode: Mode, seed: String, rules: u32, [value, points]: [u32; 2]) -> Self {
        Self { mode, seed, rules, assisted: false, value, points }
    }

    /// A sort key: greater for the better of two outcomes of a mode.
    pub fn merit(&self) -> (u32, u32) {
        match self.mode.measure() {
            Measure::Points | Measure::Floors => (self.value, self.points),
            Measure::Time => (u32::MAX - self.value, 0),
        }
    }

    /// Whether the two compete for one record, whatever their seeds.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        (self.mode, self.rules, self.assisted) == (other.mode, other.rules, other.assisted)
    }

    /// As a player reads it: `2:41.3`, `8,338 points` or `Floor 12`.
    pub fn result(&self) -> String {
        match self.mode.measure() {
            Measure::Points if self.value == 1 => "1 point".to_owned(),
            Measure::Points => format!("{} points", with_commas(self.value)),
            Measure::Floors => format!("Floor {}", self.value),
            Measure::Time => {
                let tenths = self.value / (TICK_RATE / 10);
                format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
            }
        }
    }
}

fn with_commas(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}
