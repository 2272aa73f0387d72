//! What the city is made of.

use crate::art::palette::LAMP;
use crate::art::{Paint, Pattern};

const fn plaster(code: u32) -> Paint {
    Paint::hex(code).with(Pattern::Plaster)
}

pub const WALLS: [Paint; 8] = [
    plaster(0xF2EDE4),
    plaster(0xC9D3DC),
    plaster(0xE3C4A8),
    plaster(0xF2EDE4),
    plaster(0xE8CF94),
    plaster(0xD9AEB0),
    plaster(0xA9C8CC),
    plaster(0xB4B6DC),
];
pub const CLAY: Paint = Paint::hex(0xB0765C).with(Pattern::Pantiles);
pub const SLATE: Paint = Paint::hex(0x56638A).with(Pattern::Scales);
pub const COPPER: Paint = Paint::hex(0x62B4C4).with(Pattern::Scales);
pub const ROOFS: [Paint; 7] = [
    CLAY,
    CLAY,
    Paint::hex(0xC08E6A).with(Pattern::Pantiles),
    Paint::hex(0x96625E).with(Pattern::Pantiles),
    SLATE,
    Paint::hex(0x39435A).with(Pattern::Scales),
    COPPER,
];
pub const STONE: Paint = Paint::hex(0xDCCDBA).with(Pattern::Ashlar);
pub const TRIM: Paint = Paint::hex(0xF6F1E8);
pub const TIMBER: Paint = Paint::hex(0x6E4C40);
pub const IRON: Paint = Paint::hex(0x2E3050);
pub const BRASS: Paint = Paint::hex(0xF2C050).glowing(0.25);
pub const POTTERY: Paint = Paint::hex(0xC08664);
pub const DARK_GLASS: Paint = Paint::hex(0x39406A).with(Pattern::Leaded);
pub const LIT_GLASS: Paint = Paint::of(LAMP).with(Pattern::Leaded).glowing(1.0);
pub const FLAME: Paint = Paint::hex(0xFFDC8C).glowing(1.0);
pub const SHUTTERS: [Paint; 4] = [Paint::hex(0x2F8896), Paint::hex(0x4A62A8), Paint::hex(0x4F8A6C), TIMBER];
pub const LEAVES: [Paint; 3] = [Paint::hex(0x2F7A66), Paint::hex(0x4E9462), Paint::hex(0x6E9A4B)];
pub const CYPRESS: Paint = Paint::hex(0x236660);
pub const BLOSSOM: [Paint; 3] = [Paint::hex(0xC884E0), Paint::hex(0xF8E8F0), Paint::hex(0x9C8CF0)];
/// Cloth glows a little, as the sun comes through it.
pub const CLOTHS: [Paint; 5] = [
    Paint::hex(0xF6F1E8).glowing(0.3),
    Paint::hex(0x3CA6B4).glowing(0.3),
    Paint::hex(0xF2C04D).glowing(0.3),
    Paint::hex(0x5F6CC8).glowing(0.3),
    Paint::hex(0xB07CC8).glowing(0.3),
];
