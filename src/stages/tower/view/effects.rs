//! The sound and the particles that go with each move, and the rings that noises make.

use crate::art::palette::MAGIC;
use crate::art::translucent::{band, steps};
use crate::audio::sounds::Sound;
use crate::frame::{Frame, Mesh, Prop, Rgb};
use crate::math::{Stream, direction, smoothstep};
use crate::stages::tower::sim::events::{Event, TowerEvent};
use crate::stages::tower::sim::storey::PARTITION;
use crate::stages::tower::sim::{HERO, Tower};
use crate::stages::tower::sounds;
use crate::view::combat;
use crate::view::particles::{Burst, PUFF, Particles, SPRAY};
use glam::{Mat4, Vec2, Vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

/// Seconds that a noise's ring takes to spread.
const RING: f32 = 0.6;

/// An event's sound, and where it comes from.
pub fn sound_of(event: Event, tower: &Tower) -> Option<(Sound, Vec3)> {
    let (sound, fighter) = match event {
        Event::Own(TowerEvent::Track { .. }) => (Sound::SWISH, HERO),
        Event::Own(TowerEvent::Shut) => (sounds::SHUT, HERO),
        Event::Own(TowerEvent::Lift) => (sounds::LIFT, HERO),
        Event::Own(TowerEvent::Hide) => (sounds::HIDE, HERO),
        Event::Own(TowerEvent::Bars) => (sounds::BARS, HERO),
        Event::Own(TowerEvent::Unbar) => (sounds::UNBAR, HERO),
        Event::Own(TowerEvent::Choke) => (sounds::GURGLE, HERO),
        Event::Own(TowerEvent::Floor { unseen, .. }) => (if unseen { sounds::UNSEEN } else { sounds::STOREY }, HERO),
        Event::Own(TowerEvent::Suspect { fighter }) => (sounds::HM, fighter),
        Event::Own(TowerEvent::Alarm { fighter }) => (sounds::ALARM, fighter),
        Event::Own(TowerEvent::GiveUp { fighter }) => (sounds::SHRUG, fighter),
        Event::Felled { fighter } if fighter != HERO => (sounds::CLATTER, fighter),
        _ => return combat::sound_of(event, &tower.combat),
    };
    Some((sound, tower.combat.fighters[fighter].feet))
}

/// The particles and the rings.
#[derive(Default)]
pub struct Effects {
    particles: Particles,
    /// Each noise's place, its radius, and its age from 0 to 1.
    rings: Vec<(Vec3, f32, f32)>,
}

impl Effects {
    pub fn show_event(&mut self, event: Event, tower: &Tower, random: &mut Stream) {
        let own = &tower.combat.fighters[HERO];
        let bursts = match event {
            // In a fight every blow is a noise, so show one ring at a time. All who could hear are already on their
            // way.
            Event::Own(TowerEvent::Noise { .. }) if tower.floor().is_barred && !self.rings.is_empty() => return,
            Event::Own(TowerEvent::Noise { at, radius }) => return self.rings.push((at, radius, 0.0)),
            Event::Dodge | Event::Own(TowerEvent::Track { .. }) => {
                vec![(Burst { count: 4, strength: 0.3, ..PUFF }, own.feet)]
            }
            Event::Own(TowerEvent::Choke) => vec![(Burst { weight: -6.0, life: 0.9, ..SPRAY }, own.chest())],
            Event::Own(TowerEvent::Floor { unseen: true, .. }) => {
                vec![(Burst { count: 26, speed: 4.5, life: 0.7, ..SPRAY }, own.chest())]
            }
            _ => combat::burst_of(event, &tower.combat),
        };
        bursts.into_iter().for_each(|(burst, at)| self.particles.emit(burst, at, Vec3::ZERO, random));
    }

    /// Moves on by `seconds`, and by `shift` with the origin.
    pub fn update(&mut self, seconds: f32, shift: Vec3) {
        self.particles.update(seconds, shift);
        self.rings.retain_mut(|(at, _, age)| {
            (*at, *age) = (*at + shift, *age + seconds / RING);
            *age < 1.0
        });
    }

    /// Shows the particles and the noise rings. The floor is nearly edge-on, so each ring has an upright arc on each
    /// side.
    pub fn show(&self, frame: &mut Frame) {
        frame.sprites.extend(self.particles.sprites());
        let mut mesh = Mesh::default();
        for &(at, reach, age) in &self.rings {
            let (radius, opacity, color) = (
                reach * age.sqrt(),
                0.85 * smoothstep(1.0, 0.6, age) * smoothstep(0.02, 0.15, age),
                Rgb::hex(0xFFFFFF).mix(MAGIC, 0.2),
            );
            let on_floor = |share: f32| {
                [radius - 0.3, radius].map(|out| {
                    let point = at + direction(share * TAU) * out + Vec3::Y * 0.08;
                    (point, color, opacity * f32::from((2.0 * PARTITION..0.0).contains(&point.z)))
                })
            };
            band(&mut mesh, steps(72).map(on_floor));
            for (side, out) in [-1.0, 1.0].into_iter().flat_map(|side| [(side, radius), (side, 0.8 * radius)]) {
                let upright = |share: f32| {
                    let bow = Vec2::from_angle(2.0 * share - 1.0);
                    let point = at + Vec3::new(side * (out - 1.3 + 1.3 * bow.x), 1.4 + 1.3 * bow.y, 0.0);
                    [point, point - Vec3::X * side * 0.3 * (bow.x - 0.54)].map(|point| (point, color, opacity))
                };
                band(&mut mesh, steps(8).map(upright));
            }
        }
        frame.props.push(Prop::translucent(&Rc::new(mesh), Mat4::IDENTITY));
    }
}
