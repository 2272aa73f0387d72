//! Ambient motes and birds. They keep no state: each position is a function of time.

use crate::frame::{Frame, Rgb, Sprite, SpriteKind};
use crate::math::{scatter, wave};
use glam::{IVec2, Mat4, Quat, Vec3, vec3};

/// Shows motes that wrap within a box of size `space` ahead of the camera. They are fixed in the world, whose origin is
/// `origin` metres from the start, so that passing them shows the speed.
pub fn show_motes(space: Vec3, radius: f32, color: Rgb, origin: f64, frame: &mut Frame) {
    let corner = frame.camera.eye - space * vec3(0.5, 0.35, 1.0);
    let shifted = Vec3::Z * (origin % f64::from(space.z)) as f32;
    for i in 0..36 {
        let home = Vec3::from_array([0, 1, 2].map(|axis| scatter(IVec2::new(i, axis)))) * space;
        let drift = vec3(libm::sinf(frame.time * 0.4 + home.z), libm::sinf(frame.time * 0.7 + home.x), 0.0) * 0.6;
        let within = (home + drift + shifted - corner).rem_euclid(space);
        let strength = 0.8 * (within.min(space - within) / 2.0).min_element().min(1.0);
        frame.sprites.push(Sprite { kind: SpriteKind::Halo, at: corner + within, radius, color, strength });
    }
}

/// The transforms of a flock of birds that circles `middle`.
pub fn flock(middle: Vec3, time: f32) -> impl Iterator<Item = Mat4> {
    (0..7).map(move |i| {
        let luck = |row| scatter(IVec2::new(i, row));
        let turn = Quat::from_rotation_y(time * 0.3 + luck(0));
        let at = middle + turn * vec3(13.0 + 6.0 * luck(2), 5.0 * luck(1), 0.0);
        beating(Mat4::from_scale_rotation_translation(Vec3::splat(1.7), turn, at), time * 2.0 + luck(3))
    })
}

/// The transform of a bird at `place`, scaled in y to flap its wings, after this many `beats`.
pub fn beating(place: Mat4, beats: f32) -> Mat4 {
    place * Mat4::from_translation(Vec3::Y * 0.15) * Mat4::from_scale(vec3(1.0, 1.3 * wave(beats) + 0.01, 1.0))
}
