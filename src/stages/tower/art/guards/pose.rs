//! Sets a guard's joints from its mood, its blow and its gait.

use super::Posture;
use super::archer::STRING;
use super::body::*;
use super::parts::WICK;
use crate::art::biped::*;
use crate::art::rig::{hinge, mirror};
use crate::math::{progress, smoothstep, wave};
use glam::{Mat4, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

/// The height that a weapon is kept under, just short of the ceiling.
const HEADROOM: f32 = 3.66;
/// The [`Posture::fallen`] at which it meets the floor. It bounces for the rest.
const LANDED: f32 = 0.7;
/// The share of its height that the waist drops as the knees give.
const BUCKLE: f32 = 0.3;
/// A guard who is driven to its knees: the shares of the waist's height by which that moves, and radians that it slumps.
const KNEEL: Vec3 = vec3(0.0, -0.5, -0.3);
const SLUMP: f32 = 0.5;
/// Metres from the floor to the middle of a limb that lies on it.
const LYING: f32 = 0.15;

/// Every joint.
pub fn joints(body: &Body, posture: &Posture) -> Vec<Mat4> {
    let limp = smoothstep(0.0, LANDED, posture.fallen);
    let backward: f32 = if posture.recoil.way.z < 0.0 { -1.0 } else { 1.0 };
    let (mut stance, pace) =
        (stance(body, posture).toward(sprawling(body, backward), limp), posture.pace * (1.0 - limp));
    // The knees give first, and straighten as it measures its length.
    let unlanded = smoothstep(LANDED, 0.7 * LANDED, posture.fallen);
    let kneel = posture.recoil.buckle() * unlanded;
    let buckle = smoothstep(0.0, 0.4 * LANDED, posture.fallen) * (unlanded - kneel);
    stance.lean -= 0.3 * buckle * backward + SLUMP * kneel;
    let carriage = Mat4::from_translation((Vec3::NEG_Y * BUCKLE * buckle + KNEEL * kneel) * body.waist.y)
        * posture.recoil.carriage(body.waist)
        * body.legs.carriage(body.waist, wave(0.4 * posture.seconds), posture.walked, pace);
    let mut bones = spine([body.waist, body.neck], &stance, carriage, -0.9 * stance.lean * (1.0 - kneel));
    bones[HEAD] *= gesture(body, posture, limp);
    bones[WEAPON] = ducked(body, carriage * stance.held());
    let hand = carriage.transform_point3(stance.hand);
    bend_arms(body.arm, [hand, bones[WEAPON].transform_point3(Vec3::ZERO)], &mut bones);
    body.legs.walk(&stance, posture.walked, pace, &mut bones);
    for foot in FEET {
        bones[foot] = Mat4::from_translation(Vec3::Z * (body.back - LYING) * limp * backward.max(0.0)) * bones[foot];
    }
    body.legs.bend(&mut bones);

    let toppled = posture.recoil.flight(body.waist) * toppled(body, posture.fallen, backward);
    let trimmings = trimmings(body, posture, &bones, limp);
    bones.into_iter().chain(trimmings).map(|joint| toppled * joint).collect()
}

/// The joints that follow the bones, from [`LANTERN`] to [`PLUME`].
fn trimmings(body: &Body, posture: &Posture, bones: &Bones, limp: f32) -> [Mat4; 5] {
    let hand = bones[FOREARMS[0]].transform_point3(body.arm[2] * mirror(0));
    let (swing, size) = (swing(body, posture) * (1.0 - limp), 0.7 + 0.3 * body.girth.max(1.0));
    let lantern = Mat4::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_x(swing), hand);
    let flame = lantern * shrunk(WICK, Vec3::splat(1.0 - 0.9 * smoothstep(0.5, 0.9, posture.fallen)));
    let spent = smoothstep(1.49, 1.51, posture.attack) - smoothstep(2.5, 2.9, posture.attack);
    let load = bones[WEAPON] * shrunk(STRING, Vec3::ONE.with_z(1.0 - 0.97 * spent));
    let eyes = bones[HEAD] * shrunk(body.eyes, Vec3::ONE.with_y(1.0 - 0.85 * limp.max(posture.drowse)));
    let plume = bones[HEAD] * hinge(body.crown, 0.0, -0.5 * swing - 1.25 * limp, 0.0);
    [lantern, flame, load, eyes, plume]
}

fn stance(body: &Body, posture: &Posture) -> Stance {
    let calm = body.moves.at_ease.toward(body.moves.ready, posture.alert);
    let calm = calm.toward(peering(body, calm, posture.seconds), posture.peering);
    let calm = calm.toward(shrugging(body), posture.shrug).toward(dozing(body, posture.seconds), posture.drowse);
    posture.recoil.stance(body.moves.blow.stance(calm, posture.attack, posture.seconds))
}

