//! What the player has met, over all games.

use super::Store;
use super::slots::{self, Saved};
use crate::files::migration::Migrations;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The entries of the contents that have been met, each as `stage/name`.
#[derive(Default, Serialize, Deserialize)]
pub struct Almanac {
    met: BTreeSet<String>,
}

impl Saved for Almanac {
    const KEY: &str = "headwater.almanac";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        self.met.extend(other.met);
    }
}

impl Almanac {
    /// Whether an entry of a stage has been met.
    pub fn has_met(&self, stage: &str, name: &str) -> bool {
        self.met.contains(&format!("{stage}/{name}"))
    }
}

/// Notes that some entries of a stage were met, and returns those that never had been.
pub fn meet(store: &mut impl Store, stage: &str, mut names: Vec<&'static str>) -> Vec<&'static str> {
    if !names.is_empty() {
        let known = slots::merged::<Almanac>(store);
        names.retain(|name| !known.has_met(stage, name));
    }
    if !names.is_empty() {
        slots::update(store, |Almanac { met }| met.extend(names.iter().map(|name| format!("{stage}/{name}"))));
    }
    names
}
