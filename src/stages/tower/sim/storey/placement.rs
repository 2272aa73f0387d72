//! Makes a storey from a set piece.

use super::pieces::{FloorPiece, PIECES};
use super::{Cell, Door, DoorKind, Fixture, FixtureKind, Flooring, Hand, Row, Storey, Unit};
use crate::math::Stream;
use crate::sim::Spawn;
use crate::stages::tower::sim::Params;
use crate::stages::tower::sim::guard::GUARDS;
use crate::stages::tower::sim::tuning::COLUMNS;

/// The column of every piece's stairs, and of its mirror image's.
const STAIRS: [usize; 2] = [COLUMNS - 2, 1];

impl Storey {
    /// Turns a bare storey into the next set piece, if the one `below` was laid out for that.
    pub(super) fn place_piece(&mut self, below: Option<&Self>, params: &Params, random: &mut Stream) {
        let piece = if !params.pieces.is_empty() {
            params.pieces.row(self.number as usize - 1)
        } else if let Some(below) = below.filter(|below| below.leads_to_piece) {
            let spawn = |piece: &FloorPiece| {
                piece.spawn.only_if(piece.theme != below.theme && params.themes[piece.theme as usize] > 0.0)
            };
            self.queue.deal(&PIECES.iter().map(spawn).collect::<Vec<Spawn>>(), self.number, random)
        } else {
            None
        };
        if let Some(piece) = piece {
            let is_mirrored = self.ways_in().any(|way| way > COLUMNS / 2);
            self.copy(&PIECES[piece], is_mirrored, random);
        }
    }

    fn copy(&mut self, piece: &FloorPiece, is_mirrored: bool, random: &mut Stream) {
        let [rooms, corridor, floor] = piece.map.map(str::as_bytes);
        (self.piece, self.theme) = (Some(piece.name), piece.theme);
        self.units[0][STAIRS[usize::from(is_mirrored)]] =
            Unit::Stairs(if is_mirrored { Hand::Left } else { Hand::Right });
        for column in 0..COLUMNS {
            let written = if is_mirrored { COLUMNS - 1 - column } else { column };
            let on_left = |row: &[u8]| row.get(2 * (written + usize::from(is_mirrored))).copied();
            match self.rooms.last_mut() {
                Some(room) if on_left(rooms) == Some(b' ') => room.end += 1,
                _ => self.rooms.push(column..column + 1),
            }
            for kind in [corridor, floor].into_iter().filter_map(|row| fixture(on_left(row)?)) {
                let is_free = kind == FixtureKind::Beam || self.fixtures.iter().all(|outlet| outlet.pier != column);
                self.fixtures.extend(is_free.then(|| Fixture::new(kind, column)));
            }
            let [door, post, ground] = [rooms, corridor, floor].map(|row| char::from(row[2 * written + 1]));
            self.flooring[column] = flooring(ground);
            self.copy_door(column, door, random);
            let guard = GUARDS.iter().find(|row| row.letter == post.to_ascii_uppercase());
            let manned = guard.filter(|_| post.is_ascii_uppercase() || random.chance(0.5));
            self.posts.extend(manned.map(|row| (row.kind, Cell { column, row: Row::Corridor })));
        }
    }

    fn copy_door(&mut self, column: usize, mark: char, random: &mut Stream) {
        let (kind, is_open) = match mark {
            '#' | '_' | '?' => (DoorKind::Plain, mark == '_' || (mark == '?' && random.chance(0.5))),
            '&' => (DoorKind::Locked, false),
            '^' => (DoorKind::Window, false),
            '$' => return self.hide_pearl(column),
            _ => return,
        };
        self.units[1][column] = Unit::Doorway;
        self.doors.push(Door::new(column, kind, is_open));
    }
}

fn fixture(mark: u8) -> Option<FixtureKind> {
    Some(match mark {
        b'i' => FixtureKind::Lamp,
        b'*' => FixtureKind::Chandelier,
        b'n' => FixtureKind::Nook,
        b'o' => FixtureKind::Gong,
        b'w' => FixtureKind::Waiter,
        b'd' => FixtureKind::Drain,
        b'~' => FixtureKind::Vent,
        b'T' => FixtureKind::Beam,
        _ => return None,
    })
}

fn flooring(mark: char) -> Flooring {
    match mark {
        ':' => Flooring::Carpet,
        '=' => Flooring::Boards,
        'x' => Flooring::Crockery,
        _ => Flooring::Stone,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_map_is_a_floor_wide_with_its_landings_clear_and_nothing_before_its_time() {
        for FloorPiece { name, spawn, theme, map } in PIECES {
            let [rooms, corridor, floor] = map;
            assert!(map.iter().all(|row| row.len() == 2 * COLUMNS), "{name}");
            assert!(corridor.starts_with(" . . ") && corridor.ends_with(" > ."), "{name}");
            assert!([&rooms[..4], &rooms[28..]].concat().chars().all(|mark| "| .$".contains(mark)), "{name}");
            assert!(rooms.chars().all(|mark| "| .#_?&^$".contains(mark)), "{name}");
            assert!(floor.chars().all(|mark| " .:=xT".contains(mark)), "{name}");
            assert!(floor.match_indices('T').all(|(place, _)| (8..=24).contains(&place)), "{name}");
            assert!(theme.row().first_floor <= spawn.first_depth, "{name}");
            for [pier, post] in corridor.as_bytes().as_chunks().0 {
                let guard = GUARDS.iter().find(|row| row.letter == char::from(*post).to_ascii_uppercase());
                assert!(*pier == b' ' || fixture(*pier).is_some(), "{name}");
                assert!(
                    b".>".contains(post) || guard.is_some_and(|it| it.spawn.first_depth <= spawn.first_depth),
                    "{name}"
                );
            }
        }
    }
}
