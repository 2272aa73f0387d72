//! The buildings of the valley. Their fronts face +z, toward the fish that come upstream.

use super::crossings::lantern;
use super::paints::*;
use super::plants::{flowers, shrub};
use super::rocks::stone;
use super::timber::log;
use crate::art::forms::{round, spike, tube};
use crate::art::palette::{LAMP, MAGIC};
use crate::art::{Builder, Mark, Paint, Pattern};
use glam::{Vec3, vec3};

/// The mossy shrine over the spring, about 7 m high.
pub fn shrine(b: &mut Builder) {
    for (radius, top) in [(4.2, 0.3), (3.6, 0.65), (3.0, 1.0)] {
        b.lathe(Vec3::ZERO, 6, &[[radius, -3.0], [radius, top]], MASONRY);
        b.lathe(Vec3::ZERO, 6, &[[radius, top], [0.0, top]], if top < 0.5 { MOSS } else { ROCK.dimmed(1.3) });
    }
    for turns in (0..6u8).map(|i| (f32::from(i) + 0.5) / 6.0) {
        let pillar = [[0.38, 1.0], [0.36, 1.35], [0.24, 1.45], [0.21, 3.9], [0.38, 4.25]];
        b.lathe(round(turns, 2.4), 6, &pillar, WHITEWASH);
        let horn = [(2.9, 4.5, 0.16), (3.6, 4.42, 0.14), (4.0, 4.95, 0.0)];
        tube(b, 4, &horn.map(|(out, y, radius)| (round(turns, out).with_y(y), radius)), GOLDS[2]);
        b.ornament(|b| {
            let (size, spot) = (b.random.range(0.6, 1.0), round(turns, 4.0).with_y(0.3));
            b.at(spot, |b| shrub(b, size));
            b.lump(round(turns + 0.04, 2.7).with_y(4.7), vec3(0.8, 0.25, 0.8) * size, MOSS);
            let eave = round(turns + 0.03, 3.0).with_y(4.4);
            spike(b, eave, eave - Vec3::Y * 1.6 * size, 0.2, MOSS);
        });
    }
    b.lathe(Vec3::ZERO, 6, &[[0.0, 4.2], [2.8, 4.1], [3.5, 4.35]], LACQUER);
    b.lathe(Vec3::ZERO, 6, &[[3.5, 4.35], [2.2, 4.85], [1.2, 5.5]], SHINGLES);
    b.lathe(Vec3::ZERO, 6, &[[1.1, 5.4], [1.1, 5.8], [1.9, 5.85]], LACQUER);
    b.lathe(Vec3::ZERO, 6, &[[1.9, 5.85], [0.8, 6.25], [0.12, 6.9]], SHINGLES);
    b.lathe(Vec3::ZERO, 6, &[[0.1, 6.8], [0.26, 7.05], [0.0, 7.5]], GOLDS[2]);
    spring(b);
    b.both_sides(|b, _| {
        b.lathe(vec3(2.9, 0.0, 3.6), 4, &[[0.5, -3.0], [0.4, 0.6], [0.22, 0.8], [0.22, 1.5], [0.0, 1.5]], MASONRY);
        lantern(b, vec3(2.9, 1.85, 3.6), 0.7, MAGIC);
    });
}

