//! Makes a storey from a set piece.

use super::pieces::{FloorPiece, PIECES};
use super::{Cell, Door, Hand, Row, Storey, Unit};
use crate::math::Stream;
use crate::sim::Spawn;
use crate::stages::tower::sim::Params;
use crate::stages::tower::sim::guard::GUARDS;
use crate::stages::tower::sim::tuning::{COLUMNS, DOOR_SPRING};

/// The column of every piece's stairs, and of its mirror image's.
const STAIRS: [usize; 2] = [COLUMNS - 2, 1];

impl Storey {
    /// Turns a bare storey into the next set piece, if one is due. The queue never gives two in a row.
    pub(super) fn place_piece(&mut self, params: &Params, follows_piece: bool, random: &mut Stream) {
        let walks = STAIRS.map(|stairs| self.ways_in().map(|way| way.abs_diff(stairs)).min().unwrap_or(0));
        let is_mirrored = walks[1] > walks[0];
        let fits = self.shaft.is_none() && walks[usize::from(is_mirrored)] >= params.storeys.crossing;
        let piece = if !params.pieces.is_empty() {
            params.pieces.row(self.number as usize - 1)
        } else if fits && !follows_piece && random.chance(params.piece_chance()) {
            self.queue.deal(&PIECES.iter().map(|piece| piece.spawn).collect::<Vec<Spawn>>(), self.number, random)
        } else {
            None
        };
        if let Some(piece) = piece {
            self.copy(&PIECES[piece], is_mirrored, random);
        }
    }

    fn copy(&mut self, piece: &FloorPiece, is_mirrored: bool, random: &mut Stream) {
        let [rooms, corridor] = piece.map.map(str::as_bytes);
        self.piece = Some(piece.name);
        self.units[0][STAIRS[usize::from(is_mirrored)]] =
            Unit::Stairs(if is_mirrored { Hand::Left } else { Hand::Right });
        for column in 0..COLUMNS {
            let written = if is_mirrored { COLUMNS - 1 - column } else { column };
            let wall_on_left = rooms.get(2 * (written + usize::from(is_mirrored)));
            match self.rooms.last_mut() {
                Some(room) if wall_on_left == Some(&b' ') => room.end += 1,
                _ => self.rooms.push(column..column + 1),
            }
            if self.is_landing(column) {
                continue;
            }
            let [door, post] = [rooms, corridor].map(|row| char::from(row[2 * written + 1]));
            if door != '.' {
                let is_open = door == '_' || (door == '?' && random.chance(0.5));
                self.units[1][column] = Unit::Doorway;
                self.doors.push(Door { column, is_open, is_sprung: !is_open, spring: DOOR_SPRING });
            }
            let guard = GUARDS.iter().find(|row| row.letter == post.to_ascii_uppercase());
            let manned = guard.filter(|_| post.is_ascii_uppercase() || random.chance(0.5));
            self.posts.extend(manned.map(|row| (row.kind, Cell { column, row: Row::Corridor })));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_map_is_a_floor_wide_with_its_stairs_in_place_and_no_guard_before_its_time() {
        for FloorPiece { name, spawn, map: [rooms, corridor] } in PIECES {
            assert_eq!((rooms.len(), corridor.len()), (2 * COLUMNS, 2 * COLUMNS), "{name}");
            assert_eq!(corridor.find('>'), Some(2 * STAIRS[0] + 1), "{name}");
            assert!(rooms.chars().all(|mark| "| .#_?".contains(mark)), "{name}");
            let is_due = |mark: char| {
                GUARDS
                    .iter()
                    .any(|row| row.letter == mark.to_ascii_uppercase() && row.spawn.first_depth < spawn.first_depth)
            };
            assert!(corridor.chars().all(|mark| " .>".contains(mark) || is_due(mark)), "{name}");
        }
    }
}
