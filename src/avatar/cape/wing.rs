//! The cape spread as a wing: a fan from the collar, whose sides lead and whose hem trails.
//!
//! The wing is a shape that follows the arms, and the cloth keeps moving unseen beneath it. What is
//! drawn is a blend of the two, so opening and closing put no strain on the cloth.

use super::{COLUMNS, Cape, ROWS, THICKNESS, frames};
use crate::avatar::{Bone, Pose, Side};
use crate::math::{approach, smoothstep, wave};
use glam::{FloatExt, Mat4, Vec2, Vec3, vec2, vec3};

/// Strips of cloth between one rib and the next.
pub const PLEATS: usize = 3;
/// Knots across half of the wing, from the spine out to the leading edge.
pub const SPOKES: usize = PLEATS * (RIBS.len() - 1) + 1;
/// Where each rib ends, in metres out and down from the collar of a hero 1.8 m tall: the fork of
/// the tail, its streamer, and on round to the tip.
const RIBS: [Vec2; 5] = [vec2(0.0, 0.66), vec2(0.36, 1.3), vec2(0.8, 0.74), vec2(1.3, 0.56), vec2(1.82, 0.34)];
/// The share of a rib's length by which the hem is cut in between two.
const SCALLOP: f32 = 0.12;
/// How far down its rib each row is. They crowd toward the hem, which keeps the waves narrow.
const ROW_SHARES: [f32; ROWS] = [0.0, 0.16, 0.33, 0.5, 0.66, 0.78, 0.85, 0.92, 1.0];
/// Radians from the flank to an arm that holds the wing fully open.
const OPEN_ARM: f32 = 1.85;
/// Metres by which the middle billows, the tips curl up and the hem flutters.
const CAMBER: f32 = 0.1;
const CURL: f32 = 0.26;
const FLUTTER: f32 = 0.035;
/// Seconds to open, and to close.
const OPENING: f32 = 0.15;
const CLOSING: f32 = 0.22;

/// How far the cape is spread.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wing {
    wanted: f32,
    open: f32,
}

impl Wing {
    /// Asks for cloth (0), a wing (1), or something between.
    pub fn spread(&mut self, wanted: f32) {
        self.wanted = wanted.clamp(0.0, 1.0);
    }

    /// Opens or closes for `seconds`.
    pub fn update(&mut self, seconds: f32) {
        self.open = approach(
            self.open,
            self.wanted,
            seconds.max(0.0) / if self.wanted > self.open { OPENING } else { CLOSING },
        );
    }

    /// Whether it is all cloth.
    pub fn is_furled(&self) -> bool {
        self.open <= 0.0
    }

    /// The knots of one half, a row at a time from the collar down, each from the spine out.
    pub fn knots(&self, pose: &Pose, cape: &Cape, side: Side) -> Vec<Vec3> {
        let (fan, open) = (Fan::held(pose, side), smoothstep(0.0, 1.0, self.open));
        let knot = |row: usize, spoke: usize| {
            let spread = side.of(fan.knot(ROW_SHARES[row], spoke, cape.time));
            cloth(cape, row, side.of(Vec3::X).x * outward(spoke)).lerp(pose.carry(Bone::Chest, spread), open)
        };
        (0..ROWS * SPOKES).map(|i| knot(i / SPOKES, i % SPOKES)).collect()
    }

    /// As [`Cape::skin`], for the left half and the right. One actor has too few joints for both.
    pub fn skin(&self, pose: &Pose, cape: &Cape, place: Mat4) -> [Vec<Mat4>; 2] {
        // The left half's spokes run the other way, which turns its faces inward.
        let halves = [(Side::Left, vec3(1.0, -1.0, -1.0)), (Side::Right, Vec3::ONE)];
        halves.map(|(side, facing)| {
            let joints = frames(&self.knots(pose, cape, side), SPOKES, place);
            joints.into_iter().map(|joint| joint * Mat4::from_scale(facing)).collect()
        })
    }
}

