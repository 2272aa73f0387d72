//! What happens only on the rooftops.

use super::level::{Prize, RideKind};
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
    /// The run ended.
    Crash,
    /// The player got past something at the last moment.
    NearMiss {
        /// The score's multiplier now.
        multiplier: u32,
    },
    /// The player began to run along a wall.
    WallRun,
    /// The player caught a zip line.
    ZipLine,
    /// The player jumped from the end of a wall or a line.
    LeapOff,
    /// The player began to vault a crate.
    Vault,
    /// An awning threw the player.
    Bounce,
    /// The player rolled out of a hard landing.
    Roll,
    /// The player landed hard, and did not roll.
    Thud,
    /// A stunt or a near miss added to the chain.
    Chain {
        /// How many links it has, this one included.
        links: u32,
    },
    /// The player ran into some washing.
    Tangle,
    /// The player collected a pearl or a pickup.
    Pickup {
        /// Which.
        name: Prize,
    },
    /// A whirlpool or a surge ran out.
    Spent,
    /// A bubble took a hit, and threw the player clear.
    Burst,
    /// A flight ended.
    Alight,
}

impl RooftopsEvent {
    pub(super) fn of_ride(kind: RideKind) -> Self {
        match kind {
            RideKind::WallRun => Self::WallRun,
            RideKind::ZipLine => Self::ZipLine,
            RideKind::Bounce => Self::Bounce,
            RideKind::Vault => Self::Vault,
        }
    }
}

impl OwnEvent for RooftopsEvent {
    fn deed(&self) -> Option<&'static str> {
        matches!(self, Self::NearMiss { .. }).then_some("near-misses")
    }
}
