//! Follows one game as a person plays it.

use super::ghosts::{MAX_SAMPLES, STEP};
use super::goals::Progress;
use crate::sim::{Event, Game, Options, Ticks};
use glam::DVec3;

/// What has been seen of a game.
pub struct Run {
    options: Options,
    /// Whether those count toward the goals. Asking them is too slow for every tick.
    is_standard: bool,
    /// The last tick that was followed.
    tick: Ticks,
    /// Its place in the game's events.
    cursor: u64,
    /// Where the player was at every [`STEP`] from the start.
    samples: Vec<DVec3>,
    /// What it has done toward the goals, and has not been saved.
    pub progress: Progress,
    /// Whether any of it was played below full speed.
    pub was_slowed: bool,
}

impl Run {
    pub fn new(game: &Game, was_slowed: bool) -> Self {
        Self {
            options: game.options().clone(),
            is_standard: game.options().is_standard(),
            tick: game.now(),
            cursor: game.events().end(),
            samples: if game.now() <= 1 && game.journey().is_none() { vec![place(game)] } else { Vec::new() },
            progress: Progress::default(),
            was_slowed,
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

    /// Follows a tick, and says whether it finished a stage of a journey.
    pub fn follow(&mut self, game: &Game) -> bool {
        self.tick = game.now();
        if self.tick == self.samples.len() as Ticks * STEP && self.samples.len() < MAX_SAMPLES {
            self.samples.push(place(game));
        }
        let mut has_split = false;
        for stamped in game.events().read(&mut self.cursor).filter(|stamped| stamped.player == 0) {
            if self.is_standard {
                self.progress.count(stamped.event);
            }
            has_split |= matches!(stamped.event, Event::Split { .. });
        }
        has_split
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
    game.stage().players()[0].position.into()
}
