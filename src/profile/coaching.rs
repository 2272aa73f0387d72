//! What the player's history changes in their next game: which lessons are over, and what a retry starts.

use super::{Records, Store, is_ranked, runs};
use crate::game::Game;
use crate::sim::Retry;
use serde_json::{Value, json};

/// Metres of a best run on the rooftops that show its opening has been learnt.
const OPENING: u32 = 200;

impl<S: Store> Records<S> {
    /// Whether the lessons are over in the stage that `game` is at.
    pub fn has_learnt(&self, game: &Game) -> bool {
        let stage = game.stage_name();
        self.settings().learnt.iter().any(|learnt| learnt == stage)
            || (stage == "rooftops" && runs::stored(&self.store).any(|best| best.metres >= OPENING))
    }

    /// The stages whose lessons are over, with those that a person has been through in `game` if it is ranked.
    pub fn learnt_after(&self, game: &Game) -> Vec<String> {
        let mut learnt = self.settings().learnt;
        for stage in game.taught().into_iter().filter(|_| is_ranked(game.options())) {
            if !learnt.iter().any(|known| known == stage) {
                learnt.push(stage.to_owned());
            }
        }
        learnt
    }

    /// The options that a retry uses in place of the original ones. A saved journey goes back only to the start of its
    /// stage.
    pub fn retry(&self, game: &Game) -> Value {
        let seed = &game.options().seed;
        match (self.saved_as(game), game.options().mode().retry()) {
            _ if game.options().trial.is_some() => json!({}),
            (Some(saved), _) => saved.options(),
            (None, Retry::NewWorld) => json!({}),
            (None, Retry::SameWorld) => json!({ "seed": seed }),
            (None, Retry::FromTheStart) => json!({ "seed": seed, "params": {} }),
        }
    }
}
