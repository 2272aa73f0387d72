//! The old city: the roofs that are run on, the town beside them, and the skyline.
//!
//! The runner looks along -z. Whatever stands beside the track is built for the right-hand side
//! and mirrored, so its visible walls face +z and -x. The rest is built only for the Workshop.

mod corridor;
mod decks;
mod districts;
pub mod fixtures;
pub mod hall;
mod houses;
pub mod interiors;
mod landmarks;
pub mod movers;
pub mod obstacles;
mod ornaments;
mod paints;
pub mod prizes;
mod quarter;
pub mod rides;
mod roofs;
pub mod signs;
mod skyline;
mod terrace;
mod turret;
mod verge;

pub use corridor::{DOORWAY, Passage};
pub use decks::{Decking, PITCH};
pub use districts::Look;
pub use landmarks::Landmark;
pub use ornaments::{festoon, street};
pub use quarter::{BLOCK_LENGTH, Block, ROWS_IN_BLOCK};
pub use skyline::skyline;
pub use terrace::{Side, Terrace};
pub use turret::turret;

/// The height of the streets below the track.
pub const STREET: f32 = -15.0;
