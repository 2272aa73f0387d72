//! Small things that make a roof lived on. Each stands on the origin unless it takes a place.

use super::paints::*;
use crate::art::foliage::clump;
use crate::art::palette::LAMP;
use crate::art::{Builder, Corner, Mark, Paint, Pattern};
use crate::math::wave;
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::TAU;

/// A lantern with its flame at `spot`.
pub fn lantern(b: &mut Builder, spot: Vec3, size: f32) {
    b.at(spot, |b| {
        b.scaled(Vec3::splat(size), |b| {
            b.lathe(Vec3::ZERO, 4, &[[0.0, -0.62], [0.32, -0.45]], IRON);
            b.lathe(Vec3::ZERO, 4, &[[0.3, -0.45], [0.48, 0.35]], FLAME);
            b.lathe(Vec3::ZERO, 4, &[[0.4, 0.35], [0.66, 0.33], [0.0, 0.85]], IRON);
        });
    });
    b.mark(Mark::Lamp { radius: size * 3.4, color: LAMP }, spot);
}

/// A post with a lantern on an arm that reaches toward -x.
pub fn lamp_post(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 5, &[[0.11, 0.0], [0.05, 0.5], [0.035, 2.5], [0.0, 2.7]], IRON);
    b.rod(vec3(0.0, 2.1, 0.0), vec3(-0.42, 2.5, 0.0), 0.035, IRON);
    b.rod(vec3(0.0, 2.45, 0.0), vec3(-0.42, 2.5, 0.0), 0.035, IRON);
    lantern(b, vec3(-0.4, 2.2, 0.0), 0.34);
}

pub fn chimney(b: &mut Builder, height: f32, wall: Paint) {
    let size = vec3(b.random.range(0.55, 0.8), height, b.random.range(0.6, 1.2));
    b.walls(Vec3::ZERO, size, wall);
    b.slab(Vec3::Y * height, size.with_y(0.0) + 0.16, TRIM);
    let top = Vec3::Y * (height + 0.16);
    if b.random.chance(0.35) {
        b.walls(top, size.with_y(0.3) * 0.75, IRON);
        super::roofs::hipped(b, top + Vec3::Y * 0.22, size.with_y(0.35) + vec3(0.2, 0.0, 0.2), CLAY);
    } else {
        b.ornament(|b| {
            for z in [-0.22, 0.22] {
                let tall = b.random.range(0.35, 0.6);
                b.lathe(top + Vec3::Z * z * size.z, 5, &[[0.15, 0.0], [0.1, tall], [0.0, tall]], POTTERY);
            }
        });
    }
    if b.random.chance(0.3) {
        b.mark(Mark::Smoke, top + Vec3::Y * 0.5);
    }
}

/// A bush, often in flower.
pub fn bush(b: &mut Builder, middle: Vec3, radius: f32) {
    let (leaves, blossom) = (b.random.pick(&LEAVES), b.random.pick(&BLOSSOM));
    clump(b, middle, vec3(1.0, 0.85, 1.0) * radius, leaves);
    b.ornament(|b| {
        let tufts = if b.random.chance(0.55) { blossom } else { b.random.pick(&LEAVES) };
        for _ in 0..3 {
            let way = vec3(b.random.spread(1.0), b.random.range(0.1, 0.9), b.random.range(-0.3, 1.0)).normalize();
            let size = b.random.range(0.35, 0.55);
            clump(b, middle + way * radius * 0.72, Vec3::splat(radius * size), tufts);
        }
    });
}

pub fn potted_plant(b: &mut Builder, size: f32) {
    b.lathe(Vec3::ZERO, 6, &[[0.5, 0.0], [0.8, 0.9], [0.9, 1.1]].map(|ring| ring.map(|n| n * size * 0.5)), POTTERY);
    if b.random.chance(0.25) {
        b.at(Vec3::Y * size * 0.4, |b| cypress(b, size * 3.4));
    } else {
        bush(b, Vec3::Y * size * 0.95, size * 0.68);
    }
}

pub fn cypress(b: &mut Builder, height: f32) {
    let (girth, spin) = (height * b.random.range(0.11, 0.15), b.random.spread(40.0));
    let rings = [[0.4, 0.0], [1.0, 0.25], [0.75, 0.62], [0.0, 1.0]].map(|[radius, y]| [radius * girth, y * height]);
    b.turned(Vec3::ZERO, spin, |b| b.lathe(Vec3::ZERO, 5, &rings, CYPRESS));
}

