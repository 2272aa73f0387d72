//! The town on both sides of the track, a block at a time.

use super::houses::{Distance, bell_tower, house};
use super::landmarks::{Landmark, arcade};
use super::ornaments::{bush, cypress, festoon, flagpole};
use super::paints::*;
use super::roofs::spire;
use super::{Look, STREET};
use crate::art::{Builder, Mark, Paint, Pattern, Steps};
use crate::math::{Seed, noise};
use crate::stages::rooftops::sim::level::{District, Itinerary, Visit};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use glam::{IVec2, Vec3, vec2, vec3};

/// Metres along a block.
pub const BLOCK_LENGTH: f32 = 20.0;
/// Blocks between the landmarks that stand to one side, and the block of the first.
const LANDMARKS: [i32; 2] = [15, 7];
/// Rows along a block.
pub const ROWS_IN_BLOCK: i32 = (BLOCK_LENGTH / ROW_LENGTH) as i32;
/// Blocks in a quarter, which keeps one character.
const QUARTER: i32 = 5;
/// Metres from the track's edge to the nearest walls, and to the middle of each line of far houses.
const ALLEY: f32 = 5.0;
const FAR_LINES: [f32; 7] = [21.0, 31.0, 42.0, 54.0, 67.0, 81.0, 96.0];

/// What lines one side of the track for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    /// Tall houses, close by.
    Street,
    /// Low roofs, and a view over them.
    Vista,
    /// Trees among the houses.
    Gardens,
    /// A dry aqueduct running alongside.
    Arcade,
    /// Bottle kilns among low sheds.
    Kilns,
    /// Round towers.
    Bastions,
}

/// One block of the town. It is built from its near edge, at z = 0.
pub struct Block {
    /// What the town grows from.
    pub seed: Seed,
    /// It begins this many block lengths from the start.
    pub index: i32,
    /// Metres from the centre line to the track's edge.
    pub edge: f32,
    /// The order of the districts.
    pub itinerary: Itinerary,
}

impl Block {
    /// What stands close enough to cast shadows on the track.
    pub fn build_near(&self, steps: &mut Steps) {
        if let Some((landmark, side)) = self.landmark() {
            let middle = Vec3::NEG_Z * BLOCK_LENGTH / 2.0;
            on_side(steps, side, &|b| b.at(middle, |b| landmark.build(b, self.edge)));
        }
        for side in (0..2).filter(|side| self.is_free(*side, ALLEY)) {
            on_side(steps, side, &|b| b.at(Vec3::X * (self.edge + ALLEY), |b| self.frontage(b, side)));
        }
    }

    /// The hillsides behind that.
    pub fn build_far(&self, steps: &mut Steps) {
        (0..2).for_each(|side| on_side(steps, side, &|b| self.hillside(b, side)));
    }

    fn hillside(&self, b: &mut Builder, side: usize) {
        let ground = |index, out: f32, z| vec3(self.edge + out, STREET + self.hill(side, index, out), z);
        for [inner, outer] in [[-self.edge, 15.0], [15.0, 110.0]] {
            let (near, far) = (|out| ground(self.index, out, 0.0), |out| ground(self.index + 1, out, -BLOCK_LENGTH));
            b.face([near(inner), near(outer), far(outer), far(inner)], Paint::hex(0x5A5478));
        }
        for out in FAR_LINES.into_iter().filter(|out| self.is_free(side, *out)) {
            for along in [0.25, 0.75] {
                let spot = vec3(
                    self.edge + out + b.random.spread(2.0),
                    self.hill(side, self.index, out),
                    -along * BLOCK_LENGTH,
                );
                let yaw = b.random.spread(14.0);
                b.turned(spot, yaw, |b| self.far_plot(b, side));
            }
        }
    }

