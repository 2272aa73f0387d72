//! The city's code: what hurts is red, what carries the runner is gold, and white chevrons show the move.

use crate::art::palette::DANGER;
use crate::art::{Builder, Paint};
use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, PI};

pub(super) const RED: Paint = Paint::of(DANGER);
pub(super) const GOLD: Paint = Paint::hex(0xFFC828);
pub(super) const WHITE: Paint = Paint::hex(0xFFF6E8);

/// The turns of a chevron, in radians.
pub(super) const UP: f32 = 0.0;
pub(super) const DOWN: f32 = PI;
pub(super) const RIGHT: f32 = -FRAC_PI_2;

/// A chevron on a surface that faces +z.
pub fn chevron(b: &mut Builder, middle: Vec3, size: f32, turn: f32) {
    b.placed(Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_z(turn), middle), |b| {
        b.both_sides(|b, _| {
            b.face([vec3(0.0, 0.0, 0.0), vec3(0.8, -0.5, 0.0), vec3(0.8, 0.0, 0.0), vec3(0.0, 0.5, 0.0)], WHITE)
        });
    });
}

/// Three chevrons across a lane.
pub fn chevrons(b: &mut Builder, y: f32, z: f32, turn: f32) {
    for x in [-0.68, 0.0, 0.68] {
        chevron(b, vec3(x, y, z), 0.28, turn);
    }
}

/// Two chevrons that point apart: go round.
pub fn go_round(b: &mut Builder, y: f32, z: f32, size: f32) {
    b.both_sides(|b, _| chevron(b, vec3(0.84 * size, y, z), size, RIGHT));
}

/// A red ring of radius 1 that lies on the roof, where something is about to be.
pub fn target(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 12, &[[1.0, 0.02], [0.98, 0.1], [0.8, 0.02]], RED.glowing(1.0));
    b.lathe(Vec3::ZERO, 12, &[[0.4, 0.02], [0.0, 0.08]], RED.glowing(1.0));
}

/// A red lozenge that says to jump, which hangs over something too low to read from afar.
pub fn jump_badge(b: &mut Builder) {
    b.disc(Vec3::ZERO, 0.56, 4, WHITE);
    b.disc(Vec3::Z * 0.01, 0.48, 4, RED);
    chevron(b, vec3(0.0, 0.02, 0.02), 0.3, UP);
}
