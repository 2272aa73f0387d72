//! Export and import of everything that is kept.

use super::profile::Records;
use super::refusal;
use crate::profile::archive::{self, File, Model};
use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Records {
    /// One file with everything, and with these imported models. It throws if that is over the size limit.
    #[wasm_bindgen(js_name = exportAll)]
    pub fn export_all(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SavedModel[]")] models: JsValue,
    ) -> Result<Vec<u8>, JsError> {
        let models = list(models, model_from)
            .ok_or_else(|| JsError::new("models must be a list of { id, name, added, files: [{ name, bytes }] }"))?;
        self.0.export(&models).map_err(refusal)
    }

    /// Merges an exported file, and returns its models. An error is written for the player, and changes nothing.
    #[wasm_bindgen(js_name = importAll, unchecked_return_type = "SavedModel[]")]
    pub fn import_all(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: JsValue,
    ) -> Result<Array, JsError> {
        let bytes: Uint8Array = bytes.dyn_into().map_err(|_| JsError::new("a save must be given as a Uint8Array"))?;
        archive::check_size(bytes.length() as usize).map_err(refusal)?;
        Ok(self.0.import(&bytes.to_vec()).map_err(refusal)?.into_iter().map(model_to).collect())
    }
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
