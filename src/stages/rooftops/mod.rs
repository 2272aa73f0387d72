//! The rooftops at sunset: an endless run in the first person.

pub mod art;
pub mod sim;
pub(crate) mod sounds;
pub(crate) mod view;
