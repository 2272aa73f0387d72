//! How each district looks.

use super::Decking::{self, *};
use super::paints::*;
use super::quarter::Character::{self, *};
use crate::art::{Paint, Pattern};
use crate::stages::rooftops::sim::level::District;

/// Floors to run on. None is near the obstacles' red.
const PANTILES: Paint = Paint::hex(0xC4A07C).with(Pattern::Pantiles);
const OLD_PANTILES: Paint = Paint::hex(0xA89484).with(Pattern::Pantiles);
const SLATES: Paint = Paint::hex(0x6C84B0).with(Pattern::Scales);
const GLAZED: Paint = Paint::hex(0x5CA8B0).with(Pattern::Scales);
const SHINGLES: Paint = Paint::hex(0x7C7080).with(Pattern::Scales);
const FLAGS: Paint = Paint::hex(0xBCC0C4).with(Pattern::Flags);
const BRICKS: Paint = Paint::hex(0xBCB098).with(Pattern::Weave);
const MARBLE: Paint = Paint::hex(0xC2CCCC).with(Pattern::Diamonds);
const BOARDS: Paint = Paint::hex(0xA09C98).with(Pattern::Planks);
const BASALT: Paint = Paint::hex(0x9CA0BC).with(Pattern::Ashlar);

/// What a district is built of.
#[derive(Debug)]
pub struct Look {
    /// What the player is told on entering it.
    pub name: &'static str,
    /// Its buildings take these in turn.
    pub decks: &'static [(Decking, Paint)],
    pub(super) walls: [Paint; 4],
    /// What may line the track.
    pub(super) sides: &'static [Character],
    /// Whether its walls are framed in timber rather than stone.
    pub(super) is_timbered: bool,
}

/// In the order of [`District`]. A hall's decks are those of its threshold.
static LOOKS: [Look; 9] = [
    Look {
        name: "The Tileworks",
        decks: &[(Ridge, PANTILES), (Ridge, SLATES), (Flat, BRICKS), (Ridge, OLD_PANTILES)],
        walls: [WALLS[0], WALLS[2], WALLS[5], WALLS[1]],
        sides: &[Kilns, Kilns, Vista, Street],
        is_timbered: false,
    },
    Look {
        name: "The Market",
        decks: &[(Ridge, GLAZED), (Flat, MARBLE), (Ridge, PANTILES), (Planks, BOARDS), (Ridge, SLATES)],
        walls: [WALLS[0], WALLS[4], WALLS[3], WALLS[6]],
        sides: &[Street],
        is_timbered: true,
    },
    Look {
        name: "The Ridgeway",
        decks: &[(Ridge, SLATES), (Ridge, PANTILES), (Planks, BOARDS), (Ridge, GLAZED)],
        walls: [WALLS[5], WALLS[0], WALLS[6], WALLS[4]],
        sides: &[Gardens, Vista],
        is_timbered: true,
    },
    Look {
        name: "The Ramparts",
        decks: &[(Battlement, FLAGS), (Battlement, BRICKS), (Ridge, SLATES)],
        walls: [BASALT, STONE, BASALT, STONE],
        sides: &[Bastions, Bastions, Vista],
        is_timbered: false,
    },
    Look {
        name: "The Tinderbox",
        decks: &[(Ridge, SHINGLES), (Planks, BOARDS), (Ridge, OLD_PANTILES)],
        walls: [WALLS[2], WALLS[4], WALLS[2], WALLS[7]],
        sides: &[Street],
        is_timbered: true,
    },
    Look {
        name: "The Aqueduct",
        decks: &[(Flat, FLAGS)],
        walls: [STONE; 4],
        sides: &[Arcade, Gardens, Vista],
        is_timbered: false,
    },
    Look {
        name: "The Weavers' Hall",
        decks: &[(Flat, BOARDS)],
        walls: [WALLS[0], WALLS[4], WALLS[0], WALLS[6]],
        sides: &[Street],
        is_timbered: true,
    },
    Look { name: "The Bell Loft", decks: &[(Flat, FLAGS)], walls: [STONE; 4], sides: &[Vista], is_timbered: false },
    Look {
        name: "The Library",
        decks: &[(Flat, MARBLE)],
        walls: [WALLS[7], WALLS[1], WALLS[7], WALLS[1]],
        sides: &[Gardens],
        is_timbered: false,
    },
];

impl Look {
    /// That of a district.
    pub fn of(district: District) -> &'static Self {
        &LOOKS[district as usize]
    }
}
