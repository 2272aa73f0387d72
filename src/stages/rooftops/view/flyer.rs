//! A flight on the wing, seen from behind. The camera draws back out of the hero's head once it is above every roof.

use super::Motion;
use crate::art::moves;
use crate::frame::{Camera, Frame};
use crate::math::{Spring, ease_toward, smoothstep};
use crate::stages::rooftops::sim::tuning::EYE_HEIGHT;
use crate::view::Hero;
use glam::{EulerRot, Mat4, Quat, Vec3, vec3};

/// Metres above level 0 from which nothing on the track can come between the camera and the hero.
const CLEAR: f32 = 13.5;
/// Metres that the camera draws back and up.
const BOOM: Vec3 = vec3(0.0, 0.9, 3.3);
/// Radians by which the hero lies forward under the wing.
const PRONE: f32 = 0.9;
/// Metres that any hero is shown at.
pub const HEIGHT: f32 = 1.7;

#[derive(Default)]
pub struct Flyer {
    /// How far back the camera is, from 0 to 1.
    drawn_back: f32,
    /// The hero glides across, where the runner changes lane in an instant.
    across: Spring,
}

impl Flyer {
    pub fn update(&mut self, motion: &Motion, seconds: f32) {
        self.drawn_back =
            ease_toward(self.drawn_back, (motion.is_winged && motion.feet.y > CLEAR).into(), 5.0, seconds);
        self.across.follow(motion.feet.x, if self.is_outside() { 12.0 } else { 70.0 }, seconds);
    }

    /// Whether the camera is out of the hero's head.
    pub fn is_outside(&self) -> bool {
        self.drawn_back > 0.2
    }

    /// Whether the camera is far enough back for the wing not to fill the picture.
    pub fn is_spread(&self) -> bool {
        self.drawn_back > 0.6
    }

    /// The `usual` camera, drawn back from the `head`'s.
    pub fn camera(&self, head: Camera, usual: Camera) -> Camera {
        let (behind, share) = (head.eye.with_x(0.7 * self.across.value) + BOOM, smoothstep(0.0, 1.0, self.drawn_back));
        Camera { eye: usual.eye.lerp(behind, share), turn: usual.turn.slerp(head.turn, share), ..usual }
    }

    #[inline(never)]
    pub fn dress(&self, hero: &mut Hero, motion: &Motion, time: f32, seconds: f32) {
        hero.strike(moves::glide(time, 0.2), Quat::from_rotation_x(PRONE) * -motion.velocity, seconds);
    }

    pub fn show(&self, hero: &Hero, motion: &Motion, frame: &mut Frame) {
        let turn = Quat::from_euler(EulerRot::ZXY, -0.04 * self.across.velocity, -PRONE, 0.0);
        let feet = motion.feet.with_x(self.across.value) + Vec3::Y * 0.3 * EYE_HEIGHT;
        hero.show(
            Mat4::from_scale_rotation_translation(Vec3::splat(HEIGHT / hero.skeleton().height), turn, feet),
            frame,
        );
    }
}
