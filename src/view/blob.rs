//! Round shadows, for when there is no shadow map, and to show where a jump will land.

use crate::frame::{Frame, Rgb, Sprite, SpriteKind};
use crate::math::progress;
use crate::sim::motion::World;
use glam::Vec3;

const SHADE: Rgb = Rgb::hex(0x181C6C);
/// Metres under the feet at which it has faded out.
const REACH: f32 = 16.0;

/// Shows a shadow straight under `feet`.
pub fn show(feet: Vec3, radius: f32, world: &World, frame: &mut Frame) {
    let above = feet + Vec3::Y * 0.3;
    if let Some(ground) = world.ray(above, Vec3::NEG_Y, REACH) {
        // The blob is horizontal, so on a slope it is raised to clear the ground.
        let at = above - Vec3::Y * (ground.distance - 0.04 - 0.8 * radius * ground.normal.with_y(0.0).length());
        let strength = 0.42 * progress(REACH, 0.5 * REACH, ground.distance);
        frame.sprites.push(Sprite { kind: SpriteKind::Blob, at, radius, color: SHADE, strength });
    }
}

/// As [`show`], but only when the frame has no shadow map.
pub fn show_if_shadowless(feet: Vec3, radius: f32, world: &World, frame: &mut Frame) {
    if !frame.has_shadow_map() {
        show(feet, radius, world, frame);
    }
}
