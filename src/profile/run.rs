//! Follows one game as a person plays it.

use super::missions::Mission;
use super::{Outcome, Verdict};
use crate::game::path::MAX_SAMPLES;
use crate::game::{Game, Options};
use crate::sim::{AnyOwn, Event, Ticks};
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
    pub is_standard: bool,
    /// The last tick that was followed.
    tick: Ticks,
    /// Its place in the game's events.
    cursor: u64,
    /// Whether it has been followed from the start with no gap.
    is_whole: bool,
    /// How many stages of a journey were done at the last look.
    legs: usize,
    pub terms: Terms,
    /// The verdict from the last time that this game improved a record.
    pub verdict: Verdict,
    /// The record that it competes with, as that stood when it began.
    pub best: Option<Outcome>,
    /// The missions that are under way. Cached, so that only an event that counts reads the store.
    pub missions: Vec<&'static Mission>,
    /// The entries of the contents that the player has met for the first time ever.
    pub firsts: Vec<&'static str>,
}

impl Run {
    pub fn new(game: &Game, terms: Terms) -> Self {
        Self {
            options: game.options().clone(),
            is_standard: game.options().is_standard(),
            tick: game.now(),
            cursor: game.events().end(),
            is_whole: game.now() <= 1 && game.journey().is_none(),
            legs: legs_done(game),
            terms,
            verdict: Verdict::Ordinary,
            best: None,
            missions: Vec::new(),
            firsts: Vec::new(),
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

    /// Follows a tick, and returns what happened to the first player.
    pub fn follow(&mut self, game: &Game) -> Vec<Event<AnyOwn>> {
        self.is_whole &= std::mem::replace(&mut self.tick, game.now()) + 1 == game.now();
        game.events().read_any(&mut self.cursor).filter(|it| it.player == 0).map(|it| it.event.clone()).collect()
    }

    /// Whether a stage of a journey has been finished since this was last asked.
    pub fn take_split(&mut self, game: &Game) -> bool {
        std::mem::replace(&mut self.legs, legs_done(game)) < self.legs
    }

    /// The way that the player took, if it was followed from the start with no gap.
    pub fn path(&self, game: &Game) -> Option<Vec<DVec3>> {
        let samples = game.path(0).iter().copied();
        self.is_whole.then(|| samples.chain([game.place()]).take(MAX_SAMPLES).collect())
    }
}

fn legs_done(game: &Game) -> usize {
    game.journey().map_or(0, |journey| journey.reached.done().len())
}
