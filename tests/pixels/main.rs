//! The shaders, judged by the pixels that a real browser draws. Each test also draws its scene
//! without the effect, so that it fails if the effect is off.
#![cfg(target_arch = "wasm32")]

mod character;
mod door;
mod grass;
mod lighting;
mod obstacle;
mod pattern;
mod popup;
mod post;
mod screen_door;
mod speed_lines;
mod studio;
mod vrm;
mod water;
mod weather;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
