//! Soft, full foliage: a rounded core in the model, and a ball of leaves that the view draws over it when it is near.

use super::forms::round;
use super::{Builder, Corner, Mark, Paint, Pattern};
use glam::Vec3;

/// Leaves in a ball of radius 1.
const LEAVES: u8 = 120;

/// A crown or a bush.
pub fn clump(b: &mut Builder, middle: Vec3, radii: Vec3, paint: Paint) {
    b.rounded(middle, |b| b.lump(middle, radii, paint.with(Pattern::Leaves)));
    leaves(b, middle, radii, paint);
}

/// Marks where leaves go round a core of these `radii`.
pub fn leaves(b: &mut Builder, middle: Vec3, radii: Vec3, paint: Paint) {
    if b.ornate {
        b.mark(Mark::Leaves { radii: b.stretch() * radii, color: paint.color }, middle);
    }
}

/// Pale leaves all over a ball of radius 1, lighter toward its top and its outside.
pub fn leaf_ball(b: &mut Builder) {
    b.rounded(Vec3::ZERO, |b| {
        for i in (0..LEAVES).map(f32::from) {
            let height = 1.0 - 1.75 * (i + 0.5) / f32::from(LEAVES);
            let (out, depth) =
                (round(0.382 * i, (1.0 - height * height).sqrt()).with_y(height), b.random.range(0.0, 1.0));
            let stray = Vec3::from_array([0; 3].map(|_| b.random.spread(1.0)));
            let along = (0.55 * out + stray.reject_from(out).normalize() - Vec3::Y * 0.25) * 0.19;
            let (middle, across) = (out * (0.82 + 0.26 * depth), along.cross(out + 0.5 * stray).normalize() * 0.125);
            let paint =
                Paint::hex(0xFFFFFF).with(Pattern::Leaves).glowing(0.12).dimmed(0.8 + 0.12 * depth + 0.08 * height);
            let corners = [middle - along, middle + across, middle + along, middle - across];
            b.sheet(corners.map(|corner| Corner::loose(corner, 0.035)), paint);
        }
    });
}
