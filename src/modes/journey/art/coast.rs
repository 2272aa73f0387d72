//! The coast of the ending.

use crate::art::forms::{crag, round};
use crate::art::{Builder, Paint, Pattern};
use crate::stages::river::art::scenery;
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
        let rings = [[1.3, -0.1], [1.08, 0.1], [0.98, 0.3], [0.9, 0.6], [0.8, 0.88], [0.45, 1.0], [0.0, 1.03]];
        let paint = |at: Vec3, normal: Vec3| match at.y / height {
            ..0.08 => Paint::hex(0xD4BC94),
            0.6.. if normal.y > 0.7 => Paint::hex(0x6E9A4B).with(Pattern::Grass),
            _ => Paint::hex(0x9C8C9C).with(Pattern::Strata),
        };
        b.at(vec3(x, 0.0, z), |b| {
            crag(b, 12, &rings.map(|[out, y]| [out * radius, y * height]), 0.14, paint);
            for i in 0..(radius as u32).min(18) {
                let (turns, out, tall) = (b.random.range(0.0, 1.0), b.random.range(0.1, 0.7), b.random.range(4.0, 9.0));
                let tree = if i % 4 == 3 { scenery::maple } else { scenery::pine };
                b.at(round(turns, out * radius).with_y(height * (1.0 - 0.2 * out)), |b| tree(b, tall));
                b.at(round(turns, (1.2 + 0.4 * out) * radius), |b| scenery::stone(b, 0.2 * tall));
            }
        });
    }
    b.turned(vec3(27.0, 0.0, -72.0), -30.0, scenery::lighthouse);
    b.turned(vec3(-13.0, 0.0, -30.0), 50.0, scenery::boat);
}
