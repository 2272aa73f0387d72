//! The records and the wardrobe's choices, kept in the page's storage.

use super::game::Game;
use super::model::Model;
use super::{plain, refusal};
use crate::profile::{self, Outcome, Store, challenge};
use crate::sim::RULES_VERSION;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `localStorage`, or anything with the same two methods. Either may throw.
    #[wasm_bindgen(typescript_type = "Pick<Storage, 'getItem' | 'setItem'>")]
    pub type Storage;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &Storage, key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set_item(this: &Storage, key: &str, text: &str) -> Result<(), JsValue>;
}

impl Store for Storage {
    fn read(&self, key: &str) -> Option<String> {
        self.get_item(key).ok().flatten()
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        // What cannot be read may still hold a record, and is not written over.
        self.get_item(key).is_ok() && self.set_item(key, text).is_ok()
    }
}

/// The player's records, settings, ghosts and goals.
#[wasm_bindgen]
pub struct Records(pub(super) profile::Records<Storage>);

#[wasm_bindgen]
impl Records {
    /// The records in `storage`.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: Storage) -> Self {
        Self(profile::Records::new(storage))
    }

    /// The best run under today's rules.
    #[wasm_bindgen(unchecked_return_type = "Best | null")]
    pub fn best(&self) -> JsValue {
        plain(&self.0.best())
    }

    /// The ticks of the checkpoints and the finish of the best race on a game's course.
    pub fn splits(&self, game: &Game) -> Vec<u32> {
        self.0.splits(&game.inner)
    }

    /// The best climb of the tower under today's rules.
    #[wasm_bindgen(unchecked_return_type = "Climb | null")]
    pub fn climb(&self) -> JsValue {
        plain(&self.0.climb())
    }

    /// Enters a game that is over: its record, its ghost and its goals. Below a `speed` of 1 it is assisted.
    #[wasm_bindgen(unchecked_return_type = "'ordinary' | 'best' | 'unsaved'")]
    pub fn enter(&mut self, game: &Game, speed: Option<f64>) -> JsValue {
        plain(&self.0.enter_at(&game.inner, speed.unwrap_or(1.0)))
    }

    /// Whether everything of this visit has reached the storage.
    #[wasm_bindgen(js_name = isSaved)]
    pub fn is_saved(&self) -> bool {
        self.0.is_saved()
    }

    /// The settings, with defaults filled in and numbers in range.
    #[wasm_bindgen(unchecked_return_type = "Settings")]
    pub fn settings(&self) -> JsValue {
        plain(&self.0.settings())
    }

    /// Changes some settings, and says whether that was saved. An unknown name or a wrong type throws.
    #[wasm_bindgen(js_name = changeSettings)]
    pub fn change_settings(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Partial<Settings>")] change: JsValue,
    ) -> Result<bool, JsError> {
        let text = js_sys::JSON::stringify(&change).ok().and_then(|text| text.as_string());
        let change = text.and_then(|text| serde_json::from_str(&text).ok());
        self.0.change_settings(change.ok_or_else(|| JsError::new("settings must be plain data"))?).map_err(refusal)
    }

    /// The best of each mode, each followed by its best with assistance.
    #[wasm_bindgen(unchecked_return_type = "Listed[]")]
    pub fn list(&self) -> JsValue {
        let listed = |it: &Outcome| {
            json!({
                "mode": it.mode, "seed": it.seed, "result": it.result(), "assisted": it.assisted,
                "code": challenge::write(it), "isOtherRules": it.rules != RULES_VERSION,
            })
        };
        plain(&self.0.list().iter().map(listed).collect::<Vec<_>>())
    }

    /// Starts to follow a game that a person is about to play.
    pub fn begin(&mut self, game: &Game) {
        self.0.begin(&game.inner);
    }

    /// Follows a tick that a person has played, for the ghost, the goals and the saved journey.
    pub fn note(&mut self, game: &Game) {
        self.0.note(&game.inner);
    }

    /// The options that continue a journey, and the stage that it goes on with.
    #[wasm_bindgen(js_name = savedJourney, unchecked_return_type = "{ options: Options, stage: string } | null")]
    pub fn saved_journey(&self) -> JsValue {
        plain(&self.0.saved_journey().map(|saved| json!({ "options": saved.options(), "stage": saved.stage() })))
    }

    /// The medal for each stage of a journey, and then for the whole.
    #[wasm_bindgen(unchecked_return_type = "('gold' | 'silver' | 'bronze' | null)[]")]
    pub fn medals(&self, game: &Game) -> JsValue {
        plain(&profile::medals(&game.inner))
    }

    /// Every goal, from easy to hard.
    #[wasm_bindgen(unchecked_return_type = "Goal[]")]
    pub fn goals(&self) -> JsValue {
        let goals = self.0.goals().into_iter().map(|(goal, is_done)| {
            json!({
                "id": goal.id, "name": goal.name, "task": goal.task, "isDone": is_done, "kind": goal.reward.kind,
                "reward": goal.reward.id, "rewardName": goal.reward.name,
                "color": format!("#{:06x}", goal.reward.colors[0]),
            })
        });
        plain(&goals.collect::<Vec<_>>())
    }

    /// A line for each goal reached since the last call.
    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news(&mut self) -> Vec<String> {
        self.0.take_news()
    }

    /// The challenge code of a standard game that is over.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn code(&self, game: &Game) -> JsValue {
        plain(&self.0.code(&game.inner))
    }
}

/// Which hero the player has chosen, and their corrections to each model.
#[wasm_bindgen]
pub struct Choices(Storage);

#[wasm_bindgen]
impl Choices {
    /// The choices in `storage`.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: Storage) -> Self {
        Self(storage)
    }

    /// The id of the hero.
    pub fn chosen(&self) -> Option<String> {
        profile::Choices::read(&self.0).chosen
    }

    /// Makes the corrections that were saved for a model.
    pub fn fit(&self, model: &mut Model) {
        model.fit(profile::Choices::read(&self.0).fittings.remove(&model.id).unwrap_or_default());
    }

    /// Saves a model's corrections, and the model as the hero if it can be one. Says whether that worked.
    pub fn choose(&mut self, model: &Model) -> bool {
        profile::Choices::update(&mut self.0, |choices| {
            if model.character.flaw().is_none() {
                choices.chosen = Some(model.id.clone());
            }
            choices.correct(&model.id, &model.fitting);
        })
    }
}
