//! The journey: all four stages from one seed, with scenes between them and the keeper's fight at the end.

pub mod art;
pub mod sim;
pub(crate) mod view;