/// A puddle that mirrors the sky, inside a damp rim.
pub fn puddle(b: &mut Builder, radii: Vec2, floor: Paint) {
    let rim: [Vec2; 14] =
        std::array::from_fn(|i| Vec2::from_angle(i as f32 * TAU / 14.0) * radii * b.random.range(0.82, 1.0));
    let water = Paint::hex(0x8CA0E0).with(Pattern::Water);
    for (size, y, paint) in [(1.16, 0.006, floor.dimmed(0.8)), (1.0, 0.012, water)] {
        b.face(rim.map(|point| vec3(point.x * size, y, -point.y * size)), paint);
    }
}

/// Panes of glass set flush in a floor, lit from below.
pub fn skylight(b: &mut Builder) {
    b.floor([-0.62, 0.62], [1.02, -1.02], 0.008, IRON);
    for (x, z) in [-0.54, 0.03].into_iter().flat_map(|x| [0.94, 0.29, -0.36].map(|z| (x, z))) {
        let pane = LIT_GLASS.dimmed(b.random.range(0.85, 1.05));
        b.floor([x, x + 0.51], [z, z - 0.58], 0.016, pane);
    }
}

/// A line slung between two points, hung with pennants, washing or paper lanterns.
pub fn festoon(b: &mut Builder, from: Vec3, to: Vec3) {
    let length = from.distance(to);
    let on_line = |share: f32| from.lerp(to, share) - Vec3::Y * length * 0.3 * share * (1.0 - share);
    for i in 0..6u8 {
        b.rod(on_line(f32::from(i) / 6.0), on_line(f32::from(i + 1) / 6.0), 0.025, IRON);
    }
    let (spacing, hang): (f32, fn(&mut Builder, Vec3, Vec3)) = b.random.pick(&[
        (0.52, pennant as fn(&mut Builder, Vec3, Vec3)),
        (0.52, pennant),
        (1.0, washing),
        (1.25, paper_lantern),
    ]);
    let count = (length / spacing).floor();
    for i in 1..count as u8 {
        hang(b, on_line((f32::from(i) - 0.4) / count), on_line((f32::from(i) + 0.4) / count));
    }
}

fn pennant(b: &mut Builder, left: Vec3, right: Vec3) {
    let cloth = b.random.pick(&CLOTHS);
    b.sheet([left.into(), Corner::loose(left.midpoint(right) - Vec3::Y * 0.5, 0.13), right.into()], cloth);
}

fn washing(b: &mut Builder, left: Vec3, right: Vec3) {
    if b.random.chance(0.2) {
        return;
    }
    let (cloth, drop) =
        (b.random.pick(&[CLOTHS[0], CLOTHS[0], CLOTHS[1], CLOTHS[2], CLOTHS[3]]), b.random.range(0.5, 0.95));
    let row = |down: f32| [left, right].map(|top| Corner::loose(top - Vec3::Y * drop * down, 0.2 * drop * down * down));
    for (top, bottom, paint) in [(0.0, 0.5, cloth), (0.5, 0.82, cloth), (0.82, 1.0, cloth.dimmed(0.8))] {
        let (upper, lower) = (row(top), row(bottom));
        b.sheet([upper[0], lower[0], lower[1], upper[1]], paint);
    }
}

fn paper_lantern(b: &mut Builder, left: Vec3, right: Vec3) {
    let middle = left.midpoint(right) - Vec3::Y * 0.22;
    let paper = b.random.pick(&[FLAME, LIT_GLASS]);
    b.lathe(middle, 6, &[[0.0, -0.2], [0.17, -0.11], [0.17, 0.1], [0.0, 0.22]], paper);
    b.mark(Mark::Lamp { radius: 0.8, color: LAMP }, middle);
}

