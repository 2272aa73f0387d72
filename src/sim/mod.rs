//! The game itself: plain data that advances sixty times a second from input words alone.
//!
//! Nothing here reads a clock, keeps a global or draws, and every result is the same to the bit
//! natively and in wasm.

mod catalogue;
pub mod combat;
mod digest;
mod events;
mod game;
pub mod highlands;
mod input;
pub mod journey;
pub mod motion;
mod options;
mod reaction;
mod rewind;
pub mod river;
pub mod rooftops;
pub mod settings;
mod snapshot;
mod stage;
mod streak;
pub mod tower;

pub use catalogue::Catalogue;
pub use events::{Cause, Event, EventLog, Stamped};
pub use game::{Game, Status};
pub use input::{Button, Input};
pub use options::{Options, StageName, StageParams};
pub use snapshot::{PlayerSnapshot, Snapshot, StageDetails};
pub use stage::Stage;

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;
/// Seconds in a tick.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;

/// Goes up whenever a seed's world or the tuning changes. Records carry it.
pub const RULES_VERSION: u32 = 3;

/// A length of time, in ticks.
pub type Ticks = u32;
