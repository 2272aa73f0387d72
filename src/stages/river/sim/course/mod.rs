//! The course: a chain of events joined by rivers, of which only the part round each racer exists.

mod contents;
mod country;
mod currents;
mod draft;
mod events;
mod furnish;
mod generator;
mod machines;
mod placed;
mod plan;
mod reach;
mod recipe;
pub mod rivers;
mod section;
mod way;
mod works;

pub use contents::{Bridge, Contents, Rock};
pub use country::{COUNTRIES, Country};
pub use currents::Patch;
pub use events::{EventKind, EventRow, PIECES};
pub use furnish::Site;
pub use generator::{Bed, Generator, Life, Line, RiverKind};
pub use machines::Machine;
pub use placed::Placed;
pub use plan::Plan;
pub use reach::{Droplet, Kind, Reach};
pub use recipe::Recipe;
pub use section::{BedPoint, Channel, POINTS, Section, stitch};
pub use way::{LEAP, Way, Waypoint};
pub use works::{Barrier, Landmark, Mound, Pillar, Terrace};

use super::tuning::{FALL_LENGTH, KEPT_AHEAD, KEPT_BEHIND};
use crate::math::progress;
use crate::sim::Ticks;
use crate::sim::motion::{SolidId, World};
use glam::{Vec2, Vec3, vec2};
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

impl Spot {
    /// Metres to the right of midstream, and upstream.
    pub fn place(&self) -> Vec2 {
        vec2(self.across, self.section.distance)
    }
}

/// The reaches that exist now, and their solids.
#[derive(Clone, Debug, Serialize)]
pub struct Course {
    plan: Plan,
    finish: f32,
    country: Country,
    /// Ticks since the start, which its machines keep time by.
    pub(super) now: Ticks,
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
        let (first, finish, country) = (plan.first(), plan.finish(), plan.country());
        let (reaches, world, solids) = Default::default();
        let mut course = Self { plan, finish, country, now: 0, reaches, world, solids };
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

    /// The country that it runs through.
    pub fn country(&self) -> Country {
        self.country
    }

    /// Ticks since the start.
    pub fn now(&self) -> Ticks {
        self.now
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
        let reach = self.reach_at(section.distance);
        let [below, above] = Section::around(&reach.sections, section.distance);
        let (across, mut is_falling) = ((point - section.at).dot(section.side()), below.gradient(&above) > FALLING);
        let (place, mut foot) = (vec2(across, section.distance), 0.0);
        for terrace in reach.contents.terraces.iter().filter(|it| it.covers(place)) {
            let share = progress(0.0, FALL_LENGTH, section.distance - terrace.span().start);
            let rise = reach.at(terrace.span().start).at.y + foot + (terrace.kind - foot) * share - section.at.y;
            if rise > 0.0 {
                (section, is_falling) = (section.flooded(rise), share < 1.0);
            }
            foot = terrace.kind;
        }
        Spot { section, across, depth: section.at.y - point.y, is_falling }
    }

    /// What is in the reach at a distance.
    pub fn contents(&self, distance: f32) -> &Contents {
        &self.reach_at(distance).contents
    }

    /// The water's velocity: strong in midstream, slack by the banks, near the bed and behind rocks, and its own in
    /// each patch.
    pub fn current(&self, spot: &Spot) -> Vec3 {
        let flow = currents::at(spot, self.contents(spot.section.distance), self.country.row().flow);
        spot.section.side() * flow.x + spot.section.ahead() * flow.y
    }

    /// Whether a spot is in a patch of a kind.
    pub fn is_in(&self, kind: Patch, spot: &Spot) -> bool {
        self.contents(spot.section.distance)
            .patches
            .iter()
            .any(|patch| patch.kind == kind && patch.covers(spot.place()))
    }

    /// The mound that a spot is over or on the shore of.
    pub fn mound_at(&self, spot: &Spot) -> Option<Mound> {
        self.contents(spot.section.distance).mounds.iter().find(|it| it.gap(spot.place()) < 1.0).map(|it| it.kind)
    }

    fn add(&mut self, reach: Reach) {
        self.solids.push((reach.index, reach.solids().into_iter().map(|shape| self.world.insert(shape)).collect()));
        self.reaches.insert(self.reaches.partition_point(|other| other.index < reach.index), reach);
    }
}
