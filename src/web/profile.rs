//! The records and the wardrobe's choices, kept in the page's storage.

use super::game::{Game, data};
use super::model::Model;
use super::{plain, refusal};
use crate::profile::{self, Outcome, SavedJourney, Store, Terms, challenge};
use crate::sim::RULES_VERSION;
use serde_json::{Value, json};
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
        // Never write over a key that cannot be read, as it may still hold a record.
        self.get_item(key).is_ok() && self.set_item(key, text).is_ok()
    }
}

/// The player's records, settings, ghosts and goals.
#[wasm_bindgen]
pub struct Records(pub(super) profile::Records<Storage>);

/// The settings of a player who has changed none.
#[wasm_bindgen(js_name = usualSettings, unchecked_return_type = "Settings")]
pub fn usual_settings() -> JsValue {
    plain(&profile::Settings::default())
}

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

    /// The result of the record that a game competes with, as a player reads it.
    #[wasm_bindgen(js_name = bestFor)]
    pub fn best_for(&self, game: &Game) -> Option<String> {
        self.0.best_for(&game.inner).as_ref().map(Outcome::result)
    }

    /// Whether a game can set a record.
    #[wasm_bindgen(js_name = isRanked)]
    pub fn is_ranked(&self, game: &Game) -> bool {
        profile::is_ranked(game.inner.options())
    }

    /// Whether a game is in the easier mode, is slowed, or goes on from a stage that was either.
    #[wasm_bindgen(js_name = isAssisted)]
    pub fn is_assisted(&self, game: &Game) -> bool {
        self.0.is_assisted(&game.inner)
    }

    /// Enters a game that is over, paused or being left: its record, its ghost and its goals.
    #[wasm_bindgen(unchecked_return_type = "'ordinary' | 'best' | 'unsaved'")]
    pub fn enter(&mut self, game: &Game) -> JsValue {
        plain(&self.0.enter(&game.inner))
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

    /// The best of each mode, drought and trial, each followed by its best with assistance.
    #[wasm_bindgen(unchecked_return_type = "Listed[]")]
    pub fn list(&self) -> JsValue {
        let all = self.0.list();
        let listed = |(it, has_replay): (&Outcome, bool)| {
            json!({
                "title": it.title(), "options": it.options(), "hasReplay": has_replay, "drought": it.drought,
                "trial": it.trial, "mode": it.mode, "seed": it.seed, "result": it.result(), "assisted": it.assisted,
                "code": challenge::write(it), "isOtherRules": it.rules != RULES_VERSION, "medal": it.medal(),
            })
        };
        plain(&all.iter().zip(self.0.have_replays(&all)).map(listed).collect::<Vec<_>>())
    }

    /// Starts to follow a game that a person is about to play, at a share of full speed and against any code.
    pub fn begin(&mut self, game: &Game, speed: f64, challenge: Option<String>) {
        self.0.begin(&game.inner, Terms { is_assisted: speed < 1.0, challenge });
    }

    /// Follows a tick that a person has played, for the ghost, the goals and the saved journey.
    pub fn note(&mut self, game: &Game) {
        self.0.note(&game.inner);
    }

    /// The journeys that can be continued, the latest first.
    #[wasm_bindgen(js_name = savedJourneys, unchecked_return_type = "SavedJourney[]")]
    pub fn saved_journeys(&self) -> JsValue {
        plain(&self.0.saved_journeys().into_iter().map(described).collect::<Value>())
    }

    /// The saved journey that starts where the present stage of a game did.
    #[wasm_bindgen(js_name = savedAs, unchecked_return_type = "SavedJourney | null")]
    pub fn saved_as(&self, game: &Game) -> JsValue {
        plain(&self.0.saved_as(&game.inner).map_or(Value::Null, described))
    }

    /// The options that a retry uses in place of the original ones.
    #[wasm_bindgen(unchecked_return_type = "Partial<Options>")]
    pub fn retry(&self, game: &Game) -> JsValue {
        plain(&self.0.retry(&game.inner))
    }

    /// Whether the lessons are over in the stage that a game is at.
    #[wasm_bindgen(js_name = hasLearnt)]
    pub fn has_learnt(&self, game: &Game) -> bool {
        self.0.has_learnt(&game.inner)
    }

    /// The `learnt` of the settings, with the stages whose lessons a person has been through in a game.
    #[wasm_bindgen(js_name = learntAfter)]
    pub fn learnt_after(&self, game: &Game) -> Vec<String> {
        self.0.learnt_after(&game.inner)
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

    /// A line for each goal, mission and gift since the last call.
    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news(&mut self) -> Vec<String> {
        self.0.take_news()
    }

    /// The challenge code of a standard game that is over.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn code(&self, game: &Game) -> JsValue {
        plain(&self.0.code(&game.inner))
    }

    /// The text of every key.
    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn export(&self) -> JsValue {
        plain(&self.0.export())
    }

    /// Merges what was exported. An error is written for the player, and changes nothing.
    pub fn import(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] entries: JsValue,
    ) -> Result<(), JsError> {
        self.0.import(&serde_json::from_value(data("a save", &entries)?)?).map_err(refusal)
    }
}

fn described(saved: SavedJourney) -> Value {
    json!({
        "options": saved.options(), "stage": saved.stage(), "time": saved.time(),
        "assisted": saved.was_assisted(), "challenge": saved.challenge,
    })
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

    /// Whether the stored model with this `id` has the same model file as another.
    #[wasm_bindgen(js_name = isSame)]
    pub fn is_same(&self, id: &str, model: &Model) -> bool {
        profile::Choices::read(&self.0).sources.get(id).map_or(id, String::as_str) == model.source() || id == model.id
    }

    /// Where the player has moved the joints of a model, as the importer's `rigModel` takes that.
    pub fn joints(&self, id: &str) -> String {
        json!(profile::Choices::read(&self.0).fittings.remove(id).unwrap_or_default().joints).to_string()
    }

    /// Saves a model's corrections, and the model as the hero if it can be one. Says whether that worked.
    pub fn choose(&mut self, model: &Model) -> bool {
        profile::Choices::update(&mut self.0, |choices| {
            if model.character.flaw().is_none() {
                choices.chosen = Some(model.id.clone());
            }
            choices.correct(&model.id, &model.fitting);
            if model.is_imported() && model.source() != model.id {
                choices.sources.insert(model.id.clone(), model.source());
            }
        })
    }
}
