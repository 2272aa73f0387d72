//! The sounds and particles that go with each move.

use crate::art::palette::MAGIC;
use crate::art::translucent::band;
use crate::audio::sounds::Sound;
use crate::frame::{Frame, Mesh, Prop, Rgb};
use crate::math::{Stream, progress};
use crate::stages::highlands::sim::events::{Event, HighlandsEvent, cause};
use crate::stages::highlands::sim::tuning::GLIDE;
use crate::stages::highlands::sim::{HERO, Highlands};
use crate::stages::highlands::sounds;
use crate::view::particles::{Burst, PUFF, Particles, SPRAY};
use crate::view::{combat, rumble};
use glam::{Mat4, Vec3, vec3};
use std::collections::VecDeque;
use std::rc::Rc;

/// Seconds between the grains of a slide's sound and dust.
const GRAIN: f32 = 0.11;
/// Seconds for which a wing tip's trail hangs in the air.
const TRAIL: f32 = 0.3;
const GOLD: Rgb = Rgb::hex(0xFFD050);

/// An event's sound, and where it comes from.
pub fn sound_of(event: Event, highlands: &Highlands) -> Option<(Sound, Vec3)> {
    let sound = match event {
        Event::Own(HighlandsEvent::Scramble | HighlandsEvent::Kick) => Sound::JUMP,
        Event::Own(HighlandsEvent::Downdraught) => sounds::DOWNDRAUGHT,
        Event::Own(HighlandsEvent::Ring { .. }) => sounds::RING,
        Event::Own(HighlandsEvent::Step { count, .. }) => sounds::RING.with(count as f32),
        Event::Own(HighlandsEvent::Bounce { .. }) => sounds::BOUNCE,
        Event::Own(HighlandsEvent::Landing { perfect }) => sounds::LANDING.with(perfect.into()),
        Event::Own(HighlandsEvent::Surf) => sounds::SPRAY,
        Event::Own(HighlandsEvent::Plunge) => Sound::WHIRL,
        Event::Own(HighlandsEvent::Relic { .. }) => sounds::RELIC,
        Event::Own(HighlandsEvent::Undone) => sounds::UNDONE,
        Event::Own(HighlandsEvent::Guardian) => sounds::GUARDIAN,
        Event::Own(HighlandsEvent::Jar { .. }) => sounds::SHATTER,
        Event::Own(HighlandsEvent::Crash { .. }) => Sound::SLAM,
        Event::Land { speed } => Sound::LAND.with(progress(5.0, 25.0, speed)),
        Event::Bump { .. } => Sound::LAND.with(0.1),
        Event::Own(HighlandsEvent::Collapse) => Sound::STUMBLE,
        Event::Own(HighlandsEvent::Glide) => sounds::UNFURL,
        Event::Own(HighlandsEvent::Furl) => sounds::FURL,
        Event::Own(HighlandsEvent::Updraft | HighlandsEvent::Wind) => sounds::UPDRAFT,
        Event::Own(HighlandsEvent::Wake) => sounds::WAKE,
        Event::Own(HighlandsEvent::Spring { .. }) => sounds::SPRING,
        Event::Caught { by: cause::FALL } => sounds::FALL,
        Event::Felled { fighter } if fighter != HERO => {
            return Some((sounds::SHATTER, highlands.combat.fighters[fighter].feet));
        }
        _ => return combat::sound_of(event, &highlands.combat),
    };
    Some((sound, highlands.combat.fighters[HERO].feet))
}

/// How hard an event shakes a pad.
pub fn jolt_of(event: &HighlandsEvent) -> f32 {
    use HighlandsEvent::*;
    f32::from(matches!(event, Ring { .. } | Bounce { .. } | Kick | Landing { .. } | Jar { .. } | Step { .. }))
        * rumble::LANDING
}

/// The particles and the wing's trails.
#[derive(Default)]
pub struct Effects {
    particles: Particles,
    /// Seconds until a slide's next grain.
    grain: f32,
    /// Where the wing's tips have been, newest first, with the age and the strength of each pair.
    tips: VecDeque<([Vec3; 2], f32, f32)>,
}

