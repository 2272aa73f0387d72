//! How the water moves: the channel's own current, and the patches that break it.

use super::Spot;
use super::contents::{Contents, Rock};
use super::placed::Placed;
use crate::math::progress;
use crate::stages::river::sim::tuning::WATER;
use glam::{Vec2, vec2};
use serde::Serialize;

/// Water that does not go with the current.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Patch {
    /// It runs upstream, and rests a fish.
    Eddy,
    /// It runs hard downstream.
    Chute,
    /// It wells up, and spreads out.
    Boil,
    /// It turns, and runs upstream on the side toward the nearer bank.
    Whirl,
    /// A standing wave, from which a leap is higher and costs nothing.
    Wave,
    /// Floating weed, which drags at a fish near the surface.
    Raft,
}

impl Placed<Patch> {
    /// How much of the water at a place is this patch's, from 0 to 1.
    pub fn share(&self, place: Vec2) -> f32 {
        let local = self.local(place).abs();
        match self.kind {
            Patch::Boil | Patch::Whirl => progress(1.0, 0.8, local.length()),
            _ => progress(1.0, 0.75, local.x) * progress(1.0, 0.85, local.y),
        }
    }

    /// Its velocity at the surface, across and upstream, where the current would otherwise be `usual`.
    pub fn flow(&self, place: Vec2, usual: Vec2) -> Vec2 {
        let out = self.local(place);
        match self.kind {
            Patch::Eddy => Vec2::Y * WATER.eddy,
            Patch::Chute => Vec2::NEG_Y * WATER.chute,
            Patch::Boil => usual + out.normalize_or(Vec2::X) * WATER.boil,
            Patch::Whirl => {
                let round = out.normalize_or_zero().perp() * self.place.x.signum();
                round * WATER.whirl * progress(0.0, 0.5, out.length()) - out * WATER.suck
            }
            Patch::Wave => usual,
            Patch::Raft => usual - Vec2::Y * WATER.raft,
        }
    }
}

/// The water's velocity, across and upstream. `strength` is the country's share of the channel's current.
pub(super) fn at(spot: &Spot, contents: &Contents, strength: f32) -> Vec2 {
    let (channel, place) = (spot.section.channel, spot.place());
    let out = (2.0 * spot.across / channel.width).abs().min(1.0);
    let lowness = progress(0.0, (-channel.ground(spot.across)).max(1.5), spot.depth);
    let sheltered = contents.rocks.iter().map(|rock| shelter(rock, place)).fold(0.0, f32::max);
    let slack = (1.0 - 0.9 * out * out) * (1.0 - 0.5 * lowness) * (1.0 - 0.9 * sheltered);
    let patches = contents.patches.iter().filter(|patch| patch.covers(place));
    patches.fold(vec2(0.0, -strength * channel.flow * slack), |usual, patch| {
        let is_under = patch.kind == Patch::Raft && spot.depth > WATER.raft_depth;
        usual.lerp(patch.flow(place, usual), if is_under { 0.0 } else { patch.share(place) })
    })
}

/// How much of the current a rock keeps from a place.
fn shelter(rock: &Rock, place: Vec2) -> f32 {
    let Vec2 { x: beside, y: behind } = (rock.place - place) / rock.radius;
    progress(0.0, 1.0, behind) * progress(8.0, 3.0, behind) * progress(1.8, 0.8, beside.abs())
}
