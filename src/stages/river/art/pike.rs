//! The pike: 3.4 m long, with its origin mid-body.

use crate::art::forms::{ball, eye, loft, spike};
use crate::art::rig::{SkinBuilder, hinge};
use crate::art::{Builder, Paint};
use crate::frame::SkinnedMesh;
use crate::math::{smoothstep, wave};
use glam::{Mat4, Vec3, vec3};

const FLANK: Paint = Paint::hex(0x7C9A38).glowing(0.35);
const BAR: Paint = Paint::hex(0x3C6030).glowing(0.3);
const SPOT: Paint = Paint::hex(0xF0E890).glowing(0.6);
const FIN: Paint = Paint::hex(0xD8602C).glowing(0.5);
const TOOTH: Paint = Paint::hex(0xFFFAEC).glowing(0.8);

const BODY: usize = 0;
const JAW: usize = 1;
const TAIL: usize = 2;

const JAW_HINGE: Vec3 = vec3(0.0, -0.08, -0.85);
const WAIST: Vec3 = vec3(0.0, 0.0, 0.2);

/// The pike at rest.
pub fn piece() -> SkinnedMesh {
    let mut hide = SkinBuilder::default();
    hide.supple(|at| (BODY, TAIL, smoothstep(-0.1, 1.2, at.z)), body);
    hide.rigid(JAW, |b| {
        let rings = [(-0.8, 0.2), (-1.3, 0.18), (-1.72, 0.11), (-1.8, 0.0)];
        loft(b, 6, &rings.map(|(z, half)| ([0.0, -0.13, z], [half, 0.4 * half], SPOT.dimmed(0.7))));
        teeth(b, -0.1, 0.17);
    });
    hide.piece()
}

fn body(b: &mut Builder) {
    let girths = [
        [-1.72, 0.0, 0.0],
        [-1.62, 0.14, 0.04],
        [-1.15, 0.2, 0.13],
        [-0.75, 0.26, 0.29],
        [-0.35, 0.28, 0.34],
        [0.05, 0.27, 0.34],
        [0.45, 0.23, 0.3],
        [0.85, 0.15, 0.22],
        [1.25, 0.06, 0.12],
    ];
    let ring = |i: usize| ([0.0, 0.02, girths[i][0]], [girths[i][1], girths[i][2]], [BAR, FLANK][i % 2]);
    loft(b, 8, &std::array::from_fn::<_, 9, _>(ring));
    teeth(b, 0.0, -0.14);
    for up in [-1.0, 1.0] {
        b.sheet([[0.0, 1.15], [0.1, 1.15], [0.55, 1.75], [0.0, 1.5]].map(|[y, z]| vec3(0.0, up * y, z)), FIN);
        b.sheet([[0.25, 0.45], [0.66, 0.8], [0.52, 1.05], [0.15, 0.95]].map(|[y, z]| vec3(0.0, up * y, z)), FIN);
    }
    b.both_sides(|b, _| {
        eye(b, vec3(0.17, 0.14, -1.05), -65.0, 0.075, SPOT);
        b.sheet([vec3(0.22, -0.15, -0.7), vec3(0.7, -0.3, -0.35), vec3(0.24, -0.2, -0.42)], FIN);
        for [y, z] in [[0.2, -0.5], [0.04, -0.25], [0.22, 0.0], [0.02, 0.25], [0.15, 0.5]] {
            ball(b, [0.27 - 0.3 * y - 0.06 * f32::abs(z), y, z], [0.03, 0.045, 0.09], SPOT);
        }
    });
}

/// Two rows at a height, so many metres long; downward if that is negative.
fn teeth(b: &mut Builder, y: f32, length: f32) {
    b.both_sides(|b, _| {
        for z in [-1.6, -1.42, -1.24] {
            let root = vec3(0.32 + 0.14 * z, y, z);
            spike(b, root, root + Vec3::Y * length, 0.03, TOOTH);
        }
    });
}

/// The pose at `beat` turns of its tail's cycle, with its jaws open by `gape`, from 0 to 1.
pub fn joints(beat: f32, gape: f32) -> Vec<Mat4> {
    let body = hinge(Vec3::ZERO, -0.08 * wave(beat), 0.12 * gape, 0.0);
    vec![
        body,
        body * hinge(JAW_HINGE, 0.0, -0.05 - 0.8 * gape, 0.0),
        body * hinge(WAIST, 0.5 * wave(beat - 0.15), 0.0, 0.0),
    ]
}
