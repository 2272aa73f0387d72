//! The land: a chain of mesas that stand out of the cloud, and what stands on and between them.

mod crossing;
mod fixtures;
mod furnish;
mod mesa;
mod pieces;
mod route;
mod sight;
mod trials;
mod yard;

pub use crossing::Crossing;
pub use fixtures::{Arch, Fixture, Form, STONE, Stone};
pub use furnish::{Furniture, Post};
pub use mesa::{BED, Mesa, MesaKind};
pub use pieces::{CrossingKind, CrossingRow, PIECES};
pub use sight::BEACON;
pub use trials::{Sign, Trial, TrialKind, Work};
pub use yard::{COURT, Station, Yard};

use super::tuning::RUN_UP;
use crate::math::{Extremes, Seed, across, right_of};
use crate::sim::motion::{Shape, SolidId, World};
use crate::sim::{Playlist, TICK, Ticks};
use glam::{Vec2, Vec3};
use serde::Serialize;

/// The share of the way across the last mesa at which the gate stands.
pub const FINISH: f32 = 0.58;
/// Metres from a mesa's entrance to its checkpoint.
const CHECKPOINT: f32 = 4.0;
/// Metres of x and z that hold the route's length, and its width at any one place.
const SPAN: Vec2 = Vec2::new(512.0, 2048.0);

/// One mesa of the route, and the way on from it.
#[derive(Clone, Debug, Serialize)]
pub struct Leg {
    /// How many springs come before it.
    pub act: usize,
    /// Its ground.
    pub mesa: Mesa,
    /// What stands on it.
    #[serde(flatten)]
    pub furniture: Furniture,
    /// The gap after it; none after the last.
    pub crossing: Option<Crossing>,
    /// Metres to the right of the way at which its checkpoint stands, to have the beacon in sight.
    aside: f32,
}

impl Leg {
    /// Where the hero starts again, and the way to face.
    pub fn checkpoint(&self) -> (Vec3, Vec3) {
        // The camera needs ground behind it at the very start, but an arena needs room ahead.
        let inset = if self.mesa.kind == MesaKind::Spring { CHECKPOINT } else { 2.0 * CHECKPOINT };
        let (at, way) = self.mesa.along(inset / (2.0 * self.mesa.radii.y));
        (self.mesa.ground(at + right_of(way) * self.aside), way)
    }

    /// Where a hero who fell at its crossing starts again, and the way to face.
    pub fn brink(&self) -> (Vec3, Vec3) {
        self.mesa.along(1.0 - RUN_UP / (2.0 * self.mesa.radii.y))
    }

    /// Its mesa and its stacks.
    pub fn mesas(&self) -> impl Iterator<Item = &Mesa> {
        [&self.mesa].into_iter().chain(self.crossing.iter().flat_map(|crossing| &crossing.stacks))
    }

    /// The arch over its way, and that over its gap.
    pub fn arches(&self) -> impl Iterator<Item = &Arch> {
        self.furniture.arch.iter().chain(self.crossing.iter().flat_map(|crossing| &crossing.arch))
    }

    /// `way`, bent to pass whatever is just ahead of a body of `radius` at `feet`.
    pub fn steer_round(&self, feet: Vec3, radius: f32, way: Vec3) -> Vec3 {
        let (ahead, length) = way.normalize_and_length();
        let swerve = |fixture: &Fixture| {
            let (offset, room) = (across(feet, fixture.at), fixture.girth()? + radius + 0.4);
            let aside = offset.dot(right_of(ahead));
            let is_in_the_way = aside.abs() < room && (0.0..room + 2.0).contains(&offset.dot(ahead));
            is_in_the_way.then(|| (offset.length(), right_of(offset.normalize()) * -aside.signum()))
        };
        let nearest = self.furniture.fixtures.iter().filter_map(swerve).least_by(|(metres, _)| *metres);
        nearest.filter(|_| length > 0.0).map_or(way, |(_, round)| (round + 0.5 * ahead).normalize() * length)
    }
}

