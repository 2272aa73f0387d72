//! Finding the humanoid in a figure, binding it, and what hangs on it.
#![cfg(not(target_arch = "wasm32"))]

mod binding;
mod build;
mod corrections;
mod dances;
mod files;
mod matching;
mod odd_rigs;
mod poses;
mod rigging;
mod sway;
#[path = "../import/write.rs"]
mod write;
