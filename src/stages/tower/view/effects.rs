//! The sound and the particles that go with each move, and the rings that noises make.

use super::guide::LAPPING;
use crate::art::palette::{LAMP, MAGIC};
use crate::art::translucent::{band, steps};
use crate::audio::sounds::Sound;
use crate::frame::{Frame, Mesh, Prop, Rgb};
use crate::math::{Stream, direction, smoothstep};
use crate::sim::Ticks;
use crate::sim::combat::Combat;
use crate::stages::tower::sim::events::Event;
use crate::stages::tower::sim::events::TowerEvent::*;
use crate::stages::tower::sim::guard::GuardKind;
use crate::stages::tower::sim::storey::{FixtureKind, Flooring, PARTITION};
use crate::stages::tower::sim::tuning::GUST_WARNING;
use crate::stages::tower::sim::{HERO, Tower};
use crate::stages::tower::sounds;
use crate::view::combat;
use crate::view::particles::{Burst, PUFF, Particles, SPRAY};
use glam::{Mat4, Vec2, Vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

/// Seconds that a noise's ring takes to spread.
const RING: f32 = 0.6;
/// Ticks between two warnings of the water, and between two strokes of the great bell.
const TIDE: Ticks = 150;
const STROKE: Ticks = 50;

/// As [`sound_of`], with each guard in its own voice.
pub fn sound_in(tower: &Tower, event: Event) -> Option<(Sound, Vec3)> {
    let is_bark = matches!(event, Event::Own(Alarm { fighter }) if tower.kind_of(fighter) == Some(GuardKind::Hound));
    sound_of(event, &tower.combat).map(|(sound, at)| (if is_bark { sounds::BARK } else { sound }, at))
}

/// An event's sound, and where it comes from.
pub fn sound_of(event: Event, combat: &Combat) -> Option<(Sound, Vec3)> {
    let feet = |fighter: usize| combat.fighters[fighter].feet;
    let Event::Own(own) = event else {
        return match event {
            Event::Felled { fighter } if fighter != HERO => Some((sounds::CLATTER, feet(fighter))),
            _ => combat::sound_of(event, combat),
        };
    };
    let at = match own {
        Splash { at } | Douse { at } | Shatter { at } | Gong { at } | Relight { at } | Search { at, .. } => at,
        Suspect { fighter } | Alarm { fighter } | GiveUp { fighter } | Errand { fighter, .. } => feet(fighter),
        Discover { fighter } | Follow { fighter } => feet(fighter),
        _ => feet(HERO),
    };
    let sound = match own {
        Noise { .. } => return None,
        Track { .. } | Throw => Sound::SWISH,
        Shut => sounds::SHUT,
        Lift | Use { fixture: FixtureKind::Waiter } => sounds::LIFT,
        Key | Use { fixture: FixtureKind::Hatch } => sounds::JINGLE,
        Pearl | Use { fixture: FixtureKind::Fountain } => Sound::CHECKPOINT,
        Hide | Use { .. } => sounds::HIDE,
        Tread { on: Flooring::Boards } => sounds::CREAK,
        Tread { on: Flooring::Crockery } => sounds::CRUNCH,
        Tread { .. } => sounds::FOOTFALL,
        Splash { .. } => sounds::PLINK,
        Douse { .. } => sounds::HISS,
        Shatter { .. } => sounds::SHATTER,
        Gong { .. } => sounds::GONG,
        Relight { .. } => sounds::KINDLING,
        Search { .. } => sounds::RUMMAGE,
        Mist => sounds::MIST,
        Melt => sounds::MELT,
        Locked => sounds::RATTLE,
        Slip => Sound::HURT,
        Bars => sounds::BARS,
        Unbar => sounds::UNBAR,
        Choke => sounds::GURGLE,
        Floor { bonuses, .. } if bonuses.unseen => sounds::UNSEEN,
        Floor { .. } => sounds::STOREY,
        Suspect { .. } | Errand { .. } => sounds::HM,
        Alarm { .. } => sounds::ALARM,
        GiveUp { .. } => sounds::SHRUG,
        Discover { .. } => sounds::OUTCRY,
        Follow { .. } => sounds::BOOTS,
    };
    Some((sound, at))
}

/// The sounds that come round by the clock.
#[derive(Default)]
pub struct Ambience {
    /// The tick at which each last sounded: the water, the great bell and the wind.
    sounded: [Option<Ticks>; 3],
}

impl Ambience {
    /// Those that are due now.
    pub fn sounds(&mut self, tower: &Tower) -> impl Iterator<Item = Sound> {
        let is_lapping = tower.combat.fighters[HERO].feet.y - tower.water < LAPPING && tower.flood_speed() > 0.0;
        let is_gusting = tower.gust().is_some_and(|due| (1..GUST_WARNING).contains(&due));
        let cues = [
            (sounds::TIDE, is_lapping, TIDE),
            (sounds::TOLL, tower.floor().toll_left() > 0, STROKE),
            (sounds::GUST, is_gusting, GUST_WARNING),
        ];
        cues.into_iter().zip(&mut self.sounded).filter_map(|((sound, is_on, gap), last)| {
            let is_due = is_on && tower.end.is_none() && last.is_none_or(|last| tower.now() >= last + gap);
            is_due.then(|| last.replace(tower.now())).map(|_| sound)
        })
    }
}

/// The particles and the rings.
#[derive(Default)]
pub struct Effects {
    particles: Particles,
    /// Each noise's place, its radius, its opacity, and its age from 0 to 1.
    rings: Vec<(Vec3, f32, f32, f32)>,
}

impl Effects {
    /// Sets off an event's particles, or its ring. While the hero `is_hunted` rings are faint, as every blow is
    /// a noise, and all who could hear are already on their way.
    pub fn show_event(&mut self, event: Event, combat: &Combat, is_hunted: bool, random: &mut Stream) {
        let own = &combat.fighters[HERO];
        let glitter = Burst { count: 26, speed: 4.5, life: 0.7, ..SPRAY };
        let smoke = Burst { color: Rgb::hex(0xB8C0D8), speed: 1.0, life: 1.2, weight: -1.5, ..PUFF };
        let bursts = match event {
            Event::Own(Noise { at, radius }) => {
                return self.rings.push((at, radius, if is_hunted { 0.25 } else { 0.7 }, 0.0));
            }
            Event::Dodge | Event::Own(Track { .. } | Slip) => {
                vec![(Burst { count: 4, strength: 0.3, ..PUFF }, own.feet)]
            }
            Event::Own(Choke) => vec![(Burst { weight: -6.0, life: 0.9, ..SPRAY }, own.chest())],
            Event::Own(Floor { bonuses, .. }) if bonuses.unseen => vec![(glitter, own.chest())],
            Event::Own(Use { fixture: FixtureKind::Fountain } | Melt | Mist) => vec![(glitter, own.chest())],
            Event::Own(Key | Pearl) => vec![(Burst { color: LAMP, ..glitter }, own.chest())],
            Event::Own(Splash { at } | Gong { at }) => vec![(Burst { count: 16, ..SPRAY }, at)],
            Event::Own(Douse { at }) => vec![(SPRAY, at), (smoke, at)],
            Event::Own(Relight { at }) => vec![(Burst { color: LAMP, ..SPRAY }, at + Vec3::Y * 2.0)],
            Event::Own(Search { at, .. }) => vec![(PUFF, at + Vec3::Y)],
            Event::Own(Shatter { at }) => {
                vec![(Burst { color: LAMP, speed: 8.0, ..glitter }, at), (Burst { count: 14, speed: 5.0, ..PUFF }, at)]
            }
            _ => combat::burst_of(event, combat),
        };
        bursts.into_iter().for_each(|(burst, at)| self.particles.emit(burst, at, Vec3::ZERO, random));
    }

    /// Moves on by `seconds`, and by `shift` with the origin.
    pub fn update(&mut self, seconds: f32, shift: Vec3) {
        self.particles.update(seconds, shift);
        self.rings.retain_mut(|(at, _, _, age)| {
            (*at, *age) = (*at + shift, *age + seconds / RING);
            *age < 1.0
        });
    }

    /// Shows the particles and the noise rings. The floor is nearly edge-on, so each ring has an upright arc on each
    /// side.
    pub fn show(&self, frame: &mut Frame) {
        frame.sprites.extend(self.particles.sprites());
        let mut mesh = Mesh::default();
        for &(at, reach, strength, age) in &self.rings {
            let (radius, opacity, color) = (
                reach * age.sqrt(),
                strength * smoothstep(1.0, 0.6, age) * smoothstep(0.02, 0.15, age),
                Rgb::hex(0xFFFFFF).mix(MAGIC, 0.2),
            );
            let on_floor = |share: f32| {
                [radius - 0.18, radius].map(|out| {
                    let point = at + direction(share * TAU) * out + Vec3::Y * 0.08;
                    (point, color, opacity * f32::from((2.0 * PARTITION..0.0).contains(&point.z)))
                })
            };
            band(&mut mesh, steps(48).map(on_floor));
            for (side, out) in [(-1.0, radius), (1.0, radius)] {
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
