//! The level: its rows, how they are drafted and paced, and the solids built from them.

mod draft;
mod generator;
mod layout;
mod obstacles;
mod opening;
mod pacing;
mod pieces;
mod placement;
mod solids;
mod track;
mod trail;

pub use draft::ways_out;
pub use generator::{Generator, fit};
pub use layout::{Corridor, Layout, Repair, Row, Threat, ThreatKind, Tile, lane_at, lane_x};
pub use obstacles::{Answer, OBSTACLES, Obstacle, ObstacleRow};
pub use opening::{Lesson, Opening};
pub use pieces::{PIECES, RoofPiece};
pub use placement::finish;
pub use solids::world_of;
pub use track::Track;
pub use trail::{Droplet, Trail};
