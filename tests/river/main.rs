//! The river: its generator and course, swimming, the predators, the race and the tick API.
#![cfg(not(target_arch = "wasm32"))]

mod api;
mod build;
mod course;
mod field;
mod forks;
mod predators;
mod race;
mod stalkers;
mod steps;
mod streaming;
mod swimming;
mod technique;
mod water;
