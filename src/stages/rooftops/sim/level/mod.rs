//! The level: its rows, how they are drafted and paced, and the solids built from them.

mod districts;
mod draft;
mod generator;
mod itinerary;
mod layout;
mod local;
mod obstacles;
mod opening;
mod pacing;
mod pieces;
mod placement;
mod prizes;
mod rides;
mod solids;
mod tile;
mod track;
mod trail;

pub use districts::{DISTRICTS, District, DistrictRow, Line};
pub use draft::ways_out;
pub use generator::{Generator, fit};
pub use itinerary::{Itinerary, THRESHOLD, Visit};
pub use layout::{Layout, Repair, Row, Threat, ThreatKind, lane_at, lane_x};
pub use obstacles::{Answer, Build, OBSTACLES, Obstacle, ObstacleRow};
pub use opening::{Lesson, Opening};
pub use pieces::{PIECES, RoofPiece};
pub use placement::finish;
pub use prizes::{Laid, Prize};
pub use rides::{AWNING, Hold, LIFT, Ride, RideKind};
pub use solids::world_of;
pub use tile::{Corridor, Tile};
pub use track::{Course, Track};
pub use trail::{Droplet, Trail};