/// A great drop over a basin, which spills down the steps.
fn spring(b: &mut Builder) {
    b.lathe(Vec3::Y, 8, &[[0.8, 0.0], [1.45, 0.55], [1.45, 0.7], [1.25, 0.7]], ROCK.dimmed(1.3));
    b.lathe(Vec3::Y, 8, &[[1.25, 0.7], [0.0, 0.7]], SPRING);
    b.lathe(Vec3::Y * 2.1, 7, &[[0.0, 0.0], [0.45, 0.2], [0.58, 0.6], [0.3, 1.15], [0.0, 1.7]], SPRING);
    b.mark(Mark::Lamp { radius: 4.5, color: MAGIC }, Vec3::Y * 2.8);
    let fall = [
        [1.1, 1.73],
        [1.4, 1.73],
        [1.55, 1.03],
        [2.65, 1.03],
        [2.7, 0.68],
        [3.17, 0.68],
        [3.22, 0.33],
        [3.7, 0.33],
        [3.8, -1.0],
    ];
    for (i, pair) in fall.windows(2).enumerate() {
        let edge = |[z, y]: [f32; 2], side: f32| vec3(side * (0.1 + 0.2 * z), y, z);
        let paint = if i % 2 == 0 { SPRING } else { Paint { color: MAGIC.mix(WHITEWASH.color, 0.5), ..SPRING } };
        b.face([edge(pair[1], -1.0), edge(pair[1], 1.0), edge(pair[0], 1.0), edge(pair[0], -1.0)], paint);
    }
}

/// A log cabin with a turf roof, lit windows and a smoking chimney.
pub fn cabin(b: &mut Builder) {
    b.block(Vec3::NEG_Y * 2.0, vec3(5.2, 2.3, 4.6), MASONRY);
    b.both_sides(|b, side| {
        for y in (0..5u8).map(|i| 0.5 + 0.44 * f32::from(i)) {
            let (z, bark) = (if side == 0 { -2.0 } else { 2.0 }, TIMBER.dimmed(b.random.range(0.7, 1.0)));
            log(b, vec3(2.3, y + 0.1, -2.5), vec3(2.3, y + 0.1, 2.5), 0.28, bark);
            log(b, vec3(-2.8, y, z), vec3(2.8, y, z), 0.28, bark);
        }
        let (ridge, eave) = (Vec3::Y * 4.6, vec3(3.2, 2.2, 0.0));
        for (lift, paint) in [(0.0, BARK), (0.2, MOSS)] {
            let at = |point: Vec3, z: f32| point + vec3(0.0, lift, z);
            b.sheet([at(ridge, 2.8), at(eave, 2.8), at(eave, -2.8), at(ridge, -2.8)], paint);
        }
        for z in [-2.8, 2.8] {
            b.rod(ridge.lerp(eave, -0.15) + vec3(0.0, 0.1, z), eave + vec3(0.0, 0.1, z), 0.26, HEARTWOOD);
            b.sheet(
                [Vec3::Y * 2.4, vec3(2.9, 2.4, 0.0), ridge].map(|at| at.with_z(0.75 * z)),
                BARK.with(Pattern::Planks),
            );
        }
        b.at(vec3(1.45, 0.0, 2.3), window);
        b.turned(Vec3::X * 2.6, 90.0, window);
    });
    b.slab(vec3(0.0, 0.3, 2.25), vec3(1.0, 1.85, 0.15), LACQUER);
    b.disc(vec3(0.0, 3.3, 2.13), 0.36, 8, WINDOW);
    b.block(vec3(1.4, 2.5, -0.8), vec3(0.85, 2.7, 0.85), MASONRY);
    b.slab(vec3(1.4, 5.2, -0.8), vec3(1.05, 0.18, 1.05), WET_ROCK);
    b.mark(Mark::Smoke, vec3(1.4, 5.6, -0.8));
    lantern(b, vec3(0.0, 2.5, 2.55), 0.35, LAMP);
    b.ornament(|b| {
        b.at(vec3(0.0, 0.0, 2.9), |b| stone(b, 0.6));
        b.both_sides(|b, _| b.at(vec3(1.9, 0.0, 3.1), flowers));
    });
}

fn window(b: &mut Builder) {
    b.slab(vec3(0.0, 1.0, -0.05), vec3(1.0, 1.0, 0.1), WHITEWASH);
    for (x, y) in [(-0.4, 1.1), (0.04, 1.1), (-0.4, 1.54), (0.04, 1.54)] {
        b.panel([x, x + 0.36], [y, y + 0.36], 0.02, WINDOW);
    }
}
