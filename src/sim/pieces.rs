//! Which set piece comes next: from a queue that keeps them from repeating, or from a list that names them.

use super::Spawn;
use crate::math::Stream;
use serde::{Serialize, Serializer};
use std::ops::Deref;

/// Draws rows from a table of set pieces. Every allowed row comes once before any repeats. After that, the most recent
/// half are excluded.
#[derive(Clone, Debug, Default, Serialize)]
pub struct PieceQueue {
    /// Each row that has been dealt and how many times, with the latest last.
    dealt: Vec<(usize, usize)>,
}

impl PieceQueue {
    /// The next piece's row, unless none may come at `depth`.
    pub fn deal(&mut self, table: &[Spawn], depth: u32, random: &mut Stream) -> Option<usize> {
        let times = |row: usize| self.dealt.iter().find(|dealt| dealt.0 == row).map_or(0, |dealt| dealt.1);
        let allowed: Vec<usize> = (0..table.len()).filter(|row| table[*row].allows(depth, times(*row))).collect();
        let mut due: Vec<usize> = allowed.iter().copied().filter(|row| times(*row) == 0).collect();
        if due.is_empty() {
            let oldest_first = self.dealt.iter().map(|dealt| dealt.0).filter(|row| allowed.contains(row));
            due.extend(oldest_first.take(allowed.len().div_ceil(2)));
        }
        let row = due[random.weighted(&due.iter().map(|row| table[*row].weight).collect::<Vec<_>>())?];
        let latest = (row, times(row) + 1);
        self.dealt.retain(|dealt| dealt.0 != row);
        self.dealt.push(latest);
        Some(row)
    }
}

/// `params.pieces`: the rows of the only set pieces that a game has, in order. Empty, it leaves them to the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playlist {
    rows: [u8; Self::LONGEST],
    len: usize,
}

impl Playlist {
    /// The most pieces in one.
    pub const LONGEST: usize = 64;

    /// A list of these rows, unless they are too many.
    pub fn of(rows: &[u8]) -> Option<Self> {
        let mut list = Self { len: rows.len(), ..Self::default() };
        list.rows.get_mut(..rows.len())?.copy_from_slice(rows);
        Some(list)
    }

    /// The row of the piece at a place in the list, counted from 0.
    pub fn row(&self, place: usize) -> Option<usize> {
        self.get(place).map(|row| usize::from(*row))
    }

    /// Each piece's row.
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.iter().map(|row| usize::from(*row))
    }
}

impl Default for Playlist {
    fn default() -> Self {
        Self { rows: [0; Self::LONGEST], len: 0 }
    }
}

impl Deref for Playlist {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.rows[..self.len]
    }
}

impl Serialize for Playlist {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
