//! The runner's own body, hung from the camera so that the arms stay steady in view.

use super::Motion;
use crate::art::gaits;
use crate::art::palette::{LAMP, SUNSET};
use crate::avatar::{Bone, Pose, Side, Skeleton, Stance};
use crate::frame::{Frame, Quality, Sprite, SpriteKind};
use crate::math::{Spring, ease_toward, progress};
use crate::sim::motion::World;
use crate::sim::rooftops::tuning::EYE_HEIGHT;
use crate::view::Hero;
use glam::{Mat4, Vec3};

/// The build that the animations frame well, in arm lengths: the eye from between the shoulders,
/// half the shoulders' width, and a fist's reach from its wrist.
const EYE: Vec3 = Vec3::new(0.0, 0.34, 0.03);
const SHOULDER: f32 = 0.33;
const FIST: f32 = 0.19;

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
    /// Where the hero's origin is, and its scale.
    place: Vec3,
    size: f32,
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

    /// Poses the hero, and hangs it from the camera's `eye`.
    pub fn dress(&mut self, hero: &mut Hero, motion: &Motion, eye: Vec3, time: f32, seconds: f32) {
        let skeleton = hero.skeleton();
        let eye_of = |stance: &Stance| {
            let pose = Pose::new(skeleton, stance);
            pose.joint(Bone::LeftUpperArm).midpoint(pose.joint(Bone::RightUpperArm)) + eye_from_shoulders(skeleton)
        };
        // Any body is sized so that, running, it carries the camera at the runner's eye height.
        self.size = EYE_HEIGHT / eye_of(&gaits::run(0.0, 8.0)).y;
        let leg = self.size * skeleton.reach(Side::Right.leg());
        let mut stance = framed(self.stance(time, leg), skeleton);
        // The knees give as far as the camera has dipped, so the feet stay on the roof.
        stance.hips.y += (eye.y - self.size * eye_of(&stance).y - motion.feet.y).min(0.0) / leg;
        self.place = eye - self.size * eye_of(&stance);
        self.place.y = self.place.y.min(motion.feet.y);
        hero.strike(stance, -motion.velocity.with_y(0.0), seconds);
    }

    pub fn show(&self, world: &World, enclosed: f32, hero: &Hero, frame: &mut Frame) {
        let place = Mat4::from_translation(self.place) * Mat4::from_scale(Vec3::splat(self.size));
        hero.show_from_within(place, LAMP.linear() * 0.55 * enclosed, frame);

        // With no shadow map, a blob shows where the runner will land.
        let ahead = self.place + Vec3::new(0.0, 0.5, -1.2);
        if let Some(ground) = world.ray(ahead, Vec3::NEG_Y, 12.0).filter(|_| frame.quality == Quality::Low) {
            let at = ahead - Vec3::Y * (ground.distance - 0.04);
            frame.sprites.push(Sprite { kind: SpriteKind::Blob, at, radius: 0.8, color: SUNSET.zenith, strength: 0.4 });
        }
    }

    fn stance(&self, time: f32, leg_length: f32) -> Stance {
        let run = Stance { arms: gaits::pumping_in_view(self.phase), ..gaits::run(self.phase, self.stride / leg_length) };
        let leap = Stance { arms: gaits::leaping_in_view(self.rise), ..gaits::leap(self.rise) };
        let upright = run.blend(&gaits::stumble(time), self.stumbling).blend(&leap, self.airborne);
        let stance = upright.blend(&gaits::slide(time), self.low.value).blend(&gaits::fallen(), self.fallen);
        Stance { bank: self.bank.value, ..stance }
    }
}

/// Where the camera sits on a body. It goes by the arms rather than the head, which may be any size,
/// and rises over a deep chest.
fn eye_from_shoulders(skeleton: &Skeleton) -> Vec3 {
    let eye = EYE * skeleton.reach(Side::Right.arm());
    eye.with_y(eye.y.max(0.9 * skeleton.girths[Bone::Chest as usize]))
}

/// Moves the hands so that any body shows them, and none hides the way with them.
fn framed(mut stance: Stance, skeleton: &Skeleton) -> Stance {
    let arm = skeleton.reach(Side::Right.arm());
    let bulk = (skeleton.girths[Bone::RightHand as usize] / arm - FIST).clamp(0.0, 0.3);
    let wide = (skeleton[Bone::RightUpperArm].x / arm - SHOULDER).min(0.4);
    let high = eye_from_shoulders(skeleton).y / arm - EYE.y;
    for arm in &mut stance.arms {
        // Only as far as the hand is held out in front.
        arm.wrist += Vec3::new(0.5 * bulk - wide, high - 0.5 * bulk, 0.0) * (-arm.wrist.z / 0.8).clamp(0.0, 1.0);
    }
    stance
}
