//! The sounds and particles that go with each action.

use super::Motion;
use super::models::Kit;
use super::rows::FLOOD;
use crate::art::palette::{DUST, LAMP, MAGIC};
use crate::audio::sounds::Sound;
use crate::frame::{Frame, Material, Prop, Rgb, SpriteKind};
use crate::math::{Stream, progress};
use crate::stages::rooftops::art::prizes;
use crate::stages::rooftops::art::rides::LINE_HEIGHT;
use crate::stages::rooftops::sim::events::{Event, RooftopsEvent};
use crate::stages::rooftops::sim::level::{Obstacle, Prize, RideKind};
use crate::stages::rooftops::sounds;
use crate::view::Assets;
use crate::view::hearing::usual_sound;
use crate::view::particles::{Burst, Particles};
use glam::{Mat4, Quat, Vec3, vec3};

const PUFF: Burst = Burst {
    kind: SpriteKind::Billow,
    color: DUST,
    count: 7,
    speed: 3.0,
    radius: [0.24, 0.42],
    strength: 0.45,
    life: 0.4,
    // High gravity keeps the dust on the roof. At eye level it would hide the way.
    weight: 16.0,
};
const SPARKS: Burst = Burst {
    kind: SpriteKind::Halo,
    color: LAMP,
    count: 1,
    speed: 2.6,
    radius: [0.05, 0.02],
    strength: 1.0,
    life: 0.3,
    weight: 0.0,
};
const SPRAY: Burst = Burst {
    kind: SpriteKind::Halo,
    color: MAGIC,
    count: 4,
    speed: 2.0,
    radius: [0.05, 0.02],
    strength: 0.75,
    life: 0.36,
    weight: 0.0,
};
const WAKE: Burst =
    Burst { kind: SpriteKind::Puff, color: Rgb::hex(0xE0FAFF), speed: 3.8, radius: [0.04, 0.11], weight: 8.0, ..SPRAY };
/// Seconds between the sparks from a heel, a hand or a zip line.
const SPARK_INTERVAL: f32 = 0.02;
/// Seconds that splinters fly.
const SPLINTER_LIFE: f32 = 1.0;
/// Seconds that it takes to throw off a sheet. It leaves the reaction time before whatever stands two rows on.
const BLINDED: f32 = 0.35;

/// An event's sound, and its place from left (-1) to right (1).
pub fn sound_of(event: Event) -> Option<(Sound, f32)> {
    let sound = match event {
        Event::Own(RooftopsEvent::Lane { direction }) => return Some((Sound::SWISH, 0.45 * f32::from(direction))),
        Event::Land { speed } => Sound::LAND.with(progress(5.0, 20.0, speed)),
        Event::Own(RooftopsEvent::Dive) => Sound::DIVE,
        Event::Own(RooftopsEvent::Smash) => sounds::SMASH,
        Event::Own(RooftopsEvent::Crash) => Sound::CRASH,
        Event::Own(RooftopsEvent::Chain { links }) => Sound::LINK.linking(links),
        Event::Own(RooftopsEvent::NearMiss { .. } | RooftopsEvent::LeapOff) => sounds::WHOOSH,
        Event::Own(RooftopsEvent::WallRun) => sounds::SCUFF,
        Event::Own(RooftopsEvent::ZipLine) => sounds::ZIP,
        Event::Own(RooftopsEvent::Vault) => sounds::SLAP,
        Event::Own(RooftopsEvent::Bounce) => sounds::BOUNCE,
        Event::Own(RooftopsEvent::Roll) => Sound::ROLL,
        Event::Own(RooftopsEvent::Thud) => sounds::THUD,
        Event::Own(RooftopsEvent::Tangle) => sounds::FLAP,
        Event::Own(RooftopsEvent::Pickup { name: Prize::Pearl }) => sounds::PEARL,
        Event::Own(RooftopsEvent::Pickup { name }) => sounds::POWER.with(f32::from(name as u8)),
        Event::Own(RooftopsEvent::Spent | RooftopsEvent::Alight) => sounds::SPENT,
        Event::Own(RooftopsEvent::Burst) => Sound::SPLASH,
        _ => usual_sound(event)?,
    };
    Some((sound, 0.0))
}

struct Splinter {
    at: Vec3,
    velocity: Vec3,
    spin: Vec3,
    size: f32,
    age: f32,
}

/// What is in the air.
#[derive(Default)]
pub struct Effects {
    particles: Particles,
    splinters: Vec<Splinter>,
    /// Seconds of sliding that have had no spark yet.
    unsparked: f32,
    /// Seconds left for which a sheet is over the runner's face.
    blinded: f32,
}

