//! The runner's own body, hung from the camera so that the arms stay steady in view.

use super::Motion;
use crate::art::gaits;
use crate::art::palette::{LAMP, SUNSET};
use crate::avatar::{Bone, Pose, Side, Stance};
use crate::frame::{Actor, Frame, Quality, Sprite, SpriteKind};
use crate::math::{Spring, ease_toward, progress};
use crate::sim::motion::World;
use crate::sim::rooftops::tuning::EYE_HEIGHT;
use crate::view::Kit;
use glam::{Mat4, Vec3};

/// Where the camera sits, from the eyes. A little back and down brings more of the arms into view.
const SETBACK: Vec3 = Vec3::new(0.0, -0.06, 0.13);

/// How much of each animation shows.
#[derive(Default)]
pub struct Body {
    /// Pairs of steps taken, wrapped.
    phase: f32,
    /// Metres in a pair of steps.
    stride: f32,
    airborne: f32,
    low: Spring,
    fallen: f32,
    stumbling: f32,
    rise: f32,
    bank: Spring,
}

impl Body {
    /// Moves on by `seconds`. If a foot came down, returns its side, from -1 to 1.
    pub fn update(&mut self, motion: &Motion, seconds: f32) -> Option<f32> {
        let ease = |value: &mut f32, target: f32, rate| *value = ease_toward(*value, target, rate, seconds);
        ease(&mut self.airborne, (!motion.is_grounded).into(), 18.0);
        ease(&mut self.fallen, motion.crashed.into(), 7.0);
        ease(&mut self.stumbling, progress(0.0, 0.5, motion.stumbling), 25.0);
        ease(&mut self.rise, (motion.velocity.y / 8.0).clamp(-1.0, 1.0), 25.0);
        self.low.follow(motion.is_low.into(), if motion.is_low { 34.0 } else { 20.0 }, seconds);
        self.bank.follow(0.018 * motion.velocity.x, 22.0, seconds);

        self.stride = 6.2 + 4.0 * motion.pace;
        let before = self.phase;
        self.phase = (self.phase - motion.velocity.z * seconds / self.stride).rem_euclid(1.0);
        let is_running = motion.is_grounded && !motion.is_low;
        (is_running && (before < 0.5) != (self.phase < 0.5)).then_some(if self.phase < 0.5 { -0.15 } else { 0.15 })
    }

    pub fn show(&self, motion: &Motion, world: &World, enclosed: f32, kit: &Kit, frame: &mut Frame) {
        let (hero, eye) = (&kit.hero, frame.camera.eye);
        let eyes_of = |stance: &Stance| Pose::new(&hero.skeleton, stance).carry(Bone::Head, hero.skeleton.eyes);
        // Any body is sized so that, running, it carries the camera at the runner's eye height.
        let size = (EYE_HEIGHT - SETBACK.y) / eyes_of(&gaits::run(0.0, 8.0)).y;
        let leg = size * hero.skeleton.reach(Side::Right.leg());
        let mut stance = self.stance(frame.time, leg);
        let slack = eye - SETBACK - size * eyes_of(&stance);
        // The knees give as far as the camera has dipped, so the feet stay on the roof.
        stance.hips.y += (slack.y - motion.feet.y).min(0.0) / leg;
        let place = slack.with_y(motion.feet.y);
        frame.actors.push(Actor {
            mesh: hero.mesh.clone(),
            joints: Pose::new(&hero.skeleton, &stance)
                .skin(Mat4::from_translation(place) * Mat4::from_scale(Vec3::splat(size))),
            colors: hero.colors.clone(),
            mask: Some(hero.mask.clone()),
            lamplight: LAMP.linear() * 0.55 * enclosed,
        });

        // With no shadow map, a blob shows where the runner will land.
        let ahead = place + Vec3::new(0.0, 0.5, -1.2);
        if let Some(ground) = world.ray(ahead, Vec3::NEG_Y, 12.0).filter(|_| frame.quality == Quality::Low) {
            let at = ahead - Vec3::Y * (ground.distance - 0.04);
            frame.sprites.push(Sprite { kind: SpriteKind::Blob, at, radius: 0.8, color: SUNSET.zenith, strength: 0.4 });
        }
    }

    fn stance(&self, time: f32, leg_length: f32) -> Stance {
        let upright = gaits::run(self.phase, self.stride / leg_length)
            .blend(&gaits::stumble(time), self.stumbling)
            .blend(&gaits::leap(self.rise), self.airborne);
        let stance = upright.blend(&gaits::slide(time), self.low.value).blend(&gaits::fallen(), self.fallen);
        Stance { bank: self.bank.value, ..stance }
    }
}
