//! Headwater: a river spirit travels from sea to source in one day.
//!
//! `docs/architecture.md` says what each part does and which parts it may use.

pub mod art;
pub mod avatar;
pub mod frame;
pub mod math;
pub mod profile;
#[cfg(target_arch = "wasm32")]
pub mod render;
pub mod sim;
pub mod view;
#[cfg(target_arch = "wasm32")]
pub mod web;
