//! A pose as an animator gives it: where hands and feet go, in limb lengths, so that it fits any body.

use glam::{FloatExt, Vec3};

/// An arm, given as if it were the right one.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    /// The wrist from the shoulder, in arm lengths.
    pub wrist: Vec3,
    /// Radians from thumb up toward palm down.
    pub roll: f32,
    /// From a loose fist (0) to a flat hand (1). Below 0 it grips.
    pub open: f32,
    /// Radians by which the hand bends back, as it does to push.
    pub flex: f32,
}

impl Arm {
    /// The arm `share` of the way to `other`.
    #[must_use]
    pub fn blend(self, other: Self, share: f32) -> Self {
        Self {
            wrist: self.wrist.lerp(other.wrist, share),
            roll: self.roll.lerp(other.roll, share),
            open: self.open.lerp(other.open, share),
            flex: self.flex.lerp(other.flex, share),
        }
    }

    /// The same arm, with its hand so far [open](Self::open) and [flexed](Self::flex).
    #[must_use]
    pub const fn hand(self, open: f32, flex: f32) -> Self {
        Self { open, flex, ..self }
    }
}

/// A leg, given as if it were the right one.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// The ankle from its place at rest, in leg lengths. At y = 0 a flat sole is on the ground.
    pub ankle: Vec3,
    /// Radians by which the toes are lifted.
    pub toes: f32,
}

/// A whole body. Angles are radians.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    /// The hips from their place at rest, in leg lengths.
    pub hips: Vec3,
    /// The lean forward.
    pub lean: f32,
    /// The roll to the right.
    pub bank: f32,
    /// The shoulders' yaw to the left. The hips turn the opposite way.
    pub twist: f32,
    /// The yaw of the whole body to the left, except the head. Wrists and ankles stay where they are put.
    pub turn: f32,
    /// The head's pitch down.
    pub nod: f32,
    /// The way that the blade should point, at any length.
    pub aim: Vec3,
    /// How far the right hand turns to that aim, from 0 to 1.
    pub aiming: f32,
    /// Left, then right.
    pub arms: [Arm; 2],
    /// Left, then right.
    pub legs: [Leg; 2],
}

impl Stance {
    /// The same stance, `height` leg lengths off the ground.
    #[must_use]
    pub fn lifted(&self, height: f32) -> Self {
        let legs = self.legs.map(|leg| Leg { ankle: leg.ankle + Vec3::Y * height, ..leg });
        Self { hips: self.hips + Vec3::Y * height, legs, ..*self }
    }

    /// The stance `share` of the way to `other`.
    #[must_use]
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        let leg = |a: Leg, b: Leg| Leg { ankle: a.ankle.lerp(b.ankle, share), toes: a.toes.lerp(b.toes, share) };
        Self {
            hips: self.hips.lerp(other.hips, share),
            lean: self.lean.lerp(other.lean, share),
            bank: self.bank.lerp(other.bank, share),
            twist: self.twist.lerp(other.twist, share),
            turn: self.turn.lerp(other.turn, share),
            nod: self.nod.lerp(other.nod, share),
            aim: self.aim.lerp(other.aim, share),
            aiming: self.aiming.lerp(other.aiming, share),
            arms: [0, 1].map(|i| self.arms[i].blend(other.arms[i], share)),
            legs: [0, 1].map(|i| leg(self.legs[i], other.legs[i])),
        }
    }
}
