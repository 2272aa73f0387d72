//! The river's valley: its creatures, its scenery and its skyline. Metres, y up, facing -z.

pub mod angler;
pub mod bear;
pub mod eagle;
pub mod salmon;
pub mod scenery;
mod skyline;

pub use skyline::skyline;
