//! The river: its generator and course, swimming, the predators, the race and the tick API.
#![cfg(not(target_arch = "wasm32"))]

mod api;
mod build;
mod course;
mod predators;
mod race;
mod steps;
mod streaming;
mod swimming;