impl Effects {
    pub fn show(&mut self, event: Event, motion: &Motion, random: &mut Stream) {
        let (burst, offset) = match event {
            Event::Own(RooftopsEvent::Lane { direction }) => {
                (Burst { count: 4, ..PUFF }, vec3(0.6 * f32::from(direction), 0.1, -2.6))
            }
            Event::Jump | Event::Slide | Event::Stumble => (PUFF, vec3(0.0, 0.1, -2.8)),
            Event::Land { .. } => (Burst { count: 10, speed: 3.6, ..PUFF }, vec3(0.0, 0.1, -2.6)),
            Event::Own(RooftopsEvent::Dive) => (Burst { count: 4, ..PUFF }, vec3(0.0, 0.4, -2.4)),
            Event::Drop { .. } => (SPRAY, vec3(0.0, if motion.is_low { 0.2 } else { 0.7 }, -1.5)),
            Event::Own(RooftopsEvent::NearMiss { .. }) => {
                (Burst { count: 16, speed: 4.0, life: 0.5, ..SPARKS }, vec3(0.0, 1.0, -2.0))
            }
            Event::Own(RooftopsEvent::Crash) => (
                Burst { count: 16, speed: 1.5, life: 1.3, radius: [0.16, 0.42], weight: 0.0, ..PUFF },
                vec3(0.0, 0.5, 0.0),
            ),
            Event::Own(RooftopsEvent::Vault | RooftopsEvent::Bounce | RooftopsEvent::Roll | RooftopsEvent::Thud) => {
                (PUFF, vec3(0.0, 0.3, -2.4))
            }
            Event::Own(RooftopsEvent::Pickup { name }) => {
                (Burst { color: prizes::color(name), count: 14, speed: 3.5, life: 0.5, ..SPRAY }, vec3(0.0, 1.0, -2.0))
            }
            Event::Own(RooftopsEvent::Burst) => {
                (Burst { count: 20, speed: 9.0, life: 0.6, radius: [0.08, 0.03], ..SPRAY }, vec3(0.0, 2.4, -2.0))
            }
            Event::Own(RooftopsEvent::Tangle) => return self.blinded = BLINDED,
            Event::Own(RooftopsEvent::Smash) => return self.splinter(motion, random),
            _ => return,
        };
        let is_dust = burst.kind == SpriteKind::Billow;
        let burst = if is_dust && motion.is_afloat { Burst { count: 14, ..WAKE } } else { burst };
        // Thrown ahead at nearly the runner's speed, or first person would never see it.
        self.particles.emit(burst, motion.feet + offset, Vec3::Z * 0.85 * motion.velocity.z, random);
    }

    fn splinter(&mut self, motion: &Motion, random: &mut Stream) {
        for _ in 0..24 {
            let at = motion.feet + vec3(random.spread(1.0), random.range(0.4, 1.4), -1.0);
            let velocity = vec3(random.spread(4.0), random.range(2.0, 6.0), motion.velocity.z - random.range(3.0, 9.0));
            let spin = vec3(random.spread(14.0), random.spread(14.0), random.spread(14.0));
            self.splinters.push(Splinter { at, velocity, spin, size: random.range(0.25, 0.75), age: 0.0 });
        }
    }

    pub fn update(&mut self, motion: &Motion, seconds: f32, shift: Vec3, random: &mut Stream) {
        self.particles.update(seconds, shift);
        self.splinters.retain_mut(|splinter| {
            splinter.velocity.y -= 16.0 * seconds;
            splinter.at += splinter.velocity * seconds + shift;
            splinter.age += seconds;
            splinter.age < SPLINTER_LIFE
        });
        self.blinded -= seconds;
        let scrape = match motion.ride {
            _ if motion.crashed => None,
            _ if motion.is_afloat => Some((WAKE, vec3(random.spread(0.8), FLOOD, -1.9))),
            Some(RideKind::WallRun) => Some((SPARKS, vec3(1.1 * motion.feet.x.signum(), 1.3, -1.6))),
            Some(RideKind::ZipLine) => Some((SPARKS, vec3(0.0, LINE_HEIGHT, -1.2))),
            _ => (motion.is_low && motion.is_grounded).then_some((SPARKS, vec3(0.12, 0.05, -1.3))),
        };
        self.unsparked = if scrape.is_some() { self.unsparked + seconds } else { 0.0 };
        let count = (self.unsparked / SPARK_INTERVAL) as u32;
        self.unsparked %= SPARK_INTERVAL;
        if let Some((burst, offset)) = scrape {
            self.particles.emit(
                Burst { count, ..burst },
                motion.feet + offset,
                Vec3::Z * 0.9 * motion.velocity.z,
                random,
            );
        }
    }

    pub fn show_all(&self, assets: &Assets, frame: &mut Frame) {
        frame.sprites.extend(self.particles.sprites());
        if self.blinded > 0.0 {
            let (off, camera) = (progress(BLINDED, 0.0, self.blinded), frame.camera);
            let place = Mat4::from_rotation_translation(camera.turn, camera.eye)
                * Mat4::from_rotation_translation(
                    Quat::from_rotation_z(-0.6 * off),
                    vec3(0.5 + 1.5 * off * off, -2.1 + 1.6 * off * off, -0.8),
                );
            frame.props.push(
                Prop::new(&assets.get::<Kit>().obstacles[Obstacle::Washing as usize][0], Material::Obstacle, [place])
                    .shadowless(),
            );
        }
        let place = |splinter: &Splinter| {
            let size = Vec3::splat(splinter.size * progress(SPLINTER_LIFE, SPLINTER_LIFE / 2.0, splinter.age));
            Mat4::from_scale_rotation_translation(
                size,
                Quat::from_scaled_axis(splinter.spin * splinter.age),
                splinter.at,
            )
        };
        frame.props.push(
            Prop::new(&assets.get::<Kit>().splinter, Material::Solid, self.splinters.iter().map(place)).shadowless(),
        );
    }
}
