//! Rocks, standing and floating.

use super::carving::{all_round, curl, sandstone};
use crate::art::forms::{crag, round, stack, stroke};
use crate::art::{Builder, Pattern};
use crate::stages::highlands::art::paints::*;
use glam::{Affine3A, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, SQRT_2};

/// A banded rock that fills a six-sided prism, tapering from `radius` to 0.7 of it at a flat top.
pub fn boulder(b: &mut Builder, radius: f32, height: f32) {
    // Each bed's share of the height and of the prism's girth there. A hoodoo has a neck under a hard cap.
    let beds = if height > 2.0 * radius {
        [(0.2, 1.02, 1), (0.36, 0.88, 0), (0.56, 1.04, 3), (0.76, 0.8, 2), (0.83, 1.2, 2), (1.0, 1.0, 1)]
    } else {
        [(0.22, 1.05, 2), (0.34, 0.98, 1), (0.56, 1.08, 3), (0.66, 1.02, 0), (0.88, 1.13, 1), (1.0, 0.95, 1)]
    };
    let mut tiers = vec![(1.1 * radius, -0.6, MESA)];
    for (share, girth, bed) in beds {
        let share: f32 = if share < 1.0 { share + b.random.spread(0.03) } else { share };
        tiers.push((
            radius * girth * (1.0 - 0.3 * share),
            share * height,
            BEDS[bed].with(Pattern::Strata).glowing(0.1),
        ));
    }
    stack(b, 6, &tiers, 0.19);
}

/// A few loose stones, about a metre each way.
pub fn rubble(b: &mut Builder) {
    let spin = b.random.range(0.0, 1.0);
    for (turns, out, size) in [(0.0, 0.15, 0.45), (0.4, 0.6, 0.28), (0.65, 0.75, 0.2)] {
        let paint = b.random.pick(&[MESA, BEDS[1], BEDS[2], WEATHERED]);
        let rings = [[1.2 * size, -0.2], [0.8 * size, 0.6 * size], [0.0, 0.8 * size]];
        b.at(round(spin + turns, out), |b| crag(b, 4, &rings, 0.2, |_, _| paint));
    }
}

/// A floating stone that fills a box 5 by 5 from y = -1.2 up to 0, with a root of rock below it.
pub fn stone(b: &mut Builder) {
    let (side, top) = (sandstone(b), SANDSTONE.with(Pattern::Flags));
    let slab = [(0.0, -1.2, ROCK), (2.46, -1.2, ROCK), (2.46, -0.26, side), (2.56, -0.22, side), (2.5, 0.0, top)];
    stack(b, 4, &slab.map(|(half, y, paint)| (half * SQRT_2, y, paint)), 0.0);
    crag(b, 6, &[[0.0, -4.6], [1.35, -3.0], [2.35, -1.15]], 0.14, |middle, _| {
        if middle.y > -2.1 { BEDS[1] } else { MESA }.glowing(0.3)
    });
    for (x, z, tip) in [(1.3, 1.3, -3.3), (-1.3, -1.3, -3.6), (-1.35, 1.35, -2.5), (1.35, -1.35, -2.7)] {
        b.lathe(vec3(x, 0.0, z), 4, &[[0.0, tip], [1.3, -1.2]], BEDS[2].glowing(0.3));
    }
    all_round(b, 4, |b, _| {
        b.at(vec3(0.0, -0.7, 2.48), |b| {
            stroke(b, &[-2.0, -1.0, 0.0, 1.0, 2.0].map(|x: f32| [0.7 * x, 0.36 * (x.abs() % 2.0) - 0.18, 0.09]), RUNE);
            [-1.95, 1.95].into_iter().for_each(|x| b.disc(Vec3::X * x, 0.24, 4, RUNE));
        });
        b.floor([-1.7, 1.7], [2.1, 1.94], 0.02, RUNE);
    });
    b.placed(Affine3A::from_rotation_x(-FRAC_PI_2), |b| {
        b.disc(Vec3::Z * 0.02, 1.5, 8, ROCK);
        curl(b, vec3(0.08, 0.0, 0.04), 1.15, RUNE);
    });
}
