//! What JavaScript sees of the crate. `docs/api.md` describes it.

mod audio;
mod bot;
#[cfg(feature = "bench")]
mod brawl;
mod challenge;
mod deferred;
mod diorama;
mod files;
mod game;
#[cfg(feature = "bench")]
mod garrison;
mod model;
mod profile;
mod replay;
mod screen;
mod valley;
mod workbench;

use crate::profile::code::SYLLABLE;
use crate::sim::Input;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Installs a panic hook that throws the panic's message, as a bare wasm trap has none.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        let words = panic.to_string();
        log_error(&words);
        wasm_bindgen::throw_val(js_sys::WebAssembly::RuntimeError::new(&words).into())
    }));
}

/// The buttons of an input word, each as its bit.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Button {
    /// Jump; hold it to go higher.
    Jump = 0x1_0000,
    /// Slide or dodge, or dive from the air.
    Duck = 0x2_0000,
    /// Strike with the sword.
    Strike = 0x4_0000,
    /// Cast a spell.
    Cast = 0x8_0000,
    /// Go back to the checkpoint.
    Retry = 0x10_0000,
}

const _: () = {
    use crate::sim::Button::{Cast, Duck, Jump, Retry, Strike};
    assert!(Button::Jump as u32 == Jump as u32 && Button::Duck as u32 == Duck as u32);
    assert!(Button::Strike as u32 == Strike as u32 && Button::Cast as u32 == Cast as u32);
    assert!(Button::Retry as u32 == Retry as u32);
};

/// The input word with these axes, each from -1 to 1, and these `Button` bits.
#[wasm_bindgen(js_name = inputWord)]
pub fn input_word(x: f32, y: f32, buttons: u32) -> u32 {
    let axis = |value: f32| (value.clamp(-1.0, 1.0) * f32::from(i8::MAX)).round() as i8;
    Input::axes(axis(x), axis(y)).0 | buttons & 0xFFFF_0000
}

/// A new seed that is easy to read out and to type.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<String, JsError> {
    let bits = getrandom::u64().map_err(|error| JsError::new(&format!("no random numbers: {error}")))?;
    let letter = |(i, byte): (usize, u8)| {
        let choices = SYLLABLE[i % 2];
        char::from(choices[usize::from(byte) % choices.len()])
    };
    Ok(bits.to_le_bytes().into_iter().enumerate().map(letter).collect())
}

/// An error to throw.
fn refusal(message: String) -> JsError {
    JsError::new(&message)
}

/// `value` as plain objects and arrays.
fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("game data is plain")
}
