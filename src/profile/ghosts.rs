//! Ghosts: the recorded path of the best run on a seed.

use super::ranking::{self, Ranked};
use super::slots::{self, Saved};
use super::{Outcome, Store, is_ranked};
use crate::files::migration::Migrations;
use crate::game::Game;
use crate::game::path::{self, STEP};
use crate::sim::{RULES_VERSION, Ticks};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::DVec3;
use serde::{Deserialize, Serialize};

/// A run to race against.
#[derive(Clone, Debug)]
pub struct Ghost {
    /// The run's result.
    pub outcome: Outcome,
    /// Ticks between its places.
    pub step: Ticks,
    /// Its feet, in metres from the start, whatever the origin's shifts.
    pub places: Vec<DVec3>,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    outcome: Outcome,
    path: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    spare: bool,
}

impl Ranked for Packed {
    const PLACES: usize = 24;

    fn outcome(&self) -> Outcome {
        self.outcome.clone()
    }

    fn is_spare(&mut self) -> &mut bool {
        &mut self.spare
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Ghosts {
    ghosts: Vec<Packed>,
}

impl Saved for Ghosts {
    const KEY: &str = "headwater.ghosts";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        ranking::merge(&mut self.ghosts, other.ghosts);
    }
}

/// Keeps a run's path, if it is the best on its seed.
pub fn keep(store: &mut impl Store, outcome: Outcome, path: &[DVec3]) {
    let ghost = Packed { outcome, path: STANDARD.encode(path::pack(path)), spare: false };
    slots::update(store, |Ghosts { ghosts }| ranking::enter(ghosts, ghost));
}

/// The ghost for a game's mode and seed. Prefers the current rules, then the same assistance as the game.
pub fn find(store: &impl Store, game: &Game) -> Option<Ghost> {
    let options = Some(game.options()).filter(|options| is_ranked(options))?;
    let is_here = |Packed { outcome, .. }: &Packed| outcome.is_on_course_of(options);
    let here = slots::merged::<Ghosts>(store).ghosts.into_iter().filter(is_here);
    here.filter_map(|Packed { outcome, path, .. }| {
        Some(Ghost { outcome, step: STEP, places: path::unpack(&STANDARD.decode(path).ok()?)? })
    })
    .max_by_key(|Ghost { outcome, .. }| {
        (outcome.rules == RULES_VERSION, outcome.assisted == options.is_easy, outcome.rules)
    })
}
