//! The first rows, which are the same on every seed and teach each move.

use super::{Obstacle, Tile};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use crate::stages::rooftops::sim::{Params, Speed};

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

/// The least time from one lesson to the next.
const LESSON_SECONDS: f32 = 3.0;
/// The level that a run starts on.
pub const START_LEVEL: u8 = 2;

/// Where the lessons are. They are spaced by time, so a faster start spreads them out.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// Rows from one lesson to the next.
    pub spacing: i32,
}

impl Opening {
    /// The opening of a run at this speed.
    pub fn at(speed: Speed) -> Self {
        Self { spacing: libm::ceilf(LESSON_SECONDS * speed.start / ROW_LENGTH) as i32 }
    }

    /// The opening of a run with these settings. A list of set pieces has no lessons before it.
    pub fn of(params: &Params) -> Self {
        if params.pieces.is_empty() { Self::at(params.speed) } else { Self { spacing: 0 } }
    }

    /// Each lesson, and the row that calls for it.
    pub fn lessons(self) -> [(Lesson, i32); 4] {
        [(Lesson::Dodge, 1), (Lesson::Jump, 2), (Lesson::Slide, 3), (Lesson::Dive, 4)]
            .map(|(lesson, turn)| (lesson, turn * self.spacing))
    }

    /// The first row after it.
    pub fn end(self) -> i32 {
        self.ledge() + 2
    }

    /// Whether `row` is among the lessons, where every obstacle is flimsy and a mistake may be pardoned.
    pub fn is_lenient(self, row: i32) -> bool {
        row < self.ledge()
    }

    /// The tiles of `row`, while it is part of the opening.
    pub(super) fn tiles(self, row: i32, lanes: usize) -> Option<Vec<Tile>> {
        let lesson = self.lessons().into_iter().find(|(_, at)| *at == row).map(|(lesson, _)| lesson);
        let tile = |lane| Tile {
            obstacle: match lesson {
                Some(Lesson::Dodge) if lane == lanes / 2 => Some(Obstacle::Blocker),
                Some(Lesson::Jump) => Some(Obstacle::Hurdle),
                Some(Lesson::Slide) => Some(Obstacle::Beam),
                _ => None,
            },
            ..Tile::roof(START_LEVEL - u8::from(row >= self.ledge()))
        };
        (row < self.end()).then(|| (0..lanes).map(tile).collect())
    }

    fn ledge(self) -> i32 {
        let [.., (_, row)] = self.lessons();
        row
    }
}
