//! The table of events, which are the river's set pieces.

mod ends;
mod forks;
mod runs;

pub use ends::PAST_FINISH;

use super::draft::Draft;
use crate::math::Stream;
use crate::sim::{Spawn, assert_in_enum_order};
use crate::stages::river::sim::predators::{Angler, Bear};
use serde::Serialize;

/// A kind of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "each row has its help")]
pub enum EventKind {
    Estuary,
    Pool,
    Falls,
    Ford,
    Rapids,
    Bridge,
    LogJam,
    Whirlpool,
    Cave,
    FloodedWood,
    Cataract,
    Heronry,
    Narrows,
    Weir,
    Mill,
    Nets,
    BeaverDam,
    Lock,
    Island,
    Creek,
    Culvert,
    GravelBar,
    Lake,
}

/// All that is known of an event.
pub struct EventRow {
    /// Which it is.
    pub kind: EventKind,
    /// What the contents and `params.pieces` call it.
    pub name: &'static str,
    /// Its switch in `params.events`.
    pub setting: &'static str,
    /// What the player is told that it is called.
    pub title: &'static str,
    /// What it is.
    pub help: &'static str,
    /// Its spawn rule. The depth is the event's number in the course, and the cap is for one course.
    pub spawn: Spawn,
    pub(in crate::stages::river::sim::course) draft: fn(&mut Stream) -> Draft,
}

const AT_AN_END: Spawn = Spawn { first_depth: 0, weight: 0.0, cap: 1 };

/// The rule of an event that may come from a place in the course on.
const fn from(first_depth: u32) -> Spawn {
    Spawn { first_depth, weight: 1.0, cap: Spawn::UNCAPPED }
}

