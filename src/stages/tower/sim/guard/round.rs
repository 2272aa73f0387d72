//! A guard's patrol ("round") from point to point. It needs no navigation mesh and casts no rays.

use crate::math::{Seed, across};
use crate::sim::Ticks;
use crate::stages::tower::sim::Weights;
use crate::stages::tower::sim::storey::{Cell, Neighbours, PARTITION, Row, Side, Storey};
use crate::stages::tower::sim::tuning::{DOOR, KEEN, PATROL, UNIT};
use glam::{FloatExt, Vec3};
use serde::Serialize;

/// Metres that a guard's middle keeps from walls and landings.
const MARGIN: f32 = 0.6;
/// Metres beyond its radius that a broad one keeps instead.
const SHOULDERS: f32 = 0.15;
/// Metres from a point within which it has been reached.
const ARRIVED: f32 = 0.3;

/// A guard's own point, the points round it, and which of them it makes for.
#[derive(Clone, Debug, Serialize)]
pub struct Round {
    /// The grid cell that it is in. If a door has shut there, that cell has no patrol point until it reopens.
    pub point: Cell,
    /// The neighbouring points, as of the last refresh.
    pub neighbours: Neighbours,
    /// How many times they have been looked up.
    pub refreshes: u32,
    /// The point that it walks to.
    pub goal: Cell,
    /// The sign of x in which it looks while it stands.
    pub glance: f32,
    /// Ticks left of standing and looking about.
    pub pause: Ticks,
    /// The way that it last set off.
    course: Side,
    door_changes: u32,
    seed: Seed,
    /// The guard's id and its count of choices so far, which together pick its next random stream.
    luck: [u32; 2],
}

impl Round {
    /// The round of a guard who stands on a point.
    pub fn new(point: Cell, storey: &Storey, seed: Seed, name: u32) -> Self {
        let (neighbours, door_changes) = (storey.neighbours(point), storey.door_changes);
        let course = if name.is_multiple_of(2) { Side::Left } else { Side::Right };
        Self {
            point,
            neighbours,
            refreshes: 1,
            goal: point,
            glance: 1.0,
            pause: 0,
            course,
            door_changes,
            seed,
            luck: [name, 0],
        }
    }

    /// Goes on from a point of another storey.
    pub fn move_to(&mut self, point: Cell, storey: &Storey) {
        *self = Self { luck: self.luck, ..Self::new(point, storey, self.seed, self.luck[0]) };
    }

    /// Where a guard of some `radius` who moves `from` one place `to` another ends up: within its unit, or over into a neighbour.
    pub fn confine(&self, from: Vec3, to: Vec3, radius: f32, storey: &Storey) -> Vec3 {
        let (middle, margin) = (self.point.middle(to.y), MARGIN.max(radius + SHOULDERS));
        let room =
            |side: Side| UNIT / 2.0 + if self.neighbours[side as usize].is_some() { UNIT / 2.0 } else { -margin };
        let in_door = [-1.0, 1.0].map(|side| middle.x + side * (DOOR - MARGIN / 2.0));
        let x = match (from.z - PARTITION).abs() < margin - 0.01 {
            true => to.x.clamp(in_door[0], in_door[1]),
            // A neighbour that has just lost its point stops it where it is, and does not push it back.
            false => to.x.clamp(from.x.min(middle.x - room(Side::Left)), from.x.max(middle.x + room(Side::Right))),
        };
        let can_pass = (in_door[0]..=in_door[1]).contains(&x) && storey.is_open(self.point.column);
        let depth = |side: Side| if can_pass { room(side) } else { UNIT / 2.0 - margin };
        Vec3::new(x, to.y, to.z.clamp(middle.z - depth(Side::Back), middle.z + depth(Side::Front)))
    }

    /// Follows a guard who has just moved to `feet`. One who is `at_ease` goes on with its round.
    pub fn tick(&mut self, feet: Vec3, at_ease: bool, keenness: f32, weights: &Weights, storey: &Storey) {
        if Cell::at(feet) != self.point || storey.door_changes != self.door_changes {
            (self.point, self.door_changes) = (Cell::at(feet), storey.door_changes);
            (self.neighbours, self.refreshes) = (storey.neighbours(self.point), self.refreshes + 1);
        }
        if !at_ease || (self.goal != self.point && !self.neighbours.contains(&Some(self.goal))) {
            (self.goal, self.pause) = (self.point, 0);
        } else if self.pause > 0 {
            self.pause -= 1;
            if self.pause > 0 && self.pause.is_multiple_of(PATROL.glance) {
                self.glance = -self.glance;
            }
        } else if across(feet, self.goal.middle(0.0)).length() < ARRIVED {
            self.choose(keenness, weights);
        }
    }

    /// Picks the next point, and whether to look about first.
    fn choose(&mut self, keenness: f32, weights: &Weights) {
        self.luck[1] += 1;
        let mut random = self.seed.stream("round", i64::from(self.luck[0]) << 32 | i64::from(self.luck[1]));
        let odds = |side: Side| match self.neighbours[side as usize] {
            None => 0.0,
            Some(_) if !side.is_along() => PATROL.odds_in_depth * weights.room_visits,
            // Turning back in the open is rare, so that the player can predict a patrol.
            Some(_) if self.course.is_along() && side != self.course => {
                PATROL.odds_turning / if self.is_dead_end() { 1.0 } else { 6.0 }
            }
            Some(_) if side == self.course => PATROL.odds_onward,
            Some(_) => PATROL.odds_turning,
        };
        let mut draw = random.range(0.0, Side::ALL.map(odds).iter().sum());
        let next = Side::ALL.into_iter().find(|side| {
            draw -= odds(*side);
            draw < 0.0
        });
        // Before it turns back or stands alone it looks ahead and behind; in passing, also ahead again.
        let (count, chance) = if next == Some(self.course) {
            (3, PATROL.pause.lerp(KEEN.pause, keenness))
        } else {
            (2 * u32::from(self.course.is_along()), 1.0)
        };
        let glances = count * u32::from(random.chance(chance * weights.look));
        let next = next.filter(|_| random.chance(weights.patrol));
        self.pause = if next.is_none() { 2 } else { glances } * PATROL.glance;
        self.glance = if self.course == Side::Left { -1.0 } else { 1.0 };
        self.course = next.unwrap_or(self.course);
        self.goal = next.and_then(|side| self.neighbours[side as usize]).unwrap_or(self.point);
    }

    /// Has it make other choices from here on, for each `life` of the hero's.
    pub fn vary(&mut self, life: u32) {
        self.luck[1] = self.luck[1].wrapping_add(life << 16);
    }

    fn is_dead_end(&self) -> bool {
        self.neighbours[self.course as usize].is_none()
    }

    /// The next place to make for on the way from `feet` to `clue`, which may be through a door.
    pub fn waypoint(&self, feet: Vec3, clue: Vec3, storey: &Storey) -> Vec3 {
        let target = Cell::at(clue);
        let is_same_space = target.row == self.point.row
            && (target.row == Row::Corridor || storey.room_of(target.column).contains(&self.point.column));
        let room = if self.point.row == Row::Rooms { self.point.column } else { target.column };
        let Some(door) = storey.nearest_door(room, feet.x).filter(|_| !is_same_space) else { return clue };
        let before = Cell { column: door.column, row: self.point.row }.middle(feet.y);
        if (before.x - feet.x).abs() > 0.4 { before } else { before.with_z(2.0 * PARTITION - before.z) }
    }
}
