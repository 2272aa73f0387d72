//! A bot with a person's failings.

use super::{Way, fight, travel};
use crate::math::{Seed, Stream, direction, heading};
use crate::sim::highlands::Highlands;
use crate::sim::{Button, Input, Ticks};
use glam::Vec3;
use std::f32::consts::FRAC_PI_4;

/// The least and the most time that a warning takes to sink in: 250 to 500 ms.
const REACTION: [Ticks; 2] = [15, 30];
/// The share of warnings that it misses altogether.
const LAPSES: f32 = 0.3;
/// The most ticks by which it rolls early or late.
const MISTIMING: f32 = 10.0;
/// The most metres by which it misjudges a jump, along each axis. Small errors are the likeliest.
const MISJUDGING: f32 = 3.0;
/// How long it holds its keys before it looks again.
const GLANCE: Ticks = 6;

/// A bot at a keyboard. It steers in eight directions and only now and then, acts on a warning late,
/// mistimes its rolls, misjudges its jumps, and misses some warnings.
pub struct Human {
    random: Stream,
    /// For the present warning: the ticks until it sinks in, and by how many the roll will be off.
    warning: Option<(Ticks, i32)>,
    /// The leg that it has chosen a way for.
    choice: (usize, Way),
    /// From where its present jump should land to where it thinks so.
    misjudged: Vec3,
    keys: Input,
}

impl Human {
    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        let (random, choice) = (seed.stream("human", 0), (usize::MAX, Way::Foot));
        Self { random, warning: None, choice, misjudged: Vec3::ZERO, keys: Input::default() }
    }

    /// Its word for this tick. Call it once a tick.
    pub fn input(&mut self, highlands: &Highlands) -> Input {
        if self.choice.0 != highlands.leg {
            self.choice = (highlands.leg, self.random.pick(&[Way::Foot, Way::Wing]));
        }
        if highlands.hero.body.walker.ground.supports() {
            let mut error = || self.random.spread(MISJUDGING / 2.0) + self.random.spread(MISJUDGING / 2.0);
            self.misjudged = Vec3::new(error(), 0.0, error());
        }
        let wish = self.react(highlands).or_else(|| fight::attack(highlands, true));
        let wish = wish.unwrap_or_else(|| travel::onward(highlands, self.choice.1, self.misjudged));
        if highlands.now().is_multiple_of(GLANCE) || wish.holds(Button::Duck) {
            let nearest = (heading(wish.way()) / FRAC_PI_4 + self.random.spread(0.3)).round() * FRAC_PI_4;
            self.keys = if wish.way().length() > 0.4 { Input::toward(direction(nearest)) } else { Input::default() };
        }
        Input(wish.0 & !0xFFFF | self.keys.0)
    }

    fn react(&mut self, highlands: &Highlands) -> Option<Input> {
        let Some(danger) = fight::danger(highlands) else {
            self.warning = None;
            return None;
        };
        let (delay, error) = self.warning.get_or_insert_with(|| {
            let delay =
                if self.random.chance(LAPSES) { Ticks::MAX } else { self.random.whole(REACTION[0], REACTION[1]) };
            (delay, self.random.spread(MISTIMING) as i32)
        });
        *delay = delay.saturating_sub(1);
        let judged = fight::Danger { left: danger.left.saturating_add_signed(*error), ..danger };
        fight::dodge(highlands, judged).filter(|_| *delay == 0)
    }
}
