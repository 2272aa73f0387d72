//! The rooftops: the level and its proof, the runner, the score, the bots and the tick API.
#![cfg(not(target_arch = "wasm32"))]

mod api;
mod audit;
mod bots;
mod build;
mod fairness;
mod generator;
mod hits;
mod lanes;
mod moves;
mod score;
