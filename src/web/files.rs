//! What kind a player's file is, and whether it is worth reading.

use super::{plain, refusal};
use crate::files::{HEAD, Kind, save};
use crate::profile::preset;
use wasm_bindgen::prelude::*;

/// How many of a file's first bytes `markedKind` needs.
#[wasm_bindgen(js_name = headSize)]
pub fn head_size() -> usize {
    HEAD
}

/// What the first bytes of a file show it to be.
#[wasm_bindgen(js_name = markedKind, unchecked_return_type = "FileKind | null")]
pub fn marked_kind(head: &[u8]) -> JsValue {
    plain(&Kind::marked(head))
}

/// What a file's name suggests.
#[wasm_bindgen(js_name = namedKind, unchecked_return_type = "FileKind | null")]
pub fn named_kind(name: &str) -> JsValue {
    plain(&Kind::named(name))
}

/// Throws if a file of this size is too large to be a save.
#[wasm_bindgen(js_name = checkSaveSize)]
pub fn check_save_size(bytes: f64) -> Result<(), JsError> {
    save::check_size(bytes as usize).map_err(refusal)
}

/// Throws if a file of this size is too large to be a preset.
#[wasm_bindgen(js_name = checkPresetSize)]
pub fn check_preset_size(bytes: f64) -> Result<(), JsError> {
    preset::check_size(bytes as usize).map_err(refusal)
}
