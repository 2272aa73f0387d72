//! The animation inputs that every enemy model is posed from.

use super::{phase_of, ticks_of};
use crate::frame::{Actor, Frame, SkinnedMesh};
use crate::math::{ease_toward, heading, smoothstep, wave};
use crate::sim::combat::tuning::HIT_STUN;
use crate::sim::combat::{Action, Fighter};
use crate::sim::{TICK, Ticks};
use crate::view::Moment;
use crate::view::tween::Tween;
use glam::{Mat4, Quat, Vec3};

/// A fighter's animation state, updated each frame.
pub struct Puppet {
    tween: Tween,
    /// Where its feet are drawn.
    pub feet: Vec3,
    /// Metres walked so far.
    pub walked: f32,
    /// Metres a second, in its own space.
    pub pace: Vec3,
    /// Its place on its attack's timeline.
    pub attack: f32,
    /// How far a hit has thrown it back, from 0 to 1.
    pub reel: f32,
    /// Ticks since it fell; zero while it stands.
    pub down: f32,
}

impl Puppet {
    pub fn new(own: &Fighter, now: Ticks) -> Self {
        Self {
            tween: Tween::new(own.feet, now),
            feet: own.feet,
            walked: 0.0,
            pace: Vec3::ZERO,
            attack: 0.0,
            reel: 0.0,
            down: 0.0,
        }
    }

    pub fn update(&mut self, own: &Fighter, now: Ticks, moment: Moment) {
        self.feet = self.tween.follow(own.feet, now, moment.between);
        let (velocity, ticks) = (self.tween.step.with_y(0.0) / TICK, ticks_of(own, moment.between));
        let pace = if own.action == Action::Ready { turn_of(own).inverse() * velocity } else { Vec3::ZERO };
        let reel = if own.action == Action::HitStun { smoothstep(HIT_STUN as f32, 6.0, ticks) } else { 0.0 };
        self.walked += pace.length() * moment.seconds;
        self.pace = self.pace.lerp(pace, ease_toward(0.0, 1.0, 10.0, moment.seconds));
        (self.attack, self.reel) = (phase_of(own, moment.between), ease_toward(self.reel, reel, 40.0, moment.seconds));
        self.down = if own.is_up() { 0.0 } else { ticks };
    }

    /// From its own space to the world.
    pub fn place(&self, own: &Fighter) -> Mat4 {
        Mat4::from_rotation_translation(turn_of(own), self.feet)
    }

    /// Shows a model at `place`. In hit-stop, one who was hit shakes and flashes.
    pub fn show(
        own: &Fighter,
        piece: &SkinnedMesh,
        place: Mat4,
        joints: Vec<Mat4>,
        lamplight: Vec3,
        frame: &mut Frame,
    ) {
        let is_striking = matches!(own.action, Action::Attack(attack) if own.ticks == attack.midpoint());
        let struck = f32::from(own.freeze > 0 && !is_striking);
        let shudder = Mat4::from_translation(frame.camera.turn * Vec3::X * 0.09 * wave(frame.time * 22.0) * struck);
        frame
            .actors
            .push(Actor { lamplight: lamplight + 2.0 * struck, ..Actor::placed(piece, shudder * place, joints, None) });
    }
}

fn turn_of(fighter: &Fighter) -> Quat {
    Quat::from_rotation_y(-heading(fighter.facing))
}
