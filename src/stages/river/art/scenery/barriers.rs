//! What beavers, fishermen and masons have put across the stream. Each is built about the middle of its place.

use super::crossings::lantern;
use super::paints::*;
use super::plants::{lily, shrub};
use super::timber::log;
use crate::art::forms::{ball, round, spike};
use crate::art::palette::LAMP;
use crate::art::{Builder, Paint};
use glam::{Vec2, Vec3, vec3};

const MUD: Paint = Paint::hex(0x5C4438);
const CORK: Paint = Paint::hex(0xFF8A3C).glowing(0.5);
const TWINE: Paint = Paint::hex(0xE8DCC0).glowing(0.3);

/// Even steps over ±`half`, about `spacing` apart, with both ends.
fn stations(half: f32, spacing: f32) -> impl Iterator<Item = f32> + Clone {
    let count = (2.0 * half / spacing).ceil().max(1.0);
    (0..=count as u8).map(move |i| half * (2.0 * f32::from(i) / count - 1.0))
}

/// A net between stakes, from the bed up to a rope of floats.
pub fn net(b: &mut Builder, half: f32) {
    let strand = |b: &mut Builder, from: Vec3, to: Vec3| {
        let side = (to - from).normalize().cross(Vec3::Z) * 0.045;
        b.sheet([from - side, from + side, to + side, to - side], TWINE);
    };
    stations(half, 0.55).for_each(|x| strand(b, vec3(x, -3.0, 0.0), vec3(x, 0.6, 0.0)));
    [-2.0, -1.3, -0.7, -0.2, 0.2].into_iter().for_each(|y| strand(b, vec3(-half, y, 0.0), vec3(half, y, 0.0)));
    b.rod(vec3(-half, 0.58, 0.0), vec3(half, 0.58, 0.0), 0.16, CORK);
    stations(half, 1.3).for_each(|x| b.lathe(vec3(x, 0.55, 0.0), 4, &[[0.0, -0.3], [0.36, 0.0], [0.0, 0.3]], CORK));
    b.both_sides(|b, _| {
        b.rod(vec3(half, -4.0, 0.0), vec3(half, 2.0, 0.0), 0.2, BARK);
        b.sheet([vec3(half, 2.0, 0.0), vec3(half, 1.4, 0.0), vec3(half - 0.9, 1.7, 0.0)], CORK);
    });
}

/// A bank of mud that bristles with gnawed sticks, up to y = 0.8.
pub fn dam(b: &mut Builder, half: Vec2) {
    b.block(Vec3::NEG_Y * 5.0, vec3(2.0 * half.x, 5.55, 1.7 * half.y), MUD);
    for x in stations(half.x - 0.8, 0.7) {
        let paint = b.random.pick(&[BARK.dimmed(1.4), TIMBER, DRIFTWOOD]).glowing(0.2);
        let [lean, length] = [b.random.spread(0.9), b.random.range(0.7, 1.3)];
        b.rod(vec3(x - lean, -0.5, half.y + 0.15), vec3(x + lean, 0.85, 0.2), 0.16, paint);
        b.rod(vec3(x - length, 0.62, lean * half.y), vec3(x + length, 0.7, -0.6 * lean * half.y), 0.2, paint);
    }
}

/// A heap of sticks that floats from y = -1.3 up to 3, with its owner on top.
pub fn lodge(b: &mut Builder, half: Vec2) {
    b.scaled(vec3(half.x, 1.0, half.y), |b| {
        b.lathe(Vec3::ZERO, 4, &[[0.0, -1.3], [1.3, -1.25], [1.41, -0.8], [1.38, 1.3], [0.95, 2.7], [0.0, 3.0]], MUD);
    });
    for turns in (0..44u8).map(|i| f32::from(i) / 44.0) {
        let rim = |turns: f32, out: f32, y: f32| {
            (round(turns, 1.5).clamp(Vec3::NEG_ONE, Vec3::ONE) * out * vec3(half.x, 0.0, half.y)).with_y(y)
        };
        let (twist, paint) =
            (b.random.spread(0.05), b.random.pick(&[BARK.dimmed(1.4), TIMBER, DRIFTWOOD]).glowing(0.2));
        b.rod(rim(turns, 1.04, -0.2), rim(turns + twist, 0.97, 1.7), 0.2, paint);
        b.rod(rim(turns - twist, 1.03, 1.3), rim(turns + twist, 0.5, 3.2), 0.18, paint);
    }
    b.at(vec3(0.0, 2.8, 0.5 * half.y), |b| {
        ball(b, [0.0, 0.6, 0.0], [0.6, 0.75, 0.55], BARK.dimmed(1.3));
        ball(b, [0.0, 1.45, 0.2], [0.4, 0.36, 0.42], BARK.dimmed(1.5));
        ball(b, [0.9, 0.15, 0.1], [0.6, 0.08, 0.3], IRON);
        b.slab(vec3(0.0, 1.1, 0.58), vec3(0.2, 0.24, 0.05), WHITEWASH);
        b.both_sides(|b, _| ball(b, [0.17, 1.56, 0.54], [0.06; 3], IRON));
        log(b, vec3(-0.9, 0.8, 0.6), vec3(0.8, 0.95, 0.6), 0.09, DRIFTWOOD);
    });
}

/// A length of the masonry over a culvert whose middle is at x = `pipe`, between two `heights`. It may have its `mouth`.
pub fn vault(b: &mut Builder, half: Vec2, [bottom, top]: [f32; 2], pipe: f32, has_mouth: bool) {
    b.slab(Vec3::Y * bottom, vec3(2.0 * half.x, top - bottom, 2.0 * half.y), MASONRY);
    b.floor([-half.x, half.x], [half.y, -half.y], top + 0.02, MOSS);
    for z in stations(half.y, 5.0).skip(1) {
        lantern(b, vec3(pipe + 1.5, 2.5, z), 0.4, LAMP);
        let spot = vec3(b.random.spread(half.x - 1.0), top, z);
        b.at(spot, |b| shrub(b, 1.1));
    }
    if has_mouth {
        b.at(vec3(pipe, 1.5, half.y), |b| b.arch(1.8, top - 1.2, 0.6, WHITEWASH));
    }
}

/// Lily pads that cover a stretch of water, with a flower here and there.
pub fn raft(b: &mut Builder, half: Vec2) {
    for (x, z) in stations(half.x - 0.7, 1.7).flat_map(|x| stations(half.y - 0.7, 1.7).map(move |z| (x, z))) {
        let spot = vec3(x + b.random.spread(0.5), b.random.range(0.1, 0.17), z + b.random.spread(0.5));
        let (radius, notch, paint) = (b.random.range(0.7, 1.2), b.random.range(0.0, 1.0), b.random.pick(&GREENS));
        let rim = |step: f32| spot + round(notch + 0.18 * step, radius);
        let paint = paint.glowing(0.3);
        b.face([0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(rim), paint);
        b.ornament(|b| {
            // A lip that curls up from each side makes it round, and tells it from its neighbours.
            for step in (0..5u8).map(f32::from) {
                b.face([rim(step), rim(step + 0.5) + Vec3::Y * 0.03, rim(step + 1.0)], paint.dimmed(1.35));
            }
        });
        if b.random.chance(0.15) {
            spike(b, spot, spot + Vec3::Y * 0.25, 0.16, PETALS[1]);
            b.ornament(|b| b.at(spot, |b| b.scaled(Vec3::splat(2.2), lily)));
        }
    }
}
