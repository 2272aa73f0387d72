//! The mill and its wheel, a lock's gate, and the sign of a fork.

use super::crossings::lantern;
use super::paints::*;
use crate::art::forms::stroke;
use crate::art::palette::LAMP;
use crate::art::{Builder, Mark, Paint, Pattern};
use crate::math::wave;
use glam::{Vec2, Vec3, vec3};

const PADDLES: u8 = 12;

/// A half-timbered mill on a stone base, about 11 m high.
pub fn mill(b: &mut Builder) {
    b.block(Vec3::NEG_Y * 5.0, vec3(5.6, 7.6, 6.4), MASONRY);
    b.slab(Vec3::Y * 2.6, vec3(6.2, 4.0, 7.0), WHITEWASH.with(Pattern::Plaster));
    b.both_sides(|b, _| {
        let (ridge, eave) = (Vec3::Y * 10.4, vec3(3.8, 6.2, 0.0));
        b.sheet([ridge.with_z(4.0), eave.with_z(4.0), eave.with_z(-4.0), ridge.with_z(-4.0)], SHINGLES);
        for z in [-3.5, 3.5] {
            b.sheet([vec3(0.0, 6.6, z), vec3(3.3, 6.6, z), ridge.with_z(z)], WHITEWASH);
            for [from, to] in [
                [[0.0, 2.7], [3.1, 2.7]],
                [[0.0, 6.6], [3.1, 6.6]],
                [[3.1, 2.6], [3.1, 6.6]],
                [[0.0, 2.7], [0.0, 10.2]],
                [[2.0, 2.7], [3.1, 4.6]],
                [[0.0, 10.4], [3.8, 6.2]],
            ] {
                b.rod(Vec2::from(from).extend(z), Vec2::from(to).extend(z), 0.26, BARK);
            }
        }
        b.panel([0.7, 1.7], [4.2, 5.6], 3.52, WINDOW);
        b.turned(vec3(3.12, 0.0, 0.0), 90.0, |b| {
            [-2.2, 1.2].into_iter().for_each(|x| b.panel([x, x + 1.0], [4.2, 5.6], 0.0, WINDOW))
        });
        lantern(b, vec3(3.3, 2.2, 3.4), 0.5, LAMP);
    });
    b.block(vec3(0.0, 9.0, -2.0), vec3(1.0, 2.6, 1.0), MASONRY);
    b.mark(Mark::Smoke, vec3(0.0, 11.8, -2.0));
}

/// A wheel of radius 1 about the x axis, from x = -1 to 1.
pub fn wheel(b: &mut Builder) {
    let rim = |x: f32, i: u8, out: f32| {
        let turns = f32::from(i) / f32::from(PADDLES);
        vec3(x, out * wave(turns), out * wave(turns + 0.25))
    };
    b.rod(Vec3::NEG_X * 1.2, Vec3::X * 1.2, 0.16, IRON);
    for i in 0..PADDLES {
        let paddle = [(-1.0, 0.68), (1.0, 0.68), (1.0, 1.0), (-1.0, 1.0)].map(|(x, out)| rim(x, i, out));
        b.sheet(paddle, if i % 3 == 0 { GOLDS[2] } else { TIMBER.glowing(0.15) });
        for x in [-1.0, 1.0] {
            b.rod(rim(x, i, 0.9), rim(x, i + 1, 0.9), 0.09, LACQUER);
            b.rod(Vec3::X * x, rim(x, i, 0.9), 0.05, BARK);
        }
    }
}

/// A lock's gate from x = -1 to 1, standing on the origin, with a striped foot.
pub fn lock_gate(b: &mut Builder) {
    b.slab(Vec3::Y * 0.5, vec3(2.0, 5.9, 0.4), TIMBER.with(Pattern::Planks).glowing(0.15));
    for y in [0.0, 3.9, 6.0] {
        for i in 0..8u8 {
            let paint = [LACQUER, WHITEWASH][usize::from(i % 2)].glowing(0.4);
            b.slab(vec3(0.25 * f32::from(i) - 0.875, y, 0.0), vec3(0.25, 0.5, 0.55), paint);
        }
    }
}

/// The frame that a gate is lifted in, with a post at each x = ±`half`.
pub fn gantry(b: &mut Builder, half: f32) {
    b.both_sides(|b, _| {
        b.block(vec3(half, -4.0, 0.0), vec3(0.7, 14.0, 1.0), IRON.dimmed(1.8));
        b.disc(vec3(half - 1.0, 10.3, 0.55), 0.9, 8, GOLDS[0]);
    });
    b.slab(Vec3::Y * 9.8, vec3(2.0 * half + 1.6, 0.8, 1.0), LACQUER);
}

/// A gold chevron a metre wide that points up, about the origin.
pub fn fork_sign(b: &mut Builder) {
    for y in [0.0, 0.34] {
        stroke(
            b,
            &[[-0.5, y - 0.2, 0.09], [0.0, y + 0.2, 0.12], [0.5, y - 0.2, 0.09]],
            Paint::hex(0xFFC83C).glowing(1.0),
        );
    }
}
