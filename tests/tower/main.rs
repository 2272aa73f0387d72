//! The tower: its storeys, tracks and lifts, the guards' rounds and senses, fighting, the flood and the tick API.
#![cfg(not(target_arch = "wasm32"))]

mod api;
mod behaviours;
mod build;
mod climb;
mod doors;
mod fighting;
mod journey;
mod patrols;
#[path = "../support/playing.rs"]
mod playing;
mod senses;
mod storeys;
mod tracks;
