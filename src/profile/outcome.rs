//! A game's result, in the one form that records, ghosts and challenge codes share.

use crate::game::{Game, Mode, Options};
use crate::modes::trials::Trial;
use crate::sim::{Measure, RULES_VERSION, TICK_RATE};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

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
    /// The id of its trial, whose `value` is ticks in any stage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trial: Option<String>,
    /// How many droughts a journey was under.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub drought: u32,
}

pub(super) fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Outcome {
    /// A game's result so far. A race that was not won and a game that is not ranked have no outcome.
    pub fn of(game: &Game, was_assisted: bool) -> Option<Self> {
        let result = game.result().filter(|_| is_ranked(game.options()))?;
        Some(Self::claimed(game.options(), result, was_assisted))
    }

    /// The outcome of a game with these options, if it has this result under today's rules.
    pub fn claimed(options: &Options, [value, points]: [u32; 2], was_assisted: bool) -> Self {
        let (mode, seed, assisted) = (options.mode(), options.seed.clone(), was_assisted || options.is_easy);
        let (trial, drought) = (options.trial.map(|trial| trial.id.to_owned()), options.drought);
        Self { mode, seed, rules: RULES_VERSION, assisted, value, points, trial, drought }
    }

    /// An outcome without help.
    pub fn unassisted(mode: Mode, seed: String, rules: u32, [value, points]: [u32; 2]) -> Self {
        Self { mode, seed, rules, assisted: false, value, points, trial: None, drought: 0 }
    }

    /// The options that play its course.
    pub fn options(&self) -> Value {
        match &self.trial {
            Some(trial) => json!({ "trial": trial }),
            None => json!({ "stage": self.mode, "seed": self.seed, "drought": self.drought }),
        }
    }

    /// Whether it is of the same mode, trial and drought as a game with these options, whatever their seeds.
    pub fn is_of_kind(&self, options: &Options) -> bool {
        (self.mode, self.trial.as_deref(), self.drought)
            == (options.mode(), options.trial.map(|it| it.id), options.drought)
    }

    /// Whether it is also of the same seed.
    pub fn is_on_course_of(&self, options: &Options) -> bool {
        self.is_of_kind(options) && self.seed == options.seed
    }

    /// What was played, as a player reads it: `river`, `First Falls` or `drought 3`.
    pub fn title(&self) -> String {
        match (self.trial.as_deref(), self.drought) {
            (Some(id), _) => Trial::named(id).map_or(id, |trial| trial.name).to_owned(),
            (None, 0) => json!(self.mode).as_str().unwrap_or_default().to_owned(),
            (None, drought) => format!("drought {drought}"),
        }
    }

    /// What its `value` is.
    pub fn measure(&self) -> Measure {
        if self.trial.is_some() { Measure::Time } else { self.mode.measure() }
    }

    /// A sort key: greater for the better of two outcomes of a mode.
    pub fn merit(&self) -> (u32, u32) {
        match self.measure() {
            Measure::Points | Measure::Floors => (self.value, self.points),
            Measure::Time => (u32::MAX - self.value, 0),
        }
    }

    /// Whether the two compete for one record, whatever their seeds.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        (self.mode, self.rules, self.assisted) == (other.mode, other.rules, other.assisted)
            && (&self.trial, self.drought) == (&other.trial, other.drought)
    }

    /// As a player reads it: `2:41.3`, `8,338 points` or `Floor 12`.
    pub fn result(&self) -> String {
        match self.measure() {
            Measure::Points => points(self.value),
            Measure::Floors => format!("Floor {}", self.value),
            Measure::Time => {
                let tenths = self.value / (TICK_RATE / 10);
                format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
            }
        }
    }

    /// How it differs from an earlier `best`: `1.2 s quicker`, `350 points short`.
    pub fn against(&self, best: &Self) -> String {
        let (gap, is_better) = (self.value.abs_diff(best.value), self.merit() > best.merit());
        let amount = match self.measure() {
            _ if gap == 0 => return "level with your best".to_owned(),
            Measure::Time if is_better => return format!("{} quicker than your best", seconds(gap)),
            Measure::Time => return format!("{} behind your best", seconds(gap)),
            Measure::Points => points(gap),
            Measure::Floors if gap == 1 => "1 floor".to_owned(),
            Measure::Floors => format!("{gap} floors"),
        };
        if is_better { format!("{amount} over your best") } else { format!("{amount} short of your best") }
    }
}

/// Ticks as a player reads a gap, rounded up so that none is nothing: `1.2 s`.
pub(super) fn seconds(ticks: u32) -> String {
    let tenths = ticks.div_ceil(TICK_RATE / 10);
    format!("{} s", format_args!("{}.{}", tenths / 10, tenths % 10))
}

fn points(count: u32) -> String {
    if count == 1 { "1 point".to_owned() } else { format!("{} points", with_commas(count)) }
}

fn with_commas(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}
