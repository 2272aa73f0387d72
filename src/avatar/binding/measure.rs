//! Measures the flesh round a figure's bones, which keeps its limbs and its cape out of it.

use crate::avatar::{Bone, Side, Skeleton};
use crate::frame::Mesh;
use crate::math::nearest_on;
use glam::{Mat4, Vec3, vec3};

/// The share of a bone's vertices that its girth takes in. The rest may be spikes, tails or tassels.
const BULK: f32 = 0.85;

/// The skeleton with these `joints`, of the figure whose meshes `to_t` puts in a T.
pub fn skeleton<'a>(joints: [Vec3; Bone::COUNT], to_t: &[Mat4], meshes: impl Iterator<Item = &'a Mesh>) -> Skeleton {
    let mut flesh: [Vec<Vec3>; Bone::COUNT] = Default::default();
    for mesh in meshes {
        for ((position, bones), weights) in mesh.positions.iter().zip(&mesh.joints).zip(&mesh.weights) {
            let pull = |bone: u16| (0..4).filter(|&i| bones[i] == bone).map(|i| weights[i]).sum::<f32>();
            let bone = usize::from(bones.iter().copied().max_by(|a, b| pull(*a).total_cmp(&pull(*b))).unwrap_or(0));
            flesh[bone].push(to_t[bone].transform_point3((*position).into()));
        }
    }
    let at = |bone: Bone| joints[bone as usize];
    let flesh = &flesh;
    let points = |bones: &[Bone]| bones.iter().flat_map(|bone| flesh[*bone as usize].iter().copied()).collect::<Vec<_>>();
    let leg = at(Bone::RightUpperLeg).distance(at(Bone::RightFoot));

    let mut girths = Bone::ALL.map(|bone| {
        let gap = |point| nearest_on(bone.segment(&joints), point).distance(point);
        bulk(&points(&[bone]), gap).unwrap_or(0.07 * leg)
    });
    // The trunk is wider than it is deep, and a cape lies on its back.
    let (trunk, spine) = (points(&[Bone::Hips, Bone::Spine, Bone::Chest]), [at(Bone::Hips), at(Bone::Neck)]);
    let back = bulk(&trunk, |point| (point - nearest_on(spine, point)).z).unwrap_or(0.0).max(0.1 * leg);
    girths[..=Bone::Chest as usize].fill(back);

    let ankle = at(Bone::RightFoot);
    let [_, shin, foot] = Side::Right.leg();
    let below_knee = points(&[shin, foot]);
    let ground = below_knee.iter().map(|point| point.y).fold(ankle.y, f32::min) - ankle.y;
    let reaches = || below_knee.iter().filter(|point| point.y <= ankle.y + 0.1 * leg).map(|point| point.z - ankle.z);
    let top = flesh.iter().flatten().map(|point| point.y).fold(at(Bone::Head).y, f32::max);
    Skeleton {
        joints,
        girths,
        waist: bulk(&trunk, |point| (point.x - at(Bone::Hips).x).abs()).unwrap_or(back),
        sole: [reaches().fold(0.0, f32::min), reaches().fold(0.0, f32::max)].map(|z| vec3(0.0, ground, z)),
        height: top - (ankle.y + ground),
    }
}

/// The value that most of `points` keep under.
fn bulk(points: &[Vec3], measure: impl Fn(Vec3) -> f32) -> Option<f32> {
    let mut values: Vec<f32> = points.iter().copied().map(measure).collect();
    let rank = (values.len().checked_sub(1)? as f32 * BULK) as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
