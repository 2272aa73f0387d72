//! Skins a creature's parts to its joints, and poses them.

use crate::art::Builder;
use crate::frame::{Mesh, SkinnedMesh};
use crate::math::Seed;
use glam::{EulerRot, Mat4, Quat, Vec3};

/// Two joints, and the share that the second has of a point.
pub type Blend = (usize, usize, f32);

/// Builds one skinned mesh.
#[derive(Default)]
pub struct SkinBuilder(Mesh);

impl SkinBuilder {
    /// Adds a part that follows one joint.
    pub fn rigid(&mut self, joint: usize, build: impl FnOnce(&mut Builder)) {
        self.supple(|_| (joint, joint, 0.0), build);
    }

    /// Adds a part whose points follow the joints that `blend` gives for their places at rest.
    pub fn supple(&mut self, blend: impl Fn(Vec3) -> Blend, build: impl FnOnce(&mut Builder)) {
        let (mesh, first) = (&mut self.0, Seed::from_text("hide").stream("part", 0));
        let part = Builder::model(first, true, build).mesh;
        mesh.indices.extend(part.indices.iter().map(|index| index + mesh.positions.len() as u32));
        mesh.positions.extend(&part.positions);
        mesh.normals.extend(&part.normals);
        mesh.colors.extend(&part.colors);
        for position in &part.positions {
            let (first, second, share) = blend((*position).into());
            mesh.surfaces.push([0.0; 4]);
            mesh.joints.push([first as u16, second as u16, 0, 0]);
            mesh.weights.push([1.0 - share, share, 0.0, 0.0]);
        }
    }

    /// Adds a part given for the right on both sides. `blend` is given the side, 0 for the left, and a place on the right.
    pub fn pair(&mut self, blend: impl Fn(usize, Vec3) -> Blend, build: impl Fn(&mut Builder)) {
        for side in 0..2 {
            self.supple(|at| blend(side, at * mirror(side)), |b| b.scaled(mirror(side), &build));
        }
    }

    /// Adds a part given for the right on both sides, following one of `joints` on each.
    pub fn rigid_pair(&mut self, joints: [usize; 2], build: impl Fn(&mut Builder)) {
        self.pair(|side, _| (joints[side], joints[side], 0.0), build);
    }

    /// The finished creature.
    pub fn piece(self) -> SkinnedMesh {
        SkinnedMesh::plain(self.0)
    }
}

/// The factors that take a point on the right to `side`, which is 0 for the left.
pub fn mirror(side: usize) -> Vec3 {
    Vec3::new(if side == 0 { -1.0 } else { 1.0 }, 1.0, 1.0)
}

/// What a move on the right looks like on `side`.
pub fn mirrored(side: usize, pose: Mat4) -> Mat4 {
    Mat4::from_scale(mirror(side)) * pose * Mat4::from_scale(mirror(side))
}

/// A rotation about `pivot`, in radians: yaw to the left, pitch nose up, and roll right side up.
pub fn hinge(pivot: Vec3, yaw: f32, pitch: f32, roll: f32) -> Mat4 {
    let turn = Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
    Mat4::from_rotation_translation(turn, pivot - turn * pivot)
}

/// Lays a bone from its two ends at `rest` on to two new ones, stretching it to fit. It turns as
/// little as it can from how `parent` would carry it.
pub fn aim(parent: Mat4, rest: [Vec3; 2], [from, to]: [Vec3; 2]) -> Mat4 {
    let (old, new) = (rest[1] - rest[0], to - from);
    let carried = Quat::from_mat4(&parent).normalize();
    let turn = Quat::from_rotation_arc((carried * old).normalize(), new.normalize_or(Vec3::Y)) * carried;
    let upright = Quat::from_rotation_arc(Vec3::Y, old.normalize());
    let stretch = Vec3::ONE.with_y(new.length() / old.length());
    Mat4::from_scale_rotation_translation(stretch, turn * upright, from)
        * Mat4::from_quat(upright.inverse())
        * Mat4::from_translation(-rest[0])
}

/// Two-bone IK for a limb that hangs from `parent`, with its end at `end` and its middle bent toward `pole`. It
/// stretches if it must.
pub fn reach(parent: Mat4, rest: [Vec3; 3], end: Vec3, pole: Vec3) -> [Mat4; 2] {
    let root = parent.transform_point3(rest[0]);
    let (upper, lower) = (rest[0].distance(rest[1]), rest[1].distance(rest[2]));
    let (span, way) = (root.distance(end).max(0.01), (end - root).normalize_or(Vec3::NEG_Y));
    let along = (span * span + upper * upper - lower * lower) / (2.0 * span);
    let out = (upper * upper - along * along).max(0.0).sqrt();
    let middle = root + way * along + pole.reject_from(way).normalize_or_zero() * out;
    let first = aim(parent, [rest[0], rest[1]], [root, middle]);
    [first, aim(parent, [rest[1], rest[2]], [middle, end])]
}
