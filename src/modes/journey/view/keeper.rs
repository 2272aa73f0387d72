//! The keeper as it is seen: its body, and the fire in it.

use super::pinnacle::flame;
use super::water::{halo, luck, puff};
use crate::frame::{Frame, SkinnedMesh};
use crate::math::{ease_toward, progress, smoothstep, wave};
use crate::modes::journey::art::keeper::{self as model, Move, Posture};
use crate::modes::journey::art::light_at;
use crate::modes::journey::sim::{KEEPER, Summit};
use crate::sim::TICK;
use crate::sim::combat::{Action, Attack};
use crate::view::Moment;
use crate::view::combat::{EMBER, Puppet};
use glam::{Mat4, Vec3, vec3};
use std::f32::consts::TAU;

/// Seconds that it takes to sink to its knees.
const SINKING: f32 = 0.9;
/// The light that keeps a figure from being lost in the night.
pub const AMBIENT: Vec3 = Vec3::new(0.34, 0.32, 0.4);

/// Its model and motion.
pub struct Keeper {
    piece: SkinnedMesh,
    pub puppet: Puppet,
    /// How fiercely it burns, and how far it has fallen, from 0 to 1.
    fury: f32,
    fallen: f32,
    /// How far it is on its knees, from 0 to 1.
    kneeling: f32,
}

impl Keeper {
    pub fn new(fight: &Summit) -> Self {
        let puppet = Puppet::new(&fight.combat.fighters[KEEPER], fight.now());
        Self { piece: model::piece(), puppet, fury: 0.0, fallen: fight.is_won().into(), kneeling: 0.0 }
    }

    /// The simulation stops at the last blow, so the view advances the fall animation itself.
    pub fn update(&mut self, fight: &Summit, moment: Moment) {
        self.puppet.update(&fight.combat.fighters[KEEPER], fight.now(), moment);
        let is_furious = fight.keeper.rage > 0 && !fight.keeper.is_down() && !fight.is_won();
        self.fury = ease_toward(self.fury, is_furious.into(), 3.0, moment.seconds);
        self.kneeling = ease_toward(self.kneeling, fight.keeper.is_down().into(), 9.0, moment.seconds);
        self.fallen = (self.fallen + moment.seconds / SINKING).min(fight.is_won().into());
    }

    /// Shows it. Until it is `roused`, from 0 to 1, it faces the spring.
    pub fn show(&self, fight: &Summit, roused: f32, frame: &mut Frame) {
        let (mut own, Puppet { feet, walked, pace, attack, .. }) =
            (fight.combat.fighters[KEEPER].clone(), &self.puppet);
        own.freeze *= u32::from(self.fallen < 6.0 * TICK);
        let blow = match own.action {
            Action::Attack(Attack::Furrow) => Move::Slam,
            Action::Attack(Attack::Kindle) => Move::Hurl,
            Action::Attack(Attack::Lance) => Move::Lance,
            _ => Move::Slash,
        };
        let (standing, feet) = (1.0 - self.fallen, feet.with_y(feet.y * (1.0 - self.fallen)));
        let posture = Posture {
            seconds: frame.time,
            walked: *walked,
            pace: *pace * standing,
            alert: smoothstep(0.55, 1.0, roused),
            aloft: progress(0.0, 1.2, feet.y),
            attack: (blow, *attack),
            fallen: self.fallen.max(0.85 * self.kneeling),
        };
        // It is turned a little toward the viewer, so that its eyes show.
        let spin = if own.action == Action::Attack(Attack::Reap) { TAU * progress(1.0, 2.0, *attack) } else { 0.0 };
        let turn = -0.3 * own.facing.x - 1.3 * smoothstep(0.6, 0.0, roused) + spin;
        let place =
            Mat4::from_translation(feet - self.puppet.feet) * self.puppet.place(&own) * Mat4::from_rotation_y(turn);
        let joints = model::joints(&posture);
        let [eyes, hand, key] = model::fires(&joints).map(|at| place.transform_point3(at));
        let light = AMBIENT
            + light_at(feet + Vec3::Y * 2.0)
            + vec3(0.6, 0.2, 0.0) * self.fury
            + vec3(0.0, 0.5, 0.6) * self.kneeling;
        Puppet::show(&own, &self.piece, place, joints, light * (0.5 + 0.5 * standing), frame);

        frame.sprites.push(halo(eyes, 0.55, EMBER, 0.35 * standing * roused));
        let kindled = if blow == Move::Hurl { progress(0.0, 0.8, *attack) * f32::from(*attack < 1.5) } else { 0.0 };
        flame(hand, (0.8 * kindled).max(0.35 * posture.aloft), frame);
        flame(key, 0.9 * self.fury, frame);
        flame(eyes + Vec3::Y * 0.4, 0.75 * self.fury, frame);
        cinders(feet, self.fury.max(0.6 * posture.aloft), frame);
    }
}

/// Sparks that rise round it.
fn cinders(feet: Vec3, strength: f32, frame: &mut Frame) {
    let time = frame.time;
    frame.sprites.push(halo(feet + vec3(0.0, 2.0, -1.2), 3.6, EMBER, 0.35 * strength));
    frame.sprites.extend((0..36).map(luck).map(|luck| {
        let age = (0.6 * time + luck(0)).fract();
        let at = vec3(2.4 * luck(1) - 1.2 + 0.2 * wave(age + luck(3)), 5.0 * age - 0.2, 2.0 * luck(2) - 1.0);
        puff(feet + at, 0.1 * (1.0 - 0.7 * age), EMBER, strength * wave(age / 2.0))
    }));
}
