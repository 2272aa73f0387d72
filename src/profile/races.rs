//! The best time on each seed, in the stages that are races.

use super::ranking::{self, Ranked};
use super::slots::{self, Saved};
use super::{Outcome, Store, Verdict, is_ranked};
use crate::files::migration::Migrations;
use crate::game::{Game, Mode};
use crate::sim::{RULES_VERSION, Ticks};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Race {
    rules: u32,
    seed: String,
    /// The tick of each checkpoint, and then of the finish.
    splits: Vec<Ticks>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    spare: bool,
}

impl Ranked for Race {
    const PLACES: usize = 500;

    /// Always labelled as the river. That is harmless: a list holds one stage's races, and both stages rank by time.
    fn outcome(&self) -> Outcome {
        let time = self.splits.last().copied().unwrap_or(Ticks::MAX);
        Outcome::unassisted(Mode::River, self.seed.clone(), self.rules, [time, 0])
    }

    fn is_spare(&mut self) -> &mut bool {
        &mut self.spare
    }
}

/// The races of the river, or of the highlands.
#[derive(Default, Serialize, Deserialize)]
pub struct Races<const IS_RIVER: bool> {
    races: Vec<Race>,
}

impl<const IS_RIVER: bool> Saved for Races<IS_RIVER> {
    const KEY: &str = if IS_RIVER { "headwater.records.river" } else { "headwater.records.highlands" };
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        ranking::merge(&mut self.races, other.races);
    }
}

fn is_of(race: &Race, game: &Game) -> bool {
    race.rules == RULES_VERSION && race.seed == game.options().seed
}

/// The splits of the best race on a game's course; none if there has been none.
pub fn best_splits(store: &impl Store, game: &Game) -> Vec<Ticks> {
    let races = if game.options().mode() == Mode::River { stored::<true>(store) } else { stored::<false>(store) };
    let here = races.into_iter().filter(|race| is_of(race, game) && is_ranked(game.options()));
    here.map(|race| race.splits).min_by_key(|splits| splits.last().copied()).unwrap_or_default()
}

/// Enters a race that is over.
pub fn enter(store: &mut impl Store, game: &Game) -> Verdict {
    let is_best = |splits: &&[Ticks]| {
        game.result().is_some() && best_splits(store, game).last().is_none_or(|best| splits.last() < Some(best))
    };
    let Some(splits) = Some(game.splits()).filter(is_best) else { return Verdict::Ordinary };
    let keep = if game.options().mode() == Mode::River { keep::<true> } else { keep::<false> };
    Verdict::of_best(keep(store, game, splits))
}

/// Every race that is kept.
pub fn outcomes(store: &impl Store) -> impl Iterator<Item = Outcome> {
    let outcome = |mode, race: Race| Some(Outcome::unassisted(mode, race.seed, race.rules, [*race.splits.last()?, 0]));
    let stages = [(Mode::River, stored::<true>(store)), (Mode::Highlands, stored::<false>(store))];
    stages.into_iter().flat_map(move |(mode, races)| races.into_iter().filter_map(move |race| outcome(mode, race)))
}

fn stored<const IS_RIVER: bool>(store: &impl Store) -> Vec<Race> {
    slots::readable::<Races<IS_RIVER>>(store).flat_map(|(_, saved)| saved.races).collect()
}

fn keep<const IS_RIVER: bool>(store: &mut impl Store, game: &Game, splits: &[Ticks]) -> bool {
    let race = Race { rules: RULES_VERSION, seed: game.options().seed.clone(), splits: splits.to_vec(), spare: false };
    slots::update(store, |Races::<IS_RIVER> { races }| ranking::enter(races, race))
}
