//! What a game came to, in the one form that records, ghosts and challenge codes share.

use super::races;
use crate::sim::journey::LEGS;
use crate::sim::river::Opponent;
use crate::sim::{Game, Options, RULES_VERSION, StageName, StageParams, TICK_RATE};
use serde::{Deserialize, Serialize};

/// A way to play. Challenge codes hold its number, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    /// All four stages, against the clock.
    Journey,
    /// The salmon race.
    River,
    /// The way to the three springs, against the clock.
    Highlands,
    /// The run over the city, for points.
    Rooftops,
    /// The climb, for floors.
    Tower,
}

impl Mode {
    /// Every mode: the journey, and then its stages.
    pub const ALL: [Self; 5] = [Self::Journey, Self::River, Self::Highlands, Self::Rooftops, Self::Tower];

    /// The mode of a game.
    pub fn of(game: &Game) -> Self {
        match game.options().stage() {
            StageName::Journey => Self::Journey,
            StageName::River => Self::River,
            StageName::Highlands => Self::Highlands,
            StageName::Rooftops => Self::Rooftops,
            StageName::Tower => Self::Tower,
        }
    }
}

/// Whether a game can set a record: it has the usual settings, and one person plays it.
pub fn is_ranked(options: &Options) -> bool {
    let is_shared = matches!(&options.params, StageParams::River(river) if river.opponent == Some(Opponent::Player));
    options.is_standard() && !is_shared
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
    /// What a game has come to. A race that was not won and a game that is not ranked have no outcome.
    pub fn of(game: &Game, was_assisted: bool) -> Option<Self> {
        let (mode, snapshot) = (Mode::of(game), game.snapshot());
        let player = &snapshot.players[0];
        let (value, points) = match mode {
            Mode::Journey => (*game.journey()?.reached.done().get(LEGS - 1)?, 0),
            Mode::River | Mode::Highlands => (*races::splits_of(game).filter(|_| races::has_won(game))?.last()?, 0),
            Mode::Rooftops => (player.score, 0),
            Mode::Tower => (player.progress as u32, player.score),
        };
        let assisted = was_assisted || game.options().is_easy;
        is_ranked(game.options()).then_some(Self {
            mode,
            seed: snapshot.seed,
            rules: RULES_VERSION,
            assisted,
            value,
            points,
        })
    }

    /// An outcome without help.
    pub(super) fn unassisted(mode: Mode, seed: String, rules: u32, [value, points]: [u32; 2]) -> Self {
        Self { mode, seed, rules, assisted: false, value, points }
    }

    /// Greater for the better of two outcomes of a mode.
    pub fn merit(&self) -> (u32, u32) {
        match self.mode {
            Mode::Rooftops | Mode::Tower => (self.value, self.points),
            Mode::Journey | Mode::River | Mode::Highlands => (u32::MAX - self.value, 0),
        }
    }

    /// Whether the two compete for one record, whatever their seeds.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        (self.mode, self.rules, self.assisted) == (other.mode, other.rules, other.assisted)
    }

    /// As a player reads it: `2:41.3`, `8,338 points` or `Floor 12`.
    pub fn result(&self) -> String {
        match self.mode {
            Mode::Rooftops if self.value == 1 => "1 point".to_owned(),
            Mode::Rooftops => format!("{} points", with_commas(self.value)),
            Mode::Tower => format!("Floor {}", self.value),
            Mode::Journey | Mode::River | Mode::Highlands => {
                let tenths = self.value / (TICK_RATE / 10);
                format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
            }
        }
    }
}

fn with_commas(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}
