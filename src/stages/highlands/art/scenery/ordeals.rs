//! What is struck or taken: sluices, jars of fire, a spring's stopper and the relics.

use super::carving::{all_round, block, emblem};
use super::spring::salmon;
use crate::art::Builder;
use crate::art::forms::{Tier, stack};
use crate::stages::highlands::art::clay::Pot;
use crate::stages::highlands::art::paints::*;
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::TAU;

const JAR: [Tier; 5] = [
    (0.3, 0.0, BROWN_CLAY),
    (0.62, 0.45, WHITE_CLAY),
    (0.66, 0.8, BROWN_CLAY),
    (0.3, 1.2, BLACK_CLAY),
    (0.42, 1.4, BLACK_CLAY),
];
const STOPPER: [Tier; 5] = [
    (0.4, 0.0, BLACK_CLAY),
    (0.72, 0.3, BLACK_CLAY),
    (0.8, 0.6, BLACK_CLAY),
    (0.58, 1.15, BROWN_CLAY),
    (0.02, 1.45, BROWN_CLAY),
];

fn burning(b: &mut Builder, pot: &Pot) {
    (0..pot.shards()).for_each(|shard| pot.shard(b, shard));
    pot.fire(b);
}

/// A cracked jar, with a flame in its mouth.
pub fn fire_jar(b: &mut Builder) {
    burning(b, &Pot { tiers: &JAR, depth: 1.0, crack: 0.1 });
    stack(b, 5, &[(0.36, 1.3, WHITE_HEAT), (0.24, 1.6, FIRE), (0.0, 2.05, FIRE)], 0.2);
}

/// The burning crust that stops a spring.
pub fn stopper(b: &mut Builder) {
    burning(b, &Pot { tiers: &STOPPER, depth: 1.0, crack: 0.16 });
}

/// Two posts and a lintel over a drain, with room for a wheel about y = 1.5.
pub fn sluice(b: &mut Builder) {
    b.both_sides(|b, _| block(b, vec3(1.35, -0.2, 0.0), vec3(0.45, 3.0, 0.6), 0.06, SANDSTONE));
    b.slab(Vec3::Y * 2.8, vec3(3.5, 0.4, 0.8), GLAZE);
    b.slab(Vec3::Y * 0.02, vec3(2.3, 0.1, 2.6), DEEP_GLAZE);
    b.rod(vec3(-1.3, 1.5, 0.0), vec3(1.3, 1.5, 0.0), 0.1, BARK);
}

/// Its wheel, about z.
pub fn sluice_wheel(b: &mut Builder) {
    let on_rim = |eighths: u8, radius: f32| (Vec2::from_angle(f32::from(eighths) * TAU / 8.0) * radius).extend(0.0);
    for i in 0..8 {
        b.rod(on_rim(i, 0.8), on_rim(i + 1, 0.8), 0.14, BRASS);
        b.rod(Vec3::ZERO, on_rim(i, 1.08), 0.08, BRASS);
    }
    all_round(b, 2, |b, _| emblem(b, Vec3::Z * 0.1, 0.36));
}

/// A little salmon in gold, about the origin.
pub fn idol(b: &mut Builder) {
    let gold = |_| vec3(1.0, 0.72, 0.16);
    b.scaled(Vec3::splat(0.55), |b| b.at(Vec3::NEG_Y * 4.6, |b| b.tinted(gold, |b| salmon(b, [IVORY; 2]))));
}
