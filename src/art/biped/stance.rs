//! The stances that a figure moves between.

use crate::art::forms::round;
use crate::art::rig::hinge;
use crate::math::{progress, smoothstep, wave};
use glam::{FloatExt, Mat4, Vec3, vec3};
use std::f32::consts::TAU;

/// The whole figure at one moment. Angles are radians, and positive to the left or upward.
#[derive(Clone, Copy)]
pub struct Stance {
    /// Metres that the hips have moved.
    pub shift: Vec3,
    pub twist: f32,
    /// Positive backward.
    pub lean: f32,
    /// Metres that the right foot is ahead of the left.
    pub step: f32,
    /// The bearing of the weapon's grip, its metres out and its height, so that it moves in arcs.
    pub grip: Vec3,
    /// The weapon's yaw, pitch and roll.
    pub aim: Vec3,
    /// The weapon's scale.
    pub size: f32,
    /// Where the left hand is, if it is free.
    pub hand: Vec3,
}

/// An attack, which winds up from 0 to 1, swings from 1 to 2, and recovers by 3.
pub struct Blow {
    /// Held through the second half of the wind-up.
    pub wound: Stance,
    /// The rest of the swing, each with its moment. The last is at 2.
    pub swing: &'static [(f32, Stance)],
}

impl Stance {
    /// The neutral stance, which others are defined from.
    pub const PLAIN: Self = Self {
        shift: Vec3::ZERO,
        twist: 0.0,
        lean: 0.0,
        step: 0.0,
        grip: Vec3::ZERO,
        aim: Vec3::ZERO,
        size: 1.0,
        hand: Vec3::ZERO,
    };

    /// Lerps a `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            shift: self.shift.lerp(other.shift, share),
            twist: self.twist.lerp(other.twist, share),
            lean: self.lean.lerp(other.lean, share),
            step: self.step.lerp(other.step, share),
            grip: self.grip.lerp(other.grip, share),
            aim: self.aim.lerp(other.aim, share),
            size: self.size.lerp(other.size, share),
            hand: self.hand.lerp(other.hand, share),
        }
    }

    /// With the arms flung up.
    pub fn reeling(self) -> Self {
        Self {
            grip: self.grip + vec3(-0.55, 0.1, 0.65),
            aim: self.aim + vec3(-0.4, 0.45, 0.0),
            hand: self.hand + vec3(-0.4, 0.7, 0.1),
            ..self
        }
    }

    /// Where the weapon is, before its scale.
    pub fn held(&self) -> Mat4 {
        let grip = round(0.5 + self.grip.x / TAU, self.grip.y).with_y(self.grip.z);
        Mat4::from_translation(grip) * hinge(Vec3::ZERO, self.aim.x, self.aim.y, self.aim.z)
    }

    fn trembling(self, seconds: f32, strain: f32) -> Self {
        let shake = vec3(wave(11.0 * seconds), wave(13.0 * seconds), wave(9.0 * seconds)) * strain;
        let (shift, aim) = (self.shift + 0.012 * shake, self.aim + 0.03 * shake);
        Self { shift, aim, hand: self.hand + 0.02 * shake, ..self }
    }
}

impl Blow {
    /// The stance at the moment `attack`, for a figure that starts and ends in `guard`.
    pub fn stance(&self, guard: Stance, attack: f32, seconds: f32) -> Stance {
        let strain = smoothstep(0.3, 0.9, attack) - smoothstep(1.0, 1.1, attack);
        self.steady(guard, attack).trembling(seconds, strain)
    }

    fn steady(&self, guard: Stance, attack: f32) -> Stance {
        if attack <= 1.0 {
            return guard.toward(self.wound, smoothstep(0.0, 0.45, attack));
        }
        let mut last = (1.0, self.wound);
        for &(when, stance) in self.swing {
            if attack <= when {
                return last.1.toward(stance, progress(last.0, when, attack));
            }
            last = (when, stance);
        }
        last.1.toward(guard, smoothstep(2.2, 3.0, attack))
    }
}
