//! The table of set pieces. The proof checks their rows as it does any others, and eases what is unfair.
//!
//! A piece is a map of three lanes, which the runner enters at the bottom. It may be mirrored, and is stretched to the
//! track's width. A cell is the levels above the piece's foot, and then a mark:
//!
//! | Mark | Is |
//! |---|---|
//! | `.` | nothing; over a corridor, the corridor goes on |
//! | `/` | a ramp up to this level |
//! | `[` | a door in the wall up to this level |
//! | an obstacle's letter | that obstacle; in lower case, half of the time |

use crate::sim::Spawn;

/// A hand-written set piece.
pub struct RoofPiece {
    /// What the contents and `params.pieces` call it.
    pub name: &'static str,
    /// Its spawn rule. The depth is in metres from the start, and the cap is for one run.
    pub spawn: Spawn,
    /// From the far end to the near one.
    pub(super) map: &'static [&'static str],
}

/// Every piece.
#[rustfmt::skip]
pub const PIECES: &[RoofPiece] = &[
    RoofPiece {
        name: "over-and-under",
        spawn: Spawn { first_depth: 600, weight: 3.0, cap: Spawn::UNCAPPED },
        map: &[
            "0H 0H 0H",
            "0. 0. 0.",
            "0B 0B 0B",
            "0. 0. 0.",
            "0H 0H 0h",
            "0. 0. 0.",
            "0B 0B 0B",
            "0. 0. 0.",
            "0H 0H 0H",
        ],
    },
    RoofPiece {
        name: "slalom",
        spawn: Spawn { first_depth: 600, weight: 3.0, cap: Spawn::UNCAPPED },
        map: &[
            "0. 0X 0H",
            "0. 0. 0.",
            "0X 0. 0X",
            "0. 0. 0.",
            "0H 0X 0.",
            "0. 0. 0.",
            "0X 0. 0X",
            "0. 0. 0.",
            "0. 0X 0h",
        ],
    },
    RoofPiece {
        name: "stairway",
        spawn: Spawn { first_depth: 900, weight: 2.0, cap: Spawn::UNCAPPED },
        map: &[
            "2B 2B 2B",
            "2. 2. 2.",
            "2. 2. 2.",
            "2/ 2. 2/",
            "1. 1. 1.",
            "1. 1. 1.",
            "1. 1/ 1.",
        ],
    },
    RoofPiece {
        name: "underpass",
        spawn: Spawn { first_depth: 1200, weight: 2.0, cap: Spawn::UNCAPPED },
        map: &[
            "0B 0B 0B",
            "0. 0. 0.",
            "0. 0. 0.",
            "1. 1. 1.",
            "1. 1. 1.",
            "1. 1[ 1.",
            "0. 0. 0.",
            "0. 0. 0.",
            "0H 0h 0H",
        ],
    },
];
