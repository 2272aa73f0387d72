//! The best journey, and the best assisted game of each mode.

use super::slots::{self, Saved};
use super::{Outcome, Store, Verdict};
use crate::files::migration::Migrations;
use serde::{Deserialize, Serialize};

/// One outcome for each mode, version of the rules, and assisted or not.
#[derive(Default, Serialize, Deserialize)]
pub struct Results {
    pub results: Vec<Outcome>,
}

impl Results {
    fn keep(&mut self, outcome: Outcome) -> bool {
        slots::keep_better(&mut self.results, outcome, Outcome::is_rival_of, |new, old| new.merit() > old.merit())
    }
}

impl Saved for Results {
    const KEY: &str = "headwater.records.results";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        for outcome in other.results {
            self.keep(outcome);
        }
    }
}

/// Enters a journey or an assisted game.
pub fn enter(store: &mut impl Store, outcome: Outcome) -> Verdict {
    if !slots::merged::<Results>(store).keep(outcome.clone()) {
        return Verdict::Ordinary;
    }
    Verdict::of_best(slots::update(store, |saved: &mut Results| saved.merge(Results { results: vec![outcome] })))
}
