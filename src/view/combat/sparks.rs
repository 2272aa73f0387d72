//! The sparks, bolts and sounds of a fight.

use super::EMBER;
use crate::art::palette::MAGIC;
use crate::audio::sounds::Sound;
use crate::frame::{Frame, Light, Rgb, Sprite, SpriteKind};
use crate::sim::combat::tuning::BOLT_RADIUS;
use crate::sim::combat::{Attack, Combat, HERO, Team};
use crate::sim::{Event, TICK};
use crate::view::hearing::usual_sound;
use crate::view::particles::{Burst, PUFF, SPRAY};
use glam::Vec3;

const SPARKS: Burst = Burst {
    kind: SpriteKind::Puff,
    color: Rgb::hex(0xFFF0B0),
    count: 16,
    speed: 8.0,
    radius: [0.065, 0.02],
    strength: 1.0,
    life: 0.38,
    weight: 12.0,
};
const FLASH: Burst =
    Burst { kind: SpriteKind::Halo, count: 1, speed: 0.0, radius: [0.7, 0.4], life: 0.12, weight: 0.0, ..SPARKS };
const DUST: Burst = Burst {
    color: Rgb::hex(0xF0D8B8),
    count: 10,
    speed: 4.0,
    radius: [0.2, 0.6],
    strength: 0.45,
    life: 0.7,
    weight: 3.0,
    ..SPARKS
};

/// An event's sound, and where it comes from.
pub fn sound_of<Own>(event: Event<Own>, combat: &Combat) -> Option<(Sound, Vec3)> {
    let feet = |fighter: usize| combat.fighters[fighter].feet;
    Some(match event {
        Event::WindUp { fighter, attack } => {
            let sound = match attack {
                Attack::Thrust | Attack::Pounce => Sound::THRUST.linking(1),
                Attack::Sweep => Sound::SWEEP.linking(2),
                Attack::Whirl | Attack::Cleave => Sound::WHIRL.linking(3),
                Attack::Spell | Attack::Rebound => Sound::SPELL,
                Attack::Plunge | Attack::Blast => Sound::SLAM,
                Attack::Slash | Attack::Flurry | Attack::Bash => Sound::BLADE_WARNING,
                Attack::Swoop => Sound::FLYER_WARNING,
                Attack::Spin | Attack::Reap => Sound::SPINNER_WARNING,
                Attack::Gore | Attack::Lance | Attack::Bite => Sound::RAM_WARNING,
                Attack::Slam | Attack::Quake | Attack::Furrow => Sound::HEAVY_WARNING,
                Attack::Ember | Attack::Kindle => Sound::CASTER_WARNING,
                Attack::Quarrel => Sound::ARCHER_WARNING,
            };
            (sound, feet(fighter))
        }
        Event::Strike {
            fighter,
            attack:
                Attack::Slash | Attack::Flurry | Attack::Bash | Attack::Swoop | Attack::Spin | Attack::Bite | Attack::Reap,
        } => (Sound::SWEEP, feet(fighter)),
        Event::Guard => (Sound::THRUST, feet(HERO)),
        Event::Charged => (Sound::CHARGED, feet(HERO)),
        Event::Parry { at, .. } => (Sound::PARRY, at),
        Event::Block { at, .. } => (Sound::CLANG, at),
        Event::Strike {
            fighter,
            attack: Attack::Slam | Attack::Quake | Attack::Gore | Attack::Lance | Attack::Furrow,
        } => (Sound::SLAM, feet(fighter)),
        Event::Strike { fighter, attack: Attack::Ember | Attack::Kindle } => (Sound::EMBER, feet(fighter)),
        Event::Hit { fighter, at, .. } => match &combat.fighters[fighter] {
            hurt if hurt.team == Team::Water => (Sound::HURT, at),
            hurt if hurt.build.flinches => (Sound::HIT, at),
            _ => (Sound::CLANG, at),
        },
        Event::Strike { fighter, attack: Attack::Quarrel } => (Sound::TWANG, feet(fighter)),
        Event::Takedown { at, .. } => (Sound::TAKEDOWN, at),
        Event::Pop { at, .. } => (Sound::POP, at),
        _ => (usual_sound(event)?, feet(HERO)),
    })
}

/// An event's particles, and where they start.
pub fn burst_of<Own>(event: Event<Own>, combat: &Combat) -> Vec<(Burst, Vec3)> {
    let own = &combat.fighters[HERO];
    match event {
        Event::Drop { .. } => vec![(SPRAY, own.chest())],
        Event::Fizzle => vec![(Burst { count: 4, ..PUFF }, own.chest() + own.facing * 0.6)],
        Event::Hit { fighter, at, .. } => {
            let color = if combat.fighters[fighter].team == Team::Water { MAGIC } else { EMBER };
            vec![(FLASH, at), (SPARKS, at), (Burst { color, count: 9, ..SPARKS }, at)]
        }
        Event::Pop { attack, at } => {
            vec![(
                Burst {
                    color: if matches!(attack, Attack::Spell | Attack::Rebound) { MAGIC } else { EMBER },
                    ..SPARKS
                },
                at,
            )]
        }
        Event::Strike { fighter, attack: attack @ (Attack::Slam | Attack::Furrow) } => {
            let heavy = &combat.fighters[fighter];
            let at = heavy.feet + heavy.facing * 0.75 * attack.range();
            vec![(DUST, at), (Burst { color: EMBER, ..SPARKS }, at)]
        }
        Event::Strike { fighter, attack: Attack::Plunge | Attack::Quake } => {
            vec![(Burst { count: 22, speed: 11.0, ..DUST }, combat.fighters[fighter].feet)]
        }
        Event::Parry { at, .. } => {
            vec![(Burst { radius: [2.0, 0.6], life: 0.2, ..FLASH }, at), (Burst { count: 30, ..SPARKS }, at)]
        }
        Event::Block { at, .. } => vec![(Burst { color: Rgb::hex(0xC8D0E8), count: 8, ..SPARKS }, at)],
        Event::Charged => vec![(Burst { color: MAGIC, radius: [1.6, 0.3], life: 0.25, ..FLASH }, own.chest())],
        Event::Takedown { at, .. } => vec![(Burst { color: MAGIC, speed: 3.5, ..SPARKS }, at)],
        Event::Felled { fighter } => vec![(DUST, combat.fighters[fighter].feet + Vec3::Y * 0.3)],
        _ => Vec::new(),
    }
}

/// Shows each bolt as a comet, `between` the last two ticks.
pub fn show_bolts(combat: &Combat, between: f32, frame: &mut Frame) {
    for bolt in &combat.bolts {
        let at = bolt.at - bolt.velocity * TICK * (1.0 - between);
        let color = if bolt.team == Team::Water { MAGIC } else { Rgb::hex(0xF0401E) };
        frame.sprites.push(Sprite { kind: SpriteKind::Halo, at, radius: 4.0 * BOLT_RADIUS, color, strength: 0.8 });
        frame.lights.push(Light::new(at, 3.0 * color.linear(), 4.5));
        let tail = |i: u8| {
            let share = f32::from(i) / 9.0;
            let (at, radius) = (at - bolt.velocity * 0.09 * share, 1.5 * BOLT_RADIUS * (1.0 - 0.7 * share));
            Sprite { kind: SpriteKind::Puff, at, radius, color, strength: 1.0 - share }
        };
        frame.sprites.extend((0..9).rev().map(tail));
        frame.sprites.push(Sprite {
            kind: SpriteKind::Puff,
            at,
            radius: BOLT_RADIUS,
            color: Rgb::hex(0xFFFCE8),
            strength: 1.0,
        });
    }
}
