//! The free camera of a replay or a photo, which orbits the player.

use crate::frame::{Camera, Freedom};
use crate::math::{direction, heading};
use glam::{Vec2, Vec3};

/// Radians that it may look up, and down.
const PITCH: [f32; 2] = [-0.1, 1.45];
/// Metres from the player, at the least and at the most.
const REACH: [f32; 2] = [2.5, 40.0];
const FOV: f32 = 50.0;

/// Where the free camera is, from its subject.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    /// Radians that it looks to the right of -z, and down.
    angles: Vec2,
    distance: f32,
}

impl Orbit {
    /// An orbit that starts about where a stage's own camera is.
    pub fn from(camera: Camera, subject: Vec3) -> Self {
        let (way, distance) = (camera.turn * Vec3::NEG_Z, camera.eye.distance(subject).clamp(5.0, 9.0));
        Self { angles: Vec2::new(heading(way), 0.3), distance }
    }

    /// Turns it by radians to the right and down, and multiplies its distance.
    pub fn adjust(&mut self, by: Vec2, zoom: f32) {
        if by.is_finite() && zoom.is_finite() {
            self.angles = Vec2::new(self.angles.x + by.x, (self.angles.y + by.y).clamp(PITCH[0], PITCH[1]));
            self.distance = (self.distance * zoom).clamp(REACH[0], REACH[1]);
        }
    }

    /// Brings it within a picture's limits, and gives its camera.
    pub fn camera(&mut self, subject: Vec3, Freedom { floor, swing }: Freedom) -> Camera {
        self.angles.x = self.angles.x.clamp(-swing, swing);
        let way = direction(self.angles.x) * libm::cosf(self.angles.y) - Vec3::Y * libm::sinf(self.angles.y);
        let eye = subject - way * self.distance;
        Camera::facing(eye.with_y(eye.y.max(floor)), subject, FOV)
    }
}