/// All that a seed makes. None of it changes in play.
#[derive(Clone, Debug, Serialize)]
pub struct Land {
    /// The route, in order.
    pub legs: Vec<Leg>,
    /// The decorative mesas beside the route.
    pub buttes: Vec<Mesa>,
    /// The practice course, if this land is that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yard: Option<Yard>,
}

impl Land {
    /// The land of a seed.
    pub fn new(seed: Seed) -> Self {
        Self::with(seed, &Playlist::default())
    }

    /// The land of a seed, with only the crossings of `playlist` unless that is empty.
    pub fn with(seed: Seed, playlist: &Playlist) -> Self {
        let mut legs = route::legs(seed, playlist);
        sight::place_checkpoints(&mut legs);
        Self { buttes: route::buttes(seed, &legs), legs, yard: None }
    }

    /// How many springs it has.
    pub fn springs(&self) -> usize {
        self.legs[self.legs.len() - 1].act
    }

    /// The last leg of an act: a spring's, or after all three the gate's.
    pub fn goal(&self, act: usize) -> &Leg {
        self.legs.iter().rfind(|leg| leg.act <= act).unwrap_or(&self.legs[0])
    }

    /// Where the gate stands, and the way through it.
    pub fn finish(&self) -> (Vec3, Vec3) {
        self.legs[self.legs.len() - 1].mesa.along(FINISH)
    }

    /// Where each drop hangs.
    pub fn drops(&self) -> impl Iterator<Item = Vec3> {
        let lines = self.legs.iter().flat_map(|leg| &leg.crossing).flat_map(|crossing| &crossing.line);
        self.legs.iter().flat_map(|leg| &leg.furniture.drops).chain(lines).copied()
    }

    /// Every moving stone.
    pub fn stones(&self) -> impl Iterator<Item = &Stone> {
        self.legs.iter().flat_map(|leg| &leg.crossing).flat_map(|crossing| &crossing.stones)
    }
}

/// The land's collision geometry.
#[derive(Clone, Debug)]
pub struct Solids {
    /// Every solid.
    pub world: World,
    /// In the order of [`Land::stones`].
    stones: Vec<SolidId>,
    /// The ruins, rocks and trees, in order.
    fixtures: Vec<SolidId>,
}

impl Solids {
    /// The solids of `land` at its first tick.
    pub fn new(land: &Land) -> Self {
        let mesas = || land.legs.iter().flat_map(Leg::mesas).chain(&land.buttes);
        let quads = mesas().flat_map(Mesa::cliffs).chain(land.legs.iter().flat_map(Leg::arches).flat_map(Arch::quads));
        // Skip the quads that are wholly under the cloud, which nobody can reach.
        let quads = quads.filter(|quad| quad.iter().any(|corner| corner.y > 0.0));
        let fixtures = land.legs.iter().flat_map(|leg| &leg.furniture.fixtures).flat_map(Fixture::triangles);
        let mut world = World::spanning(SPAN);
        for shape in quads.flat_map(Shape::quad).chain(mesas().flat_map(Mesa::top).map(Shape::triangle)) {
            world.insert(shape);
        }
        let fixtures = fixtures.map(|corners| world.insert(Shape::triangle(corners))).collect();
        for shape in land.yard.iter().flat_map(Yard::works).flat_map(Work::shapes) {
            world.insert(shape);
        }
        let stones = land.stones().map(|stone| world.insert(Shape::Box(stone.bounds(0)))).collect();
        Self { world, stones, fixtures }
    }

    /// Whether a solid is the land itself, and not something that stands on it.
    pub fn is_ground(&self, solid: SolidId) -> bool {
        self.fixtures.binary_search(&solid).is_err()
    }

    /// Moves the stones on to a tick.
    pub fn advance(&mut self, land: &Land, now: Ticks) {
        let moves = self.stones.iter().zip(land.stones()).map(|(id, stone)| (*id, Shape::Box(stone.bounds(now))));
        self.world.carry(moves, TICK);
    }
}
