//! The top of the turret that the wardrobe stands on.

use super::ornaments::potted_plant;
use super::paints::*;
use crate::art::palette::MAGIC;
use crate::art::{Builder, Paint, Pattern};
use glam::{Vec3, vec3};

/// A round dais at the origin, on a terrace with a parapet behind it.
pub fn turret(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 20, &[[1.3, -0.2], [1.3, -0.04], [1.26, 0.0], [1.14, 0.0]], TRIM);
    b.lathe(Vec3::ZERO, 20, &[[1.14, 0.0], [1.1, 0.0]], Paint::of(MAGIC).glowing(0.9));
    b.lathe(Vec3::ZERO, 20, &[[1.1, 0.0], [0.0, 0.0]], Paint::hex(0xC2CCCC).with(Pattern::Diamonds));
    b.lathe(Vec3::ZERO, 20, &[[3.3, -0.2], [0.0, -0.2]], Paint::hex(0x7890B8).with(Pattern::Scales));
    for bay in -6..=6i8 {
        b.turned(Vec3::NEG_Y * 0.2, 18.0 * f32::from(bay), |b| {
            b.block(Vec3::NEG_Z * 3.1, vec3(1.04, 0.3, 0.3), STONE);
            b.block(vec3(0.0, 0.3, -3.1), vec3(1.06, 0.06, 0.38), TRIM);
            if bay.abs() == 2 || bay.abs() == 5 {
                b.at(vec3(0.0, 0.36, -3.1), |b| potted_plant(b, 0.3));
            }
        });
    }
}
