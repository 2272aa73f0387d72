//! What a file may give a [`Figure`](super::Figure) besides its shape: spring bones, constraints, a face, clips and
//! its maker's terms. Lengths and directions are in the spaces of the nodes that they belong to.

use crate::frame::look::Expression;
use glam::{Quat, Vec3, Vec4};
use serde::{Deserialize, Serialize};

/// What moves by itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dynamics {
    /// The joints that swing.
    pub springs: Vec<SpringJoint>,
    /// What they are kept out of.
    pub colliders: Vec<Collider>,
    /// The joints that follow others.
    pub constraints: Vec<Constraint>,
}

/// A joint of a spring bone, in VRM's terms.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SpringJoint {
    /// The node that turns.
    pub node: usize,
    /// The node that it points at. With none it points on, away from its parent.
    pub tail: Option<usize>,
    /// The node in whose space it has its inertia, if not the world's.
    pub center: Option<usize>,
    /// How it swings.
    pub feel: Feel,
    /// The radius of its tail.
    pub radius: f32,
    /// Indices into the [colliders](Dynamics::colliders).
    pub colliders: Vec<usize>,
}

/// How a spring joint swings.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Feel {
    /// Metres a second at which its tail is drawn the way that it points at rest.
    pub stiffness: f32,
    /// The share of its velocity that it loses in a step.
    pub drag: f32,
    /// Metres a second at which its tail is drawn, in the world's axes.
    pub gravity: Vec3,
}

/// A shape that rides on a node.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Collider {
    /// That node.
    pub node: usize,
    /// The ends of a capsule, which in a sphere are one. For a plane, a point on it and a point out along its normal.
    pub ends: [Vec3; 2],
    /// Round those ends.
    pub radius: f32,
    /// What it does.
    pub kind: ColliderKind,
}

/// Where a collider keeps a tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ColliderKind {
    Outside,
    Inside,
    AbovePlane,
}

/// A node that turns with another.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Constraint {
    /// The one that follows.
    pub node: usize,
    /// The one that it follows.
    pub source: usize,
    /// In what way.
    pub kind: ConstraintKind,
    /// How far, from 0 to 1.
    pub weight: f32,
}

/// As in `VRMC_node_constraint`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ConstraintKind {
    /// It takes the source's whole turn.
    Rotation,
    /// It takes the source's twist about this axis.
    Roll(Vec3),
    /// It points this axis at the source.
    Aim(Vec3),
}

/// What a file says of a face. The expressions themselves are in its parts and materials.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Face {
    /// The nodes of its eyes.
    pub eyes: Vec<usize>,
    /// Radians by which those may turn, if it says.
    pub eye_range: Option<f32>,
    /// The expressions that are either on or off.
    pub binary: Vec<Expression>,
}

/// An animation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clip {
    /// As the file spells it.
    pub name: String,
    /// At least one.
    pub tracks: Vec<Track>,
}

/// The keyframes of a node's local translation or rotation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Track {
    /// That node.
    pub node: usize,
    /// Which of the two.
    pub is_rotation: bool,
    /// At least one: seconds, and a quaternion or a vector.
    pub keys: Vec<(f32, Vec4)>,
}

impl Clip {
    /// The times of its first key and its last.
    pub fn span(&self) -> [f32; 2] {
        let times = self.tracks.iter().flat_map(|track| [track.keys[0].0, track.keys[track.keys.len() - 1].0]);
        times.fold([f32::MAX, f32::MIN], |[first, last], time| [first.min(time), last.max(time)])
    }
}

impl Track {
    /// Its value at a time, by linear interpolation.
    pub fn at(&self, seconds: f32) -> Vec4 {
        let next = self.keys.partition_point(|(time, _)| *time < seconds).min(self.keys.len() - 1);
        let [(before, from), (after, to)] = [next.saturating_sub(1), next].map(|key| self.keys[key]);
        let share = if after > before { crate::math::progress(before, after, seconds) } else { 1.0 };
        match self.is_rotation {
            true => Quat::from_vec4(from).slerp(Quat::from_vec4(to), share).into(),
            false => from.lerp(to, share),
        }
    }
}

/// Where a figure came from. Any of the texts may be empty.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct About {
    /// What its metadata calls it.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// Its terms of use, each a sentence or an address.
    pub terms: Vec<String>,
    /// A hash of the model file alone, which is the same whatever came with it.
    pub digest: u64,
}
