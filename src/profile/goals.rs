//! Goals, and the capes and markings that they unlock.

use super::rewards::{Reward, cape, marking};
use super::slots::{self, Saved};
use super::{Medal, Outcome, Store, medals};
use crate::files::migration::Migrations;
use crate::game::{Game, Mode};
use crate::sim::{AnyOwn, Event};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Something to do.
#[derive(Debug)]
pub struct Goal {
    /// What it is saved as.
    pub id: &'static str,
    /// Its title.
    pub name: &'static str,
    /// What it asks for.
    pub task: &'static str,
    /// What it unlocks.
    pub reward: Reward,
    /// How often its deed must be done, over all games.
    times: u32,
}

impl Goal {
    /// What the player is told on reaching it.
    pub fn news(&self) -> String {
        format!("Goal reached: {} — unlocks {}", self.name, self.reward.name)
    }
}

const fn goal(id: &'static str, times: u32, name: &'static str, task: &'static str, reward: Reward) -> Goal {
    Goal { id, name, task, reward, times }
}

/// Every goal, from easy to hard.
#[rustfmt::skip]
pub static GOALS: [Goal; 15] = [
    goal("leaps", 25, "Leaper", "Leap 25 times as a salmon", marking("silver", "Silver salmon", [0xC4D2DC, 0x2C4A6E])),
    goal("glides", 10, "On the Wing", "Spread your wing 10 times", cape("sky", "Sky cape", [0x6CB8F0, 0x2A4A9C])),
    goal("river", 1, "Homecoming", "Win the river race", marking("rose", "Rose salmon", [0xF27CA8, 0x6A2C70])),
    goal("highlands", 1, "Three Springs", "Free the highlands' three springs", cape("moss", "Moss cape", [0x6CB04A, 0x24583C])),
    goal("floor-5", 1, "Upstairs", "Reach floor 5 of the tower", cape("plum", "Plum cape", [0x9A52B8, 0xF2B33D])),
    goal("near-misses", 50, "Close Shave", "Make 50 near misses on the rooftops", cape("coral", "Coral cape", [0xF47A5C, 0x1F7A88])),
    goal("takedowns", 15, "Light Step", "Take 15 guards down from behind", cape("midnight", "Midnight cape", [0x34408C, 0x9AB4F0])),
    goal("drops", 2000, "Rain Maker", "Collect 2,000 drops", marking("kingfisher", "Kingfisher salmon", [0x2C8CF0, 0xF28A2C])),
    goal("journey", 1, "Sea to Source", "Finish the journey", cape("foam", "Foam cape", [0xF6F4EC, 0x2CB4D8])),
    goal("clean-river", 1, "Slippery", "Win the river race without being caught", marking("ember", "Ember salmon", [0x3C3444, 0xFF8A30])),
    goal("points", 1, "Roof Runner", "Score 10,000 points in one run on the rooftops", cape("crimson", "Crimson cape", [0xD0303C, 0xF2B33D])),
    goal("clean-highlands", 1, "Sure-footed", "Free the three springs without losing a life", marking("jade", "Jade salmon", [0x48D890, 0xFFF0A0])),
    goal("floor-20", 1, "Above the Flood", "Reach floor 20 of the tower", marking("violet", "Violet salmon", [0x9460E8, 0x70F0E0])),
    goal("medals", 1, "Decorated", "Win a medal for all four stages of one journey", marking("pearl", "Pearl salmon", [0xFAF2EA, 0xE5483A])),
    goal("gold", 1, "Headwater", "Win gold for a whole journey", cape("starlight", "Starlight cape", [0x24202E, 0xFFD65C])),
];

/// How far a player has got with the goals.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Progress {
    /// How often each goal's deed has been done.
    counts: BTreeMap<String, u32>,
    /// The goals reached, which stay so if their tasks change.
    reached: BTreeSet<String>,
}

impl Saved for Progress {
    const KEY: &str = "headwater.goals";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        slots::merge_counts(&mut self.counts, other.counts);
        self.reached.extend(other.reached);
    }
}

impl Progress {
    pub fn has_reached(&self, goal: &Goal) -> bool {
        self.reached.contains(goal.id)
    }

    /// Counts an event toward the goal that it belongs to, if any.
    pub fn count(&mut self, event: &Event<AnyOwn>) {
        let deed = match event {
            Event::Takedown { .. } => Some("takedowns"),
            Event::Drop { .. } => Some("drops"),
            Event::Own(own) => own.0.deed(),
            _ => None,
        };
        deed.into_iter().for_each(|id| self.add(id, 1));
    }

    /// The deeds that a game's outcome shows. Their goals need each only once, so counting one again does no harm.
    pub fn of(game: &Game, &Outcome { mode, value, ref trial, .. }: &Outcome) -> Self {
        let (is_clean, [stages @ .., whole]) = (game.snapshot().players[0].deaths == 0, medals(game));
        let deeds = [
            (Mode::River, "river", true),
            (Mode::River, "clean-river", is_clean),
            (Mode::Highlands, "highlands", true),
            (Mode::Highlands, "clean-highlands", is_clean),
            (Mode::Rooftops, "points", value >= 10_000),
            (Mode::Tower, "floor-5", value >= 5),
            (Mode::Tower, "floor-20", value >= 20),
            (Mode::Journey, "journey", true),
            (Mode::Journey, "medals", !stages.contains(&None)),
            (Mode::Journey, "gold", whole == Some(Medal::Gold)),
        ];
        let mut progress = Self::default();
        deeds
            .into_iter()
            .filter(|(of, _, is_done)| *of == mode && *is_done && trial.is_none())
            .for_each(|(_, id, _)| progress.add(id, 1));
        progress
    }

    fn add(&mut self, id: &str, times: u32) {
        let count = self.counts.entry(id.to_owned()).or_default();
        *count = count.saturating_add(times);
    }
}

/// Adds what was `done` to what is stored, and returns the goals that this reaches.
pub(super) fn advance(store: &mut impl Store, done: Progress) -> Vec<&'static Goal> {
    let mut reached = Vec::new();
    if !done.counts.is_empty() {
        slots::update(store, |saved: &mut Progress| {
            done.counts.iter().for_each(|(id, times)| saved.add(id, *times));
            let is_due = |goal: &&Goal| saved.counts.get(goal.id).is_some_and(|count| *count >= goal.times);
            reached.extend(GOALS.iter().filter(is_due).filter(|goal| !saved.has_reached(goal)));
            saved.reached.extend(reached.iter().map(|goal| goal.id.to_owned()));
        });
    }
    reached
}
