//! The old builders' stonework and emblems.

use crate::art::forms::{round, stroke};
use crate::art::shapes::footprint;
use crate::art::{Builder, Corner, Paint};
use crate::stages::highlands::art::paints::*;
use glam::{Vec3, vec3};

/// A breaking wave, about 2 wide and 1 high.
const CURL: [[f32; 3]; 8] = [
    [-1.0, -0.42, 0.05],
    [-0.5, -0.26, 0.17],
    [-0.2, 0.24, 0.19],
    [0.2, 0.48, 0.15],
    [0.6, 0.34, 0.12],
    [0.68, 0.0, 0.1],
    [0.42, -0.16, 0.08],
    [0.24, 0.06, 0.02],
];

/// A worn block standing on `base`, in 10 triangles. Its top corners have lost up to `wear` metres.
pub fn block(b: &mut Builder, base: Vec3, size: Vec3, wear: f32, paint: Paint) {
    let (feet, top) = (footprint(base, size), base + Vec3::Y * size.y);
    let tops = footprint(top, size).map(|corner| corner.move_towards(top, b.random.range(0.3, 1.0) * wear));
    for (i, next) in (0..4).map(|i| (i, (i + 1) % 4)) {
        b.face([Corner::dim(feet[i], 0.76), Corner::dim(feet[next], 0.76), tops[next].into(), tops[i].into()], paint);
    }
    b.face(tops, paint);
}

/// Sandstone, more or less weathered.
pub fn sandstone(b: &mut Builder) -> Paint {
    Paint { color: SANDSTONE.color.mix(WEATHERED.color, b.random.range(0.0, 0.9)), ..SANDSTONE }
}

/// A breaking wave that faces +z and reaches `half` to each side of `middle`.
pub fn curl(b: &mut Builder, middle: Vec3, half: f32, paint: Paint) {
    b.at(middle, |b| stroke(b, &CURL.map(|point| point.map(|n| n * half)), paint));
}

/// The springs' emblem, facing +z: a white wave on a glazed roundel.
pub fn emblem(b: &mut Builder, middle: Vec3, radius: f32) {
    b.disc(middle, radius, 10, BRASS);
    b.disc(middle + Vec3::Z * 0.02, 0.87 * radius, 10, DEEP_GLAZE);
    curl(b, middle + vec3(0.06 * radius, 0.0, 0.04), 0.7 * radius, IVORY);
}

/// Builds `count` times round the upright, each time with +z outward.
pub fn all_round(b: &mut Builder, count: u8, mut build: impl FnMut(&mut Builder, u8)) {
    for i in 0..count {
        b.turned(Vec3::ZERO, 360.0 * f32::from(i) / f32::from(count), |b| build(b, i));
    }
}

/// One of `count` level stones in a ring, the one toward +z, between two radii.
pub fn paver(b: &mut Builder, count: u8, [inner, outer]: [f32; 2], y: f32, paint: Paint) {
    let half = 0.5 / f32::from(count);
    let corners = [(-half, inner), (-half, outer), (half, outer), (half, inner)];
    b.face(corners.map(|(turns, radius)| round(turns, radius).with_y(y)), paint);
}
