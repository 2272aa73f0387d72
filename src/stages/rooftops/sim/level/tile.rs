//! One lane of one row: its roof, and what is under it, on it and over it.

use super::{Answer, Build, Hold, Obstacle, Ride};
use crate::math::Bounds;
use crate::stages::rooftops::sim::tuning::{GAP_SECONDS, LEVEL_HEIGHT, ROW_LENGTH};
use glam::Vec3;
use serde::Serialize;

/// An indoor section under a tile's roof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Corridor {
    /// The level of its floor.
    pub floor: u8,
    /// Whether it begins here, behind a door.
    pub door: bool,
}

/// One lane of one row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tile {
    /// The level of its roof; for a ramp, of its far end.
    pub height: u8,
    /// Whether the roof climbs one level along the tile.
    pub ramp: bool,
    /// The corridor under the roof.
    pub corridor: Option<Corridor>,
    /// What stands on the roof, or opens in it.
    pub obstacle: Option<Obstacle>,
    /// Metres about its middle that are open to the street.
    pub gap: u8,
    /// What can carry the runner along it. No tile has both this and a corridor.
    pub ride: Option<Ride>,
}

impl Tile {
    /// A bare, flat roof.
    pub fn roof(height: u8) -> Self {
        Self { height, ..Self::default() }
    }

    /// The same roof and corridor carried on, flat and empty.
    #[must_use]
    pub fn continued(self) -> Self {
        Self { corridor: self.corridor.map(|corridor| Corridor { door: false, ..corridor }), ..Self::roof(self.height) }
    }

    /// This tile with another obstacle. A hole is cut to suit the row's `speed`, so that no runner can skim over it.
    #[must_use]
    pub fn with(self, obstacle: Option<Obstacle>, speed: f32) -> Self {
        let gap = match obstacle {
            Some(Obstacle::SheerDrop) => ROW_LENGTH,
            Some(hole) if hole.row().build == Build::Hole => libm::roundf(GAP_SECONDS * speed).clamp(3.0, 8.0),
            _ => 0.0,
        };
        Self { obstacle, gap: gap as u8, ..self }
    }

    /// Whether it has no roof at all. Its height is then that of the roof that it lacks.
    pub fn is_void(self) -> bool {
        self.obstacle == Some(Obstacle::SheerDrop)
    }

    /// Whether it is a flat roof with nothing in it, on it or over it.
    pub fn is_bare(self) -> bool {
        self == Self::roof(self.height)
    }

    /// The move that gets past its obstacle, if it has one.
    pub fn answer(self) -> Option<Answer> {
        self.obstacle.map(Obstacle::answer)
    }

    /// What its obstacle takes up, measured from the middle of the roof. A hole is flat.
    pub fn bounds(self) -> Option<Bounds> {
        let half = Vec3::Z * f32::from(self.gap) / 2.0;
        self.obstacle.map(Obstacle::bounds).map(|bounds| Bounds { min: bounds.min - half, max: bounds.max + half })
    }

    /// Where it would carry a runner who is `along` metres into it.
    pub fn hold(self, along: f32) -> Option<Hold> {
        let vault = || (self.answer() == Some(Answer::Vault)).then(|| Ride::vault(self.roof_at(0.0)));
        self.ride.or_else(vault)?.hold(along)
    }

    /// Whether a corridor begins here.
    pub fn door(self) -> bool {
        self.corridor.is_some_and(|corridor| corridor.door)
    }

    /// The level of the roof's near end.
    pub fn near_height(self) -> u8 {
        self.height - u8::from(self.ramp)
    }

    /// The level of its corridor's floor, or else of its roof.
    pub fn lowest_floor(self) -> u8 {
        self.corridor.map_or(self.height, |corridor| corridor.floor)
    }

    /// Metres up to the roof, `along` metres into the tile.
    pub fn roof_at(self, along: f32) -> f32 {
        let climbed = if self.ramp { along / ROW_LENGTH } else { 0.0 };
        (f32::from(self.near_height()) + climbed) * LEVEL_HEIGHT
    }

    /// Metres up to the corridor's floor.
    pub fn indoor_floor(self) -> Option<f32> {
        self.corridor.map(|corridor| f32::from(corridor.floor) * LEVEL_HEIGHT)
    }
}
