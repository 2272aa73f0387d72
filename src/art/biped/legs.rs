//! A walk that is driven by distance, so that the feet do not skate.

use super::{Bones, FEET, HIPS, SHINS, Stance, THIGHS};
use crate::art::rig::{hinge, mirror, reach};
use crate::math::{smoothstep, wave};
use glam::{Mat4, Vec3, vec3};

/// The share of a stride for which each foot is on the ground.
const PLANTED: f32 = 0.45;

/// A pair of legs.
pub struct Legs {
    /// The right hip, knee and ankle.
    pub rest: [Vec3; 3],
    /// Metres covered in two steps.
    pub stride: f32,
    /// Radians by which the body rolls over each foot.
    pub waddle: f32,
}

impl Legs {
    /// The upper body's transform, from a `breath` of -1 to 1 and from travel at `pace` after `walked` metres.
    pub fn carriage(&self, waist: Vec3, breath: f32, walked: f32, pace: Vec3) -> Mat4 {
        let (turns, vigor, tilt) = (walked / self.stride, vigor(pace), 0.035 * pace);
        let rise = 0.012 * breath + vigor * 0.035 * (wave(2.0 * turns - 0.2) - 1.4);
        let roll = vigor * self.waddle * wave(turns);
        Mat4::from_translation(Vec3::Y * rise) * hinge(waist, 0.0, tilt.z, roll - tilt.x)
    }

    /// Places the feet, and bends the legs to them.
    pub fn walk(&self, stance: &Stance, walked: f32, pace: Vec3, bones: &mut Bones) {
        let (way, vigor) = (pace.with_y(0.0).normalize_or_zero(), vigor(pace));
        for side in 0..2 {
            let (flip, ankle) = (mirror(side), self.rest[2] * mirror(side));
            let (ahead, lift) = footfall((walked / self.stride + 0.5 * side as f32).rem_euclid(1.0));
            // Going sideways the feet stay staggered, so that they pass without meeting.
            let stagger = -0.5 * flip.x * stance.step * (1.0 - vigor * way.z.abs()) + 0.6 * stance.shift.z;
            let moved = (way * ahead + Vec3::Y * lift) * self.stride * vigor + Vec3::Z * stagger;
            bones[FEET[side]] = Mat4::from_translation(moved) * hinge(ankle, -0.25 * flip.x, -4.0 * lift * vigor, 0.0);
        }
        self.bend(bones);
    }

    /// Bends the legs from the hips to wherever the feet are.
    pub fn bend(&self, bones: &mut Bones) {
        for side in 0..2 {
            let (rest, pole) = (self.rest.map(|joint| joint * mirror(side)), vec3(0.3, 0.0, -1.0) * mirror(side));
            let ankle = bones[FEET[side]].transform_point3(rest[2]);
            [bones[THIGHS[side]], bones[SHINS[side]]] = reach(bones[HIPS], rest, ankle, pole);
        }
    }
}

/// The walk's blend weight: from 0, standing, to 1, taking whole steps.
fn vigor(pace: Vec3) -> f32 {
    smoothstep(0.0, 0.5, pace.length())
}

/// How far ahead and how high a foot is, in strides. While planted it goes back as fast as the body goes on.
fn footfall(turns: f32) -> (f32, f32) {
    if turns < PLANTED {
        return (PLANTED / 2.0 - turns, 0.0);
    }
    let swung = (turns - PLANTED) / (1.0 - PLANTED);
    (PLANTED * (smoothstep(0.0, 1.0, swung) - 0.5), 0.11 * wave(swung / 2.0))
}
