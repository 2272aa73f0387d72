//! The shake of a camera after a blow.

use crate::math::{ease_toward, wave};
use glam::{Vec2, vec2};

/// A camera shake that decays.
#[derive(Default)]
pub struct Shake {
    /// What is left of it, from 0 to 1.
    pub shock: f32,
    /// Whether the player wants a camera that neither shakes nor changes its field of view.
    pub is_steady: bool,
}

impl Shake {
    /// A lesser shock than the one under way adds nothing.
    pub fn jolt(&mut self, shock: f32) {
        self.shock = self.shock.max(shock);
    }

    /// Dies away by `rate` a second.
    pub fn settle(&mut self, rate: f32, seconds: f32) {
        self.shock = ease_toward(self.shock, 0.0, rate, seconds);
    }

    /// How far it is to the right and up at `time`, each from -1 to 1.
    pub fn offset(&self, time: f32) -> Vec2 {
        vec2(wave(time * 13.0), wave(time * 17.0)) * self.shock * self.shock * f32::from(!self.is_steady)
    }
}
