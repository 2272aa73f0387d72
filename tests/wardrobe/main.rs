//! Finding the humanoid in a figure, binding it, and what hangs on it.
#![cfg(not(target_arch = "wasm32"))]

mod binding;
mod build;
mod files;
mod matching;
mod poses;
#[path = "../import/write.rs"]
mod write;
