//! Bots and the stages' contents, for programs. `scripts/lib/split.js` leaves these out of the page's download.

use super::game::{Game, data};
use super::{plain, refusal};
use crate::game::{self, Mode};
use crate::sim::settings;
use wasm_bindgen::prelude::*;

/// A bot. One bot follows one game.
#[wasm_bindgen]
pub struct Bot(game::Bot);

#[wasm_bindgen]
impl Bot {
    /// A bot of a style. Any other name throws.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "'steady' | 'expert' | 'human' | 'careless'")] style: JsValue,
    ) -> Result<Self, JsError> {
        let style = data("style", &style)?;
        let allowed = "\"steady\", \"expert\", \"human\" or \"careless\"";
        let known =
            serde_json::from_value(style.clone()).map_err(|_| settings::refusal("style", allowed, Some(&style)));
        Ok(Self(game::Bot::new(known.map_err(refusal)?)))
    }

    /// The bot's input word for a player on this tick. Call it once a tick for each.
    pub fn input(&mut self, game: &Game, player: usize) -> Result<u32, JsError> {
        let word = self.0.input(&game.inner, player);
        word.map(|word| word.0).ok_or_else(|| JsError::new("player must be 0, or 1 where there are two"))
    }
}

/// A stage's gameplay contents: set pieces, threats, moves, pickups and places. An unknown stage throws.
#[wasm_bindgen(unchecked_return_type = "Content[]")]
pub fn contents(#[wasm_bindgen(unchecked_param_type = "string")] stage: JsValue) -> Result<JsValue, JsError> {
    Ok(plain(&Mode::read(Some(&data("stage", &stage)?)).map_err(refusal)?.contents()))
}
