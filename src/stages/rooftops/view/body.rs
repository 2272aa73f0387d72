//! The runner's own body. In first person it hangs from the camera, so that the arms stay steady in view.

use super::flyer::HEIGHT;
use super::hands::{Hands, URGENT};
use super::head::TUMBLE;
use super::{Motion, acts};
use crate::art::palette::SUNSET;
use crate::art::{gaits, moves};
use crate::avatar::{Arm, Bone, Side, Stance, first_person};
use crate::frame::{Frame, Quality, Rgb, Sprite, SpriteKind};
use crate::math::{Spring, ease_toward, progress, smoothstep};
use crate::sim::motion::World;
use crate::stages::rooftops::sim::events::{Event, RooftopsEvent};
use crate::stages::rooftops::sim::level::RideKind;
use crate::stages::rooftops::sim::tuning::EYE_HEIGHT;
use crate::view::Hero;
use glam::{FloatExt, Mat4, Quat, Vec3};
use std::f32::consts::TAU;

/// The slope below the horizon that the torso is kept under: off screen when upright, and out of the way in a slide. A
/// view that reaches lower, as a portrait phone's does, steepens both.
const CLEAR_VIEW: [f32; 2] = [0.95, 0.75];
/// The rate at which the arms follow their animation, per second.
const ARM_RATE: f32 = 45.0;
/// Radians by which the body leans out from a wall that it runs along.
const WALL_LEAN: f32 = 0.55;

/// The body's animation state: the blend weight of each animation.
#[derive(Default)]
pub struct Body {
    /// The slope below the horizon of the picture's bottom edge.
    pub lowest_seen: f32,
    hands: Hands,
    /// The arms as they are drawn. They trail their animation, so that one gesture runs into the next.
    arms: Option<[Arm; 2]>,
    /// The phase of the run cycle, from 0 to 1 over two steps.
    phase: f32,
    /// Metres in a pair of steps.
    stride: f32,
    airborne: f32,
    low: Spring,
    fallen: f32,
    stumbling: f32,
    rise: f32,
    bank: Spring,
    /// In the order of [`RideKind`].
    rides: [f32; 4],
    /// The side of the wall that was last run along.
    wall: usize,
    afloat: f32,
    flying: f32,
    /// Seconds left of a roll.
    rolling: f32,
    /// From the hero's own space to the world.
    place: Mat4,
}

impl Body {
    pub fn feel(&mut self, event: Event) {
        self.hands.feel(event);
        if event == Event::Own(RooftopsEvent::Roll) {
            self.rolling = TUMBLE;
        }
    }

    /// Moves on by `seconds`. If a foot came down, returns its side, from -1 to 1.
    pub fn update(&mut self, motion: &Motion, seconds: f32) -> Option<f32> {
        let ease = |value: &mut f32, target: f32, rate| *value = ease_toward(*value, target, rate, seconds);
        ease(&mut self.airborne, (!motion.is_grounded).into(), 18.0);
        ease(&mut self.fallen, motion.crashed.into(), 7.0);
        ease(&mut self.stumbling, progress(0.0, 0.5, motion.stumbling), 25.0);
        ease(&mut self.rise, (motion.velocity.y / 8.0).clamp(-1.0, 1.0), 25.0);
        for (kind, weight) in self.rides.iter_mut().enumerate() {
            ease(weight, motion.ride.is_some_and(|ride| ride as usize == kind).into(), 24.0);
        }
        ease(&mut self.afloat, motion.is_afloat.into(), 14.0);
        ease(&mut self.flying, motion.is_flying.into(), 9.0);
        if motion.ride == Some(RideKind::WallRun) {
            self.wall = usize::from(motion.feet.x > 0.0);
        }
        self.low.follow(motion.is_low.into(), if motion.is_low { 34.0 } else { 20.0 }, seconds);
        self.bank.follow(0.018 * motion.velocity.x, 22.0, seconds);

        self.hands.update(seconds);
        self.rolling = (self.rolling - seconds).max(0.0);

        self.stride = 6.2 + 4.0 * motion.pace;
        let before = self.phase;
        self.phase = (self.phase - motion.velocity.z * seconds / self.stride).rem_euclid(1.0);
        let is_running = (motion.is_grounded && !motion.is_low) || motion.ride == Some(RideKind::WallRun);
        (is_running && (before < 0.5) != (self.phase < 0.5)).then_some(if self.phase < 0.5 { -0.15 } else { 0.15 })
    }

