//! The side-scrolling camera in front of the cutaway. It leads the hero.

use crate::frame::Camera;
use crate::math::Spring;
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use crate::view::shake::Shake;
use glam::{Vec3, vec3};

/// Degrees of field of view. With the distance, a wide picture shows six units.
const FOV: f32 = 34.0;
/// Metres from what it looks at.
const DISTANCE: f32 = 22.0;
/// Radians by which it looks down: enough to show the floor, and not so much that ceilings hide the rooms.
const PITCH: f32 = 0.25;
/// Metres that it looks ahead of the hero, and above its feet.
const LEAD: f32 = 2.2;
const HEADROOM: f32 = 2.3;
/// Metres behind the cut that it looks.
const DEPTH: f32 = 2.0;
/// Seconds of the hero's travel that it aims ahead by, which makes up for its spring's lag.
const ANTICIPATION: f32 = 0.25;
/// The stiffness of each spring, per second: along the floor, as the hero turns round, and between floors.
const SCROLL_RATE: f32 = 8.0;
const LEAD_RATE: f32 = 2.2;
const CLIMB_RATE: f32 = 6.0;
/// Metres of the hardest shake, and its decay per second.
const SHAKE: f32 = 0.2;
const SHAKE_DECAY: f32 = 7.0;
/// Metres from each end of the tower at which it stops, with some sky showing.
const END: f32 = 5.5;

/// The camera's state.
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
            lead: Spring::at(LEAD),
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
        self.shake.settle(SHAKE_DECAY, seconds);
        let x = self.along.follow(feet.x + ANTICIPATION * speed, SCROLL_RATE, seconds)
            + self.lead.follow(LEAD * facing.x, LEAD_RATE, seconds);
        let shake = self.shake.offset(time).extend(0.0) * SHAKE;
        let y = self.height.follow(feet.y, CLIMB_RATE, seconds) + HEADROOM;
        self.target = vec3(x.clamp(END, COLUMNS as f32 * UNIT - END), y, -DEPTH) + shake;
    }

    /// The height of the floor that it has got to.
    pub fn level(&self) -> f32 {
        self.height.value
    }

    pub fn camera(&self) -> Camera {
        Camera::facing(self.target + vec3(0.0, libm::sinf(PITCH), libm::cosf(PITCH)) * DISTANCE, self.target, FOV)
    }
}
