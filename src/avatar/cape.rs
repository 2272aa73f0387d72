//! The hero's cape: a grid of cloth that hangs from the shoulders of whichever body is worn.
//!
//! It moves in the body's own space, with the body's motion given as wind, so no shift of the
//! world's origin or change of speed can tear it loose.

pub mod wing;

use super::{Bone, Pose, Skeleton};
use crate::math::{nearest_on, progress, wave};
use glam::{FloatExt, Mat3, Mat4, Vec3, vec3};

/// Particles ("knots") across the cloth.
pub const COLUMNS: usize = 7;
/// Particles down the cloth.
pub const ROWS: usize = 9;
/// Seconds in one step, and the most steps that one update may take.
const STEP: f32 = 1.0 / 120.0;
const MOST_STEPS: f32 = 24.0;
const GRAVITY: Vec3 = vec3(0.0, -9.8, 0.0);
/// Metres a second of wind from which it starts to stream, and at which it flies like a flag.
const GALE: [f32; 2] = [2.5, 7.5];
/// The share of its difference from the wind that a knot loses each second: hanging, and in a gale.
const DRAG: [f32; 2] = [2.6, 6.0];
/// The share of a gale that blows outward at its edges, which keeps it spread.
const SPREAD: f32 = 0.55;
/// The share of a gale that swings it from side to side, and that wrings it, so that it shows its face from any side.
const SWING: f32 = 0.25;
const WRING: f32 = 0.6;
/// The share by which a gale draws it out.
const STRETCH: f32 = 0.7;
/// The share of the wind that ripples it along each axis: hanging, and in a gale.
const RIPPLE: [Vec3; 2] = [vec3(0.12, 0.5, 0.1), vec3(0.1, 0.8, 0.1)];
/// Metres a second above which more wind would only stretch it flat.
const STRONGEST_WIND: f32 = 8.0;
/// Metres kept between the cloth and the body.
const THICKNESS: f32 = 0.03;
/// The least slope at which it hangs: in a breeze, and in a gale. Any higher, and from behind it is edge on.
const DROOP: [f32; 2] = [0.4, -0.28];
/// How much wider the hem is than the collar.
const FLARE: f32 = 2.1;

/// The capsules that keep it out of the body: the bone at each end, and the one whose girth it has.
const COLLIDERS: [[Bone; 3]; 11] = [
    [Bone::Hips, Bone::Chest, Bone::Hips],
    [Bone::Chest, Bone::LeftUpperArm, Bone::Chest],
    [Bone::Chest, Bone::RightUpperArm, Bone::Chest],
    [Bone::LeftUpperLeg, Bone::Chest, Bone::Hips],
    [Bone::RightUpperLeg, Bone::Chest, Bone::Hips],
    [Bone::LeftUpperArm, Bone::LeftLowerArm, Bone::LeftUpperArm],
    [Bone::RightUpperArm, Bone::RightLowerArm, Bone::RightUpperArm],
    [Bone::LeftUpperLeg, Bone::LeftLowerLeg, Bone::LeftUpperLeg],
    [Bone::RightUpperLeg, Bone::RightLowerLeg, Bone::RightUpperLeg],
    [Bone::LeftLowerLeg, Bone::LeftFoot, Bone::LeftLowerLeg],
    [Bone::RightLowerLeg, Bone::RightFoot, Bone::RightLowerLeg],
];

/// The ends and the radius of each of the cape's colliders.
pub fn colliders(pose: &Pose) -> [([Vec3; 2], f32); COLLIDERS.len()] {
    COLLIDERS.map(|[from, to, girth]| ([pose.joint(from), pose.joint(to)], pose.skeleton().girths[girth as usize]))
}

/// The cloth's knots, a row at a time from the collar down.
#[derive(Clone, Debug)]
pub struct Cape {
    knots: Vec<Vec3>,
    before: Vec<Vec3>,
    /// The knots' rest positions, which give every constraint's length.
    cut: Vec<Vec3>,
    /// Seconds that it has moved for, wrapped, and those not yet stepped.
    time: f32,
    owed: f32,
}

impl Cape {
    /// A cape cut for the body in `pose`, and hanging from it.
    pub fn new(pose: &Pose) -> Self {
        let cut: Vec<Vec3> = (0..ROWS * COLUMNS).map(|i| pattern(pose.skeleton(), i / COLUMNS, i % COLUMNS)).collect();
        let knots: Vec<Vec3> = cut.iter().map(|knot| pose.carry(Bone::Chest, *knot)).collect();
        Self { before: knots.clone(), knots, cut, time: 0.0, owed: 0.0 }
    }

    /// Moves on by `seconds`, in a `wind` of metres a second.
    pub fn update(&mut self, pose: &Pose, wind: Vec3, seconds: f32) {
        let (colliders, wind) = (colliders(pose), wind.clamp_length_max(STRONGEST_WIND));
        let gale = progress(GALE[0], GALE[1], wind.z);
        self.owed = (self.owed + seconds).min(MOST_STEPS * STEP);
        // The collar keeps up even when no step is due.
        for i in 0..COLUMNS {
            self.knots[i] = pose.carry(Bone::Chest, self.cut[i]);
        }
        while self.owed >= STEP {
            (self.owed, self.time) = (self.owed - STEP, (self.time + STEP) % 10.0);
            self.drift(wind, gale);
            for _ in 0..3 {
                self.pull_together(gale);
                self.keep_behind(pose);
                self.keep_out_of(&colliders);
            }
        }
    }

    /// Where each knot is.
    pub fn knots(&self) -> &[Vec3] {
        &self.knots
    }

