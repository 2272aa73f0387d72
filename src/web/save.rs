//! Reads and writes the exported save. It is in the importer's module, whose memory goes when its worker ends.

use crate::files::save::{self, File, Model};
use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

/// The file that holds `{ entries, models }`. It throws if that is over the size limit.
#[wasm_bindgen(js_name = writeSave)]
pub fn write_save(contents: &JsValue) -> Result<Vec<u8>, JsError> {
    let entries = JSON::stringify(&field(contents, "entries")).ok().and_then(|text| text.as_string());
    let entries = serde_json::from_str(&entries.unwrap_or_default())?;
    let models = list(field(contents, "models"), model_from)
        .ok_or_else(|| JsError::new("models must be a list of { id, name, added, files: [{ name, bytes }] }"))?;
    save::write(entries, models).map_err(|error| JsError::new(&error))
}

/// The `{ entries, models }` in a file. An error is written for the player.
#[wasm_bindgen(js_name = readSave)]
pub fn read_save(bytes: &[u8]) -> Result<JsValue, JsValue> {
    let (entries, models) = save::read(bytes).map_err(|error| JsError::new(&error))?;
    let entries = JSON::parse(&serde_json::to_string(&entries).map_err(JsError::from)?)?;
    Ok(object([("entries", entries), ("models", models.into_iter().map(model_to).collect::<Array>().into())]))
}

fn list<T>(value: JsValue, read: fn(JsValue) -> Option<T>) -> Option<Vec<T>> {
    value.dyn_into::<Array>().ok()?.iter().map(read).collect()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn model_from(model: JsValue) -> Option<Model> {
    let file = |file: JsValue| {
        let bytes = field(&file, "bytes").dyn_into::<Uint8Array>().ok()?.to_vec();
        Some(File { name: field(&file, "name").as_string()?, bytes })
    };
    Some(Model {
        id: field(&model, "id").as_string()?,
        name: field(&model, "name").as_string()?,
        added: field(&model, "added").as_f64()? as u64,
        files: list(field(&model, "files"), file)?,
    })
}

fn model_to(Model { id, name, added, files }: Model) -> JsValue {
    let file = |File { name, bytes }| object([("name", name.into()), ("bytes", Uint8Array::from(&bytes[..]).into())]);
    let files: Array = files.into_iter().map(file).collect();
    object([("id", id.into()), ("name", name.into()), ("added", (added as f64).into()), ("files", files.into())])
}

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).expect("a new object takes any field");
    }
    object.into()
}
