//! What happens only in the highlands.

use crate::sim::{self, OwnEvent};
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
    /// Wardens began to rise.
    Wake,
    /// A spring broke free.
    Spring {
        /// Which, from 0.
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
