//! What stands in and beside the river. Each thing stands on the origin, sunk a little so that it
//! sits on a slope; for what floats, y = 0 is the water's surface.

mod barriers;
mod cave;
mod coast;
mod crossings;
mod landmarks;
mod machines;
mod mounds;
mod paints;
mod plants;
mod riverbed;
mod rocks;
mod timber;
mod vortex;

pub use barriers::{dam, lodge, net, raft, vault};
pub use cave::{cave_roof, column};
pub use coast::{boat, lighthouse, sailing_boat, sea_arch, sea_stack};
pub use crossings::{bridge, gate};
pub use landmarks::{cabin, shrine};
pub use machines::{fork_sign, gantry, lock_gate, mill, wheel};
pub use mounds::{mound_paint, wading_tree};
pub use plants::{birch, far_pine, flowers, lily_pads, maple, pine, reeds, shrub, tuft};
pub use riverbed::{kelp, minnow, rosette, weed};
pub use rocks::{boulder, pebbles, stone};
pub use timber::{hook, log_jam, nest, snag};
pub use vortex::vortex;
