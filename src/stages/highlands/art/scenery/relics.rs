//! What travellers and an older sea have left behind.

use super::carving::{all_round, paver};
use crate::art::forms::{crag, loft, round, stack, tube};
use crate::art::palette::MAGIC;
use crate::art::{Builder, Corner, Mark};
use crate::math::wave;
use crate::stages::highlands::art::paints::*;
use glam::{Vec3, vec3};

/// A water jar, about a metre high.
pub fn urn(b: &mut Builder) {
    let (body, band) = b.random.pick(&[(BEDS[2], IVORY), (SANDSTONE, GLAZE), (GLAZE, IVORY)]);
    let tiers = [(0.12, -0.2, body), (0.42, 0.45, band), (0.42, 0.62, body), (0.17, 0.86, body), (0.27, 1.02, ROCK)];
    stack(b, 6, &tiers, 0.0);
    b.both_sides(|b, _| b.sheet([vec3(0.2, 0.92, 0.0), vec3(0.36, 0.64, 0.0), vec3(0.46, 0.9, 0.0)], body));
}

/// The half-buried skeleton of a great fish, 7 m long, with its head toward -z.
pub fn bones(b: &mut Builder) {
    let spine = |z: f32| vec3(0.0, 0.25 + 1.3 * wave(0.095 * (2.7 - z)), z);
    tube(b, 4, &[-1.9, -0.7, 0.4, 1.5, 2.7].map(|z| (spine(z), 0.16 - 0.02 * z)), IVORY);
    for z in [-1.35, -0.7, -0.05, 0.6, 1.2, 1.75] {
        let top = spine(z);
        tube(b, 3, &[(top, 0.11), (top + vec3(0.0, 0.5 * top.y, 0.35), 0.0)], IVORY);
        b.both_sides(|b, _| {
            let out = |x: f32, y: f32, back: f32| vec3(x * top.y, y, z + back);
            tube(b, 3, &[(top, 0.1), (out(0.62, 0.62 * top.y, 0.1), 0.12), (out(0.72, -0.6, 0.3), 0.0)], IVORY);
        });
    }
    for (y, z) in [(1.7, 3.4), (1.0, 3.6), (0.3, 3.6)] {
        tube(b, 3, &[(spine(2.6), 0.17), (vec3(0.0, y, z), 0.0)], IVORY);
    }
    skull(b);
}

fn skull(b: &mut Builder) {
    let rings = [
        ([0.0, 0.6, -1.8], [0.0, 0.0], WEATHERED),
        ([0.0, 0.55, -1.75], [0.72, 1.1], IVORY),
        ([0.0, 0.85, -2.6], [0.55, 0.6], IVORY),
        ([0.0, 1.0, -3.5], [0.0, 0.0], IVORY),
    ];
    loft(b, 6, &rings);
    tube(b, 4, &[(vec3(0.0, -0.1, -2.0), 0.55), (vec3(0.0, 0.0, -3.1), 0.28), (vec3(0.0, 0.4, -3.55), 0.0)], IVORY);
    b.both_sides(|b, _| {
        b.turned(vec3(0.56, 0.88, -2.4), 100.0, |b| b.disc(Vec3::ZERO, 0.23, 6, ROCK));
        for (x, y, z) in [(0.34, 0.62, -2.75), (0.2, 0.78, -3.05)] {
            b.sheet([vec3(x, y, z + 0.1), vec3(x, y - 0.38, z), vec3(x - 0.05, y + 0.05, z - 0.1)], IVORY);
        }
    });
}

/// A checkpoint: stacked stones round a 4 m pole, with a light at its top and pennants on its stays.
pub fn cairn(b: &mut Builder) {
    let stones = [(0.9, 0.1, ROCK.dimmed(1.5)), (0.68, 0.58, SANDSTONE), (0.5, 0.98, MESA), (0.34, 1.3, SANDSTONE)];
    for (radius, y, paint) in stones {
        let rings = [[0.5, -0.55], [1.0, -0.15], [0.85, 0.32], [0.0, 0.42]].map(|ring| ring.map(|n| n * radius));
        b.at(Vec3::Y * y, |b| crag(b, 6, &rings, 0.12, |_, _| paint));
    }
    b.lathe(Vec3::ZERO, 5, &[[0.08, 1.0], [0.05, 3.75]], BARK);
    b.lathe(Vec3::ZERO, 5, &[[0.05, 3.6], [0.2, 3.78], [0.0, 3.78]], BRASS);
    b.lathe(Vec3::ZERO, 4, &[[0.0, 3.75], [0.17, 4.0], [0.0, 4.35]], RUNE);
    b.mark(Mark::Lamp { radius: 1.4, color: MAGIC }, Vec3::Y * 4.0);
    all_round(b, 3, |b, stay| {
        let on_stay = |share: f32| vec3(0.0, 3.6 - share * (5.0 - 1.2 * share), 2.0 * share);
        for i in 0..6u8 {
            let [high, low] = [i, i + 1].map(|i| on_stay(f32::from(i) / 6.0));
            tube(b, 3, &[(high, 0.018), (low, 0.018)], BARK);
            if i < 5 {
                let tip = Corner::loose(high.midpoint(low) + vec3(0.5, -0.22, 0.1), 0.12);
                b.sheet([high.lerp(low, 0.15).into(), low.into(), tip], CLOTHS[usize::from(i + stay) % CLOTHS.len()]);
            }
        }
    });
}

/// A low carved ring of radius 3, round a dark throat with a whorl in it.
pub fn vent(b: &mut Builder) {
    const SIDES: u8 = 10;
    b.lathe(Vec3::ZERO, SIDES, &[[3.3, -0.6], [2.9, 0.22]], WEATHERED);
    b.lathe(Vec3::ZERO, SIDES, &[[2.3, 0.22], [2.05, 0.05]], ROCK.dimmed(1.5));
    b.face((0..SIDES).map(|i| round((f32::from(i) + 0.5) / f32::from(SIDES), 2.1).with_y(0.06)), ROCK);
    all_round(b, SIDES, |b, i| {
        paver(b, SIDES, [2.3, 2.9], 0.22, if i % 2 == 0 { SANDSTONE } else { GLAZE });
        if i % 2 == 0 {
            let vane = [(0.0, 0.25), (0.04, 1.2), (0.2, 1.9), (0.12, 1.0)];
            b.face(vane.map(|(turns, out)| round(turns, out).with_y(0.09)), RUNE);
        }
    });
}
