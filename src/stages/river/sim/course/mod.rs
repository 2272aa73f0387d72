//! The course: a chain of events joined by rivers, of which only the part round each racer exists.

mod contents;
mod draft;
mod events;
mod generator;
mod plan;
mod reach;
mod recipe;
pub mod rivers;
mod section;

pub use contents::{Bridge, Contents, LEAP, Rock, Waypoint};
pub use events::{EventKind, EventRow, PIECES};
pub use generator::{Bed, Generator, Life, Line, RiverKind};
pub use plan::Plan;
pub use reach::{Droplet, Kind, Reach};
pub use recipe::Recipe;
pub use section::{BedPoint, Channel, POINTS, Section, stitch};

use super::tuning::{KEPT_AHEAD, KEPT_BEHIND};
use crate::math::progress;
use crate::sim::motion::{SolidId, World};
use glam::Vec3;
use serde::Serialize;

/// Metres into the estuary at which a race starts.
pub const START: f32 = 14.0;
/// Metres of climb in a metre from which water is falling, and cannot be swum in.
const FALLING: f32 = 0.5;

/// A point in river coordinates.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Spot {
    /// The section through it.
    pub section: Section,
    /// Metres to the right of midstream.
    pub across: f32,
    /// Metres under the surface; negative above it.
    pub depth: f32,
    /// Whether the water there is falling.
    pub is_falling: bool,
}

/// The reaches that exist now, and their solids.
#[derive(Clone, Debug, Serialize)]
pub struct Course {
    plan: Plan,
    finish: f32,
    /// In order, with a gap where two racers are far apart.
    pub(super) reaches: Vec<Reach>,
    /// The world and its solids are derived from the reaches.
    #[serde(skip)]
    world: World,
    #[serde(skip)]
    solids: Vec<(u32, Vec<SolidId>)>,
}

impl Course {
    /// The reaches round the start.
    pub fn new(plan: Plan) -> Self {
        let (first, finish) = (plan.first(), plan.finish());
        let mut course = Self { plan, finish, reaches: Vec::new(), world: World::default(), solids: Vec::new() };
        course.add(first);
        while course.follow(&[[START; 2]]) {}
        course
    }

    /// Streams the reaches round some `stretches`, each from a racer's checkpoint to the racer. It adds at most one
    /// reach, so that no tick is slow, and says whether it did.
    pub fn follow(&mut self, stretches: &[[f32; 2]]) -> bool {
        let is_near = |from: f32, to: f32| {
            stretches.iter().any(|[back, front]| to > back - KEPT_BEHIND && from < front + KEPT_AHEAD)
        };
        for gone in self.reaches.extract_if(.., |reach| !is_near(reach.start(), reach.exit().distance)) {
            let solids = self.solids.extract_if(.., |(index, _)| *index == gone.index).flat_map(|(_, solids)| solids);
            solids.for_each(|solid| self.world.remove(solid));
        }
        let has_next = |reach: &Reach| self.reaches.iter().any(|other| other.index == reach.index + 1);
        let ends = self
            .reaches
            .iter()
            .filter(|reach| !has_next(reach) && is_near(reach.exit().distance, reach.exit().distance));
        let next = ends.into_iter().find_map(|reach| self.plan.after(reach));
        next.map(|reach| self.add(reach)).is_some()
    }

    /// What it is made from.
    pub fn recipe(&self) -> &Recipe {
        &self.plan.recipe
    }

    /// Metres from the course's origin to the finish.
    pub fn finish(&self) -> f32 {
        self.finish
    }

    /// The reaches that exist now, in order.
    pub fn reaches(&self) -> &[Reach] {
        &self.reaches
    }

    /// Their solids.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The reach at a distance, or the nearest before it that exists.
    pub fn reach_at(&self, distance: f32) -> &Reach {
        &self.reaches[self.reaches.partition_point(|reach| reach.start() <= distance).saturating_sub(1)]
    }

    /// The section at a distance.
    pub fn at(&self, distance: f32) -> Section {
        self.reach_at(distance).at(distance)
    }

    /// Where `point` is in the river, given a distance that is near its own.
    pub fn locate(&self, point: Vec3, near: f32) -> Spot {
        let mut section = self.at(near);
        for _ in 0..4 {
            section = self.at(section.distance + (point - section.at).dot(section.ahead()));
        }
        let [below, above] = Section::around(&self.reach_at(section.distance).sections, section.distance);
        let (across, depth) = ((point - section.at).dot(section.side()), section.at.y - point.y);
        Spot { section, across, depth, is_falling: below.gradient(&above) > FALLING }
    }

    /// The water's velocity: strong in midstream, and slack by the banks, near the bed and behind rocks.
    pub fn current(&self, spot: &Spot) -> Vec3 {
        let Section { channel, distance, .. } = spot.section;
        let out = (2.0 * spot.across / channel.width).abs().min(1.0);
        let lowness = progress(0.0, (-channel.ground(spot.across)).max(1.5), spot.depth);
        let shelter = |rock: &Rock| {
            let behind = (rock.distance - distance) / rock.radius;
            progress(0.0, 1.0, behind)
                * progress(8.0, 3.0, behind)
                * progress(1.8, 0.8, (rock.across - spot.across).abs() / rock.radius)
        };
        let sheltered = self.reach_at(distance).contents.rocks.iter().map(shelter).fold(0.0, f32::max);
        -spot.section.ahead() * channel.flow * (1.0 - 0.9 * out * out) * (1.0 - 0.8 * lowness) * (1.0 - 0.9 * sheltered)
    }

    fn add(&mut self, reach: Reach) {
        self.solids.push((reach.index, reach.solids().into_iter().map(|shape| self.world.insert(shape)).collect()));
        self.reaches.insert(self.reaches.partition_point(|other| other.index < reach.index), reach);
    }
}
