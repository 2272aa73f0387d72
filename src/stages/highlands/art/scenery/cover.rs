//! Small plants: those of the drought, and those that follow the water.

use crate::art::forms::{crag, round};
use crate::art::{Builder, Corner, Paint};
use glam::{Affine3A, Quat, Vec2, Vec3};
use std::f32::consts::TAU;

const STRAW: [Paint; 2] = [Paint::hex(0xF4DC94).glowing(0.45), Paint::hex(0xB88438).glowing(0.35)];
const GREENS: [Paint; 2] = [Paint::hex(0x8CC450).glowing(0.4), Paint::hex(0x4E9C48).glowing(0.4)];
const AGAVE: Paint = Paint::hex(0x58A49C).glowing(0.2);
const SAGE: [Paint; 2] = [Paint::hex(0x94B07C).glowing(0.2), Paint::hex(0x74986C).glowing(0.2)];
const PETALS: [u32; 5] = [0xFFFFFF, 0xFF70B4, 0xA484FF, 0xFFE040, 0x68A8FF];
/// Turns between one leaf and the next, so that none lies over another.
const GOLDEN: f32 = 0.382;

/// Straw, in 10 triangles.
pub fn tuft(b: &mut Builder) {
    blades(b, 0.62, STRAW);
}

/// Fresh grass, in 10 triangles.
pub fn grass(b: &mut Builder) {
    blades(b, 0.75, GREENS);
}

fn blades(b: &mut Builder, height: f32, paints: [Paint; 2]) {
    let (spin, paint) = (b.random.range(0.0, 1.0), b.random.pick(&paints));
    for turns in (0..5u8).map(|i| spin + GOLDEN * f32::from(i)) {
        let (foot, across) = (round(turns, 0.06).with_y(-0.15), round(turns + 0.2, 0.085));
        let tip = round(turns, b.random.range(0.15, 0.42)).with_y(height * b.random.range(0.55, 1.0));
        b.sheet([Corner::dim(foot - across, 0.7), Corner::dim(foot + across, 0.7), Corner::loose(tip, 0.07)], paint);
    }
}

/// A rosette of thick leaves, about 1.6 m across.
pub fn agave(b: &mut Builder) {
    let spin = b.random.range(0.0, 1.0);
    for i in (0..10u8).map(f32::from) {
        let (turns, way) = (spin + GOLDEN * i, Vec2::from_angle(0.45 + 0.11 * i));
        let tip = Corner::dim(round(turns, 0.95 * way.x).with_y(1.1 * way.y), 1.25);
        let foot = [(-0.27, 0.2, 0.05), (0.0, 0.24, -0.15), (0.27, 0.2, 0.05)]
            .map(|(off, out, y)| Corner::dim(round(turns + off, out).with_y(y), 0.72));
        (0..3).for_each(|side| b.face([foot[side], foot[(side + 1) % 3], tip], AGAVE));
    }
}

/// A sage bush of three mounds.
pub fn scrub(b: &mut Builder, radius: f32) {
    let (spin, sage) = (b.random.range(0.0, 1.0), b.random.pick(&SAGE));
    for (sides, turns, out, size) in [(5, 0.0, 0.1, 0.8), (4, 0.35, 0.6, 0.55), (4, 0.7, 0.6, 0.45)] {
        let rings = [[0.7, -0.4], [1.0, 0.65], [0.0, 1.1]].map(|ring| ring.map(|n| n * size * radius));
        let paint = |_, normal: Vec3| sage.dimmed(0.95 + 0.22 * normal.y);
        b.at(round(spin + turns, out * radius), |b| crag(b, sides, &rings, 0.16, paint));
    }
}

/// A cushion of leaves starred with flowers of one colour, about 1.2 m across.
pub fn flowers(b: &mut Builder) {
    let (spin, petals) = (b.random.range(0.0, 1.0), Paint::hex(b.random.pick(&PETALS)).glowing(0.6));
    b.lathe(Vec3::ZERO, 6, &[[0.62, -0.12], [0.0, 0.46]], GREENS[1].glowing(0.15));
    for i in (0..11u8).map(f32::from) {
        let out = (i / 10.0).sqrt();
        let spot = round(spin + GOLDEN * i, 0.54 * out).with_y(0.56 - 0.38 * out * out);
        let facing = Quat::from_rotation_arc(Vec3::Y, (spot.with_y(0.0) * 2.2 + Vec3::Y * 0.8).normalize());
        let place = Affine3A::from_rotation_translation(facing * Quat::from_rotation_y(GOLDEN * TAU * i), spot);
        b.placed(place, |b| star(b, petals));
    }
}

/// Six petals and an eye, facing up.
fn star(b: &mut Builder, petals: Paint) {
    let eye = Paint::hex(0xFFB020).glowing(0.7);
    for (spin, radius, y, paint) in [(0.0, 0.22, 0.0, petals), (0.5, 0.22, 0.0, petals), (0.0, 0.065, 0.02, eye)] {
        b.even_face([0.0, 1.0, 2.0].map(|i| Corner::loose(round(spin + i / 3.0, radius).with_y(y), 0.04)), paint);
    }
}
