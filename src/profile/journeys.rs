//! The journeys that are under way, and the medals for one that is done.

use super::outcome::is_zero;
use super::run::Terms;
use super::slots::{self, Saved};
use super::{Outcome, Store};
use crate::files::migration::Migrations;
use crate::game::{Effort, Game, Mode, Options, Replay};
use crate::modes::journey::sim::LEGS;
use crate::sim::{RULES_VERSION, Status, Ticks};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// About what the bot takes over each stage.
const PAR: [Ticks; LEGS] = [10_840, 13_800, 11_120, 24_370];
/// The most that each medal allows, in hundredths of par.
const MEDALS: [(Medal, u32); 3] = [(Medal::Gold, 108), (Medal::Silver, 125), (Medal::Bronze, 160)];

/// How many of the latest journeys keep their checkpoints, each of which takes up to 130 KB.
const CHECKPOINTS: usize = 4;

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
        medal_for(ticks, &PAR[first..=last])
    })
}

impl Outcome {
    /// The medal for a whole journey under today's rules.
    pub fn medal(&self) -> Option<Medal> {
        medal_for(self.value, &PAR).filter(|_| self.mode == Mode::Journey && self.rules == RULES_VERSION)
    }
}

fn medal_for(ticks: Ticks, pars: &[Ticks]) -> Option<Medal> {
    let par: Ticks = pars.iter().sum();
    MEDALS.into_iter().find(|(_, share)| ticks <= par * share / 100).map(|(medal, _)| medal)
}

/// Where a journey was within a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Checkpoint {
    /// Its ticks of play.
    time: Ticks,
    /// Its replay so far, in base64. Playing that is what restores it.
    replay: String,
}

/// A journey as of the end of a stage, and of any checkpoint since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedJourney {
    rules: u32,
    seed: String,
    /// Whether its last stage was in the easier mode.
    easy: bool,
    /// Whether it had any other assistance.
    slowed: bool,
    splits: Vec<Ticks>,
    deaths: u32,
    score: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    charms: Vec<String>,
    #[serde(default, skip_serializing_if = "is_zero")]
    purse: u32,
    /// How many droughts it is under.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub drought: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checkpoint: Option<Checkpoint>,
    /// The code that it is played against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<String>,
}

impl SavedJourney {
    /// The options that continue it from the start of its stage, as [`Options::read`] takes them. The easier mode is the player's to add.
    pub fn options(&self) -> Value {
        let params = json!({ "splits": self.splits, "deaths": self.deaths, "score": self.score });
        let mut options = json!({ "stage": "journey", "seed": self.seed, "params": params });
        if self.purse > 0 || !self.charms.is_empty() {
            (options["params"]["charms"], options["params"]["purse"]) = (json!(self.charms), json!(self.purse));
        }
        if self.drought > 0 {
            options["drought"] = json!(self.drought);
        }
        options
    }

    /// The file of the replay that leads to its checkpoint, if that can be played under today's rules and in the
    /// easier mode or not, as asked.
    #[inline(never)]
    pub fn checkpoint(&self, is_easy: bool) -> Option<Vec<u8>> {
        let checkpoint = self.checkpoint.as_ref().filter(|_| (self.rules, self.easy) == (RULES_VERSION, is_easy))?;
        STANDARD.decode(&checkpoint.replay).ok()
    }

    /// The stage that it goes on with.
    pub fn stage(&self) -> Mode {
        Mode::ALL[LEGS.min(self.splits.len() + 1)]
    }

    /// Its ticks of play so far.
    pub fn time(&self) -> Ticks {
        let checkpoint = self.checkpoint.as_ref().filter(|_| self.rules == RULES_VERSION);
        checkpoint.map(|checkpoint| checkpoint.time).or(self.splits.last().copied()).unwrap_or(0)
    }

    /// Whether any of it was assisted.
    pub fn was_assisted(&self) -> bool {
        self.easy || self.slowed
    }

    /// Whether a game that starts where it is saved has had its assistance. One from the sea has had nobody's.
    pub fn taints(&self, game: &Game) -> bool {
        self.was_assisted() && (game.now() > 1 || !self.splits.is_empty())
    }

    /// Whether it is `other`, or an earlier part of that. The times tell two journeys on one seed apart.
    fn leads_to(&self, other: &Self) -> bool {
        (&self.seed, self.drought) == (&other.seed, other.drought) && other.splits.starts_with(&self.splits)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Underway {
    /// The one that was played last.
    #[serde(deserialize_with = "Option::deserialize")]
    journey: Option<SavedJourney>,
    /// The rest, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<SavedJourney>,
}

impl Underway {
    fn into_list(self) -> Vec<SavedJourney> {
        self.journey.into_iter().chain(self.earlier).collect()
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<SavedJourney>)) {
        let mut all = std::mem::take(self).into_list();
        change(&mut all);
        let mut all = all.into_iter();
        *self = Self { journey: all.next(), earlier: all.collect() };
    }
}

impl Saved for Underway {
    const KEY: &str = "headwater.journey";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        self.change(|all| {
            for journey in other.into_list() {
                if !all.iter().any(|own| journey.leads_to(own) && journey.time() <= own.time()) {
                    all.retain(|own| !own.leads_to(&journey));
                    all.push(journey);
                }
            }
        });
    }
}

/// The journeys that can be continued, the latest first.
pub fn saved(store: &impl Store) -> Vec<SavedJourney> {
    let mut all = slots::first::<Underway>(store).into_list();
    all.retain(|journey| Options::read(&journey.options()).is_ok());
    all
}

/// The saved journey that starts where the present stage of `game` did.
pub fn saved_as(store: &impl Store, game: &Game) -> Option<SavedJourney> {
    let reached = game.journey()?.reached;
    saved(store).into_iter().find(|saved| {
        (&saved.seed, saved.drought) == (&game.options().seed, game.options().drought) && saved.splits == reached.done()
    })
}

/// Saves how far a journey has got in place of its earlier parts, or forgets it once it is over.
pub fn save(store: &mut impl Store, game: &Game, terms: &Terms) {
    let Some((reached, time)) = game.journey().map(|journey| (journey.reached, journey.time)) else { return };
    let goes_on = reached.done().len() < LEGS && game.status() == Status::Playing;
    let replay = Replay::of(game).ok().filter(|_| goes_on);
    let now = SavedJourney {
        rules: RULES_VERSION,
        seed: game.options().seed.clone(),
        easy: game.options().is_easy,
        slowed: terms.is_assisted,
        splits: reached.done().to_vec(),
        deaths: reached.deaths,
        score: reached.score,
        charms: reached.charms.iter().map(|charm| charm.row().id.to_owned()).collect(),
        purse: reached.purse,
        drought: game.options().drought,
        checkpoint: replay.map(|replay| Checkpoint { time, replay: STANDARD.encode(replay.write(Effort::Quick)) }),
        challenge: terms.challenge.clone(),
    };
    slots::update(store, |underway: &mut Underway| {
        underway.change(|all| {
            all.retain(|own| !own.leads_to(&now));
            if goes_on {
                all.insert(0, now);
            }
            all.iter_mut().skip(CHECKPOINTS).for_each(|journey| journey.checkpoint = None);
            all.retain(|journey| journey.checkpoint.is_some() || !journey.splits.is_empty());
        });
    });
}
