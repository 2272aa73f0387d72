//! Missions: three small tasks at a time, which lead the player to each move and tool.

use super::Store;
use super::mission_table::MISSIONS;
use super::slots::{self, Saved};
use crate::files::migration::Migrations;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// How many are under way at once.
const AT_ONCE: usize = 3;

/// An event that counts toward a mission, as the tick API gives it.
pub enum Deed {
    /// Any of a type.
    Any(&'static str),
    /// One of a type, with a field whose JSON is this text.
    With(&'static str, &'static str, &'static str),
    /// One of a type, with a field that is this number. A rising count passes it once.
    Reaching(&'static str, &'static str, u64),
}

/// Something to try.
pub struct Mission {
    /// What it is saved as.
    pub id: &'static str,
    /// The stage in which it is done.
    pub stage: &'static str,
    /// What it asks for, and how that is done.
    pub task: &'static str,
    /// What counts.
    pub deed: Deed,
    /// How often, over all games.
    pub times: u32,
    /// As JSON, the `params` of a game in which there is sure to be a chance of it.
    pub(super) ground: &'static str,
}

impl Mission {
    /// Whether an event of a stage counts.
    pub fn counts(&self, stage: &str, event: &Value) -> bool {
        self.stage == stage
            && match self.deed {
                Deed::Any(kind) => event["type"] == kind,
                Deed::With(kind, field, text) => {
                    event["type"] == kind && event[field].to_string().trim_matches('"') == text
                }
                Deed::Reaching(kind, field, count) => event["type"] == kind && event[field] == count,
            }
    }

    /// The options of a game in which it can be done, whatever one's luck.
    pub fn practice(&self) -> Value {
        let params: Value = serde_json::from_str(self.ground).expect("a mission's ground is JSON");
        json!({ "stage": self.stage, "seed": self.id, "params": params })
    }
}

/// How far the player has got with the missions.
#[derive(Default, Serialize, Deserialize)]
pub struct Log {
    counts: BTreeMap<String, u32>,
    /// Those that are done, which stay so if their tasks change.
    done: BTreeSet<String>,
}

impl Saved for Log {
    const KEY: &str = "headwater.missions";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        slots::merge_counts(&mut self.counts, other.counts);
        self.done.extend(other.done);
    }
}

impl Log {
    /// The missions that are under way: the first that are not done.
    pub fn current(&self) -> Vec<&'static Mission> {
        MISSIONS.iter().filter(|mission| !self.done.contains(mission.id)).take(AT_ONCE).collect()
    }

    /// How often a mission's deed has been done.
    pub fn count(&self, mission: &Mission) -> u32 {
        self.counts.get(mission.id).map_or(0, |count| mission.times.min(*count))
    }

    /// How many of a stage's missions are done.
    pub fn done_in(&self, stage: &str) -> u32 {
        MISSIONS.iter().filter(|mission| mission.stage == stage && self.done.contains(mission.id)).count() as u32
    }
}

/// Counts one deed toward a mission, and returns its count.
pub fn advance(store: &mut impl Store, mission: &Mission) -> u32 {
    let count = slots::merged::<Log>(store).count(mission) + 1;
    slots::update(store, |log: &mut Log| {
        log.counts.insert(mission.id.to_owned(), count);
        log.done.extend((count >= mission.times).then(|| mission.id.to_owned()));
    });
    count
}
