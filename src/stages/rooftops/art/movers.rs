//! The obstacles that move, and the frames that they move in. Each is built as it is when the runner reaches it.

use super::PITCH;
use super::paints::*;
use super::signs::*;
use crate::art::forms::tube;
use crate::art::{Builder, Corner, Paint, Pattern};
use glam::{Vec3, vec3};

/// Metres from a barrel's axis to the roof.
pub const BARREL_RADIUS: f32 = 0.46;
/// Metres from the roof up to the beam that a bell hangs from.
pub const BELL_ROPE: f32 = 7.2;
/// Metres from the middle of a lane to a shutter's hinge.
pub const HINGE: f32 = 1.14;

/// A slab of loose tiles, half a lane wide and 1 m long, with its top at the origin.
pub fn loose_tiles(b: &mut Builder) {
    b.slab(Vec3::NEG_Y * 0.14, vec3(1.22, 0.16, 0.94), RED.with(Pattern::Pantiles));
}

/// A barrel on its side, about its axis.
pub fn barrel(b: &mut Builder) {
    let staves = [(0.0, 1.0), (0.45, 0.95), (0.85, 0.76), (0.84, 0.0)];
    b.both_sides(|b, _| {
        tube(b, 8, &staves.map(|(x, share)| (Vec3::X * x, share * BARREL_RADIUS)), RED.with(Pattern::Planks));
        tube(b, 8, &[0.36, 0.52].map(|x| (Vec3::X * x, BARREL_RADIUS + 0.02 - 0.05 * x)), WHITE);
    });
    b.rod(vec3(-0.3, BARREL_RADIUS - 0.05, 0.0), vec3(0.3, BARREL_RADIUS - 0.05, 0.0), 0.14, IRON);
}

/// A bell, hanging from the origin.
pub fn bell(b: &mut Builder) {
    b.rod(Vec3::ZERO, Vec3::NEG_Y * (BELL_ROPE - 2.7), 0.1, IRON);
    b.at(Vec3::NEG_Y * BELL_ROPE, |b| {
        b.lathe(Vec3::ZERO, 10, &[[0.0, 1.2], [1.0, 0.3], [1.1, 0.3], [1.06, 0.5]], WHITE);
        b.lathe(Vec3::ZERO, 10, &[[1.06, 0.5], [0.78, 1.0], [0.66, 2.1], [0.45, 2.55], [0.0, 2.8]], RED);
        b.lathe(Vec3::ZERO, 5, &[[0.0, 0.0], [0.2, 0.2], [0.05, 0.6]], IRON);
        go_round(b, 1.45, 0.73, 0.34);
    });
}

/// The frame of a pair of shutters, or the gateway of a portcullis.
pub fn gateway(b: &mut Builder, height: f32, paint: Paint) {
    b.both_sides(|b, _| b.walls(vec3(1.22, -PITCH, 0.0), vec3(0.16, height + PITCH, 0.36), paint));
    b.slab(Vec3::Y * height, vec3(2.6, 0.4, 0.5), paint);
}

/// The frame of a pair of shutters.
pub fn shutter_frame(b: &mut Builder) {
    gateway(b, 2.85, WHITE);
}

/// The right-hand shutter, hinged on the y axis and reaching toward -x.
pub fn shutter(b: &mut Builder) {
    b.slab(vec3(-HINGE / 2.0, 0.05, 0.0), vec3(HINGE - 0.02, 2.75, 0.1), RED.with(Pattern::Planks));
    chevron(b, vec3(-HINGE / 2.0, 1.45, 0.06), 0.5, RIGHT);
}

/// The line that washing runs on, and its pulleys.
pub fn washing_line(b: &mut Builder) {
    b.rod(vec3(-9.0, 2.9, 0.0), vec3(9.0, 2.9, 0.0), 0.04, IRON);
}

/// Two sheets, pegged to a line.
pub fn washing(b: &mut Builder) {
    b.both_sides(|b, _| {
        let corner = |x: f32, y: f32| Corner::loose(vec3(x, y, 0.0), 0.06 * (2.9 - y));
        for ([low, high], paint) in [([1.14, 1.28], WHITE), ([1.28, 2.1], RED), ([2.1, 2.9], RED.dimmed(0.85))] {
            b.sheet([corner(0.08, low), corner(1.15, low), corner(1.15, high), corner(0.08, high)], paint);
        }
        chevron(b, vec3(0.62, 1.75, 0.14), 0.4, DOWN);
        b.disc(vec3(0.62, 2.95, 0.03), 0.14, 6, BRASS);
    });
}

/// The gateway of a portcullis.
pub fn portcullis_frame(b: &mut Builder) {
    gateway(b, 4.6, STONE);
    b.walls(Vec3::Y * 5.0, vec3(2.6, 2.6, 0.7), STONE);
    b.block(Vec3::Y * 7.6, vec3(1.3, 0.7, 0.7), STONE);
}

/// A portcullis, down as far as it comes.
pub fn portcullis(b: &mut Builder) {
    for x in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        b.lathe(Vec3::X * x, 4, &[[0.0, 1.05], [0.1, 1.3], [0.08, 4.7]], RED);
    }
    for y in [2.4, 3.2, 4.0] {
        b.panel([-1.2, 1.2], [y, y + 0.14], 0.08, RED.dimmed(0.8));
    }
    b.panel([-1.2, 1.2], [1.35, 1.8], 0.09, RED);
    chevrons(b, 1.57, 0.1, DOWN);
}

/// An ember that has burst on the roof.
pub fn ember(b: &mut Builder) {
    for i in 0..8u8 {
        let spot = vec3(f32::from(i % 4) * 0.5 - 0.75, 0.12, if i < 4 { 0.6 } else { -0.6 });
        let paint = if i == 5 { FLAME } else { RED.dimmed(b.random.range(0.6, 1.0)) };
        b.lump(spot, vec3(0.42, 0.55, 0.5), paint);
    }
}
