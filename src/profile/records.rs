//! The entry point to everything that is stored about a player.

use super::challenge::Ruling;
use super::goals::{self, Goal, Progress};
use super::medals::Cabinet;
use super::replays::Replays;
use super::results::Results;
use super::run::Run;
use super::visit::Visit;
use super::{
    Best, Climb, Ghost, Outcome, SavedJourney, Settings, Store, challenge, climbs, ghosts, is_ranked, journeys, races,
    runs, settings, slots,
};
use crate::game::{Game, Mode};
use crate::math::sort_by_key;
use crate::sim::{RULES_VERSION, Status, Ticks};
use serde::Serialize;
use serde_json::Value;
use std::cmp::Reverse;

/// What became of a finished run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// It is not the best, or its settings keep it out of the records.
    Ordinary,
    /// It is the best, and was saved.
    Best,
    /// It is the best, but will be forgotten when the page closes.
    Unsaved,
}

impl Verdict {
    pub(super) fn of_best(is_kept: bool) -> Self {
        if is_kept { Self::Best } else { Self::Unsaved }
    }
}

/// The records, settings, ghosts and goals in a store. It is read each time, as another tab may have written.
pub struct Records<S> {
    pub(super) store: Visit<S>,
    /// The game that a person is playing, or played last.
    pub(super) run: Option<Run>,
    pub(super) news: Vec<String>,
}

impl<S: Store> Records<S> {
    /// The records that `store` holds.
    pub fn new(store: S) -> Self {
        Self { store: Visit::new(store), run: None, news: Vec::new() }
    }

    /// Whether everything of this visit has reached the store.
    pub fn is_saved(&self) -> bool {
        self.store.is_saved()
    }

    /// The settings, with defaults filled in and numbers in range.
    pub fn settings(&self) -> Settings {
        settings::read(&self.store)
    }

    /// Changes the settings that `change` names, and says whether that was saved. An error changes nothing.
    pub fn change_settings(&mut self, change: Value) -> Result<bool, String> {
        settings::change(&mut self.store, change)
    }

    /// The best run on the rooftops under today's rules.
    pub fn best(&self) -> Option<Best> {
        runs::best(&self.store)
    }

    /// The splits of the best race on a game's course.
    pub fn splits(&self, game: &Game) -> Vec<Ticks> {
        match game.options().trial {
            Some(trial) => slots::merged::<Cabinet>(&self.store).splits(trial),
            None => races::best_splits(&self.store, game),
        }
    }

    /// The best climb of the tower under today's rules.
    pub fn climb(&self) -> Option<Climb> {
        climbs::best(&self.store)
    }

    /// The best of each mode, drought and trial, each followed by its best with assistance: under today's rules, and then under each other.
    pub fn list(&self) -> Vec<Outcome> {
        let mut all = slots::merged::<Results>(&self.store).results;
        all.extend(races::outcomes(&self.store));
        all.extend(runs::stored(&self.store).map(Outcome::from).chain(climbs::stored(&self.store).map(Outcome::from)));
        sort_by_key(&mut all, |it| {
            let kind = (it.trial.is_some(), it.mode as u8, it.drought, it.trial.clone());
            (it.rules != RULES_VERSION, Reverse(it.rules), kind, it.assisted, Reverse(it.merit()))
        });
        all.dedup_by(|later, best| later.is_rival_of(best));
        all
    }

    /// The record that a game competes with: the mode's best with the same assistance, or for an unassisted race the
    /// seed's best.
    pub fn best_for(&self, game: &Game) -> Option<Outcome> {
        let (mode, assisted) = (game.options().mode(), self.is_assisted(game));
        if matches!(mode, Mode::River | Mode::Highlands) && !assisted && game.options().trial.is_none() {
            let time = *self.splits(game).last()?;
            return Some(Outcome::unassisted(mode, game.options().seed.clone(), RULES_VERSION, [time, 0]));
        }
        let is_rival = |best: &Outcome| {
            best.is_of_kind(game.options()) && (best.rules, best.assisted) == (RULES_VERSION, assisted)
        };
        self.list().into_iter().find(is_rival).filter(|_| is_ranked(game.options()))
    }

    /// Whether a game is in the easier mode, is slowed, or goes on from a stage that was either.
    pub fn is_assisted(&self, game: &Game) -> bool {
        game.options().is_easy || self.run_of(game).is_some_and(|run| run.terms.is_assisted)
    }

    /// The ghost to race on a game's course.
    pub fn ghost(&self, game: &Game) -> Option<Ghost> {
        ghosts::find(&self.store, game)
    }

    /// Whether each of some records has its replay.
    pub fn have_replays(&self, outcomes: &[Outcome]) -> Vec<bool> {
        let replays = slots::merged::<Replays>(&self.store);
        outcomes.iter().map(|outcome| replays.has(outcome)).collect()
    }

    /// The file of a record's replay.
    pub fn replay(&self, outcome: &Outcome) -> Option<Vec<u8>> {
        slots::merged::<Replays>(&self.store).file(outcome)
    }

    /// The journeys that can be continued, the latest first.
    pub fn saved_journeys(&self) -> Vec<SavedJourney> {
        journeys::saved(&self.store)
    }

    /// The saved journey that starts where the present stage of `game` did.
    pub fn saved_as(&self, game: &Game) -> Option<SavedJourney> {
        journeys::saved_as(&self.store, game)
    }

    /// Every goal, and whether it has been reached.
    pub fn goals(&self) -> Vec<(&'static Goal, bool)> {
        let progress = slots::merged::<Progress>(&self.store);
        goals::GOALS.iter().map(|goal| (goal, progress.has_reached(goal))).collect()
    }

    /// A line for each goal, mission and gift since the last call.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    /// The challenge code of a game that is over and has an outcome.
    pub fn code(&self, game: &Game) -> Option<String> {
        let outcome = Outcome::of(game, self.is_assisted(game));
        outcome.filter(|_| game.status() != Status::Playing).as_ref().map(challenge::write)
    }

    /// How a game that is over did against `challenge`.
    pub fn rule(&self, game: &Game, challenge: &Outcome) -> Ruling {
        challenge::rule(game, self.is_assisted(game), challenge)
    }

    pub(super) fn run_of(&self, game: &Game) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.is_of(game))
    }
}
