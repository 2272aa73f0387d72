//! A tree that the wind has bent toward +x, and the crown that it grows when the water returns.

use crate::art::foliage::leaves;
use crate::art::forms::{crag, tube};
use crate::art::{Builder, Paint, Pattern};
use crate::math::{smoothstep, wave};
use crate::stages::highlands::art::paints::BARK;
use glam::{Vec3, vec3};

const OLIVE: Paint = Paint::hex(0x8E9460).glowing(0.15);
const LEAVES: Paint = Paint::hex(0x4E9C4C).glowing(0.25);
const BLOSSOM: [Paint; 3] =
    [Paint::hex(0xF488B8).glowing(0.45), Paint::hex(0xFCBCD8).glowing(0.45), Paint::hex(0xFFF2F4).glowing(0.45)];
/// Metres for which the trunk stands upright.
const BOLE: f32 = 2.0;

/// The trunk above the bole, with +z downwind, in shares of the tree's height above the bole.
const TRUNK: [Vec3; 3] = [vec3(0.04, 0.24, 0.08), vec3(-0.04, 0.46, 0.32), vec3(0.0, 0.86, 0.42)];
/// Where each bough leaves the trunk, where it bends and where it ends, and the radius of its foliage.
const BOUGHS: [([Vec3; 3], f32); 4] = [
    ([TRUNK[1], vec3(0.05, 0.46, 0.62), vec3(0.04, 0.62, 0.86)], 0.34),
    ([TRUNK[0], vec3(0.3, 0.3, 0.2), vec3(0.42, 0.54, 0.36)], 0.32),
    ([TRUNK[0], vec3(-0.28, 0.36, 0.1), vec3(-0.38, 0.64, 0.26)], 0.33),
    ([Vec3::ZERO, vec3(0.0, 0.24, -0.2), vec3(0.06, 0.46, -0.18)], 0.26),
];

/// Where a point of the tables is on a tree of `height`, which alone decides how it twists.
fn grown(point: Vec3, height: f32) -> Vec3 {
    let twist = vec3(wave(1.7 * height + 2.0 * point.z), 0.0, wave(2.3 * height + 3.0 * point.x)) * 0.12 * point.y;
    (point + twist) * (height - BOLE) + Vec3::Y * BOLE
}

/// The middle and radius of each pad of foliage, the topmost first.
fn pads(height: f32) -> impl Iterator<Item = (Vec3, f32)> {
    let ends = [(TRUNK[2], 0.44)].into_iter().chain(BOUGHS.map(|(points, radius)| (points[2], radius)));
    ends.map(move |(end, radius)| (grown(end, height), radius * (0.7 * height + 0.2)))
}

/// Rotates the tables' +z to point downwind. They are not given along x, as a loft along x would twist.
fn downwind(b: &mut Builder, build: impl FnOnce(&mut Builder)) {
    b.turned(Vec3::ZERO, 90.0, build);
}

/// The dry tree, with a trunk of radius 0.3.
pub fn tree(b: &mut Builder, height: f32) {
    downwind(b, |b| {
        let bole = [(Vec3::NEG_Y * 0.6, 0.6), (Vec3::Y * 0.45, 0.33), (Vec3::Y * BOLE, 0.29)];
        let above = [(TRUNK[0], 0.24), (TRUNK[1], 0.17), (TRUNK[2], 0.0)].map(|(at, girth)| (grown(at, height), girth));
        tube(b, 5, &[bole, above].concat(), BARK);
        for (points, _) in BOUGHS {
            let [foot, elbow, end] = points.map(|point| grown(point, height));
            tube(b, 3, &[(foot, 0.21), (elbow, 0.14), (end, 0.02)], BARK);
            tube(b, 3, &[(elbow, 0.1), (elbow + (elbow - foot) * 0.45 + vec3(0.0, 0.1, 0.4), 0.0)], BARK);
        }
        for (middle, radius) in pads(height) {
            let rings = [[0.0, -0.16], [0.46, 0.06], [0.0, 0.36]];
            let size = vec3(0.85, 1.0, 1.25) * radius;
            b.at(middle, |b| b.scaled(size, |b| crag(b, 4, &rings, 0.2, |_, _| OLIVE)));
            leaves(b, middle + Vec3::Y * 0.1 * radius, vec3(0.52, 0.3, 0.52) * radius, OLIVE);
        }
    });
}

/// The leaves and blossom of the [`tree`] of the same `height`.
pub fn crown(b: &mut Builder, height: f32) {
    let blossom = b.random.pick(&BLOSSOM);
    downwind(b, |b| {
        for (i, (middle, radius)) in pads(height).enumerate() {
            let rings = [[0.0, -0.3], [1.15, -0.08], [0.92, 0.48], [0.0, 0.62]];
            // The low pads are in leaf, which sets off the blossom above them.
            let paint = |at: Vec3, _| match (at.y > -0.08, i % 3 == 1) {
                (false, _) => LEAVES,
                (true, true) => LEAVES.dimmed(1.15 + 0.4 * at.y),
                (true, false) => {
                    let pallor = smoothstep(0.0, 0.9, at.y + 0.25 * wave(3.0 * at.x + 5.0 * at.z));
                    Paint { color: blossom.color.mix(BLOSSOM[2].color, pallor), ..blossom }
                }
            };
            let soft = |at, normal| Paint::with(paint(at, normal), Pattern::Leaves);
            let core = |b: &mut Builder| b.scaled(vec3(1.0, 1.0, 1.15) * radius, |b| crag(b, 6, &rings, 0.12, soft));
            b.rounded(middle - Vec3::Y * 0.3 * radius, |b| b.at(middle, core));
            let color = if i % 3 == 1 { LEAVES.dimmed(1.15) } else { blossom };
            leaves(b, middle + Vec3::Y * 0.17 * radius, vec3(1.2, 0.6, 1.2) * radius, color);
        }
    });
}
