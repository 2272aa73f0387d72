//! The table of set pieces. Each is a whole floor, entered from the left and mirrored as need be.
//!
//! A unit is two characters. The first is `|` where a room begins, and the second is a mark:
//!
//! | Mark | Is |
//! |---|---|
//! | `.` | floor |
//! | `#`, `_`, `?` | a door: shut, open, or either by chance |
//! | a guard's letter | its post; in lower case, half of the time |
//! | `>` | the stairs, which must be in the last unit but one |
//!
//! A door or a post is left out where stairs come up from below.

use crate::sim::Spawn;

/// A hand-written floor.
pub struct FloorPiece {
    /// What the contents and `params.pieces` call it.
    pub name: &'static str,
    /// Its spawn rule. The depth is a floor number, and the cap is for one climb.
    pub spawn: Spawn,
    /// The back rooms, and the corridor.
    pub(super) map: [&'static str; 2],
}

/// Every piece.
#[rustfmt::skip]
pub const PIECES: &[FloorPiece] = &[
    // Each guard can be passed through the room behind it.
    FloorPiece {
        name: "back-way",
        spawn: Spawn { first_depth: 6, weight: 3.0, cap: Spawn::UNCAPPED },
        map: [
            "|. . .|# . . . #|# . . . . #|. .",
            " . . . . . S . . . . s B . . > .",
        ],
    },
    // Only closets give cover from the bolts.
    FloorPiece {
        name: "shooting-gallery",
        spawn: Spawn { first_depth: 7, weight: 2.0, cap: Spawn::UNCAPPED },
        map: [
            "|. . . .|#|. .|#|. .|#|. .|?|. .",
            " . . . . . . . . A . . . A . > .",
        ],
    },
    // Drops fill every room, and guards walk into them all.
    FloorPiece {
        name: "open-house",
        spawn: Spawn { first_depth: 9, weight: 2.0, cap: Spawn::UNCAPPED },
        map: [
            "|. .|_ . . _|_ . . _|_ . . _|. .",
            " . . . . . . S . . a . . S . > .",
        ],
    },
];