/// A row for each event, in the order of [`EventKind`], with the forks last. Nothing hunts in a course's first two.
const EVENTS: &[EventRow] = &[
    EventRow {
        kind: EventKind::Estuary,
        name: "estuary",
        setting: "estuary",
        title: "The Estuary",
        help: "The start, where seals follow the fish in.",
        spawn: AT_AN_END,
        draft: ends::estuary,
    },
    EventRow {
        kind: EventKind::Pool,
        name: "pool",
        setting: "pool",
        title: "The Great Stair",
        help: "The finish, above the falls that the old bear holds.",
        spawn: AT_AN_END,
        draft: ends::stair,
    },
    EventRow {
        kind: EventKind::Falls,
        name: "falls",
        setting: "falls",
        title: "The Steps",
        help: "Steps to leap.",
        spawn: from(2),
        draft: runs::falls,
    },
    EventRow {
        kind: EventKind::Ford,
        name: "ford",
        setting: "ford",
        title: "Bears' Ford",
        help: "Thin water, and bears.",
        spawn: from(Bear::ROW.spawn.first_depth),
        draft: runs::ford,
    },
    EventRow {
        kind: EventKind::Rapids,
        name: "rapids",
        setting: "rapids",
        title: "Boulder Rapids",
        help: "Fast water among boulders.",
        spawn: from(2),
        draft: runs::rapids,
    },
    EventRow {
        kind: EventKind::Bridge,
        name: "bridge",
        setting: "bridge",
        title: "Fishermen's Bridge",
        help: "Fishermen overhead.",
        spawn: from(Angler::ROW.spawn.first_depth),
        draft: runs::bridge,
    },
    EventRow {
        kind: EventKind::LogJam,
        name: "log-jam",
        setting: "logJam",
        title: "The Log Jam",
        help: "Logs to leap or to dive under.",
        spawn: from(2),
        draft: runs::log_jam,
    },
    EventRow {
        kind: EventKind::Whirlpool,
        name: "whirlpool",
        setting: "whirlpool",
        title: "The Cauldrons",
        help: "Whirlpools, whose outer rims run upstream.",
        spawn: from(2),
        draft: runs::whirlpool,
    },
    EventRow {
        kind: EventKind::Cave,
        name: "cave",
        setting: "cave",
        title: "Glow-worm Cave",
        help: "A dark cave of columns, with a pike in it.",
        spawn: from(4),
        draft: runs::cave,
    },
    EventRow {
        kind: EventKind::FloodedWood,
        name: "flooded-wood",
        setting: "floodedWood",
        title: "The Drowned Wood",
        help: "A slalom between standing trees.",
        spawn: from(2),
        draft: runs::flooded_wood,
    },
    EventRow {
        kind: EventKind::Cataract,
        name: "cataract",
        setting: "cataract",
        title: "The Cataract",
        help: "Falls that only a wave's leap clears.",
        spawn: from(2),
        draft: runs::cataract,
    },
    EventRow {
        kind: EventKind::Heronry,
        name: "heronry",
        setting: "heronry",
        title: "The Heronry",
        help: "Thin water, and herons.",
        spawn: from(4),
        draft: runs::heronry,
    },
    EventRow {
        kind: EventKind::Narrows,
        name: "narrows",
        setting: "narrows",
        title: "The Narrows",
        help: "A torrent, to be climbed from eddy to eddy.",
        spawn: from(2),
        draft: runs::narrows,
    },
    EventRow {
        kind: EventKind::Weir,
        name: "weir",
        setting: "weir",
        title: "The Weir",
        help: "A fish ladder, or one great leap.",
        spawn: from(1),
        draft: forks::weir,
    },
    EventRow {
        kind: EventKind::Mill,
        name: "mill",
        setting: "mill",
        title: "The Mill",
        help: "A fall to leap, or a ride on the wheel.",
        spawn: from(1),
        draft: forks::mill,
    },
    EventRow {
        kind: EventKind::Nets,
        name: "nets",
        setting: "nets",
        title: "The Nets",
        help: "Through the gaps, or over the top.",
        spawn: from(3),
        draft: forks::nets,
    },
    EventRow {
        kind: EventKind::BeaverDam,
        name: "beaver-dam",
        setting: "beaverDam",
        title: "The Beaver Dam",
        help: "Over the dams, or under the lodge.",
        spawn: from(3),
        draft: forks::beaver_dam,
    },
    EventRow {
        kind: EventKind::Lock,
        name: "lock",
        setting: "lock",
        title: "The Lock",
        help: "The spillway, or gates that lift and drop.",
        spawn: from(3),
        draft: forks::lock,
    },
    EventRow {
        kind: EventKind::Island,
        name: "island",
        setting: "island",
        title: "The Island",
        help: "A broad, strong channel, or eddies among rocks.",
        spawn: from(1),
        draft: forks::island,
    },
    EventRow {
        kind: EventKind::Creek,
        name: "creek",
        setting: "creek",
        title: "Heron's Creek",
        help: "The main stream, or a quiet creek with a heron in it.",
        spawn: from(3),
        draft: forks::creek,
    },
    EventRow {
        kind: EventKind::Culvert,
        name: "culvert",
        setting: "culvert",
        title: "The Culvert",
        help: "Round the embankment, or through its narrow pipe.",
        spawn: from(3),
        draft: forks::culvert,
    },
    EventRow {
        kind: EventKind::GravelBar,
        name: "gravel-bar",
        setting: "gravelBar",
        title: "The Gravel Bar",
        help: "Round the bar, or a leap and a flop over it.",
        spawn: from(1),
        draft: forks::gravel_bar,
    },
    EventRow {
        kind: EventKind::Lake,
        name: "lake",
        setting: "lake",
        title: "The Lily Lake",
        help: "Round by the shore, or across the weed and over the pike.",
        spawn: from(3),
        draft: forks::lake,
    },
];

assert_in_enum_order!(EVENTS, kind);

/// The events that may come between the estuary and the pool.
pub const PIECES: &[EventRow] = EVENTS.split_at(2).1;

impl EventKind {
    /// Its row of the table.
    pub fn row(self) -> &'static EventRow {
        &EVENTS[self as usize]
    }

    /// Whether it is one of the pieces that have a safe way and a quicker one.
    pub fn is_fork(self) -> bool {
        self as usize >= Self::Weir as usize
    }
}
