//! The river's bots. Each produces the same input word as a player, from what a player can see.

mod human;
mod pilot;

pub use human::Human;

use super::River;
use super::fish::Medium;
use super::predators::threats;
use crate::sim::{Button, Input};
use serde::Serialize;

/// How hard a rival races.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Strength {
    /// It dawdles, and bursts only to leap what it must.
    Gentle,
    /// It keeps to the drops, and bursts only to leap what it must.
    Keen,
    /// It spends all the stamina that it can spare.
    Fierce,
}

/// What a bot does with stamina that it can spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spending {
    /// It keeps it.
    Nothing,
    /// It dashes.
    Dashes,
    /// It leaps, and chains its leaps if it can.
    Leaps,
}

/// How a bot races.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    /// Whether it takes the quicker side of a fork.
    pub takes_forks: bool,
    /// Whether it takes the racing line where there is no fork.
    pub reads_water: bool,
    /// Ticks before a splash at which it tucks, if it does.
    pub tuck: Option<f32>,
    /// What it does with spare stamina.
    pub spending: Spending,
    /// Metres before an obstacle at which it leaps.
    pub take_off: f32,
    /// Metres to the right of its way that it keeps.
    pub aside: f32,
    /// Whether it passes wide of a bear that is only sitting.
    pub is_wary: bool,
    /// Whether it holds back now and then.
    pub dawdles: bool,
    /// Whether it steers at a fish that comes alongside.
    pub barges: bool,
}

impl Manner {
    /// Along the drops, with nothing to spare.
    pub const SAFE: Self = Self {
        takes_forks: false,
        reads_water: false,
        tuck: None,
        spending: Spending::Nothing,
        take_off: 7.0,
        aside: 0.0,
        is_wary: true,
        dawdles: false,
        barges: false,
    };

    /// Every fork and every technique.
    pub const EXPERT: Self =
        Self { takes_forks: true, reads_water: true, tuck: Some(14.0), spending: Spending::Leaps, ..Self::SAFE };
}

/// The bot that plays the tests and the rivals. It takes the safe way, and sees every warning at once.
pub fn steady(river: &River, racer: usize, strength: Strength) -> Input {
    let spending = if strength == Strength::Fierce { Spending::Dashes } else { Spending::Nothing };
    let manner = Manner { spending, dawdles: strength == Strength::Gentle, ..Manner::SAFE };
    manner.input(river, &river.racers()[racer], &[])
}

/// A bot that takes every quick way, enters cleanly and chains its leaps.
pub fn expert(river: &River, racer: usize) -> Input {
    Manner::EXPERT.input(river, &river.racers()[racer], &[])
}

/// A bot that follows the drops, and takes no notice of predators.
pub fn careless(river: &River, racer: usize) -> Input {
    let racer = &river.racers()[racer];
    let attacks: Vec<_> = threats(river, racer).map(|threat| threat.cause).collect();
    Manner { is_wary: false, ..Manner::SAFE }.input(river, racer, &attacks)
}

/// A bot that holds dive and burst along the drops, and rises only for what it must leap.
pub fn diver(river: &River, racer: usize) -> Input {
    let (fish, word) = (&river.racers()[racer].fish, careless(river, racer));
    let is_near = |leap: &f32| (-1.0..12.0).contains(&(leap - fish.distance()));
    let rises = fish.medium == Medium::Water && river.course().contents(fish.distance()).safe.leaps.iter().any(is_near);
    if rises { word } else { Input::axes(word.x(), -127).with(Button::Jump) }
}
