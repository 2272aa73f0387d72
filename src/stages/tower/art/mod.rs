//! The tower: a cutaway of furnished storeys. Metres, y up, seen from +z.
//!
//! A storey is a row of bays along x. Each has a stretch of corridor in front, then the parting
//! wall, then perhaps a back room. A bay is built about its own middle, with its floor at y = 0.

mod architecture;
pub mod badges;
mod dressing;
mod ends;
mod fixtures;
mod floors;
mod furniture;
mod gates;
pub mod guards;
mod joinery;
mod lamps;
mod ledge;
mod lift;
mod light;
mod outside;
mod paints;
mod plan;
mod rooms;
mod skyline;
mod stairs;
#[cfg(test)]
mod tests;
mod themes;
mod walls;

pub use ends::{crown, rock};
pub use fixtures::{chandelier, key, pearl};
pub use gates::{bars, door_leaf, padlock};
pub use lift::lift_car;
pub use light::Source;
pub use plan::{Back, Bay, Front, Hand, Plan};
pub use skyline::skyline;

/// The height of a beam that the hero hangs from.
pub const BEAM: f32 = 3.1;

const BAYS: usize = 16;
/// Metres along a bay, and from one floor to the next.
const BAY: f32 = 4.0;
const HALF: f32 = BAY / 2.0;
/// Metres through a floor.
const SLAB: f32 = 0.3;
const CEILING: f32 = BAY - SLAB;
/// The z of the parting wall's two faces.
const WALL: f32 = -3.8;
const BEHIND_WALL: f32 = -4.2;
/// The z of the back rooms' far wall.
const REAR: f32 = -8.0;
/// Metres of corridor between each last bay and the outer wall.
const MARGIN: f32 = 1.0;
