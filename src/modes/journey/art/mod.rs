//! The tower from outside, the spring on its roof, the keeper, and the ending's coast.
//! The roof is at y = 0, and is seen from +z.

mod coast;
pub mod keeper;
mod roof;
mod shaft;

pub use coast::coast;
pub use roof::{BASIN, BRAZIERS, MOUTH, anchors, cage, link};
pub use shaft::{DOORWAY, THRESHOLD};

use crate::art::{Builder, Paint, Pattern};
use crate::frame::Light;
use glam::{Vec3, vec3};

/// The middle of the roof.
pub const MIDDLE: Vec3 = vec3(0.0, 0.0, -4.0);
/// Metres from the middle of the roof to its corners.
pub const RADIUS: f32 = 13.0;
const SIDES: u8 = 12;

const STONE: Paint = Paint::hex(0x9694AC).with(Pattern::Ashlar);
const TRIM: Paint = Paint::hex(0xB4ACB8);
const IRON: Paint = Paint::hex(0x4A4A60);
/// Hangings are not crimson, so that the keeper stands out from them.
const CLOTH: Paint = Paint::hex(0x443484);
const BRASS: Paint = Paint::hex(0xD0A458).glowing(0.3);

// Linear light.
const FIRELIGHT: Vec3 = vec3(1.9, 0.84, 0.18);
const SPRINGLIGHT: Vec3 = vec3(0.1, 0.95, 0.8);

/// The whole tower.
pub fn tower(b: &mut Builder) {
    roof::build(b);
    shaft::build(b);
}

/// The light of the braziers and the spring that bounces on to a figure.
pub fn light_at(point: Vec3) -> Vec3 {
    lights().map(|light| 0.35 * light.near(point)).sum()
}

/// The lights of the braziers and the spring.
pub fn lights() -> impl Iterator<Item = Light> {
    let fires = BRAZIERS.into_iter().map(|at| Light::new(at + Vec3::Z * 0.6, FIRELIGHT, 7.5));
    fires.chain([Light::new(MOUTH + vec3(0.0, 0.5, 1.5), SPRINGLIGHT, 9.5)])
}
