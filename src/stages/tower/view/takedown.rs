//! The takedown as it is seen: the hero springs on to a guard's back, stabs down, and flips off it.
//!
//! In the rules the hero stays on the floor, a blade's length away. The flip brings it back there.

use crate::art::moves;
use crate::art::rig::hinge;
use crate::avatar::Stance;
use crate::math::{across, ease_toward, progress, smoothstep, wave};
use crate::sim::combat::tuning::ASSIST;
use crate::sim::combat::{Action, Combat, Fighter, HERO};
use crate::sim::{Stamped, TICK};
use crate::stages::tower::sim::events::{Event, TowerEvent};
use crate::view::Moment;
use glam::{Mat4, Vec3, vec3};
use std::f32::consts::TAU;

/// Ticks of the flip, and of the rise from its landing.
const FLIP: f32 = 21.0;
/// How many times as fast it ends for a hero who has gone on to something else.
const HURRY: f32 = 2.5;
/// Metres between the hero and its prey's back as it strikes, and the most that it springs to get there.
const PERCH: f32 = 0.3;
const LONGEST_SPRING: f32 = 2.0;
/// Metres that it is off the floor then, and that the flip adds.
const HEIGHT: f32 = 1.0;
const ARC: f32 = 0.75;
/// The point of the body that it flips about.
const PIVOT: Vec3 = vec3(0.0, 0.7, 0.1);

/// The move's animation state.
#[derive(Default)]
pub struct Takedown {
    /// The phase of [`moves::takedown`], with its hit-stop at 0.
    phase: f32,
    /// Its blend weight, which eases out if a spring is cut short.
    weight: f32,
    /// Metres from the hero's place in the rules to its perch.
    reach: f32,
    /// Whether it has struck, and is not yet over.
    has_struck: bool,
}

impl Takedown {
    pub fn update(&mut self, combat: &Combat, events: &[Stamped<TowerEvent>], moment: Moment) {
        let own = &combat.fighters[HERO];
        let gap = |prey: &Fighter| {
            let apart = across(own.feet, prey.feet).length() - own.lunge_left();
            (apart - prey.build.body.radius - PERCH).clamp(0.0, LONGEST_SPRING)
        };
        if self.has_struck && (own.freeze == 0 || self.phase > 0.0) {
            // A further blow with nobody to hit is no reason to cut it short.
            let is_busy = match own.action {
                Action::Ready => false,
                Action::Attack(attack) => !attack.is_blow() || combat.target_of(HERO, ASSIST).is_some(),
                _ => true,
            };
            self.phase += moment.seconds / TICK / FLIP * if is_busy { HURRY } else { 1.0 };
            self.has_struck = self.phase < 2.0;
        }
        for stamped in events {
            if let Event::Takedown { fighter, .. } = stamped.event {
                *self = Self { phase: 0.0, weight: 1.0, reach: gap(&combat.fighters[fighter]), has_struck: true };
            }
        }
        match prey(combat).zip(own.threat()).filter(|_| !self.has_struck || self.phase > 1.0) {
            Some((prey, (attack, left))) => {
                let phase = -((left as f32 + 1.0 - moment.between) / attack.midpoint() as f32).min(1.0);
                *self = Self { phase, weight: 1.0, reach: gap(prey), has_struck: false };
            }
            None if self.has_struck => {}
            None => self.weight = ease_toward(self.weight, 0.0, 20.0, moment.seconds),
        }
    }

    /// Whether it takes the place of the hero's blow, and of that blow's trail.
    pub fn is_on(&self) -> bool {
        self.weight > 0.5 && self.phase < 1.7
    }

    /// How far the blade is drawn, given how far it is `drawn` otherwise. It does not surge at such close quarters.
    pub fn blade(&self, drawn: f32) -> f32 {
        if self.is_on() { drawn.min(1.3) } else { drawn }
    }

    /// How much the camera should close in on it, from 0 to 1.
    pub fn drama(&self) -> f32 {
        self.weight * progress(2.0, 1.7, self.phase)
    }

    /// `stance` with the move blended over it. A hero who runs on at `speed` does not stay down after the landing.
    pub fn over(&self, stance: Stance, speed: f32) -> Stance {
        let ends = 2.0 - 0.75 * progress(0.0, 3.0, speed);
        stance.blend(&moves::takedown(self.phase), self.weight * smoothstep(ends, ends - 0.25, self.phase))
    }

    /// The spring and the flip, in the upright body's space.
    pub fn flight(&self) -> Mat4 {
        let (sprung, flipped) = (progress(-1.0, 0.0, self.phase), progress(0.0, 1.0, self.phase));
        let height = HEIGHT * wave(0.3 * sprung) * (1.0 - flipped * flipped) + ARC * wave(flipped / 2.0);
        let moved = vec3(0.0, height, -self.reach * sprung * (1.0 - flipped)) * self.weight;
        Mat4::from_translation(moved) * hinge(PIVOT, 0.0, TAU * smoothstep(0.0, 0.95, flipped), 0.0)
    }
}

/// The guard whom the blow that the hero is winding up will take down.
fn prey(combat: &Combat) -> Option<&Fighter> {
    let own = &combat.fighters[HERO];
    let (attack, _) = own.threat()?;
    let prey = &combat.fighters[combat.target_of(HERO, ASSIST)?];
    let (way, apart) = across(own.feet, prey.feet).normalize_and_length();
    let is_within = apart - own.lunge_left() - prey.build.body.radius <= attack.range();
    (is_within && prey.is_taken_down_by(attack, way)).then_some(prey)
}
