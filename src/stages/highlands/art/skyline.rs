//! The skyline: buttes and arches, the old city on its plateau, and blue ranges.

use super::paints::*;
use super::scenery::{cloud, dome};
use crate::art::forms::{crag, loft, round, stack};
use crate::art::palette::MAGIC;
use crate::art::{Builder, Mark, Model, Paint};
use crate::math::{Seed, smoothstep};
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::PI;

const FLOOR: f32 = -60.0;
/// Where the city is, in turns anticlockwise from +z.
const GOAL: f32 = 0.5;
/// The height of its plateau.
const PLATEAU: f32 = 120.0;

/// The layers of the skyline, nearest first, each with its haze. They are built all round the origin.
pub fn skyline(seed: Seed) -> [(Model, f32); 5] {
    let layer = |name, build: fn(&mut Builder)| Builder::model(seed.stream(name, 0), false, build);
    [
        (layer("cloud bank", bank), 0.1),
        (layer("buttes", near_buttes), 0.2),
        (layer("city", |b| out_at(b, GOAL, 1150.0, city)), 0.2),
        (layer("mesas", far_mesas), 0.45),
        (layer("ranges", ranges), 0.5),
    ]
}

/// Builds `distance` metres out, with +z toward the origin.
fn out_at(b: &mut Builder, turns: f32, distance: f32, build: impl FnOnce(&mut Builder)) {
    b.turned(round(turns, distance), 360.0 * turns + 180.0, build);
}

/// Builds `count` things unevenly round the origin, between two distances, clear of the view of the city.
fn scattered(b: &mut Builder, count: u8, [near, far]: [f32; 2], build: impl Fn(&mut Builder, u8)) {
    const CLEAR: f32 = 0.045;
    for i in 0..count {
        let share = (f32::from(i) + 0.5 + b.random.spread(0.3)) / f32::from(count);
        let distance = b.random.range(near, far);
        out_at(b, GOAL + CLEAR + share * (1.0 - 2.0 * CLEAR), distance, |b| build(b, i));
    }
}

/// A bed of rock that keeps its warmth through the haze.
fn sunlit(bed: usize) -> Paint {
    BEDS[bed].glowing(0.25)
}

/// Banded cliffs on a skirt of scree.
fn butte(b: &mut Builder, sides: u8, radius: f32, height: f32) {
    let beds = [(1.06, 0.26, 2), (1.02, 0.5, 3), (0.96, 0.6, 0), (0.96, 0.86, 1), (0.86, 1.0, 1)];
    let mut tiers = vec![(1.1 * radius + 55.0, FLOOR, sunlit(1))];
    tiers.extend(beds.map(|(out, up, bed)| (out * radius, up * height, sunlit(bed))));
    stack(b, sides, &tiers, 0.3);
}

fn arch(b: &mut Builder, half: f32, height: f32) {
    let ring = |step: u8| {
        let way = Vec2::from_angle(f32::from(step) * PI / 8.0);
        let girth = half * (0.55 - 0.33 * way.y + b.random.spread(0.03));
        let y = FLOOR + (height - FLOOR) * way.y.max(0.0).sqrt();
        ([half * way.x, y, 0.0], [girth; 2], sunlit(usize::from(step.min(step.abs_diff(7)) % 2)))
    };
    let rings: Vec<_> = (0..=8).map(ring).collect();
    loft(b, 5, &rings);
}

fn near_buttes(b: &mut Builder) {
    scattered(b, 13, [880.0, 1050.0], |b, i| {
        let (radius, height) = (b.random.range(35.0, 75.0), b.random.range(110.0, 200.0));
        let aside = b.random.pick(&[-1.0, 1.0]) * (radius + 42.0);
        if i % 4 == 0 {
            arch(b, 75.0, 0.5 * height + 70.0);
        } else {
            butte(b, 7, radius, height);
        }
        b.at(vec3(aside, 0.0, -20.0), |b| butte(b, 5, 16.0, 0.85 * height));
    });
}

