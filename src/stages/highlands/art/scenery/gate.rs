//! The gate of the old city, where the stage ends.

use super::carving::{all_round, curl, emblem};
use crate::art::forms::stack;
use crate::art::{Builder, Corner, Paint, Pattern};
use crate::stages::highlands::art::paints::*;
use glam::{Vec3, vec3};

const MASONRY: Paint = WHITEWASH.with(Pattern::Ashlar);
const FOOTING: Paint = Paint::hex(0xE3C4A8).with(Pattern::Ashlar);
const DOOR_HEIGHT: f32 = 10.0;
const HALF_OPENING: f32 = 4.0;

/// Towers 5 square and 16 high at x = ±6.5, under domes, joined above y = 10 over an opening 8 wide.
pub fn city_gate(b: &mut Builder) {
    b.both_sides(|b, _| b.at(Vec3::X * 6.5, tower));
    b.at(Vec3::Y * DOOR_HEIGHT, |b| {
        b.slab(Vec3::ZERO, vec3(2.0 * HALF_OPENING, 0.4, 1.2), BRASS);
        b.slab(Vec3::Y * 4.8, vec3(2.0 * HALF_OPENING, 0.4, 4.2), WHITEWASH);
        b.arch(HALF_OPENING, 4.8, 3.6, MASONRY);
        all_round(b, 2, |b, _| {
            b.panel([-HALF_OPENING, HALF_OPENING], [0.4, 4.1], 0.5, GLAZE.with(Pattern::Diamonds));
            emblem(b, vec3(0.0, 2.1, 0.55), 1.55);
        });
        for (x, height) in [(-2.9, 0.8), (-1.5, 1.2), (0.0, 1.8), (1.5, 1.2), (2.9, 0.8)] {
            b.block(vec3(x, 5.2, 0.0), vec3(1.0, height, 3.6), WHITEWASH);
        }
    });
}

fn tower(b: &mut Builder) {
    // Each level's half width, height and paint.
    let levels = [
        (2.7, -0.6, FOOTING),
        (2.6, 2.4, WHITEWASH),
        (2.5, 2.6, MASONRY),
        (2.5, 10.0, GLAZE),
        (2.5, 11.0, MASONRY),
        (2.5, 14.9, FOOTING),
        (2.95, 15.5, WHITEWASH),
        (2.95, 16.0, WHITEWASH),
    ];
    stack(b, 4, &levels.map(|(half, y, paint)| (half * std::f32::consts::SQRT_2, y, paint)), 0.0);
    all_round(b, 4, |b, side| {
        [-1.0, 1.0].into_iter().for_each(|x| b.at(Vec3::X * x, |b| b.arched_panel(0.5, [11.9, 14.2], 2.53, SLATE)));
        b.lathe(vec3(2.5, 16.0, 2.5), 4, &[[0.5, 0.0], [0.0, 1.7]], WHITEWASH);
        if side % 2 == 0 {
            banner(b);
        }
    });
    b.at(Vec3::Y * 16.0, |b| dome(b, 8, 2.4));
}

fn banner(b: &mut Builder) {
    let hung = |x: f32, y: f32| Corner::loose(vec3(x, y, 2.72), 0.02 * (9.6 - y));
    b.face([hung(-1.0, 9.6), hung(-1.0, 4.6), hung(0.0, 3.6), hung(1.0, 4.6), hung(1.0, 9.6)], CLOTHS[2]);
    b.panel([-1.25, 1.25], [9.5, 9.75], 2.76, BRASS);
    curl(b, vec3(0.05, 8.0, 2.82), 0.8, IVORY);
}

/// A copper onion dome of `radius` on a drum, with a brass finial.
pub fn dome(b: &mut Builder, sides: u8, radius: f32) {
    let tiers = [
        (0.85, 0.0, WHITEWASH),
        (0.85, 0.5, COPPER),
        (1.05, 0.9, COPPER),
        (0.85, 1.45, COPPER),
        (0.1, 2.05, BRASS),
        (0.0, 2.9, BRASS),
    ];
    stack(b, sides, &tiers.map(|(out, y, paint)| (out * radius, y * radius, paint)), 0.0);
}

/// One leaf of the gate, from its hinge at x = 0 to x = 4, and 10 high.
pub fn gate_leaf(b: &mut Builder) {
    let (middle, timber) = (Vec3::X * HALF_OPENING / 2.0, DEEP_GLAZE.with(Pattern::Planks));
    b.block(middle - Vec3::Y * 0.6, vec3(HALF_OPENING - 0.04, DOOR_HEIGHT + 0.6, 0.4), timber);
    b.at(middle, |b| {
        for (facing, x) in [(0.0, 1.3), (180.0, -1.3)] {
            b.turned(Vec3::ZERO, facing, |b| {
                [0.9, 5.0, 8.9].into_iter().for_each(|y| b.panel([-1.95, 1.95], [y, y + 0.35], 0.22, BRASS));
                b.disc(vec3(0.0, 7.1, 0.22), 1.1, 4, GLAZE);
                b.disc(vec3(x, 3.0, 0.22), 0.45, 8, BRASS);
                b.disc(vec3(x, 3.0, 0.24), 0.28, 6, SLATE);
            });
        }
    });
}
