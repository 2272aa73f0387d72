//! The runner: lanes, jumps, slides and hits.

use super::controls::Controls;
use super::events::RooftopsEvent;
use super::level::{lane_at, lane_x};
use super::tuning::{HIT, INPUT_BUFFER, JUMP, LANE_CHANGE, LANE_WIDTH, SLIDE, SLIDING, STANDING};
use crate::math::{Extremes, approach};
use crate::sim::motion::{Contact, Gait, SolidId, Stride, Walker, World};
use crate::sim::{Event, EventLog, Input, TICK, Ticks};
use glam::Vec3;
use serde::Serialize;

const GRAVITY: f32 = 2.0 * JUMP.height / (JUMP.rise_time * JUMP.rise_time);
const JUMP_SPEED: f32 = GRAVITY * JUMP.rise_time;

/// The player on the rooftops.
#[derive(Clone, Debug, Serialize)]
pub struct Runner {
    walker: Walker,
    controls: Controls,
    lanes: usize,
    /// The lane that it is in or making for.
    lane: usize,
    /// Metres moved in the last tick.
    last_step: Vec3,
    /// Coyote time left: full on the ground, and running down after a ledge.
    grace: Ticks,
    /// Ticks for which the jump button counts as held whatever it is.
    hold: Ticks,
    diving: bool,
    slide: Ticks,
    stumble: Ticks,
    /// Head-on hits that will still cost only a stumble.
    pub(super) pardons: u32,
    crashed: bool,
}

/// What a tick of the runner means for the rest of the stage.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    /// Whether it began a change of lane, a jump or a slide.
    pub moved: bool,
    /// What it glanced off.
    pub glanced: Option<SolidId>,
}

impl Runner {
    /// A runner at `feet`, making for `lane` of `lanes`.
    pub fn new(lanes: usize, lane: usize, feet: Vec3, world: &World) -> Self {
        Self {
            walker: Walker::new(STANDING, Gait::new(45.0, 0.35), feet, world),
            controls: Controls::default(),
            lanes,
            lane,
            last_step: Vec3::ZERO,
            grace: 0,
            hold: 0,
            diving: false,
            slide: 0,
            stumble: 0,
            pardons: 0,
            crashed: false,
        }
    }

    /// Runs for one tick at `speed` metres a second.
    pub fn tick(&mut self, input: Input, speed: f32, world: &World, events: &mut EventLog) -> Report {
        self.controls.update(input);
        self.count_down();
        let turned = self.change_lane(speed, world, events);
        let sprang = self.jump(world, events) || self.duck(events);
        self.take_posture(world);
        let stride = self.advance(speed, world, events);
        let glanced = self.take_hits(&stride.contacts, world, events);
        Report { moved: turned || sprang, glanced }
    }

    fn count_down(&mut self) {
        self.grace = if self.is_grounded() { JUMP.grace + 1 } else { self.grace.saturating_sub(1) };
        for timer in [&mut self.hold, &mut self.slide, &mut self.stumble] {
            *timer = timer.saturating_sub(1);
        }
    }

    fn change_lane(&mut self, speed: f32, world: &World, events: &mut EventLog) -> bool {
        let direction: i8 = if self.controls.left.is_waiting() { -1 } else { 1 };
        let lane = self.lane.checked_add_signed(direction.into()).filter(|&lane| lane < self.lanes);
        let beside = self.feet().with_x(self.lane_x(lane.unwrap_or(self.lane)));
        let key = if direction < 0 { &mut self.controls.left } else { &mut self.controls.right };
        if !key.is_waiting() {
            return false;
        }
        // A press just before the end of a wall waits for the corner instead of bouncing off.
        let is_free = |ahead: f32| world.has_room(&self.walker.collider, beside + Vec3::NEG_Z * ahead);
        if !key.is_running_out() && !is_free(0.0) && is_free(speed * INPUT_BUFFER as f32 * TICK) {
            return false;
        }
        key.take();
        let Some(lane) = lane else { return false };
        self.lane = lane;
        events.raise_own(RooftopsEvent::Lane { direction });
        true
    }

    fn jump(&mut self, world: &World, events: &mut EventLog) -> bool {
        if !(self.grace > 0 && self.controls.jump.is_waiting() && self.has_headroom(world)) {
            return false;
        }
        self.controls.jump.take();
        self.walker.jump(JUMP_SPEED, world);
        (self.grace, self.hold, self.slide, self.diving) = (0, JUMP.least_hold, 0, false);
        events.raise(Event::Jump);
        true
    }

    fn duck(&mut self, events: &mut EventLog) -> bool {
        if !self.controls.duck.take() {
            return false;
        }
        if self.is_grounded() {
            self.begin_slide(events);
        } else if !self.diving {
            self.diving = true;
            self.walker.rise = self.walker.rise.min(-JUMP.dive_speed);
            events.raise_own(RooftopsEvent::Dive);
        }
        true
    }

