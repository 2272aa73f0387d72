//! The rooftops: the level and its proof, the runner, the score, the bots and the tick API.
#![cfg(not(target_arch = "wasm32"))]

mod api;
mod audit;
mod bots;
mod build;
mod districts;
mod fairness;
mod generator;
mod hits;
mod lanes;
mod moves;
mod pickups;
mod score;
mod stunts;
