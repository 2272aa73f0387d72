//! The runner: lanes, jumps and slides, and what carries or stops it.
//!
//! Flow quickens the runner's own clock, and not just its legs. A jump or a slide so covers the same ground at any
//! rush, and one proof holds for all.

mod flight;
mod hits;
mod riding;

pub use flight::Flight;

use super::controls::Controls;
use super::events::RooftopsEvent;
use super::level::{Course, District, RideKind, lane_x};
use super::tuning::{INPUT_BUFFER, JUMP, LANE_CHANGE, LANE_WIDTH, RIDES, SLIDE, SLIDING, STANDING};
use crate::math::approach;
use crate::sim::motion::{Gait, Ground, SolidId, Stride, Walker, World};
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
    /// How fast its clock runs: 1, or more in flow.
    pub rush: f32,
    /// Metres moved in the last tick.
    last_step: Vec3,
    /// Coyote time left: full on the ground, and running down after a ledge.
    grace: Ticks,
    /// Ticks for which the jump button counts as held whatever it is.
    hold: Ticks,
    /// Whether it is in the air by a jump of its own.
    has_jumped: bool,
    /// Whether it has made a second since the first.
    has_sprung: bool,
    /// The greatest height since it was last held up.
    peak: f32,
    diving: bool,
    /// Ticks of its own clock that are left of a slide, and whether that began as a roll.
    slide: f32,
    is_roll: bool,
    /// Ticks left in which to roll out of a hard landing.
    jarred: Ticks,
    /// Whether it is in the aqueduct's water.
    is_afloat: bool,
    ride: Option<RideKind>,
    /// The ride that it has leapt off, and cannot join again until it lands.
    left: Option<RideKind>,
    flight: Option<Flight>,
    stumble: Ticks,
    /// Ticks for which it has been stopped by hits that were only glancing.
    wedged: Ticks,
    /// Head-on hits that will still cost only a stumble.
    pub(super) pardons: u32,
    /// Whether a bubble will take its next crash.
    pub has_bubble: bool,
    crashed: bool,
    #[serde(skip)]
    report: Report,
}

/// What a tick of the runner means for the rest of the stage.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    /// Whether it began a change of lane, a jump or a slide.
    pub moved: bool,
    /// Whether it began a move that adds to the chain.
    pub stunt: bool,
    /// Whether it failed to roll out of a hard landing.
    pub thud: bool,
    /// What it hit.
    pub struck: Option<SolidId>,
}

impl Runner {
    /// A runner at `feet`, making for `lane` of `lanes`.
    pub fn new(lanes: usize, lane: usize, feet: Vec3, world: &World) -> Self {
        Self {
            walker: Walker::new(STANDING, Gait::new(45.0, 0.35), feet, world),
            controls: Controls::default(),
            lanes,
            lane,
            rush: 1.0,
            last_step: Vec3::ZERO,
            grace: 0,
            hold: 0,
            has_jumped: false,
            has_sprung: false,
            peak: feet.y,
            diving: false,
            slide: 0.0,
            is_roll: false,
            jarred: 0,
            is_afloat: false,
            ride: None,
            left: None,
            flight: None,
            stumble: 0,
            wedged: 0,
            pardons: 0,
            has_bubble: false,
            crashed: false,
            report: Report::default(),
        }
    }

    /// Runs for one tick, at `speed` metres a second of its own clock.
    pub fn tick(&mut self, input: Input, speed: f32, course: Course, events: &mut EventLog) -> Report {
        self.controls.update(input);
        self.count_down(events);
        let turned = self.change_lane(speed, course, events);
        let sprang = self.flight.is_none() && (self.jump(speed, course, events) || self.duck(events));
        self.take_posture(course);
        let stride = self.advance(speed, course, events);
        let struck = if self.flight.is_some() { None } else { self.take_hits(&stride.contacts, course, events) };
        Report { moved: turned || sprang, struck, ..std::mem::take(&mut self.report) }
    }

    fn count_down(&mut self, events: &mut EventLog) {
        self.grace = if self.is_grounded() { JUMP.grace + 1 } else { self.grace.saturating_sub(1) };
        if self.jarred == 1 {
            self.report.thud = true;
            events.raise_own(RooftopsEvent::Thud);
        }
        for timer in [&mut self.hold, &mut self.stumble, &mut self.jarred] {
            *timer = timer.saturating_sub(1);
        }
        self.slide = (self.slide - self.rush).max(0.0);
    }

    fn change_lane(&mut self, speed: f32, course: Course, events: &mut EventLog) -> bool {
        let direction: i8 = if self.controls.left.is_waiting() { -1 } else { 1 };
        let key = *self.controls.toward(direction);
        if !key.is_waiting() {
            return false;
        }
        let lane = self.lane.checked_add_signed(direction.into()).filter(|&lane| lane < self.lanes);
        let beside = self.feet().with_x(self.lane_x(lane.unwrap_or(self.lane)));
        // A press just before the end of a wall waits for the corner instead of bouncing off.
        let is_free = |ahead: f32| course.world.has_room(&self.walker.collider, beside + Vec3::NEG_Z * ahead);
        let waits = !key.is_running_out() && !is_free(0.0) && is_free(speed * INPUT_BUFFER as f32 * TICK);
        if waits || lane.is_some_and(|lane| self.shies_from(lane, speed, course)) {
            return false;
        }
        self.controls.toward(direction).take();
        if self.has_wall_toward(direction, speed, course) {
            self.controls.jump.press();
        }
        let Some(lane) = lane.filter(|_| self.flight.is_none_or(|flight| flight.landing.is_none())) else {
            return false;
        };
        self.lane = lane;
        events.raise_own(RooftopsEvent::Lane { direction });
        true
    }

