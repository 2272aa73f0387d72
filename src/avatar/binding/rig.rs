//! The joints of a figure's meshes that come after its bones and knuckles, and what drives each.
//!
//! Places and directions are those of the upright figure at rest, in metres.

use super::helpers::Helper;
use super::joints::Joints;
use crate::avatar::extras::{ColliderKind, Feel};
use crate::avatar::matching::BoneMap;
use crate::avatar::{Bone, Figure, RestPose, Side, Skeleton};
use glam::{Affine3A, Mat3, Quat, Vec3};

/// A figure's further joints, parents first.
#[derive(Default)]
pub struct Rig {
    pub joints: Vec<Joint>,
    pub colliders: Vec<Collider>,
}

/// A joint that rides on another, and turns about its own place.
pub struct Joint {
    pub parent: u16,
    pub at: Vec3,
    pub drive: Drive,
}

/// What turns a joint.
pub enum Drive {
    /// A share of the turn that `source` has made from `above`, in another `basis`; or only of its twist about an axis.
    Copy { source: u16, above: u16, basis: Quat, axis: Option<Vec3>, weight: f32 },
    /// A share of the turn that points an axis at a point that rides on `target`.
    Aim { target: u16, at: Vec3, axis: Vec3, weight: f32 },
    /// The bend of a foot's toes.
    Toes(Side),
    /// The gaze, by up to `range` radians.
    Eye { range: f32 },
    /// Its own inertia.
    Spring(Spring),
}

/// A joint of a spring bone.
pub struct Spring {
    /// From the joint to its tail.
    pub tail: Vec3,
    pub feel: Feel,
    /// The joint that carries its tail along, so that it does not feel that one's motion.
    pub center: Option<u16>,
    /// The share of the wind that it feels.
    pub exposure: f32,
    /// Indices into [`Rig::colliders`], each with what is added to its radius.
    pub colliders: Vec<(usize, f32)>,
    pub hem: Option<Hem>,
}

/// What keeps a joint of a skirt from hanging more steeply than the leg under it. Colliders alone let a quick knee
/// pass between two of its chains.
#[derive(Clone, Copy)]
pub struct Hem {
    /// The level way out from the hips to the joint.
    pub out: Vec3,
    /// Radians from straight down at which it hangs at rest.
    pub flare: f32,
    /// The bone of each leg that is under it, that bone's direction, and the share of its swing that the joint takes.
    pub legs: [(Bone, Vec3, f32); 2],
}

/// A shape that rides on a joint.
#[derive(Clone, Copy)]
pub struct Collider {
    pub joint: u16,
    pub ends: [Vec3; 2],
    pub radius: f32,
    pub kind: ColliderKind,
}

/// All that is known of a figure when its rig is made.
pub struct Survey<'a> {
    pub figure: &'a Figure,
    pub rest: &'a RestPose,
    pub map: &'a BoneMap,
    pub joints: &'a Joints,
    pub upright: Affine3A,
    /// The bone that each node belongs to.
    pub owners: &'a [Bone],
    pub is_skin_joint: Vec<bool>,
    /// Metres in one of the figure's units.
    pub scale: f32,
}

impl Survey<'_> {
    /// Where a node is, in the figure's units.
    pub fn at(&self, node: usize) -> Vec3 {
        self.upright.transform_point3(self.rest.places[node])
    }

    /// The turn of a node's axes, or of the world's.
    pub fn axes(&self, node: Option<usize>) -> Quat {
        let own = node.map_or(Quat::IDENTITY, |node| self.rest.worlds[node].to_scale_rotation_translation().1);
        let turn = (Quat::from_mat3(&Mat3::from(self.upright.matrix3)) * own).normalize();
        if turn.is_finite() { turn } else { Quat::IDENTITY }
    }

    /// Metres in one of a node's own units.
    pub fn size(&self, node: usize) -> f32 {
        self.rest.worlds[node].x_axis.truncate().length() * self.scale
    }

    /// Whether a node moves some surface, and none of the humanoid.
    pub fn is_free(&self, node: usize) -> bool {
        let carries = |bone: Bone| self.map[bone].is_some_and(|own| self.figure.hangs_from(own, node));
        self.rest.load[node] > 0.0 && !Bone::ALL.into_iter().any(carries)
    }

    /// Makes the rig. Its first joint has the index `first`, and `followed` comes to give each node's joint.
    #[inline(never)]
    pub fn rig(&self, first: usize, followed: &mut [u16], skeleton: &Skeleton) -> Rig {
        let mut helpers: Vec<Option<Helper>> = self.figure.nodes.iter().map(|_| None).collect();
        self.helpers().into_iter().for_each(|(node, helper)| helpers[node] = Some(helper));
        let (swinging, mut springs) = (self.swinging(), vec![None; helpers.len()]);
        swinging.iter().for_each(|joint| springs[joint.node] = Some(joint));

        let (mut made, inherited) = (Vec::new(), followed.to_vec());
        for &node in self.rest.order.iter().filter(|node| self.map.bone_of(**node).is_none()) {
            let parent = self.figure.nodes[node].parent.filter(|parent| inherited[*parent] == inherited[node]);
            followed[node] = parent.map_or(followed[node], |parent| followed[parent]);
            let spring = springs[node].filter(|_| self.is_free(node) || self.rest.load[node] == 0.0);
            let spring = spring.and_then(|joint| self.spring(joint, followed)).map(|it| Helper::Own(Drive::Spring(it)));
            if let Some(helper) = spring.or(helpers[node].take()) {
                // A twist is measured from the limb itself, even where one twist bone hangs from another.
                let is_twist = matches!(helper, Helper::Copy { .. }) && self.figure.dynamics.constraints.is_empty();
                made.push((node, if is_twist { inherited[node] } else { followed[node] }, helper));
                followed[node] = (first + made.len() - 1) as u16;
            }
        }

        let colliders = self.colliders(followed, skeleton);
        let joint = |(node, parent, helper)| {
            let at = self.at(node) * self.scale;
            let mut drive = match helper {
                Helper::Own(drive) => drive,
                Helper::Aim { target, axis, weight } => {
                    Drive::Aim { target: followed[target], at: self.at(target) * self.scale, axis, weight }
                }
                Helper::Copy { source, above, basis, axis, weight } => {
                    let above = above.map_or(Bone::Hips as u16, |above| followed[above]);
                    Drive::Copy { source: followed[source], above, basis, axis, weight }
                }
            };
            if let Drive::Spring(spring) = &mut drive {
                super::chains::make_room(at, spring, &colliders);
            }
            Joint { parent, at, drive }
        };
        Rig { joints: made.into_iter().map(joint).collect(), colliders }
    }
}
