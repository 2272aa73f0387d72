//! The score and the instruments, for the page to play.

use super::plain;
use crate::audio::music::{Arrangement, MusicState};
use crate::audio::sounds::Chime;
use crate::audio::synth::{self, Space};
use wasm_bindgen::prelude::*;

fn arrangement_of(name: JsValue) -> Result<Arrangement, JsError> {
    let names = "dawn, noon, sunset, night, home, trial, chase, keeper, victory";
    serde_wasm_bindgen::from_value(name).map_err(|_| JsError::new(&format!("arrangement must be one of {names}")))
}

/// What starts in beat number `beat` of an arrangement, with `pace` and `danger` from 0 to 1.
#[wasm_bindgen(js_name = musicBeat, unchecked_return_type = "Beat")]
pub fn music_beat(
    #[wasm_bindgen(unchecked_param_type = "Arrangement")] arrangement: JsValue,
    beat: u32,
    pace: f32,
    danger: f32,
) -> Result<JsValue, JsError> {
    Ok(plain(&MusicState { arrangement: arrangement_of(arrangement)?, pace, danger }.beat(beat)))
}

/// How an arrangement answers a link of a chain of moves in beat number `beat`.
#[wasm_bindgen(js_name = musicAnswer, unchecked_return_type = "Voice[]")]
pub fn music_answer(
    #[wasm_bindgen(unchecked_param_type = "Arrangement")] arrangement: JsValue,
    beat: u32,
    link: u32,
) -> Result<JsValue, JsError> {
    Ok(plain(&arrangement_of(arrangement)?.answer(beat, link)))
}

/// A sound of the menus.
#[wasm_bindgen(js_name = menuChime, unchecked_return_type = "Voice[]")]
pub fn menu_chime(#[wasm_bindgen(unchecked_param_type = "Chime")] name: JsValue) -> Result<JsValue, JsError> {
    Ok(plain(&serde_wasm_bindgen::from_value::<Chime>(name)?.voices()))
}

/// A place's impulse response in the left `ear` (0) or the right, at `rate` samples a second.
#[wasm_bindgen(js_name = impulseResponse)]
pub fn impulse_response(
    #[wasm_bindgen(unchecked_param_type = "Space")] space: JsValue,
    ear: u32,
    rate: f32,
) -> Result<Vec<f32>, JsError> {
    Ok(serde_wasm_bindgen::from_value::<Space>(space)?.response(ear, rate.clamp(3000.0, 768_000.0)))
}

/// One note of an instrument.
#[wasm_bindgen]
pub struct Sample(synth::Sample);

#[wasm_bindgen]
impl Sample {
    /// Synthesises it. It throws for a source that Web Audio makes by itself.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue, hz: f32) -> Result<Self, JsError> {
        let sample = synth::sample(serde_wasm_bindgen::from_value(source)?, hz);
        sample.map(Self).ok_or_else(|| JsError::new("that source has no sample"))
    }

    /// Samples a second.
    pub fn rate() -> f32 {
        synth::RATE
    }

    /// Its wave.
    pub fn wave(&self) -> Vec<f32> {
        self.0.wave.clone()
    }

    /// The second to which it goes back from its end, if it can be held.
    #[wasm_bindgen(getter, js_name = loopStart)]
    pub fn loop_start(&self) -> Option<f32> {
        self.0.loop_start
    }
}
