//! The tower: its storeys, tracks and lifts, the guards' rounds and senses, fighting, the flood and the tick API.
#![cfg(not(target_arch = "wasm32"))]

mod api;
mod behaviours;
mod build;
mod chase;
mod climb;
mod doors;
mod fighting;
mod fixtures;
mod journey;
mod keeper;
mod kinds;
mod light;
mod noise;
mod patrols;
#[path = "../support/playing.rs"]
mod playing;
mod senses;
mod storeys;
mod themes;
mod tools;
mod tracks;
