//! Replays in the page: watching them, checking them, and racing their ghosts.

use super::game::Game;
use super::profile::Records;
use super::{challenge, plain, refusal};
use crate::game::{self, Effort, Replay};
use crate::profile::{self, Outcome};
use crate::sim::{RULES_VERSION, Status, TICK_RATE, Ticks};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The longest that the expert is given for a trial.
const LONGEST_TRIAL: Ticks = 120 * TICK_RATE;

/// A replay that can be played to any tick.
#[wasm_bindgen]
pub struct Playback(pub(super) game::Playback);

#[wasm_bindgen]
impl Playback {
    /// Reads a file, without playing it. An error is written for the player.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsError> {
        Replay::read(bytes).and_then(game::Playback::new).map(Self).map_err(refusal)
    }

    /// Throws if a file of this size is too large to be a replay.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(bytes: f64) -> Result<(), JsError> {
        Replay::check_size(bytes as usize).map_err(refusal)
    }

    /// The expert's run of a trial.
    #[wasm_bindgen(js_name = ofExpert)]
    pub fn of_expert(trial: &str) -> Result<Self, JsError> {
        let mut game = game::Game::read(json!({ "trial": trial })).map_err(refusal)?;
        while game.status() == Status::Playing && game.now() < LONGEST_TRIAL {
            game.tick(&[game.expert_input(0)]);
        }
        Replay::of(&game).and_then(game::Playback::new).map(Self).map_err(refusal)
    }

    /// What it says of itself.
    #[wasm_bindgen(unchecked_return_type = "ReplayNotes")]
    pub fn notes(&self) -> JsValue {
        let (replay, game) = (&self.0.replay, self.0.start());
        let outcome = Outcome::claimed(game.options(), replay.result.unwrap_or_default(), replay.is_slowed);
        let mut options = replay.options.clone();
        // A journey's `params` are times and charms from before the replay began, which a racer must earn.
        if game.journey().is_some() {
            options["params"] = json!({});
        }
        plain(&json!({
            "options": options, "length": replay.length(), "isOtherRules": replay.rules != RULES_VERSION,
            "title": outcome.title(), "result": replay.result.map(|_| outcome.result()), "stage": game.stage_name(),
        }))
    }

    /// Its file.
    pub fn file(&self) -> Vec<u8> {
        self.0.replay.write(Effort::Thorough)
    }

    /// Its game, at the first tick.
    pub fn start(&self) -> Game {
        self.0.start().clone().into()
    }

    /// Moves its game toward a tick, by playing at most `budget` of them. Returns whether it is there.
    pub fn seek(&mut self, game: &mut Game, tick: Ticks, budget: Ticks) -> bool {
        self.0.seek(&mut game.inner, tick, budget)
    }

    /// Takes its result and its ghost from its `game` at the last tick, or throws if it claimed another. Returns the
    /// code to beat, unless the game sets no record or began part of the way through a journey.
    pub fn vouch(&mut self, game: &Game) -> Result<Option<String>, JsError> {
        let (replay, game) = (&mut self.0.replay, &game.inner);
        replay.check(game).map_err(refusal)?;
        replay.paths = (0..=game.lap().0).map(|lap| game.path(lap).to_vec()).collect();
        let is_slowed = replay.is_slowed;
        let is_whole = self.0.start().journey().is_none_or(|journey| journey.reached == Default::default());
        let outcome = Outcome::of(game, is_slowed).filter(|_| is_whole);
        Ok(outcome.as_ref().map(profile::challenge::write))
    }
}

#[wasm_bindgen]
impl Records {
    /// The file of a game's replay, which says whether it was slowed.
    #[wasm_bindgen(js_name = replayOf)]
    pub fn replay_of(&self, game: &Game) -> Result<Vec<u8>, JsError> {
        self.0.replay_of(&game.inner).map(|replay| replay.write(Effort::Thorough)).map_err(refusal)
    }

    /// The file of the replay of the record with this code.
    pub fn replay(&self, code: &str) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.0.replay(&challenge::read(code)?))
    }

    /// The file of the replay that leads to the checkpoint of one of the saved journeys.
    pub fn checkpoint(&self, place: usize, is_easy: bool) -> Option<Vec<u8>> {
        self.0.saved_journeys().get(place)?.checkpoint(is_easy)
    }
}
