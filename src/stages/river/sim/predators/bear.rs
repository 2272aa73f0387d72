//! A bear: it sits, rears when a fish is about to pass, and sweeps its claws through the water.

use super::{Answer, NEAR, PredatorRow, Threat, Timed, announce, rightward, take};
use crate::math::{Extremes, direction, heading};
use crate::sim::{Cause, EventLog, Spawn};
use crate::stages::river::sim::events::{RiverEvent, cause};
use crate::stages::river::sim::tuning::BEAR;
use crate::stages::river::sim::{Racer, River};
use glam::Vec3;
use serde::Serialize;

/// What a bear is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Swipe {
    /// Sitting.
    Watching,
    /// Its warning.
    Rearing,
    /// Its claws are in the water.
    Striking,
    /// Sitting down again.
    Recovering,
}

/// A bear.
#[derive(Clone, Debug, Serialize)]
pub struct Bear {
    /// The surface under it.
    pub at: Vec3,
    /// How many times the usual size it is. No leap clears the claws of a larger one.
    pub size: f32,
    /// The heading of the middle of its swipe, which is fixed as it rears.
    pub aim: f32,
    /// What it is doing.
    pub state: Timed<Swipe>,
}

impl Bear {
    /// Its row of the table. The third event is about a minute in.
    pub const ROW: PredatorRow = PredatorRow {
        name: "bear",
        spawn: Spawn { first_depth: 3, weight: 1.0, cap: 12 },
        warning: RiverEvent::Growl,
        thin_out: |contents, random| take(&mut contents.bears, Self::ROW.spawn, random),
        hunt: |river, events| {
            let bears = river.course.reaches.iter_mut().flat_map(|reach| &mut reach.bears);
            bears.for_each(|bear| bear.tick(&mut river.racers, events));
        },
        is_near: |river, racer| Self::near(river, racer, false).next().is_some(),
        threat: |river, racer| Self::near(river, racer, false).find_map(|bear| bear.threat(racer)),
    };

    /// The row of the old bear, who holds the last falls and acts with the others.
    pub const OLD: PredatorRow = PredatorRow {
        name: "old-bear",
        spawn: Spawn { first_depth: 1, weight: 1.0, cap: 1 },
        warning: RiverEvent::Roar,
        thin_out: |_, _| {},
        hunt: |_, _| {},
        is_near: |river, racer| Self::near(river, racer, true).next().is_some(),
        threat: |river, racer| Self::near(river, racer, true).find_map(|bear| bear.threat(racer)),
    };

    /// A bear that is watching.
    pub fn new(at: Vec3, size: f32) -> Self {
        Self { at, size, aim: 0.0, state: Timed::new(Swipe::Watching, 0) }
    }

    /// Whether it is the old bear.
    pub fn is_old(&self) -> bool {
        self.size > 1.0
    }

    /// Metres beside it at which it is safe to pass.
    pub fn berth(&self) -> f32 {
        (BEAR.reach + BEAR.claws) * self.size + 1.0
    }

    /// What its catch dies of.
    pub fn cause(&self) -> Cause {
        if self.is_old() { cause::OLD_BEAR } else { cause::BEAR }
    }

    /// The bears of one age that are near a racer.
    fn near<'a>(river: &'a River, racer: &'a Racer, is_old: bool) -> impl Iterator<Item = &'a Self> {
        let bears = river.course.reach_at(racer.fish.distance()).bears.iter();
        bears.filter(move |bear| bear.is_old() == is_old && bear.at.distance(racer.fish.at) < NEAR)
    }

    /// Its swipe, if a racer is coming up within its reach.
    fn threat(&self, racer: &Racer) -> Option<Threat> {
        let (offset, due) =
            (racer.fish.at - self.at, if self.state.phase == Swipe::Rearing { self.state.left() } else { 0 });
        let (aside, past) = (rightward(offset, racer), offset.dot(racer.fish.spot.section.ahead()));
        let is_on = matches!(self.state.phase, Swipe::Rearing | Swipe::Striking);
        let threat = Threat { cause: self.cause(), answer: Answer::Swerve(aside.signum()), due };
        (is_on && aside.abs() < self.berth() - 0.5 && past < self.berth()).then_some(threat)
    }

    /// Where its claws are `share` of the way through a swipe, which goes from its right to its left.
    pub fn claws(&self, share: f32) -> Vec3 {
        self.at + direction(self.aim + BEAR.arc * (1.0 - 2.0 * share)) * BEAR.reach * self.size
    }

    /// Acts for one tick.
    pub fn tick(&mut self, racers: &mut [Racer], events: &mut EventLog) {
        let [rearing, striking, recovering] = BEAR.phases;
        let is_over = self.state.advance();
        match self.state.phase {
            Swipe::Watching => {
                let coming = |racer: &Racer| (racer.fish.after(rearing + striking / 2) - self.at).with_y(0.0);
                // Ignore a fish whose predicted position is ashore: it is only swerving toward the bank.
                let is_in_water = |racer: &Racer| {
                    let section = racer.fish.spot.section;
                    (self.at + coming(racer) - section.at).dot(section.side()).abs() < section.channel.width / 2.0 + 1.0
                };
                let will_pass = |racer: &&Racer| {
                    racer.is_racing() && coming(racer).length() < (BEAR.reach + 0.6) * self.size && is_in_water(racer)
                };
                if let Some(racer) = racers.iter().find(will_pass) {
                    self.aim = heading(coming(racer));
                    self.state = Timed::new(Swipe::Rearing, rearing);
                    let warning = if self.is_old() { RiverEvent::Roar } else { RiverEvent::Growl };
                    announce(warning, self.at, racer.number, racers, events);
                }
            }
            Swipe::Rearing if is_over => {
                self.state = Timed::new(Swipe::Striking, striking);
                let nearest = racers.iter().least_by(|racer| racer.fish.at.distance(self.at));
                announce(RiverEvent::Swipe, self.at, nearest.map_or(0, |racer| racer.number), racers, events);
            }
            Swipe::Striking => {
                let claws = self.claws(self.state.share());
                // The claws reach any depth, but a fish can leap over them.
                let height = |at: Vec3| if self.is_old() { claws.y } else { at.y.max(claws.y) };
                let touches = |at: Vec3| at.with_y(height(at)).distance(claws) < BEAR.claws * self.size;
                racers
                    .iter_mut()
                    .filter(|racer| touches(racer.fish.at))
                    .for_each(|racer| racer.lose(self.cause(), self.at, events));
                if is_over {
                    self.state = Timed::new(Swipe::Recovering, recovering);
                }
            }
            Swipe::Recovering if is_over => self.state = Timed::new(Swipe::Watching, 0),
            Swipe::Rearing | Swipe::Recovering => {}
        }
    }
}
