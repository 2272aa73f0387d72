//! What glitters round the player in any stage: the trail that they wear, and the sparks of a charm at work.

use super::Game;
use crate::frame::{Frame, Rgb, SpriteKind};
use crate::math::{Seed, Stream};
use crate::view::particles::{Burst, Particles, SPRAY};
use glam::{DVec3, Vec3};

/// Something that a player leaves behind them as they go.
pub struct Trail {
    /// Its id in the settings.
    pub id: &'static str,
    /// Its particles take these in turn.
    bursts: [Burst; 2],
}

const MOTE: Burst = Burst { count: 1, speed: 0.9, life: 1.0, ..SPRAY };
const GLOW: Burst = Burst { kind: SpriteKind::Halo, ..MOTE };

const fn trail(id: &'static str, burst: Burst, [first, second]: [u32; 2]) -> Trail {
    Trail { id, bursts: [Burst { color: Rgb::hex(first), ..burst }, Burst { color: Rgb::hex(second), ..burst }] }
}

/// Every trail.
pub static TRAILS: [Trail; 4] = [
    trail(
        "bubbles",
        Burst { kind: SpriteKind::Puff, radius: [0.04, 0.16], strength: 0.6, weight: -1.5, ..MOTE },
        [0xD8FFF8, 0x8CE0FF],
    ),
    trail(
        "petals",
        Burst { kind: SpriteKind::Puff, radius: [0.1, 0.07], speed: 1.6, weight: 1.2, ..MOTE },
        [0xFF9CC0, 0xFFF0F4],
    ),
    trail("fireflies", Burst { radius: [0.2, 0.08], life: 1.8, weight: -0.3, ..GLOW }, [0xD8FF60, 0xFFE070]),
    trail(
        "comet",
        Burst { radius: [0.5, 0.05], speed: 0.2, life: 0.7, strength: 0.6, weight: 0.0, ..GLOW },
        [0x60C8FF, 0xC890FF],
    ),
];

const CHARMED: Burst =
    Burst { color: Rgb::hex(0xFFE08A), count: 14, speed: 3.5, radius: [0.22, 0.04], life: 0.5, weight: 0.0, ..GLOW };
/// Metres between two particles of a trail, and the most in an update. A longer step is a respawn.
const SPACING: f32 = 0.3;
const MOST: u32 = 12;

/// The particles of one game.
pub struct Glitter {
    /// The trail that is worn.
    pub trail: Option<&'static Trail>,
    particles: Particles,
    random: Stream,
    /// Where the trail has got to, how many particles it has had, and the game's origin at the time.
    head: Vec3,
    count: usize,
    origin: DVec3,
}

impl Glitter {
    pub fn new(game: &Game) -> Self {
        let (random, origin) = (Seed::from_text("glitter").stream("view", 0), game.origin());
        Self { trail: None, particles: Particles::default(), random, head: Vec3::ZERO, count: 0, origin }
    }

    /// Moves on by `seconds`, with a burst if a charm has just worked.
    pub fn update(&mut self, game: &Game, is_charmed: bool, seconds: f32) {
        let shift = (std::mem::replace(&mut self.origin, game.origin()) - self.origin).as_vec3();
        self.particles.update(seconds, shift);
        self.head += shift;
        if self.trail.is_some() || is_charmed {
            self.emit(game, is_charmed);
        }
    }

    #[inline(never)]
    fn emit(&mut self, game: &Game, is_charmed: bool) {
        let middle =
            (game.place() - self.origin).as_vec3() + Vec3::Y * if game.stage_name() == "river" { 0.1 } else { 0.7 };
        if is_charmed {
            self.particles.emit(CHARMED, middle, Vec3::ZERO, &mut self.random);
        }
        let Some(trail) = self.trail else { return };
        let due = (self.head.distance(middle) / SPACING) as u32;
        if due > MOST {
            self.head = middle;
            return;
        }
        for _ in 0..due {
            (self.head, self.count) = (self.head.move_towards(middle, SPACING), self.count + 1);
            self.particles.emit(trail.bursts[self.count % 2], self.head, Vec3::ZERO, &mut self.random);
        }
    }

    pub fn show(&self, frame: &mut Frame) {
        frame.sprites.extend(self.particles.sprites());
    }
}
