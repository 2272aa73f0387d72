//! Flames and what holds them. A wall lamp is built on its pier, at the height of its flame.

use super::joinery::{line, plate, sized, sphere};
use super::paints::*;
use crate::art::palette::LAMP;
use crate::art::{Builder, Mark};
use glam::{Vec3, vec3};

/// A tongue of fire that stands on `foot`.
pub fn flame(b: &mut Builder, foot: Vec3, height: f32) {
    b.mark(Mark::Flame { height: height * b.stretch().y }, foot);
}

/// Marks a halo.
pub fn halo(b: &mut Builder, spot: Vec3, radius: f32) {
    b.mark(Mark::Lamp { radius, color: LAMP }, spot);
}

/// A lit candle, with no halo of its own.
pub fn candle(b: &mut Builder, foot: Vec3, height: f32) {
    line(b, foot, foot + Vec3::Y * height, 0.07, PAPER.glowing(0.6));
    flame(b, foot + Vec3::Y * height, 0.2);
}

/// Logs ablaze, reaching `half` to each side of `foot`.
pub fn fire(b: &mut Builder, foot: Vec3, half: f32) {
    for (x, height, z) in [(-0.7, 0.9, 0.0), (0.75, 1.0, 0.0), (-0.25, 1.5, 0.04), (0.3, 1.25, 0.08)] {
        flame(b, foot + vec3(x * half, 0.05, z), height * half);
    }
    for side in [-half, half] {
        line(b, foot + vec3(side, 0.04, 0.15), foot + vec3(-0.5 * side, 0.16, 0.17), 0.11, WALNUT);
    }
    halo(b, foot + vec3(0.0, 0.6 * half, 0.3), 2.6 * half);
}

/// A lantern about its flame.
pub fn lantern(b: &mut Builder, spot: Vec3, size: f32) {
    sized(b, spot, size, |b| {
        b.lathe(Vec3::ZERO, 4, &[[0.0, -0.7], [0.38, -0.45]], BLACKING);
        b.lathe(Vec3::ZERO, 4, &[[0.32, -0.45], [0.5, 0.35]], LAMP_GLASS);
        flame(b, vec3(0.0, -0.42, 0.55), 0.85);
        b.lathe(Vec3::ZERO, 4, &[[0.68, 0.33], [0.0, 0.9]], BLACKING);
        line(b, vec3(0.0, -0.45, 0.25), vec3(0.0, 0.35, 0.37), 0.06, BLACKING);
    });
    // Put the halo in front of the lantern, or a wall behind would clip it.
    halo(b, spot + Vec3::Z * size, 2.4 * size);
}

pub fn torch(b: &mut Builder) {
    plate(b, &[[0.0, -0.85], [0.12, -0.6], [0.0, -0.35], [-0.12, -0.6]], 0.01, IRON);
    b.rod(vec3(0.0, -0.7, 0.03), vec3(0.0, -0.2, 0.24), 0.07, WALNUT);
    b.lathe(Vec3::Z * 0.24, 5, &[[0.05, -0.3], [0.17, -0.08]], IRON);
    flame(b, vec3(0.0, -0.14, 0.26), 0.62);
    halo(b, vec3(0.0, 0.08, 0.3), 1.15);
}

/// A torch behind a hood and bars, which no drop gets through.
pub fn caged(b: &mut Builder) {
    torch(b);
    b.lathe(Vec3::Z * 0.2, 5, &[[0.42, 0.5], [0.0, 0.78]], BLACKING);
    for x in [-0.3, -0.1, 0.1, 0.3] {
        line(b, vec3(0.6 * x, -0.3, 0.6), vec3(x, 0.52, 0.6), 0.05, BLACKING);
    }
}

pub fn candelabrum(b: &mut Builder) {
    b.disc(vec3(0.0, -0.45, 0.01), 0.13, 6, BRASS);
    for (x, y) in [(-0.26, -0.24), (0.0, -0.12), (0.26, -0.24)] {
        line(b, vec3(0.0, -0.5, 0.05), vec3(x, y, 0.2), 0.05, BRASS);
        b.panel([x - 0.08, x + 0.08], [y - 0.03, y + 0.01], 0.21, BRASS);
        candle(b, vec3(x, y, 0.2), 0.2);
    }
    halo(b, vec3(0.0, 0.1, 0.3), 1.1);
}

pub fn hanging_lantern(b: &mut Builder) {
    b.rod(vec3(0.0, 0.65, 0.0), vec3(0.0, 0.38, 0.28), 0.05, IRON);
    lantern(b, Vec3::Z * 0.28, 0.42);
}

pub fn orb(b: &mut Builder) {
    b.rod(vec3(0.0, -0.65, 0.0), vec3(0.0, -0.3, 0.24), 0.05, BRASS);
    b.lathe(Vec3::Z * 0.24, 5, &[[0.0, -0.38], [0.16, -0.15]], BRASS);
    sphere(b, Vec3::Z * 0.24, 0.19, LAMP_GLASS);
    flame(b, vec3(0.0, -0.17, 0.46), 0.42);
    halo(b, Vec3::Z * 0.4, 1.1);
}