    /// The landmark that stands in this block, and on which side.
    pub fn landmark(&self) -> Option<(Landmark, usize)> {
        let [spacing, first] = LANDMARKS;
        // Only the ones between two districts span the track, as no flight goes that far.
        let [before, here] = [self.index - 1, self.index].map(|index| self.visit(index).district);
        if before != here && self.index > 0 && !before.row().is_indoors && !here.row().is_indoors {
            return Some((
                if here == District::Ramparts || self.index % 4 == 0 { Landmark::Gate } else { Landmark::Aqueduct },
                1,
            ));
        }
        let number = (self.index - first).div_euclid(spacing);
        // Landmarks come in turn, so none repeats until all have been seen.
        let turn = self.seed.stream("landmarks", 0).index(Landmark::ASIDE.len()) as i32 + number;
        let landmark = Landmark::ASIDE[turn.rem_euclid(Landmark::ASIDE.len() as i32) as usize];
        (self.index == first + number * spacing)
            .then(|| (landmark, self.seed.stream("landmark side", number.into()).index(2)))
    }

    fn visit(&self, index: i32) -> Visit {
        self.itinerary.at(index * ROWS_IN_BLOCK)
    }

    /// Whether no landmark needs this ground, to stand on or to be seen over.
    fn is_free(&self, side: usize, out: f32) -> bool {
        self.landmark()
            .is_none_or(|(landmark, own)| !(landmark.spans() || own == side) || !landmark.plot().contains(&out))
    }

    fn character(&self, side: usize) -> Character {
        let next = Self { index: self.index + 1, ..*self };
        let after = Self { index: self.index + 2, ..*self };
        if !next.is_free(side, ALLEY) || !after.is_free(side, ALLEY) {
            return Character::Vista;
        }
        let quarter = (self.index + 2 * side as i32).div_euclid(QUARTER);
        self.seed
            .stream("quarter", (2 * quarter + side as i32).into())
            .pick(Look::of(self.visit(self.index).district).sides)
    }

    /// Metres by which the ground has risen, `out` metres from the track's edge.
    fn hill(&self, side: usize, index: i32, out: f32) -> f32 {
        let lane = self.seed.stream("hills", side as i64).range(0.0, 1000.0);
        let steepness = noise(vec2(index as f32 / 9.0, lane), IVec2::splat(1 << 16));
        (out - 15.0).max(0.0) * (0.04 + 0.3 * steepness)
    }

    /// The first line of buildings, from x = 0 outward.
    fn frontage(&self, b: &mut Builder, side: usize) {
        let character = self.character(side);
        if character == Character::Arcade {
            b.turned(vec3(3.0, 7.0, 0.0), 90.0, |b| arcade(b, 3, BLOCK_LENGTH / 3.0, 7.0 - STREET, 2.4));
            let (z, size) = (b.random.range(-18.0, -2.0), b.random.range(0.8, 1.5));
            return bush(b, vec3(2.2, 7.7, z), size);
        }
        // The sun is on the left, where tall houses would keep it off the track.
        let [lowest, highest] = match (character, side) {
            (Character::Street, 0) => [1.0, 8.5],
            (Character::Street, _) => [3.0, 12.0],
            _ if self.visit(self.index).district.row().is_flat => [-10.0, -4.0],
            _ => [-5.0, 1.0],
        };
        let split = b.random.range(0.38, 0.62) * BLOCK_LENGTH;
        let mut corners = Vec::new();
        for [near, far] in [[0.0, split], [split, BLOCK_LENGTH]] {
            let (eaves, width, setback) =
                (b.random.range(lowest, highest), b.random.range(6.0, 9.0), b.random.range(0.0, 2.5));
            let middle = vec3(setback + width / 2.0, eaves, -(near + far) / 2.0);
            if character == Character::Gardens && b.random.chance(0.6) {
                b.at(middle, |b| grove(b, width));
            } else if character == Character::Kilns && b.random.chance(0.45) {
                b.at(middle.with_y(eaves - 2.0), kiln);
            } else if character == Character::Bastions && near == 0.0 && self.index % 2 == side as i32 {
                b.at(middle.with_y(eaves + 11.0).with_x(2.0), bastion);
            } else if character == Character::Street && b.random.chance(0.1) {
                b.at(middle.with_y(eaves + 9.0), |b| bell_tower(b, 4.2, eaves + 9.0 - STREET));
            } else {
                let (size, yaw) =
                    (vec3(width, eaves - STREET, far - near - b.random.range(0.8, 2.6)), b.random.spread(4.0));
                b.turned(middle, yaw, |b| house(b, size, Distance::Near));
                corners.push(vec3(setback, eaves - 0.6, middle.z));
            }
        }
        if let [from, to] = corners[..] {
            b.ornament(|b| festoon(b, from - Vec3::X * 0.5, to - Vec3::X * 0.5));
        }
    }

