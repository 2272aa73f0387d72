//! The tower at night: an endless climb past guards, ahead of a flood.

pub mod art;
pub mod sim;
pub(crate) mod sounds;
pub(crate) mod view;
