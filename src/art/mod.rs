//! Everything that is seen or heard, made by code: colours, meshes, animations and sound recipes.

mod biped;
mod builder;
pub mod city;
mod coarse;
mod forms;
pub mod gaits;
pub mod guards;
pub mod heroes;
pub mod highlands;
pub mod markers;
pub mod moves;
pub mod music;
pub mod palette;
mod patterns;
mod rig;
mod shapes;
pub mod sheer;
pub mod sounds;
pub mod summit;
pub mod tower;
pub mod valley;

pub use builder::{Builder, Corner, Mark, Model, Paint};
pub use coarse::coarsened;
pub use patterns::{Pattern, patterns};
