//! The camera before the cutaway. It scrolls sideways, and leads the hero.

use crate::frame::Camera;
use crate::math::Spring;
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use crate::view::shake::Shake;
use glam::{Vec3, vec3};

/// Degrees. With the distance, a wide picture shows six units.
const FOV: f32 = 34.0;
const DISTANCE: f32 = 22.0;
/// Radians by which it looks down: enough to show the floor, and not so much that ceilings hide the rooms.
const PITCH: f32 = 0.25;
/// Metres that it looks ahead of the hero, and above its feet.
const LEAD: [f32; 2] = [2.2, 2.3];
/// Metres from each end of the tower at which it stops, with some sky showing.
const END: f32 = 5.5;

/// The camera's springs.
pub struct CameraRig {
    along: Spring,
    lead: Spring,
    height: Spring,
    pub shake: Shake,
    /// The point that it looks at.
    pub target: Vec3,
}

impl CameraRig {
    pub fn new(feet: Vec3) -> Self {
        Self {
            along: Spring::at(feet.x),
            lead: Spring::at(LEAD[0]),
            height: Spring::at(feet.y),
            shake: Shake::default(),
            target: feet,
        }
    }

    /// Moves it up or down with the world's origin.
    pub fn shift(&mut self, metres: f32) {
        self.height.value += metres;
    }

    /// Follows a hero who is drawn at `feet`, and is `facing` a way at `speed` along its track.
    pub fn update(&mut self, feet: Vec3, facing: Vec3, speed: f32, time: f32, seconds: f32) {
        self.shake.settle(7.0, seconds);
        // The speed makes up for the spring's own lag.
        let x =
            self.along.follow(feet.x + 0.25 * speed, 8.0, seconds) + self.lead.follow(LEAD[0] * facing.x, 2.2, seconds);
        let shake = self.shake.offset(time).extend(0.0) * 0.2;
        let y = self.height.follow(feet.y, 6.0, seconds) + LEAD[1];
        self.target = vec3(x.clamp(END, COLUMNS as f32 * UNIT - END), y, -2.0) + shake;
    }

    /// The height of the floor that it has got to.
    pub fn level(&self) -> f32 {
        self.height.value
    }

    pub fn camera(&self) -> Camera {
        Camera::facing(self.target + vec3(0.0, libm::sinf(PITCH), libm::cosf(PITCH)) * DISTANCE, self.target, FOV)
    }
}
