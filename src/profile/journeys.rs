//! The journey that is under way, and the medals for one that is done.

use super::slots::{self, Saved};
use super::{Mode, Store};
use crate::sim::journey::LEGS;
use crate::sim::{Game, Options, RULES_VERSION, StageParams, Status, Ticks};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// About what the bot takes over each stage.
const PAR: [Ticks; LEGS] = [11_920, 11_770, 9_040, 13_210];
/// The most that each medal allows, in hundredths of par.
const MEDALS: [(Medal, u32); 3] = [(Medal::Gold, 108), (Medal::Silver, 125), (Medal::Bronze, 160)];

/// A prize for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Medal {
    /// Close to the bot.
    Gold,
    /// A clean run.
    Silver,
    /// A few falls.
    Bronze,
}

/// The medal for each stage of a journey and then for the whole, as far as they are done.
pub fn medals(game: &Game) -> [Option<Medal>; LEGS + 1] {
    let splits = game.journey().map_or(&[][..], |journey| journey.reached.done());
    std::array::from_fn(|which| {
        let (first, last) = if which == LEGS { (0, LEGS - 1) } else { (which, which) };
        let ticks = splits.get(last)? - first.checked_sub(1).map_or(0, |before| splits[before]);
        let par: Ticks = PAR[first..=last].iter().sum();
        MEDALS.into_iter().find(|(_, share)| ticks <= par * share / 100).map(|(medal, _)| medal)
    })
}

/// A journey as of the end of a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedJourney {
    rules: u32,
    seed: String,
    easy: bool,
    slowed: bool,
    splits: Vec<Ticks>,
    deaths: u32,
    score: u32,
}

impl SavedJourney {
    /// The options that continue it, as [`Options::read`] takes them.
    pub fn options(&self) -> Value {
        let params = json!({ "splits": self.splits, "deaths": self.deaths, "score": self.score });
        json!({ "stage": "journey", "seed": self.seed, "easy": self.easy, "params": params })
    }

    /// The stage that it goes on with.
    pub fn stage(&self) -> Mode {
        Mode::ALL[LEGS.min(self.splits.len() + 1)]
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Underway {
    #[serde(deserialize_with = "Option::deserialize")]
    journey: Option<SavedJourney>,
}

impl Saved for Underway {
    const KEY: &str = "headwater.journey";
    const FORMAT: u32 = 1;

    fn merge(&mut self, other: Self) {
        let done = |underway: &Self| underway.journey.as_ref().map(|journey| journey.splits.len());
        if done(&other) >= done(self) {
            *self = other;
        }
    }
}

/// The journey that can be continued.
pub fn saved(store: &impl Store) -> Option<SavedJourney> {
    slots::first::<Underway>(store).journey.filter(|journey| Options::read(&journey.options()).is_ok())
}

/// Whether `game` continues a journey that was played below full speed.
pub fn was_slowed(store: &impl Store, game: &Game) -> bool {
    let StageParams::Journey(from) = game.options().params else { return false };
    saved(store).is_some_and(|saved| saved.slowed && saved.seed == game.options().seed && saved.splits == from.done())
}

/// Saves how far a journey has got, or forgets it once it is won. Another game is ignored.
pub fn save(store: &mut impl Store, game: &Game, slowed: bool) {
    let Some(reached) = game.journey().map(|journey| journey.reached) else { return };
    let Options { seed, is_easy: easy, .. } = game.options().clone();
    if game.status() == Status::Won {
        slots::update(store, |Underway { journey }| drop(journey.take_if(|journey| journey.seed == seed)));
    } else if (1..LEGS).contains(&reached.done().len()) {
        let (splits, deaths, score) = (reached.done().to_vec(), reached.deaths, reached.score);
        let now = SavedJourney { rules: RULES_VERSION, seed, easy, slowed, splits, deaths, score };
        slots::update(store, |Underway { journey }| *journey = Some(now));
    }
}
