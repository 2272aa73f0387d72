//! The best race on each river.

use super::slots::{self, Saved};
use super::{Store, Verdict};
use crate::sim::river::Params;
use crate::sim::{Game, RULES_VERSION, Stage, Status, Ticks};
use serde::{Deserialize, Serialize};

/// The most rivers whose races are kept; the one that was improved on longest ago makes way.
const CAPACITY: usize = 500;

#[derive(Serialize, Deserialize)]
struct Race {
    rules: u32,
    seed: String,
    /// The tick of each checkpoint, and then of the finish.
    splits: Vec<Ticks>,
}

#[derive(Default, Serialize, Deserialize)]
struct Races {
    races: Vec<Race>,
}

impl Saved for Races {
    const KEY: &str = "headwater.records.river";
    const FORMAT: u32 = 1;
}

/// The player's splits so far, if this is a race on a course of the usual length.
fn splits_of(game: &Game) -> Option<&[Ticks]> {
    let Stage::River(river) = game.stage() else { return None };
    (river.params().events == Params::default().events).then(|| &river.racers()[0].splits[..])
}

fn is_of(race: &Race, game: &Game) -> bool {
    race.rules == RULES_VERSION && race.seed == game.options().seed
}

/// The splits of the best race on a game's river; none if there has been none.
pub fn best_splits(store: &impl Store, game: &Game) -> Vec<Ticks> {
    let races = slots::readable::<Races>(store).flat_map(|(_, saved)| saved.races);
    let here = races.filter(|race| is_of(race, game) && splits_of(game).is_some());
    here.map(|race| race.splits).min_by_key(|splits| splits.last().copied()).unwrap_or_default()
}

/// Enters a race that is over.
pub fn enter(store: &mut impl Store, game: &Game) -> Verdict {
    let has_won = game.status() == Status::Won && game.snapshot().winner == Some(0);
    let is_best =
        |splits: &&[Ticks]| has_won && best_splits(store, game).last().is_none_or(|best| splits.last() < Some(best));
    let Some(splits) = splits_of(game).filter(is_best) else { return Verdict::Ordinary };
    let is_kept = slots::update(store, |Races { races }| {
        races.retain(|race| !is_of(race, game));
        races.push(Race { rules: RULES_VERSION, seed: game.options().seed.clone(), splits: splits.to_vec() });
        races.drain(..races.len().saturating_sub(CAPACITY));
    });
    if is_kept { Verdict::Best } else { Verdict::Unsaved }
}
