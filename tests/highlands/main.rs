//! The highlands: getting about, combat, the wardens, the land, the bots and the tick API.
#![cfg(not(target_arch = "wasm32"))]

mod answers;
mod api;
mod build;
mod bumps;
mod combat;
mod gliding;
mod land;
mod momentum;
#[path = "../support/playing.rs"]
mod playing;
mod running;
mod slopes;
mod springs;
mod wardens;
