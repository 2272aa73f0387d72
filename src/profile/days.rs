//! The best result of each daily, for the calendar.

use super::slots::{self, Saved};
use super::{Outcome, Store};
use crate::files::migration::Migrations;
use crate::game::Mode;
use crate::modes::daily::Daily;
use crate::sim::RULES_VERSION;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One outcome for each daily seed.
#[derive(Default, Serialize, Deserialize)]
pub struct Days {
    pub(super) days: BTreeMap<String, Outcome>,
}

impl Days {
    fn keep(&mut self, outcome: Outcome) {
        if self.days.get(&outcome.seed).is_none_or(|best| best.merit() < outcome.merit()) {
            self.days.insert(outcome.seed.clone(), outcome);
        }
    }
}

impl Saved for Days {
    const KEY: &str = "headwater.days";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        other.days.into_values().for_each(|outcome| self.keep(outcome));
    }
}

/// Enters a daily's outcome.
pub fn enter(store: &mut impl Store, outcome: Outcome) {
    slots::update(store, |days: &mut Days| days.keep(outcome));
}

/// The target of a daily seed, as an outcome.
pub fn target(seed: &str) -> Option<Outcome> {
    let daily = Daily::of(seed)?;
    Some(Outcome::unassisted(Mode::named(daily.stage)?, seed.to_owned(), RULES_VERSION, [daily.target, 0]))
}
