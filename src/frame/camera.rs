//! The camera.

use glam::camera::rh::{proj::opengl, view};
use glam::{Mat4, Quat, Vec2, Vec3};

/// The near and far clip distances, in metres.
pub const DEPTH: [f32; 2] = [0.08, 2400.0];
/// The aspect ratio below which the vertical field of view grows, so that the horizontal one is kept.
const NARROWEST: f32 = 1.25;

/// A perspective camera. With no rotation it looks along -z.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Its position.
    pub eye: Vec3,
    /// Its orientation.
    pub turn: Quat,
    /// The vertical field of view in degrees, at wide aspect ratios.
    pub fov: f32,
}

impl Camera {
    /// An upright camera at `eye`, facing `target`.
    pub fn facing(eye: Vec3, target: Vec3, fov: f32) -> Self {
        let view = view::look_to_mat4(eye, (target - eye).normalize(), Vec3::Y);
        Self { eye, turn: Quat::from_mat4(&view).inverse(), fov }
    }

    /// This camera, with the field of view whose vertical [`Self::spread`] at an aspect ratio is as given.
    #[must_use]
    pub fn spanning(self, spread: f32, aspect: f32) -> Self {
        Self { fov: 2.0 * libm::atanf(spread / (NARROWEST / aspect).max(1.0)).to_degrees(), ..self }
    }

    /// The tangents of half the horizontal and vertical fields of view, at an aspect ratio.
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
