//! What is left of the old builders' halls.

use super::carving::{all_round, block, curl, emblem, sandstone};
use crate::art::forms::{Tier, round, stack};
use crate::art::{Builder, Corner, Pattern};
use crate::stages::highlands::art::paints::*;
use glam::{Vec3, vec3};

const PILLAR_RADIUS: f32 = 0.75;
/// Metres above which a pillar has kept its capital.
const WHOLE_PILLAR: f32 = 3.4;

/// A pillar that fills a six-sided prism of radius 0.75, with a flat top at `height`.
pub fn pillar(b: &mut Builder, height: f32) {
    let is_whole = height > WHOLE_PILLAR;
    let band = if is_whole { height - 1.15 } else { 0.3 + 0.3 * (height - 1.0) };
    let mut tiers: Vec<Tier> = vec![(0.88, -0.6, WEATHERED), (0.86, 0.2, SANDSTONE)];
    if is_whole {
        let drums = [(0.77, 0.0, SANDSTONE), (0.76, 0.36, WEATHERED), (0.74, 0.62, SANDSTONE)];
        tiers.extend(drums.map(|(radius, share, paint)| (radius, 0.32 + share * band, paint)));
        tiers.extend([(0.72, band, GLAZE), (0.72, band + 0.5, WEATHERED)]);
        tiers.extend([(0.68, height - 0.55, WEATHERED), (0.94, height - 0.24, SANDSTONE), (0.94, height, SANDSTONE)]);
    } else {
        tiers.extend([(0.76, 0.26, SANDSTONE), (0.72, band, GLAZE), (0.72, band + 0.5, SANDSTONE)]);
        stump(b, band + 0.5, height);
    }
    stack(b, 6, &tiers, 0.0);
    all_round(b, 6, |b, _| b.disc(vec3(0.0, band + 0.25, 0.635), 0.2, 4, IVORY));
}

/// A drum from `foot` to `top`, with its rim knocked off.
fn stump(b: &mut Builder, foot: f32, top: f32) {
    let ribs = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|side| {
        let (corner, chip) = (round((side - 0.5) / 6.0, PILLAR_RADIUS), b.random.pick(&[0.05, 0.15, 0.5, 0.9]));
        let rim = top - chip * (top - foot).min(0.8);
        [corner.with_y(foot), corner.with_y(rim), (corner * (0.95 - 0.4 * chip)).with_y(top)]
    });
    for (own, next) in (0..6).map(|i| (ribs[i], ribs[(i + 1) % 6])) {
        b.face([own[0], next[0], next[1], own[1]], SANDSTONE);
        b.face([own[1], next[1], next[2]], WEATHERED);
        b.face([own[1], next[2], own[2]], WEATHERED.dimmed(0.9));
    }
    b.face(ribs.map(|rib| rib[2]), WEATHERED);
}

/// Masonry that fills a box `length` along x, `height` high and 1 thick.
pub fn wall(b: &mut Builder, length: f32, height: f32) {
    let courses: u8 = if height < 1.7 { 2 } else { 3 };
    let (across, rise) = ((length / 1.3).round().clamp(2.0, 4.0) as u8, height / f32::from(courses));
    for course in 0..courses {
        let (count, is_top) = (across + (course + 1) % 2, course + 1 == courses);
        let (foot, glazed) = (if course == 0 { -0.6 } else { rise * f32::from(course) }, b.random.index(4) + 1);
        let mut left = -length / 2.0;
        for i in 1..=count {
            let slip = if i < count { b.random.spread(0.14) } else { 0.0 };
            let right = length * ((f32::from(i) + slip) / f32::from(count) - 0.5);
            let lost = if is_top { b.random.pick(&[0.0, 0.0, 0.1, 0.28]) * rise } else { 0.0 };
            let size = vec3(right - left, rise * f32::from(course + 1) - foot - lost, b.random.range(0.98, 1.12));
            let is_glazed = course + 2 == courses && usize::from(i) == glazed;
            let (base, stone) = (vec3((left + right) / 2.0, foot, 0.0), sandstone(b));
            block(b, base, size, if is_top { 0.2 } else { 0.1 }, if is_glazed { GLAZE } else { stone });
            left = right;
        }
    }
}

/// A ruined gate: piers 1.4 square at x = ±3.2, and a lintel 8.6 by 1.6 from y = 6 to 7.2.
pub fn gateway(b: &mut Builder) {
    b.both_sides(|b, _| b.at(Vec3::X * 3.2, pier));
    b.slab(Vec3::Y * 6.0, vec3(8.5, 0.9, 1.5), SANDSTONE);
    for (x, length, height) in [(-3.2, 2.7, 0.42), (-0.5, 2.6, 0.3), (1.6, 1.5, 0.36), (3.7, 1.4, 0.3)] {
        b.slab(vec3(x, 6.9, 0.0), vec3(length, height, 1.8), WEATHERED);
    }
    all_round(b, 2, |b, _| {
        b.panel([-4.1, 4.1], [6.14, 6.78], 0.77, GLAZE);
        [-3.4, -2.5, -1.6, 1.6, 2.5, 3.4].into_iter().for_each(|x| curl(b, vec3(x, 6.44, 0.79), 0.42, IVORY));
        emblem(b, vec3(0.0, 6.75, 0.92), 1.0);
    });
    b.slab(Vec3::Y * 6.0, vec3(1.2, 1.45, 1.82), WEATHERED);
    banner(b);
}

fn pier(b: &mut Builder) {
    block(b, Vec3::NEG_Y * 0.6, vec3(1.7, 1.3, 1.7), 0.14, WEATHERED.with(Pattern::Ashlar));
    for (foot, height) in [(0.7, 1.4), (2.1, 1.1), (3.2, 1.3), (5.0, 0.6)] {
        let stone = sandstone(b).with(Pattern::Ashlar);
        block(b, Vec3::Y * foot, vec3(1.44, height, 1.44), 0.09, stone);
    }
    b.ornament(|b| {
        all_round(b, 4, |b, _| {
            b.panel([-0.46, 0.46], [2.25, 3.05], 0.73, DEEP_GLAZE);
            curl(b, vec3(0.02, 2.62, 0.75), 0.38, IVORY);
        });
    });
    b.block(Vec3::Y * 4.5, vec3(1.34, 0.5, 1.34), GLAZE);
    all_round(b, 4, |b, _| b.disc(vec3(0.0, 4.75, 0.69), 0.22, 4, IVORY));
    b.slab(vec3(-0.15, 5.6, 0.0), vec3(2.0, 0.4, 1.7), WEATHERED);
}

/// Strips of cloth, torn to different lengths, that hang from the lintel.
fn banner(b: &mut Builder) {
    let hung = |x: f32, drop: f32| Corner::loose(vec3(x, 6.0 - drop, 0.0), 0.13 * drop);
    for (left, length, cloth) in [(-1.25, 1.7, 2), (-0.75, 2.3, 2), (-0.25, 2.6, 1), (0.25, 1.5, 2), (0.75, 2.0, 2)] {
        let right = left + 0.5;
        b.sheet([hung(left, 0.0), hung(left, 1.1), hung(right, 1.1), hung(right, 0.0)], CLOTHS[cloth]);
        b.sheet(
            [hung(left, 1.1), hung(left + 0.1, length), hung(right - 0.08, length - 0.4), hung(right, 1.1)],
            CLOTHS[cloth],
        );
    }
}