impl Effects {
    pub fn show_event(&mut self, event: Event, highlands: &Highlands, random: &mut Stream) {
        let own = &highlands.combat.fighters[HERO];
        let shower = |color, speed| Burst { color, speed, count: 28, life: 0.6, ..SPRAY };
        let bursts = match event {
            Event::Jump | Event::Dodge | Event::Own(HighlandsEvent::Scramble | HighlandsEvent::Kick) => {
                vec![(PUFF, own.feet)]
            }
            Event::Own(HighlandsEvent::Landing { perfect }) => {
                vec![(shower(if perfect { GOLD } else { MAGIC }, 7.0), own.feet)]
            }
            Event::Own(HighlandsEvent::Ring { .. }) => vec![(shower(MAGIC, 9.0), own.chest())],
            Event::Own(HighlandsEvent::Bounce { at }) => vec![(shower(Rgb::hex(0xF870B8), 8.0), at + Vec3::Y)],
            Event::Own(HighlandsEvent::Relic { .. }) => vec![(shower(GOLD, 6.0), own.chest())],
            Event::Own(HighlandsEvent::Step { at, .. }) => vec![(shower(combat::EMBER, 8.0), at)],
            Event::Own(HighlandsEvent::Jar { at }) => {
                let fireball =
                    Burst { color: combat::EMBER, count: 16, speed: 9.0, radius: [0.6, 1.5], strength: 0.8, ..PUFF };
                vec![(fireball, at + Vec3::Y), (shower(GOLD, 14.0), at + Vec3::Y)]
            }
            Event::Land { speed } => vec![(Burst { speed: 2.0 + 0.15 * speed, count: 9, ..PUFF }, own.feet)],
            Event::Bump { .. } => vec![(PUFF, own.chest())],
            Event::Caught { by: cause::FALL } => {
                vec![(Burst { color: Rgb::hex(0xFFFFFF), count: 12, speed: 6.0, radius: [0.8, 2.0], ..PUFF }, own.feet)]
            }
            Event::Own(HighlandsEvent::Glide) => vec![(SPRAY, own.chest())],
            Event::Restart | Event::Checkpoint => {
                vec![(Burst { count: 26, speed: 4.5, life: 0.7, ..SPRAY }, own.chest())]
            }
            _ => combat::burst_of(event, &highlands.combat),
        };
        let carried = if matches!(
            event,
            Event::Drop { .. }
                | Event::Own(HighlandsEvent::Glide | HighlandsEvent::Ring { .. } | HighlandsEvent::Landing { .. })
        ) {
            highlands.hero.body.full_velocity()
        } else {
            Vec3::ZERO
        };
        bursts.into_iter().for_each(|(burst, at)| self.particles.emit(burst, at, 0.8 * carried, random));
    }

    /// Moves on by `seconds` for a hero drawn at `place`. Returns the sound of its feet, if they make one now.
    pub fn update(
        &mut self,
        highlands: &Highlands,
        place: Mat4,
        has_trodden: bool,
        seconds: f32,
        random: &mut Stream,
    ) -> Option<Sound> {
        let (body, feet) = (&highlands.hero.body, place.w_axis.truncate());
        self.particles.update(seconds, Vec3::ZERO);
        self.tips.iter_mut().for_each(|(_, age, _)| *age += seconds);
        self.tips.retain(|(_, age, _)| *age < TRAIL);
        if let Some(wing) = body.wing.filter(|_| seconds > 0.0) {
            let half_span = 1.7 - 0.55 * progress(-0.2, GLIDE.pitch()[0], wing.pitch);
            let tips = [-half_span, half_span].map(|x| place.transform_point3(vec3(x, 1.2, 0.15)));
            self.tips.push_front((tips, 0.0, 0.35 + 0.5 * progress(GLIDE.cruise, 1.6 * GLIDE.cruise, wing.speed)));
        }
        self.grain -= seconds;
        if body.is_sliding() && self.grain <= 0.0 && !highlands.is_finished() {
            self.grain = GRAIN;
            if body.is_surfing {
                self.particles.emit(Burst { count: 14, speed: 5.0, ..SPRAY }, feet, 0.85 * body.velocity, random);
                return Some(sounds::SPRAY);
            }
            self.particles.emit(
                Burst { count: 3, radius: [0.15, 0.45], strength: 0.4, speed: 1.5, ..PUFF },
                feet - Vec3::Y * 0.2,
                (0.4 * body.velocity).with_y(-0.3 * body.velocity.length() * f32::from(body.slip.is_some())),
                random,
            );
            let grit = Burst { color: Rgb::hex(0x6E5660), count: 5, weight: 20.0, speed: 4.0, ..SPRAY };
            self.particles.emit(grit, feet, 0.8 * body.velocity, random);
            return Some(sounds::SCREE);
        }
        has_trodden.then(|| {
            self.particles.emit(Burst { count: 2, speed: 0.8, radius: [0.1, 0.32], ..PUFF }, feet, Vec3::ZERO, random);
            sounds::TREAD
        })
    }

    pub fn show(&self, frame: &mut Frame) {
        frame.sprites.extend(self.particles.sprites());
        if self.tips.len() < 2 {
            return;
        }
        let mut mesh = Mesh::default();
        for side in 0..2 {
            let rib = |&(tips, age, strength): &([Vec3; 2], f32, f32)| {
                let half = (tips[1] - tips[0]).normalize() * 0.025;
                [tips[side] - half, tips[side] + half]
                    .map(|at| (at, Rgb::hex(0xFFFFFF), strength * (1.0 - age / TRAIL)))
            };
            band(&mut mesh, self.tips.iter().map(rib));
        }
        frame.props.push(Prop::translucent(&Rc::new(mesh), Mat4::IDENTITY));
    }
}
