//! Sets a whole warden's bones from its stance and its gait.

use super::Posture;
use super::body::*;
use super::stance::Stance;
use crate::art::forms::round;
use crate::art::rig::{hinge, mirror, reach};
use crate::math::{smoothstep, wave};
use glam::{Mat4, Vec3, vec3};
use std::f32::consts::TAU;

/// The share of a stride for which each foot is on the ground.
const PLANTED: f32 = 0.45;
/// Metres between two hands on a haft.
const HANDS_APART: f32 = 0.42;

/// Where each bone is before any breaking.
pub fn bones(body: &Body, posture: &Posture) -> [Mat4; BONES] {
    let stance = body.moves.stance(posture);
    let carriage = carriage(body, posture);
    let middle = carriage * Mat4::from_translation(stance.shift);
    let mut bones = [middle * hinge(body.waist, 0.4 * stance.twist, 0.2 * stance.lean, 0.0); BONES];
    bones[CHEST] = middle * hinge(body.waist, stance.twist, stance.lean, 0.0);
    // The head stays on its foe while the body turns under it.
    let nod = -0.5 * (1.0 - posture.awake) + posture.awake * stance.lean * (posture.reel - 0.6);
    bones[HEAD] = bones[CHEST] * hinge(body.neck, -0.8 * stance.twist, nod, 0.0);
    arms(body, &stance, carriage, &mut bones);
    if let Some(legs) = &body.legs {
        walk(legs, &stance, posture, &mut bones);
    }
    bones
}

/// From 0, standing, to 1, taking whole steps.
fn vigor(posture: &Posture) -> f32 {
    smoothstep(0.0, 0.5, posture.pace.length())
}

/// How breathing and travel move all that is above the legs.
fn carriage(body: &Body, posture: &Posture) -> Mat4 {
    let breath = posture.awake * wave(0.45 * posture.seconds);
    let (rise, roll, tilt) = match &body.legs {
        Some(legs) => {
            let (turns, vigor) = (posture.walked / legs.stride, vigor(posture));
            (0.012 * breath + vigor * 0.035 * (wave(2.0 * turns - 0.2) - 1.4), vigor * legs.waddle * wave(turns), 0.035)
        }
        None => (0.05 * breath, 0.03 * posture.awake * wave(0.3 * posture.seconds), 0.07),
    };
    Mat4::from_translation(Vec3::Y * rise) * hinge(body.waist, 0.0, tilt * posture.pace.z, roll - tilt * posture.pace.x)
}

fn arms(body: &Body, stance: &Stance, carriage: Mat4, bones: &mut [Mat4; BONES]) {
    let grip = round(0.5 + stance.grip.x / TAU, stance.grip.y).with_y(stance.grip.z);
    let held = carriage * Mat4::from_translation(grip) * hinge(Vec3::ZERO, stance.aim.x, stance.aim.y, stance.aim.z);
    bones[WEAPON] = held * Mat4::from_scale(Vec3::splat(stance.size));
    let free = |side: usize| carriage.transform_point3(stance.hand * mirror(1 - side));
    let on_haft = |along: f32| held.transform_point3(Vec3::NEG_Z * along);
    let hands = match body.hold {
        Hold::OneHand => [free(0), on_haft(0.0)],
        Hold::TwoHands => [on_haft(0.0), on_haft(HANDS_APART)],
        Hold::Conjured => [free(0), free(1)],
    };
    for (side, hand) in hands.into_iter().enumerate() {
        let (rest, pole) = (body.arm.map(|joint| joint * mirror(side)), vec3(1.0, -0.5, 0.3) * mirror(side));
        [bones[UPPER_ARMS[side]], bones[FOREARMS[side]]] = reach(bones[CHEST], rest, hand, pole);
    }
}

fn walk(legs: &Legs, stance: &Stance, posture: &Posture, bones: &mut [Mat4; BONES]) {
    let (way, vigor) = (posture.pace.with_y(0.0).normalize_or_zero(), vigor(posture));
    for side in 0..2 {
        let (flip, rest) = (mirror(side), legs.rest.map(|joint| joint * mirror(side)));
        let (ahead, lift) = footfall((posture.walked / legs.stride + 0.5 * side as f32).rem_euclid(1.0));
        // Going sideways the feet stay staggered, so that they pass without meeting.
        let stagger = -0.5 * flip.x * stance.step * (1.0 - vigor * way.z.abs()) + 0.6 * stance.shift.z;
        let moved = (way * ahead + Vec3::Y * lift) * legs.stride * vigor + Vec3::Z * stagger;
        let pole = vec3(0.3 * flip.x, 0.0, -1.0);
        [bones[THIGHS[side]], bones[SHINS[side]]] = reach(bones[HIPS], rest, rest[2] + moved, pole);
        bones[FEET[side]] = Mat4::from_translation(moved) * hinge(rest[2], -0.25 * flip.x, -4.0 * lift * vigor, 0.0);
    }
}

/// How far ahead and how high a foot is, in strides. While planted it goes back as fast as the body goes on.
fn footfall(turns: f32) -> (f32, f32) {
    if turns < PLANTED {
        return (PLANTED / 2.0 - turns, 0.0);
    }
    let swung = (turns - PLANTED) / (1.0 - PLANTED);
    (PLANTED * (smoothstep(0.0, 1.0, swung) - 0.5), 0.11 * wave(swung / 2.0))
}
