//! The character controller: reported faults as scenes, geometry against an oracle, and clutter.
#![cfg(not(target_arch = "wasm32"))]

mod build;
mod cases;
mod clutter;
mod geometry;
mod scene_files;
