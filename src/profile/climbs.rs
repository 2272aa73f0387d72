//! The highest climb of the tower.

use super::slots::{self, Saved};
use super::{Outcome, Store, Verdict};
use crate::files::migration::Migrations;
use crate::game::{Game, Mode};
use crate::sim::RULES_VERSION;
use serde::{Deserialize, Serialize};

/// The best climb under one version of the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Climb {
    /// The rules that it was made under.
    pub rules: u32,
    /// The highest floor that it reached.
    pub floor: u32,
    /// Its points, which decide between two that are as high.
    pub score: u32,
    /// Its seed.
    pub seed: String,
}

impl From<Climb> for Outcome {
    fn from(climb: Climb) -> Self {
        Self::unassisted(Mode::Tower, climb.seed, climb.rules, [climb.floor, climb.score])
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Climbs {
    climbs: Vec<Climb>,
}

impl Saved for Climbs {
    const KEY: &str = "headwater.records.tower";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        for climb in other.climbs {
            let beats = |new: &Climb, old: &Climb| (new.floor, new.score) > (old.floor, old.score);
            slots::keep_better(&mut self.climbs, climb, |a, b| a.rules == b.rules, beats);
        }
    }
}

/// The best climb under today's rules.
pub fn best(store: &impl Store) -> Option<Climb> {
    stored(store).filter(|climb| climb.rules == RULES_VERSION).max_by_key(|climb| (climb.floor, climb.score))
}

/// Records a climb's result so far, if it is the best.
pub fn enter(store: &mut impl Store, game: &Game) -> Verdict {
    let player = &game.snapshot().players[0];
    let (floor, score) = (player.progress as u32, player.score);
    if (floor, score) <= best(store).map_or((1, 0), |best| (best.floor, best.score)) {
        return Verdict::Ordinary;
    }
    let is_kept = slots::update(store, |Climbs { climbs }| {
        climbs.retain(|old| old.rules != RULES_VERSION);
        climbs.push(Climb { rules: RULES_VERSION, floor, score, seed: game.options().seed.clone() });
    });
    Verdict::of_best(is_kept)
}

/// The best under each version of the rules.
pub fn stored(store: &impl Store) -> impl Iterator<Item = Climb> {
    slots::readable::<Climbs>(store).flat_map(|(_, saved)| saved.climbs)
}
