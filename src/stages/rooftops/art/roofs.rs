//! Roofs. Each sits on `base`, and `size` is its width, its rise and its depth.

use super::paints::*;
use crate::art::shapes::footprint;
use crate::art::{Builder, Corner, Paint};
use glam::{Vec3, vec3};

/// Four slopes, meeting in a ridge along the longer side.
pub fn hipped(b: &mut Builder, base: Vec3, size: Vec3, paint: Paint) {
    let shorter = size.x.min(size.z);
    let eaves = footprint(base, size);
    let ridge = footprint(base + Vec3::Y * size.y, size - shorter);
    for i in 0..4 {
        let next = (i + 1) % 4;
        b.face(
            [Corner::dim(eaves[i], 0.88), Corner::dim(eaves[next], 0.88), ridge[next].into(), ridge[i].into()],
            paint,
        );
    }
    b.face(eaves.into_iter().rev(), TIMBER);
}

/// Two slopes over walls of `size`, with the gable facing +z.
pub fn gabled(b: &mut Builder, base: Vec3, size: Vec3, roof: Paint, wall: Paint) {
    const OVERHANG: f32 = 0.4;
    let (half, rise, end) = (size.x / 2.0, size.y, size.z / 2.0);
    let (eave, verge) = (vec3(half + OVERHANG, -OVERHANG * rise / half, 0.0), Vec3::Z * (end + OVERHANG));
    let (ridge, thickness) = (Vec3::Y * rise, Vec3::Y * 0.22);
    b.at(base, |b| {
        b.sheet([vec3(-half, 0.0, end), vec3(half, 0.0, end), vec3(0.0, rise, end)], wall);
        b.sheet([vec3(-half, 0.0, -end), vec3(half, 0.0, -end), vec3(0.0, rise, -end)], wall);
        b.both_sides(|b, _| {
            let (low, high) = (eave + thickness, ridge + thickness);
            b.face(
                [
                    Corner::dim(low + verge, 0.88),
                    Corner::dim(low - verge, 0.88),
                    (high - verge).into(),
                    (high + verge).into(),
                ],
                roof,
            );
            b.face([ridge + verge, ridge - verge, eave - verge, eave + verge], TIMBER);
            b.face([ridge + verge, eave + verge, low + verge, high + verge], TRIM);
        });
    });
}

/// A ribbed dome with a finial, on a drum with windows.
pub fn dome(b: &mut Builder, base: Vec3, radius: f32, sides: u8, wall: Paint) {
    const ROUND: [[f32; 2]; 6] = [[1.0, 0.0], [0.97, 0.32], [0.82, 0.64], [0.55, 0.92], [0.18, 1.12], [0.0, 1.3]];
    const ONION: [[f32; 2]; 6] = [[0.88, 0.0], [1.1, 0.34], [1.02, 0.72], [0.58, 1.12], [0.16, 1.45], [0.0, 1.85]];
    let profile = b.random.pick(&[ROUND, ROUND, ONION]);
    let skin = b.random.pick(&[COPPER, COPPER, COPPER, Paint { color: BRASS.color, ..COPPER }]);
    b.at(base, |b| {
        b.scaled(Vec3::splat(radius), |b| {
            b.lathe(Vec3::ZERO, sides, &[[0.95, -0.3], [0.95, 0.7]], wall);
            b.lathe(Vec3::ZERO, sides, &[[0.95, 0.68], [1.08, 0.76], [1.08, 0.83], [0.85, 0.85]], TRIM);
            let half = 1.3 / f32::from(sides);
            b.around(Vec3::ZERO, sides, 0.95, |b| {
                let glass = b.random.pick(&[LIT_GLASS, LIT_GLASS, DARK_GLASS]);
                b.arched_panel(half, [0.14, 0.58], 0.02, glass);
            });
            b.lathe(Vec3::Y * 0.83, sides, &profile, skin);
            b.lathe(Vec3::Y * (0.7 + profile[5][1]), 4, &[[0.03, 0.0], [0.11, 0.2], [0.025, 0.32], [0.0, 0.75]], BRASS);
        });
    });
}

/// A steep point that flares at its foot.
pub fn spire(b: &mut Builder, base: Vec3, radius: f32, sides: u8, paint: Paint) {
    let rings = [[0.0, 0.0], [1.25, 0.0], [0.72, 0.55], [0.0, 2.7]].map(|ring| ring.map(|n| n * radius));
    b.lathe(base, sides, &rings, paint);
}
