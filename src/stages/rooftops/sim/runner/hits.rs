//! What becomes of a runner who hits something, falls, or lands hard.

use super::Runner;
use crate::math::{Extremes, approach};
use crate::sim::motion::{Contact, SolidId, World};
use crate::sim::{Event, EventLog, TICK};
use crate::stages::rooftops::sim::events::RooftopsEvent;
use crate::stages::rooftops::sim::level::{Course, lane_at};
use crate::stages::rooftops::sim::tuning::{HIT, LANE_CHANGE, LANE_WIDTH, ROLL, STANDING};
use glam::Vec3;

impl Runner {
    /// Judges a tick's contacts. Returns what was hit, if anything was.
    pub(super) fn take_hits(&mut self, contacts: &[Contact], course: Course, events: &mut EventLog) -> Option<SolidId> {
        let (under, along) = course.tile(self.feet().z, lane_at(self.feet().x, self.lanes));
        if under.gap > 0 && self.feet().y < under.roof_at(along) - HIT.fall {
            self.go_down(events);
            return None;
        }
        self.wedged = if -self.last_step.z < HIT.crawl * TICK { self.wedged + 1 } else { 0 };
        let walls = contacts.iter().filter(|contact| contact.normal.y.abs() < self.walker.gait.floor_y);
        // Brushing the back of something that has been passed is no hit.
        let hit = walls.filter(|contact| contact.normal.z > -0.3).most_by(|contact| contact.normal.z)?;
        if self.wedged > HIT.grace || (hit.normal.z >= HIT.head_on && !self.is_nearly_clear(course.world)) {
            let Some(left) = self.pardons.checked_sub(1) else {
                self.go_down(events);
                return Some(hit.solid);
            };
            self.pardons = left;
        }
        if hit.normal.x.abs() > hit.normal.y.abs() {
            // Bounce into the lane on the open side.
            self.lane = lane_at(self.feet().x + hit.normal.x.signum() * LANE_WIDTH * 0.2, self.lanes);
        }
        self.trip(events);
        Some(hit.solid)
    }

    /// Whether the move under way is about to get past what was hit, which makes the hit a clip.
    fn is_nearly_clear(&self, world: &World) -> bool {
        let ticks = HIT.grace as f32;
        let x = approach(self.feet().x, self.lane_x(self.lane), ticks * LANE_WIDTH / LANE_CHANGE as f32);
        let beyond = self.feet().with_x(x) + Vec3::new(0.0, self.walker.rise * ticks * TICK, -STANDING.radius);
        world.has_room(&self.walker.collider, beyond)
    }

    /// Stumbles, unless it has only just begun to.
    pub(in crate::stages::rooftops::sim) fn trip(&mut self, events: &mut EventLog) {
        if self.stumble < HIT.stumble / 2 {
            self.stumble = HIT.stumble;
            events.raise(Event::Stumble);
        }
    }

    /// Ends the run, unless a bubble takes the hit.
    pub(in crate::stages::rooftops::sim) fn go_down(&mut self, events: &mut EventLog) {
        if std::mem::take(&mut self.has_bubble) {
            self.spring_clear();
            events.raise_own(RooftopsEvent::Burst);
        } else {
            self.crashed = true;
            events.raise_own(RooftopsEvent::Crash);
        }
    }

    /// Comes down at `speed`. From a height that jars, unless it is already diving or ducks within a moment.
    pub(super) fn land(&mut self, speed: f32, events: &mut EventLog) {
        events.raise(Event::Land { speed: speed.max(0.0) });
        if self.peak - self.feet().y >= ROLL.drop {
            self.jarred = ROLL.grace + 1;
        }
        (self.has_jumped, self.left) = (false, None);
        if std::mem::take(&mut self.diving) {
            self.begin_slide(events);
        }
    }

    /// How much of a stumble is left, from 1 down to 0.
    pub fn stumbling(&self) -> f32 {
        self.stumble as f32 / HIT.stumble as f32
    }

    /// What a stumble leaves of `speed`.
    pub fn slowed(&self, speed: f32) -> f32 {
        speed * (1.0 - HIT.slowdown * self.stumbling())
    }

    /// Whether it has hit something head-on, or fallen.
    pub fn crashed(&self) -> bool {
        self.crashed
    }
}
