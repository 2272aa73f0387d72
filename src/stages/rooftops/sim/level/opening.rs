//! The first rows, which teach each move. The seed sets the order of the lessons, and what stands for each.

use super::{Obstacle, Tile};
use crate::math::Seed;
use crate::stages::rooftops::sim::Params;
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use serde::Serialize;

/// A move that the opening teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Lesson {
    /// Change lane.
    Dodge,
    /// Jump.
    Jump,
    /// Slide.
    Slide,
    /// Drop fast from the air, and roll.
    Dive,
}

/// The least time from one lesson to the next.
const LESSON_SECONDS: f32 = 3.0;
/// The level that a run starts on.
pub const START_LEVEL: u8 = 2;

/// Where the lessons are. They are spaced by time, so a faster start spreads them out.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Opening {
    /// Rows from one lesson to the next.
    pub spacing: i32,
    /// The lessons that have an obstacle, in order.
    first: [(Lesson, Obstacle); 3],
}

impl Opening {
    /// The opening of a run.
    pub fn new(seed: Seed, params: &Params) -> Self {
        let (mut opening, mut random) = (Self::spaced(params), seed.stream("opening", 0));
        for (place, other) in [(1, Obstacle::Crate), (2, Obstacle::Flue)] {
            if params.threats[other as usize] > 0 && random.chance(0.5) {
                opening.first[place].1 = other;
            }
        }
        (1..3).for_each(|place| opening.first.swap(place, random.index(place + 1)));
        opening
    }

    /// An opening as long as that of any seed. A list of set pieces has no lessons before it.
    pub fn spaced(params: &Params) -> Self {
        let rows = libm::ceilf(LESSON_SECONDS * params.speed.start / ROW_LENGTH) as i32;
        let first =
            [(Lesson::Dodge, Obstacle::Blocker), (Lesson::Jump, Obstacle::Hurdle), (Lesson::Slide, Obstacle::Beam)];
        Self { spacing: if params.pieces.is_empty() { rows } else { 0 }, first }
    }

    /// Each lesson, and the row that calls for it.
    pub fn lessons(self) -> [(Lesson, i32); 4] {
        std::array::from_fn(|i| (self.first.get(i).map_or(Lesson::Dive, |it| it.0), (i as i32 + 1) * self.spacing))
    }

    /// The first row after it.
    pub fn end(self) -> i32 {
        self.ledge() + 2
    }

    /// Whether `row` is among the lessons, where every obstacle is flimsy and a mistake may be pardoned.
    pub fn is_lenient(self, row: i32) -> bool {
        row < self.ledge()
    }

    /// The tiles of `row`, while it is part of the opening, in a district whose highest level is `top`.
    pub(super) fn tiles(self, row: i32, lanes: usize, top: u8) -> Option<Vec<Tile>> {
        let lesson = self.first.into_iter().zip(self.lessons()).find(|(_, (_, at))| *at == row).map(|(it, _)| it);
        let tile = |lane| Tile {
            obstacle: lesson.filter(|it| it.0 != Lesson::Dodge || lane == lanes / 2).map(|it| it.1),
            ..Tile::roof(START_LEVEL.min(top) - u8::from(row >= self.ledge()))
        };
        (row < self.end()).then(|| (0..lanes).map(tile).collect())
    }

    fn ledge(self) -> i32 {
        4 * self.spacing
    }
}
