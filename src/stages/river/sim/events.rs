//! What happens only on the river.

use crate::sim::{self, Cause, OwnEvent};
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
    /// That leap was from a standing wave.
    Soar,
    /// A salmon cut cleanly into the water.
    Clean,
    /// That leap followed a clean entry.
    Chain {
        /// Leaps in the chain so far.
        length: u32,
    },
    /// A salmon came down on ice.
    Glide,
    /// A mill's wheel took up a salmon.
    Scoop,
    /// A salmon is being towed along in another's wake.
    Slipstream,
    /// Two salmon met shoulder to shoulder.
    Jostle,
    /// A salmon gained a place.
    Overtake {
        /// Its new place, from 1.
        place: u32,
    },
    /// A salmon lost a place.
    Overtaken {
        /// Its new place.
        place: u32,
    },
    /// One of the field was caught nearby.
    Taken {
        /// Who.
        name: &'static str,
        /// By what.
        by: Cause,
    },
    /// A salmon took the quicker side of a fork.
    Shortcut,
    /// A seal gave chase.
    Bark,
    /// A heron drew back its neck.
    Croak,
    /// A pike left its lair.
    Stir,
    /// A seal, a heron or a pike struck.
    Snap,
    /// It missed the salmon that it was after.
    Escape,
    /// The old bear reared.
    Roar,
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
    /// The old bear's.
    pub const OLD_BEAR: Cause = Cause("old-bear");
    /// A seal.
    pub const SEAL: Cause = Cause("seal");
    /// A heron's bill.
    pub const HERON: Cause = Cause("heron");
    /// A pike.
    pub const PIKE: Cause = Cause("pike");
    /// Too long out of water.
    pub const AIR: Cause = Cause("air");
}
