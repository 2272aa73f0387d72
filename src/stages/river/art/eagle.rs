//! The eagle: 4.6 m across, with its origin mid-body.

use crate::art::forms::{eye, loft, spike, tube};
use crate::art::rig::{Blend, SkinBuilder, hinge, mirrored};
use crate::art::{Builder, Paint};
use crate::frame::SkinnedMesh;
use crate::math::{smoothstep, wave};
use glam::{Mat4, Vec2, Vec3, vec3};

const BROWN: Paint = Paint::hex(0x5C3C30);
const COVERT: Paint = Paint::hex(0x94643E);
const QUILL: Paint = Paint::hex(0x42303A);
const WHITE: Paint = Paint::hex(0xFAF6EC).glowing(0.3);
const YELLOW: Paint = Paint::hex(0xFFC030).glowing(0.3);

const BODY: usize = 0;
const HEAD: usize = 1;
const TAIL: usize = 2;
const LEGS: usize = 3;
/// The first joint of each side's arm, forearm and hand.
const WINGS: [usize; 2] = [4, 7];

const NECK: Vec3 = vec3(0.0, 0.05, -0.45);
const RUMP: Vec3 = vec3(0.0, 0.0, 0.55);
const HIPS: Vec3 = vec3(0.0, -0.15, 0.15);
/// The shoulder, the elbow and the wrist.
const WING: [Vec3; 3] = [vec3(0.18, 0.12, -0.22), vec3(0.8, 0.12, -0.3), vec3(1.42, 0.12, -0.42)];

/// The eagle at rest.
pub fn piece() -> SkinnedMesh {
    let mut hide = SkinBuilder::default();
    let body = [
        ([0.0, 0.05, -0.55], [0.2, 0.2], BROWN),
        ([0.0, 0.0, -0.25], [0.32, 0.31], BROWN),
        ([0.0, -0.01, 0.12], [0.3, 0.28], BROWN),
        ([0.0, 0.0, 0.5], [0.18, 0.14], WHITE),
        ([0.0, 0.0, 0.85], [0.0, 0.0], WHITE),
    ];
    hide.rigid(BODY, |b| loft(b, 8, &body));
    hide.rigid(HEAD, head);
    hide.rigid(TAIL, |b| {
        for i in (-3..=3i8).map(f32::from) {
            let root = RUMP + vec3(0.03 * i, -0.008 * i.abs(), -0.05);
            feather(b, root, 11.0 * i, [0.11, 0.82], 0.0, WHITE.dimmed(1.0 - 0.12 * (i.abs() % 2.0)));
        }
    });
    hide.rigid_pair([LEGS; 2], leg);
    hide.pair(on_wing, wing);
    hide.piece()
}

fn on_wing(side: usize, at: Vec3) -> Blend {
    let bone = usize::from(at.x > 1.1);
    let joint = WING[bone + 1].x;
    (WINGS[side] + bone, WINGS[side] + bone + 1, smoothstep(joint - 0.25, joint + 0.25, at.x))
}

fn head(b: &mut Builder) {
    let rings = [
        ([0.0, 0.04, -0.42], [0.27, 0.27], WHITE),
        ([0.0, 0.09, -0.68], [0.21, 0.22], WHITE),
        ([0.0, 0.12, -0.88], [0.18, 0.18], WHITE),
        ([0.0, 0.09, -1.02], [0.1, 0.12], YELLOW),
        ([0.0, 0.08, -1.18], [0.065, 0.09], YELLOW),
        ([0.0, 0.01, -1.27], [0.035, 0.05], YELLOW),
        ([0.0, -0.11, -1.26], [0.0, 0.0], YELLOW),
    ];
    loft(b, 8, &rings);
    for i in 0..9u8 {
        let way = Vec2::from_angle(f32::from(i) * std::f32::consts::TAU / 9.0);
        spike(b, (way * 0.17).extend(-0.52) + Vec3::Y * 0.04, (way * 0.34).extend(-0.2), 0.12, WHITE);
    }
    b.both_sides(|b, _| {
        eye(b, vec3(0.14, 0.16, -0.92), -58.0, 0.052, YELLOW);
        tube(
            b,
            4,
            &[(vec3(0.07, 0.18, -1.03), 0.0), (vec3(0.14, 0.22, -0.94), 0.04), (vec3(0.19, 0.26, -0.78), 0.0)],
            WHITE.dimmed(0.6),
        );
    });
}

