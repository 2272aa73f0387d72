//! Follows one game as a person plays it.

use super::Verdict;
use super::ghosts::{MAX_SAMPLES, STEP};
use super::goals::Progress;
use crate::game::{Game, Options};
use crate::sim::Ticks;
use glam::DVec3;

/// What a game is played under that is not in its options. It holds from the first tick to the last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Whether it is below full speed, or goes on from an assisted stage.
    pub is_assisted: bool,
    /// The code that it is played against.
    pub challenge: Option<String>,
}

/// What has been seen of a game.
pub struct Run {
    options: Options,
    /// Whether `options` count toward the goals. Cached, as the check is too slow for every tick.
    is_standard: bool,
    /// The last tick that was followed.
    tick: Ticks,
    /// Its place in the game's events.
    cursor: u64,
    /// Where the player was at every [`STEP`] from the start.
    samples: Vec<DVec3>,
    /// How many stages of a journey were done at the last look.
    legs: usize,
    pub terms: Terms,
    /// The verdict from the last time that this game improved a record.
    pub verdict: Verdict,
}

impl Run {
    pub fn new(game: &Game, terms: Terms) -> Self {
        Self {
            options: game.options().clone(),
            is_standard: game.options().is_standard(),
            tick: game.now(),
            cursor: game.events().end(),
            samples: if game.now() <= 1 && game.journey().is_none() { vec![place(game)] } else { Vec::new() },
            legs: legs_done(game),
            terms,
            verdict: Verdict::Ordinary,
        }
    }

    /// Whether `game` can be the one that it follows.
    pub fn is_of(&self, game: &Game) -> bool {
        self.tick <= game.now() && self.options == *game.options()
    }

    /// Whether `game` has ticked since it was last followed.
    pub fn is_behind(&self, game: &Game) -> bool {
        self.tick < game.now()
    }

    /// Follows a tick, and returns what it did toward the goals.
    pub fn follow(&mut self, game: &Game) -> Progress {
        self.tick = game.now();
        if self.tick == self.samples.len() as Ticks * STEP && self.samples.len() < MAX_SAMPLES {
            self.samples.push(place(game));
        }
        let mut progress = Progress::default();
        let events = game.events().read_any(&mut self.cursor);
        events.filter(|it| self.is_standard && it.player == 0).for_each(|it| progress.count(&it.event));
        progress
    }

    /// Whether a stage of a journey has been finished since this was last asked.
    pub fn take_split(&mut self, game: &Game) -> bool {
        std::mem::replace(&mut self.legs, legs_done(game)) < self.legs
    }

    /// The way that the player took, if it was followed from the start with no gap.
    pub fn path(&self, game: &Game) -> Option<Vec<DVec3>> {
        if self.samples.len() == MAX_SAMPLES {
            return Some(self.samples.clone());
        }
        let is_whole = self.samples.len() as Ticks == game.now() / STEP + 1;
        is_whole.then(|| self.samples.iter().copied().chain([place(game)]).collect())
    }
}

fn place(game: &Game) -> DVec3 {
    game.snapshot().players[0].position.into()
}

fn legs_done(game: &Game) -> usize {
    game.journey().map_or(0, |journey| journey.reached.done().len())
}