    /// Poses the hero, and positions it so that its eyes are at the camera's `eye`.
    pub fn dress(&mut self, hero: &mut Hero, motion: &Motion, eye: Vec3, time: f32, seconds: f32) {
        let skeleton = hero.skeleton();
        let [upright, low] = CLEAR_VIEW.map(|slope| slope * (self.lowest_seen / CLEAR_VIEW[0]).max(1.0));
        // Any body is sized so that, running, it carries the camera at the runner's eye height.
        let size = EYE_HEIGHT / first_person::eye(skeleton, &gaits::run(0.0, 8.0), upright).y;
        let leg = size * skeleton.reach(Side::Right.leg());
        let slope = upright.lerp(low, self.low.value.max(self.fallen));
        let run = Stance { arms: gaits::pumping_in_view(self.phase), ..gaits::run(self.phase, self.stride / leg) };
        let mut stance =
            self.stance(run, Stance { arms: gaits::leaping_in_view(self.rise), ..gaits::leap(self.rise) }, time);
        for (arm, before) in stance.arms.iter_mut().zip(self.arms.into_iter().flatten()) {
            *arm = arm.blend(before, ease_toward(1.0, 0.0, ARM_RATE, seconds));
        }
        self.arms = Some(stance.arms);
        let mut stance = first_person::framed(stance, skeleton, slope);
        // Bend the knees by as much as the camera has dipped. A body that cannot bend that far is scaled toward the
        // camera, which does not change how it looks from there.
        let height = (eye.y - motion.feet.y).max(0.5);
        stance.hips.y += (height - size * first_person::eye(skeleton, &stance, slope).y).min(0.0) / leg;
        let own_eye = first_person::eye(skeleton, &stance, slope);
        let size = size.min(height / own_eye.y);
        self.place = Mat4::from_translation(eye - size * own_eye) * Mat4::from_scale(Vec3::splat(size));
        hero.strike(stance, -motion.velocity.with_y(0.0), seconds);
    }

    /// Poses the hero on the runner's feet, to be seen from behind.
    #[inline(never)]
    pub fn dress_for_outside(&mut self, hero: &mut Hero, motion: &Motion, time: f32, seconds: f32) {
        let (size, hips) = (HEIGHT / hero.skeleton().height, hero.skeleton()[Bone::Hips]);
        let leg = size * hero.skeleton().reach(Side::Right.leg());
        let stance = self.stance(moves::jog(self.phase, self.stride / leg, 1.0), gaits::leap(self.rise), time);
        let roll = progress(TUMBLE, 0.0, self.rolling) * f32::from(self.rolling > 0.0);
        let stance = stance.blend(&moves::tuck(), smoothstep(0.0, 0.15, roll) * smoothstep(1.0, 0.8, roll));
        let on_wall = WALL_LEAN * self.rides[RideKind::WallRun as usize] * (2.0 * self.wall as f32 - 1.0);
        let turn = Quat::from_rotation_y(-1.2 * self.bank.value) * Quat::from_rotation_z(on_wall);
        let about = |pivot: Vec3, turn: Quat| Mat4::from_rotation_translation(turn, pivot - turn * pivot);
        self.place = Mat4::from_scale_rotation_translation(Vec3::splat(size), Quat::IDENTITY, motion.feet)
            * about(hips, turn)
            * about(0.5 * hips, Quat::from_rotation_x(-TAU * roll));
        // A cape that streams straight at the camera seems to hang.
        hero.strike(stance, Quat::from_rotation_y(0.55) * -motion.velocity.with_y(0.0), seconds);
    }

    /// How firmly it hangs from a zip line, from 0 to 1.
    pub fn hanging(&self) -> f32 {
        self.rides[RideKind::ZipLine as usize]
    }

    pub fn show(&self, world: &World, lamplight: Vec3, hero: &Hero, frame: &mut Frame) {
        hero.show_from_within(self.place, lamplight, frame);
        self.show_blob(1.2, world, frame);
    }

    #[inline(never)]
    pub fn show_from_outside(&self, world: &World, lamplight: Vec3, hero: &Hero, frame: &mut Frame) {
        hero.show_outlined(self.place, lamplight + 0.12, Rgb::hex(0x2A2450), frame);
        self.show_blob(0.0, world, frame);
    }

    /// With no shadow map, a blob so many metres `ahead` shows where the runner will land.
    fn show_blob(&self, ahead: f32, world: &World, frame: &mut Frame) {
        let ahead = self.place.w_axis.truncate() + Vec3::new(0.0, 0.5, -ahead);
        if let Some(ground) = world.ray(ahead, Vec3::NEG_Y, 12.0).filter(|_| frame.quality == Quality::Low) {
            let at = ahead - Vec3::Y * (ground.distance - 0.04);
            frame.sprites.push(Sprite { kind: SpriteKind::Blob, at, radius: 0.8, color: SUNSET.zenith, strength: 0.4 });
        }
    }

    fn stance(&self, run: Stance, leap: Stance, time: f32) -> Stance {
        let mut upright = run.blend(&gaits::stumble(time), self.stumbling).blend(&leap, self.airborne);
        self.hands.pose(&mut upright.arms, 0);
        let mut stance = upright.blend(&gaits::slide(time), self.low.value);
        let [wall_run, zip_line, bounce, vault] = self.rides;
        let acts = [
            (acts::surf(time, self.bank.value), self.afloat),
            (acts::wall_run(run, self.wall, time), wall_run),
            (acts::hang(time), zip_line),
            (acts::soar(time), bounce),
            (acts::vault(), vault),
            (acts::glide(time, self.bank.value), self.flying),
            (gaits::fallen(), self.fallen),
        ];
        acts.iter().for_each(|(act, weight)| stance = stance.blend(act, *weight));
        self.hands.pose(&mut stance.arms, URGENT);
        Stance { bank: self.bank.value, ..stance }
    }
}
