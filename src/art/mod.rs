//! The art that stages share, all made by code: colours, mesh building, heroes and animations.

pub(crate) mod biped;
mod builder;
mod decimate;
pub(crate) mod foliage;
pub(crate) mod forms;
pub mod gaits;
pub mod heroes;
pub mod lawn;
pub mod markers;
pub mod moves;
pub mod palette;
mod patterns;
mod piecemeal;
pub(crate) mod rig;
pub(crate) mod shapes;
pub mod translucent;
pub mod water;
pub(crate) mod wraith;

pub use builder::{Builder, Corner, Mark, Model, Paint};
pub use decimate::decimated;
pub use patterns::{Pattern, patterns};
pub use piecemeal::{Piecemeal, Ration, Steps};
