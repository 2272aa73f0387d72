//! What carries the runner: a wall to run along, a zip line, an awning and the top of a crate.
//!
//! Each sets the height of the feet by the distance run, and not by time, so it has the same shape at any speed. The
//! runner and the proof both follow the one [`Hold`].

use super::{Obstacle, Tile};
use crate::math::{approach, progress};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use glam::FloatExt;
use serde::Serialize;
use std::ops::Range;

/// Metres above the roof at which the feet go along a wall, or under a line.
pub const LIFT: f32 = 1.0;
/// Metres that an awning throws the runner: a level, and room to spare.
const THROW: f32 = 4.3;
/// Metres into its tile at which an awning throws, and past which it has been missed.
pub const AWNING: Range<f32> = 1.5..5.0;
/// Metres into a crate's tile over which a jump becomes a vault.
const VAULT: Range<f32> = 1.8..6.3;
/// Metres above or below a hold from which it can be taken.
const REACH: f32 = 2.2;

/// A way to be carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RideKind {
    /// Along a wall on the outer side of an outer lane.
    WallRun,
    /// Down a line over the lane.
    ZipLine,
    /// Up from an awning.
    Bounce,
    /// Over a crate.
    Vault,
}

impl RideKind {
    /// Whether it may go on for many rows.
    pub fn lasts(self) -> bool {
        matches!(self, Self::WallRun | Self::ZipLine)
    }

    /// Whether the proof has spots on it. They keep every move short, even where one ride leads on to another.
    pub fn has_spots(self) -> bool {
        self != Self::Vault
    }

    /// Metres up or down for each metre run at which it draws the feet to itself. Each is steeper than its ride.
    fn pull(self) -> f32 {
        match self {
            Self::WallRun => 0.25,
            Self::ZipLine => 0.5,
            Self::Bounce => 1.3,
            Self::Vault => 0.9,
        }
    }
}

/// One tile's length of a ride.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Ride {
    /// Which it is.
    pub kind: RideKind,
    /// Metres up to the feet at the tile's near and far ends.
    pub heights: [f32; 2],
}

/// A point of a ride.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    /// Which ride it is on.
    pub kind: RideKind,
    /// Metres up to the feet.
    pub height: f32,
    /// Whether the ride can be joined here.
    is_open: bool,
}

impl Ride {
    /// A ride over a flat roof of this `level`.
    pub fn over(level: u8, kind: RideKind) -> Self {
        let roof = Tile::roof(level).roof_at(0.0);
        Self { kind, heights: if kind == RideKind::Bounce { [roof + 0.05, roof + THROW] } else { [roof + LIFT; 2] } }
    }

    /// The way over a crate on a roof of this height.
    pub(super) fn vault(roof: f32) -> Self {
        Self { kind: RideKind::Vault, heights: [roof + Obstacle::Crate.bounds().max.y + 0.15; 2] }
    }

    /// Its point `along` metres into the tile, if it reaches there.
    pub fn hold(self, along: f32) -> Option<Hold> {
        let Self { kind, heights: [near, far] } = self;
        let share = match kind {
            RideKind::Vault if !VAULT.contains(&along) => return None,
            RideKind::Bounce => {
                let to_go = progress(ROW_LENGTH, AWNING.start, along);
                1.0 - to_go * to_go
            }
            _ => along / ROW_LENGTH,
        };
        Some(Hold { kind, height: near.lerp(far, share), is_open: kind != RideKind::Bounce || along < AWNING.end })
    }
}

impl Hold {
    /// Whether it takes a runner whose feet are at `height`. All but an awning must be jumped for.
    pub fn takes(self, height: f32, has_jumped: bool) -> bool {
        let is_near = height - self.height < REACH && (self.kind == RideKind::Bounce || self.height - height < REACH);
        self.is_open && is_near && (has_jumped || self.kind == RideKind::Bounce)
    }

    /// The height of feet that were at `height`, after being carried `metres`.
    pub fn carry(self, height: f32, metres: f32) -> f32 {
        approach(height, self.height, self.kind.pull() * metres)
    }
}
