//! What is flown through and bounced on.

use super::carving::all_round;
use crate::art::forms::{stack, tube};
use crate::art::{Builder, Corner, Paint};
use crate::stages::highlands::art::paints::*;
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::TAU;

const PETAL: Paint = Paint::hex(0xF0409C).glowing(0.5);
const LEAF: Paint = Paint::hex(0x2E8C5C).glowing(0.25);

/// A ring of radius 1 that faces z, of bright air.
pub fn wind_ring(b: &mut Builder) {
    ring(b, [RUNE, IVORY.glowing(1.0)], 0.2);
}

/// The same, of fire.
pub fn fire_ring(b: &mut Builder) {
    ring(b, [FIRE, WHITE_HEAT], 0.34);
}

/// Twelve lengths in two paints, each with a `barb` that sweeps back.
fn ring(b: &mut Builder, paints: [Paint; 2], barb: f32) {
    let on_ring = |twelfths: f32, radius: f32| (Vec2::from_angle(twelfths * TAU / 12.0) * radius).extend(0.0);
    for i in 0..12u8 {
        let (at, paint) = (f32::from(i), paints[usize::from(i % 2)]);
        tube(b, 3, &[(on_ring(at, 1.0), 0.06), (on_ring(at + 1.04, 1.0), 0.06)], paints[0]);
        b.sheet([on_ring(at, 1.0), on_ring(at + 0.7, 1.0), on_ring(at + 1.2, 1.0 + barb)], paint);
    }
}

/// A taut cushion of radius 1.5 in a ring of petals, on broad leaves.
pub fn bloom(b: &mut Builder) {
    let heart = Paint::hex(0xFFD84C).glowing(0.6);
    stack(b, 8, &[(1.2, -0.1, LEAF), (1.5, 0.25, IVORY), (1.3, 0.5, heart), (0.6, 0.68, heart)], 0.0);
    all_round(b, 8, |b, i| {
        let tip = Corner::loose(vec3(0.0, 0.85, 2.6), 0.08);
        b.sheet([vec3(0.0, 0.1, 1.1).into(), vec3(0.75, 0.4, 1.85).into(), tip, vec3(-0.75, 0.4, 1.85).into()], PETAL);
        if i % 2 == 0 {
            b.turned(Vec3::ZERO, 22.0, |b| {
                b.sheet([vec3(-0.6, 0.1, 1.2), vec3(0.6, 0.1, 1.2), vec3(0.0, 0.2, 3.1)], LEAF)
            });
        }
    });
}
