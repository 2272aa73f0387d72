//! The districts that a run passes through, each with its own roofs and walls.

use super::paints::*;
use super::quarter::Character::{self, *};
use crate::art::{Paint, Pattern};

/// Metres across a district.
const LENGTH: f32 = 400.0;

/// Floors to run on. None is near the obstacles' red.
const PANTILES: Paint = Paint::hex(0xBEA68C).with(Pattern::Pantiles);
const OLD_PANTILES: Paint = Paint::hex(0xB0A094).with(Pattern::Pantiles);
const SLATES: Paint = Paint::hex(0x7890B8).with(Pattern::Scales);
const GLAZED: Paint = Paint::hex(0x6CB0B8).with(Pattern::Scales);
const FLAGS: Paint = Paint::hex(0xBCC0C4).with(Pattern::Flags);
const BRICKS: Paint = Paint::hex(0xBCB098).with(Pattern::Weave);
const MARBLE: Paint = Paint::hex(0xC2CCCC).with(Pattern::Diamonds);
const BOARDS: Paint = Paint::hex(0xA09C98).with(Pattern::Planks);

/// A part of the city.
#[derive(Debug)]
pub struct District {
    /// What the player is told on entering it.
    pub name: &'static str,
    pub(super) floors: [Paint; 3],
    pub(super) walls: [Paint; 4],
    /// What may line the track.
    pub(super) sides: &'static [Character],
    /// Whether its walls are framed in timber rather than stone.
    pub(super) is_timbered: bool,
}

static DISTRICTS: [District; 5] = [
    District {
        name: "The Tileworks",
        floors: [PANTILES, SLATES, OLD_PANTILES],
        walls: [WALLS[0], WALLS[2], WALLS[5], WALLS[1]],
        sides: &[Vista, Vista, Vista, Street],
        is_timbered: false,
    },
    District {
        name: "Weavers' Row",
        floors: [SLATES, BOARDS, PANTILES],
        walls: [WALLS[0], WALLS[4], WALLS[3], WALLS[6]],
        sides: &[Street],
        is_timbered: true,
    },
    District {
        name: "The Dry Channels",
        floors: [BRICKS, OLD_PANTILES, FLAGS],
        walls: [STONE, WALLS[2], STONE, WALLS[7]],
        sides: &[Channel, Channel, Vista],
        is_timbered: false,
    },
    District {
        name: "Cypress Hill",
        floors: [PANTILES, BRICKS, GLAZED],
        walls: [WALLS[5], WALLS[0], WALLS[6], WALLS[4]],
        sides: &[Gardens, Gardens, Gardens, Vista],
        is_timbered: true,
    },
    District {
        name: "The Bellfounders",
        floors: [GLAZED, MARBLE, SLATES],
        walls: [WALLS[1], WALLS[7], WALLS[0], WALLS[6]],
        sides: &[Street, Street, Vista],
        is_timbered: false,
    },
];

impl District {
    /// The district this many metres from the start. They come round again after the last.
    pub fn at(metres: f32) -> &'static Self {
        &DISTRICTS[(metres / LENGTH) as usize % DISTRICTS.len()]
    }
}
