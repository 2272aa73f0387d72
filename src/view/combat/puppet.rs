//! The animation inputs that every enemy model is posed from.

use super::{phase_of, ticks_of};
use crate::art::biped::{Impact, Recoil};
use crate::frame::{Actor, Frame, SkinnedMesh};
use crate::math::{across, ease_toward, heading, wave};
use crate::sim::combat::{Action, Attack, Fighter};
use crate::sim::{Event, TICK, Ticks};
use crate::view::Moment;
use crate::view::tween::Tween;
use glam::{Mat4, Quat, Vec3};

/// The strength of the recoil of one whom a hit does not interrupt.
const UNMOVED: f32 = 0.4;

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
    /// Its answer to the last hit, and the tick at which that hit-stop ends.
    pub recoil: Recoil,
    released: Ticks,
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
            recoil: Recoil::default(),
            released: now,
            down: 0.0,
        }
    }

    /// Starts a recoil if an event is a hit on `own`, who is the fighter with this `number`. `now` is the stage's own
    /// tick, which on the journey is not that of the event's stamp.
    pub fn feel<Own>(&mut self, event: Event<Own>, number: usize, own: &Fighter, now: Ticks) {
        let (impact, at) = match event {
            Event::Hit { fighter, attack, at } if fighter == number => match attack {
                Attack::Thrust => (Impact::STAB, at),
                Attack::Sweep => (Impact::CUT, at),
                Attack::Whirl | Attack::Cleave | Attack::Plunge => (Impact::LAUNCH, at),
                _ => (Impact::BLAST, at),
            },
            Event::Block { fighter, at } if fighter == number => (Impact::BLAST, at),
            Event::Takedown { fighter, at } if fighter == number => (Impact::POUNCE, at),
            _ => return,
        };
        let way = turn_of(own).inverse() * across(at, own.feet).normalize_or(-own.facing);
        let strength = if own.is_thrown() { 1.0 } else { UNMOVED };
        (self.recoil, self.released) = (Recoil { impact, way, ticks: 0.0, strength }, now + own.freeze);
    }

    pub fn update(&mut self, own: &Fighter, now: Ticks, moment: Moment) {
        self.feet = self.tween.follow(own.feet, now, moment.between);
        let (velocity, ticks) = (self.tween.step.with_y(0.0) / TICK, ticks_of(own, moment.between));
        let pace = if own.action == Action::Ready { turn_of(own).inverse() * velocity } else { Vec3::ZERO };
        self.walked += pace.length() * moment.seconds;
        self.pace = self.pace.lerp(pace, ease_toward(0.0, 1.0, 10.0, moment.seconds));
        self.attack = phase_of(own, moment.between);
        self.recoil.ticks = (now.saturating_sub(self.released) as f32 + moment.between - 1.0).max(0.0);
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
            .push(Actor { lamplight: lamplight + 1.3 * struck, ..Actor::placed(piece, shudder * place, joints, None) });
    }
}

fn turn_of(fighter: &Fighter) -> Quat {
    Quat::from_rotation_y(-heading(fighter.facing))
}
