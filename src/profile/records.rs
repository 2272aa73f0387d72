//! The best run on the rooftops, and the way in to the other records.

use super::slots::{self, Saved};
use super::{Climb, Store, climbs, races};
use crate::sim::{Game, Options, RULES_VERSION, StageName, Ticks};
use serde::{Deserialize, Serialize};

/// The best run under one version of the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    /// The rules that it was run under.
    pub rules: u32,
    /// Its points.
    pub score: u32,
    /// How far it went.
    pub metres: u32,
    /// Its seed.
    pub seed: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Bests {
    bests: Vec<Best>,
}

impl Saved for Bests {
    const KEY: &str = "headwater.records.rooftops";
    const FORMAT: u32 = 1;
}

/// What became of a finished run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// It is not the best, or its settings keep it out of the records.
    Ordinary,
    /// It is the best, and was saved.
    Best,
    /// It is the best, but will be forgotten when the page closes.
    Unsaved,
}

/// The records in a store.
pub struct Records<S> {
    store: S,
    /// The best of this visit, in case the store fails.
    latest: Option<Best>,
}

impl<S: Store> Records<S> {
    /// The records that `store` holds.
    pub fn new(store: S) -> Self {
        Self { store, latest: None }
    }

    /// The best run under today's rules. The store is read each time, as another tab may have written.
    pub fn best(&self) -> Option<Best> {
        let stored = slots::readable::<Bests>(&self.store).flat_map(|(_, saved)| saved.bests);
        stored.chain(self.latest.clone()).filter(|best| best.rules == RULES_VERSION).max_by_key(|best| best.score)
    }

    /// The splits of the best race on a game's course.
    pub fn splits(&self, game: &Game) -> Vec<Ticks> {
        races::best_splits(&self.store, game)
    }

    /// The best climb of the tower under today's rules.
    pub fn climb(&self) -> Option<Climb> {
        climbs::best(&self.store)
    }

    /// Enters a game that is over.
    pub fn enter(&mut self, game: &Game) -> Verdict {
        match game.options().stage() {
            StageName::River | StageName::Highlands => races::enter(&mut self.store, game),
            StageName::Rooftops => self.enter_run(game),
            StageName::Journey => Verdict::Ordinary,
            StageName::Tower => climbs::enter(&mut self.store, game),
        }
    }

    fn enter_run(&mut self, game: &Game) -> Verdict {
        let (options, player) = (game.options(), &game.snapshot().players[0]);
        let is_standard = *options == Options::rooftops(&options.seed);
        if !is_standard || player.score <= self.best().map_or(0, |best| best.score) {
            return Verdict::Ordinary;
        }
        let best = Best {
            rules: RULES_VERSION,
            score: player.score,
            metres: player.progress as u32,
            seed: options.seed.clone(),
        };
        self.latest = Some(best.clone());
        let is_kept = slots::update(&mut self.store, |saved: &mut Bests| {
            saved.bests.retain(|old| old.rules != RULES_VERSION);
            saved.bests.push(best);
        });
        if is_kept { Verdict::Best } else { Verdict::Unsaved }
    }
}
