//! Brings what an earlier version stored up to today's format, one step at a time.

use serde_json::{Map, Value};

/// The fields of a stored object.
pub type Fields = Map<String, Value>;

/// Turns the fields of one format into those of the next, or gives `None` if they are not of that format.
///
/// It works on JSON and not on today's types, so that it need never change once it is released.
pub type Migration = fn(&mut Fields) -> Option<()>;

/// The history of a format. The first migration is from format 1 to 2, so adding one raises the format.
#[derive(Clone, Copy)]
pub struct Migrations(pub &'static [Migration]);

/// Why something stored cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not what its format says.
    Damaged,
    /// A later version wrote it.
    Newer,
}

impl Migrations {
    /// The format that is written today.
    pub const fn format(self) -> u32 {
        self.0.len() as u32 + 1
    }

    /// `fields` of an earlier `format`, or of today's, as today's.
    pub fn upgrade(self, mut fields: Fields, format: u32) -> Result<Fields, Unreadable> {
        let done = format.checked_sub(1).ok_or(Unreadable::Damaged)?;
        for migration in self.0.get(done as usize..).ok_or(Unreadable::Newer)? {
            migration(&mut fields).ok_or(Unreadable::Damaged)?;
        }
        Ok(fields)
    }
}