    /// For each knot, the matrix that puts the origin on it, with z out of the cloth's outer face.
    pub fn skin(&self, place: Mat4) -> Vec<Mat4> {
        frames(&self.knots, COLUMNS, place)
    }

    fn drift(&mut self, wind: Vec3, gale: f32) {
        let (drag, ripples) = (DRAG[0].lerp(DRAG[1], gale), RIPPLE[0].lerp(RIPPLE[1], gale));
        for i in COLUMNS..self.knots.len() {
            let (row, column) = ((i / COLUMNS) as f32, (i % COLUMNS) as f32);
            // Ripples run down toward the hem.
            let ripple =
                wave(3.1 * self.time - 0.17 * row + 0.11 * column) + 0.5 * wave(0.7 * self.time + 0.2 * column);
            let (across, late) = (2.0 * column / (COLUMNS - 1) as f32 - 1.0, self.time - 0.05 * row);
            let gust = vec3(SPREAD * across + SWING * wave(1.3 * late), WRING * across * wave(0.9 * late), 0.0);
            let air = wind + (ripples * ripple + gust * gale) * wind.length();
            let velocity = (self.knots[i] - self.before[i]) / STEP;
            self.before[i] = self.knots[i];
            self.knots[i] += (velocity + (GRAVITY + (air - velocity) * drag) * STEP) * STEP;
        }
    }

    fn pull_together(&mut self, gale: f32) {
        let (droop, drawn) = (DROOP[0].lerp(DROOP[1], gale), vec3(1.0, 1.0 + STRETCH * gale, 1.0));
        let apart = |a: usize, b: usize| ((self.cut[a] - self.cut[b]) * drawn).length();
        for i in COLUMNS..self.knots.len() {
            // Constraints to more distant knots of the row keep the cloth from folding into a rope.
            let beside = [1, 3].into_iter().filter(|skip| i % COLUMNS >= *skip).map(|skip| i - skip);
            for other in beside.chain([i - COLUMNS]) {
                let gap = self.knots[i] - self.knots[other];
                let excess = gap - gap.normalize_or_zero() * apart(i, other);
                let own_share = if other < COLUMNS { 1.0 } else { 0.5 };
                self.knots[i] -= excess * own_share;
                self.knots[other] += excess * (1.0 - own_share);
            }
            // A tether to the collar, since a few passes alone would let it stretch.
            let (collar, length) = (self.knots[i % COLUMNS], 1.05 * apart(i, i % COLUMNS));
            let hang = (self.knots[i] - collar).clamp_length_max(length);
            self.knots[i] = collar + hang.with_y(hang.y.min(-droop * hang.z));
        }
    }

    /// Pushes the cloth behind the body. A sudden change of pose can put it through, where the colliders would keep it.
    fn keep_behind(&mut self, pose: &Pose) {
        let (hips, back) = (pose.joint(Bone::Hips), pose.matrix(Bone::Hips).transform_vector3(Vec3::Z));
        let chest = (pose.joint(Bone::Neck) - hips).dot(back).min(0.0);
        for knot in &mut self.knots[COLUMNS..] {
            *knot += back * (chest + THICKNESS - (*knot - hips).dot(back)).max(0.0);
        }
    }

    fn keep_out_of(&mut self, colliders: &[([Vec3; 2], f32)]) {
        for knot in &mut self.knots[COLUMNS..] {
            for &(ends, radius) in colliders {
                let nearest = nearest_on(ends, *knot);
                if knot.distance(nearest) < radius + THICKNESS {
                    *knot = nearest + (*knot - nearest).normalize_or(Vec3::Z) * (radius + THICKNESS);
                }
            }
            knot.y = knot.y.max(THICKNESS);
        }
    }
}

/// [`Cape::skin`], for a grid of any number of `columns`.
fn frames(knots: &[Vec3], columns: usize, place: Mat4) -> Vec<Mat4> {
    let at = |row: usize, column: usize| knots[row.min(ROWS - 1) * columns + column.min(columns - 1)];
    let frame = |row: usize, column: usize| {
        let across = at(row, column + 1) - at(row, column.saturating_sub(1));
        let out = across.cross(at(row.saturating_sub(1), column) - at(row + 1, column)).normalize_or(Vec3::Z);
        let (x, y) = out.any_orthonormal_pair();
        place * Mat4::from_mat3_translation(Mat3::from_cols(x, y, out), at(row, column))
    };
    (0..knots.len()).map(|i| frame(i / columns, i % columns)).collect()
}

/// A knot's place on a skeleton at rest: on an arc round the back that widens down to the knees.
fn pattern(skeleton: &Skeleton, row: usize, column: usize) -> Vec3 {
    let (down, across) = (row as f32 / (ROWS - 1) as f32, 2.0 * column as f32 / (COLUMNS - 1) as f32 - 1.0);
    let shoulder = skeleton[Bone::RightUpperArm];
    let back = skeleton.girths[Bone::Chest as usize] + THICKNESS;
    let collar = shoulder.y + 0.9 * skeleton.girths[Bone::RightUpperArm as usize].min(back);
    let hem = skeleton[Bone::RightLowerLeg].y.lerp(skeleton[Bone::Hips].y, 0.25);
    let half = 0.8 * shoulder.x.max(skeleton.waist) * (1.0 + (FLARE - 1.0) * down.sqrt());
    let depth = back * (0.9 + 0.7 * down.sqrt() - 0.55 * across * across);
    vec3(half * across, collar.lerp(hem, down), skeleton[Bone::Neck].z + depth)
}
