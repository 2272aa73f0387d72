//! How a warden's fire goes out, and its parts fall into a heap.

use super::Posture;
use super::body::*;
use crate::art::biped::*;
use crate::art::forms::round;
use crate::art::rig::mirror;
use crate::math::{progress, scatter, smoothstep};
use glam::{FloatExt, Mat4, Quat, Vec3, ivec2};
use std::f32::consts::TAU;

/// A part at rest: its middle, and the side of it that lies uppermost once it has fallen.
type Part = (Vec3, Vec3);

/// Every joint, given where the bones of the whole figure would be.
pub fn joints(body: &Body, bones: &Bones, posture: &Posture) -> Vec<Mat4> {
    let parts = parts(body);
    let fallen = |index: usize, pose: Mat4, part: Part| fall(pose, part, index, body.heap, posture.broken);
    let mut joints: Vec<Mat4> = (0..BONES).map(|bone| fallen(bone, bones[bone], parts[bone])).collect();

    // Asleep, the fire draws in under the clay. Its scale never reaches zero, which would zero its normals.
    let heat = (0.7 + 0.3 * smoothstep(0.0, 0.4, posture.awake)) * smoothstep(0.55, 0.0, posture.broken).max(0.001);
    for (bone, (middle, _)) in parts.into_iter().enumerate() {
        let drawn_in = Mat4::from_scale_rotation_translation(Vec3::splat(heat), Quat::IDENTITY, middle * (1.0 - heat));
        joints.push(joints[bone] * drawn_in);
    }
    let shard = |i: usize| fallen(BONES + i, bones[CHEST], (body.trunk.middle(i), body.trunk.normal(i)));
    joints.extend((0..body.trunk.shards()).map(shard));
    joints
}

fn parts(body: &Body) -> [Part; BONES] {
    let mut parts = [(body.waist, Vec3::NEG_Z); BONES];
    // Face down, which buries what was fixed to the front of the shards.
    parts[CHEST] = (body.heart, Vec3::Z);
    parts[HEAD].0 = body.neck + Vec3::Y * 0.15;
    parts[WEAPON] = (Vec3::NEG_Z * body.weapon_length / 2.0, Vec3::Y);
    for side in 0..2 {
        let middle = |limb: [Vec3; 3], bone: usize| limb[bone].midpoint(limb[bone + 1]) * mirror(side);
        (parts[UPPER_ARMS[side]].0, parts[FOREARMS[side]].0) = (middle(body.arm, 0), middle(body.arm, 1));
        if let Some(legs) = &body.legs {
            (parts[THIGHS[side]].0, parts[SHINS[side]].0) = (middle(legs.rest, 0), middle(legs.rest, 1));
            parts[FEET[side]] = (legs.rest[2] * mirror(side), Vec3::Y);
        }
    }
    parts
}

/// A part on its way from `pose` to its own place in a heap of `radius`. It bursts outward first, and then drops.
fn fall(pose: Mat4, (middle, upper): Part, index: usize, radius: f32, broken: f32) -> Mat4 {
    if broken <= 0.0 {
        return pose;
    }
    let luck = |which: i32| scatter(ivec2(index as i32, which));
    let (scale, turn, _) = pose.to_scale_rotation_translation();
    let (from, time) = (pose.transform_point3(middle), progress(0.0, 0.7 + 0.3 * luck(0), broken));
    let way = (middle.with_y(0.0).normalize_or_zero() + round(luck(1), 0.7)).normalize_or_zero();
    let out = 0.25 + 0.75 * luck(2);
    let height = from.y.lerp(0.08 + 0.2 * radius * (1.0 - out), time * time) + 1.2 * time * (1.0 - time);
    let at = from.lerp(way * out * radius, time * (2.0 - time)).with_y(height);
    let lying = Quat::from_rotation_arc(upper, (Vec3::Y + way * 0.25 * luck(3)).normalize());
    let turn = turn.normalize().slerp(Quat::from_rotation_y(TAU * luck(4)) * lying, time);
    Mat4::from_scale_rotation_translation(scale, turn, at) * Mat4::from_translation(-middle)
}
