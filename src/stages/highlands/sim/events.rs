//! What happens only in the highlands.

use crate::sim::{self, OwnEvent};
use glam::Vec3;
use serde::Serialize;

/// Anything that happens here: what stages share, or a [`HighlandsEvent`].
pub type Event = sim::Event<HighlandsEvent>;

/// An event that no other stage has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum HighlandsEvent {
    /// The hero spread its wing.
    Glide,
    /// It let the wing go.
    Furl,
    /// A wall folded the wing.
    Collapse,
    /// An updraft caught the wing.
    Updraft,
    /// The hero mantled on to a ledge.
    Scramble,
    /// A downdraught caught the wing.
    Downdraught,
    /// A river of wind took the wing along.
    Wind,
    /// The hero flew through a wind ring.
    Ring {
        /// Its middle.
        at: Vec3,
    },
    /// A bloom threw the hero.
    Bounce {
        /// Its foot.
        at: Vec3,
    },
    /// The hero kicked off a wall.
    Kick,
    /// A landing fitted the slope, and gave speed.
    Landing {
        /// Whether it was the better of the two grades.
        perfect: bool,
    },
    /// A stream took the hero along.
    Surf,
    /// The hero began a plunge.
    Plunge,
    /// The hero took a relic.
    Relic {
        /// How many that makes.
        count: usize,
    },
    /// A blow burst a jar.
    Jar {
        /// Where it stood.
        at: Vec3,
    },
    /// A warden was thrown against something hard.
    Crash {
        /// Its number among the fighters.
        fighter: usize,
    },
    /// The hero got a step further with an ordeal: a ring of fire, a sluice or a stopper.
    Step {
        /// How many that makes.
        count: usize,
        /// Where.
        at: Vec3,
    },
    /// An ordeal's steps were undone, by a wrong one or for want of time.
    Undone,
    /// Wardens began to rise.
    Wake,
    /// A guardian began to rise.
    Guardian,
    /// A spring broke free.
    Spring {
        /// How many were free before it.
        number: usize,
    },
}

impl OwnEvent for HighlandsEvent {
    fn deed(&self) -> Option<&'static str> {
        (*self == Self::Glide).then_some("glides")
    }
}

/// What ends a life.
pub mod cause {
    use crate::sim::Cause;

    /// A fall into the cloud.
    pub const FALL: Cause = Cause("fall");
    /// A warden's blow.
    pub const WARDEN: Cause = Cause("warden");
}
