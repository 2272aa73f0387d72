//! What lives under water. The stream runs toward +z.

use super::paints::*;
use crate::art::forms::{loft, round};
use crate::art::{Builder, Corner, Paint};
use crate::frame::Rgb;
use crate::math::wave;
use glam::{Vec3, vec3};

/// A plant's colours at its foot and at its tip, where the light shines through it.
const EELGRASS: [Rgb; 2] = [Rgb::hex(0x14504C), Rgb::hex(0x6CC070)];
const KELP: [Rgb; 2] = [Rgb::hex(0x4C6038), Rgb::hex(0xF0B840)];
const ROSETTE: [Rgb; 2] = [Rgb::hex(0x483C90), Rgb::hex(0xD890E8)];

/// The paint a share of the way `up` a plant.
fn shade_of([foot, tip]: [Rgb; 2], up: f32) -> Paint {
    Paint::of(foot.mix(tip, up)).glowing(0.3 + 0.5 * up)
}

/// A stem's point, a share of the way `up` its `length`. The stream bows it, and it snakes by `offbeat`.
fn stem(foot: Vec3, length: f32, offbeat: f32, up: f32) -> Vec3 {
    foot + vec3(0.6 * foot.x * up + 0.05 * wave(0.9 * up + offbeat), up, 0.3 * up * up) * length
}

/// Ribbons of eelgrass, in 56 triangles.
pub fn weed(b: &mut Builder, height: f32) {
    for i in (0..4u8).map(f32::from) {
        let foot = round(i / 4.0 + b.random.spread(0.1), 0.3).with_y(-0.15);
        let (across, length) = (round(b.random.range(0.15, 0.35), 0.05), height * b.random.range(0.55, 1.0) + 0.15);
        let edge = |up: f32, side: f32| {
            let at = stem(foot, length, 0.3 * i, up) + across * side * (0.7 + 1.6 * up) * (1.0 - up * up);
            Corner::loose(at, 0.09 * length * up * up)
        };
        for [low, high] in [[0.0, 0.3], [0.3, 0.55], [0.55, 0.8]] {
            b.sheet(
                [edge(low, -1.0), edge(low, 1.0), edge(high, 1.0), edge(high, -1.0)],
                shade_of(EELGRASS, 0.8 * high),
            );
        }
        b.sheet([edge(0.8, -1.0), edge(0.8, 1.0), edge(1.0, 0.0)], shade_of(EELGRASS, 0.85));
    }
}

/// A golden frond 3 m high, with leaves to left and right by turns.
pub fn kelp(b: &mut Builder) {
    const LEAVES: u8 = 13;
    let on_stem = |up: f32, offset: Vec3| Corner::loose(stem(Vec3::NEG_Y * 0.1, 2.8, 0.0, up) + offset, 0.1 * up * up);
    for i in 0..LEAVES {
        let [low, up] = [i, i + 1].map(|i| f32::from(i) / f32::from(LEAVES));
        let side = if i % 2 == 0 { 1.0 } else { -1.0 };
        let leaf = vec3(side * (1.0 - 0.6 * up * up), 0.75, b.random.spread(0.5)) * b.random.range(0.42, 0.58);
        let (middle, half) = (0.45 * leaf, vec3(leaf.y, -leaf.x, 0.0) * 0.17);
        b.sheet([Vec3::ZERO, middle + half, leaf, middle - half].map(|at| on_stem(up, at)), shade_of(KELP, up));
        b.sheet(
            [on_stem(low, Vec3::X * -0.025), on_stem(low, Vec3::X * 0.025), on_stem(up, Vec3::ZERO)],
            shade_of(KELP, 0.6 * up),
        );
    }
}

/// A low violet plant, about 1 m across.
pub fn rosette(b: &mut Builder) {
    for i in (0..9u8).map(f32::from) {
        // Leaves are spaced by the golden angle, as in a real plant.
        let (turns, up) = (0.382 * i, i / 8.0);
        let (tip, half) = (round(turns, 0.6 - 0.42 * up).with_y(0.2 + 0.45 * up), round(turns + 0.25, 0.09));
        b.sheet([Vec3::ZERO, 0.6 * tip - half, tip, 0.6 * tip + half], shade_of(ROSETTE, 0.25 + 0.75 * up));
    }
}

/// A silver fish, 0.3 m long, that faces -z.
pub fn minnow(b: &mut Builder) {
    let (silver, fin) = (Paint::hex(0xD4ECE4).glowing(0.45), GOLDS[2].glowing(0.45));
    let rings = [(-0.14, 0.0), (-0.06, 1.0), (0.12, 0.0)];
    loft(b, 4, &rings.map(|(z, girth)| ([0.0, 0.0, z], [0.025 * girth, 0.055 * girth], silver)));
    b.sheet([vec3(0.0, 0.0, 0.08), vec3(0.0, 0.05, 0.17), vec3(0.0, -0.05, 0.17)], fin);
}
