//! A rigged figure's silhouette with its joints on it, for the player to drag them.

use super::outline::Outline;
use crate::avatar::Bone;
use glam::{IVec2, Vec2, Vec3, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Where the player has put joints, by their names in VRM: out from the middle and up, in hundredths of the height.
pub type Moves = BTreeMap<String, Vec2>;

/// The joints that can be moved. Those of the left side mirror them.
#[rustfmt::skip]
const MOVABLE: [Bone; 8] = [
    Bone::Head, Bone::Hips, Bone::RightUpperArm, Bone::RightLowerArm, Bone::RightHand,
    Bone::RightUpperLeg, Bone::RightLowerLeg, Bone::RightFoot,
];
/// The least that a joint of a limb is from the middle.
const APART: f32 = 1.0;

/// The right half of a figure from the front, in the units of [`Moves`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chart {
    /// Each unbroken run of its silhouette: its height, its first column, and how many it has.
    pub runs: Vec<[i32; 3]>,
    /// The joints that can be moved.
    pub joints: Vec<(Bone, Vec2)>,
}

impl Chart {
    /// The chart of `joints`, which are in the grid's space.
    pub(super) fn new(outline: &Outline, joints: &[Vec3; Bone::COUNT]) -> Self {
        let (size, mut runs) = (outline.size(), Vec::new());
        for y in 0..size.y {
            let mut from = IVec2::new(0, y);
            while let Some(start) = outline.find(from, IVec2::X, size.x) {
                from = outline.run_end(start, IVec2::X) + IVec2::X;
                runs.push([y, start.x, from.x - start.x]);
            }
        }
        let place = |bone: Bone| (bone, joints[bone as usize].truncate() - Vec2::X * outline.middle());
        Self { runs, joints: MOVABLE.map(place).into() }
    }
}

/// Puts `joints` where the player has, each as deep as the middle of the body there. The spine follows.
pub(super) fn apply(moves: &Moves, outline: &Outline, joints: &mut [Vec3; Bone::COUNT]) {
    let before = *joints;
    for bone in MOVABLE {
        let Some(&to) = moves.get(&bone.name()).filter(|to| to.is_finite()) else { continue };
        let across = if bone == bone.mirrored() { 0.0 } else { to.x.clamp(APART, outline.size().x as f32) };
        let right = outline.inside(vec2(across, to.y.clamp(0.0, outline.size().y as f32) - 0.5));
        let right = if right.is_finite() { right } else { right.with_z(joints[bone as usize].z) };
        joints[bone.mirrored() as usize] = right.with_x(2.0 * outline.middle() - right.x);
        joints[bone as usize] = right;
    }
    let rise = |bone: Bone| joints[bone as usize].y - before[bone as usize].y;
    let [hips, shoulders, head] = [Bone::Hips, Bone::RightUpperArm, Bone::Head].map(rise);
    let rises = [0.7 * hips + 0.3 * shoulders, 0.4 * hips + 0.6 * shoulders, 0.4 * shoulders + 0.6 * head];
    joints[Bone::Spine as usize..].iter_mut().zip(rises).for_each(|(joint, rise)| joint.y += rise);
}
