//! The table of obstacles. The generator, the proof and the bots know one only by its row.
//!
//! One that moves keeps time with the runner, and comes to the middle of its tile just as the runner does. To the rules
//! it therefore stands still, and is hidden until its tell.

use crate::math::Bounds;
use crate::sim::assert_in_enum_order;
use glam::{Vec3, vec3};
use serde::{Serialize, Serializer};

/// Something in the middle of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Low: jump it.
    Hurdle,
    /// High: slide under it.
    Beam,
    /// Tall: go round it.
    Blocker,
    /// A street to jump.
    Gap,
    /// No roof at all: go round it, or ride over it.
    SheerDrop,
    /// Chest high: vault it.
    Crate,
    /// High and long: one slide must last the whole way.
    Flue,
    /// A roof that falls in just ahead.
    LooseTiles,
    /// It rolls in from the next lane.
    Barrel,
    /// It swings across the lanes.
    Bell,
    /// A pair that slams shut.
    Shutters,
    /// It runs across on pulleys, and only trips and blinds.
    Washing,
    /// It comes down, and leaves just room for a slide.
    Portcullis,
    /// Thrown from the tower. Its fire is long enough to need a held jump.
    Ember,
}

/// The move that gets past an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A jump.
    Jump,
    /// A jump, which the hands finish.
    Vault,
    /// A slide.
    Slide,
    /// A change of lane.
    GoRound,
}

/// What happens to a runner who meets an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// It gives way even head-on, for a stumble.
    Soft,
    /// A glancing hit breaks it.
    Flimsy,
    /// It stands.
    Stout,
    /// The runner falls through.
    Hole,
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
    /// What meeting it does.
    pub build: Build,
    /// Metres from the roof to its underside.
    clearance: f32,
    /// Metres across, up and along. It is a little smaller than it is drawn, so that a near miss is forgiven.
    size: Vec3,
    /// Whether it moves, so that where it will be is known only from its tell.
    pub moves: bool,
    /// The easier obstacle that replaces it where the proof finds it unfair. The chain must end in `None`.
    pub eased: Option<Obstacle>,
}

const HURDLE: ObstacleRow = ObstacleRow {
    obstacle: Obstacle::Hurdle,
    name: "hurdle",
    letter: 'H',
    answer: Answer::Jump,
    build: Build::Flimsy,
    clearance: 0.0,
    size: vec3(2.1, 0.62, 0.2),
    moves: false,
    // A beam is seen from further off, and can be ducked later.
    eased: Some(Obstacle::Beam),
};
/// What the other rows differ from.
const LOW: ObstacleRow = ObstacleRow { eased: Some(Obstacle::Hurdle), ..HURDLE };
const HIGH: ObstacleRow = ObstacleRow { answer: Answer::Slide, clearance: 1.2, size: vec3(2.1, 1.6, 0.2), ..HURDLE };
const TALL: ObstacleRow =
    ObstacleRow { answer: Answer::GoRound, build: Build::Stout, size: vec3(1.6, 2.8, 1.0), ..LOW };
const HOLE: ObstacleRow = ObstacleRow { build: Build::Hole, size: Vec3::ZERO, ..LOW };

/// A row for each obstacle, in the order of [`Obstacle`].
#[rustfmt::skip]
pub const OBSTACLES: &[ObstacleRow] = {
    use Obstacle::*;
    &[
        HURDLE,
        ObstacleRow { obstacle: Beam, name: "beam", letter: 'B', eased: None, ..HIGH },
        ObstacleRow { obstacle: Blocker, name: "blocker", letter: 'X', ..TALL },
        ObstacleRow { obstacle: Gap, name: "gap", letter: 'G', ..HOLE },
        ObstacleRow { obstacle: SheerDrop, name: "sheer-drop", letter: '_', answer: Answer::GoRound, eased: None, ..HOLE },
        ObstacleRow { obstacle: Crate, name: "crate", letter: 'C', answer: Answer::Vault, size: vec3(2.0, 1.25, 1.0), ..LOW },
        ObstacleRow { obstacle: Flue, name: "flue", letter: 'F', build: Build::Stout, size: vec3(2.1, 1.4, 2.6), ..HIGH },
        ObstacleRow { obstacle: LooseTiles, name: "loose-tiles", letter: 'T', moves: true, ..HOLE },
        ObstacleRow { obstacle: Barrel, name: "barrel", letter: 'R', moves: true, size: vec3(1.5, 0.8, 0.6), ..LOW },
        ObstacleRow { obstacle: Bell, name: "bell", letter: 'L', moves: true, eased: Some(Beam), ..TALL },
        ObstacleRow { obstacle: Shutters, name: "shutters", letter: 'S', moves: true, size: vec3(2.0, 2.8, 0.2), ..TALL },
        ObstacleRow { obstacle: Washing, name: "washing", letter: 'W', moves: true, build: Build::Soft, eased: None, ..HIGH },
        ObstacleRow { obstacle: Portcullis, name: "portcullis", letter: 'P', moves: true, build: Build::Stout, size: vec3(2.6, 3.6, 0.2), ..HIGH },
        ObstacleRow { obstacle: Ember, name: "ember", letter: 'E', moves: true, size: vec3(1.9, 0.55, 1.8), ..LOW },
    ]
};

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

impl Serialize for Obstacle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.row().name)
    }
}
