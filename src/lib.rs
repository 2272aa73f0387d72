//! Headwater: a river spirit travels from sea to source in one day.
//!
//! `docs/architecture.md` says what each part does and which parts it may use.

pub mod math;
pub mod sim;
