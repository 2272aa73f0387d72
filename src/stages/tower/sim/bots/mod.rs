//! The tower's bots. Each sees what a player sees, and produces the same input word.

mod judgement;
mod legs;

use super::{HERO, Tower};
use crate::math::{Seed, Stream};
use crate::sim::combat::{Danger, Reflex};
use crate::sim::reaction::reaction_time;
use crate::sim::{Button, Input, Ticks};
use judgement::Intent;

/// The bot that plays the tests. It hides, strikes from behind, and fights only when it has been seen.
pub fn steady(tower: &Tower) -> Input {
    dodge(tower, danger(tower)).unwrap_or_else(|| legs::pursue(tower, judgement::decide(tower)))
}

/// A bot that makes for the stairs and takes no notice of guards.
pub fn careless(tower: &Tower) -> Input {
    legs::pursue(tower, Intent::Advance)
}

/// A bot that takes 250 to 500 ms to change its mind, sometimes chances it, and mistimes its rolls.
pub struct Human {
    random: Stream,
    reflex: Reflex,
    /// What it is doing, and the ticks until it thinks again.
    intent: (Intent, Ticks),
}

impl Human {
    /// The share of its decisions to wait or hide that it makes the other way.
    const IMPATIENCE: f32 = 0.08;

    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self { random: seed.stream("human", 0), reflex: Reflex::default(), intent: (Intent::Advance, 0) }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, tower: &Tower) -> Input {
        if self.intent.1 == 0 {
            let intent = judgement::decide(tower);
            let is_rash = !matches!(intent, Intent::Strike(_)) && self.random.chance(Self::IMPATIENCE);
            self.intent = (if is_rash { Intent::Advance } else { intent }, reaction_time(&mut self.random));
        }
        self.intent.1 -= 1;
        let danger = self.reflex.judge(danger(tower), &mut self.random);
        dodge(tower, danger).unwrap_or_else(|| legs::pursue(tower, self.intent.0))
    }
}

fn danger(tower: &Tower) -> Option<Danger> {
    tower.combat.danger(HERO, glam::Vec3::X * tower.hero.body.speed)
}

/// A roll through the danger, once it is time.
fn dodge(tower: &Tower, danger: Option<Danger>) -> Option<Input> {
    let danger = danger.filter(Danger::is_due)?;
    Some(legs::leaning(danger.from.x - tower.hero.body.x).tapping(Button::Duck, tower.now()))
}
