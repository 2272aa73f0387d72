//! The skyline: the far town, the tower on its crag, and the mountains.

use super::landmarks::arcade;
use super::ornaments::cypress;
use super::paints::*;
use super::roofs::{hipped, spire};
use crate::art::palette::{LAMP, MAGIC};
use crate::art::{Builder, Mark, Model, Paint};
use crate::math::{Seed, noise};
use glam::{IVec2, Vec3, vec2, vec3};

/// Degrees to each side that the skyline reaches, enough for a wide screen at the route's furthest turn.
const SWEEP: f32 = 125.0;
const TOWER_STONE: Paint = Paint::hex(0x7C7FA6);

/// The layers of the skyline, nearest first, each with its haze. They are built round the origin.
pub fn skyline(seed: Seed) -> [(Model, f32); 4] {
    let layer = |name, build: fn(&mut Builder)| Builder::model(seed.stream(name, 0), false, build);
    [
        (layer("far town", far_town), 0.56),
        (layer("tower", crag), 0.42),
        (layer("hills", |b| ridge(b, 1100.0, 120.0, Paint::hex(0x54508C))), 0.66),
        (layer("mountains", |b| ridge(b, 1700.0, 340.0, Paint::hex(0x7468A8))), 0.8),
    ]
}

/// Builds `distance` metres out, `degrees` to the left of straight ahead, facing the origin.
fn out_at(b: &mut Builder, degrees: f32, distance: f32, build: impl FnOnce(&mut Builder)) {
    b.turned(Vec3::ZERO, degrees, |b| b.at(Vec3::NEG_Z * distance, build));
}

/// Tiers of houses round a valley that opens toward the tower.
fn far_town(b: &mut Builder) {
    for (distance, floor) in [(240.0, -30.0), (290.0, -19.0), (350.0, -8.0)] {
        let mut degrees = -SWEEP;
        while degrees < SWEEP {
            // Houses grow toward the ends, which are seldom in view.
            let width = b.random.range(10.0, 17.0) * (1.0 + degrees.abs() / 80.0);
            let hill = (degrees.abs() / 30.0).min(1.0) * 30.0 * noise(vec2(degrees / 17.0, distance), IVec2::MAX);
            let (eaves, yaw) = (floor + hill + b.random.range(0.0, 9.0), b.random.spread(28.0));
            out_at(b, degrees, distance, |b| b.turned(Vec3::Y * eaves, yaw, |b| far_building(b, width)));
            degrees += (width / distance).to_degrees();
        }
    }
}

fn far_building(b: &mut Builder, width: f32) {
    let (wall, roof) = (b.random.pick(&WALLS).dimmed(0.8), b.random.pick(&ROOFS));
    b.walls(Vec3::NEG_Y * 90.0, vec3(width, 90.0, 10.0), wall);
    hipped(b, Vec3::ZERO, vec3(width + 1.0, 4.0, 11.0), roof);
    for _ in 0..3 {
        let (x, y) = (b.random.spread(0.4) * width, -3.5 * b.random.whole(1, 3) as f32);
        b.panel([x - 0.6, x + 0.6], [y, y + 1.8], 5.4, LIT_GLASS);
    }
    match b.random.whole(0, 11) {
        0 => {
            let height = b.random.range(10.0, 22.0);
            b.walls(Vec3::ZERO, vec3(4.5, height, 4.5), wall);
            spire(b, Vec3::Y * height, 3.2, 4, roof);
        }
        1 => b.lathe(Vec3::ZERO, 7, &[[5.0, 0.0], [5.4, 6.0], [4.4, 9.5], [1.2, 12.0], [0.0, 16.0]], COPPER),
        2 => b.at(Vec3::X * width / 2.0, |b| cypress(b, 14.0)),
        _ => {}
    }
}

