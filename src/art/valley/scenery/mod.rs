//! What stands in and beside the river. Each thing stands on the origin, sunk a little so that it
//! sits on a slope; for what floats, y = 0 is the water's surface.

mod crossings;
mod landmarks;
mod minnow;
mod paints;
mod plants;
mod rocks;
mod timber;

pub use crossings::{bridge, gate};
pub use landmarks::{cabin, lighthouse, shrine};
pub use minnow::minnow;
pub use plants::{birch, far_pine, flowers, lily_pads, maple, pine, reeds, shrub, tuft, weed};
pub use rocks::{boulder, pebbles, stone};
pub use timber::{boat, hook, log_jam, nest, snag};