/// Craning forward, with the lantern searching at arm's length.
fn peering(body: &Body, from: Stance, seconds: f32) -> Stance {
    let arm = body.arm[0].distance(body.arm[2]);
    let hand = vec3(-0.2, body.neck.y + 0.3 + 0.05 * wave(0.5 * seconds), -0.15 - 1.42 * arm);
    let grip = from.grip + vec3(0.0, 0.05, -0.1);
    Stance { shift: vec3(0.0, -0.1, -0.06), twist: -0.5, lean: -0.45, step: -0.6, grip, hand, ..from }
}

/// Slumped over its weapon, and heaving with each snore.
fn dozing(body: &Body, seconds: f32) -> Stance {
    let (at_ease, snore) = (body.moves.at_ease, wave(0.3 * seconds));
    let hand = vec3(-body.arm[0].x, body.arm[2].y - 0.2, -0.3);
    Stance {
        shift: vec3(0.0, -0.32 + 0.03 * snore, 0.12),
        lean: -0.5 + 0.07 * snore,
        grip: at_ease.grip - Vec3::Z * 0.35,
        hand,
        ..at_ease
    }
}

/// Rocked back, with both hands thrown up and the weapon dangling behind.
fn shrugging(body: &Body) -> Stance {
    let shoulder = body.arm[0];
    Stance {
        shift: vec3(0.0, 0.0, -0.06),
        twist: -0.4,
        lean: 0.22,
        grip: vec3(-2.3, shoulder.x + 0.5, shoulder.y + 0.05),
        aim: vec3(0.0, 4.0, body.moves.at_ease.aim.z),
        hand: vec3(-shoulder.x - 0.1, shoulder.y + 0.08, -shoulder.x - 0.3),
        ..Stance::PLAIN
    }
}

/// How it lies, given as if it still stood against the floor: arms flung out, and the weapon by its head.
/// It fell `backward` (1) or forward (-1).
fn sprawling(body: &Body, backward: f32) -> Stance {
    let (shoulder, floor) = (body.arm[0], backward * (body.back - LYING));
    let (aside, behind) = (shoulder.x + 0.4, backward * (body.back - 0.8 * body.weapon_bulk.max(LYING)));
    Stance {
        grip: vec3(-FRAC_PI_2 - libm::atan2f(behind, aside), libm::hypotf(behind, aside), shoulder.y - 0.4),
        aim: vec3(0.0, FRAC_PI_2, body.weapon_roll),
        hand: vec3(-aside, shoulder.y - 0.3, floor),
        ..Stance::PLAIN
    }
}

/// The head's own moves: it cranes to peer, sinks and shakes to shrug, and lolls once limp.
fn gesture(body: &Body, posture: &Posture, limp: f32) -> Mat4 {
    let (shrug, peering) = (posture.shrug * (1.0 - limp), posture.peering * (1.0 - limp));
    let moved = vec3(0.0, -0.09 * shrug, 0.25 * body.back * limp - 0.09 * peering);
    let shake = 0.45 * shrug * wave(2.0 * posture.seconds);
    Mat4::from_translation(moved) * hinge(body.neck, shake, 0.25 * shrug + 0.1 * limp - 0.8 * posture.drowse, 0.0)
}

/// A weapon, lowered as far as it must be to clear the ceiling.
fn ducked(body: &Body, held: Mat4) -> Mat4 {
    let over = held.transform_point3(body.tip()).y + body.weapon_bulk - HEADROOM;
    Mat4::from_translation(Vec3::NEG_Y * over.max(0.0)) * held
}

/// Radians by which what hangs loose swings forward, in time with the steps.
fn swing(body: &Body, posture: &Posture) -> f32 {
    let (speed, steps) = (posture.pace.length(), 2.0 * posture.walked / body.legs.stride);
    0.06 * wave(0.6 * posture.seconds)
        + 0.14 * speed.min(2.0) * wave(steps)
        + 0.06 * posture.pace.z
        + 0.8 * posture.recoil.depth()
}

/// A fall `backward` (1) or forward (-1), with the feet shooting out so that it lies about where it stood.
fn toppled(body: &Body, fallen: f32, backward: f32) -> Mat4 {
    let time = progress(0.0, LANDED, fallen);
    let (tipped, bounce) = (time * time * backward, 0.1 * wave(progress(LANDED, 1.0, fallen) / 2.0));
    let moved = vec3(0.0, body.back * time * time + bounce, -body.waist.y * tipped);
    Mat4::from_rotation_translation(Quat::from_rotation_x(FRAC_PI_2 * tipped), moved)
}

fn shrunk(middle: Vec3, factors: Vec3) -> Mat4 {
    Mat4::from_scale_rotation_translation(factors, Quat::IDENTITY, middle * (1.0 - factors))
}
