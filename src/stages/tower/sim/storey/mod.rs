//! One floor of the tower: a corridor of sixteen units, and a row of rooms behind it.

mod fixtures;
mod furnishing;
mod pieces;
mod placement;
mod plan;
mod points;
mod sight;
mod solids;
mod themes;

pub use fixtures::{Fixture, FixtureKind, Flooring, SHARDS, littered_track};
pub use pieces::{FloorPiece, PIECES};
pub use points::{Cell, Neighbours, Row, Side};
pub use themes::{DRAWN_THEMES, THEMES, Theme, ThemeRow};

use super::guard::GuardKind;
use super::tuning::{COLUMNS, DOOR_SPRING, LIFT_RISE, UNIT};
use crate::math::Extremes;
use crate::sim::{PieceQueue, Ticks};
use glam::Vec3;
use serde::Serialize;
use std::ops::Range;

/// The z of the wall between the corridor and the rooms.
pub const PARTITION: f32 = -UNIT;

/// The way that stairs rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Hand {
    /// Toward -x, from the middle track.
    Left,
    /// Toward +x, from the front track.
    Right,
}

impl Hand {
    /// The sign of x in which they rise.
    pub fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

/// One square of a storey's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Unit {
    /// Open floor.
    Floor,
    /// Part of a room, with a door to the corridor.
    Doorway,
    /// A lift's shaft.
    Shaft,
    /// Stairs up.
    Stairs(Hand),
}

/// A flight of stairs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Flight {
    /// Its unit.
    pub column: usize,
    /// The way that it rises.
    pub hand: Hand,
}

impl Flight {
    /// The x of its foot, and of its head.
    pub fn ends(self) -> [f32; 2] {
        [-0.5, 0.5].map(|end| middle_of(self.column) + end * UNIT * self.hand.sign())
    }
}

/// A lift's shaft, which runs through three storeys.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Shaft {
    /// Its unit in the back row.
    pub column: usize,
    /// The number of its lowest floor.
    pub foot: u32,
}

impl Shaft {
    /// Whether it opens on a floor.
    pub fn stops_at(self, floor: u32) -> bool {
        floor == self.foot || floor == self.foot + LIFT_RISE
    }
}

/// What closes a doorway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum DoorKind {
    /// A door that opens for anyone.
    Plain,
    /// A door that takes the floor's key, or a puddle. It opens from inside, and is then plain.
    Locked,
    /// A window on to a ledge. Only the hero climbs through, and no guard sees out.
    Window,
}

/// The door of a doorway.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Door {
    /// Its unit.
    pub column: usize,
    /// What it is.
    pub kind: DoorKind,
    /// Whether it lets people and sight through.
    pub is_open: bool,
    /// Whether it shuts by itself.
    pub is_sprung: bool,
    /// Ticks until it does.
    pub spring: Ticks,
}

impl Door {
    /// A door that springs back unless it starts open.
    fn new(column: usize, kind: DoorKind, is_open: bool) -> Self {
        Self { column, kind, is_open, is_sprung: !is_open, spring: DOOR_SPRING }
    }
}

/// One floor.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Storey {
    /// From 1.
    pub number: u32,
    /// What it is used for.
    pub theme: Theme,
    /// The corridor's units, then the rooms'.
    pub units: [[Unit; COLUMNS]; 2],
    /// The stairwells: the flights that come up from below.
    pub wells: Vec<Flight>,
    /// The columns of each back room. One with no doorway is sealed.
    pub rooms: Vec<Range<usize>>,
    /// Its doors.
    pub doors: Vec<Door>,
    /// The lift that starts on it, passes it or ends on it.
    pub shaft: Option<Shaft>,
    /// Its patrol points.
    pub points: Vec<Cell>,
    /// How many times a door has opened or shut.
    pub door_changes: u32,
    /// The drops not yet collected, with y relative to this floor.
    pub drops: Vec<Vec3>,
    /// The pearl in its vault, until that is taken.
    pub pearl: Option<Vec3>,
    /// What stands at its piers.
    pub fixtures: Vec<Fixture>,
    /// What each unit of its corridor is laid with.
    pub flooring: [Flooring; COLUMNS],
    /// Whether its one way up is at an end, for a set piece above.
    #[serde(skip)]
    leads_to_piece: bool,
    /// The set piece that it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<&'static str>,
    /// The guards that its set piece calls for.
    #[serde(skip)]
    pub posts: Vec<(GuardKind, Cell)>,
    /// The set pieces of the floors up to it.
    #[serde(skip)]
    pub queue: PieceQueue,
}

/// The x of the middle of a column.
pub fn middle_of(column: usize) -> f32 {
    (column as f32 + 0.5) * UNIT
}

/// The column that an x is in, or is nearest to.
pub fn column_at(x: f32) -> usize {
    ((x / UNIT) as usize).min(COLUMNS - 1)
}

impl Storey {
    /// The flights that go up from it.
    pub fn flights(&self) -> impl Iterator<Item = Flight> {
        let flight = |(column, unit): (usize, &Unit)| {
            if let Unit::Stairs(hand) = *unit { Some(Flight { column, hand }) } else { None }
        };
        self.units[0].iter().enumerate().filter_map(flight)
    }

    /// Whether it is a rest.
    pub fn is_rest(&self) -> bool {
        self.theme == Theme::Cloister
    }

    /// The kind of the door in a column, if there is one.
    pub fn door_kind(&self, column: usize) -> Option<DoorKind> {
        self.doors.iter().find(|door| door.column == column).map(|door| door.kind)
    }

    /// Whether the back row is a ledge at a column, and out in the weather.
    pub fn is_ledge(&self, column: usize) -> bool {
        self.doors_of(column).any(|door| door.kind == DoorKind::Window)
    }

    /// The back room that a column is part of.
    pub fn room_of(&self, column: usize) -> Range<usize> {
        self.rooms.iter().find(|room| room.contains(&column)).cloned().unwrap_or(column..column + 1)
    }

    /// The doors of that room.
    pub fn doors_of(&self, column: usize) -> impl Iterator<Item = &Door> {
        let room = self.room_of(column);
        self.doors.iter().filter(move |door| room.contains(&door.column))
    }

    /// The door of that room that is nearest to an x.
    pub fn nearest_door(&self, column: usize, x: f32) -> Option<&Door> {
        self.doors_of(column).least_by(|door| (middle_of(door.column) - x).abs())
    }

    /// Whether there is an open door in a column.
    pub fn is_open(&self, column: usize) -> bool {
        self.doors.iter().any(|door| door.column == column && door.is_open)
    }

    /// Opens or shuts the door of a column, which adds or removes its patrol point. Says whether that changed it.
    pub fn set_door(&mut self, column: usize, is_open: bool) -> bool {
        let Some(door) = self.doors.iter_mut().find(|door| door.column == column && door.kind != DoorKind::Window)
        else {
            return false;
        };
        (door.spring, door.kind) = (DOOR_SPRING, if is_open { DoorKind::Plain } else { door.kind });
        let has_changed = std::mem::replace(&mut door.is_open, is_open) != is_open;
        if has_changed {
            self.door_changes += 1;
            self.list_points();
        }
        has_changed
    }
}
