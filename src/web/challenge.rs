//! Challenge codes and the daily seed.

use super::game::{Game, composed};
use super::profile::Records;
use super::{plain, refusal};
use crate::profile::{self, Outcome, challenge};
use crate::sim::RULES_VERSION;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// What a code stands for. A typo throws an error that a player can act on.
#[wasm_bindgen(js_name = readChallenge, unchecked_return_type = "Challenge")]
pub fn read_challenge(text: &str) -> Result<JsValue, JsError> {
    let it = read(text)?;
    Ok(plain(&json!({
        "mode": it.mode, "title": it.title(), "seed": it.seed, "options": it.options(), "result": it.result(), "assisted": it.assisted,
        "isOtherRules": it.rules != RULES_VERSION,
    })))
}

#[wasm_bindgen]
impl Records {
    /// How a game that is over did against a code.
    #[wasm_bindgen(unchecked_return_type = "'beaten' | 'assisted' | 'stands'")]
    pub fn rule(&self, game: &Game, code: &str) -> Result<JsValue, JsError> {
        Ok(plain(&self.0.rule(&game.inner, &read(code)?)))
    }
}

pub(super) fn read(code: &str) -> Result<Outcome, JsError> {
    challenge::read(code).map(|it| Outcome { seed: composed(&it.seed), ..it }).map_err(refusal)
}

/// The seed for the UTC date at `milliseconds` since 1970.
#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed(milliseconds: f64) -> Result<String, JsError> {
    profile::daily_seed(milliseconds).map_err(refusal)
}
