//! What happens only on the journey.

use crate::sim::{self, Charm, OwnEvent};
use glam::Vec3;
use serde::Serialize;

/// Anything that happens here: what stages share, or a [`JourneyEvent`].
pub type Event = sim::Event<JourneyEvent>;

/// An event that no other stage has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum JourneyEvent {
    /// A stage of the journey was finished.
    Split {
        /// Which, from 0.
        number: usize,
    },
    /// The player went on from a shrine.
    Shrine {
        /// What they bought.
        charm: Option<Charm>,
    },
    /// The keeper was brought to its knees.
    Kneel,
    /// The hero burst out of a grate.
    Geyser {
        /// Where.
        at: Vec3,
    },
}

impl OwnEvent for JourneyEvent {
    fn deed(&self) -> Option<&'static str> {
        let Self::Split { number } = self else { return None };
        [Some("river"), Some("highlands"), None, Some("journey")][*number]
    }
}