    fn begin_slide(&mut self, events: &mut EventLog) {
        self.slide = SLIDE;
        events.raise(Event::Slide);
    }

    /// Gets low for a slide or a dive, and stays low until there is room to stand.
    fn take_posture(&mut self, world: &World) {
        let is_low = self.slide > 0 || self.diving || !self.has_headroom(world);
        self.walker.collider = if is_low { SLIDING } else { STANDING };
    }

    fn has_headroom(&self, world: &World) -> bool {
        !self.is_low() || world.has_room(&STANDING, self.feet())
    }

    fn advance(&mut self, speed: f32, world: &World, events: &mut EventLog) -> Stride {
        let (from, was_grounded, falling) = (self.feet(), self.is_grounded(), -self.walker.rise);
        let across = approach(from.x, self.lane_x(self.lane), LANE_WIDTH / LANE_CHANGE as f32) - from.x;
        let velocity = Vec3::new(across / TICK, 0.0, -self.slowed(speed));
        let stride = self.walker.stride(world, velocity, self.gravity(), TICK);
        self.last_step = self.feet() - from;

        if self.is_grounded() && !was_grounded {
            events.raise(Event::Land { speed: falling.max(0.0) });
            if std::mem::take(&mut self.diving) {
                self.begin_slide(events);
            }
        }
        stride
    }

    fn gravity(&self) -> f32 {
        if self.walker.rise <= 0.0 {
            GRAVITY * JUMP.falling
        } else if self.controls.jump.held || self.hold > 0 {
            GRAVITY
        } else {
            GRAVITY * JUMP.released
        }
    }

    fn take_hits(&mut self, contacts: &[Contact], world: &World, events: &mut EventLog) -> Option<SolidId> {
        let walls = contacts.iter().filter(|contact| contact.normal.y.abs() < self.walker.gait.floor_y);
        // Brushing the back of something that has been passed is no hit.
        let hit = walls.filter(|contact| contact.normal.z > -0.3).most_by(|contact| contact.normal.z)?;
        if hit.normal.z >= HIT.head_on && !self.is_nearly_clear(world) {
            let Some(left) = self.pardons.checked_sub(1) else {
                self.crashed = true;
                events.raise_own(RooftopsEvent::Crash);
                return None;
            };
            self.pardons = left;
        }
        if hit.normal.x.abs() > hit.normal.y.abs() {
            // Bounce into the lane on the open side.
            self.lane = lane_at(self.feet().x + hit.normal.x.signum() * LANE_WIDTH * 0.2, self.lanes);
        }
        if self.stumble < HIT.stumble / 2 {
            self.stumble = HIT.stumble;
            events.raise(Event::Stumble);
        }
        Some(hit.solid)
    }

    /// Whether the move under way is about to get past what was hit, which makes the hit a clip.
    fn is_nearly_clear(&self, world: &World) -> bool {
        let ticks = HIT.grace as f32;
        let x = approach(self.feet().x, self.lane_x(self.lane), ticks * LANE_WIDTH / LANE_CHANGE as f32);
        let beyond = self.feet().with_x(x) + Vec3::new(0.0, self.walker.rise * ticks * TICK, -STANDING.radius);
        world.has_room(&self.walker.collider, beyond)
    }

    fn lane_x(&self, lane: usize) -> f32 {
        lane_x(lane, self.lanes)
    }

    pub(super) fn shift(&mut self, offset: Vec3) {
        self.walker.feet += offset;
    }

    /// The lowest point of its body.
    pub fn feet(&self) -> Vec3 {
        self.walker.feet
    }

    /// Its body in the controller.
    pub fn walker(&self) -> &Walker {
        &self.walker
    }

    /// Metres moved in the last tick.
    pub fn last_step(&self) -> Vec3 {
        self.last_step
    }

    /// The lane that it is in or making for.
    pub fn lane(&self) -> usize {
        self.lane
    }

    /// Whether it is on the ground.
    pub fn is_grounded(&self) -> bool {
        self.walker.ground.supports()
    }

    /// Whether it is sliding or dropping fast.
    pub fn is_low(&self) -> bool {
        self.walker.collider.height < STANDING.height
    }

    /// Whether it is running upright in the middle of its lane.
    pub fn is_settled(&self) -> bool {
        self.is_grounded() && !self.is_low() && (self.feet().x - self.lane_x(self.lane)).abs() < 0.01
    }

    /// How much of a stumble is left, from 1 down to 0.
    pub fn stumbling(&self) -> f32 {
        self.stumble as f32 / HIT.stumble as f32
    }

    /// What a stumble leaves of `speed`.
    pub fn slowed(&self, speed: f32) -> f32 {
        speed * (1.0 - HIT.slowdown * self.stumbling())
    }

    /// Whether it has hit something head-on.
    pub fn crashed(&self) -> bool {
        self.crashed
    }
}
