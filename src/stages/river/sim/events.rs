//! What happens only on the river.

use crate::sim::{self, OwnEvent};
use serde::Serialize;

/// Anything that happens here: what stages share, or a [`RiverEvent`].
pub type Event = sim::Event<RiverEvent>;

/// An event that no other stage has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RiverEvent {
    /// A salmon began a burst.
    Burst,
    /// A salmon left the water in a leap.
    Leap,
    /// A salmon came down in the water.
    Splash {
        /// Metres a second downward.
        speed: f32,
    },
    /// A salmon came down on land, and flopped up again.
    Flop,
    /// A bear reared.
    Growl,
    /// A bear struck.
    Swipe,
    /// A fisherman called out.
    Shout,
    /// A fisherman threw his hook.
    Cast,
    /// A hook met the water.
    Plop,
    /// The eagle cried.
    Cry,
    /// The eagle began its dive.
    Stoop,
}

impl OwnEvent for RiverEvent {
    fn deed(&self) -> Option<&'static str> {
        (*self == Self::Leap).then_some("leaps")
    }
}

/// What ends a life.
pub mod cause {
    use crate::sim::Cause;

    /// A bear's claws.
    pub const BEAR: Cause = Cause("bear");
    /// The eagle.
    pub const EAGLE: Cause = Cause("eagle");
    /// A fisherman's hook.
    pub const HOOK: Cause = Cause("hook");
    /// Too long out of water.
    pub const AIR: Cause = Cause("air");
}
