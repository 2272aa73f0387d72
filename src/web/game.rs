//! The tick API.

use super::{plain, refusal};
use crate::game::{self, Effort, Replay};
use crate::sim::Input;
use wasm_bindgen::prelude::*;

/// One game. It needs no canvas.
#[wasm_bindgen]
pub struct Game {
    pub(super) inner: game::Game,
    /// Its place in the events, for `drainEvents`.
    cursor: u64,
}

impl From<game::Game> for Game {
    fn from(inner: game::Game) -> Self {
        Self { inner, cursor: 0 }
    }
}

#[wasm_bindgen]
impl Game {
    /// Starts a game. Bad options throw an error that names the field and what it allows.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue) -> Result<Self, JsError> {
        let mut value = data("options", &options)?;
        if let Some(serde_json::Value::String(seed)) = value.get_mut("seed") {
            *seed = composed(seed);
        }
        game::Game::read(value).map(Self::from).map_err(refusal)
    }

    /// The game at the last tick of a replay. One that is damaged, too large or of other rules throws.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(bytes: &[u8]) -> Result<Self, JsError> {
        Replay::read(bytes).and_then(|replay| replay.play()).map(Self::from).map_err(refusal)
    }

    /// Its options and every input word so far, as a file. A game of over two hours throws.
    pub fn replay(&self) -> Result<Vec<u8>, JsError> {
        Replay::of(&self.inner).map(|replay| replay.write(Effort::Thorough)).map_err(refusal)
    }

    /// Advances a sixtieth of a second, given one word a player.
    pub fn tick(&mut self, words: Option<Vec<u32>>) {
        self.inner.tick(&words.into_iter().flatten().map(Input).collect::<Vec<_>>());
    }

    /// Changes the movement of a game of the highlands as it runs. It takes whole `params`, and throws as `new` does.
    pub fn tune(&mut self, #[wasm_bindgen(unchecked_param_type = "object")] params: JsValue) -> Result<(), JsError> {
        self.inner.tune(&data("params", &params)?).map_err(|error| JsError::new(&error))
    }

    /// The expert's input word for a player. It changes nothing.
    #[wasm_bindgen(js_name = expertInput)]
    pub fn expert_input(&self, player: usize) -> Result<u32, JsError> {
        self.bot_input(player).map(|_| self.inner.expert_input(player).0)
    }

    /// The steady bot's input word for a player. It changes nothing.
    #[wasm_bindgen(js_name = botInput)]
    pub fn bot_input(&self, player: usize) -> Result<u32, JsError> {
        self.inner
            .bot_input(player)
            .map(|input| input.0)
            .ok_or_else(|| JsError::new("player must be 0, or 1 where there are two"))
    }

    /// The game as plain data.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        plain(&self.inner.snapshot())
    }

    /// The events since the last call, oldest first; at most the latest 256.
    #[wasm_bindgen(js_name = drainEvents, unchecked_return_type = "GameEvent[]")]
    pub fn drain_events(&mut self) -> JsValue {
        plain(&self.inner.events().read_any(&mut self.cursor).collect::<Vec<_>>())
    }

    /// The generated level around the players, as plain data.
    pub fn level(&self) -> JsValue {
        plain(&self.inner.level())
    }

    /// A hash of the whole state.
    pub fn hash(&self) -> String {
        self.inner.hash()
    }
}

/// Text in Unicode's composed form, so that what looks the same is the same seed or name.
pub(super) fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// Converts a JS value by way of JSON, which leaves out what is undefined and refuses a cycle.
pub(super) fn data(name: &str, given: &JsValue) -> Result<serde_json::Value, JsError> {
    let text = js_sys::JSON::stringify(given).map_err(|_| JsError::new(&format!("{name} must be plain data")))?;
    serde_json::from_str(text.as_string().as_deref().unwrap_or("null"))
        .map_err(|error| JsError::new(&format!("{name} must be plain data, and a seed whole characters: {error}")))
}
