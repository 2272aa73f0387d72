//! The river at dawn: a salmon race upstream.

pub mod art;
pub mod sim;
pub(crate) mod sounds;
pub(crate) mod view;
