//! What guards are made of. Most of it shines a little, so that it keeps its colour between torches.

use crate::art::Paint;
use crate::art::palette::LAMP;

pub const CRIMSON: Paint = Paint::hex(0xC8384F).glowing(0.4);
pub const WINE: Paint = Paint::hex(0x86243F).glowing(0.3);
pub const STEEL: Paint = Paint::hex(0xAAB6D0).glowing(0.22);
pub const PLATE: Paint = Paint::hex(0x6C7494).glowing(0.2);
pub const IRON: Paint = Paint::hex(0x4C5270).glowing(0.15);
pub const BRASS: Paint = Paint::hex(0xD8A040).glowing(0.25);
pub const OAK: Paint = Paint::hex(0x9A6238).glowing(0.25);
pub const LEATHER: Paint = Paint::hex(0x4A2C2C).glowing(0.2);
pub const SOOT: Paint = Paint::hex(0x1E1A30);
pub const SKIN: Paint = Paint::hex(0xF4B48C).glowing(0.35);
pub const NOSE: Paint = Paint::hex(0xF49478).glowing(0.4);
pub const CREAM: Paint = Paint::hex(0xFFF4DC).glowing(0.45);
pub const LIGHT: Paint = Paint::of(LAMP).glowing(1.0);
