//! All that the importer's own module exports. It is fetched only when a model file is to be read.

use crate::avatar::{PackedFigure, import, rigging};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A file's name and bytes.
    #[wasm_bindgen(typescript_type = "{ name: string, bytes: Uint8Array }")]
    pub type ModelFile;

    #[wasm_bindgen(method, getter)]
    fn name(this: &ModelFile) -> String;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &ModelFile) -> Vec<u8>;
}

/// The model among some files, as `new Model` takes it. If there is none, it throws an error that a player can act on.
#[wasm_bindgen(js_name = readModel)]
pub fn read_model(files: Vec<ModelFile>) -> Result<Vec<u8>, JsError> {
    Ok(read(&files)?.pack())
}

/// The same for a model that has no skeleton, which it is given, with any `moves` of its joints as JSON. If it cannot
/// be, it throws an error that says why.
#[wasm_bindgen(js_name = rigModel)]
pub fn rig_model(files: Vec<ModelFile>, moves: Option<String>) -> Result<Vec<u8>, JsError> {
    let mut model = read(&files)?;
    let moves = moves.and_then(|moves| serde_json::from_str(&moves).ok()).unwrap_or_default();
    rigging::rig(&mut model.figure, &moves).map_err(|error| JsError::new(&error))?;
    Ok(model.pack())
}

/// The name under which a file joins those of a model, if it is a clip, or an image for a `part` or for any.
#[wasm_bindgen(js_name = additionName)]
pub fn addition_name(file: &ModelFile, part: Option<usize>) -> Option<String> {
    import::name_for(&import::File { name: file.name(), bytes: file.bytes() }, part)
}

fn read(files: &[ModelFile]) -> Result<PackedFigure, JsError> {
    let files: Vec<_> = files.iter().map(|file| import::File { name: file.name(), bytes: file.bytes() }).collect();
    PackedFigure::of(&files).map_err(|error| JsError::new(&error))
}
