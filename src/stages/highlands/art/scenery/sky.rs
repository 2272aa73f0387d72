//! Clouds and birds.

use crate::art::forms::round;
use crate::art::{Builder, Corner, Paint};
use glam::{Vec3, vec3};

const VAPOUR: Paint = Paint::hex(0xFFFFFF).glowing(0.9);

/// A heap of cumulus that reaches `radius` along x, with a flat base at y = 0.
pub fn cloud(b: &mut Builder, radius: f32) {
    billow(b, 6, Vec3::ZERO, 0.6 * radius);
    for (turns, out, size) in [(0.25, 0.58, 0.42), (0.72, 0.62, 0.36), (0.95, 0.5, 0.34)] {
        let (foot, size) = (round(turns + b.random.spread(0.06), out * radius), size * b.random.range(0.85, 1.1));
        billow(b, 5, foot, size * radius);
    }
}

fn billow(b: &mut Builder, sides: u8, foot: Vec3, size: f32) {
    let spin = b.random.range(0.0, 1.0);
    let rings = [(0.0, 0.88, 0.0), (0.5, 1.08, 0.42), (1.0, 0.68, 0.9)].map(|(stagger, out, y)| {
        let mut point = |side: u8| {
            let turns = spin + (f32::from(side) + stagger) / f32::from(sides);
            foot + round(turns, out * b.random.range(0.92, 1.08)).with_y(y * b.random.range(0.9, 1.1)) * size
        };
        (0..sides).map(&mut point).collect::<Vec<_>>()
    });
    let peak = foot + Vec3::Y * 1.08 * size;
    // Shade it paler toward its top and without facets, which would look like ice.
    let vapour = |b: &mut Builder, corners: [Vec3; 3]| {
        b.even_face(corners.map(|at| Corner::dim(at, 0.78 + 0.22 * at.y / peak.y)), VAPOUR);
    };
    for (i, next) in (0..rings[0].len()).map(|i| (i, (i + 1) % rings[0].len())) {
        for pair in rings.windows(2) {
            vapour(b, [pair[0][i], pair[0][next], pair[1][i]]);
            vapour(b, [pair[0][next], pair[1][next], pair[1][i]]);
        }
        vapour(b, [rings[2][i], rings[2][next], peak]);
    }
    b.even_face(rings[0].iter().rev().copied(), VAPOUR.dimmed(0.78));
}

/// A soaring bird, 2 m across.
pub fn bird(b: &mut Builder) {
    let dark = Paint::hex(0x2C2A44);
    b.both_sides(|b, _| {
        let (wrist, root) = (vec3(0.48, 0.14, -0.24), vec3(0.0, 0.0, 0.16));
        b.sheet([vec3(0.0, 0.0, -0.14), root, wrist], dark);
        b.sheet([wrist, root, vec3(1.0, 0.08, 0.08)], dark);
    });
    b.sheet([vec3(0.0, 0.0, -0.42), vec3(-0.13, 0.0, 0.48), vec3(0.13, 0.0, 0.48)], dark);
}
