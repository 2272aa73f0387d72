//! The roof: paving, battlements, braziers, and the basin in which the spring is chained.

use super::{BRASS, CLOTH, IRON, MIDDLE, RADIUS, SIDES, STONE, THRESHOLD, TRIM};
use crate::art::forms::{round, spike, stack, tube};
use crate::art::palette::MAGIC;
use crate::art::{Builder, Corner, Paint};
use crate::modes::journey::sim::roof;
use glam::{Vec3, vec3};

/// The foot of the basin.
pub const BASIN: Vec3 = vec3(0.0, 0.0, -6.5);
/// Where the spring wells up.
pub const MOUTH: Vec3 = vec3(0.0, 3.9, BASIN.z);
/// The root of each flame: four on the roof, and two before the gate.
pub const BRAZIERS: [Vec3; 6] = [
    roof::BRAZIERS[0],
    roof::BRAZIERS[1],
    vec3(-10.8, 1.7, -1.2),
    vec3(10.8, 1.7, -1.2),
    vec3(-4.4, THRESHOLD.y + 1.7, THRESHOLD.z + 3.0),
    vec3(4.4, THRESHOLD.y + 1.7, THRESHOLD.z + 3.0),
];
/// The feet of the two pillars that the chains hang from, given for the right.
const PILLAR: Vec3 = vec3(5.4, 0.0, -8.0);

pub fn build(b: &mut Builder) {
    b.at(MIDDLE, |b| {
        paving(b);
        (0..SIDES).for_each(|side| b.turned(Vec3::ZERO, 30.0 * f32::from(side), |b| battlement(b, side)));
    });
    b.at(BASIN, basin);
    b.both_sides(|b, _| b.at(PILLAR, pillar));
    roof::GRATES.into_iter().for_each(|x| b.at(Vec3::X * x, grate));
    BRAZIERS.into_iter().for_each(|flame| b.at(flame - Vec3::Y * 1.7, brazier));
}

/// A brass grating, let into the floor.
fn grate(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 8, &[[roof::GRATE_REACH, 0.0], [1.1, 0.05], [0.0, 0.05]], BRASS.dimmed(0.7));
    for x in [-0.6, -0.2, 0.2, 0.6] {
        b.floor([x - 0.1, x + 0.1], [0.7, -0.7], 0.06, IRON.dimmed(0.3));
    }
}

/// Where each chain is made fast.
pub fn anchors() -> impl Iterator<Item = Vec3> {
    let right = [PILLAR + vec3(-0.4, 6.0, 0.3), vec3(4.3, 0.1, -3.2), PILLAR + vec3(-0.5, 2.2, 0.3)];
    right.into_iter().flat_map(|at| [at, at.with_x(-at.x)])
}

/// A link of chain, half a metre along y.
pub fn link(b: &mut Builder) {
    let ring = [[0.0, -0.33], [0.17, -0.18], [0.17, 0.18], [0.0, 0.33], [-0.17, 0.18], [-0.17, -0.18], [0.0, -0.33]];
    for pair in ring.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|[x, y]| vec3(x, y, 0.0));
        b.rod(from, to, 0.11, Paint::hex(0x7C84A8).glowing(0.45));
    }
}

/// The iron cage round the spring, about its mouth, with a lock toward +z.
pub fn cage(b: &mut Builder) {
    let iron = Paint::hex(0x22203C).glowing(0.7);
    for rib in 0..8u8 {
        let bow = [(0.5, -1.2), (1.15, -0.6), (1.25, 0.2), (0.8, 1.0), (0.1, 1.35), (0.25, 1.9)];
        let point = |(out, y): (f32, f32)| (round((f32::from(rib) + 0.5) / 8.0, out).with_y(y), 0.1);
        tube(b, 4, &bow.map(point), iron);
    }
    b.lathe(Vec3::ZERO, 8, &[[1.33, -0.3], [1.35, 0.0]], iron);
    b.disc(vec3(0.0, -0.15, 1.36), 0.45, 6, BRASS.glowing(0.7));
    b.disc(vec3(0.0, -0.05, 1.38), 0.13, 6, iron);
    b.panel([-0.06, 0.06], [-0.4, -0.05], 1.38, iron);
}

