//! The heron: 3.6 m tall. Its origin is on the water's surface.

use crate::art::forms::{ball, eye, loft, spike, tube};
use crate::art::rig::{SkinBuilder, aim, hinge, mirrored, reach};
use crate::art::{Builder, Paint};
use crate::frame::SkinnedMesh;
use crate::math::wave;
use glam::{Mat4, Vec3, vec3};

const SLATE: Paint = Paint::hex(0x46548C).glowing(0.1);
const WHITE: Paint = Paint::hex(0xF6F2EC).glowing(0.35);
const INK: Paint = Paint::hex(0x282C48);
const BILL: Paint = Paint::hex(0xFFB428).glowing(0.5);

const LEGS: usize = 0;
const BODY: usize = 1;
/// The lower half of its neck, and then the upper.
const NECK: usize = 2;
const HEAD: usize = 4;
const WINGS: [usize; 2] = [5, 6];

const HIPS: Vec3 = vec3(0.0, 1.5, 0.1);
const THROAT: [Vec3; 3] = [vec3(0.0, 2.1, -0.45), vec3(0.0, 2.85, -0.45), vec3(0.0, 3.6, -0.45)];
const TIP: Vec3 = vec3(0.0, 3.6, -1.65);
const SHOULDER: Vec3 = vec3(0.25, 2.1, -0.25);

/// The heron at rest, with its wings spread.
pub fn piece() -> SkinnedMesh {
    let mut hide = SkinBuilder::default();
    hide.rigid_pair([LEGS; 2], |b| {
        let leg = [(1.6, 0.1, 0.13), (1.2, 0.16, 0.055), (0.6, 0.26, 0.07), (0.5, 0.25, 0.045), (-1.8, 0.0, 0.045)];
        tube(b, 5, &leg.map(|(y, z, radius)| (vec3(0.18, y, z), radius)), BILL.dimmed(0.6));
    });
    hide.rigid(BODY, body);
    for (half, [from, to]) in THROAT.array_windows().enumerate() {
        hide.rigid(NECK + half, |b| {
            let girth = 0.17 - 0.05 * half as f32;
            ball(b, (*from).into(), [girth; 3], WHITE);
            tube(b, 6, &[(*from, girth), (*to, girth - 0.04)], WHITE);
        });
    }
    hide.rigid(HEAD, head);
    hide.rigid_pair(WINGS, wing);
    hide.piece()
}

fn body(b: &mut Builder) {
    let rings = [
        ([0.0, 2.2, -0.62], [0.0, 0.0], WHITE),
        ([0.0, 2.1, -0.45], [0.28, 0.3], WHITE),
        ([0.0, 1.92, -0.05], [0.42, 0.44], SLATE),
        ([0.0, 1.7, 0.45], [0.32, 0.3], SLATE),
        ([0.0, 1.35, 1.15], [0.0, 0.0], INK),
    ];
    loft(b, 8, &rings);
    for x in [-0.12, 0.0, 0.12] {
        spike(b, vec3(x, 2.05, -0.55), vec3(1.4 * x, 1.35, -0.62), 0.07, WHITE);
    }
}

fn head(b: &mut Builder) {
    let skull = THROAT[2];
    ball(b, (skull - Vec3::Z * 0.1).into(), [0.15, 0.15, 0.27], WHITE);
    spike(b, skull - Vec3::Z * 0.28, TIP, 0.095, BILL);
    b.both_sides(|b, _| {
        eye(b, skull + vec3(0.12, 0.04, -0.2), -70.0, 0.05, BILL);
        tube(
            b,
            4,
            &[(0.1, -0.2, 0.02), (0.13, 0.05, 0.06), (0.0, 0.75, 0.0)]
                .map(|(y, z, girth)| (skull + vec3(0.07, y, z), girth)),
            INK,
        );
    });
}

fn wing(b: &mut Builder) {
    let at = |out: f32, back: f32| SHOULDER + vec3(out, -0.75 * back, 0.5 * back);
    b.sheet([at(0.0, -0.1), at(0.0, 0.75), at(1.1, 0.7), at(1.1, -0.25)], SLATE);
    for i in (0..5u8).map(f32::from) {
        let (root, tip) = (0.18 * i - 0.25, at(2.15 - 0.13 * i, 0.3 * i - 0.3));
        b.sheet([at(1.1, root), at(1.1, root + 0.24), tip], INK.dimmed(1.0 + 0.5 * (i % 2.0)));
    }
}

/// The pose after `seconds`. `coil` runs from 0, watching, to 1, with its neck drawn back and its wings spread. `thrust`
/// is how far from 0 to 1 its bill has gone to the water so many metres ahead.
pub fn joints(seconds: f32, coil: f32, thrust: f32, metres: f32) -> Vec<Mat4> {
    let body = hinge(HIPS, 0.0, 0.25 * coil * (1.0 - thrust) - 0.85 * thrust + 0.02 * wave(0.3 * seconds), 0.0);
    let watching = vec3(0.15 * wave(0.13 * seconds), 3.35 + 0.05 * wave(0.4 * seconds), -0.7);
    let skull = watching.lerp(vec3(0.0, 3.2, 0.25), coil).lerp(vec3(0.0, 0.6, 1.05 - metres), thrust);
    let way = vec3(0.0, -0.25 - 0.35 * coil, -1.0).normalize();
    let [lower, upper] = reach(body, THROAT, skull, vec3(0.0, 0.2, -1.0));
    let head = aim(Mat4::IDENTITY, [THROAT[2], TIP], [skull, skull + way * THROAT[2].distance(TIP)]);
    let spread = coil.max(thrust);
    let folded = Mat4::from_translation(SHOULDER)
        * Mat4::from_scale(vec3(0.6 + 0.4 * spread, 1.0, 1.0))
        * Mat4::from_translation(-SHOULDER);
    let wing = hinge(SHOULDER, -1.3 * (1.0 - spread), 0.0, spread * (0.75 + 0.12 * wave(3.0 * seconds)) - 0.3) * folded;
    vec![Mat4::IDENTITY, body, lower, upper, head, body * mirrored(0, wing), body * mirrored(1, wing)]
}
