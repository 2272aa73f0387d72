//! The replay of each record.

use super::slots::{self, Saved};
use super::{Outcome, Store};
use crate::files::migration::Migrations;
use crate::game::{Effort, Replay};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Kept {
    outcome: Outcome,
    /// Its file, in base64.
    replay: String,
}

/// One replay for each record: a mode, a trial or a drought, under one version of the rules, assisted or not.
#[derive(Default, Serialize, Deserialize)]
pub struct Replays {
    replays: Vec<Kept>,
}

impl Replays {
    fn keep(&mut self, kept: Kept) {
        let is_rival = |a: &Kept, b: &Kept| a.outcome.is_rival_of(&b.outcome);
        slots::keep_better(&mut self.replays, kept, is_rival, |new, old| new.outcome.merit() > old.outcome.merit());
    }

    /// Whether it has the replay of just this outcome.
    pub fn has(&self, outcome: &Outcome) -> bool {
        self.find(outcome).is_some()
    }

    /// The file of that replay.
    pub fn file(&self, outcome: &Outcome) -> Option<Vec<u8>> {
        STANDARD.decode(&self.find(outcome)?.replay).ok()
    }

    /// A challenge code has no tie-breaker, so that is not compared.
    fn find(&self, outcome: &Outcome) -> Option<&Kept> {
        let is_same =
            |own: &Outcome| own.is_rival_of(outcome) && (own.value, &own.seed) == (outcome.value, &outcome.seed);
        self.replays.iter().find(|kept| is_same(&kept.outcome))
    }
}

impl Saved for Replays {
    const KEY: &str = "headwater.replays";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        other.replays.into_iter().for_each(|kept| self.keep(kept));
    }
}

/// Keeps a replay, unless there is one of a game that is as good. Its file is made only if it is kept.
pub fn keep(store: &mut impl Store, outcome: Outcome, replay: &Replay) {
    let is_as_good = |kept: &Kept| kept.outcome.is_rival_of(&outcome) && kept.outcome.merit() >= outcome.merit();
    if !slots::merged::<Replays>(store).replays.iter().any(is_as_good) {
        let replay = STANDARD.encode(replay.write(Effort::Thorough));
        slots::update(store, |replays: &mut Replays| replays.keep(Kept { outcome, replay }));
    }
}
