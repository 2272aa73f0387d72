//! What stands on the mesas and floats between them. Each thing stands on the origin, sunk a little so
//! that it sits on a slope. What has six sides has a flat one toward +z, and its radius reaches a corner.

mod aids;
mod carving;
mod cover;
mod gate;
mod giant;
mod lettering;
mod ordeals;
mod relics;
mod rocks;
mod ruins;
mod sky;
mod spring;
mod trees;
mod yard;

pub use aids::{bloom, fire_ring, wind_ring};
pub use cover::{agave, flowers, grass, scrub, tuft};
pub(super) use gate::dome;
pub use gate::{city_gate, gate_leaf};
pub use giant::{giant, giants_arm, giants_hand};
pub use ordeals::{fire_jar, idol, sluice, sluice_wheel, stopper};
pub use relics::{bones, cairn, urn, vent};
pub use rocks::{boulder, rubble, stone};
pub use ruins::{gateway, pillar, wall};
pub use sky::{bird, cloud};
pub use spring::{POOL_RADIUS, basin, pool, seal};
pub use trees::{crown, tree};
pub use yard::{banner_line, flagstones, lane_banner, plaque, terrace};
