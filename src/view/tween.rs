//! Interpolates positions between two ticks.

use crate::sim::Ticks;
use glam::Vec3;

/// Metres in one tick above which a move counts as a teleport, and is not interpolated.
const LEAP: f32 = 1.5;

/// The last two places of something that the game moves.
#[derive(Clone, Copy)]
pub struct Tween {
    latest: Vec3,
    /// How far it moved in its last tick.
    pub step: Vec3,
    tick: Ticks,
}

impl Tween {
    pub fn new(at: Vec3, tick: Ticks) -> Self {
        Self { latest: at, step: Vec3::ZERO, tick }
    }

    /// Notes that it is `at` a place on a tick. Returns where it was `between` the tick before (0) and that one (1).
    pub fn follow(&mut self, at: Vec3, tick: Ticks, between: f32) -> Vec3 {
        if tick > self.tick {
            let step = (at - self.latest) / (tick - self.tick) as f32;
            *self = Self { latest: at, step: if step.length() < LEAP { step } else { Vec3::ZERO }, tick };
        }
        self.latest - self.step * (1.0 - between)
    }
}
