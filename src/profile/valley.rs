//! The valley: how far it has grown with medals and missions, what that has opened, and what to try next.

use super::almanac::Almanac;
use super::days::Days;
use super::medals::Cabinet;
use super::missions::{Log, Mission};
use super::outcome::seconds;
use super::results::Results;
use super::rewards::{GIFTS, Reward};
use super::{Outcome, Records, Store, slots};
use crate::game::{Game, Mode};
use crate::modes::almanac::{PAGES, Page};
use crate::modes::modifiers::DROUGHTS;
use crate::modes::trials::{MEDALS, SET, TRIALS, Trial};
use serde_json::{Value, json};

/// What a player's medals and missions come to.
pub struct Valley {
    cabinet: Cabinet,
    log: Log,
}

/// One thing to try.
#[derive(Debug, PartialEq)]
pub struct Suggestion {
    /// What the player is told.
    pub text: String,
    /// The options of a game in which to try it.
    pub options: Value,
}

impl Valley {
    /// How many medals a trial has given.
    pub fn medals(&self, trial: &Trial) -> u32 {
        self.cabinet.medals(trial)
    }

    /// How many they have all given.
    pub fn all_medals(&self) -> u32 {
        TRIALS.iter().map(|trial| self.medals(trial)).sum()
    }

    /// Whether a trial can be chosen. One that has been finished, by way of a friend's code, stays open.
    pub fn is_open(&self, trial: &Trial) -> bool {
        self.all_medals() >= trial.key() || self.medals(trial) > 0
    }

    /// The missions that are under way, each with its count so far.
    pub fn missions(&self) -> Vec<(&'static Mission, u32)> {
        self.log.current().into_iter().map(|mission| (mission, self.log.count(mission))).collect()
    }

    /// The medals and the missions of a stage.
    pub fn growth_of(&self, stage: &str) -> u32 {
        let trials = TRIALS.iter().filter(|trial| trial.stage == stage);
        trials.map(|trial| self.medals(trial)).sum::<u32>() + self.log.done_in(stage)
    }

    /// Those of every stage.
    pub fn growth(&self) -> u32 {
        TRIALS.iter().step_by(SET).map(|trial| self.growth_of(trial.stage)).sum()
    }

    /// A line for each gift and each trial that has opened since the valley was as it was `before`.
    pub fn news(&self, before: &Self) -> Vec<String> {
        let gifts = GIFTS.iter().filter(|(growth, _)| (before.growth() + 1..=self.growth()).contains(growth));
        let opened = TRIALS.iter().filter(|trial| self.is_open(trial) && !before.is_open(trial)).count();
        let trials = (opened > 1).then(|| format!("{opened} more trials are open"));
        gifts.map(|(_, gift)| format!("The valley gives you the {}", gift.name)).chain(trials).collect()
    }

    /// What to try after a game: a trial that was failed or a medal that was near, another trial, or a mission, best of all in the same stage.
    pub fn suggest(&self, game: &Game) -> Option<Suggestion> {
        let play = |trial: &Trial, text| Suggestion { text, options: json!({ "trial": trial.id }) };
        let is_here = |stage: &str| stage == game.stage_name();
        let near = game.options().trial.zip(game.result()).and_then(|(trial, [time, _])| {
            let next = self.medals(trial) as usize;
            let gap = time.saturating_sub(*trial.medals.get(next)?);
            (next == 0 || gap * 20 < time)
                .then(|| play(trial, format!("{} quicker for {}", seconds(gap), MEDALS[next])))
        });
        let failed = game.options().trial.filter(|_| game.result().is_none());
        let near = near.or(failed.map(|trial| play(trial, trial.idea.to_owned())));
        let open = TRIALS.iter().filter(|trial| self.is_open(trial) && (self.medals(trial) as usize) < MEDALS.len());
        let trial = open.filter(|trial| game.options().trial != Some(*trial));
        let trial = trial.min_by_key(|trial| (self.medals(trial), !is_here(trial.stage)));
        let trial = trial.map(|trial| play(trial, format!("The trial {}", trial.name)));
        let mission = self.log.current().into_iter().min_by_key(|mission| !is_here(mission.stage));
        let mission = mission.map(|mission| Suggestion { text: mission.task.to_owned(), options: mission.practice() });
        if game.options().trial.is_some() { near.or(trial).or(mission) } else { mission.or(trial) }
    }
}

impl<S: Store> Records<S> {
    /// The valley as it is now.
    pub fn valley(&self) -> Valley {
        Valley { cabinet: slots::merged(&self.store), log: slots::merged(&self.store) }
    }

    /// Every reward, with whether it has been won.
    pub fn rewards(&self) -> Vec<(&'static Reward, bool)> {
        let (goals, growth) =
            (self.goals().into_iter().map(|(goal, is_done)| (&goal.reward, is_done)), self.valley().growth());
        goals.chain(GIFTS.iter().map(|(least, gift)| (gift, growth >= *least))).collect()
    }

    /// How many droughts can be chosen: none before a first win, and then one more than has been won.
    pub fn droughts_open(&self) -> u32 {
        let results = slots::merged::<Results>(&self.store).results;
        let won =
            results.iter().filter(|outcome| outcome.mode == Mode::Journey).map(|outcome| outcome.drought + 1).max();
        let has_won = self.goals().iter().any(|(goal, is_done)| *is_done && goal.id == "journey");
        won.unwrap_or(has_won.into()).min(DROUGHTS.len() as u32)
    }

    /// Each page of the almanac, with whether its subject has been met.
    pub fn almanac(&self) -> Vec<(&'static Page, bool)> {
        let almanac = slots::merged::<Almanac>(&self.store);
        PAGES.iter().map(|page| (page, almanac.has_met(page.stage, page.entry))).collect()
    }

    /// The best result of each daily that has been played.
    pub fn days(&self) -> Vec<Outcome> {
        slots::merged::<Days>(&self.store).days.into_values().collect()
    }
}