/// Rings of flagstones over dark mortar. Two of the rings are inlaid.
fn paving(b: &mut Builder) {
    b.lathe(Vec3::ZERO, SIDES, &[[RADIUS, -0.04], [0.0, -0.04]], Paint::hex(0x242444).glowing(1.0));
    for ring in 1..12u8 {
        let (inner, count) = (1.06 * f32::from(ring), 6 + 4 * ring);
        for stone in 0..count {
            let (from, gap) = (f32::from(stone) + 0.5 * f32::from(ring % 2), 0.018);
            let corner = |along: f32, out: f32| round((from + along) / f32::from(count), inner + out);
            let paint = Paint::hex(if ring % 4 == 2 { 0x847C9C } else { 0xA4A0B4 }).dimmed(b.random.range(0.86, 1.03));
            b.face([corner(gap, 0.025), corner(gap, 1.035), corner(1.0 - gap, 1.035), corner(1.0 - gap, 0.025)], paint);
        }
    }
}

/// One side of the parapet. Those toward the viewer are only a kerb, so as not to hide the fight.
fn battlement(b: &mut Builder, side: u8) {
    let foot = Vec3::Z * (0.966 * RADIUS - 0.2);
    if !(3..=9).contains(&side) {
        return b.slab(foot - Vec3::Y * 0.2, vec3(6.9, 0.4, 0.9), TRIM.dimmed(0.8));
    }
    for x in [-2.25, 0.0, 2.25] {
        b.block(foot + Vec3::X * x, vec3(2.3, 0.9, 0.8), STONE);
        b.block(foot + vec3(x, 0.9, 0.0), vec3(1.25, 0.85, 0.8), STONE);
        b.slab(foot + vec3(x, 1.75, 0.0), vec3(1.45, 0.16, 1.0), TRIM);
    }
    if side == 4 || side == 8 {
        b.rod(foot, foot + Vec3::Y * 7.0, 0.12, IRON);
        let cloth = |x: f32, y: f32| Corner::loose(foot + vec3(x, y, 0.0), 0.16 * x.abs());
        let fly = if side == 4 { -3.4 } else { 3.4 };
        b.sheet([cloth(0.0, 6.9), cloth(0.0, 5.6), cloth(fly, 6.0)], CLOTH.glowing(0.6));
    }
}

fn basin(b: &mut Builder) {
    let (water, dark) = (Paint::of(MAGIC).dimmed(0.62).glowing(0.85), TRIM.dimmed(0.7));
    let bowl = [
        (4.3, 0.0, dark),
        (4.3, 0.22, TRIM),
        (3.7, 0.22, dark),
        (3.7, 0.44, TRIM),
        (2.6, 0.44, dark),
        (2.5, 0.7, STONE),
        (3.2, 1.3, BRASS),
        (3.25, 1.42, TRIM),
        (3.45, 1.5, TRIM),
        (3.45, 1.75, TRIM),
        (3.0, 1.75, dark),
        (2.9, 1.6, water),
        (0.8, 1.6, dark),
        (0.45, 2.2, TRIM),
        (1.1, 2.75, water),
    ];
    stack(b, 12, &bowl, 0.0);
}

fn pillar(b: &mut Builder) {
    let tiers = [
        (1.1, 0.0, TRIM),
        (1.1, 0.6, TRIM),
        (0.8, 0.8, STONE),
        (0.75, 2.0, IRON),
        (0.75, 2.4, STONE),
        (0.66, 4.0, STONE),
        (0.6, 5.8, IRON),
        (0.6, 6.2, TRIM),
        (0.9, 6.5, TRIM),
        (0.9, 6.8, IRON),
        (0.0, 8.4, IRON),
    ];
    stack(b, 6, &tiers, 0.0);
    let hem = [(-0.42, 5.5, 0.0), (-0.42, 3.0, 0.06), (0.0, 2.5, 0.08), (0.42, 3.0, 0.06), (0.42, 5.5, 0.0)];
    b.face(hem.map(|(x, y, sway)| Corner::loose(vec3(x, y, 0.75), sway)), CLOTH.glowing(0.5));
    b.disc(vec3(0.0, 4.6, 0.84), 0.26, 4, BRASS.glowing(0.6));
}

fn brazier(b: &mut Builder) {
    // Its fire is drawn over it, and may be out.
    let coals = Paint::hex(0x58403C);
    let tiers = [(0.55, 0.0, TRIM), (0.5, 0.25, TRIM), (0.22, 0.45, IRON), (0.14, 1.15, IRON), (0.62, 1.65, coals)];
    stack(b, 6, &tiers, 0.0);
    for prong in 0..6u8 {
        let way = round(f32::from(prong) / 6.0, 1.0);
        spike(b, (way * 0.52).with_y(1.5), (way * 0.74).with_y(2.1), 0.09, Paint::hex(0x342430).glowing(1.0));
    }
}
