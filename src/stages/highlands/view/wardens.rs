//! The wardens as they are seen.

use crate::frame::{Frame, Quality, SkinnedMesh, Sprite, SpriteKind};
use crate::math::progress;
use crate::sim::Stamped;
use crate::stages::highlands::art::warden::{self, Kind, Posture};
use crate::stages::highlands::sim::events::HighlandsEvent;
use crate::stages::highlands::sim::{GETTING_UP, Highlands, RISING, Warden, WardenKind, Watch};
use crate::view::combat::{EMBER, Puppet, Signs};
use crate::view::{Moment, blob};
use glam::{Mat4, Vec3};

/// Metres within which a warden is drawn: on low quality, and on the others.
const SEEN: [f32; 2] = [80.0, 150.0];
/// Ticks that one takes to fall apart.
const CRUMBLE: f32 = 36.0;

/// Every warden's model and motion.
pub struct Wardens {
    pieces: [SkinnedMesh; 3],
    /// In the order of [`all`].
    puppets: Vec<Puppet>,
}

fn all(highlands: &Highlands) -> impl Iterator<Item = (&Watch, &Warden)> {
    highlands.watches.iter().flat_map(|watch| watch.wardens.iter().map(move |warden| (watch, warden)))
}

impl Wardens {
    pub fn new(highlands: &Highlands) -> Self {
        let puppets =
            all(highlands).map(|(_, warden)| Puppet::new(&highlands.combat.fighters[warden.fighter], highlands.now()));
        Self { pieces: [Kind::Blade, Kind::Caster, Kind::Heavy].map(warden::piece), puppets: puppets.collect() }
    }

    pub fn update(&mut self, highlands: &Highlands, events: &[Stamped<HighlandsEvent>], moment: Moment) {
        for (puppet, (_, warden)) in self.puppets.iter_mut().zip(all(highlands)) {
            let own = &highlands.combat.fighters[warden.fighter];
            events.iter().for_each(|stamped| puppet.feel(stamped.event, warden.fighter, own, highlands.now()));
            puppet.update(own, highlands.now(), moment);
        }
    }

    pub fn show(&self, highlands: &Highlands, signs: &Signs, between: f32, frame: &mut Frame) {
        for (puppet @ &Puppet { feet, walked, pace, attack, recoil, down, .. }, (watch, warden)) in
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
            let kind = match warden.post.kind {
                WardenKind::Blade => Kind::Blade,
                WardenKind::Caster => Kind::Caster,
                WardenKind::Heavy => Kind::Heavy,
            };
            let (awake, broken) = (watch.risen as f32 / RISING as f32, progress(0.0, CRUMBLE, down) - mended);
            let posture =
                Posture { seconds: frame.time + warden.fighter as f32, awake, walked, pace, attack, recoil, broken };
            let place = Mat4::from_translation(Vec3::NEG_Y * 1.3 * sunk) * puppet.place(own);
            Puppet::show(own, &self.pieces[kind as usize], place, warden::joints(kind, &posture), Vec3::ZERO, frame);

            let fire = (warden::core(kind, &posture), 0.9, 0.35 * awake * progress(0.55, 0.0, broken));
            let charge = (warden::weapon(kind, &posture), 1.1, progress(0.0, 1.0, attack) * progress(1.8, 1.5, attack));
            let halo = |(spot, radius, strength)| Sprite {
                kind: SpriteKind::Halo,
                at: place.transform_point3(spot),
                radius,
                color: EMBER,
                strength,
            };
            frame.sprites.extend([fire, charge].map(halo));
            blob::show_if_shadowless(feet, 1.7 * own.build.body.radius, highlands.world(), frame);
            signs.show(own, feet, between, highlands.world(), frame);
        }
    }
}
