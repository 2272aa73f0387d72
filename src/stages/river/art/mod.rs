//! The river's valley: its creatures, its scenery and its skyline. Metres, y up, facing -z.

pub mod angler;
pub mod bear;
pub mod eagle;
pub mod heron;
pub mod pike;
pub mod salmon;
pub mod scenery;
pub mod seal;
mod skyline;

pub use skyline::skyline;
