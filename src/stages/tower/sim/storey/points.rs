//! Patrol points: one for each floor space and each open doorway, and none on a landing.

use super::{PARTITION, Storey, Unit, column_at, middle_of};
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use glam::{Vec3, vec3};
use serde::Serialize;

/// Columns at the left of the first floor that are its entrance hall, and count as a landing.
pub(super) const ENTRANCE: usize = 2;

/// A row of units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Row {
    /// The front one.
    Corridor,
    /// The back one.
    Rooms,
}

/// A unit, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cell {
    /// From the left.
    pub column: usize,
    /// Front or back.
    pub row: Row,
}

impl Cell {
    /// The unit that a point is over.
    pub fn at(point: Vec3) -> Self {
        Self { column: column_at(point.x), row: if point.z < PARTITION { Row::Rooms } else { Row::Corridor } }
    }

    /// Its middle, at a height.
    pub fn middle(self, y: f32) -> Vec3 {
        vec3(middle_of(self.column), y, -(self.row as u8 as f32 + 0.5) * UNIT)
    }
}

/// A direction from a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    Left,
    Right,
    Front,
    Back,
}

impl Side {
    /// All four, in the order of [`Neighbours`].
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Front, Self::Back];

    /// Whether it is along the width of the storey.
    pub fn is_along(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

/// The next point on each [`Side`], where there is one.
pub type Neighbours = [Option<Cell>; 4];

impl Storey {
    /// Whether a unit of the corridor is kept clear for those who come and go by stairs or lift.
    pub fn is_landing(&self, column: usize) -> bool {
        self.units[0][column] != Unit::Floor
            || self.wells.iter().any(|well| well.column == column)
            || self.shaft.is_some_and(|shaft| shaft.column == column && shaft.stops_at(self.number))
            || (self.number == 1 && column < ENTRANCE)
    }

    /// The points that can be walked to in one move from a unit. The nearest one that way may be
    /// across a landing or behind a wall, and then there is none.
    pub fn neighbours(&self, of: Cell) -> Neighbours {
        let mut found = [None; 4];
        for &point in &self.points {
            let side = match (point.column as isize - of.column as isize, of.row, point.row) {
                (-1, from, to) if from == to => Side::Left,
                (1, from, to) if from == to => Side::Right,
                (0, Row::Rooms, Row::Corridor) => Side::Front,
                (0, Row::Corridor, Row::Rooms) => Side::Back,
                _ => continue,
            };
            let is_reachable = match side.is_along() {
                true => of.row == Row::Corridor || self.room_of(of.column).contains(&point.column),
                false => self.is_open(of.column),
            };
            found[side as usize] = is_reachable.then_some(point);
        }
        found
    }

    /// Whether a patrol can reach a point. It cannot in a room that is sealed or has every door shut.
    pub fn is_walked(&self, point: Cell) -> bool {
        point.row == Row::Corridor || self.doors_of(point.column).any(|door| door.is_open)
    }

    /// Makes its list of points from its units and doors.
    pub fn list_points(&mut self) {
        let corridor =
            (0..COLUMNS).filter(|column| !self.is_landing(*column)).map(|column| Cell { column, row: Row::Corridor });
        let is_point = |column: &usize| self.units[1][*column] == Unit::Floor || self.is_open(*column);
        self.points =
            corridor.chain((0..COLUMNS).filter(is_point).map(|column| Cell { column, row: Row::Rooms })).collect();
    }
}
