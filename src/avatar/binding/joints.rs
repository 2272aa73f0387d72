//! A figure's joint positions, and the rotations that put its limbs in a T-pose.

use crate::avatar::matching::BoneMap;
use crate::avatar::{Bone, RestPose, Side};
use glam::{Affine3A, Mat4, Quat, Vec3};
use std::ops::Index;

/// The cosine of the angle within which a leg of one bone is taken to point straight down.
const STANDING: f32 = 0.9;

/// A position for every bone of an upright figure at rest, including the bones that it lacks.
pub struct Joints([Vec3; Bone::COUNT]);

impl Joints {
    /// The joints of the humanoid in `map`, which must have passed the check.
    pub fn of(map: &BoneMap, rest: &RestPose, upright: Affine3A) -> Self {
        let found = |bone| map[bone].map(|node| upright.transform_point3(rest.places[node]));
        let mut joints = Bone::ALL.map(|bone| found(bone).unwrap_or_default());
        for [upper, lower, end] in Bone::LIMBS {
            if map[lower].is_none() {
                let root = joints[upper as usize];
                let half = upright.transform_point3(map.place(lower, rest)) - root;
                // Snap a nearly vertical leg to vertical, so that its toes' mass or an off-centre pivot does not tilt
                // it.
                let stands = upper.parent() == Some(Bone::Hips) && -half.normalize().y > STANDING && map[end].is_none();
                let half = if stands { Vec3::Y * half.y } else { half };
                joints[lower as usize] = root + half;
                joints[end as usize] = found(end).unwrap_or(root + 1.8 * half);
                continue;
            }
            let (root, elbow) = (joints[upper as usize], joints[lower as usize]);
            // With no hand or foot, the limb ends a little short of where its surface does.
            let middle =
                map[lower].and_then(|node| rest.middle_of(node)).map(|middle| upright.transform_point3(middle));
            let is_clear = |point: &Vec3| point.distance(elbow) > 0.1 * root.distance(elbow);
            let tip = middle.filter(is_clear).map_or(root.lerp(elbow, 2.0), |middle| elbow.lerp(middle, 1.5));
            joints[end as usize] = found(end).filter(is_clear).unwrap_or(tip);
        }

        let between = |left: Bone, right: Bone| joints[left as usize].midpoint(joints[right as usize]);
        let crotch = between(Bone::LeftUpperLeg, Bone::RightUpperLeg);
        let yoke = between(Bone::LeftUpperArm, Bone::RightUpperArm);
        // If the head's joint is down in the chest, move it up: pivoting there would pull the head off the neck.
        let trunk = crotch.distance(yoke);
        let skull = map[Bone::Head].and_then(|node| rest.middle_of(node)).map(|at| upright.transform_point3(at));
        let skull = skull.filter(|skull| skull.y > yoke.y && joints[Bone::Head as usize].y < yoke.y - 0.1 * trunk);
        let head = skull.map_or(joints[Bone::Head as usize], |skull| yoke.midpoint(skull));
        joints[Bone::Head as usize] = head;
        let usual = [
            (Bone::Hips, crotch),
            (Bone::Spine, crotch.lerp(yoke, 0.3)),
            (Bone::Chest, crotch.lerp(yoke, 0.6)),
            (Bone::Neck, yoke.midpoint(head)),
        ];
        for (bone, usual) in usual {
            // Ignore a joint that is far from its usual place. Hips on the floor are a root, and would swing the body
            // round the feet.
            let is_near = |place: &Vec3| place.distance(usual) < 0.5 * trunk && (bone != Bone::Neck || skull.is_none());
            joints[bone as usize] = found(bone).filter(is_near).unwrap_or(usual);
        }
        Self(joints)
    }

    /// From where a bone begins to where it ends.
    pub fn segment(&self, bone: Bone) -> [Vec3; 2] {
        bone.segment(&self.0)
    }

    /// The turn that lays a bone of an arm along the T's arm, or one of a leg straight down.
    pub fn turn_of(&self, bone: Bone) -> Quat {
        let mut limbs =
            Side::BOTH.into_iter().flat_map(|side| [(side.arm(), side.of(Vec3::X)), (side.leg(), Vec3::NEG_Y)]);
        let Some((limb, way)) = limbs.find(|(limb, _)| limb.contains(&bone)) else { return Quat::IDENTITY };
        let along = |i: usize| (self[limb[i + 1]] - self[limb[i]]).normalize();
        let upper = Quat::from_rotation_arc(along(0), way);
        match limb.iter().position(|own| *own == bone) {
            Some(0) => upper,
            // A sole that was flat on the ground stays flat.
            Some(2) if way == Vec3::NEG_Y => Quat::IDENTITY,
            _ => Quat::from_rotation_arc(upper * along(1), way) * upper,
        }
    }

    /// The joints in a T-pose, and for each bone the matrix from its rest pose to that.
    pub fn straightened(&self) -> ([Vec3; Bone::COUNT], [Mat4; Bone::COUNT]) {
        let mut joints = self.0;
        for limb in Bone::LIMBS {
            for [above, below] in [[limb[0], limb[1]], [limb[1], limb[2]]] {
                joints[below as usize] = joints[above as usize] + self.turn_of(above) * (self[below] - self[above]);
            }
        }
        let to_t = |bone: Bone| {
            let turn = self.turn_of(bone);
            Mat4::from_rotation_translation(turn, joints[bone as usize] - turn * self[bone])
        };
        (joints, Bone::ALL.map(to_t))
    }
}

impl Index<Bone> for Joints {
    type Output = Vec3;

    fn index(&self, bone: Bone) -> &Vec3 {
        &self.0[bone as usize]
    }
}
