//! The wardens as they are seen.

use crate::frame::{Frame, Quality, Rgb, SkinnedMesh, Sprite, SpriteKind};
use crate::math::{direction, ease_toward, progress};
use crate::sim::Stamped;
use crate::sim::combat::Action;
use crate::stages::highlands::art::warden::{self, Posture};
use crate::stages::highlands::sim::events::HighlandsEvent;
use crate::stages::highlands::sim::{GETTING_UP, Highlands, RISING, WARDENS, Warden, WardenKind, Watch};
use crate::view::combat::{EMBER, Puppet, Signs};
use crate::view::{Moment, blob};
use glam::{Mat4, Vec3};

/// Metres within which a warden is drawn: on low quality, and on the others.
const SEEN: [f32; 2] = [80.0, 150.0];
/// Ticks that one takes to fall apart.
const CRUMBLE: f32 = 36.0;
/// The share of the way back to a statue that a stunned one slumps.
const SLUMP: f32 = 0.55;
const GLINT: Rgb = Rgb::hex(0xFFF6D8);

/// Every warden's model and motion.
pub struct Wardens {
    /// The model of each kind that the land has.
    pieces: Vec<Option<SkinnedMesh>>,
    /// In the order of [`all`], each with how far it has slumped, and the radians that it has spun.
    puppets: Vec<(Puppet, f32, f32)>,
}

fn all(highlands: &Highlands) -> impl Iterator<Item = (&Watch, &Warden)> {
    highlands.watches.iter().flat_map(|watch| watch.wardens.iter().map(move |warden| (watch, warden)))
}

impl Wardens {
    pub fn new(highlands: &Highlands) -> Self {
        let puppet = |(_, warden): (_, &Warden)| {
            (Puppet::new(&highlands.combat.fighters[warden.fighter], highlands.now()), 0.0, 0.0)
        };
        let piece = |kind| all(highlands).any(|(_, warden)| warden.post.kind == kind).then(|| warden::piece(kind));
        Self {
            pieces: WARDENS.iter().map(|row| piece(row.kind)).collect(),
            puppets: all(highlands).map(puppet).collect(),
        }
    }

    pub fn update(&mut self, highlands: &Highlands, events: &[Stamped<HighlandsEvent>], moment: Moment) {
        for ((puppet, slump, spun), (watch, warden)) in self.puppets.iter_mut().zip(all(highlands)) {
            let own = &highlands.combat.fighters[warden.fighter];
            events.iter().for_each(|stamped| puppet.feel(stamped.event, warden.fighter, own, highlands.now()));
            puppet.update(own, highlands.now(), moment);
            *slump = ease_toward(*slump, own.is_stunned().into(), 9.0, moment.seconds);
            let spin =
                if own.threat().is_some() { 24.0 } else { 7.0 } * f32::from(warden.post.kind == WardenKind::Spinner);
            *spun += spin * (1.0 - *slump) * f32::from(watch.risen > 0 && own.is_up()) * moment.seconds;
        }
    }

    pub fn show(&self, highlands: &Highlands, signs: &Signs, between: f32, frame: &mut Frame) {
        for (&(ref puppet @ Puppet { feet, walked, pace, attack, recoil, down, .. }, slump, spun), (watch, warden)) in
            self.puppets.iter().zip(all(highlands))
        {
            let own = &highlands.combat.fighters[warden.fighter];
            // Shards sink into the ground, and a warden that was knocked off bursts as it falls. A dummy's shards
            // reassemble.
            let (sunk, mended) = match highlands.practice {
                Some(_) => (0.0, progress(GETTING_UP as f32 - CRUMBLE, GETTING_UP as f32, down)),
                None => (progress(2.0 * CRUMBLE, 5.0 * CRUMBLE, down), 0.0),
            };
            if sunk == 1.0
                || feet.distance(frame.camera.eye) > SEEN[usize::from(frame.quality != Quality::Low)]
                || (down > 0.0 && !highlands.land().legs[watch.leg].mesa.is_under(feet))
            {
                continue;
            }
            let (kind, broken) = (warden.post.kind, progress(0.0, CRUMBLE, down) - mended);
            let Some(piece) = &self.pieces[kind as usize] else { continue };
            let awake = watch.risen as f32 / RISING as f32 * (1.0 - SLUMP * slump);
            let posture =
                Posture { seconds: frame.time + warden.fighter as f32, awake, walked, pace, attack, recoil, broken };
            let place =
                Mat4::from_translation(Vec3::NEG_Y * 1.3 * sunk) * puppet.place(own) * Mat4::from_rotation_y(spun);
            Puppet::show(own, piece, place, warden::joints(kind, &posture), Vec3::ZERO, frame);

            // What can be parried glints white.
            let can_be_parried = matches!(own.action, Action::Attack(attack) if attack.can_be_parried());
            let fire = (warden::core(kind, &posture), 0.9, EMBER, 0.35 * awake * progress(0.55, 0.0, broken));
            let charge = progress(0.0, 1.0, attack) * progress(1.8, 1.5, attack);
            let charge = (warden::weapon(kind, &posture), 1.1, if can_be_parried { GLINT } else { EMBER }, charge);
            let halo = |(spot, radius, color, strength)| Sprite {
                kind: SpriteKind::Halo,
                at: place.transform_point3(spot),
                radius,
                color,
                strength,
            };
            frame.sprites.extend([fire, charge].map(halo));
            let star = |i: u8| {
                let at = feet
                    + direction(5.0 * frame.time + 1.57 * f32::from(i)) * 0.6
                    + Vec3::Y * 0.95 * own.build.body.height;
                Sprite { kind: SpriteKind::Puff, at, radius: 0.12, color: GLINT, strength: slump }
            };
            frame.sprites.extend([0, 1, 2, 3].map(star).into_iter().filter(|_| own.is_stunned()));
            blob::show_if_shadowless(feet, 1.7 * own.build.body.radius, highlands.world(), frame);
            signs.show(own, feet, between, highlands.world(), frame);
        }
    }
}
