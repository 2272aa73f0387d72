//! The signs of a threat.

use super::palette::DANGER;
use super::{Builder, Paint};
use glam::{Vec3, vec3};

const RED: Paint = Paint::of(DANGER).glowing(1.0);
const WHITE: Paint = Paint::hex(0xFFF6E8).glowing(1.0);

/// A ring of radius 1 that floats on y = 0, and shows from under it too.
pub fn ring(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 20, &[[0.92, 0.04], [0.96, -0.05], [1.0, 0.04], [0.96, 0.07], [0.92, 0.04]], RED);
    b.lathe(Vec3::ZERO, 20, &[[0.92, 0.04], [0.88, 0.04]], WHITE);
}

/// An exclamation mark on a diamond a metre high, standing on the origin and facing +z.
pub fn alarm(b: &mut Builder) {
    for (size, z, paint) in [(0.6, 0.0, WHITE), (0.5, 0.02, RED)] {
        b.disc(vec3(0.0, 0.6, z), size, 4, paint);
    }
    b.face([vec3(-0.04, 0.52, 0.04), vec3(0.04, 0.52, 0.04), vec3(0.075, 0.9, 0.04), vec3(-0.075, 0.9, 0.04)], WHITE);
    b.disc(vec3(0.0, 0.39, 0.04), 0.07, 6, WHITE);
}

/// A metre of fishing line, up from the origin.
pub fn line(b: &mut Builder) {
    b.rod(Vec3::ZERO, Vec3::Y, 0.016, WHITE);
}
