//! Where a first-person camera sits on any body.
//!
//! It goes by the arms, which are what is seen, rather than by the head, which may be any size.

use super::{Bone, Pose, Side, Skeleton, Stance};
use crate::math::progress;
use glam::Vec3;

/// The build that animations are framed for, in arm lengths: the eye from between the shoulders,
/// half the shoulders' width, and a fist's reach from its wrist.
const EYE: Vec3 = Vec3::new(0.0, 0.32, 0.05);
const SHOULDER: f32 = 0.33;
const FIST: f32 = 0.19;
/// The steepest slope below the horizon at which sliding feet still show.
const FEET_IN_VIEW: f32 = 0.5;
/// The way that the eye moves to see past the trunk.
const PEER: Vec3 = Vec3::new(0.0, 1.0, -0.5);

/// The eye of a body in `stance`, from which all of its trunk is below a line that falls by `slope`.
pub fn eye(skeleton: &Skeleton, stance: &Stance, slope: f32) -> Vec3 {
    let (usual, peer) = usual_eye_and_peer(skeleton, stance, slope);
    usual + peer
}

/// Adjusts the hands and feet so that on any body they are in view, and do not block the way ahead.
pub fn framed(mut stance: Stance, skeleton: &Skeleton, slope: f32) -> Stance {
    let arm = skeleton.reach(Side::Right.arm());
    let bulk = (skeleton.girths[Bone::RightHand as usize] / arm - FIST).clamp(0.0, 0.3);
    let wide = (skeleton[Bone::RightUpperArm].x / arm - SHOULDER).min(0.4);
    let (usual, peer) = usual_eye_and_peer(skeleton, &stance, slope);
    let (eye, peer, leg_length) = (usual + peer, peer / arm, skeleton.reach(Side::Right.leg()));
    for leg in &mut stance.legs {
        let ankle = skeleton[Bone::RightFoot] + leg.ankle * leg_length;
        let too_low = (eye.y - FEET_IN_VIEW * (eye.z - ankle.z) - ankle.y) / leg_length;
        // Only legs that are stretched out ahead, as in a slide.
        leg.ankle.y += too_low.clamp(0.0, 1.0) * progress(-0.65, -0.95, leg.ankle.z);
    }
    let shift = Vec3::new(0.4 * bulk - wide, peer.y.min(0.6) - 0.3 * bulk, peer.z.max(-0.15));
    for arm in &mut stance.arms {
        // Only as far as the hand is held out in front.
        arm.wrist += shift * (-arm.wrist.z / 0.8).clamp(0.0, 1.0);
    }
    stance
}

fn usual_eye_and_peer(skeleton: &Skeleton, stance: &Stance, slope: f32) -> (Vec3, Vec3) {
    let pose = Pose::new(skeleton, stance);
    let shoulders = pose.carry(Bone::Chest, skeleton[Bone::LeftUpperArm].midpoint(skeleton[Bone::RightUpperArm]));
    let eye = shoulders + EYE * skeleton.reach(Side::Right.arm());
    let needed = |&(bone, point): &(Bone, Vec3)| {
        let from_eye = pose.carry(bone, point) - eye;
        let (until_below, until_behind) =
            ((from_eye.y - slope * from_eye.z) / (PEER.y - slope * PEER.z), from_eye.z / PEER.z);
        until_below.min(until_behind)
    };
    (eye, PEER * skeleton.profile.iter().map(needed).fold(0.0, f32::max))
}
