//! A pot that has cracked into shards, with a fire inside that shows between them.

use super::paints::FIRE;
use crate::art::Builder;
use crate::art::forms::{Tier, round};
use crate::math::scatter;
use glam::{FloatExt, Vec3, ivec2, vec3};

const SIDES: usize = 10;
/// The facets that a shard spans each way.
const SPAN: usize = 2;
const SHARDS_ROUND: usize = SIDES / SPAN;

/// A cracked pot about the upright.
pub struct Pot {
    /// Its outline, lowest first. There must be an odd number.
    pub tiers: &'static [Tier],
    /// Its depth as a share of its width.
    pub depth: f32,
    /// The most metres by which a shard draws back from its neighbours.
    pub crack: f32,
}

impl Pot {
    /// How many shards it has.
    pub fn shards(&self) -> usize {
        self.tiers.len() / SPAN * SHARDS_ROUND
    }

    /// The middle of a shard's face.
    pub fn middle(&self, shard: usize) -> Vec3 {
        let (tier, side) = Self::corner(shard);
        self.point(tier + 1, side + 1)
    }

    /// The way that a shard faces.
    pub fn normal(&self, shard: usize) -> Vec3 {
        let (tier, side) = Self::corner(shard);
        let across = self.point(tier + 1, side + SPAN) - self.point(tier + 1, side);
        across.cross(self.point(tier + SPAN, side + 1) - self.point(tier, side + 1)).normalize()
    }

    /// Builds one shard.
    pub fn shard(&self, b: &mut Builder, shard: usize) {
        let ((tier, side), middle) = (Self::corner(shard), self.middle(shard));
        for (up, along) in (0..SPAN).flat_map(|up| (0..SPAN).map(move |along| (up, along))) {
            let corners = facet(tier + up, side + along).map(|(tier, side)| {
                let gape = luck(tier, side, 2);
                self.point(tier, side).move_towards(middle, self.crack * gape * gape)
            });
            b.face(corners, self.tiers[tier + up].2);
        }
    }

    /// Builds the fire, just under the shards.
    pub fn fire(&self, b: &mut Builder) {
        for (tier, side) in (0..self.tiers.len() - 1).flat_map(|tier| (0..SIDES).map(move |side| (tier, side))) {
            b.face(facet(tier, side).map(|(tier, side)| self.point(tier, side) * vec3(0.93, 1.0, 0.93)), FIRE);
        }
    }

    /// The tier and side at which a shard starts. Each course is staggered, so that no crack runs straight.
    fn corner(shard: usize) -> (usize, usize) {
        let course = shard / SHARDS_ROUND;
        (course * SPAN, shard % SHARDS_ROUND * SPAN + course % SPAN)
    }

    /// Points between courses wander up the outline, which makes the cracks jagged and leaves the painted bands level.
    fn point(&self, tier: usize, side: usize) -> Vec3 {
        let (own, next) = (self.tiers[tier], self.tiers[(tier + 1).min(self.tiers.len() - 1)]);
        let is_seam = tier > 0 && tier.is_multiple_of(SPAN);
        let rise = if is_seam { 0.3 * (side % 2) as f32 + 0.3 * luck(tier, side, 0) } else { 0.0 };
        let turns = (side as f32 + 0.5 * (luck(tier, side, 1) - 0.5)) / SIDES as f32;
        round(turns, own.0.lerp(next.0, rise)).with_y(own.1.lerp(next.1, rise)) * vec3(1.0, 1.0, self.depth)
    }
}

fn facet(tier: usize, side: usize) -> [(usize, usize); 4] {
    [(tier, side), (tier, side + 1), (tier + 1, side + 1), (tier + 1, side)]
}

/// A hash of a point, from 0 to 1. `which` picks one of several.
fn luck(tier: usize, side: usize, which: usize) -> f32 {
    scatter(ivec2((tier + 20 * which) as i32, (side % SIDES) as i32))
}
