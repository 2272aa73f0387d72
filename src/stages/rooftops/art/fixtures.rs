//! The models that are used over and over: obstacles, doors, drops, birds.
//!
//! Each obstacle is red, and carries white arrows that show the move it asks for.

use super::DOORWAY;
use super::paints::*;
use crate::art::palette::DANGER;
use crate::art::{Builder, Corner, Paint, Pattern};
use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, PI};

const RED: Paint = Paint::of(DANGER);
const WHITE: Paint = Paint::hex(0xFFF6E8);

/// A chevron on a surface that faces +z. Unturned it points up; `angle` turns it anticlockwise.
fn chevron(b: &mut Builder, middle: Vec3, size: f32, angle: f32) {
    b.placed(Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_z(angle), middle), |b| {
        b.both_sides(|b, _| {
            b.face([vec3(0.0, 0.0, 0.0), vec3(0.8, -0.5, 0.0), vec3(0.8, 0.0, 0.0), vec3(0.0, 0.5, 0.0)], WHITE)
        });
    });
}

/// A board across a lane, with three chevrons.
fn signboard(b: &mut Builder, bottom: f32, angle: f32) {
    b.slab(Vec3::Y * bottom, vec3(2.3, 0.44, 0.12), RED);
    b.slab(Vec3::Y * (bottom - 0.05), vec3(2.4, 0.54, 0.08), IRON);
    for x in [-0.72, 0.0, 0.72] {
        chevron(b, vec3(x, bottom + 0.22, 0.075), 0.3, angle);
    }
}

/// A trestle to jump.
pub fn hurdle(b: &mut Builder) {
    signboard(b, 0.3, 0.0);
    b.slab(Vec3::Y * 0.74, vec3(2.4, 0.06, 0.2), WHITE);
    b.slab(Vec3::Y * 0.08, vec3(2.1, 0.13, 0.08), RED.dimmed(0.8));
    b.both_sides(|b, _| {
        for z in [-0.34, 0.34] {
            b.rod(vec3(1.1, 0.0, z), vec3(1.1, 0.76, z * 0.2), 0.11, TIMBER);
        }
    });
}

/// A hanging cloth to slide under. It is slit, so that it does not hide all that is behind it.
pub fn beam(b: &mut Builder) {
    signboard(b, 1.14, PI);
    b.slab(Vec3::Y * 2.72, vec3(2.56, 0.18, 0.16), IRON);
    for x in [-0.84, 0.0, 0.84] {
        let corner = |side: f32, y| Corner::loose(vec3(x + 0.27 * side, y, 0.0), if y == 2.1 { 0.03 } else { 0.0 });
        for [low, high] in [[1.58, 2.1], [2.1, 2.72]] {
            b.sheet([corner(-1.0, low), corner(1.0, low), corner(1.0, high), corner(-1.0, high)], RED.dimmed(0.8));
        }
    }
    b.both_sides(|b, _| {
        b.block(Vec3::X * 1.22, vec3(0.11, 2.95, 0.11), IRON);
        b.lathe(vec3(1.22, 2.92, 0.0), 4, &[[0.0, 0.0], [0.1, 0.09], [0.0, 0.26]], WHITE);
    });
}

/// A chimney stack to go round.
pub fn blocker(b: &mut Builder) {
    let brick = RED.with(Pattern::Ashlar);
    b.block(Vec3::ZERO, vec3(1.9, 0.4, 1.3), brick.dimmed(0.72));
    b.walls(Vec3::Y * 0.4, vec3(1.72, 2.2, 1.12), brick);
    b.slab(Vec3::Y * 2.3, vec3(1.82, 0.1, 1.22), WHITE);
    b.slab(Vec3::Y * 2.6, vec3(1.96, 0.22, 1.36), brick);
    for (x, height) in [(-0.55, 0.5), (0.0, 0.72), (0.55, 0.42)] {
        b.lathe(
            vec3(x, 2.82, 0.0),
            6,
            &[[0.22, 0.0], [0.16, height], [0.2, height + 0.08], [0.0, height + 0.08]],
            RED.dimmed(0.8),
        );
    }
    b.both_sides(|b, _| chevron(b, vec3(0.42, 1.45, 0.58), 0.5, -FRAC_PI_2));
}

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
