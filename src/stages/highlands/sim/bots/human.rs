//! The human-like bot, which makes a player's mistakes.

use super::{Way, fight, travel};
use crate::math::{Seed, Stream, direction, heading};
use crate::sim::combat::Reflex;
use crate::sim::{Button, Input, Ticks};
use crate::stages::highlands::sim::Highlands;
use glam::Vec3;
use std::f32::consts::FRAC_PI_4;

/// The most metres by which it misjudges a jump, along each axis. Small errors are the likeliest.
const MISJUDGING: f32 = 3.0;
/// How long it holds its keys before it looks again.
const GLANCE: Ticks = 6;

/// A bot at a keyboard. It steers in eight directions and only now and then, acts on a warning late,
/// mistimes its rolls, misjudges its jumps, and misses some warnings.
pub struct Human {
    random: Stream,
    reflex: Reflex,
    /// The index of the leg that it last chose a way for, and that way.
    choice: (usize, Way),
    /// Its aiming error for the current jump, as an offset in metres.
    misjudged: Vec3,
    keys: Input,
}

impl Human {
    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        let (random, choice) = (seed.stream("human", 0), (usize::MAX, Way::Foot));
        Self { random, reflex: Reflex::default(), choice, misjudged: Vec3::ZERO, keys: Input::default() }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, highlands: &Highlands) -> Input {
        if self.choice.0 != highlands.leg {
            self.choice = (highlands.leg, self.random.pick(&[Way::Foot, Way::Wing]));
        }
        if highlands.hero.body.walker.ground.supports() {
            let mut error = || self.random.spread(MISJUDGING / 2.0) + self.random.spread(MISJUDGING / 2.0);
            self.misjudged = Vec3::new(error(), 0.0, error());
        }
        let danger = self.reflex.judge(fight::danger(highlands), &mut self.random);
        let wish = danger.and_then(|danger| fight::dodge(highlands, danger)).or_else(|| fight::attack(highlands, true));
        let wish = wish.unwrap_or_else(|| travel::onward(highlands, self.choice.1, self.misjudged));
        if highlands.now().is_multiple_of(GLANCE) || wish.holds(Button::Duck) {
            let nearest = (heading(wish.way()) / FRAC_PI_4 + self.random.spread(0.3)).round() * FRAC_PI_4;
            self.keys = if wish.way().length() > 0.4 { Input::toward(direction(nearest)) } else { Input::default() };
        }
        wish.pointing(self.keys.way())
    }
}