fn far_mesas(b: &mut Builder) {
    scattered(b, 10, [1300.0, 1500.0], |b, _| {
        let (radius, height) = (b.random.range(70.0, 110.0), b.random.range(120.0, 190.0));
        b.scaled(vec3(1.9, 1.0, 1.0), |b| butte(b, 8, radius, height));
    });
}

fn ranges(b: &mut Builder) {
    const PEAKS: u8 = 28;
    for i in 0..PEAKS {
        let turns = (f32::from(i) + b.random.spread(0.3)) / f32::from(PEAKS);
        // Lowest behind the city, so that its tower stands against the sky.
        let height = b.random.range(220.0, 400.0) * (0.6 + 0.4 * smoothstep(0.02, 0.1, (turns - GOAL).abs()));
        let rings = [[170.0, FLOOR], [105.0, 0.45 * height], [45.0, 0.78 * height], [0.0, height]];
        let paint = |middle: Vec3, _| Paint::hex(if middle.y > 270.0 { 0xF0F6FF } else { 0x5878C0 }).glowing(0.2);
        out_at(b, turns, 1780.0, |b| b.scaled(vec3(2.4, 1.0, 0.8), |b| crag(b, 6, &rings, 0.18, paint)));
    }
}

/// Low cloud round the feet of the buttes, which hides where they end.
fn bank(b: &mut Builder) {
    const HEAPS: u8 = 14;
    for i in 0..HEAPS {
        let (turns, height) = (f32::from(i) / f32::from(HEAPS), b.random.range(0.5, 0.72));
        out_at(b, turns, 800.0, |b| b.at(Vec3::Y * FLOOR, |b| b.scaled(vec3(1.0, height, 0.3), |b| cloud(b, 240.0))));
    }
}

/// The goal: terraces of white houses that climb to the tower.
fn city(b: &mut Builder) {
    b.scaled(vec3(1.7, 1.0, 1.0), |b| butte(b, 11, 125.0, PLATEAU));
    b.at(Vec3::Y * PLATEAU, |b| {
        for (count, reach, z, eaves) in [(12u8, 150.0, 55.0, 14.0), (8, 100.0, 25.0, 32.0), (4, 50.0, 0.0, 52.0)] {
            for i in 0..count {
                let x = reach * (2.0 * f32::from(i) / f32::from(count - 1) - 1.0);
                let (height, yaw) = (eaves + b.random.range(0.0, 13.0), b.random.spread(35.0));
                b.turned(vec3(x, 0.0, z - 0.2 * x.abs()), yaw, |b| house(b, height, (i + count / 4) % 3 == 0));
            }
        }
        b.at(Vec3::NEG_Z * 25.0, tower);
    });
}

fn house(b: &mut Builder, height: f32, is_domed: bool) {
    let wall = b.random.pick(&[WHITEWASH, WHITEWASH, SANDSTONE]).glowing(0.45);
    b.walls(Vec3::ZERO, vec3(23.0, height, 23.0), wall);
    [-6.0, 3.0].into_iter().for_each(|x| b.panel([x, x + 3.0], [height - 9.0, height - 4.0], 12.5, SLATE));
    if is_domed {
        b.at(Vec3::Y * height, |b| dome(b, 6, 11.0));
    } else {
        b.lathe(Vec3::Y * height, 4, &[[18.0, 0.0], [0.0, 7.0]], BEDS[1]);
    }
}

/// The city's tower, with the same four storeys as the one that the rooftops lead to.
fn tower(b: &mut Builder) {
    let stone = Paint::hex(0xC8CAE4).glowing(0.3);
    let mut tiers = Vec::new();
    for (radius, foot, top) in [(22.0, 0.0, 100.0), (16.0, 100.0, 140.0), (12.0, 140.0, 175.0), (8.5, 175.0, 202.0)] {
        tiers.extend([(1.08 * radius, foot, stone), (radius, top - 6.0, SLATE), (1.25 * radius, top, stone)]);
    }
    tiers.extend([(6.0, 202.0, RUNE), (6.0, 214.0, SLATE), (10.0, 214.0, SLATE), (0.0, 246.0, SLATE)]);
    stack(b, 6, &tiers, 0.0);
    b.mark(Mark::Lamp { radius: 30.0, color: MAGIC }, Vec3::Y * 208.0);
}
