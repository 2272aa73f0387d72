//! The highest climb of the tower.

use super::slots::{self, Saved};
use super::{Store, Verdict};
use crate::sim::{Game, RULES_VERSION};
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

#[derive(Default, Serialize, Deserialize)]
struct Climbs {
    climbs: Vec<Climb>,
}

impl Saved for Climbs {
    const KEY: &str = "headwater.records.tower";
    const FORMAT: u32 = 1;
}

/// The best climb under today's rules.
pub fn best(store: &impl Store) -> Option<Climb> {
    let stored = slots::readable::<Climbs>(store).flat_map(|(_, saved)| saved.climbs);
    stored.filter(|climb| climb.rules == RULES_VERSION).max_by_key(|climb| (climb.floor, climb.score))
}

/// Enters a climb that is over.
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
    if is_kept { Verdict::Best } else { Verdict::Unsaved }
}
