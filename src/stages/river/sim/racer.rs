//! One salmon's race: its checkpoints, its drops, and being caught.

use super::course::{Course, START};
use super::events::cause;
use super::fish::Fish;
use super::tuning::{BURST, CAUGHT, DROP_REACH, EAGLE, KEPT_BEHIND};
use crate::sim::{Button, Cause, Event, EventLog, Input, Ticks};
use glam::Vec3;
use serde::Serialize;

/// How long after a drop the next continues a streak.
const STREAK: Ticks = 75;
/// Metres behind its checkpoint that the current can carry a fish. The course ends a little further back.
const FURTHEST_BACK: f32 = KEPT_BEHIND - 10.0;

/// The state of being caught, from the catch to the restart.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Loss {
    /// What happened.
    pub cause: Cause,
    /// Where the fish is being taken: the bear, the fisherman or the nest.
    pub to: Vec3,
    /// Ticks since.
    pub ticks: Ticks,
}

impl Loss {
    /// Ticks from the catch to the restart.
    pub fn length(&self) -> Ticks {
        if self.cause == cause::EAGLE { EAGLE.carry } else { CAUGHT }
    }
}

/// A player or a rival.
#[derive(Clone, Debug, Serialize)]
pub struct Racer {
    /// Its place among the racers.
    pub number: usize,
    /// Its body.
    pub fish: Fish,
    /// The catch that it has yet to restart from.
    pub loss: Option<Loss>,
    /// The distance of its last checkpoint.
    pub checkpoint: f32,
    /// The tick on which it reached each checkpoint, and then the finish.
    pub splits: Vec<Ticks>,
    /// Times caught or stranded.
    pub deaths: u32,
    /// Drops collected.
    pub drops: u32,
    /// Ticks since the start or its last restart.
    pub since_restart: Ticks,
    /// Metres to the right of midstream at which it starts.
    lane: f32,
    streak: u32,
    since_drop: Ticks,
}

impl Racer {
    pub(super) fn new(number: usize, lane: f32, course: &Course) -> Self {
        let fish = Fish::new(course, START, lane);
        Self {
            number,
            fish,
            loss: None,
            checkpoint: START,
            splits: Vec::new(),
            deaths: 0,
            drops: 0,
            since_restart: 0,
            lane,
            streak: 0,
            since_drop: 0,
        }
    }

    /// Whether it is swimming, and not caught.
    pub fn is_free(&self) -> bool {
        self.loss.is_none()
    }

    /// Marks the racer as caught, unless it already is.
    pub fn lose(&mut self, cause: Cause, to: Vec3, events: &mut EventLog) {
        if self.is_free() {
            self.loss = Some(Loss { cause, to, ticks: 0 });
            self.deaths += 1;
            events.raise_for(self.number, Event::Caught { by: cause });
        }
    }

    pub(super) fn tick(&mut self, input: Input, now: Ticks, course: &mut Course, events: &mut EventLog) {
        events.player = self.number;
        if let Some(loss) = &mut self.loss {
            loss.ticks += 1;
            let skips = loss.cause == cause::EAGLE && loss.ticks >= EAGLE.unskipped && input.holds(Button::Jump);
            if skips || loss.ticks >= loss.length() {
                (self.fish, self.loss, self.since_restart) = (Fish::new(course, self.checkpoint, self.lane), None, 0);
                events.raise(Event::Restart);
            }
            return;
        }
        self.since_restart += 1;
        if self.fish.distance() < self.checkpoint - FURTHEST_BACK {
            self.fish.stem_current();
        }
        self.fish.tick(input, course, events);
        self.collect_drops(course, events);
        let distance = self.fish.distance();
        if let Some(checkpoint) = course
            .reach_at(distance)
            .contents
            .checkpoint
            .filter(|at| (self.checkpoint.next_up()..distance).contains(at))
        {
            self.checkpoint = checkpoint;
            self.splits.push(now);
            events.raise(Event::Checkpoint);
        }
        if self.fish.breath == 0 {
            self.lose(cause::AIR, self.fish.at, events);
        }
    }

    fn collect_drops(&mut self, course: &mut Course, events: &mut EventLog) {
        self.since_drop += 1;
        for drop in course.reaches.iter_mut().flat_map(|reach| &mut reach.drops) {
            if !drop.taken[self.number] && drop.at.distance_squared(self.fish.at) < DROP_REACH * DROP_REACH {
                drop.taken[self.number] = true;
                self.streak = if std::mem::take(&mut self.since_drop) < STREAK { self.streak + 1 } else { 1 };
                self.drops += 1;
                self.fish.stamina = (self.fish.stamina + BURST.per_drop).min(1.0);
                events.raise(Event::Drop { streak: self.streak });
            }
        }
    }
}
