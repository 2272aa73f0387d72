//! The table of obstacles. The generator, the proof and the bots know one only by its row.

use crate::math::Bounds;
use crate::sim::assert_in_enum_order;
use crate::stages::rooftops::sim::params::Stretch;
use glam::{Vec3, vec3};
use serde::Serialize;

/// Something that stands in the middle of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Obstacle {
    /// Low: jump it.
    Hurdle,
    /// High: slide under it.
    Beam,
    /// Tall: go round it.
    Blocker,
}

/// The move that gets past an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A jump.
    Jump,
    /// A slide.
    Slide,
    /// A change of lane. Such an obstacle also hides what is behind it, and a glancing hit does not break it.
    GoRound,
}

/// All that the rules know of an obstacle.
pub struct ObstacleRow {
    /// Which it is.
    pub obstacle: Obstacle,
    /// What the contents and the gallery call it.
    pub name: &'static str,
    /// Its capital letter in a set piece.
    pub letter: char,
    /// The move that gets past it.
    pub answer: Answer,
    /// Metres from the roof to its underside.
    clearance: f32,
    /// Metres across, up and along. It is a little smaller than it is drawn, so that a near miss is forgiven.
    size: Vec3,
    /// Metres from the start before which the generator places none.
    pub first_depth: f32,
    /// Its relative weight in a kind of stretch.
    pub(super) weight: fn(&Stretch) -> usize,
    /// The most lanes of one row that it may stand in.
    pub cap: usize,
    /// The easier obstacle that replaces it where the proof finds it unfair. The chain must end in `None`.
    pub eased: Option<Obstacle>,
}

/// A row for each obstacle, in the order of [`Obstacle`].
pub const OBSTACLES: &[ObstacleRow] = &[
    ObstacleRow {
        obstacle: Obstacle::Hurdle,
        name: "hurdle",
        letter: 'H',
        answer: Answer::Jump,
        clearance: 0.0,
        size: vec3(2.1, 0.62, 0.2),
        first_depth: 0.0,
        weight: |stretch| stretch.hurdles,
        cap: usize::MAX,
        // A beam is seen from further off, and can be ducked later.
        eased: Some(Obstacle::Beam),
    },
    ObstacleRow {
        obstacle: Obstacle::Beam,
        name: "beam",
        letter: 'B',
        answer: Answer::Slide,
        clearance: 1.2,
        size: vec3(2.1, 1.6, 0.2),
        first_depth: 0.0,
        weight: |stretch| stretch.beams,
        cap: usize::MAX,
        eased: None,
    },
    ObstacleRow {
        obstacle: Obstacle::Blocker,
        name: "blocker",
        letter: 'X',
        answer: Answer::GoRound,
        clearance: 0.0,
        size: vec3(1.6, 2.8, 1.0),
        first_depth: 0.0,
        weight: |stretch| stretch.blockers,
        cap: usize::MAX,
        // A hurdle needs no other lane.
        eased: Some(Obstacle::Hurdle),
    },
];

assert_in_enum_order!(OBSTACLES, obstacle);

impl Obstacle {
    /// Its row of the table.
    pub const fn row(self) -> &'static ObstacleRow {
        &OBSTACLES[self as usize]
    }

    /// The move that gets past it.
    pub fn answer(self) -> Answer {
        self.row().answer
    }

    /// What can be hit, measured from the middle of the tile's roof.
    pub fn bounds(self) -> Bounds {
        Bounds::standing(Vec3::Y * self.row().clearance, self.row().size)
    }
}
