//! The medals that have been won in trials, and the splits of the best time in each.

use super::slots::{self, Saved};
use super::{Outcome, Store};
use crate::files::migration::Migrations;
use crate::modes::trials::{MEDALS, Trial};
use crate::sim::{RULES_VERSION, Ticks};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Default, Serialize, Deserialize)]
struct Standing {
    /// How many of its medals have been won. They stay won when the rules change.
    medals: u32,
    /// The rules of the splits.
    rules: u32,
    /// Those of the best time without assistance, if there is one.
    splits: Vec<Ticks>,
}

/// How each trial stands, by its id.
#[derive(Default, Serialize, Deserialize)]
pub struct Cabinet {
    trials: BTreeMap<String, Standing>,
}

impl Saved for Cabinet {
    const KEY: &str = "headwater.trials";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        for (id, new) in other.trials {
            let (own, merit) = (self.trials.entry(id).or_default(), |it: &Standing| {
                it.splits.last().map(|time| (it.rules, Reverse(*time)))
            });
            own.medals = own.medals.max(new.medals);
            if merit(&new) > merit(own) {
                (own.rules, own.splits) = (new.rules, new.splits);
            }
        }
    }
}

impl Cabinet {
    /// How many medals a trial has given.
    pub fn medals(&self, trial: &Trial) -> u32 {
        self.trials.get(trial.id).map_or(0, |standing| standing.medals.min(MEDALS.len() as u32))
    }

    /// The splits of its best time under today's rules.
    pub fn splits(&self, trial: &Trial) -> Vec<Ticks> {
        self.trials.get(trial.id).filter(|it| it.rules == RULES_VERSION).map(|it| it.splits.clone()).unwrap_or_default()
    }
}

/// Enters a trial that was finished. An assisted one wins medals too, so that nothing is shut to those who need help.
pub fn enter(store: &mut impl Store, trial: &Trial, outcome: &Outcome, splits: &[Ticks]) {
    let splits = if outcome.assisted { Vec::new() } else { splits.to_vec() };
    let standing = Standing { medals: trial.medals_for(outcome.value), rules: RULES_VERSION, splits };
    let mut new = Cabinet::default();
    new.trials.insert(trial.id.to_owned(), standing);
    slots::update(store, |cabinet: &mut Cabinet| cabinet.merge(new));
}
