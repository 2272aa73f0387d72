//! The coast of the ending.

use crate::art::forms::{crag, round, spike};
use crate::art::{Builder, Paint};
use glam::{Vec3, vec3};

/// Each rock's x, z, radius and height: the two headlands, and the stacks beyond them.
const ROCKS: [[f32; 4]; 9] = [
    [-27.0, -22.0, 13.0, 7.0],
    [-46.0, -52.0, 20.0, 15.0],
    [-33.0, -84.0, 7.0, 12.0],
    [-44.0, -150.0, 6.0, 9.0],
    [-190.0, -380.0, 70.0, 26.0],
    [27.0, -18.0, 12.0, 4.0],
    [50.0, -55.0, 19.0, 11.0],
    [52.0, -112.0, 6.0, 13.0],
    [270.0, -460.0, 80.0, 20.0],
];

/// The sea's bed and the rocks that stand in it, about a river's mouth that opens toward -z.
pub fn coast(b: &mut Builder) {
    let bed = [3000.0, 1200.0, 500.0, 200.0, 80.0, 0.0].map(|radius| [radius, -0.6]);
    b.lathe(Vec3::ZERO, 16, &bed, Paint::hex(0x14607C).glowing(1.0));
    for [x, z, radius, height] in ROCKS {
        let rings = [[1.2, -0.1], [1.0, 0.12], [0.85, 0.55], [0.7, 0.9], [0.35, 1.02], [0.0, 1.05]];
        let paint = |at: Vec3, _| Paint::hex(if at.y > 0.7 * height { 0x6E9A4B } else { 0x7C7F99 });
        b.at(vec3(x, 0.0, z), |b| crag(b, 9, &rings.map(|[out, y]| [out * radius, y * height]), 0.22, paint));
        for _ in 0..(radius as u32).min(18) {
            let foot = vec3(x, 0.85 * height, z) + round(b.random.range(0.0, 1.0), b.random.range(0.0, 0.6) * radius);
            let (tall, paint) = (b.random.range(4.0, 7.5), Paint::hex(b.random.pick(&[0x1F5A52, 0x2E6E54, 0xE8A33D])));
            for rise in [0.0, 0.35 * tall] {
                spike(b, foot + Vec3::Y * rise, foot + Vec3::Y * (rise + tall), 0.3 * (tall - rise), paint);
            }
        }
    }
}
