//! Checkpoints for the endless stages, which have none of their own: a copy of the stage to go back to.

use super::combat::HERO;
use super::rooftops::{Rooftops, bots};
use super::tower::tuning::FLOOD;
use super::{Event, EventLog, Input, Stage, Status, Ticks};
use serde::Serialize;

/// Metres of rooftops between two checkpoints, at the least.
const STRETCH: f64 = 300.0;
/// How long a runner who does nothing must be safe from a checkpoint.
const BREATHER: Ticks = 60;
/// How often such a place is looked for.
const LOOK_EVERY: Ticks = 12;
/// How long after that there must still be a clean way on.
const WAY_ON: Ticks = 120;
/// How long the end of a life is watched.
const WATCHED: Ticks = 28;

/// The last checkpoint.
#[derive(Clone, Debug, Serialize)]
pub struct Rewind {
    saved: Stage,
    /// Lives lost, and how many may be.
    pub deaths: u32,
    spare: u32,
    /// Ticks played since the last checkpoint.
    played: Ticks,
    /// Ticks since the life ended.
    watched: Ticks,
}

impl Rewind {
    /// Checkpoints for a stage at its start, with `spare` lives; none for a stage that has its own.
    pub fn of(stage: &Stage, spare: u32) -> Option<Self> {
        let is_endless = matches!(stage, Stage::Rooftops(_) | Stage::Tower(_));
        is_endless.then(|| Self { saved: stage.clone(), deaths: 0, spare, played: 0, watched: 0 })
    }

    /// Whether a life that ends now is followed by another.
    pub fn has_life(&self) -> bool {
        self.deaths < self.spare
    }

    /// Follows a tick of `stage`. Says whether it put the stage back to the checkpoint.
    pub fn tick(&mut self, stage: &mut Stage, events: &mut EventLog) -> bool {
        if stage.status() != Status::Lost {
            self.played += 1;
            if let Some(saved) = self.checkpoint(stage) {
                (self.saved, self.played) = (saved, 0);
                events.raise(Event::Checkpoint);
            }
            return false;
        }
        self.watched += 1;
        if self.watched < WATCHED {
            return false;
        }
        *stage = self.saved.clone();
        (self.deaths, self.played, self.watched) = (self.deaths + 1, 0, 0);
        events.raise(Event::Restart);
        true
    }

    /// The stage as it should be gone back to, if this is a checkpoint.
    fn checkpoint(&self, stage: &Stage) -> Option<Stage> {
        match (stage, &self.saved) {
            (Stage::Rooftops(run), Stage::Rooftops(saved)) => {
                let is_due = run.progress() >= saved.progress() + STRETCH && self.played.is_multiple_of(LOOK_EVERY);
                (is_due && has_breather(run)).then(|| stage.clone())
            }
            // It is taken while the hero is still arriving, and gives back its health and its lead on the water.
            (Stage::Tower(climb), Stage::Tower(saved)) if climb.tally.highest > saved.tally.highest => {
                let mut fresh = climb.clone();
                let hero = &mut fresh.fray.fighters[HERO];
                (hero.health, fresh.water) = (hero.build.health, fresh.water.min(hero.feet.y - FLOOD.slack));
                Some(Stage::Tower(fresh))
            }
            _ => None,
        }
    }
}

/// A second's safety is not enough: it may end a step short of something that can no longer be avoided.
fn has_breather(run: &Rooftops) -> bool {
    if !run.runner().is_grounded() || run.runner().is_low() {
        return false;
    }
    let (mut idle, mut events) = (run.clone(), EventLog::default());
    (0..BREATHER).for_each(|_| idle.tick(Input::default(), &mut events));
    let is_clean =
        |events: &EventLog| !events.read(&mut 0).any(|stamped| matches!(stamped.event, Event::Stumble | Event::Crash));
    is_clean(&events) && {
        (0..WAY_ON).for_each(|_| idle.tick(bots::expert(&idle), &mut events));
        is_clean(&events)
    }
}
