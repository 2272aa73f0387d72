//! What happens only on the rooftops.

use crate::sim::{self, OwnEvent};
use serde::Serialize;

/// Anything that happens here: what stages share, or a [`RooftopsEvent`].
pub type Event = sim::Event<RooftopsEvent>;

/// An event that no other stage has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RooftopsEvent {
    /// The player set off for another lane.
    Lane {
        /// -1 for left, 1 for right.
        direction: i8,
    },
    /// The player began to drop fast from the air.
    Dive,
    /// An obstacle broke.
    Smash,
    /// The player hit something head-on.
    Crash,
    /// The player got past something at the last moment.
    NearMiss {
        /// The score's multiplier now.
        multiplier: u32,
    },
}

impl OwnEvent for RooftopsEvent {
    fn deed(&self) -> Option<&'static str> {
        matches!(self, Self::NearMiss { .. }).then_some("near-misses")
    }
}
