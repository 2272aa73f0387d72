//! The best run on the rooftops.

use super::slots::{self, Saved};
use super::{Outcome, Store, Verdict};
use crate::files::migration::Migrations;
use crate::game::{Game, Mode};
use crate::sim::RULES_VERSION;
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

impl From<Best> for Outcome {
    fn from(best: Best) -> Self {
        Self::unassisted(Mode::Rooftops, best.seed, best.rules, [best.score, 0])
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Bests {
    bests: Vec<Best>,
}

impl Saved for Bests {
    const KEY: &str = "headwater.records.rooftops";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        for best in other.bests {
            slots::keep_better(&mut self.bests, best, |a, b| a.rules == b.rules, |new, old| new.score > old.score);
        }
    }
}

/// The best run under today's rules.
pub fn best(store: &impl Store) -> Option<Best> {
    stored(store).filter(|best| best.rules == RULES_VERSION).max_by_key(|best| best.score)
}

/// Records a run's score so far, if it is the best.
pub fn enter(store: &mut impl Store, game: &Game) -> Verdict {
    let (seed, player) = (game.options().seed.clone(), &game.snapshot().players[0]);
    if player.score <= best(store).map_or(0, |best| best.score) {
        return Verdict::Ordinary;
    }
    let best = Best { rules: RULES_VERSION, score: player.score, metres: player.progress as u32, seed };
    Verdict::of_best(slots::update(store, |saved: &mut Bests| saved.merge(Bests { bests: vec![best] })))
}

/// The best under each version of the rules.
pub fn stored(store: &impl Store) -> impl Iterator<Item = Best> {
    slots::readable::<Bests>(store).flat_map(|(_, saved)| saved.bests)
}
