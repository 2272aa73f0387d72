//! The tower's bots. Each sees what a player sees, and produces the same input word.

mod forecast;
mod human;
mod judgement;
mod legs;

pub use human::Human;

use super::{HERO, Tower};
use crate::sim::combat::Danger;
use crate::sim::{Button, Input, TICK_RATE, Ticks};
use forecast::Forecast;
use legs::Intent;

/// How a bot plays.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    /// Whether it uses the sword.
    pub strikes: bool,
    /// Whether it goes for every bonus: it keeps out of the light, empties vaults and skips no floor.
    pub is_greedy: bool,
    /// Whether it takes dumb waiters and drains.
    pub takes_shortcuts: bool,
    /// How long it is on a floor before it spends drops, or chances a glimpse, to get on.
    pub patience: Ticks,
    /// Metres under its feet at which the water makes it give up stealth.
    pub nerve: f32,
}

impl Manner {
    /// It keeps to the dark, fells those in its way from behind or from cover, and fights only when it has been seen.
    pub const STEADY: Self =
        Self { strikes: true, is_greedy: false, takes_shortcuts: false, patience: 12 * TICK_RATE, nerve: 0.6 };
    /// It never strikes.
    pub const GHOST: Self =
        Self { strikes: false, takes_shortcuts: true, patience: 14 * TICK_RATE, nerve: -0.2, ..Self::STEADY };
    /// It plays for the score.
    pub const EXPERT: Self = Self { is_greedy: true, ..Self::STEADY };

    /// It plays for the time.
    pub const RACER: Self = Self { takes_shortcuts: true, patience: 0, ..Self::STEADY };

    /// Its input for this tick.
    pub fn input(self, tower: &Tower) -> Input {
        dodge(tower, danger(tower))
            .unwrap_or_else(|| legs::pursue(tower, judgement::decide(tower, self), may_run(tower)))
    }
}

/// The bot that plays the tests.
pub fn steady(tower: &Tower) -> Input {
    Manner::STEADY.input(tower)
}

/// The bot that shows what skill is worth. A list of set pieces has an end, and so is a race.
pub fn expert(tower: &Tower) -> Input {
    if tower.building.params.pieces.is_empty() { Manner::EXPERT } else { Manner::RACER }.input(tower)
}

/// A bot that runs for the way up and takes no notice of guards.
pub fn careless(tower: &Tower) -> Input {
    let (x, flight) = tower.way_up();
    legs::pursue(tower, flight.map_or(Intent::Enter(x), Intent::Climb), [true; 2])
}

/// Toward which sides, left and right, a run would be unheard, or no worse than a sneak.
fn may_run(tower: &Tower) -> [bool; 2] {
    let (seen, body) = (Forecast::of(tower), &tower.hero.body);
    [-1.0, 1.0].map(|sign| tower.is_hunted() || seen.may_run(body.track, body.x, sign))
}

fn danger(tower: &Tower) -> Option<Danger> {
    tower.combat.danger(HERO, glam::Vec3::X * tower.hero.body.speed).filter(|_| !tower.hero.is_sheltered())
}

/// A roll through the danger, once it is time.
fn dodge(tower: &Tower, danger: Option<Danger>) -> Option<Input> {
    let danger = danger.filter(Danger::is_due)?;
    Some(legs::leaning(danger.from.x - tower.hero.body.x).tapping(Button::Duck, tower.now()))
}