/// A range of faceted peaks, lowest straight ahead so that the tower stands clear.
fn ridge(b: &mut Builder, distance: f32, height: f32, paint: Paint) {
    const STEP: f32 = 3.2;
    let lane = b.random.range(0.0, 1000.0);
    let mut rib = |i: i8| {
        let degrees = f32::from(i) * STEP;
        let bulk = noise(vec2(degrees / 13.0 + 99.0, lane), IVec2::MAX) * 0.75 + b.random.range(0.1, 0.3);
        let crest = height * bulk * (0.3 + (degrees.abs() / 28.0).min(1.0) * 0.8);
        [(1.0, crest), (0.92, crest * b.random.range(0.3, 0.65)), (0.8, -200.0)].map(|(out, y)| {
            let way = glam::Vec2::from_angle((degrees + b.random.spread(1.1)).to_radians()) * distance * out;
            vec3(way.y, y, -way.x)
        })
    };
    let count = (SWEEP / STEP) as i8;
    let ribs: Vec<[Vec3; 3]> = (-count..=count).map(&mut rib).collect();
    for pair in ribs.windows(2) {
        for band in 0..2 {
            b.face([pair[0][band + 1], pair[1][band + 1], pair[1][band]], paint);
            b.face([pair[0][band + 1], pair[1][band], pair[0][band]], paint);
        }
    }
}

/// The tower that holds the spring, on its rock, with the dry aqueducts that once led from it.
fn crag(b: &mut Builder) {
    b.at(Vec3::NEG_Z * 700.0, |b| {
        for (x, radii) in
            [(0.0, vec3(80.0, 85.0, 60.0)), (-70.0, vec3(75.0, 60.0, 50.0)), (75.0, vec3(85.0, 52.0, 50.0))]
        {
            b.lump(vec3(x, -35.0, 0.0), radii, TOWER_STONE.dimmed(0.7));
        }
        b.both_sides(|b, side| {
            b.turned(vec3(30.0, 40.0 - 9.0 * side as f32, 0.0), -14.0, |b| arcade(b, 11, 24.0, 110.0, 7.0));
        });
        b.at(Vec3::Y * 30.0, tower);
    });
}

fn tower(b: &mut Builder) {
    let mut floor = 0.0;
    for (radius, height) in [(31.0, 52.0), (23.0, 52.0), (17.0, 46.0), (12.0, 36.0)] {
        let top = floor + height;
        let rings = [
            [radius * 1.12, floor],
            [radius, floor + 14.0],
            [radius, top - 8.0],
            [radius * 1.2, top - 3.0],
            [radius * 1.2, top],
            [0.0, top],
        ];
        b.lathe(Vec3::ZERO, 8, &rings, TOWER_STONE);
        b.around(Vec3::Y * top, 8, radius, |b| b.arched_panel(radius * 0.085, [-24.0, -13.0], 0.8, LIT_GLASS));
        b.both_sides(|b, _| {
            let turret = vec3(radius * 1.08, top + b.random.range(0.0, 9.0), 4.0);
            b.lathe(turret, 6, &[[0.0, -26.0], [radius * 0.2, -16.0], [radius * 0.2, 6.0]], TOWER_STONE);
            spire(b, turret + Vec3::Y * 6.0, radius * 0.22, 6, SLATE);
        });
        b.mark(Mark::Lamp { radius: radius * 1.1, color: LAMP.mix(TOWER_STONE.color, 0.3) }, Vec3::Y * (top - 18.0));
        floor = top;
    }
    // The spring shines in an open lantern under the spire.
    b.around(Vec3::Y * floor, 6, 10.0, |b| b.walls(Vec3::X * 5.0, vec3(1.8, 20.0, 1.8), TOWER_STONE));
    b.lathe(Vec3::Y * floor, 6, &[[0.0, 1.0], [6.0, 7.0], [4.5, 12.0], [0.0, 20.0]], Paint::of(MAGIC).glowing(1.0));
    spire(b, Vec3::Y * (floor + 20.0), 11.0, 8, SLATE);
    b.mark(Mark::Lamp { radius: 46.0, color: MAGIC }, Vec3::Y * (floor + 10.0));
}
