//! Short-lived puffs and sparks.

use crate::art::palette::MAGIC;
use crate::frame::{Rgb, Sprite, SpriteKind};
use crate::math::Stream;
use glam::Vec3;

/// The most that live at once; the oldest make way.
const CAPACITY: usize = 240;

/// Seconds of flight that a particle starts with, or a burst would begin as one blot.
const HEAD_START: f32 = 0.07;

/// A kind of burst.
#[derive(Clone, Copy)]
pub struct Burst {
    pub kind: SpriteKind,
    pub color: Rgb,
    pub count: u32,
    /// Metres a second at which they fly apart.
    pub speed: f32,
    /// Metres, at birth and at death.
    pub radius: [f32; 2],
    pub strength: f32,
    /// Seconds, at most.
    pub life: f32,
    /// Gravity, in metres a second squared.
    pub weight: f32,
}

/// Dust from the feet.
pub const PUFF: Burst = Burst {
    kind: SpriteKind::Billow,
    color: Rgb::hex(0xF8E6C8),
    count: 7,
    speed: 2.2,
    radius: [0.14, 0.5],
    strength: 0.55,
    life: 0.5,
    weight: 1.0,
};
/// Drops of the hero's own water.
pub const SPRAY: Burst =
    Burst { color: MAGIC, count: 9, speed: 3.0, radius: [0.09, 0.03], strength: 1.0, life: 0.4, weight: 6.0, ..PUFF };

struct Particle {
    burst: Burst,
    at: Vec3,
    velocity: Vec3,
    /// From 0 to 1.
    age: f32,
}

/// Every living particle.
#[derive(Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    /// Sets off `burst` at a place that is moving at `velocity`.
    pub fn emit(&mut self, burst: Burst, at: Vec3, velocity: Vec3, random: &mut Stream) {
        for _ in 0..burst.count {
            let way = Vec3::new(random.spread(1.0), random.range(0.1, 1.0), random.spread(1.0));
            let burst = Burst { life: burst.life * random.range(0.6, 1.0), ..burst };
            let at = at + way * burst.speed * HEAD_START;
            self.0.push(Particle { burst, at, velocity: velocity + way * burst.speed, age: 0.0 });
        }
        self.0.drain(..self.0.len().saturating_sub(CAPACITY));
    }

    /// Ages them by `seconds`, and moves them by `shift` with the origin.
    pub fn update(&mut self, seconds: f32, shift: Vec3) {
        self.0.retain_mut(|particle| {
            particle.velocity.y -= particle.burst.weight * seconds;
            particle.at += particle.velocity * seconds + shift;
            particle.age += seconds / particle.burst.life;
            particle.age < 1.0
        });
    }

    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        self.0.iter().map(|&Particle { burst, at, age, .. }| Sprite {
            kind: burst.kind,
            at,
            radius: burst.radius[0] + (burst.radius[1] - burst.radius[0]) * age,
            color: burst.color,
            strength: burst.strength * (1.0 - age * age),
        })
    }
}
