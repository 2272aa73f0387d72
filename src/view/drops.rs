//! The glowing drops that mark good lines.

use super::marks;
use crate::art::palette::MAGIC;
use crate::frame::{Frame, Material, Mesh, Prop, Sprite, SpriteKind};
use crate::math::{progress, smoothstep};
use glam::{Mat4, Quat, Vec3};
use std::rc::Rc;

/// Metres from the camera at which a drop begins to light the ground, and does so fully.
const LIT: [f32; 2] = [26.0, 16.0];

/// One drop in the picture.
pub struct Shown {
    pub at: Vec3,
    pub size: f32,
    /// The phase offset of its bob and spin. It must not change when the origin shifts.
    pub offbeat: f32,
}

/// Shows drops of a `size`, bobbing and turning, as far as `reach` metres from the camera.
pub fn show(drops: impl IntoIterator<Item = Vec3>, size: f32, reach: f32, droplet: &Rc<Mesh>, frame: &mut Frame) {
    let eye = frame.camera.eye;
    let sized = |at: Vec3| {
        // Drops shrink at the far limit, and near the camera so that a missed one does not block the view.
        let share = smoothstep(reach, reach - 20.0, at.distance(eye)) * progress(2.0, 4.5, at.distance(eye));
        Shown { at, size: size * share, offbeat: at.z }
    };
    show_each(&mut drops.into_iter().map(sized), 0.45, droplet, frame);
}

/// Shows drops whose sizes have been worked out, each with a halo of this `strength`.
pub fn show_each(drops: &mut dyn Iterator<Item = Shown>, strength: f32, droplet: &Rc<Mesh>, frame: &mut Frame) {
    let mut places = Vec::new();
    for Shown { at, size, offbeat } in drops.filter(|drop| drop.size > 0.0) {
        let at = at + Vec3::Y * 0.05 * libm::sinf(frame.time * 4.0 + offbeat * 0.5);
        let turn = Quat::from_rotation_y(frame.time * 2.0 + offbeat);
        places.push(Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at));
        frame.sprites.push(Sprite { kind: SpriteKind::Halo, at, radius: 0.5 * size, color: MAGIC, strength });
        marks::shine(
            at,
            MAGIC.linear() * 0.5 * progress(LIT[0], LIT[1], at.distance(frame.camera.eye)),
            1.9 * size,
            frame,
        );
    }
    frame.props.push(Prop::new(droplet, Material::Held, places).shadowless());
}
