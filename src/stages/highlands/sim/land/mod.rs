//! The land: mesas that stand out of the cloud, and what stands on and between them.

mod buttes;
mod crossing;
mod draft;
mod feats;
mod fixtures;
mod furnish;
mod mesa;
mod pieces;
mod plan;
mod relief;
mod route;
mod shrine;
mod solids;
mod trials;
mod yard;

pub use crossing::{Crossing, Way, Waypoint};
pub use fixtures::{Arch, Fixture, Form, GIANT, STONE, Span, Stone};
pub use furnish::{Furniture, Post};
pub use mesa::{BED, Mesa, TRUNK};
pub use pieces::{CrossingRow, PIECES};
pub use relief::{LANDS, LandRow, MesaKind};
pub use route::leg_of;
pub use shrine::{CIRCUIT, GEYSER, ORDEALS, Ordeal, STREAM, Shrine};
pub use solids::Solids;
pub use trials::{Sign, Trial, TrialKind, Work};
pub use yard::{COURT, Station, Yard};

use super::Aids;
use super::tuning::RUN_UP;
use crate::math::{Extremes, Seed, across, right_of};
use crate::sim::Playlist;
use glam::Vec3;
use serde::Serialize;

/// One mesa of the route, and the ways on from it.
#[derive(Clone, Debug, Serialize)]
pub struct Leg {
    /// The number of the spring that it leads to. The hub's is one more than the last.
    pub act: usize,
    /// Its ground.
    pub mesa: Mesa,
    /// What stands on it.
    #[serde(flatten)]
    pub furniture: Furniture,
    /// The leftmost way on, or a spring's way home; none after the last of a list of pieces.
    pub crossing: Option<Crossing>,
    /// The other ways on, from left to right, or a spring's stream.
    pub turnings: Vec<Crossing>,
    /// What leads from it to a relic.
    pub feat: Option<Crossing>,
    /// What holds its spring.
    pub shrine: Option<Shrine>,
}

impl Leg {
    fn new(act: usize, mesa: Mesa, exits: Vec<Crossing>) -> Self {
        let mut exits = exits.into_iter();
        let (crossing, turnings) = (exits.next(), exits.collect());
        Self { act, mesa, furniture: Furniture::default(), crossing, turnings, feat: None, shrine: None }
    }

    /// Every way on.
    pub fn exits(&self) -> impl Iterator<Item = &Crossing> {
        self.crossing.iter().chain(&self.turnings)
    }

    /// Its feat, and its ordeal's climb.
    pub fn climbs(&self) -> impl Iterator<Item = &Crossing> {
        self.feat.iter().chain(self.shrine.iter().flat_map(|shrine| &shrine.climb))
    }

    /// Its exits and its climbs.
    pub fn crossings(&self) -> impl Iterator<Item = &Crossing> {
        self.exits().chain(self.climbs())
    }

    /// The crossings that are there from the start. A spring's exits come only with its water.
    pub fn standing(&self) -> impl Iterator<Item = &Crossing> {
        self.exits().filter(|_| self.shrine.is_none()).chain(self.climbs())
    }

    /// Where the hero starts again, and the way to face.
    pub fn checkpoint(&self) -> (Vec3, Vec3) {
        (self.mesa.path[1], self.mesa.axis)
    }

    /// Where a hero who fell at one of its exits starts again, and the way to face.
    pub fn brink(&self, exit: &Crossing) -> (Vec3, Vec3) {
        (self.mesa.ground(exit.from - exit.way() * RUN_UP), exit.way())
    }

    /// Its mesa, and every rock on it and in its crossings.
    pub fn mesas(&self) -> impl Iterator<Item = &Mesa> {
        let stacks = self.crossings().flat_map(|crossing| &crossing.stacks);
        [&self.mesa].into_iter().chain(&self.furniture.crags).chain(stacks)
    }

    /// The arch over its way, and those in its crossings.
    pub fn arches(&self) -> impl Iterator<Item = &Arch> {
        self.furniture.arch.iter().chain(self.crossings().flat_map(|crossing| &crossing.arch))
    }

    /// The point to make for from `feet`, about so many `metres` ahead on the way to a `goal` near its rim.
    pub fn lead(&self, feet: Vec3, metres: f32, goal: Vec3) -> Vec3 {
        let (mesa, end) = (&self.mesa, TRUNK * self.mesa.radii.y);
        let (along, goal_along) = (mesa.local(feet).y, mesa.local(goal).y);
        // Aprons are open ground, and only the body between them has to be followed.
        let step = (goal_along.clamp(-end, end) - along).clamp(-metres, metres);
        if mesa.kind.row().is_none() || mesa.depth(feet) == mesa.depth(goal) || step.abs() < metres {
            goal
        } else {
            mesa.trunk(along + step)
        }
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
    /// The hub, and then for each spring its fork, its two branches and itself.
    pub legs: Vec<Leg>,
    /// The decorative mesas round the route.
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
        let legs = if playlist.is_empty() { route::country(seed) } else { route::chain(seed, playlist) };
        Self { buttes: buttes::buttes(seed, &legs), legs, yard: None }
    }

    /// The leg of each spring, from left to right.
    pub fn springs(&self) -> impl Iterator<Item = &Leg> {
        self.legs.iter().filter(|leg| leg.shrine.is_some())
    }

    /// Where the gate stands, and the way through it. The yard has none.
    pub fn gate(&self) -> Option<(Vec3, Vec3)> {
        let ends = self.legs.first().into_iter().chain(self.legs.last());
        let gate = ends.flat_map(|leg| &leg.furniture.fixtures).find(|fixture| fixture.form == Form::CityGate)?;
        Some((gate.at, -gate.facing))
    }

    /// Where each drop hangs at the start.
    pub fn drops(&self) -> impl Iterator<Item = Vec3> {
        let lines = self.legs.iter().flat_map(Leg::standing).flat_map(|crossing| &crossing.drops);
        self.legs.iter().flat_map(|leg| &leg.furniture.drops).chain(lines).copied()
    }

    /// The aids that work from the start.
    pub fn aids(&self) -> Aids {
        let mut aids = Aids::default();
        for leg in &self.legs {
            aids.extend(&leg.furniture.aids);
            leg.standing().for_each(|crossing| aids.extend(&crossing.aids));
        }
        aids
    }

    /// Where each relic hangs.
    pub fn relics(&self) -> impl Iterator<Item = Vec3> {
        self.legs.iter().flat_map(|leg| &leg.feat).map(|feat| feat.to + Vec3::Y * 1.4)
    }

    /// Every moving stone.
    pub fn stones(&self) -> impl Iterator<Item = &Stone> {
        self.legs.iter().flat_map(Leg::crossings).flat_map(|crossing| &crossing.stones)
    }
}
