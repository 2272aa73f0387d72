//! When a moving capsule first touches one shape.

use super::{Collider, Separation, Shape};
use glam::Vec3;

/// Metres by which a gap may fall short and still count as kept. It is several times the rounding
/// of a position 1 km from the origin.
pub(super) const TOLERANCE: f32 = 2.5e-4;

/// The cap on Newton steps. A flat face takes one and an edge a few; only an exact graze takes more.
const MAX_STEPS: u32 = 16;

/// The first touch of a sweep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    /// The share of the motion made by then, from 0 to 1.
    pub share: f32,
    /// Where the feet are then.
    pub feet: Vec3,
    pub separation: Separation,
}

/// Sweeps the collider, grown by `margin`, from `from` by `motion`. Running along a surface or
/// away from it is no touch, nor is an overlap at the start that the motion gets clear of.
///
/// The gap to a convex shape is a convex function of time, so Newton's method walks up to the first
/// touch without ever passing it, and a tangent that stays clear proves a miss.
pub(super) fn sweep(shape: &Shape, collider: &Collider, margin: f32, from: Vec3, motion: Vec3) -> Option<Touch> {
    let (mut share, mut steps) = (0.0, 0);
    loop {
        let feet = from + motion * share;
        let separation = shape.separation(collider, feet);
        let room = separation.gap - margin;
        let closing = -motion.dot(separation.normal);
        if room - closing * (1.0 - share) >= -TOLERANCE {
            return None;
        }
        if room <= TOLERANCE * 0.1 || steps == MAX_STEPS {
            return Some(Touch { share, feet, separation });
        }
        share += room / closing;
        steps += 1;
    }
}
