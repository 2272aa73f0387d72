//! Lays a set piece on the track, a row at a time.

use super::draft::{opened, ways_out};
use super::pieces::{PIECES, RoofPiece};
use super::{Corridor, OBSTACLES, Tile};
use crate::math::Stream;
use crate::sim::Playlist;
use crate::stages::rooftops::sim::params::Roofs;
use crate::stages::rooftops::sim::tuning::TOP_LEVEL;
use serde::Serialize;

/// Lanes in a piece's map.
const COLUMNS: usize = 3;
/// Bare rows before a piece, in which every lane comes down to its foot and a runner lands.
const LEAD_IN: usize = 2;
/// Bare rows after it.
const LEAD_OUT: usize = 1;
/// The row at which the first piece of a playlist begins.
pub const FIRST_ROW: i32 = 2;

/// A piece that is being laid.
#[derive(Clone, Debug, Serialize)]
pub struct Placement {
    /// Its row in the table.
    piece: usize,
    is_mirrored: bool,
    /// The level of its foot.
    foot: u8,
    /// Rows so far.
    laid: usize,
}

/// The row at which a run through a playlist is won.
pub fn finish(playlist: &Playlist) -> Option<i32> {
    let rows: usize = playlist.rows().map(|piece| PIECES[piece].rows()).sum();
    (rows > 0).then_some(FIRST_ROW + rows as i32)
}

impl RoofPiece {
    fn rows(&self) -> usize {
        LEAD_IN + self.map.len() + LEAD_OUT
    }

    /// The level and the mark of a cell. Rows count from the first of the lead-in.
    fn cell(&self, row: usize, column: usize) -> (u8, char) {
        let Some(written) = row.checked_sub(LEAD_IN) else { return (0, '.') };
        let line = self.map[self.map.len().saturating_sub(written + 1)].as_bytes();
        (line[3 * column] - b'0', if written < self.map.len() { line[3 * column + 1].into() } else { '.' })
    }

    fn top(&self) -> u8 {
        (0..self.rows()).flat_map(|row| (0..COLUMNS).map(move |column| self.cell(row, column).0)).fold(0, u8::max)
    }
}

impl Placement {
    /// A piece that is to follow the `last` row.
    pub fn new(piece: usize, last: &[Tile], random: &mut Stream) -> Self {
        let floors = last.iter().map(|tile| tile.corridor.map_or(tile.height, |corridor| corridor.floor));
        let foot = floors.fold(TOP_LEVEL - PIECES[piece].top(), u8::min);
        Self { piece, is_mirrored: random.chance(0.5), foot, laid: 0 }
    }

    /// What it is called.
    pub fn name(&self) -> &'static str {
        PIECES[self.piece].name
    }

    /// Whether all of its rows are laid.
    pub fn is_done(&self) -> bool {
        self.laid == PIECES[self.piece].rows()
    }

    /// Its next row, fitted to the `last` row as it was committed, which the proof may have changed.
    pub fn lay(&mut self, last: &[Tile], roofs: &Roofs, random: &mut Stream) -> Vec<Tile> {
        let lanes = last.len();
        let tile = |(lane, before): (usize, &Tile)| {
            let lane = if self.is_mirrored { lanes - 1 - lane } else { lane };
            let (level, mark) = PIECES[self.piece].cell(self.laid, (2 * lane + 1) * COLUMNS / (2 * lanes));
            following(*before, self.foot + level, mark, random)
        };
        let mut tiles: Vec<Tile> = last.iter().enumerate().map(tile).collect();
        // Stretched over more lanes, a wall may have no way round.
        for (lane, before) in last.iter().enumerate() {
            let is_wall = tiles[lane].near_height() > before.height && !tiles[lane].door();
            if is_wall && ways_out(last, &tiles, lane) == 0 {
                tiles[lane] = opened(*before, tiles[lane], roofs, random);
            }
        }
        self.laid += 1;
        tiles
    }
}

/// The tile after `before` that is nearest to what is written.
fn following(before: Tile, height: u8, mark: char, random: &mut Stream) -> Tile {
    match (before.corridor, mark) {
        _ if before.ramp => before.continued(),
        (Some(corridor), _) if height <= corridor.floor => Tile::roof(corridor.floor),
        (_, '/') if height == before.height + 1 => Tile { height, ramp: true, ..before.continued() },
        (Some(_), _) => Tile { height, ..before.continued() },
        (None, '[') if height > before.height => {
            Tile { corridor: Some(Corridor { floor: before.height, door: true }), ..Tile::roof(height) }
        }
        (None, _) => {
            let named = OBSTACLES.iter().find(|row| row.letter == mark.to_ascii_uppercase());
            let stands = height == before.height && (mark.is_ascii_uppercase() || random.chance(0.5));
            Tile { obstacle: named.filter(|_| stands).map(|row| row.obstacle), ..Tile::roof(height) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_map_has_three_lanes_of_levels_and_marks_that_exist() {
        let is_mark =
            |mark: char| "./[".contains(mark) || OBSTACLES.iter().any(|row| row.letter == mark.to_ascii_uppercase());
        for piece in PIECES {
            assert!(piece.map.iter().all(|line| line.len() == 3 * COLUMNS - 1), "{}", piece.name);
            let mut cells = (0..piece.rows()).flat_map(|row| (0..COLUMNS).map(move |column| piece.cell(row, column)));
            assert!(cells.all(|(level, mark)| level <= TOP_LEVEL && is_mark(mark)), "{}", piece.name);
        }
    }
}
