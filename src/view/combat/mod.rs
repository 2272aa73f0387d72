//! What a fight looks and sounds like, in any stage.

mod puppet;
mod signs;
mod sparks;
mod swoosh;
mod swordsman;

pub use puppet::Puppet;
pub use signs::{Signs, badge};
pub use sparks::{burst_of, show_bolts, sound_of};
pub use swordsman::Swordsman;

use crate::art::{gaits, moves};
use crate::avatar::Stance;
use crate::frame::Rgb;
use crate::math::{progress, smoothstep};
use crate::sim::combat::tuning::{DODGE, HIT_STUN, PARRY};
use crate::sim::combat::{Action, Attack, Fighter};
use glam::{Mat4, Vec3};
use std::f32::consts::TAU;

/// The fire inside an enemy, and what it throws.
pub const EMBER: Rgb = Rgb::hex(0xFF7A26);
/// The blade's length multiplier at the peak of a swing.
const SURGE: f32 = 2.3;

/// The ticks that a fighter has spent on its action, `between` the last two.
fn ticks_of(fighter: &Fighter, between: f32) -> f32 {
    (fighter.ticks as f32 - if fighter.freeze > 0 { 0.0 } else { 1.0 - between }).max(0.0)
}

/// Where on its attack's timeline a fighter is; zero if it is not attacking.
fn phase_of(fighter: &Fighter, between: f32) -> f32 {
    let Action::Attack(attack) = fighter.action else { return 0.0 };
    attack.phase(ticks_of(fighter, between))
}

/// The hero's pose during a combat action.
struct Bearing {
    pub stance: Stance,
    /// A turn of the whole body, in its own space.
    pub tumble: Mat4,
    /// The blade's length multiplier.
    pub surge: f32,
}

/// The bearing of a hero `height` metres tall; none while it is free to move.
fn bearing(own: &Fighter, height: f32, between: f32) -> Option<Bearing> {
    let (ticks, phase) = (ticks_of(own, between), phase_of(own, between));
    let plain = |stance| Bearing { stance, tumble: Mat4::IDENTITY, surge: 1.0 };
    let surge = 1.0 + (SURGE - 1.0) * smoothstep(0.6, 1.3, phase) * smoothstep(2.6, 2.0, phase);
    Some(match own.action {
        Action::Ready => return None,
        Action::Attack(Attack::Thrust | Attack::Pounce) => Bearing { surge, ..plain(moves::thrust(phase)) },
        Action::Attack(Attack::Sweep) => Bearing { surge, ..plain(moves::sweep(phase)) },
        Action::Attack(Attack::Whirl) => Bearing {
            stance: moves::whirl(phase),
            tumble: Mat4::from_rotation_y(TAU * progress(1.0, 2.0, phase)),
            surge,
        },
        Action::Attack(Attack::Cleave) => Bearing { surge: 1.4 * surge, ..plain(moves::sweep(phase)) },
        Action::Attack(Attack::Plunge) => plain(moves::plunge().blend(&gaits::guard(0.0), smoothstep(2.4, 3.0, phase))),
        Action::Parry => {
            let lowered = smoothstep(PARRY.window as f32, PARRY.length as f32, ticks);
            Bearing { surge: 1.6 - 0.6 * lowered, ..plain(moves::parry().blend(&gaits::guard(0.0), lowered)) }
        }
        Action::Attack(_) => plain(moves::cast(phase)),
        Action::Dodge => {
            let (turn, pivot) = (smoothstep(-0.15, 1.0, ticks / DODGE.length as f32), Vec3::Y * 0.3 * height);
            let tumble =
                Mat4::from_translation(pivot) * Mat4::from_rotation_x(-TAU * turn) * Mat4::from_translation(-pivot);
            Bearing { stance: moves::tuck(), tumble, surge: 0.0 }
        }
        Action::HitStun => plain(moves::reel((ticks / HIT_STUN as f32).max(0.12))),
        Action::Fallen => plain(moves::reel(0.2).blend(&gaits::fallen(), smoothstep(0.0, 14.0, ticks))),
    })
}
