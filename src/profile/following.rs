//! Follows the game that a person is playing, and stores what it earns as soon as it is earned.

use super::goals::{self, Goal, Progress};
use super::missions::{self, Log};
use super::run::{Run, Terms};
use super::{
    Outcome, Records, Store, Verdict, almanac, climbs, days, ghosts, journeys, medals, races, replays, results, runs,
    slots,
};
use crate::game::{Game, Mode, Replay};
use crate::sim::{AnyOwn, AsJson, Event, Status, TICK_RATE, Ticks};

/// Ticks between saves of an endless run's record. A run that is left before the first save sets none.
const BANKING: Ticks = 5 * TICK_RATE;

impl<S: Store> Records<S> {
    /// Starts to follow a game that a person is about to play.
    pub fn begin(&mut self, game: &Game, mut terms: Terms) {
        terms.is_assisted |= self.saved_as(game).is_some_and(|saved| saved.taints(game));
        self.run = Some(Run::new(game, terms));
        let (best, missions) = (self.best_for(game), slots::merged::<Log>(&self.store).current());
        let run = self.follower(game);
        (run.best, run.missions) = (best, missions);
    }

    /// Follows a tick that a person has played, and stores at once whatever it earned.
    pub fn note(&mut self, game: &Game) {
        let run = self.follower(game);
        if !run.is_behind(game) {
            return;
        }
        let (events, has_split, is_standard) = (run.follow(game), run.take_split(game), run.is_standard);
        let mut progress = Progress::default();
        events.iter().filter(|_| is_standard).for_each(|event| progress.count(event));
        self.advance(progress);
        events.iter().for_each(|event| self.count_for_missions(game, event));
        let met = events.iter().filter_map(|event| if let Event::Meet { name } = event { Some(*name) } else { None });
        let firsts = almanac::meet(&mut self.store, game.stage_name(), met.collect());
        self.follower(game).firsts.extend(firsts);

        let is_safe = events.iter().any(|event| matches!(event, Event::Checkpoint | Event::Restart));
        if let Some(run) = self.run.as_ref().filter(|_| has_split || is_safe) {
            journeys::save(&mut self.store, game, &run.terms);
        }
        if has_split || game.status() != Status::Playing || game.now().is_multiple_of(BANKING) {
            self.bank(game);
        }
    }

    /// Enters a game that is over, paused or being left: its record, goals, ghost and replay. It may be entered again.
    pub fn enter(&mut self, game: &Game) -> Verdict {
        self.note(game);
        if game.status() == Status::Playing && game.now() < BANKING {
            return Verdict::Ordinary;
        }
        // These are last, as they matter least when the store is nearly full.
        if let Some(outcome) = self.bank(game) {
            if let Some(path) = self.follower(game).path(game) {
                ghosts::keep(&mut self.store, outcome.clone(), &path);
            }
            let is_best = self.list().iter().any(|best| best.is_rival_of(&outcome) && best.merit() <= outcome.merit());
            if is_best && let Ok(replay) = self.replay_of(game) {
                replays::keep(&mut self.store, outcome, &replay);
            }
        }
        self.follower(game).verdict
    }

    /// A game's replay, which says whether it was slowed.
    pub fn replay_of(&self, game: &Game) -> Result<Replay, String> {
        let mut replay = Replay::of(game)?;
        replay.is_slowed = self.run_of(game).is_some_and(|run| run.terms.is_assisted);
        Ok(replay)
    }

    /// How a game's result differs from the record that it began against.
    pub fn comparison(&self, game: &Game) -> Option<String> {
        Some(Outcome::of(game, self.is_assisted(game))?.against(self.run_of(game)?.best.as_ref()?))
    }

    /// The entries of the contents that the player met in a game for the first time ever.
    pub fn firsts(&self, game: &Game) -> &[&'static str] {
        self.run_of(game).map_or(&[], |run| &run.firsts)
    }

    /// The `Run` that tracks `game`. Starts one if there is none.
    fn follower(&mut self, game: &Game) -> &mut Run {
        if self.run_of(game).is_none() {
            self.begin(game, Terms::default());
        }
        self.run.as_mut().expect("a run has begun")
    }

    fn count_for_missions(&mut self, game: &Game, event: &Event<AnyOwn>) {
        let (stage, mut current) = (game.stage_name(), self.follower(game).missions.clone());
        current.retain(|mission| mission.stage == stage);
        let Some(event) = (!current.is_empty()).then(|| event.as_json()) else { return };
        for mission in current.into_iter().filter(|mission| mission.counts(stage, &event)) {
            let before = self.valley();
            if missions::advance(&mut self.store, mission) >= mission.times {
                self.news.push(format!("Mission done: {}", mission.task.split(':').next().unwrap_or_default()));
                self.news.extend(self.valley().news(&before));
                self.follower(game).missions = slots::merged::<Log>(&self.store).current();
            }
        }
    }

    /// Stores a game's result so far, if it has one: as a record, for a medal or a day, and toward the goals.
    fn bank(&mut self, game: &Game) -> Option<Outcome> {
        let outcome = Outcome::of(game, self.is_assisted(game))?;
        let verdict = match outcome.mode {
            _ if outcome.assisted || outcome.trial.is_some() => results::enter(&mut self.store, outcome.clone()),
            Mode::Rooftops => runs::enter(&mut self.store, game),
            Mode::Tower => climbs::enter(&mut self.store, game),
            Mode::River | Mode::Highlands => races::enter(&mut self.store, game),
            // Those four have keys of their own. Every other record shares one.
            _ => results::enter(&mut self.store, outcome.clone()),
        };
        if verdict != Verdict::Ordinary {
            self.follower(game).verdict = verdict;
        }
        if let Some(trial) = game.options().trial {
            let before = self.valley();
            medals::enter(&mut self.store, trial, &outcome, game.splits());
            self.news.extend(self.valley().news(&before));
        }
        if game.options().daily().is_some() {
            days::enter(&mut self.store, outcome.clone());
        }
        self.advance(Progress::of(game, &outcome));
        Some(outcome)
    }

    fn advance(&mut self, done: Progress) {
        self.news.extend(goals::advance(&mut self.store, done).into_iter().map(Goal::news));
    }
}
