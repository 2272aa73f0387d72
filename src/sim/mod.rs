//! What stages' simulations share. Each is plain data that advances sixty times a second from input words alone.
//!
//! Nothing here reads a clock, keeps a global or draws, and every result is the same to the bit
//! natively and in wasm.

mod bots;
pub mod combat;
mod contents;
mod event_log;
mod events;
mod input;
mod lives;
mod loops;
mod modifiers;
pub mod motion;
mod pieces;
pub(crate) mod reaction;
pub mod settings;
mod spawn;
mod stage;
pub(crate) mod streak;

pub use bots::Bots;
pub use contents::{Content, ContentKind};
pub use event_log::{AnyOwn, EventLog, Stamped};
pub use events::{AsJson, Cause, Event, NoOwn, OwnEvent};
pub use input::{Button, Input};
pub use lives::Lives;
pub use loops::Loop;
pub use modifiers::{BEAD_STREAK, Charm, Charms, Drought, Modifiers};
pub use pieces::{PieceQueue, Playlist};
pub(crate) use spawn::assert_in_enum_order;
pub use spawn::{Spawn, recruit};
pub use stage::{Measure, PlayerSnapshot, Retry, Simulation, Status, TickInput};

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;
/// Seconds in a tick.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;

/// Goes up whenever a seed's world or the tuning changes. Records carry it.
pub const RULES_VERSION: u32 = 5;

/// A length of time, in ticks.
pub type Ticks = u32;
