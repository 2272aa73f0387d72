//! The land as the controller collides with it.

use super::{Arch, Fixture, Land, Leg, Mesa, Span, Work, Yard};
use crate::sim::motion::{Shape, SolidId, World};
use crate::sim::{TICK, Ticks};
use crate::stages::highlands::sim::Flow;
use glam::Vec2;

/// Metres of x and z that the broad phase covers before it wraps. Mesas that far apart seldom share its cells.
const SPAN: Vec2 = Vec2::splat(512.0);

/// The land's collision geometry.
#[derive(Clone, Debug)]
pub struct Solids {
    /// Every solid.
    pub world: World,
    /// In the order of [`Land::stones`].
    stones: Vec<SolidId>,
    /// The ruins, rocks and trees, in order.
    fixtures: Vec<SolidId>,
    /// Those of them that are the gate's doors, until it opens.
    doors: Vec<SolidId>,
}

impl Solids {
    /// The solids of `land` at its first tick.
    pub fn new(land: &Land) -> Self {
        let mesas = || land.legs.iter().flat_map(Leg::mesas).chain(&land.buttes);
        let quads = mesas().flat_map(Mesa::cliffs).chain(land.legs.iter().flat_map(Leg::arches).flat_map(Arch::quads));
        let spans = land.legs.iter().flat_map(Leg::crossings).flat_map(|crossing| &crossing.spans);
        let quads = quads.chain(spans.flat_map(|span| [span.deck(), span.keel()].concat()));
        // Skip the quads that are wholly under the cloud, which nobody can reach.
        let quads = quads.filter(|quad| quad.iter().any(|corner| corner.y > 0.0));
        let fixtures = || land.legs.iter().flat_map(|leg| &leg.furniture.fixtures);
        let mut world = World::spanning(SPAN);
        for shape in quads.flat_map(Shape::quad).chain(mesas().flat_map(Mesa::top).map(Shape::triangle)) {
            world.insert(shape);
        }
        let [standing, doors]: [Vec<_>; 2] = [Fixture::triangles, Fixture::doors]
            .map(|part| fixtures().flat_map(part).map(|corners| world.insert(Shape::triangle(corners))).collect());
        let fixtures = [standing, doors.clone()].concat();
        for shape in land.yard.iter().flat_map(Yard::works).flat_map(Work::shapes) {
            world.insert(shape);
        }
        let stones = land.stones().map(|stone| world.insert(Shape::Box(stone.bounds(0)))).collect();
        let mut solids = Self { world, stones, fixtures, doors };
        if land.springs().next().is_none() {
            solids.unbar();
        }
        solids
    }

    /// Opens the gate.
    pub fn unbar(&mut self) {
        self.doors.drain(..).for_each(|door| self.world.remove(door));
    }

    /// Adds the surface of a stream that has begun to run.
    pub fn pour(&mut self, stream: &Flow) {
        let surface = Span { points: stream.points.clone(), width: 2.0 * stream.radius };
        for shape in surface.deck().into_iter().flat_map(Shape::quad) {
            self.world.insert(shape);
        }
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
