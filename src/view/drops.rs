//! The glowing drops that mark good lines.

use crate::art::palette::MAGIC;
use crate::frame::{Frame, Look, Mesh, Prop, Sprite, SpriteKind};
use crate::math::{progress, smoothstep};
use glam::{Mat4, Quat, Vec3};
use std::rc::Rc;

/// Shows drops of a `size`, bobbing and turning, as far as `reach` metres from the camera.
pub fn show(drops: impl IntoIterator<Item = Vec3>, size: f32, reach: f32, droplet: &Rc<Mesh>, frame: &mut Frame) {
    let mut places = Vec::new();
    for drop in drops {
        let range = drop.distance(frame.camera.eye);
        // One that was missed shrinks before it can block the view.
        let size = size * smoothstep(reach, reach - 20.0, range) * progress(2.0, 4.5, range);
        if size > 0.0 {
            let at = drop + Vec3::Y * 0.05 * libm::sinf(frame.time * 4.0 + drop.z * 0.5);
            let turn = Quat::from_rotation_y(frame.time * 2.0 + drop.z);
            places.push(Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at));
            frame.sprites.push(Sprite { kind: SpriteKind::Halo, at, radius: 0.5 * size, color: MAGIC, strength: 0.45 });
        }
    }
    frame.props.push(Prop::new(droplet, Look::Solid, places).shadowless());
}
