//! The river: a salmon race upstream, for one or two.

pub mod bots;
mod contents;
pub mod course;
pub mod events;
mod fish;
mod params;
pub mod predators;
mod racer;
mod report;
mod stage;
pub mod tuning;

pub use fish::{Fish, Medium};
pub use params::{Opponent, Params};
pub use racer::{Loss, Racer};
pub use report::Details;

use crate::math::Seed;
use crate::sim::{Event, EventLog, Input, TICK, Ticks};
use course::{Course, Plan};
use predators::{Eagle, PREDATORS};
use serde::Serialize;

/// Metres from midstream at which each of two racers starts.
const LANE: f32 = 1.2;

/// One race.
#[derive(Clone, Debug, Serialize)]
pub struct River {
    opponent: Option<Opponent>,
    course: Course,
    racers: Vec<Racer>,
    eagle: Eagle,
    winner: Option<usize>,
    now: Ticks,
}

impl River {
    /// A race at its start.
    pub fn new(seed: Seed, Params { recipe, opponent }: Params) -> Self {
        let course = Course::new(Plan { seed, recipe });
        let lanes: &[f32] = if opponent.is_some() { &[-LANE, LANE] } else { &[0.0] };
        let racers = lanes.iter().enumerate().map(|(number, lane)| Racer::new(number, *lane, &course)).collect();
        Self { opponent, course, racers, eagle: Eagle::new(seed), winner: None, now: 0 }
    }

    /// Plays one tick. A player missing from `inputs` gets neutral input.
    pub fn tick(&mut self, inputs: &[Input], events: &mut EventLog) {
        self.now += 1;
        let words = [0, 1].map(|number| match self.opponent {
            Some(Opponent::Rival(strength)) if number == 1 => bots::steady(self, number, strength),
            _ => inputs.get(number).copied().unwrap_or_default(),
        });
        for (racer, word) in self.racers.iter_mut().zip(words) {
            racer.tick(word, self.now, &mut self.course, events);
        }
        PREDATORS.iter().for_each(|row| (row.hunt)(self, events));
        let stretches: Vec<[f32; 2]> =
            self.racers.iter().map(|racer| [racer.checkpoint, racer.fish.distance()]).collect();
        self.course.follow(&stretches);

        let leader = leader(&self.racers);
        let first = &mut self.racers[leader];
        if self.winner.is_none() && first.is_free() && first.fish.distance() >= self.course.finish() {
            first.splits.push(self.now);
            self.winner = Some(first.number);
            events.raise_for(first.number, Event::Finish);
        }
    }

    /// Gives each player a second tick's worth of stamina.
    pub fn refresh(&mut self) {
        let players = if self.opponent == Some(Opponent::Player) { 2 } else { 1 };
        for Racer { fish, .. } in &mut self.racers[..players] {
            fish.stamina = (fish.stamina + tuning::BURST.recovery * TICK).min(1.0);
        }
    }

    /// Who swims the second salmon, if there is one.
    pub fn opponent(&self) -> Option<Opponent> {
        self.opponent
    }

    /// The course.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The player, and any opponent.
    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    /// The eagle.
    pub fn eagle(&self) -> &Eagle {
        &self.eagle
    }

    /// The racer who has reached the pool.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }
}

/// The racer who is furthest upstream.
fn leader(racers: &[Racer]) -> usize {
    usize::from(racers.get(1).is_some_and(|second| second.fish.distance() > racers[0].fish.distance()))
}
