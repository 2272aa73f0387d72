//! Lays a set piece on the track, a row at a time.

use super::draft::{has_awning, opened, ways_out};
use super::itinerary::THRESHOLD;
use super::pieces::{PIECES, RoofPiece};
use super::{Corridor, OBSTACLES, Ride, RideKind, Tile};
use crate::math::Stream;
use crate::sim::Playlist;
use crate::stages::rooftops::sim::Params;
use glam::FloatExt;
use serde::Serialize;

/// Characters from one cell of a map to the next.
const CELL: usize = 4;
/// Bare rows after a piece.
const LEAD_OUT: i32 = 1;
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
    laid: i32,
}

/// One cell of a map.
#[derive(Clone, Copy)]
struct Cell {
    level: u8,
    mark: char,
    ride: Option<RideKind>,
}

/// The row at which a run through a playlist is won.
pub fn finish(playlist: &Playlist) -> Option<i32> {
    let rows: i32 = playlist.rows().map(|piece| PIECES[piece].rows()).sum();
    (rows > 0).then_some(FIRST_ROW + rows)
}

impl RoofPiece {
    /// Its length, with the bare rows before and after it.
    pub fn rows(&self) -> i32 {
        THRESHOLD + self.written() + LEAD_OUT
    }

    fn written(&self) -> i32 {
        self.map[0].len().div_ceil(CELL) as i32
    }

    /// Rows count from the first of the bare ones.
    fn cell(&self, row: i32, column: usize) -> Cell {
        let place = row - THRESHOLD;
        let text = &self.map[column].as_bytes()[CELL * place.clamp(0, self.written() - 1) as usize..];
        let level = if place < 0 { 0 } else { text[0] - b'0' };
        if !(0..self.written()).contains(&place) {
            return Cell { level, mark: '.', ride: None };
        }
        let ride = match text.get(2) {
            Some(b'|') => Some(RideKind::WallRun),
            Some(b'~') => Some(RideKind::ZipLine),
            Some(b'^') => Some(RideKind::Bounce),
            _ => None,
        };
        Cell { level, mark: text[1].into(), ride }
    }

    /// The most levels that it rises above its foot.
    pub(super) fn top(&self) -> u8 {
        (0..self.rows()).flat_map(|row| (0..3).map(move |column| self.cell(row, column).level)).fold(0, u8::max)
    }

    /// A cell's ride, on a `foot`. Over a sheer drop a line runs straight from the roof before to the roof after.
    fn ride(&self, row: i32, column: usize, foot: u8) -> Option<Ride> {
        let cell = |row| self.cell(row, column);
        let kind = cell(row).ride?;
        let over = |row| Ride::over(foot + cell(row).level, kind);
        if kind != RideKind::ZipLine || cell(row).mark != '_' {
            return Some(over(row));
        }
        let roof = |step: i32| (1..).map(|rows| row + rows * step).find(|row| cell(*row).mark != '_').unwrap_or(row);
        let (before, after) = (roof(-1), roof(1));
        let height = |row: i32| {
            over(before).heights[0]
                .lerp(over(after).heights[0], (row - before - 1) as f32 / (after - before - 1) as f32)
        };
        Some(Ride { kind, heights: [height(row), height(row + 1)] })
    }
}

impl Placement {
    /// A piece that is to follow the `last` row, and to rise no higher than the level `top`.
    pub fn new(piece: usize, last: &[Tile], top: u8, random: &mut Stream) -> Self {
        let foot = last.iter().map(|tile| tile.lowest_floor()).fold(top.saturating_sub(PIECES[piece].top()), u8::min);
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

    /// Its next row, which is the level's row `index`. It is fitted to the `last` row as that was committed, which the
    /// proof may have changed.
    pub fn lay(&mut self, index: i32, last: &[Tile], params: &Params, random: &mut Stream) -> Vec<Tile> {
        let (piece, lanes) = (&PIECES[self.piece], last.len());
        let tile = |(lane, before): (usize, &Tile)| {
            let lane = if self.is_mirrored { lanes - 1 - lane } else { lane };
            let column = if lanes == 2 { lane } else { (2 * lane + 1) * 3 / (2 * lanes) };
            let Cell { level, mark, .. } = piece.cell(self.laid, column);
            let tile = following(*before, self.foot + level, mark);
            let is_as_written = tile.is_bare() && tile.height == self.foot + level;
            if !is_as_written || tile.height > before.height {
                return tile;
            }
            let named = OBSTACLES.iter().find(|row| row.letter == mark.to_ascii_uppercase());
            let stands = !before.ramp && (!mark.is_ascii_lowercase() || random.chance(0.5));
            let is_outer = lane == 0 || lane == lanes - 1;
            let ride = piece.ride(self.laid, column, self.foot).filter(|it| it.kind != RideKind::WallRun || is_outer);
            Tile { ride, ..tile }.with(named.filter(|_| stands).map(|row| row.obstacle), params.speed.at(index))
        };
        let mut tiles: Vec<Tile> = last.iter().enumerate().map(tile).collect();
        // Stretched over more lanes, a wall may have no way round.
        for (lane, before) in last.iter().enumerate() {
            let is_wall = tiles[lane].near_height() > before.height && !tiles[lane].door();
            if is_wall && !has_awning(*before) && ways_out(last, &tiles, lane) == 0 {
                tiles[lane] = opened(*before, tiles[lane], &params.roofs, random);
            }
        }
        self.laid += 1;
        tiles
    }
}

/// The building after `before` that is nearest to a height and a mark.
pub(super) fn following(before: Tile, height: u8, mark: char) -> Tile {
    match (before.corridor, mark) {
        _ if before.ramp => before.continued(),
        (Some(corridor), _) if height <= corridor.floor => Tile::roof(corridor.floor),
        (_, '/') if height == before.height + 1 => Tile { height, ramp: true, ..before.continued() },
        (Some(_), _) => Tile { height, ..before.continued() },
        (None, '[') if height > before.height => {
            Tile { corridor: Some(Corridor { floor: before.height, door: true }), ..Tile::roof(height) }
        }
        (None, _) => Tile::roof(height),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stages::rooftops::sim::tuning::TOP_LEVEL;

    #[test]
    fn every_map_is_a_grid_of_levels_and_marks_that_exist_and_fits_its_home() {
        let is_mark =
            |mark: char| "./[".contains(mark) || OBSTACLES.iter().any(|row| row.letter == mark.to_ascii_uppercase());
        for piece in PIECES {
            let cells = |lane: &&str| lane.len().div_ceil(CELL) as i32;
            assert!(piece.map.iter().all(|lane| cells(lane) == piece.written()), "{}", piece.name);
            let mut cells = (0..piece.rows()).flat_map(|row| (0..3).map(move |column| piece.cell(row, column)));
            assert!(cells.all(|cell| is_mark(cell.mark)), "{}", piece.name);
            assert!(piece.top() <= piece.home.map_or(TOP_LEVEL, |home| home.row().top), "{}", piece.name);
        }
    }
}
