//! The river: a salmon race upstream, for one or two, alone or in a field of eight.

pub mod bots;
mod contents;
pub mod course;
pub mod events;
pub mod field;
mod fish;
mod modifiers;
mod pack;
mod params;
pub mod predators;
mod racer;
mod report;
mod stage;
mod technique;
pub mod tuning;

pub use fish::{Fish, Medium};
pub use params::{Opponent, Params};
pub use racer::{Loss, Racer};
pub use report::Details;
pub use technique::Technique;

use crate::math::{Extremes, Seed};
use crate::sim::{Event, EventLog, Input, TICK, Ticks};
use course::{Course, Plan};
use events::RiverEvent;
use glam::vec2;
use predators::{EARSHOT, Eagle, PREDATORS};
use serde::Serialize;
use tuning::{FIELD, KEPT_AHEAD};

/// Metres from midstream at which each of two racers starts.
const LANE: f32 = 1.2;
/// Metres from one of the field to the next at the start.
const GRID: f32 = 2.4;
/// Metres of course kept ahead of one of the field, which no camera follows.
const FIELD_AHEAD: f32 = 60.0;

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
    pub fn new(seed: Seed, Params { recipe, opponent, has_field }: Params) -> Self {
        let course = Course::new(Plan { seed, recipe });
        let lanes: &[f32] = if opponent.is_some() { &[-LANE, LANE] } else { &[0.0] };
        let count = if has_field { FIELD } else { lanes.len() };
        // The players start at the back.
        let racer = |number: usize| {
            let character = number.checked_sub(lanes.len());
            let on_grid =
                |row: usize| vec2(if row.is_multiple_of(2) { 1.5 } else { -1.5 } * LANE, GRID * (row + 1) as f32);
            let grid = character.map_or_else(|| vec2(lanes[number], 0.0), on_grid);
            let place = if character.is_some() { count - number } else { count - lanes.len() + number + 1 };
            Racer::new(number, character, place as u32, grid, &course)
        };
        Self {
            opponent,
            racers: (0..count).map(racer).collect(),
            course,
            eagle: Eagle::new(seed),
            winner: None,
            now: 0,
        }
    }

    /// Plays one tick. A player missing from `inputs` gets neutral input.
    pub fn tick(&mut self, inputs: &[Input], events: &mut EventLog) {
        self.now += 1;
        self.course.now = self.now;
        let word = |racer: &Racer| match (racer.character(), self.opponent) {
            (Some(character), _) => character.input(self, racer),
            (None, Some(Opponent::Rival(strength))) if racer.number == 1 => bots::steady(self, 1, strength),
            (None, _) => inputs.get(racer.number).copied().unwrap_or_default(),
        };
        let words: Vec<Input> = self.racers.iter().map(word).collect();
        for (racer, word) in self.racers.iter_mut().zip(words) {
            racer.tick(word, self.now, &mut self.course, events);
        }
        pack::interact(&mut self.racers, events);
        PREDATORS.iter().for_each(|row| (row.hunt)(self, events));
        self.witness(events);
        let stretch = |racer: &Racer| {
            let less = racer.character().map_or(0.0, |_| KEPT_AHEAD - FIELD_AHEAD);
            [racer.checkpoint, racer.fish.distance() - less]
        };
        self.course.follow(&self.racers.iter().map(stretch).collect::<Vec<_>>());
        self.finish(events);
        pack::rank(&mut self.racers, events);
    }

    /// Tells the players of each of the field that has just been caught near them.
    fn witness(&self, events: &mut EventLog) {
        for caught in &self.racers {
            let Some((character, loss)) = caught.character().zip(caught.loss.filter(|it| it.ticks == 0)) else {
                continue;
            };
            let near = self.contenders().iter().filter(|racer| racer.fish.at.distance(caught.fish.at) < EARSHOT);
            near.for_each(|racer| racer.tell(RiverEvent::Taken { name: character.name, by: loss.cause }, events));
        }
    }

    /// Brings home the first that is past the finish. The race ends with the first that is not of the field.
    fn finish(&mut self, events: &mut EventLog) {
        let first = leader(&self.racers);
        let first = &mut self.racers[first];
        if self.winner.is_none() && first.is_racing() && first.fish.distance() >= self.course.finish() {
            first.splits.push(self.now);
            first.home = Some(self.now);
            if first.character().is_none() {
                self.winner = Some(first.number);
                events.raise_for(first.number, Event::Finish);
            }
        }
    }

    /// Gives each player a second tick's worth of stamina.
    pub fn refresh(&mut self) {
        let players = if self.opponent == Some(Opponent::Player) { 2 } else { 1 };
        self.racers[..players].iter_mut().for_each(|racer| racer.fish.feed(tuning::BURST.recovery * TICK));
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
    pub fn contenders(&self) -> &[Racer] {
        &self.racers[..1 + usize::from(self.opponent.is_some())]
    }

    /// Those, and then any field.
    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    /// The eagle.
    pub fn eagle(&self) -> &Eagle {
        &self.eagle
    }

    /// The player or the opponent who has reached the pool.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }
}

/// The racer who is furthest upstream, of those that are not home.
fn leader(racers: &[Racer]) -> usize {
    let racing = racers.iter().filter(|racer| racer.home.is_none());
    racing.least_by(|racer| -racer.fish.distance()).map_or(0, |racer| racer.number)
}
