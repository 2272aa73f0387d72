//! How a figure gives under a blow: each kind of blow has a shape of its own, laid along the way that it came.

use super::Stance;
use crate::art::rig::hinge;
use crate::math::{progress, smoothstep, wave};
use glam::{Mat4, Quat, Vec3};
use std::f32::consts::TAU;

/// The share of its full depth that a recoil has at once, and holds through the hit-stop.
const IMPACT: f32 = 0.6;
/// Ticks after the hit-stop at which it is deepest, is upright again, and has stopped rocking.
const TIMELINE: [f32; 3] = [5.0, 21.0, 33.0];
/// The share of its depth by which it rocks back past upright.
const REBOUND: f32 = 0.16;

/// What one kind of blow does to a body, at its deepest. Angles are radians.
#[derive(Clone, Copy, Debug, Default)]
pub struct Impact {
    /// The turn to the attacker's left from the line of the attack to the way that it pushes.
    veer: f32,
    /// Metres that the hips are pushed that way, and that they drop.
    shove: f32,
    sink: f32,
    /// The trunk's tilt that way. Below zero it folds over the blow.
    tip: f32,
    /// The trunk's yaw to the left.
    twist: f32,
    /// How far the arms are flung up, from 0 to 1.
    fling: f32,
    /// Metres that it is thrown off the ground, and whole turns that it makes there.
    toss: f32,
    spins: f32,
    /// How far the knees give for good, from 0 to 1.
    buckle: f32,
}

impl Impact {
    const NONE: Self =
        Self { veer: 0.0, shove: 0.0, sink: 0.0, tip: 0.0, twist: 0.0, fling: 0.0, toss: 0.0, spins: 0.0, buckle: 0.0 };
    /// Doubled over a point.
    pub const STAB: Self = Self { shove: 0.42, sink: 0.16, tip: -0.85, twist: 0.25, ..Self::NONE };
    /// Wrenched round after a blade that crosses from the attacker's right.
    pub const CUT: Self = Self { veer: 1.2, shove: 0.26, sink: 0.18, tip: 0.6, twist: -1.15, fling: 0.5, ..Self::NONE };
    /// Thrown off its feet, spinning.
    pub const LAUNCH: Self = Self { sink: 0.1, tip: 0.45, fling: 1.0, toss: 0.85, spins: -1.0, ..Self::NONE };
    /// Driven to its knees by a weight on its back.
    pub const POUNCE: Self = Self { shove: 0.12, tip: 0.2, fling: 0.8, buckle: 1.0, ..Self::NONE };
    /// Arched away from a burst.
    pub const BLAST: Self = Self { shove: 0.1, sink: 0.12, tip: 0.5, fling: 1.0, toss: 0.2, ..Self::NONE };
}

/// A body's answer to the last blow, at one moment. The default is at rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recoil {
    /// The kind of blow.
    pub impact: Impact,
    /// The horizontal unit direction of the attack, in the figure's own space.
    pub way: Vec3,
    /// Ticks since the hit-stop ended.
    pub ticks: f32,
    /// 1 for one who reels. Less only rocks the trunk, and leaves the feet and the arms to what they were doing.
    pub strength: f32,
}

impl Recoil {
    /// A [blast](Impact::BLAST) from straight ahead, so many `ticks` on. Before 0 it is at rest.
    pub fn head_on(ticks: f32) -> Self {
        Self { impact: Impact::BLAST, way: Vec3::Z, ticks, strength: (ticks >= 0.0).into() }
    }

    /// How deep it is, up to 1.
    pub fn depth(&self) -> f32 {
        let [deepest, upright, still] = TIMELINE;
        let rebound = REBOUND * wave(progress(upright - 4.0, still, self.ticks) / 2.0);
        self.strength * (self.onset() * smoothstep(upright, deepest, self.ticks) - rebound)
    }

    /// How far its knees have given, up to 1. Unlike the [depth](Self::depth), this does not wear off.
    pub fn buckle(&self) -> f32 {
        self.strength * self.impact.buckle * self.onset()
    }

    /// The share of the blow that it has taken so far.
    fn onset(&self) -> f32 {
        IMPACT + (1.0 - IMPACT) * wave(progress(0.0, TIMELINE[0], self.ticks) / 4.0)
    }

    /// `stance` with its arms flung, and its feet spread to catch it.
    pub fn stance(&self, stance: Stance) -> Stance {
        let depth = self.depth() * self.strength.floor();
        let flung = stance.toward(stance.reeling(), self.impact.fling * depth);
        Stance { step: flung.step - 1.1 * depth * self.way.z, ..flung }
    }

    /// How it moves all that is above the legs, which turns about the `waist`.
    pub fn carriage(&self, waist: Vec3) -> Mat4 {
        let (Impact { veer, shove, sink, tip, twist, .. }, depth) = (self.impact, self.depth());
        let way = Quat::from_rotation_y(veer) * self.way * depth;
        Mat4::from_translation(way * shove - Vec3::Y * sink * depth.abs())
            * hinge(waist, 0.0, tip * way.z, -tip * way.x)
            * hinge(waist, twist * depth, 0.0, 0.0)
    }

    /// How it moves the whole figure, which turns about the `waist`.
    pub fn flight(&self, waist: Vec3) -> Mat4 {
        let (Impact { toss, spins, .. }, time) =
            (self.impact, progress(0.0, TIMELINE[1], self.ticks) * self.strength.floor());
        let height = toss * 4.0 * time * (1.0 - time);
        Mat4::from_translation(Vec3::Y * height)
            * hinge(waist, 0.0, 0.8 * height * self.way.z, -0.8 * height * self.way.x)
            * Mat4::from_rotation_y(TAU * spins * time * (2.0 - time))
    }
}