fn leg(b: &mut Builder) {
    let ankle = vec3(0.18, -0.68, 0.15);
    tube(
        b,
        6,
        &[(vec3(0.14, -0.05, 0.15), 0.15), (vec3(0.17, -0.3, 0.15), 0.14), (vec3(0.18, -0.5, 0.15), 0.05)],
        BROWN,
    );
    tube(b, 5, &[(ankle + Vec3::Y * 0.24, 0.05), (ankle - Vec3::Y * 0.03, 0.055)], YELLOW);
    for degrees in [-42.0, 0.0, 42.0, 180.0] {
        b.turned(ankle, degrees, |b| {
            let knuckle = vec3(0.0, -0.06, -0.18);
            tube(b, 4, &[(Vec3::ZERO, 0.05), (knuckle, 0.042)], YELLOW);
            spike(b, knuckle, vec3(0.0, -0.2, -0.24), 0.042, QUILL);
        });
    }
}

/// A feather that points back, swung outward by `degrees`, with its tip lifted by `curl`.
fn feather(b: &mut Builder, root: Vec3, degrees: f32, [half, length]: [f32; 2], curl: f32, paint: Paint) {
    b.turned(root, degrees, |b| {
        let [left, right] = [-half, half].map(|x| vec3(x, 0.12 * x, 0.72 * length));
        b.sheet([Vec3::NEG_X * 0.7 * half, left, right, Vec3::X * 0.7 * half], paint);
        let tip = |x: f32| vec3(x * half, curl, length);
        b.sheet([left, tip(-0.3), tip(0.3), right], paint);
    });
}

fn wing(b: &mut Builder) {
    let rings = [
        ([0.1, 0.12, -0.08], [0.32, 0.12], BROWN),
        ([0.55, 0.12, -0.12], [0.3, 0.09], BROWN),
        ([1.0, 0.12, -0.19], [0.27, 0.07], BROWN),
        ([1.42, 0.12, -0.28], [0.24, 0.06], BROWN),
        ([1.8, 0.12, -0.33], [0.0, 0.0], BROWN),
    ];
    loft(b, 6, &rings);
    for i in (0..8u8).map(f32::from) {
        let (root, light) = (vec3(0.26 + 0.16 * i, 0.12, -0.05 - 0.03 * i), 1.0 - 0.2 * (i % 2.0));
        feather(b, root, 2.5 * i, [0.1, 0.62 + 0.025 * i], 0.0, QUILL.dimmed(1.2 * light));
        for lift in [-0.028, 0.028] {
            feather(b, root + Vec3::Y * lift, 2.5 * i, [0.1, 0.4], 0.0, COVERT.dimmed(light));
        }
    }
    for i in (0..6u8).map(f32::from) {
        let root = vec3(1.45, 0.115 + 0.004 * i, -0.22 - 0.035 * i);
        feather(b, root, 30.0 + 14.0 * i, [0.075, 0.82 + 0.012 * i], 0.03 * i, QUILL);
    }
}

/// The pose at `beat` turns of the wings' cycle. Each of the rest runs from 0 to 1: `flap` from a
/// glide to hard work, `stoop` to wings tucked for a dive, and `talons` to feet thrust down and forward.
pub fn joints(beat: f32, flap: f32, stoop: f32, talons: f32) -> Vec<Mat4> {
    let power = (0.06 + 0.94 * flap) * (1.0 - stoop);
    let body = Mat4::from_translation(Vec3::Y * -0.07 * power * wave(beat)) * hinge(Vec3::ZERO, 0.0, 0.4 * talons, 0.0);
    let head = body * hinge(NECK, 0.0, -0.12 - 0.6 * talons, 0.0);
    let fan = Mat4::from_scale(vec3(1.0 - 0.45 * stoop + 0.35 * talons, 1.0, 1.0));
    let tail = body * hinge(RUMP, 0.0, 0.35 * talons + 0.12 * power * wave(beat - 0.3), 0.0) * fan;
    let mut joints = vec![body, head, tail, body * hinge(HIPS, 0.0, 1.55 * talons - 1.4, 0.0)];
    for side in 0..2 {
        let mut pose = Mat4::IDENTITY;
        // Each bone's lift in a glide, its share of the stroke, and its sweep and lift in a stoop.
        let bones = [(0.16, 0.6, -0.55, 0.4), (-0.08, 0.28, -0.4, -0.45), (-0.02, 0.35, -0.45, -0.15)];
        for (i, (glide, stroke, sweep, tuck)) in bones.into_iter().enumerate() {
            let lift = glide * (1.0 + 1.5 * talons) + stroke * power * wave(beat - 0.11 * i as f32) + tuck * stoop;
            pose *= hinge(WING[i], sweep * stoop - 0.12 * power * wave(beat + 0.25), 0.0, lift);
            joints.push(body * mirrored(side, pose));
        }
    }
    joints
}
