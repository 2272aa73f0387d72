//! The files that players bring and take away: what kind each is, its text, its migrations, and the exported save.
//!
//! The importer's module has this part too, as a save is read and written there.

mod crc;
mod kind;
pub mod migration;
pub mod save;
pub mod text;

pub use crc::Crc;
pub use kind::{HEAD, Kind, REPLAY_MARK, is_like_replay};

const MEGABYTE: usize = 1 << 20;

/// Refuses a file of over `megabytes`, as `what` it was meant to be. One that is only just over is told by how much.
pub fn check_size(what: &str, bytes: usize, megabytes: usize) -> Result<(), String> {
    let size = match bytes.saturating_sub(megabytes * MEGABYTE) {
        0 => return Ok(()),
        1 => "1 byte over".to_owned(),
        over @ ..1024 => format!("{over} bytes over"),
        over @ ..MEGABYTE => format!("{} KB over", over / 1024),
        _ => format!("{} MB", bytes.saturating_add(MEGABYTE / 2) / MEGABYTE),
    };
    Err(format!("{what} is at most {megabytes} MB, and this one is {size}."))
}
