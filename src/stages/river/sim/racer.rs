//! One salmon's race: its checkpoints, its drops, and being caught.

use super::course::{Course, Kind, Placed, Reach, START};
use super::events::{RiverEvent, cause};
use super::field::{CHARACTERS, Character};
use super::fish::Fish;
use super::tuning::{BURST, CAUGHT, DROP_REACH, EAGLE, KEPT_BEHIND};
use crate::sim::{Button, Cause, Event, EventLog, Input, Ticks};
use glam::{Vec2, Vec3};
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

/// A player, a rival or one of the field.
#[derive(Clone, Debug, Serialize)]
pub struct Racer {
    /// Its index among the racers.
    pub number: usize,
    /// Its place in the race, from 1.
    pub place: u32,
    /// The tick on which it reached the pool.
    pub home: Option<Ticks>,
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
    /// Whether it has had a full slipstream since it last had none, and whether it is touching another.
    pub(super) is_towed: bool,
    pub(super) is_jostled: bool,
    /// Whether no paw, beak or jaw can hold it just now, and whether one has tried in this tick.
    pub(super) is_slippery: bool,
    pub(super) has_slipped: bool,
    /// Its row in [`CHARACTERS`], if it is one of the field.
    character: Option<usize>,
    /// Metres to the right of midstream at which it starts.
    lane: f32,
    streak: u32,
    since_drop: Ticks,
}

impl Racer {
    /// One that starts in a `place`, so many metres to the right of midstream and past the start.
    pub(super) fn new(number: usize, character: Option<usize>, place: u32, grid: Vec2, course: &Course) -> Self {
        let (fish, lane) = (Fish::new(course, START + grid.y, grid.x), grid.x);
        Self {
            number,
            character,
            place,
            home: None,
            is_towed: false,
            is_jostled: false,
            is_slippery: false,
            has_slipped: false,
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

    /// Whether it is free, and not yet home.
    pub fn is_racing(&self) -> bool {
        self.is_free() && self.home.is_none()
    }

    /// Who it is, if it is one of the field.
    pub fn character(&self) -> Option<&'static Character> {
        self.character.map(|row| &CHARACTERS[row])
    }

    /// Raises an event for it. The field has none, as it is not among the players.
    pub(super) fn tell(&self, event: RiverEvent, events: &mut EventLog) {
        if self.character.is_none() {
            events.raise_own_for(self.number, event);
        }
    }

    /// Marks the racer as caught, unless it already is.
    pub fn lose(&mut self, cause: Cause, to: Vec3, events: &mut EventLog) {
        if self.is_slippery && ![cause::AIR, cause::EAGLE, cause::HOOK].contains(&cause) {
            self.has_slipped = true;
        } else if self.is_racing() {
            self.loss = Some(Loss { cause, to, ticks: 0 });
            self.deaths += 1;
            if self.character.is_none() {
                events.raise_for(self.number, Event::Caught { by: cause });
            }
        }
    }

    pub(super) fn tick(&mut self, input: Input, now: Ticks, course: &mut Course, events: &mut EventLog) {
        let events = if self.character.is_some() { &mut EventLog::default() } else { events };
        events.player = self.number;
        if let Some(loss) = &mut self.loss {
            loss.ticks += 1;
            let skips = loss.cause == cause::EAGLE && loss.ticks >= EAGLE.unskipped && input.holds(Button::Jump);
            if skips || loss.ticks >= loss.length() {
                let cause = loss.cause;
                let place = self.restart(cause, course);
                let room = course.at(place.y).channel.width / 2.0 - 1.5;
                (self.fish, self.loss) = (Fish::new(course, place.y, place.x.clamp(-room, room)), None);
                self.since_restart = 0;
                events.raise(Event::Restart);
            }
            return;
        }
        self.since_restart += 1;
        if self.fish.distance() < self.checkpoint - FURTHEST_BACK {
            self.fish.stem_current();
        }
        let before = self.fish.spot.place();
        self.fish.tick(input, course, events);
        let is_halfway =
            |fork: &Placed<()>| (before.y..self.fish.distance()).contains(&fork.place.y) && fork.covers(before);
        if course.contents(before.y).fork.as_ref().is_some_and(is_halfway) {
            events.raise_own(RiverEvent::Shortcut);
        }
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

    /// Where it starts again. A seal only plays with its catch, and lets it go where it was. One that is caught in a
    /// river need not swim the event before it again.
    fn restart(&self, cause: Cause, course: &Course) -> Vec2 {
        let reach = course.reach_at(self.fish.distance());
        match reach.kind {
            _ if cause == cause::SEAL => self.fish.spot.place(),
            Kind::River(_) => Vec2::new(self.lane, self.checkpoint.max(reach.start())),
            Kind::Event(_) => Vec2::new(self.lane, self.checkpoint),
        }
    }

    fn collect_drops(&mut self, course: &mut Course, events: &mut EventLog) {
        self.since_drop += 1;
        let distance = self.fish.distance();
        let is_near = |reach: &&mut Reach| (reach.start() - 2.0..reach.exit().distance + 2.0).contains(&distance);
        for drop in course.reaches.iter_mut().filter(is_near).flat_map(|reach| &mut reach.drops) {
            if !drop.taken[self.number] && drop.at.distance_squared(self.fish.at) < DROP_REACH * DROP_REACH {
                drop.taken[self.number] = true;
                self.streak = if std::mem::take(&mut self.since_drop) < STREAK { self.streak + 1 } else { 1 };
                self.drops += 1;
                self.fish.feed(BURST.per_drop);
                events.raise(Event::Drop { streak: self.streak });
            }
        }
    }
}
