//! The way in to everything that is kept about a player.

use super::archive::{self, Model};
use super::goals::{self, Goal, Progress};
use super::results::{self, Results};
use super::run::Run;
use super::visit::Visit;
use super::{Best, Climb, Ghost, Mode, Outcome, SavedJourney, Settings, Store};
use super::{challenge, climbs, ghosts, journeys, races, runs, settings, slots};
use crate::math::sort_by_key;
use crate::sim::{Game, RULES_VERSION, Status, TICK_RATE, Ticks};
use serde::Serialize;
use serde_json::Value;
use std::cmp::Reverse;

/// How often what a game has done toward the goals is saved.
const TALLYING: Ticks = 5 * TICK_RATE;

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
    run: Option<Run>,
    /// Whether the settings slow the game, kept here so that a tick need not read them.
    is_slow: bool,
    news: Vec<String>,
}

impl<S: Store> Records<S> {
    /// The records that `store` holds.
    pub fn new(store: S) -> Self {
        Self { store: Visit::new(store), run: None, is_slow: false, news: Vec::new() }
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
        let is_kept = settings::change(&mut self.store, change)?;
        self.is_slow = self.settings().speed < 1.0;
        Ok(is_kept)
    }

    /// The best run on the rooftops under today's rules.
    pub fn best(&self) -> Option<Best> {
        runs::best(&self.store)
    }

    /// The splits of the best race on a game's course.
    pub fn splits(&self, game: &Game) -> Vec<Ticks> {
        races::best_splits(&self.store, game)
    }

    /// The best climb of the tower under today's rules.
    pub fn climb(&self) -> Option<Climb> {
        climbs::best(&self.store)
    }

    /// The best of each mode, each followed by its best with assistance: under today's rules, and then under each other.
    pub fn list(&self) -> Vec<Outcome> {
        let mut all = slots::merged::<Results>(&self.store).results;
        all.extend(races::outcomes(&self.store));
        all.extend(runs::stored(&self.store).map(Outcome::from).chain(climbs::stored(&self.store).map(Outcome::from)));
        sort_by_key(&mut all, |it| {
            (it.rules != RULES_VERSION, Reverse(it.rules), it.mode as u8, it.assisted, Reverse(it.merit()))
        });
        all.dedup_by(|later, best| later.is_rival_of(best));
        all
    }

    /// Starts to follow a game that a person is about to play.
    pub fn begin(&mut self, game: &Game) {
        self.tally();
        self.is_slow = self.settings().speed < 1.0;
        self.run = Some(Run::new(game, journeys::was_slowed(&self.store, game)));
    }

    /// Follows a tick that a person has played.
    pub fn note(&mut self, game: &Game) {
        if self.run_of(game).is_none() {
            self.begin(game);
        }
        let Some(run) = self.run.as_mut().filter(|run| run.is_behind(game)) else { return };
        run.was_slowed |= self.is_slow;
        let (has_split, is_over) = (run.follow(game), game.status() != Status::Playing);
        if has_split || is_over {
            journeys::save(&mut self.store, game, run.was_slowed);
        }
        if has_split || is_over || game.now().is_multiple_of(TALLYING) {
            self.tally();
        }
    }

    /// Enters a game that is over, and was played at full speed unless [`Self::note`] saw otherwise.
    pub fn enter(&mut self, game: &Game) -> Verdict {
        self.enter_at(game, 1.0)
    }

    /// Enters a game that is over, and was played at `speed`: its record, its ghost and its goals.
    pub fn enter_at(&mut self, game: &Game, speed: f64) -> Verdict {
        if self.run_of(game).is_none() {
            self.begin(game);
        }
        let Some(run) = &mut self.run else { return Verdict::Ordinary };
        run.was_slowed |= speed < 1.0;
        run.progress.judge(game);
        journeys::save(&mut self.store, game, run.was_slowed);
        let (outcome, path) = (Outcome::of(game, run.was_slowed), run.path(game));
        let verdict = outcome.clone().map_or(Verdict::Ordinary, |outcome| match outcome.mode {
            Mode::Rooftops if !outcome.assisted => runs::enter(&mut self.store, game),
            Mode::Tower if !outcome.assisted => climbs::enter(&mut self.store, game),
            Mode::River | Mode::Highlands if !outcome.assisted => races::enter(&mut self.store, game),
            _ => results::enter(&mut self.store, outcome),
        });
        self.tally();
        // The ghost is last, as it matters least when the store is nearly full.
        if let Some((outcome, path)) = outcome.zip(path) {
            ghosts::keep(&mut self.store, outcome, &path);
        }
        verdict
    }

    /// The ghost to race on a game's course.
    pub fn ghost(&self, game: &Game) -> Option<Ghost> {
        ghosts::find(&self.store, game)
    }

    /// The journey that can be continued.
    pub fn saved_journey(&self) -> Option<SavedJourney> {
        journeys::saved(&self.store)
    }

    /// Every goal, and whether it has been reached.
    pub fn goals(&self) -> Vec<(&'static Goal, bool)> {
        let progress = slots::merged::<Progress>(&self.store);
        goals::GOALS.iter().map(|goal| (goal, progress.has_reached(goal))).collect()
    }

    /// A line for each goal reached since the last call.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    /// The challenge code of a game that is over and has an outcome.
    pub fn code(&self, game: &Game) -> Option<String> {
        let outcome = Outcome::of(game, self.run_of(game).is_some_and(|run| run.was_slowed));
        outcome.filter(|_| game.status() != Status::Playing).as_ref().map(challenge::write)
    }

    /// One file with everything, and with these imported models.
    pub fn export(&mut self, models: &[Model]) -> Result<Vec<u8>, String> {
        self.tally();
        archive::export(&self.store, models)
    }

    /// Merges an exported file, and returns its models. An error changes nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Vec<Model>, String> {
        let models = archive::import(&mut self.store, bytes)?;
        self.is_slow = self.settings().speed < 1.0;
        Ok(models)
    }

    fn run_of(&self, game: &Game) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.is_of(game))
    }

    /// Saves what the run has done toward the goals.
    fn tally(&mut self) {
        if let Some(run) = &mut self.run {
            let reached = goals::advance(&mut self.store, std::mem::take(&mut run.progress));
            self.news.extend(reached.into_iter().map(Goal::news));
        }
    }
}
