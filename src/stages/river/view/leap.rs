//! A leap as one move from take-off to splash, which the salmon's body and the camera both follow.

use crate::math::{ease_toward, progress, wave};
use crate::stages::river::sim::tuning::BURST;
use crate::stages::river::sim::{Medium, Racer};

/// The share of a leap's speed at take-off from which a rise through the air is one.
const LEAPING: f32 = 0.6;
/// The rate at which it fades after a splash or a catch, per second.
const FADE: f32 = 14.0;
/// How much is made of a leap that follows another in a chain. The player is steering, and needs the view ahead.
const LINK_SHOW: f32 = 0.3;

/// A racer's latest leap.
#[derive(Clone, Copy, Default)]
pub struct Leap {
    is_aloft: bool,
    /// Its blend weight.
    pub weight: f32,
    /// From 0 at take-off, through 0.5 at the top, to 1.
    pub share: f32,
    /// The side on which midstream lay at take-off: -1 for the left, and 1 for the right.
    pub side: f32,
    /// How far the body and the camera go out of their way for it, from 0 to 1.
    pub show: f32,
    /// Leaps so far.
    pub count: u32,
}

impl Leap {
    pub fn update(&mut self, racer: &Racer, seconds: f32) {
        let (fish, was_aloft) = (&racer.fish, self.is_aloft);
        self.is_aloft =
            fish.medium == Medium::Air && racer.is_free() && (was_aloft || fish.velocity.y > LEAPING * BURST.leap);
        if self.is_aloft && !was_aloft {
            (self.share, self.side, self.count) = (0.0, -fish.spot.across.signum(), self.count + 1);
            self.show = if fish.technique.chain > 1 { LINK_SHOW } else { 1.0 };
        }
        // One that lands early, on top of a fall, plays out the rest as it fades.
        let due = if self.is_aloft { progress(BURST.leap, -BURST.leap, fish.velocity.y) } else { 1.0 };
        self.share = ease_toward(self.share, due, if self.is_aloft { 40.0 } else { FADE }, seconds);
        self.weight = ease_toward(self.weight, self.is_aloft.into(), FADE, seconds);
    }

    /// From 0 at either end to 1 at the top.
    pub fn flourish(&self) -> f32 {
        self.weight * self.show * wave(self.share / 2.0)
    }
}
