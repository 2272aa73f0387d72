//! The records and the wardrobe's choices, kept in the page's storage.

use super::game::Game;
use super::model::Model;
use super::plain;
use crate::profile::{self, Store};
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

/// The player's records.
#[wasm_bindgen]
pub struct Records(profile::Records<Storage>);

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

    /// Enters a game that is over.
    #[wasm_bindgen(unchecked_return_type = "'ordinary' | 'best' | 'unsaved'")]
    pub fn enter(&mut self, game: &Game) -> JsValue {
        plain(&self.0.enter(&game.inner))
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

    /// Saves a model as the hero, with its corrections, and says whether that worked.
    pub fn choose(&mut self, model: &Model) -> bool {
        profile::Choices::update(&mut self.0, |choices| {
            choices.chosen = Some(model.id.clone());
            if model.fitting != profile::Fitting::default() {
                choices.fittings.insert(model.id.clone(), model.fitting.clone());
            }
        })
    }

    /// Forgets the corrections to a model that has been removed.
    pub fn forget(&mut self, id: &str) {
        profile::Choices::update(&mut self.0, |choices| drop(choices.fittings.remove(id)));
    }
}
