//! Measures the body's radius round each bone, which is used to keep the limbs and the cape outside it.

use super::bone_of;
use super::fingers::Knuckle;
use crate::avatar::{Bone, Side, Skeleton};
use crate::frame::SkinnedMesh;
use crate::math::{Extremes, nearest_on};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec3};
use std::f32::consts::TAU;

/// The share of a bone's vertices that its girth takes in. The rest may be spikes, tails or tassels.
const BULK: f32 = 0.85;
/// How many times the distance from foot to head a vertex may be from its bone, and still be measured.
const STRAY: f32 = 3.0;

/// The skeleton with these `joints`, of the figure whose meshes `to_t` puts in a T with its fists closed.
pub fn skeleton<'a>(
    joints: [Vec3; Bone::COUNT],
    stiff: Vec<Bone>,
    to_t: &[Mat4],
    knuckles: &[Knuckle],
    pieces: impl Iterator<Item = &'a SkinnedMesh>,
) -> Skeleton {
    let mut flesh: [Vec<Vec3>; Bone::COUNT] = Default::default();
    let mut in_view: [Vec<Vec3>; Bone::Head as usize] = Default::default();
    let reach = STRAY * joints[Bone::Head as usize].distance(joints[Bone::RightFoot as usize]);
    for piece in pieces {
        let mesh = &piece.mesh;
        for (vertex, (bones, weights)) in mesh.joints.iter().zip(&mesh.weights).enumerate() {
            let pull = |bone: u16| (0..4).filter(|&i| bones[i] == bone).map(|i| weights[i]).sum::<f32>();
            let joint = bones.iter().copied().most_by(|bone| pull(*bone)).unwrap_or(0);
            let bone = bone_of(joint, knuckles) as usize;
            let point = to_t[usize::from(joint)].transform_point3(mesh.positions[vertex].into());
            if point.distance(joints[bone]) < reach {
                flesh[bone].push(point);
                in_view
                    .get_mut(bone)
                    .into_iter()
                    .filter(|_| !piece.hides(vertex))
                    .for_each(|points| points.push(point));
            }
        }
    }
    let at = |bone: Bone| joints[bone as usize];
    let flesh = &flesh;
    let points =
        |bones: &[Bone]| bones.iter().flat_map(|bone| flesh[*bone as usize].iter().copied()).collect::<Vec<_>>();
    let leg = at(Bone::RightUpperLeg).distance(at(Bone::RightFoot));

    let mut girths = Bone::ALL.map(|bone| {
        let gap = |point| nearest_on(bone.segment(&joints), point).distance(point);
        bulk(&points(&[bone]), gap).unwrap_or(0.07 * leg)
    });
    // The trunk is wider than it is deep, and a cape lies on its back.
    let (trunk, spine) = (points(&[Bone::Hips, Bone::Spine, Bone::Chest]), [at(Bone::Hips), at(Bone::Neck)]);
    let back = bulk(&trunk, |point| (point - nearest_on(spine, point)).z).unwrap_or(0.0).max(0.1 * leg);
    girths[..=Bone::Chest as usize].fill(back);
    let shoulder_blades =
        points(&[Bone::Spine, Bone::Chest]).into_iter().map(|point| (point - nearest_on(spine, point)).z);
    girths[Bone::Chest as usize] = shoulder_blades.fold(back, f32::max).min(1.5 * back);

    let ankle = at(Bone::RightFoot);
    let bones = Side::Right.leg();
    let below_knee = points(&bones[usize::from(!stiff.contains(&bones[0]))..]);
    let ground = below_knee.iter().map(|point| point.y).fold(ankle.y, f32::min) - ankle.y;
    let reaches = || below_knee.iter().filter(|point| point.y <= ankle.y + 0.1 * leg).map(|point| point.z - ankle.z);
    let top = flesh.iter().flatten().map(|point| point.y).fold(at(Bone::Head).y, f32::max);
    Skeleton {
        joints,
        girths,
        waist: bulk(&trunk, |point| (point.x - at(Bone::Hips).x).abs()).unwrap_or(back),
        sole: [reaches().fold(0.0, f32::min), reaches().fold(0.0, f32::max)].map(|z| vec3(0.0, ground, z)),
        profile: Bone::ALL
            .into_iter()
            .zip(&in_view)
            .flat_map(|(bone, points)| outline(points).map(move |point| (bone, point)))
            .collect(),
        height: top - (ankle.y + ground),
        stiff,
        collars: [None; 2],
        ball: None,
    }
}

/// The points that stick out furthest, seen from the side.
fn outline(points: &[Vec3]) -> impl Iterator<Item = Vec3> {
    const WAYS: u8 = 16;
    (0..WAYS).filter_map(|i| {
        let way = Vec2::from_angle(TAU * f32::from(i) / f32::from(WAYS));
        points.iter().copied().most_by(|point| point.yz().dot(way))
    })
}

/// The [`BULK`] quantile of `measure` over `points`.
fn bulk(points: &[Vec3], measure: impl Fn(Vec3) -> f32) -> Option<f32> {
    let mut values: Vec<f32> = points.iter().copied().map(measure).collect();
    let rank = (values.len().checked_sub(1)? as f32 * BULK) as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
