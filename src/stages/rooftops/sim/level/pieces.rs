//! The table of set pieces. The proof checks their rows as it does any others, and eases what is unfair.
//!
//! A piece is a map of three lanes, which the runner enters from the left. It may be mirrored, and is stretched to the
//! track's width. A cell is the levels above the piece's foot, then a mark, and then perhaps a ride.
//!
//! | Mark | Is |
//! |---|---|
//! | `.` | nothing; over a corridor, the corridor goes on |
//! | `/` | a ramp up to this level |
//! | `[` | a door in the wall up to this level |
//! | `_` | a sheer drop |
//! | an obstacle's letter | that obstacle; in lower case, half of the time |
//!
//! The rides are `|` for a wall to run along, `~` for a zip line and `^` for an awning.

use super::District::{self, *};
use crate::sim::Spawn;

/// A written set piece.
pub struct RoofPiece {
    /// What the contents and `params.pieces` call it.
    pub name: &'static str,
    /// Its spawn rule. The depth is in metres from the start.
    pub spawn: Spawn,
    /// The only district that has it. With none, it comes in any that is dry and has the sky over it.
    pub home: Option<District>,
    /// Its left, middle and right lanes.
    pub(super) map: [&'static str; 3],
}

impl RoofPiece {
    /// Whether it may come in a district.
    pub fn belongs_in(&self, district: District) -> bool {
        self.home.map_or(!district.row().is_indoors && district != Aqueduct, |home| home == district)
    }
}

const fn piece(
    name: &'static str,
    first_depth: u32,
    weight: f32,
    home: Option<District>,
    map: [&'static str; 3],
) -> RoofPiece {
    RoofPiece { name, spawn: Spawn { first_depth, weight, cap: Spawn::UNCAPPED }, home, map }
}

/// The row of the piece that leads up to a gate.
pub const FINALE: usize = PIECES.len() - 1;

/// Every piece: its name, first depth, weight, home and map.
#[rustfmt::skip]
pub const PIECES: &[RoofPiece] = &[
    piece("over-and-under", 500, 2.0, None, [
        "0H  0.  0B  0.  0H  0.  0B  0.  0H",
        "0H  0.  0B  0.  0H  0.  0B  0.  0H",
        "0H  0.  0B  0.  0h  0.  0B  0.  0H",
    ]),
    piece("slalom", 200, 2.0, None, [
        "0.  0.  0X  0.  0H  0.  0X  0.  0.",
        "0X  0.  0.  0.  0X  0.  0.  0.  0X",
        "0h  0.  0X  0.  0.  0.  0X  0.  0H",
    ]),
    piece("stairway", 700, 2.0, None, [
        "1.  1.  1.  2/  2.  2.  2B",
        "1/  1.  1.  2.  2.  2.  2B",
        "1.  1.  1.  2/  2.  2.  2B",
    ]),
    piece("underpass", 900, 2.0, None, [
        "0H  0.  0.  1.  1.  1.  0.  0.  0B",
        "0h  0.  0.  1[  1.  1.  0.  0.  0B",
        "0H  0.  0.  1.  1.  1.  0.  0.  0B",
    ]),
    piece("three-streets", 400, 2.0, None, [
        "0G  0.  0.  0G  0.  0.  0G",
        "0G  0.  0.  0G  0.  0.  0G",
        "0G  0.  0.  0G  0.  0.  0G",
    ]),
    piece("billboard", 150, 3.0, None, [
        "0.| 0_| 0_| 0_| 0.  0.  0H",
        "0.  0.  0H  0.  0.  0.  0H",
        "0.  0.  0B  0.  0.  0.  0h",
    ]),
    piece("wall-to-wall", 1200, 2.0, None, [
        "0.| 0_| 0_| 0.  0.  0.  0.  0X  0.  0.  0B",
        "0.  0.  0B  0.  0.  0.  0.  0H  0.  0.  0B",
        "0.  0.  0X  0.  0.  0.  0.| 0_| 0_| 0.  0.",
    ]),
    piece("no-way-but-the-wall", 2000, 2.0, None, [
        "0.  0.  0.  0.  0.| 0_| 0_| 0_| 0.  0.  0H",
        "0.  0.  0_  0_  0_  0_  0_  0_  0.  0.  0H",
        "0_  0_  0_  0_  0_  0_  0_  0_  0.  0.  0H",
    ]),
    piece("washing-line", 150, 3.0, None, [
        "1/  1.  1.~ 0_~ 0_~ 0_~ 0.  0.  0.",
        "0.  0.  0B  0.  0.  0B  0.  0.  0X",
        "0.  0.  0B  0.  0.  0X  0.  0.  0H",
    ]),
    piece("long-way-down", 900, 2.0, None, [
        "1/  1.  2/  2.  2.~ 0_~ 0_~ 0_~ 0_~ 0.  0.  0B",
        "1/  1.  2/  2.  2.~ 0_~ 0_~ 0_~ 0_~ 0.  0.  0B",
        "1/  1.  2/  2.  2.~ 0_~ 0_~ 0_~ 0_~ 0.  0.  0B",
    ]),
    piece("high-road", 300, 2.0, None, [
        "0.^ 1.  1.  1H  1.  1.  1G  1.  0.  0.",
        "0.  0.  0.  0B  0.  0.  0B  0.  0.  0.",
        "0.  0.  0.  0X  0.  0.  0b  0.  0.  0.",
    ]),
    piece("down-the-steps", 1400, 2.0, None, [
        "1/  1.  2/  2.  2B  2.  1.  1.  1.  0.  0.  0.  0H",
        "1/  1.  2/  2.  2B  2.  1.  1.  1.  0.  0.  0.  0H",
        "1/  1.  2/  2.  2B  2.  1.  1.  1.  0.  0.  0.  0H",
    ]),
    piece("the-plank", 700, 2.0, None, [
        "0_  0_  0_  0_  0_  0_  0_  0.",
        "0.  0.  0H  0.  0B  0.  0.  0.",
        "0_  0_  0_  0_  0_  0_  0_  0.",
    ]),
    piece("balconies", 1600, 2.0, None, [
        "0.  0.  0B  0.  0.  0F  0.  0.  0.  0.  0H",
        "1[  1.  1.  1.  1.  1.  1.  0.  0.  0.  0H",
        "0.  0.  0F  0.  0.  0B  0.  0.  0.  0.  0H",
    ]),
    piece("steeplejack", 2000, 1.0, None, [
        "0.^ 1.  1.  1.^ 2.  2.  2.^ 3.  3.  3.~ 0_~ 0_~ 0_~ 0_~ 0.  0.",
        "0.  0.  0B  0.  0.  0.  0.  0.  0.  0.  0.  0.  0.  0B  0.  0.",
        "0.  0.  0B  0.  0.  0.  0.  0.  0.  0.  0.  0.  0.  0B  0.  0.",
    ]),
    piece("rotten-row", 300, 10.0, Some(Tileworks), [
        "0T  0.  0.  0.  0.  0.  0T  0.  0.  0T",
        "0.  0.  0.  0T  0.  0.  0T  0.  0.  0T",
        "0t  0.  0.  0T  0.  0.  0.  0.  0.  0T",
    ]),
    piece("kiln-yard", 200, 10.0, Some(Tileworks), [
        "0F  0.  0.  0X  0.  0F  0.  0.  0G",
        "0F  0.  0.  0.  0.  0F  0.  0.  0G",
        "0X  0.  0.  0H  0.  0.  0.  0.  0G",
    ]),
    piece("leap-of-faith", 1500, 10.0, Some(Tileworks), [
        "1/  1.  1.  1G  1.  0.  0.  0.  0T  0.  0F",
        "1/  1.  1.  1G  1.  0.  0.  0.  0T  0.  0F",
        "1/  1.  1.  1G  1.  0.  0.  0.  0t  0.  0F",
    ]),
    piece("coopers-run", 200, 10.0, Some(Market), [
        "0R  0.  0.  0.  0.  0.  0R  0.  0.  0R",
        "0.  0.  0.  0R  0.  0.  0R  0.  0.  0X",
        "0r  0.  0.  0R  0.  0.  0X  0.  0.  0R",
    ]),
    piece("stalls", 200, 10.0, Some(Market), [
        "0C  0.  0.  0B  0.  0.  0C  0.  0.  0C",
        "0C  0.  0.  0B  0.  0.  0X  0.  0.  0C",
        "0C  0.  0.  0b  0.  0.  0C  0.  0.  0C",
    ]),
    piece("awning-stair", 600, 10.0, Some(Market), [
        "0.^ 1.  1.  1.^ 2.  2.  2.  2C  2.  2.",
        "0.^ 1.  1.  1.  1.  1.  1.  1B  1.  1.",
        "0.  0.  0B  0.  0.  0B  0.  0B  0.  0.",
    ]),
    piece("knife-edge", 200, 10.0, Some(Ridgeway), [
        "0.  0.  0.  0.  0G  0.  0F  0.  0.  0.",
        "0.  0.  0_  0_  0_  0_  0_  0_  0.  0.",
        "0_  0_  0_  0_  0_  0_  0_  0_  0.  0.",
    ]),
    piece("parting-ways", 200, 10.0, Some(Ridgeway), [
        "0.  0.  0H  0.  0F  0.  0H  0.  0.",
        "0_  0_  0_  0_  0_  0_  0_  0_  0.",
        "0.  0G  0.  0.  0.| 0_| 0_| 0_| 0.",
    ]),
    piece("switchback", 1000, 10.0, Some(Ridgeway), [
        "0.  0.  0H  0.  0.  0.  0_  0_  0_  0_  0.",
        "0S  0.  0_  0.  0.  0.  0.  0.  0_  0_  0.",
        "0_  0_  0_  0_  0.  0.  0.  0.  0.  0B  0.",
    ]),
    piece("barrage", 0, 10.0, Some(Ramparts), [
        "0E  0.  0.  0.  0.  0.  0E  0.  0.  0E",
        "0.  0.  0.  0E  0.  0.  0E  0.  0.  0E",
        "0e  0.  0.  0E  0.  0.  0P  0.  0.  0E",
    ]),
    piece("barbican", 0, 10.0, Some(Ramparts), [
        "0P  0.  0.  0E  0.  0.  0P  0.  0.  0G  0.  0.  0P",
        "0P  0.  0.  0X  0.  0.  0P  0.  0.  0G  0.  0.  0P",
        "0P  0.  0.  0e  0.  0.  0P  0.  0.  0G  0.  0.  0P",
    ]),
    piece("house-of-cards", 0, 10.0, Some(Tinderbox), [
        "0T  0.  0W  0.  0T  0.  0S  0.  0T",
        "0T  0.  0S  0.  0T  0.  0W  0.  0T",
        "0t  0.  0W  0.  0T  0.  0W  0.  0T",
    ]),
    piece("fire-escape", 0, 10.0, Some(Tinderbox), [
        "0.^ 1.  1.  1.| 1_| 1_| 1.  1.  0.  0.",
        "0.  0.  0W  0.  0T  0.  0.  0W  0.  0.",
        "0.  0.  0S  0.  0T  0.  0.  0S  0.  0.",
    ]),
    piece("sluices", 0, 10.0, Some(Aqueduct), [
        "0S  0.  0.  0.  0S  0.  0H  0.  0S",
        "0.  0.  0S  0.  0.  0.  0S  0.  0.",
        "0S  0.  0H  0.  0S  0.  0.  0.  0S",
    ]),
    piece("broken-span", 0, 10.0, Some(Aqueduct), [
        "0G  0.  0.  0_  0_  0_  0_  0.  0.  0G",
        "0G  0.  0.  0.  0.  0R  0.  0.  0.  0G",
        "0G  0.  0.  0_  0_  0_  0_  0.  0.  0G",
    ]),
    piece("flotsam", 0, 10.0, Some(Aqueduct), [
        "0R  0.  0.  0X  0.  0.  0R  0.  0.  0.  0.  0R",
        "0R  0.  0.  0R  0.  0.  0X  0.  0.  0R  0.  0.",
        "0r  0.  0.  0.  0.  0.  0R  0.  0.  0X  0.  0R",
    ]),
    piece("warp-and-weft", 0, 10.0, Some(WeaversHall), [
        "0W  0.  0C  0.  0.  0W  0.  0X  0.  0W",
        "0W  0.  0C  0.  0.  0W  0.  0.  0.  0W",
        "0W  0.  0X  0.  0.  0W  0.  0C  0.  0W",
    ]),
    piece("drying-loft", 0, 10.0, Some(WeaversHall), [
        "1/  1.  1.  1W  1.  1.~ 0_~ 0_~ 0_~ 0.  0.",
        "0.  0.  0.  0W  0.  0.  0.  0W  0.  0.  0.",
        "0.  0.  0.  0W  0.  0.  0.  0W  0.  0.  0.",
    ]),
    piece("peal", 0, 10.0, Some(BellLoft), [
        "0L  0.  0.  0.  0L  0.  0L  0.  0L",
        "0.  0.  0L  0.  0.  0.  0L  0.  0.",
        "0L  0.  0L  0.  0L  0.  0.  0.  0L",
    ]),
    piece("bell-ropes", 0, 10.0, Some(BellLoft), [
        "0L  0.  0.~ 0_~ 0_~ 0_~ 0.  0.  0L",
        "0.  0.  0.~ 0_~ 0_~ 0_~ 0.  0.  0.",
        "0l  0.  0.  0.  0G  0.  0.  0.  0L",
    ]),
    piece("the-stacks", 0, 10.0, Some(Library), [
        "1[  1.  0.  0.  0.  1.  1.  0.  0.  0C",
        "1.  1.  0.  0.  0.  1[  1.  0.  0.  0C",
        "1[  1.  0.  0.  0.  1.  1.  0.  0.  0C",
    ]),
    piece("reading-room", 0, 10.0, Some(Library), [
        "0C  0.  0.  0.| 0_| 0_| 0.  0.  0F",
        "0C  0.  0.  0.  0.  0C  0.  0.  0F",
        "0C  0.  0.  0.  0.  0C  0.  0.  0F",
    ]),
    piece("murder-holes", 0, 10.0, Some(Ramparts), [
        "0G  0.  0.  0P  0.  0.  0.| 0_| 0_| 0.  0.  0P",
        "0G  0.  0.  0P  0.  0.  0.  0E  0.  0.  0.  0P",
        "0G  0.  0.  0P  0.  0.  0.  0E  0.  0.  0.  0P",
    ]),
    piece("tumbledown", 0, 10.0, Some(Tinderbox), [
        "0T  0.  0.  0_  0_  0_  0_  0_  0.  0.  0T",
        "0T  0.  0.  0.  0.  0.  0W  0.  0.  0.  0T",
        "0T  0.  0.  0.  0.  0_  0_  0_  0.  0.  0T",
    ]),
    piece("race-and-spill", 0, 10.0, Some(Aqueduct), [
        "0.  0.  0R  0.  0.  0G  0.  0.  0R  0.",
        "0_  0_  0_  0_  0_  0_  0_  0_  0_  0.",
        "0.  0.  0.| 0_| 0_| 0_| 0.  0.  0G  0.",
    ]),
    piece("dye-vats", 0, 10.0, Some(WeaversHall), [
        "0G  0.  0.  0W  0.  0.  0G  0.  0.  0C",
        "0G  0.  0.  0W  0.  0.  0C  0.  0.  0G",
        "0C  0.  0.  0W  0.  0.  0G  0.  0.  0G",
    ]),
    piece("change-ringing", 0, 10.0, Some(BellLoft), [
        "0L  0.  0.  0T  0.  0.  0.  0.  0.  0T",
        "0.  0.  0.  0T  0.  0.  0L  0.  0.  0T",
        "0L  0.  0.  0T  0.  0.  0L  0.  0.  0T",
    ]),
    piece("the-gallery", 0, 10.0, Some(Library), [
        "1/  1.  1.  1C  1.  1.  1.~ 0_~ 0_~ 0.  0.",
        "0.  0.  0.  0F  0.  0.  0.  0F  0.  0.  0.",
        "0.  0.  0.  0F  0.  0.  0.  0F  0.  0.  0.",
    ]),
    piece("great-gate", 1200, 10.0, Some(Ramparts), [
        "0E  0.  0.  0.^ 1.  1.  1.  1E  1.  1.~ 0_~ 0_~ 0_~ 0_~ 0.  0.  0P  0.",
        "0e  0.  0.  0.^ 1.  1.  1.  1X  1.  1.~ 0_~ 0_~ 0_~ 0_~ 0.  0.  0P  0.",
        "0E  0.  0.  0.^ 1.  1.  1.  1E  1.  1.~ 0_~ 0_~ 0_~ 0_~ 0.  0.  0P  0.",
    ]),
];