/// A pole with a long pennant streaming from its top.
pub fn flagpole(b: &mut Builder, height: f32) {
    b.rod(Vec3::ZERO, Vec3::Y * height, 0.015 * height, TIMBER);
    b.ornament(|b| {
        b.lathe(
            Vec3::Y * height,
            4,
            &[[0.0, -0.03], [0.03, 0.0], [0.0, 0.07]].map(|ring| ring.map(|n| n * height)),
            BRASS,
        )
    });
    let cloth = b.random.pick(&CLOTHS[1..]);
    let edge = |out: f32, side: f32| {
        Corner::loose(
            vec3(
                0.6 * out,
                0.88 - 0.08 * out * out + 0.09 * side * (1.0 - 0.85 * out),
                0.06 * wave(1.5 * out) - 0.15 * out,
            ) * height,
            0.1 * height * out,
        )
    };
    for (near, far) in [(0.0, 0.33), (0.33, 0.66), (0.66, 1.0)] {
        b.sheet(
            [edge(near, 1.0), edge(near, -1.0), edge(far, -1.0), edge(far, 1.0)],
            if near == 0.33 { CLOTHS[0] } else { cloth },
        );
    }
}

/// A striped awning on a wall, hanging from the origin.
pub fn awning(b: &mut Builder, half: f32, reach: f32) {
    let (stripes, cloth) = (5u8, b.random.pick(&CLOTHS[1..4]));
    for i in 0..stripes {
        let [left, right] = [i, i + 1].map(|i| half * (2.0 * f32::from(i) / f32::from(stripes) - 1.0));
        let (paint, hem) = (if i % 2 == 0 { cloth } else { CLOTHS[0] }, -0.6 * reach);
        b.sheet(
            [vec3(left, hem, reach), vec3(right, hem, reach), vec3(right, 0.0, 0.03), vec3(left, 0.0, 0.03)],
            paint,
        );
        b.panel([left, right], [hem - 0.16, hem], reach, paint);
    }
}

/// A swallow-tailed banner on a wall, hanging from the origin.
pub fn banner(b: &mut Builder, width: f32, length: f32) {
    let (cloth, lift) = (b.random.pick(&[CLOTHS[1], CLOTHS[3]]), 0.06 * length);
    b.both_sides(|b, _| {
        let corner =
            |x: f32, down: f32| Corner::loose(vec3(x * width, -down * length, lift * down), 0.6 * lift * down * down);
        b.face([corner(0.0, 0.0), corner(0.0, 0.85), corner(0.36, 0.96), corner(0.36, 0.0)], cloth);
        b.face([corner(0.36, 0.0), corner(0.36, 0.96), corner(0.5, 1.0), corner(0.5, 0.0)], CLOTHS[2]);
    });
    b.disc(vec3(0.0, -0.3 * length, 0.7 * lift), width * 0.26, 4, CLOTHS[0]);
}

/// Leaves and blossom that spill down a wall from the origin.
pub fn creeper(b: &mut Builder) {
    let blossom = b.random.pick(&BLOSSOM);
    for _ in 0..12 {
        let down = b.random.range(0.0, 1.0);
        let (x, size) = (b.random.spread(1.3 - down), b.random.range(0.25, 0.45) * (1.2 - 0.6 * down));
        let paint = b.random.pick(&[blossom, LEAVES[0], LEAVES[1]]).glowing(0.2);
        b.lump(vec3(x, -0.25 - 1.6 * down, 0.0), vec3(1.3 * size, size, 0.16), paint);
    }
}

/// A lamplit street with its stalls, far below a length of track whose edge is at x = `edge`.
pub fn street(b: &mut Builder, edge: f32, length: f32) {
    let (paving, floor) = (Paint::hex(0xE89850).with(Pattern::Flags).glowing(0.9), super::STREET + 0.1);
    let along = [(0.0, 0.35), (-length / 2.0, 1.0), (-length, 0.35)];
    b.patchwork(&[(-edge - 3.0, 0.4), (0.0, 1.0), (edge + 3.0, 0.4)], &along, paving, |x, z| vec3(x, floor, z));
    for _ in 0..3 {
        let (spot, cloth) =
            (vec3(b.random.spread(edge), floor + 2.0, b.random.spread(3.0) - length / 2.0), b.random.pick(&CLOTHS));
        b.lathe(spot, 4, &[[1.0, 0.0], [0.0, 0.6]], cloth.glowing(0.7));
        b.mark(Mark::Lamp { radius: 1.6, color: LAMP }, spot + Vec3::X * 1.4);
    }
}
