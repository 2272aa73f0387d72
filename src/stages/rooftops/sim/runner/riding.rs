//! The runner on a wall, a line, an awning or a crate.

use super::Runner;
use crate::sim::EventLog;
use crate::stages::rooftops::sim::events::RooftopsEvent;
use crate::stages::rooftops::sim::level::{Course, Hold, RideKind, lane_at};
use crate::stages::rooftops::sim::tuning::{RIDES, STANDING};

impl Runner {
    /// Joins, follows or leaves a ride. Returns the height of the feet `metres` on, if it is on one.
    pub(super) fn ride(&mut self, metres: f32, course: Course, events: &mut EventLog) -> Option<f32> {
        let (tile, along) = course.tile(self.feet().z - metres, self.lane);
        let height = self.feet().y - STANDING.skin;
        let is_in_lane = lane_at(self.feet().x, self.lanes) == self.lane;
        let has = |hold: &Hold| {
            let may_join = is_in_lane && self.left != Some(hold.kind);
            self.ride == Some(hold.kind) || (may_join && hold.takes(height, self.has_jumped))
        };
        let hold = tile.hold(along).filter(has);
        match (std::mem::replace(&mut self.ride, hold.map(|hold| hold.kind)), hold) {
            (None, Some(Hold { kind, .. })) => {
                (self.has_jumped, self.diving, self.slide, self.grace) = (false, false, 0.0, 0);
                self.stunt(RooftopsEvent::of_ride(kind), events);
            }
            (Some(_), None) => (self.walker.rise, self.peak) = (0.0, self.feet().y),
            _ => {}
        }
        hold.map(|hold| hold.carry(height, metres) + STANDING.skin)
    }

    /// Whether a jump may be made from its ride: only from the last of a wall or a line, where a roof is in reach.
    pub(super) fn may_leap_off(&self, speed: f32, course: Course) -> bool {
        let (ahead, _) = course.tile(self.feet().z - RIDES.leap_off * speed, self.lane);
        self.ride.is_some_and(RideKind::lasts) && ahead.ride.is_none()
    }

    /// Whether there is a wall to run along on the side of `direction`, here or just ahead.
    pub(super) fn has_wall_toward(&self, direction: i8, speed: f32, course: Course) -> bool {
        let is_outer = self.lane == if direction < 0 { 0 } else { self.lanes - 1 };
        let has_wall = |metres: f32| {
            course.tile(self.feet().z - metres, self.lane).0.ride.is_some_and(|ride| ride.kind == RideKind::WallRun)
        };
        is_outer && (has_wall(0.0) || has_wall(RIDES.wall_reach * speed))
    }

    /// What is carrying it.
    pub fn riding(&self) -> Option<RideKind> {
        self.ride
    }
}
