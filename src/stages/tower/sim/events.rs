//! What happens only in the tower.

use crate::sim::{self, OwnEvent};
use glam::Vec3;
use serde::Serialize;

/// Anything that happens here: what stages share, or a [`TowerEvent`].
pub type Event = sim::Event<TowerEvent>;

/// An event that no other stage has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TowerEvent {
    /// The hero set off for another track.
    Track {
        /// Which: 0 is the front one.
        track: u8,
    },
    /// A door shut.
    Shut,
    /// A lift set off with the hero.
    Lift,
    /// The hero got out of sight.
    Hide,
    /// A guard noticed something.
    Suspect {
        /// Who.
        fighter: usize,
    },
    /// A guard went after the hero.
    Alarm {
        /// Who.
        fighter: usize,
    },
    /// A guard went back to its round.
    GiveUp {
        /// Who.
        fighter: usize,
    },
    /// Something was loud enough for guards to hear.
    Noise {
        /// Where.
        at: Vec3,
        /// Metres within which they do.
        radius: f32,
    },
    /// An alarm barred the ways up.
    Bars,
    /// The alarm ended, and the ways up opened.
    Unbar,
    /// The hero reached a higher floor than before.
    Floor {
        /// Which, from 1.
        number: u32,
        /// Whether the one that it left had raised no alarm.
        unseen: bool,
    },
    /// The water took a point of health.
    Choke,
}

impl OwnEvent for TowerEvent {
    fn deed(&self) -> Option<&'static str> {
        match self {
            // Match ranges, as a lift skips a floor.
            Self::Floor { number: 20.., .. } => Some("floor-20"),
            Self::Floor { number: 5.., .. } => Some("floor-5"),
            _ => None,
        }
    }
}

/// What ends a life.
pub mod cause {
    use crate::sim::Cause;

    /// A guard's blow.
    pub const GUARD: Cause = Cause("guard");
    /// The flood.
    pub const WATER: Cause = Cause("water");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_floor_that_a_lift_goes_past_counts_as_reached() {
        let deeds = [4, 6, 19, 21].map(|number| TowerEvent::Floor { number, unseen: false }.deed());
        assert_eq!(deeds, [None, Some("floor-5"), Some("floor-5"), Some("floor-20")]);
    }
}
