//! The proof's terms: where a runner can be settled, what it can do there, and how that ends.

use crate::stages::rooftops::sim::level::{Layout, Threat};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use serde::Serialize;

/// Slices in a row.
pub const SLICES: i32 = 8;
/// Metres along a slice. A move must work from anywhere in its slice.
pub const SLICE: f32 = ROW_LENGTH / SLICES as f32;

/// A settled state in the middle of a lane: running upright, or carried by a wall, a line or an awning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Spot {
    /// Slices from the start.
    pub slice: i32,
    /// The lane.
    pub lane: usize,
    /// Whether it is in the tile's corridor or on its ride, rather than on its roof.
    pub off_roof: bool,
}

impl Spot {
    /// Its row.
    pub fn row(self) -> i32 {
        self.slice.div_euclid(SLICES)
    }

    /// Metres into its row.
    pub fn along(self) -> f32 {
        self.slice.rem_euclid(SLICES) as f32 * SLICE
    }

    /// Metres ahead to a threat.
    pub fn distance_to(self, threat: Threat) -> f32 {
        threat.distance_from(self.row()) - self.along()
    }

    /// Its place among the spots of its slice, which are two to a lane.
    pub(super) fn across(self) -> usize {
        self.lane * 2 + usize::from(self.off_roof)
    }

    /// Metres up to what it stands on, if there is such a place.
    pub fn floor(self, layout: &Layout) -> Option<f32> {
        let tile = layout.tile(self.row(), self.lane);
        let ride = || tile.hold(self.along()).filter(|hold| hold.kind.has_spots()).map(|hold| hold.height);
        if self.off_roof { tile.indoor_floor().or_else(ride) } else { Some(tile.roof_at(self.along())) }
    }
}

/// What a settled runner can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Carry on, falling if the roof or the ride ends, and thrown by an awning.
    Run,
    /// Change lane to the left.
    Left,
    /// Change lane to the right.
    Right,
    /// A held jump, which a crate, a wall or a line may take over.
    Jump,
    /// A slide.
    Slide,
}

impl Action {
    /// Every action.
    pub const ALL: [Self; 5] = [Self::Run, Self::Left, Self::Right, Self::Jump, Self::Slide];

    /// The lane that it leads to from `lane`; out of range if that is off the side.
    pub fn lane_after(self, lane: usize) -> usize {
        match self {
            Self::Left => lane.wrapping_sub(1),
            Self::Right => lane + 1,
            Self::Run | Self::Jump | Self::Slide => lane,
        }
    }
}

/// How a move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Settled again.
    At(Spot),
    /// Against a threat.
    Hit(Threat),
    /// It cannot be made, or has no purpose here.
    Refused,
}
