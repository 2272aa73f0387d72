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
use crate::math::smoothstep;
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
const DUSK: Vec3 = vec3(0.085, 0.09, 0.21);
const MOONLIGHT: Vec3 = vec3(0.15, 0.21, 0.4);
const FIRELIGHT: Vec3 = vec3(1.5, 0.66, 0.14);
const SPRINGLIGHT: Vec3 = vec3(0.08, 0.75, 0.62);

/// The whole tower, to be lit by the sky.
pub fn tower(b: &mut Builder) {
    roof::build(b);
    shaft::build(b);
}

/// The whole tower, with the night's light baked in.
pub fn tower_by_night(b: &mut Builder) {
    tower(b);
    b.bake(|point, normal| {
        let moon = MOONLIGHT * normal.dot(vec3(0.62, 0.45, 0.64)).max(0.0);
        let facing = |at: Vec3| (0.5 + 0.5 * normal.dot((at - point).normalize_or_zero())).max(0.1);
        DUSK * (0.85 + 0.25 * normal.y) + moon + lamps(point).map(|(at, light)| light * facing(at)).sum::<Vec3>()
    });
}

/// The light of the braziers and the spring on a figure.
pub fn light_at(point: Vec3) -> Vec3 {
    lamps(point).map(|(_, light)| 0.5 * light).sum()
}

/// Where each lamp is, and its light at a point.
fn lamps(point: Vec3) -> impl Iterator<Item = (Vec3, Vec3)> {
    let fires = BRAZIERS.into_iter().map(|at| (at + Vec3::Z * 0.6, FIRELIGHT, 7.0));
    fires.chain([(MOUTH + vec3(0.0, 0.5, 1.5), SPRINGLIGHT, 9.0)]).map(move |(at, color, reach)| {
        let left = smoothstep(reach, 0.0, at.distance(point));
        (at, color * left * left.sqrt())
    })
}
