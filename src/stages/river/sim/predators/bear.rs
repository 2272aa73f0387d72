//! A bear: it sits, rears when a fish is about to pass, and sweeps its claws through the water.

use super::{NEAR, PredatorRow, Timed, take};
use crate::math::{Extremes, direction, heading};
use crate::sim::{EventLog, Spawn};
use crate::stages::river::sim::Racer;
use crate::stages::river::sim::events::{RiverEvent, cause};
use crate::stages::river::sim::tuning::BEAR;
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
        is_near: |river| {
            let fish = &river.racers[0].fish;
            river.course.reach_at(fish.distance()).bears.iter().any(|bear| bear.at.distance(fish.at) < NEAR)
        },
    };

    /// A bear that is watching.
    pub fn new(at: Vec3) -> Self {
        Self { at, aim: 0.0, state: Timed::new(Swipe::Watching, 0) }
    }

    /// Where its claws are `share` of the way through a swipe, which goes from its right to its left.
    pub fn claws(&self, share: f32) -> Vec3 {
        self.at + direction(self.aim + BEAR.arc * (1.0 - 2.0 * share)) * BEAR.reach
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
                let will_pass =
                    |racer: &&Racer| racer.is_free() && coming(racer).length() < BEAR.reach + 0.6 && is_in_water(racer);
                if let Some(racer) = racers.iter().find(will_pass) {
                    self.aim = heading(coming(racer));
                    self.state = Timed::new(Swipe::Rearing, rearing);
                    events.raise_own_for(racer.number, RiverEvent::Growl);
                }
            }
            Swipe::Rearing if is_over => {
                self.state = Timed::new(Swipe::Striking, striking);
                let nearest = racers.iter().least_by(|racer| racer.fish.at.distance(self.at));
                events.raise_own_for(nearest.map_or(0, |racer| racer.number), RiverEvent::Swipe);
            }
            Swipe::Striking => {
                let claws = self.claws(self.state.share());
                // The claws reach any depth, but a fish can leap over them.
                let touches = |at: Vec3| at.with_y(at.y.max(claws.y)).distance(claws) < BEAR.claws;
                racers
                    .iter_mut()
                    .filter(|racer| touches(racer.fish.at))
                    .for_each(|racer| racer.lose(cause::BEAR, self.at, events));
                if is_over {
                    self.state = Timed::new(Swipe::Recovering, recovering);
                }
            }
            Swipe::Recovering if is_over => self.state = Timed::new(Swipe::Watching, 0),
            Swipe::Rearing | Swipe::Recovering => {}
        }
    }
}
