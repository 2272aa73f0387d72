//! The wardens as they are seen.

use crate::art::highlands::warden::{self, Kind, Posture};
use crate::frame::{Actor, Frame, Piece, Sprite, SpriteKind};
use crate::math::{ease_toward, heading, progress, smoothstep, wave};
use crate::sim::TICK;
use crate::sim::combat::tuning::REEL;
use crate::sim::combat::{Action, Fighter};
use crate::sim::highlands::{Highlands, RISING, WardenKind};
use crate::view::combat::{self, EMBER, Signs};
use crate::view::tween::Tween;
use crate::view::{Moment, blob};
use glam::{Mat4, Quat, Vec3};

/// Metres within which a warden is drawn.
const SEEN: f32 = 150.0;
/// Ticks that one takes to fall apart.
const CRUMBLE: f32 = 36.0;

struct Statue {
    kind: Kind,
    fighter: usize,
    /// The number of its watch.
    watch: usize,
    tween: Tween,
    feet: Vec3,
    posture: Posture,
}

/// Every warden's model and posture.
pub struct Wardens {
    pieces: [Piece; 3],
    statues: Vec<Statue>,
}

impl Wardens {
    pub fn new(highlands: &Highlands) -> Self {
        let wardens = highlands
            .watches
            .iter()
            .enumerate()
            .flat_map(|(i, watch)| watch.wardens.iter().map(move |warden| (i, warden)));
        let statues = wardens.map(|(watch, warden)| {
            let kind = match warden.post.kind {
                WardenKind::Blade => Kind::Blade,
                WardenKind::Caster => Kind::Caster,
                WardenKind::Heavy => Kind::Heavy,
            };
            let feet = highlands.fray.fighters[warden.fighter].feet;
            Statue {
                kind,
                fighter: warden.fighter,
                watch,
                tween: Tween::new(feet, highlands.now()),
                feet,
                posture: Posture::default(),
            }
        });
        Self { pieces: [Kind::Blade, Kind::Caster, Kind::Heavy].map(warden::piece), statues: statues.collect() }
    }

    pub fn update(&mut self, highlands: &Highlands, moment: Moment, time: f32) {
        for statue in &mut self.statues {
            let (own, was) = (&highlands.fray.fighters[statue.fighter], statue.posture);
            statue.feet = statue.tween.follow(own.feet, highlands.now(), moment.between);
            let (velocity, ticks) = (statue.tween.step.with_y(0.0) / TICK, combat::ticks_of(own, moment.between));
            let pace = if own.action == Action::Ready { turn_of(own).inverse() * velocity } else { Vec3::ZERO };
            let reel = if own.action == Action::Reel { smoothstep(REEL as f32, 6.0, ticks) } else { 0.0 };
            statue.posture = Posture {
                seconds: time + statue.fighter as f32,
                awake: highlands.watches[statue.watch].risen as f32 / RISING as f32,
                walked: was.walked + pace.length() * moment.seconds,
                pace: was.pace.lerp(pace, ease_toward(0.0, 1.0, 10.0, moment.seconds)),
                attack: combat::phase_of(own, moment.between),
                reel: ease_toward(was.reel, reel, 40.0, moment.seconds),
                broken: if own.is_up() { 0.0 } else { progress(0.0, CRUMBLE, ticks) },
            };
        }
    }

    pub fn show(&self, highlands: &Highlands, signs: &Signs, between: f32, frame: &mut Frame) {
        for Statue { kind, fighter, feet, posture, watch, .. } in &self.statues {
            let own = &highlands.fray.fighters[*fighter];
            let floor = highlands.land().legs[highlands.watches[*watch].leg].mesa.ground(*feet).y;
            // Shards sink into the ground, and one that was knocked off burst on the way down.
            let sunk = if own.is_up() { 0.0 } else { progress(2.0 * CRUMBLE, 5.0 * CRUMBLE, own.ticks as f32) };
            if sunk == 1.0 || feet.distance(frame.camera.eye) > SEEN || (!own.is_up() && feet.y < floor - 3.0) {
                continue;
            }
            // In hit-stop, the one who was hit shudders and flares.
            let is_struck =
                own.freeze > 0 && !matches!(own.action, Action::Attack(attack) if own.ticks == attack.midpoint());
            let shudder = frame.camera.turn * Vec3::X * 0.09 * wave(frame.time * 22.0) * f32::from(is_struck);
            let place = Mat4::from_rotation_translation(turn_of(own), *feet + shudder - Vec3::Y * 1.3 * sunk);
            let actor = Actor::placed(&self.pieces[*kind as usize], place, warden::joints(*kind, posture), None);
            frame.actors.push(Actor { lamplight: Vec3::splat(4.0 * f32::from(is_struck)), ..actor });

            let (alive, charge) = (
                posture.awake * (1.0 - posture.broken),
                progress(0.0, 1.0, posture.attack) * progress(1.8, 1.5, posture.attack),
            );
            for (spot, radius, strength) in
                [(warden::core(*kind, posture), 0.9, 0.35 * alive), (warden::weapon(*kind, posture), 1.1, charge)]
            {
                frame.sprites.push(Sprite {
                    kind: SpriteKind::Halo,
                    at: place.transform_point3(spot),
                    radius,
                    color: EMBER,
                    strength,
                });
            }
            blob::show_if_shadowless(*feet, 1.7 * own.build.body.radius, highlands.world(), frame);
            signs.show(own, *feet, between, highlands.world(), frame);
        }
    }
}

fn turn_of(fighter: &Fighter) -> Quat {
    Quat::from_rotation_y(-heading(fighter.facing))
}