/// Half of the wing, as if it were the right one, where the chest is at rest.
struct Fan {
    /// The middle of the collar, and the way from there to its corner.
    collar: Vec3,
    corner: Vec3,
    /// Where the leading edge is held, from the middle of the collar.
    hold: Vec3,
    /// Its scale, relative to the wing of a hero 1.8 m tall.
    size: f32,
    /// The share of its full angle that it is open by.
    fanned: f32,
}

impl Fan {
    fn held(pose: &Pose, side: Side) -> Self {
        let skeleton = pose.skeleton();
        let girth = |bone: Bone| skeleton.girths[bone as usize];
        let (shoulder, hand) = (skeleton[Bone::RightUpperArm], side.arm()[2]);
        let wrist = side.of(pose.matrix(Bone::Chest).inverse().transform_point3(pose.joint(hand)));
        let back = girth(Bone::Chest).max(girth(Bone::Hips)) + THICKNESS;
        let collar = vec3(0.0, shoulder.y, skeleton[Bone::Neck].z + back);
        let arm = wrist - shoulder;
        let size = (0.3 + 0.34 * skeleton.height).max(0.9 * skeleton[Bone::RightHand].x);
        Self {
            collar,
            corner: vec3(0.6 * shoulder.x, 0.0, -0.15 * back),
            hold: wrist + Vec3::Z * girth(Bone::RightLowerArm) + arm.with_z(0.0).normalize_or_zero() * 0.06 * size
                - collar,
            size,
            fanned: (libm::atan2f(arm.x.max(0.0), -arm.y) / OPEN_ARM).clamp(0.3, 1.1),
        }
    }

    /// The knot `down` of the way along a spoke, at the cape's `time`.
    fn knot(&self, down: f32, spoke: usize, time: f32) -> Vec3 {
        let out = outward(spoke);
        let straight = (self.corner * out).lerp(self.hem(spoke), down);
        // The leading edge bows forward to pass through the hand, and the spokes near it follow.
        let bow = (self.hold - self.corner.midpoint(self.hem(SPOKES - 1))) * out * out * 4.0 * down * (1.0 - down);
        let billow = CAMBER * wave(down / 2.0) * wave(0.13 + 0.37 * out);
        let ripple = wave(4.3 * time - 1.1 * down + 1.6 * out) + 0.6 * wave(7.1 * time - 2.7 * out);
        let flutter = FLUTTER * ripple * down * down * down * (1.0 - 0.6 * out);
        self.collar + straight + bow + Vec3::Z * (billow + flutter) * self.size
    }

    /// Where a spoke ends, from the middle of the collar.
    fn hem(&self, spoke: usize) -> Vec3 {
        let (rib, between) = (spoke / PLEATS, (spoke % PLEATS) as f32 / PLEATS as f32);
        let cut = 1.0 - SCALLOP * wave(between / 2.0);
        let end = RIBS[rib].lerp(RIBS[(rib + 1).min(RIBS.len() - 1)], between) * cut;
        let way = Vec2::from_angle(libm::atan2f(end.x, end.y) * self.fanned);
        let (length, out) = (end.length() * 0.8.lerp(1.0, self.fanned.max(1.0 - outward(spoke))), outward(spoke));
        vec3(way.y * length, -way.x * length, CURL * out * out) * self.size
    }
}

/// How far out a spoke is, from 0 at the spine to 1 at the leading edge.
fn outward(spoke: usize) -> f32 {
    spoke as f32 / (SPOKES - 1) as f32
}

/// The point of a row of the cloth that is `across` it, from -1 at its left to 1 at its right.
fn cloth(cape: &Cape, row: usize, across: f32) -> Vec3 {
    let along = (0.5 + 0.5 * across) * (COLUMNS - 1) as f32;
    let column = (along as usize).min(COLUMNS - 2);
    let knots = &cape.knots[row * COLUMNS + column..];
    knots[0].lerp(knots[1], along - column as f32)
}