    /// Whether a lane has no roof to step on to. It is then as the side of the track is, except to a jump for its ride.
    fn shies_from(&self, lane: usize, speed: f32, course: Course) -> bool {
        let is_lost = |metres: f32| {
            let (tile, _) = course.tile(self.feet().z - metres, lane);
            tile.is_void() && !(self.has_jumped && tile.ride.is_some())
        };
        self.flight.is_none() && (is_lost(0.0) || is_lost(RIDES.shy * speed))
    }

    fn jump(&mut self, speed: f32, course: Course, events: &mut EventLog) -> bool {
        let has_footing = self.grace > 0 || self.may_leap_off(speed, course);
        if !(has_footing && self.controls.jump.is_waiting() && self.has_headroom(course.world)) {
            return false;
        }
        self.controls.jump.take();
        self.walker.jump(JUMP_SPEED, course.world);
        (self.grace, self.hold, self.slide, self.diving) = (0, JUMP.least_hold, 0.0, false);
        (self.has_jumped, self.has_sprung, self.left) = (true, false, self.ride.take());
        events.raise(Event::Jump);
        if self.left.is_some() {
            self.stunt(RooftopsEvent::LeapOff, events);
        }
        true
    }

    /// Jumps again, if a press is waiting on the way up from a first jump. Says whether it did.
    pub(super) fn spring_again(&mut self, world: &World) -> bool {
        let is_free = self.is_springing() && !self.has_sprung && self.ride.is_none() && self.flight.is_none();
        let springs = is_free && self.controls.jump.take();
        if springs {
            self.walker.jump(JUMP_SPEED, world);
            (self.has_sprung, self.hold) = (true, JUMP.least_hold);
        }
        springs
    }

    fn duck(&mut self, events: &mut EventLog) -> bool {
        if self.ride.is_some() || !self.controls.duck.take() {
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

    /// A slide that comes out of a hard landing is a roll.
    fn begin_slide(&mut self, events: &mut EventLog) {
        (self.slide, self.is_roll) = (SLIDE as f32, std::mem::take(&mut self.jarred) > 0);
        events.raise(Event::Slide);
        if self.is_roll {
            self.stunt(RooftopsEvent::Roll, events);
        }
    }

    fn stunt(&mut self, event: RooftopsEvent, events: &mut EventLog) {
        self.report.stunt = true;
        events.raise_own(event);
    }

    /// Gets low for a slide, a dive or the water, and stays low until there is room to stand.
    fn take_posture(&mut self, course: Course) {
        let district = course.layout.visit(course.locate(self.feet().z).0).within();
        self.is_afloat = district == Some(District::Aqueduct) && self.is_grounded();
        let is_low = self.slide > 0.0 || self.diving || self.is_afloat || !self.has_headroom(course.world);
        self.walker.collider = if is_low { SLIDING } else { STANDING };
    }

    fn has_headroom(&self, world: &World) -> bool {
        !self.is_low() || world.has_room(&STANDING, self.feet())
    }

    fn advance(&mut self, speed: f32, course: Course, events: &mut EventLog) -> Stride {
        let (from, was_grounded, falling) = (self.feet(), self.is_grounded(), -self.walker.rise);
        let (seconds, speed) = (TICK * self.rush, self.slowed(speed));
        let across = approach(from.x, self.lane_x(self.lane), self.rush * LANE_WIDTH / LANE_CHANGE as f32) - from.x;
        let carried = match self.flight {
            Some(_) => self.fly(speed * seconds, course, events),
            None => self.ride(speed * seconds, course, events),
        };
        if let Some(height) = carried {
            (self.walker.rise, self.walker.ground) = ((height - from.y) / seconds, Ground::Air);
        }
        let gravity = if carried.is_some() { 0.0 } else { self.gravity() };
        let stride = self.walker.stride(course.world, Vec3::new(across / seconds, 0.0, -speed), gravity, seconds);
        self.last_step = self.feet() - from;

        if self.is_grounded() && !was_grounded && carried.is_none() {
            self.land(falling, events);
        }
        let is_held_up = self.is_grounded() || carried.is_some();
        self.peak = if is_held_up { self.feet().y } else { self.peak.max(self.feet().y) };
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

    /// Whether it is on the way up in a jump of its own.
    pub fn is_springing(&self) -> bool {
        self.has_jumped && self.walker.rise > 0.0
    }

    /// Metres that it has come down since it was last held up.
    pub fn fallen(&self) -> f32 {
        self.peak - self.feet().y
    }

    /// Whether it is sliding or dropping fast.
    pub fn is_low(&self) -> bool {
        self.walker.collider.height < STANDING.height
    }

    /// Whether it is sliding down the aqueduct.
    pub fn is_afloat(&self) -> bool {
        self.is_afloat
    }

    /// Whether it is on the ground in the middle of its lane, and ready for any move.
    pub fn is_settled(&self) -> bool {
        let is_ready = !self.is_low() || (self.is_afloat && self.slide == 0.0) || (self.is_roll && self.slide > 0.0);
        self.is_grounded() && is_ready && self.flight.is_none() && (self.feet().x - self.lane_x(self.lane)).abs() < 0.01
    }
}
