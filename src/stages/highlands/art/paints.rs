//! What the highlands are made of.

use crate::art::palette::MAGIC;
use crate::art::{Paint, Pattern};

pub const MESA: Paint = Paint::hex(0xB5623C);
pub const ROCK: Paint = Paint::hex(0x4A3F4F);
/// The beds of a cliff, in the order in which they repeat.
pub const BEDS: [Paint; 4] = [MESA, Paint::hex(0xD88C58), Paint::hex(0x9A4A38), Paint::hex(0xE6B484)];

pub const SANDSTONE: Paint = Paint::hex(0xF6E6C8).glowing(0.2);
pub const WEATHERED: Paint = Paint::hex(0xD8B490).glowing(0.12);
pub const GLAZE: Paint = Paint::hex(0x2AA8B0).glowing(0.2);
pub const DEEP_GLAZE: Paint = Paint::hex(0x1F5F8C).glowing(0.15);
pub const IVORY: Paint = Paint::hex(0xFFF6E2).glowing(0.2);
pub const BRASS: Paint = Paint::hex(0xF2C050).glowing(0.3);
pub const WHITEWASH: Paint = Paint::hex(0xF2EDE4).glowing(0.18);
pub const COPPER: Paint = Paint::hex(0x7FB8C4).with(Pattern::Scales).glowing(0.1);
pub const SLATE: Paint = Paint::hex(0x39435A);
pub const RUNE: Paint = Paint::of(MAGIC).glowing(1.0);
pub const BARK: Paint = Paint::hex(0x6A4A44);
/// Cloth glows a little, as the sun comes through it.
pub const CLOTHS: [Paint; 4] = [
    Paint::hex(0x28B4C0).glowing(0.4),
    Paint::hex(0xFFF6E8).glowing(0.4),
    Paint::hex(0x4460C8).glowing(0.4),
    Paint::hex(0xE070B0).glowing(0.4),
];

/// The wardens' clay is much darker or paler than any ground that they stand on.
pub const BLACK_CLAY: Paint = Paint::hex(0x302A42);
pub const BROWN_CLAY: Paint = Paint::hex(0x4C2E30);
pub const WHITE_CLAY: Paint = Paint::hex(0xFAF2E4).glowing(0.15);
pub const FIRE: Paint = Paint::hex(0xFF6A14).glowing(1.0);
pub const WHITE_HEAT: Paint = Paint::hex(0xFFD45C).glowing(1.0);
pub const CLOAK: Paint = Paint::hex(0xA82838).glowing(0.25);
