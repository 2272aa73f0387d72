//! The models that are used over and over, besides obstacles and rides: doors, birds, splinters.

use super::DOORWAY;
use super::paints::*;
use super::signs::{RED, WHITE};
use crate::art::{Builder, Pattern};
use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

/// The barred gate on a wall that has no way through.
pub fn dead_end(b: &mut Builder) {
    b.arched_panel(1.08, [0.0, 2.62], 0.03, WHITE);
    b.arched_panel(0.96, [0.0, 2.5], 0.06, RED.with(Pattern::Planks));
    b.both_sides(|b, _| b.rod(vec3(-0.6, 0.6, 0.08), vec3(0.6, 1.8, 0.08), 0.17, WHITE));
}

/// The right-hand leaf of a door, hinged on the y axis and reaching toward -x.
pub fn door_leaf(b: &mut Builder) {
    let (width, paint) = (DOORWAY.x / 2.0, SHUTTERS[0].glowing(0.55));
    b.slab(vec3(-width / 2.0, 0.03, 0.0), vec3(width - 0.01, DOORWAY.y - 0.03, 0.07), paint);
    b.at(vec3(-width / 2.0, 0.0, 0.04), |b| {
        b.arched_panel(0.3, [1.15, 2.2], 0.005, FLAME);
        b.panel([-0.3, 0.3], [0.25, 0.92], 0.005, paint.dimmed(0.75));
        b.panel([-0.02, 0.02], [1.15, 2.2], 0.012, paint);
        b.panel([-0.3, 0.3], [1.68, 1.72], 0.012, paint);
    });
}

/// A dove's body, standing on the origin and facing -z.
pub fn dove(b: &mut Builder) {
    let feathers = WHITE.glowing(0.2);
    b.placed(Affine3A::from_rotation_translation(Quat::from_rotation_x(-1.15), vec3(0.0, 0.12, 0.0)), |b| {
        b.lathe(Vec3::ZERO, 5, &[[0.0, -0.26], [0.035, -0.15], [0.085, 0.0], [0.06, 0.1], [0.0, 0.15]], feathers);
    });
    b.lathe(vec3(0.0, 0.22, -0.11), 4, &[[0.03, -0.06], [0.055, 0.0], [0.0, 0.055]], feathers);
    b.sheet([vec3(-0.02, 0.22, -0.14), vec3(0.02, 0.22, -0.14), vec3(0.0, 0.205, -0.2)], BRASS);
}

/// A splinter of a broken obstacle.
pub fn splinter(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 3, &[[0.0, -0.3], [0.09, 0.05]], RED.glowing(0.5));
    b.lathe(Vec3::ZERO, 3, &[[0.09, 0.05], [0.0, 0.3]], WHITE.glowing(0.3));
}

/// A piece of a fallen roof: two burning rafters, with some slates still on them.
pub fn wreckage(b: &mut Builder) {
    b.both_sides(|b, _| b.slab(vec3(0.35, -0.1, 0.0), vec3(0.16, 0.2, 2.4), TIMBER));
    b.slab(vec3(0.0, 0.1, 0.35), vec3(1.1, 0.06, 1.1), SLATE);
    b.slab(vec3(0.35, -0.11, -1.0), vec3(0.18, 0.22, 0.42), FLAME);
}

/// A windmill's sails, about the z axis.
pub fn sails(b: &mut Builder) {
    for arm in 0..4u8 {
        b.placed(Affine3A::from_rotation_z(f32::from(arm) * FRAC_PI_2), |b| {
            b.rod(Vec3::ZERO, Vec3::Y * 10.5, 0.3, TIMBER);
            b.sheet(
                [vec3(0.15, 2.2, 0.0), vec3(2.3, 2.2, -0.3), vec3(2.5, 10.2, -0.3), vec3(0.15, 10.2, 0.0)],
                CLOTHS[0],
            );
            for y in [2.2, 4.2, 6.2, 8.2, 10.2] {
                b.rod(vec3(-0.5, y, 0.15), vec3(2.55, y, -0.2), 0.12, TIMBER);
            }
        });
    }
}
