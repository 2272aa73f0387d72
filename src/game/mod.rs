//! A game of any stage or mode: its options, its state, and its view. `list.rs` is the one list of what can be played.

mod bot;
mod catalogue;
mod digest;
mod dispatch;
mod fade;
mod ghost;
mod list;
mod options;
mod orbit;
pub mod path;
mod play;
mod playback;
mod replay;
mod shorthand;
mod snapshot;
mod tape;
mod trail;
mod view;
mod view_settings;

pub use bot::{Bot, Style};
pub use catalogue::settings_reference;
pub use ghost::Ghost;
pub use list::{Details, Mode, ModeParams};
pub use options::Options;
pub use play::Game;
pub use playback::Playback;
pub use replay::{Effort, Replay};
pub use snapshot::Snapshot;
pub use trail::{TRAILS, Trail};
pub use view::{View, gallery, workshop};
pub use view_settings::ViewSettings;
