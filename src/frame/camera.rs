//! The camera.

use glam::camera::rh::{proj::opengl, view};
use glam::{Mat4, Quat, Vec2, Vec3};

/// Metres to the nearest and the furthest thing drawn.
const DEPTH: [f32; 2] = [0.08, 2400.0];
/// Pictures narrower than this gain height instead of losing width.
const NARROWEST: f32 = 1.25;

/// A point of view. Unturned, it looks along -z.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Where it is.
    pub eye: Vec3,
    /// How it is turned.
    pub turn: Quat,
    /// Degrees from the bottom of a wide picture to its top.
    pub fov: f32,
}

impl Camera {
    /// An upright camera at `eye`, facing `target`.
    pub fn facing(eye: Vec3, target: Vec3, fov: f32) -> Self {
        let view = view::look_to_mat4(eye, (target - eye).normalize(), Vec3::Y);
        Self { eye, turn: Quat::from_mat4(&view).inverse(), fov }
    }

    /// Half the picture's width and height one metre ahead, given its width over its height.
    pub fn spread(&self, aspect: f32) -> Vec2 {
        let height = libm::tanf(self.fov.to_radians() / 2.0) * (NARROWEST / aspect).max(1.0);
        Vec2::new(height * aspect, height)
    }

    /// From the world to clip space.
    pub fn matrix(&self, aspect: f32) -> Mat4 {
        let fov = 2.0 * libm::atanf(self.spread(aspect).y);
        opengl::perspective(fov, aspect, DEPTH[0], DEPTH[1])
            * Mat4::from_rotation_translation(self.turn, self.eye).inverse()
    }
}
