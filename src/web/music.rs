//! The score, for the page to schedule.

use super::plain;
use crate::audio::music::MusicState;
use wasm_bindgen::prelude::*;

/// What starts in beat number `beat` of an arrangement, with `pace` and `danger` from 0 to 1.
#[wasm_bindgen(js_name = musicBeat, unchecked_return_type = "Beat")]
pub fn music_beat(
    #[wasm_bindgen(unchecked_param_type = "Arrangement")] arrangement: JsValue,
    beat: u32,
    pace: f32,
    danger: f32,
) -> Result<JsValue, JsError> {
    let arrangement = serde_wasm_bindgen::from_value(arrangement)
        .map_err(|_| JsError::new("arrangement must be one of dawn, noon, sunset, night"))?;
    Ok(plain(&MusicState { arrangement, pace, danger }.beat(beat)))
}
