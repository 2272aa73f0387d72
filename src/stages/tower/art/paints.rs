//! The tower's colours, as they would be in white light.

use crate::art::palette::MAGIC;
use crate::art::{Paint, Pattern};

pub const STONE: Paint = Paint::hex(0x9694AC).with(Pattern::Ashlar);
/// Dressed stone: piers, frames and mouldings.
pub const TRIM: Paint = Paint::hex(0xB4ACB4);
/// Where a wall has been cut through.
pub const SECTION: Paint = Paint::hex(0x1C1A36).glowing(1.0);
/// The cut edge of a floor.
pub const FASCIA: Paint = Paint::hex(0x2E2E58).glowing(0.9);
pub const MOULDING: Paint = Paint::hex(0x585C94).glowing(0.8);
/// The edges of stairs, which show in any light.
pub const PALE: Paint = Paint::hex(0xEADFC8).glowing(0.55);
/// The trim of all that the hero can use, in the colour of its own water. Nothing else in the tower has it.
pub const USABLE: Paint = Paint::of(MAGIC).glowing(0.62);
pub const SOOT: Paint = Paint::hex(0x2A2230);

pub const OAK: Paint = Paint::hex(0x9A6C48);
pub const WALNUT: Paint = Paint::hex(0x664434);
pub const IRON: Paint = Paint::hex(0x4A4A60);
pub const STEEL: Paint = Paint::hex(0xC0CCE0).glowing(0.06);
pub const BRASS: Paint = Paint::hex(0xD0A458).glowing(0.1);
pub const COPPER: Paint = Paint::hex(0xD88450).glowing(0.08);
pub const PAPER: Paint = Paint::hex(0xE4D8BC);
pub const STRAW: Paint = Paint::hex(0xC4A878);
pub const CLAY: Paint = Paint::hex(0xB47050);
pub const LEAF: Paint = Paint::hex(0x5C8C58);
pub const INK: Paint = Paint::hex(0x283470).glowing(0.15);
pub const GOSSAMER: Paint = Paint::hex(0x9C9CC0).glowing(0.2);

/// The metal round a flame, which stays dark against it.
pub const BLACKING: Paint = Paint::hex(0x342430).glowing(1.0);
pub const FLAME: Paint = Paint::hex(0xFF9A30).glowing(1.0);
pub const FLAME_HEART: Paint = Paint::hex(0xFFEEB0).glowing(1.0);
pub const LIT_GLASS: Paint = Paint::hex(0xFFE4A0).glowing(1.0);
/// Glass that has a flame drawn over it, and so is dull when that is out.
pub const LAMP_GLASS: Paint = Paint::hex(0xD89850).glowing(0.3);
pub const STARLIGHT: Paint = Paint::hex(0xD0DCFF).glowing(0.7);

/// Bindings, shields and glazes.
pub const DYES: [Paint; 7] = [
    Paint::hex(0x3C6CA8),
    Paint::hex(0x48886C),
    Paint::hex(0x94544C),
    Paint::hex(0x7C5898),
    Paint::hex(0xC0A070),
    Paint::hex(0x34507C),
    Paint::hex(0xD4C8B0),
];
