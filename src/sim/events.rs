//! What the game tells the view and the page.

use serde::Serialize;
use std::collections::VecDeque;

/// The most events kept; older ones are dropped.
const CAPACITY: usize = 256;

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    /// The player set off for another lane.
    Lane {
        /// -1 for left, 1 for right.
        direction: i8,
    },
    /// The player jumped.
    Jump,
    /// The player came down on the ground.
    Land {
        /// Metres a second downward.
        speed: f32,
    },
    /// The player began to slide.
    Slide,
    /// The player began to drop fast from the air.
    Dive,
    /// The player took a glancing hit.
    Stumble,
    /// An obstacle broke.
    Smash,
    /// The player hit something head-on.
    Crash,
    /// A door ahead began to open.
    Door,
    /// The player collected a drop.
    Drop {
        /// How many in a row, this one included.
        streak: u32,
    },
    /// The player got past something at the last moment.
    NearMiss {
        /// The score's multiplier now.
        multiplier: u32,
    },
}

/// An event and when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stamped {
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
    /// The game's tick count just after it.
    pub tick: u32,
}

/// The latest events. Each reader keeps its own cursor, so none takes events from another.
#[derive(Clone, Debug, Default)]
pub struct EventLog {
    latest: VecDeque<Stamped>,
    raised: u64,
    pub(super) tick: u32,
}

impl EventLog {
    /// Records an event.
    pub fn raise(&mut self, event: Event) {
        if self.latest.len() == CAPACITY {
            self.latest.pop_front();
        }
        self.latest.push_back(Stamped { event, tick: self.tick });
        self.raised += 1;
    }

    /// The events that `cursor` has not seen, oldest first. A new cursor is zero.
    pub fn read(&self, cursor: &mut u64) -> impl Iterator<Item = Stamped> + use<'_> {
        let unseen = self.raised.saturating_sub(*cursor).min(self.latest.len() as u64) as usize;
        *cursor = self.raised;
        self.latest.range(self.latest.len() - unseen..).copied()
    }
}
