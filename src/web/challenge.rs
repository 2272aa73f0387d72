//! Challenge codes and the daily seed.

use super::game::Game;
use super::{plain, refusal};
use crate::profile::{self, challenge};
use crate::sim::RULES_VERSION;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// What a code stands for. A typo throws an error that a player can act on.
#[wasm_bindgen(js_name = readChallenge, unchecked_return_type = "Challenge")]
pub fn read_challenge(text: &str) -> Result<JsValue, JsError> {
    let it = challenge::read(text).map_err(refusal)?;
    Ok(plain(&json!({
        "mode": it.mode, "seed": it.seed, "result": it.result(), "assisted": it.assisted,
        "isOtherRules": it.rules != RULES_VERSION,
    })))
}

/// Whether a game that is over, played at `speed`, did better than a code on its course and with no more assistance.
#[wasm_bindgen]
pub fn beats(game: &Game, code: &str, speed: Option<f64>) -> Result<bool, JsError> {
    let is_slowed = speed.is_some_and(|speed| speed < 1.0);
    Ok(challenge::beats(&game.inner, is_slowed, &challenge::read(code).map_err(refusal)?))
}

/// The seed for the UTC date at `milliseconds` since 1970.
#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed(milliseconds: f64) -> Result<String, JsError> {
    profile::daily_seed(milliseconds).map_err(refusal)
}
