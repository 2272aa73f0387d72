//! The character controller that every stage shares.
//!
//! A [`World`] holds the solids. [`Nearby::slide`] is the one move operation: it carries a
//! [`Collider`] as near to where it wants to be as the solids allow. A [`Walker`] layers ground,
//! slopes, steps and ceilings over that move; a swimmer calls the move alone.

mod collider;
mod footing;
mod planes;
pub mod scene;
mod shape;
mod slide;
mod sweep;
mod triangle;
mod walker;
mod world;

pub use collider::Collider;
pub use footing::Ground;
pub use shape::{Separation, Shape};
pub use slide::{Contact, MAX_PASSES, Move, Outcome, Slid};
pub use triangle::Triangle;
pub use walker::{Gait, Stride, Walker};
pub use world::{Nearby, RayHit, Solid, SolidId, World};
