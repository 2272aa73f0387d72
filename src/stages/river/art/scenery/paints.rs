//! The paints that the valley's scenery shares.

use crate::art::palette::{LAMP, MAGIC};
use crate::art::{Paint, Pattern};

pub const ROCK: Paint = Paint::hex(0x8C8EA6);
pub const WET_ROCK: Paint = Paint::hex(0x4C5470);
pub const MOSS: Paint = Paint::hex(0x6E9A4B);
pub const MASONRY: Paint = Paint::hex(0xB0ACB8).with(Pattern::Ashlar);
pub const BARK: Paint = Paint::hex(0x6E4C3C);
pub const TIMBER: Paint = Paint::hex(0xA87850);
pub const HEARTWOOD: Paint = Paint::hex(0xE8C890);
pub const DRIFTWOOD: Paint = Paint::hex(0xA89890);
pub const LACQUER: Paint = Paint::hex(0xC05044).glowing(0.12);
pub const WHITEWASH: Paint = Paint::hex(0xF8F0E4).glowing(0.12);
pub const IRON: Paint = Paint::hex(0x2E3050);
pub const SHINGLES: Paint = Paint::hex(0x3E8488).with(Pattern::Scales);
pub const WINDOW: Paint = Paint::of(LAMP).glowing(1.0);
pub const SPRING: Paint = Paint::of(MAGIC).glowing(1.0);
/// Leaves glow a little, as the sun is behind them.
pub const NEEDLES: [Paint; 3] =
    [Paint::hex(0x1F5A52).glowing(0.1), Paint::hex(0x2A6E58).glowing(0.1), Paint::hex(0x3A7C58).glowing(0.1)];
pub const GOLDS: [Paint; 3] =
    [Paint::hex(0xE8A33D).glowing(0.25), Paint::hex(0xE0802F).glowing(0.25), Paint::hex(0xF2C04C).glowing(0.25)];
pub const GREENS: [Paint; 3] =
    [Paint::hex(0x4E8C50).glowing(0.15), Paint::hex(0x6E9A4B).glowing(0.15), Paint::hex(0x94AC4C).glowing(0.15)];
pub const PETALS: [Paint; 4] = [
    Paint::hex(0xF8F0F0).glowing(0.4),
    Paint::hex(0xE884C0).glowing(0.4),
    Paint::hex(0x9C8CF0).glowing(0.4),
    Paint::hex(0xFFD458).glowing(0.4),
];
