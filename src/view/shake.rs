//! The tremor that every stage's camera shakes with.

use crate::math::wave;
use glam::{Vec2, vec2};

/// How far it is to the right and up at `time`, each from -1 to 1.
pub fn tremor(time: f32) -> Vec2 {
    vec2(wave(time * 13.0), wave(time * 17.0))
}
