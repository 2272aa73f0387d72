//! Binds a figure to the one skeleton that every animation moves.
//!
//! Only the places of its bones matter, never their local axes, so no wrist or ankle can twist. The
//! meshes stay in their own rest pose, and each bone gets the matrix that takes it from there to
//! the skeleton's T; bending them into the T first would pinch every shoulder twice.

mod chains;
mod fingers;
mod helpers;
pub(super) mod joints;
mod measure;
mod meshes;
mod owners;
pub(super) mod rig;
mod twins;

use super::matching::{BoneMap, Flaw, check};
use super::{Bone, Figure, Pose, RestPose, Skeleton, Sway};
use crate::frame::SkinnedMesh;
use crate::frame::look::Expression;
use fingers::Knuckle;
use glam::{Affine3A, Mat4, Vec3};
use joints::Joints;
use rig::{Rig, Survey};
use std::collections::BTreeSet;
use std::rc::Rc;

/// The heights in metres that a model may keep, if read as metres or centimetres. Any other is scaled to `USUAL`.
const BELIEVABLE: std::ops::Range<f32> = 1.0..2.4;
const USUAL: f32 = 1.8;

/// A figure bound to the skeleton: in metres, facing -z, with its soles at y = 0.
#[derive(Clone)]
pub struct Body {
    /// The skeleton, with this figure's proportions.
    pub skeleton: Skeleton,
    /// One for each of the figure's parts, with its [group](Figure::groups).
    pub pieces: Vec<(usize, SkinnedMesh)>,
    /// The groups of parts that are held in a hand, which start hidden.
    pub props: BTreeSet<usize>,
    /// The expressions that are either on or off.
    pub binary: Vec<Expression>,
    /// Metres in one unit of its meshes.
    pub(super) scale: f32,
    pub(super) rig: Rc<Rig>,
    /// For each bone, from the meshes' rest pose to the skeleton's.
    to_skeleton: [Mat4; Bone::COUNT],
    knuckles: Vec<Knuckle>,
}

impl Body {
    /// Binds the humanoid that `map` picks out of `figure`.
    pub fn bind(figure: &Figure, rest: &RestPose, map: &BoneMap) -> Result<Self, Flaw> {
        let upright = Affine3A::from_mat3(check(map, rest)?.righting());
        let joints = Joints::of(map, rest, upright);
        let owners = owners::of(figure, rest, map, &joints, upright);
        let props = owners::props(figure, rest, map, &owners, &joints);
        let (knuckles, mut followed) = fingers::find(figure, rest, map, &joints, upright, &owners);
        let binder = meshes::MeshBinder { figure, upright, followed: &followed };
        let pieces = figure.parts.iter().zip(&rest.shapes).map(|(part, shape)| binder.piece(part, shape));
        let mut pieces: Vec<(usize, SkinnedMesh)> = figure.groups().into_iter().zip(pieces).collect();

        let (straight, to_t) = joints.straightened();
        let worn = pieces.iter().filter(|(group, _)| !props.contains(group));
        let mut fisted = to_t.to_vec();
        fingers::bend(&knuckles, [0.0; 2], &mut fisted);
        let mut skeleton = measure::skeleton(straight, map.stiff(), &fisted, &knuckles, worn.map(|(_, piece)| piece));
        let units = [1.0, 0.01].into_iter().find(|unit| BELIEVABLE.contains(&(unit * skeleton.height)));
        let scale = units.unwrap_or(USUAL / skeleton.height);
        // A figure of nothing but bones and knuckles has no more to it.
        let is_further =
            |node: usize| rest.load[node] > 0.0 && map.bone_of(node).is_none() && followed[node] < Bone::COUNT as u16;
        let has_more = (0..figure.nodes.len()).any(is_further) || !figure.dynamics.constraints.is_empty();
        let mut is_skin_joint = vec![false; figure.nodes.len()];
        figure.skins.iter().flatten().for_each(|(node, _)| is_skin_joint[*node] = true);
        let survey = Survey { figure, rest, map, joints: &joints, upright, owners: &owners, is_skin_joint, scale };
        if has_more {
            survey.complete(&mut skeleton);
        }
        let ground = skeleton[Bone::Hips].with_y(skeleton[Bone::RightFoot].y + skeleton.sole[0].y);
        skeleton.rescale(ground, scale);
        let placed = Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-ground);
        let to_skeleton = to_t.map(|to_t| placed * to_t);
        // Check again, as numbers that overflow or underflow can still have passed the layout check.
        let is_sound = |&bone: &Bone| {
            let [from, to] = bone.segment(&skeleton.joints);
            let has_length = Bone::LIMBS.iter().all(|limb| !limb[..2].contains(&bone)) || from.distance(to) > 1e-3;
            to_skeleton[bone as usize].is_finite() && from.length() < 100.0 && has_length
        };
        if let Some(bone) = Bone::ALL.into_iter().find(|bone| !is_sound(bone)) {
            return Err(Flaw::Misplaced(bone));
        }
        // The body was measured with all that swings still on its bone.
        let mut rig = Rig::default();
        if has_more {
            rig = survey.rig(Bone::COUNT + knuckles.len(), &mut followed, &skeleton);
            meshes::MeshBinder { figure, upright, followed: &followed }.rejoin(&rest.shapes, &mut pieces);
        }
        let (rig, binary) = (Rc::new(rig), figure.face.binary.clone());
        Ok(Self { skeleton, pieces, props, binary, scale, rig, to_skeleton, knuckles })
    }

    /// For each joint, the matrix from the meshes to a body in `pose` that stands at `place`, with nothing swinging.
    pub fn skin(&self, pose: &Pose, place: Mat4) -> Vec<Mat4> {
        Sway::new(self, pose).skin(self, place)
    }

    /// The same for each bone and then each knuckle, in the body's own space.
    pub(super) fn bones(&self, pose: &Pose) -> Vec<Mat4> {
        let mut skin = Bone::ALL.map(|bone| pose.matrix(bone) * self.to_skeleton[bone as usize]).into();
        fingers::bend(&self.knuckles, pose.open, &mut skin);
        skin
    }

    /// The bone that a joint of its meshes is, or else hangs from.
    pub fn bone_of(&self, mut joint: u16) -> Bone {
        while let Some(further) = usize::from(joint).checked_sub(Bone::COUNT + self.knuckles.len()) {
            joint = self.rig.joints[further].parent;
        }
        bone_of(joint, &self.knuckles)
    }
}

fn bone_of(joint: u16, knuckles: &[Knuckle]) -> Bone {
    let joint = usize::from(joint);
    Bone::ALL.get(joint).copied().unwrap_or_else(|| knuckles[joint - Bone::COUNT].hand())
}
