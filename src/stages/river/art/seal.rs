//! The grey seal: 2.8 m long, with its origin mid-body.

use crate::art::forms::{ball, eye, loft, spike};
use crate::art::rig::{SkinBuilder, hinge, mirrored};
use crate::art::{Builder, Paint};
use crate::frame::SkinnedMesh;
use crate::math::{smoothstep, wave};
use glam::{Mat4, Vec3, vec3};

const COAT: Paint = Paint::hex(0x9AA4B8).glowing(0.2);
const DAPPLE: Paint = Paint::hex(0x566078).glowing(0.1);
const CREAM: Paint = Paint::hex(0xEDE4D4).glowing(0.3);
const NOSE: Paint = Paint::hex(0x241C2C);
const MOUTH: Paint = Paint::hex(0xD85868).glowing(0.4);

const BODY: usize = 0;
const HEAD: usize = 1;
const JAW: usize = 2;
const TAIL: usize = 3;
const FLIPPERS: [usize; 2] = [4, 5];

const NECK: Vec3 = vec3(0.0, 0.05, -0.6);
const JAW_HINGE: Vec3 = vec3(0.0, 0.0, -1.1);
const HIPS: Vec3 = vec3(0.0, 0.0, 0.35);
const SHOULDER: Vec3 = vec3(0.38, -0.18, -0.35);

/// The seal at rest.
pub fn piece() -> SkinnedMesh {
    let mut hide = SkinBuilder::default();
    let bend = |at: Vec3| {
        if at.z < 0.0 { (BODY, HEAD, smoothstep(-0.4, -0.9, at.z)) } else { (BODY, TAIL, smoothstep(0.2, 1.0, at.z)) }
    };
    hide.supple(bend, body);
    hide.rigid(HEAD, face);
    hide.rigid(JAW, |b| {
        ball(b, [0.0, -0.04, -1.27], [0.16, 0.06, 0.22], CREAM);
        ball(b, [0.0, 0.0, -1.27], [0.11, 0.04, 0.16], MOUTH);
    });
    hide.rigid_pair([TAIL; 2], |b| flipper(b, vec3(0.05, 0.0, 1.15), vec3(0.34, 0.0, 1.75)));
    hide.rigid_pair(FLIPPERS, |b| flipper(b, SHOULDER, SHOULDER + vec3(0.55, -0.1, 0.35)));
    hide.piece()
}

fn body(b: &mut Builder) {
    let rings = [
        ([0.0, 0.1, -1.32], [0.0, 0.0], COAT),
        ([0.0, 0.12, -1.22], [0.23, 0.21], COAT),
        ([0.0, 0.12, -1.0], [0.31, 0.3], COAT),
        ([0.0, 0.06, -0.68], [0.37, 0.35], COAT),
        ([0.0, 0.0, -0.25], [0.5, 0.46], COAT),
        ([0.0, 0.0, 0.3], [0.46, 0.42], COAT),
        ([0.0, 0.0, 0.85], [0.27, 0.25], DAPPLE),
        ([0.0, 0.0, 1.3], [0.0, 0.0], DAPPLE),
    ];
    loft(b, 8, &rings);
    for [x, y, z] in
        [[0.2, 0.38, -0.3], [-0.22, 0.37, -0.05], [0.1, 0.39, 0.25], [-0.12, 0.36, -0.55], [-0.2, 0.28, 0.5]]
    {
        ball(b, [x, y, z], [0.11, 0.05, 0.14], DAPPLE);
    }
}

fn face(b: &mut Builder) {
    ball(b, [0.0, 0.14, -1.46], [0.065, 0.045, 0.04], NOSE);
    b.both_sides(|b, _| {
        ball(b, [0.08, 0.07, -1.35], [0.11, 0.085, 0.12], CREAM);
        eye(b, vec3(0.16, 0.25, -1.2), -38.0, 0.07, NOSE);
        for lift in [-0.08, 0.02, 0.1] {
            spike(b, vec3(0.14, 0.07, -1.38), vec3(0.48, 0.05 + lift, -1.3), 0.014, CREAM);
        }
    });
}

fn flipper(b: &mut Builder, root: Vec3, tip: Vec3) {
    let ring = |share, girth: f32| (root.lerp(tip, share).into(), [girth, 0.05], DAPPLE);
    loft(b, 4, &[ring(0.0, 0.09), ring(0.75, 0.21), (tip.into(), [0.0; 2], DAPPLE)]);
}

/// The pose at `beat` turns of its stroke. `look` lifts its head and `gape` opens its mouth, each from 0 to 1.
pub fn joints(beat: f32, look: f32, gape: f32) -> Vec<Mat4> {
    let head = hinge(NECK, -0.1 * wave(beat), 0.15 + 0.5 * look + 0.3 * gape, 0.0);
    let tail = hinge(HIPS, 0.45 * wave(beat - 0.2), 0.15 * wave(2.0 * beat), 0.0);
    let flipper = |side| mirrored(side, hinge(SHOULDER, 0.3 * wave(beat), 0.0, 0.45 * wave(beat + 0.25)));
    vec![Mat4::IDENTITY, head, head * hinge(JAW_HINGE, 0.0, -0.9 * gape, 0.0), tail, flipper(0), flipper(1)]
}
