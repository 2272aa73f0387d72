//! What happens only in the tower.

use super::guard::Task;
use super::storey::{FixtureKind, Flooring};
use crate::sim::{self, OwnEvent};
use glam::Vec3;
use serde::Serialize;

/// Anything that happens here: what stages share, or a [`TowerEvent`].
pub type Event = sim::Event<TowerEvent>;

/// The named bonuses of one floor. A rest has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Bonuses {
    /// No guard raised the alarm.
    pub unseen: bool,
    /// The hero lost no health.
    pub untouched: bool,
    /// The hero was never lit.
    pub unlit: bool,
    /// The hero took the vault's pearl.
    pub vault: bool,
}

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
    /// The hero made a footstep that guards can hear.
    Tread {
        /// On what.
        on: Flooring,
    },
    /// The hero got into, on to or some good out of a fixture.
    Use {
        /// Which.
        fixture: FixtureKind,
    },
    /// The hero threw a drop.
    Throw,
    /// A thrown drop landed on the floor, or on a lamp's cage.
    Splash {
        /// Where.
        at: Vec3,
    },
    /// A thrown drop put a fire out.
    Douse {
        /// Where.
        at: Vec3,
    },
    /// A chandelier hit the floor.
    Shatter {
        /// Where.
        at: Vec3,
    },
    /// A gong was struck.
    Gong {
        /// Where.
        at: Vec3,
    },
    /// The hero raised a mist.
    Mist,
    /// The hero melted into a puddle.
    Melt,
    /// The hero tried a locked door, with neither its key nor the drops to melt under it.
    Locked,
    /// The hero took a key.
    Key,
    /// The hero took a vault's pearl.
    Pearl,
    /// A gust threw the hero off its feet on a ledge.
    Slip,
    /// A guard set off for a fixture.
    Errand {
        /// Who.
        fighter: usize,
        /// What for.
        task: Task,
    },
    /// A fire was lit again.
    Relight {
        /// Where.
        at: Vec3,
    },
    /// A guard looked into a hiding place.
    Search {
        /// Where.
        at: Vec3,
        /// Whether the hero was in it.
        found: bool,
    },
    /// A guard found a fallen one, and called the others.
    Discover {
        /// Who.
        fighter: usize,
    },
    /// A guard set off up a flight after the hero.
    Follow {
        /// Who.
        fighter: usize,
    },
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
        /// What the one that it left has earned.
        #[serde(flatten)]
        bonuses: Bonuses,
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
    /// A gust on a ledge.
    pub const GUST: Cause = Cause("gust");
    /// The flood.
    pub const WATER: Cause = Cause("water");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_floor_that_a_lift_goes_past_counts_as_reached() {
        let deeds = [4, 6, 19, 21].map(|number| TowerEvent::Floor { number, bonuses: Bonuses::default() }.deed());
        assert_eq!(deeds, [None, Some("floor-5"), Some("floor-5"), Some("floor-20")]);
    }
}
