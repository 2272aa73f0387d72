//! What stands in a storey's corridor for the hero and the guards to use, and what it is floored with.

use super::{PARTITION, Storey, Theme, column_at, middle_of};
use crate::sim::Ticks;
use crate::stages::tower::sim::Track;
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use glam::{Vec3, vec3};
use serde::Serialize;
use std::ops::Range;

/// Metres from the middle of a unit to each end of the crockery on it.
pub const SHARDS: f32 = 1.2;

/// What a unit of corridor is laid with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Flooring {
    /// A run is heard a few steps off.
    Stone,
    /// A run is hardly heard.
    Carpet,
    /// A run is heard from afar.
    Boards,
    /// Stone, with shards on one track that are heard at any pace.
    Crockery,
}

impl Flooring {
    /// Metres within which a running step on it is heard.
    pub fn earshot(self) -> f32 {
        match self {
            Self::Stone => 5.5,
            Self::Carpet => 1.8,
            Self::Boards => 9.0,
            Self::Crockery => 8.0,
        }
    }
}

/// A kind of fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum FixtureKind {
    /// It lights the corridor until it is doused.
    Lamp,
    /// A light that a thrown drop brings down on whoever is under it.
    Chandelier,
    /// A curtained hiding place.
    Nook,
    /// A rafter to hang from and go along, over the guards' heads.
    Beam,
    /// It draws every guard who hears it, and a sentry raises the whole floor with it.
    Gong,
    /// A dumb waiter, which goes up a floor for nothing and rings as it arrives.
    Waiter,
    /// Where a dumb waiter arrives.
    Hatch,
    /// A pipe that a puddle goes up, in silence and past any bars.
    Drain,
    /// Where a drain comes out.
    Grate,
    /// It fills the corridor with steam by turns.
    Vent,
    /// It gives back some health and every drop, once.
    Fountain,
}

impl FixtureKind {
    /// Metres to each side that it lights, crushes, hides or spans, or from which it is used.
    pub fn reach(self) -> f32 {
        match self {
            Self::Lamp | Self::Chandelier => 2.9,
            Self::Beam => 1.5 * UNIT,
            Self::Vent => 3.6,
            // As far as the nodes to each side.
            _ => 2.05,
        }
    }

    /// Whether the hero can be inside it.
    pub fn is_hiding_place(self) -> bool {
        matches!(self, Self::Nook | Self::Hatch | Self::Grate)
    }

    /// What it comes out as on the floor above, if it goes there.
    pub fn outlet(self) -> Option<Self> {
        match self {
            Self::Waiter => Some(Self::Hatch),
            Self::Drain => Some(Self::Grate),
            _ => None,
        }
    }
}

/// Something that stands at a pier, between two units. No door is ever there.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fixture {
    /// What it is.
    pub kind: FixtureKind,
    /// The column on its right.
    pub pier: usize,
    /// Whether it is out, down or used up.
    pub is_spent: bool,
    /// Ticks since it was last doused, lit, struck or searched.
    pub age: Ticks,
}

impl Fixture {
    /// One that nobody has touched.
    pub fn new(kind: FixtureKind, pier: usize) -> Self {
        Self { kind, pier, is_spent: false, age: Ticks::MAX }
    }

    /// Metres along.
    pub fn x(&self) -> f32 {
        self.pier as f32 * UNIT
    }

    /// The foot of its wall, with y relative to its floor.
    pub fn foot(&self) -> Vec3 {
        vec3(self.x(), 0.0, PARTITION + 0.5)
    }

    /// Whether an x is within its reach.
    pub fn covers(&self, x: f32) -> bool {
        (x - self.x()).abs() <= self.kind.reach()
    }

    /// Whether it gives light.
    pub fn is_alight(&self) -> bool {
        matches!(self.kind, FixtureKind::Lamp | FixtureKind::Chandelier) && !self.is_spent
    }
}

/// The track that a unit's crockery lies on. It changes from each unit to the next.
pub fn littered_track(column: usize) -> Track {
    if column.is_multiple_of(2) { Track::Front } else { Track::Middle }
}

impl Storey {
    /// Its fixtures of a kind, each with its place in the list.
    pub fn all(&self, kind: FixtureKind) -> impl Iterator<Item = (usize, &Fixture)> {
        self.fixtures.iter().enumerate().filter(move |(_, fixture)| fixture.kind == kind)
    }

    /// Whether water can put its lamps out.
    pub fn has_open_lamps(&self) -> bool {
        self.theme != Theme::Armoury
    }

    /// What is under a foot at an x on a track.
    pub fn underfoot(&self, track: Track, x: f32) -> Flooring {
        let column = column_at(x);
        let is_on_shards = track == littered_track(column) && (x - middle_of(column)).abs() < SHARDS;
        match self.flooring[column] {
            _ if track == Track::Back => Flooring::Stone,
            Flooring::Crockery if !is_on_shards => Flooring::Stone,
            flooring => flooring,
        }
    }

    /// The columns between the landings to each side of a column. A guard there can walk no further.
    pub fn stretch(&self, column: usize) -> Range<usize> {
        let start = (0..column).rfind(|left| self.is_landing(*left)).map_or(0, |left| left + 1);
        start..(column + 1..COLUMNS).find(|right| self.is_landing(*right)).unwrap_or(COLUMNS)
    }
}
