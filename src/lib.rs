//! Headwater: a river spirit travels from sea to source in one day.
//!
//! `docs/architecture.md` says what each part does and which parts it may use.

#[cfg(feature = "game")]
pub mod art;
#[cfg(feature = "game")]
pub mod audio;
pub mod avatar;
pub mod files;
pub mod frame;
#[cfg(feature = "game")]
pub mod game;
#[cfg(all(target_arch = "wasm32", not(feature = "game")))]
#[path = "web/importer.rs"]
pub mod importer;
pub mod math;
#[cfg(feature = "game")]
pub mod modes;
#[cfg(feature = "game")]
pub mod profile;
#[cfg(all(target_arch = "wasm32", feature = "game"))]
pub mod render;
#[cfg(all(target_arch = "wasm32", not(feature = "game")))]
#[path = "web/save.rs"]
pub mod save;
#[cfg(feature = "game")]
pub mod sim;
#[cfg(feature = "game")]
pub mod stages;
#[cfg(feature = "game")]
pub mod view;
#[cfg(all(target_arch = "wasm32", feature = "game"))]
pub mod web;
