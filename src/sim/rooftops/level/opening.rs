//! The first rows, which are the same on every seed and teach each move.

use super::{Obstacle, Tile};

/// A move that the opening teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Change lane.
    Dodge,
    /// Jump.
    Jump,
    /// Slide.
    Slide,
    /// Drop fast from the air.
    Dive,
}

/// Each lesson, and the row that calls for it.
pub const LESSONS: [(Lesson, i32); 4] = [(Lesson::Dodge, 3), (Lesson::Jump, 6), (Lesson::Slide, 9), (Lesson::Dive, 12)];

/// The level that a run starts on.
pub const START_LEVEL: u8 = 2;

/// The tiles of `row`, while it is part of the opening.
pub fn tiles(row: i32, lanes: usize) -> Option<Vec<Tile>> {
    let (_, ledge) = LESSONS[LESSONS.len() - 1];
    let lesson = LESSONS.iter().find(|(_, at)| *at == row).map(|(lesson, _)| *lesson);
    let tile = |lane| Tile {
        obstacle: match lesson {
            Some(Lesson::Dodge) if lane == lanes / 2 => Some(Obstacle::Blocker),
            Some(Lesson::Jump) => Some(Obstacle::Hurdle),
            Some(Lesson::Slide) => Some(Obstacle::Beam),
            _ => None,
        },
        ..Tile::roof(START_LEVEL - u8::from(row >= ledge))
    };
    (row <= ledge + 1).then(|| (0..lanes).map(tile).collect())
}