    fn far_plot(&self, b: &mut Builder, side: usize) {
        let eaves = b.random.range(-4.0, 4.0);
        let trees = if self.character(side) == Character::Gardens { 0.3 } else { 0.1 };
        if b.random.chance(trees) {
            b.at(Vec3::Y * (eaves - 2.0), |b| grove(b, 8.0));
        } else if b.random.chance(0.045) {
            b.at(Vec3::Y * (eaves + 11.0), |b| bell_tower(b, 4.0, 32.0));
        } else {
            let size = vec3(b.random.range(6.5, 10.5), eaves + 3.0 - STREET, b.random.range(6.0, 9.0));
            b.at(Vec3::Y * eaves, |b| house(b, size, Distance::Far));
        }
    }
}

/// A step that is mirrored in x for the left (0), or as given for the right (1).
fn on_side(steps: &mut Steps, side: usize, build: &dyn Fn(&mut Builder)) {
    steps.step(|b| b.scaled(vec3(if side == 0 { -1.0 } else { 1.0 }, 1.0, 1.0), build));
}

/// A bottle kiln, with its shoulder level with the origin.
fn kiln(b: &mut Builder) {
    let (brick, top) = (Paint::hex(0xB88468).with(Pattern::Ashlar), b.random.range(9.0, 13.0));
    b.lathe(
        Vec3::ZERO,
        10,
        &[[4.2, STREET], [4.2, 0.0], [3.7, 2.6], [1.7, 6.0], [1.15, top], [1.45, top + 0.5]],
        brick,
    );
    b.lathe(Vec3::Y * top, 10, &[[1.45, 0.5], [0.0, 0.9]], FLAME);
    b.around(Vec3::ZERO, 10, 4.2, |b| b.arched_panel(0.5, [-2.2, -0.5], 0.06, FLAME));
    b.mark(Mark::Smoke, Vec3::Y * (top + 1.0));
}

/// A round tower, with its eaves level with the origin.
fn bastion(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 10, &[[3.6, -30.0], [3.2, -4.0], [4.0, -3.0], [4.0, 0.0]], STONE);
    b.around(Vec3::ZERO, 10, 4.0, |b| b.arched_panel(0.3, [-2.4, -0.7], 0.06, LIT_GLASS));
    spire(b, Vec3::ZERO, 3.6, 10, SLATE);
    b.at(Vec3::Y * 9.2, |b| flagpole(b, 3.5));
}

/// A walled garden with cypresses and a round tree, level with the origin.
fn grove(b: &mut Builder, width: f32) {
    b.walls(Vec3::NEG_Y * 22.0, vec3(width, 22.0, 7.0), STONE);
    b.block(Vec3::ZERO, vec3(width + 0.3, 0.3, 7.3), LEAVES[0]);
    for _ in 0..b.random.whole(2, 4) {
        let (spot, height) = (vec3(b.random.spread(0.4) * width, 0.0, b.random.spread(3.0)), b.random.range(5.0, 12.0));
        b.at(spot, |b| cypress(b, height));
    }
    let (spot, radius) = (vec3(b.random.spread(2.0), 0.0, 2.0), b.random.range(1.8, 2.8));
    bush(b, spot + Vec3::Y * radius * 0.8, radius);
}
