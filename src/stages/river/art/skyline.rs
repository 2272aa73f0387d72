//! The skyline: wooded ridges, blue hills and snowy peaks.

use crate::art::forms::{crag, round};
use crate::art::{Builder, Model, Paint};
use crate::math::{Seed, noise, smoothstep};
use glam::{IVec2, Vec3, vec2, vec3};

/// Where the sun rises, in turns anticlockwise from +z.
const SUNRISE: f32 = 0.52;
const FLOOR: f32 = -200.0;

/// The layers of the skyline, nearest first, each with its haze. They are built all round the origin.
pub fn skyline(seed: Seed) -> [(Model, f32); 3] {
    let layer = |name, build: fn(&mut Builder)| Builder::model(seed.stream(name, 0), false, build);
    [
        (layer("ridges", woods), 0.4),
        (layer("hills", |b| drop(ridge(b, 850.0, 190.0, Paint::hex(0x3C5C9C)))), 0.52),
        (layer("peaks", peaks), 0.5),
    ]
}

/// The share of its height that the land has, which is least under the sun.
fn bulk(turns: f32) -> f32 {
    0.22 + 0.78 * smoothstep(0.01, 0.11, (turns - SUNRISE).abs())
}

/// A ring of faceted hills. Returns its ribs, each from the crest down.
fn ridge(b: &mut Builder, distance: f32, height: f32, paint: Paint) -> Vec<[Vec3; 3]> {
    const RIBS: u8 = 110;
    const HILLS: i32 = 26;
    let lane = b.random.range(0.0, 1000.0);
    let mut rib = |i: u8| {
        let turns = f32::from(i) / f32::from(RIBS);
        let roll = noise(vec2(turns * HILLS as f32, lane), IVec2::new(HILLS, i32::MAX));
        let crest = height * bulk(turns) * (0.65 * roll + b.random.range(0.3, 0.42));
        [(1.0, crest), (0.9, crest * b.random.range(0.35, 0.65)), (0.75, FLOOR)]
            .map(|(out, y)| round(turns + b.random.spread(0.003), distance * out).with_y(y))
    };
    let mut ribs: Vec<_> = (0..RIBS).map(&mut rib).collect();
    ribs.push(ribs[0]);
    for (pair, band) in ribs.windows(2).flat_map(|pair| [(pair, 0), (pair, 1)]) {
        b.face([pair[1][band + 1], pair[0][band + 1], pair[0][band]], paint);
        b.face([pair[1][band + 1], pair[0][band], pair[1][band]], paint);
    }
    ribs
}

fn woods(b: &mut Builder) {
    let green = Paint::hex(0x245860);
    for pair in ridge(b, 420.0, 72.0, green).windows(2) {
        for i in 0..14u8 {
            let (along, down) = (b.random.range(0.0, 1.0), if i < 7 { 0.0 } else { b.random.range(0.1, 1.0) });
            let foot = pair[0][0].lerp(pair[0][1], down).lerp(pair[1][0].lerp(pair[1][1], down), along) - Vec3::Y * 1.5;
            let (height, light) = (b.random.range(7.0, 14.0), b.random.range(0.65, 1.1));
            let across = vec3(-foot.z, 0.0, foot.x).normalize() * 0.27 * height;
            b.face([foot - across, foot + across, foot + Vec3::Y * height], green.dimmed(light));
        }
    }
}

fn peaks(b: &mut Builder) {
    const PEAKS: u8 = 30;
    for i in 0..PEAKS {
        let turns = (f32::from(i) + b.random.spread(0.3)) / f32::from(PEAKS);
        let (height, girth) = (bulk(turns) * b.random.range(340.0, 560.0), b.random.range(270.0, 340.0));
        let rings = [[1.25, FLOOR / height], [1.0, 0.0], [0.64, 0.35], [0.4, 0.58], [0.19, 0.8], [0.0, 1.0]];
        let paint = |middle: Vec3, normal: Vec3| match (middle.y > (0.5 * height).max(150.0), normal.x < 0.0) {
            (true, true) => Paint::hex(0xFFD4CC).glowing(0.9),
            (true, false) => Paint::hex(0xC4B4E4).glowing(0.6),
            (false, _) => Paint::hex(0x6864A8),
        };
        let foot = round(turns, b.random.range(1350.0, 1550.0));
        b.at(foot, |b| crag(b, 8, &rings.map(|[radius, y]| [radius * girth, y * height]), 0.2, paint));
    }
}
