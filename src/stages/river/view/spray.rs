//! Splashes, bubbles and mist, and the sound that goes with each event.

use super::falls;
use super::salmon::Salmon;
use super::wake::{AWASH, Wake};
use crate::art::palette::{DUST, MAGIC};
use crate::audio::sounds::Sound;
use crate::frame::{Frame, MAX_RINGS, Quality, Rgb, Ring, Sprite, SpriteKind};
use crate::math::{Extremes, Stream, progress, scatter, wave};
use crate::stages::river::sim::course::Course;
use crate::stages::river::sim::events::{Event, RiverEvent};
use crate::stages::river::sim::{Medium, Racer};
use crate::stages::river::sounds;
use crate::view::hearing::usual_sound;
use crate::view::particles::{Burst, Particles};
use glam::{IVec2, Vec3, vec3};

const FOAM: Rgb = Rgb::hex(0xF4F7EE);
const DROPLETS: Burst = Burst {
    kind: SpriteKind::Billow,
    color: FOAM,
    count: 40,
    speed: 3.4,
    radius: [0.055, 0.025],
    strength: 0.95,
    life: 0.75,
    weight: 9.0,
};
const FROTH: Burst = Burst {
    kind: SpriteKind::Blob,
    color: FOAM,
    count: 1,
    speed: 0.0,
    radius: [0.5, 1.7],
    strength: 0.2,
    life: 0.8,
    weight: 0.0,
};
const BUBBLES: Burst = Burst {
    kind: SpriteKind::Halo,
    color: FOAM,
    count: 1,
    speed: 0.6,
    radius: [0.03, 0.05],
    strength: 0.55,
    life: 0.7,
    weight: -2.5,
};
const GLINTS: Burst =
    Burst { color: MAGIC, count: 8, speed: 2.2, radius: [0.1, 0.03], strength: 0.9, life: 0.4, weight: 0.0, ..BUBBLES };
const GOLD: Burst = Burst { color: Rgb::hex(0xFFD060), ..GLINTS };
/// Seconds between the marks that a swimming fish leaves.
const TRAIL: f32 = 0.014;
/// Seconds for which the ring of a splash spreads.
const RING_LIFE: f32 = 1.6;

/// The sound of one of the river's events.
pub fn sound_of(event: Event) -> Option<Sound> {
    Some(match event {
        Event::Own(RiverEvent::Burst) => sounds::SURGE,
        Event::Own(RiverEvent::Leap) => sounds::BREACH,
        Event::Own(RiverEvent::Splash { speed }) => sounds::PLUNGE.with(progress(0.0, 8.0, speed)),
        Event::Own(RiverEvent::Plop) => sounds::PLUNGE.with(0.1),
        Event::Own(RiverEvent::Flop) => sounds::SLAP,
        Event::Bump { .. } => Sound::LAND.with(0.3),
        Event::Own(RiverEvent::Growl) => sounds::GROWL,
        Event::Own(RiverEvent::Swipe) => sounds::PLUNGE.with(1.0),
        Event::Own(RiverEvent::Shout) => sounds::SHOUT,
        Event::Own(RiverEvent::Cast) => Sound::SWISH,
        Event::Own(RiverEvent::Soar) => sounds::SOAR,
        Event::Own(RiverEvent::Clean) => sounds::CLEAN,
        Event::Own(RiverEvent::Chain { length }) => Sound::LINK.linking(length),
        Event::Own(RiverEvent::Glide) => Sound::SLIDE,
        Event::Own(RiverEvent::Scoop) => sounds::CLATTER,
        Event::Own(RiverEvent::Slipstream) => Sound::SWISH,
        Event::Own(RiverEvent::Jostle) => sounds::SLAP,
        Event::Own(RiverEvent::Overtake { .. }) => sounds::PLACE.with(1.0),
        Event::Own(RiverEvent::Overtaken { .. }) => sounds::PLACE.with(-1.0),
        Event::Own(RiverEvent::Shortcut) => Sound::LINK.linking(1),
        Event::Own(RiverEvent::Bark) => sounds::BARK,
        Event::Own(RiverEvent::Croak) => sounds::CROAK,
        Event::Own(RiverEvent::Stir) => sounds::STIR,
        Event::Own(RiverEvent::Snap) => sounds::SNAP,
        Event::Own(RiverEvent::Escape) => Sound::LINK.linking(2),
        Event::Own(RiverEvent::Roar) => sounds::ROAR,
        Event::Own(RiverEvent::Cry) => sounds::CRY,
        Event::Own(RiverEvent::Stoop) => Sound::DIVE,
        _ => usual_sound(event)?,
    })
}

/// The particles of a race.
#[derive(Default)]
pub struct Spray {
    particles: Particles,
    wakes: [Wake; 2],
    /// Whether each racer was in the water and free. The field raises no events, so its splashes are told from this.
    was_swimming: Vec<bool>,
    /// Where each recent splash was, and its age in seconds, newest first.
    splashes: Vec<(Vec3, f32)>,
    /// Seconds of swimming for which no trail has been emitted yet.
    owed: f32,
}

impl Spray {
    pub fn update(&mut self, racers: &[Racer], salmon: &[Salmon], seconds: f32, random: &mut Stream) {
        self.particles.update(seconds, Vec3::ZERO);
        for (i, wake) in self.wakes.iter_mut().enumerate() {
            wake.update(
                racers.get(i).filter(|racer| racer.character().is_none()).zip(salmon.get(i).map(|salmon| salmon.at)),
                seconds,
            );
        }
        self.was_swimming.resize(racers.len(), true);
        for (Racer { fish, .. }, was_swimming) in racers.iter().zip(&mut self.was_swimming).filter(|(racer, was)| {
            racer.character().is_some() && **was != (racer.is_free() && racer.fish.medium == Medium::Water)
        }) {
            *was_swimming = !*was_swimming;
            let surface = fish.at.with_y(fish.spot.section.at.y + 0.05);
            self.particles.emit(Burst { count: 14, ..DROPLETS }, surface, fish.velocity.with_y(3.0) * 0.5, random);
            self.particles.emit(FROTH, surface, Vec3::ZERO, random);
        }
        self.splashes.retain_mut(|(_, age)| {
            *age += seconds;
            *age < RING_LIFE
        });
        self.owed = (self.owed + seconds).min(8.0 * TRAIL);
        while self.owed >= TRAIL {
            self.owed -= TRAIL;
            for (fish, salmon) in racers
                .iter()
                .zip(salmon)
                .filter(|(racer, _)| racer.is_free() && racer.character().is_none())
                .map(|(racer, salmon)| (&racer.fish, salmon))
            {
                let at = salmon.at - fish.velocity * self.owed;
                let (tail, drift) = (at - fish.facing(), fish.velocity.with_y(0.0) * 0.45);
                match fish.medium {
                    Medium::Water if fish.spot.depth < AWASH => {}
                    Medium::Water => self.particles.emit(
                        Burst { count: 1 + 2 * u32::from(fish.burst > 0), ..BUBBLES },
                        tail,
                        drift,
                        random,
                    ),
                    Medium::Air if fish.technique.chain > 1 => {
                        self.particles.emit(
                            Burst { count: 1, speed: 0.5, radius: [0.05, 0.02], ..GOLD },
                            tail,
                            drift * 1.6,
                            random,
                        );
                    }
                    Medium::Air => self.particles.emit(
                        Burst { count: 1, speed: 0.9, radius: [0.04, 0.02], strength: 0.6, ..DROPLETS },
                        tail,
                        drift * 1.6,
                        random,
                    ),
                    Medium::Land => {}
                }
            }
        }
    }

    pub fn show_event(&mut self, event: Event, racer: &Racer, course: &Course, random: &mut Stream) {
        let (fish, reach) = (&racer.fish, course.reach_at(racer.fish.distance()));
        let (surface, drift) = (fish.at.with_y(fish.spot.section.at.y + 0.05), fish.velocity.with_y(0.0) * 0.6);
        let nearest = |places: &mut dyn Iterator<Item = Vec3>| places.least_by(|place| place.distance(fish.at));
        let splash = match event {
            // A clean entry makes no splash.
            Event::Own(RiverEvent::Splash { .. }) if fish.technique.is_open() => None,
            Event::Own(RiverEvent::Leap | RiverEvent::Scoop | RiverEvent::Splash { speed: 1.5.. })
            | Event::Caught { .. } => Some((surface, drift)),
            Event::Own(RiverEvent::Swipe) => {
                nearest(&mut reach.bears.iter().map(|bear| bear.claws(0.5))).map(|at| (at, Vec3::Y))
            }
            Event::Own(RiverEvent::Snap) => {
                nearest(&mut reach.stalkers.iter().map(|it| it.target.with_y(it.lair.y))).map(|at| (at, drift))
            }
            Event::Own(RiverEvent::Plop) => {
                nearest(&mut reach.anglers.iter().map(|angler| angler.target)).map(|at| (at, Vec3::ZERO))
            }
            _ => None,
        };
        if let Some((at, drift)) = splash {
            self.particles.emit(DROPLETS, at, drift + Vec3::Y * 1.5, random);
            self.particles.emit(FROTH, at + Vec3::Y * 0.04, drift * 0.5, random);
            self.splashes.insert(0, (at, 0.0));
            self.splashes.truncate(MAX_RINGS);
        }
        let burst = match event {
            // Emit these ahead and spread wide, or they would hide the fish.
            Event::Drop { .. } => {
                let at = fish.at + fish.facing() + Vec3::Y * 0.3;
                return self.particles.emit(Burst { speed: 3.5, ..GLINTS }, at, fish.velocity, random);
            }
            Event::Checkpoint | Event::Restart | Event::Finish => Burst { count: 36, speed: 4.5, life: 0.9, ..GLINTS },
            Event::Own(RiverEvent::Clean | RiverEvent::Shortcut) => Burst { count: 22, speed: 4.0, ..GOLD },
            Event::Own(RiverEvent::Burst | RiverEvent::Jostle | RiverEvent::Glide) | Event::Bump { .. } => {
                Burst { count: 16, speed: 2.5, ..BUBBLES }
            }
            Event::Own(RiverEvent::Flop) => Burst {
                color: DUST,
                count: 4,
                radius: [0.06, 0.2],
                strength: 0.3,
                life: 0.3,
                weight: 0.0,
                speed: 1.5,
                ..DROPLETS
            },
            _ => return,
        };
        self.particles.emit(burst, fish.at, fish.velocity * 0.85, random);
    }

    /// Shows the particles, and the mist of the falls ahead of a viewer at `distance`.
    pub fn show(&self, course: &Course, distance: f32, frame: &mut Frame) {
        frame.sprites.extend(self.particles.sprites());
        let ring =
            |&(at, age): &(Vec3, f32)| Ring { at, radius: 0.3 + 2.4 * age.sqrt(), strength: 1.0 - age / RING_LIFE };
        frame.rings.extend(self.splashes.iter().map(ring));
        self.wakes.iter().for_each(|wake| wake.show(frame));
        for foot in
            course.reaches().iter().flat_map(falls).filter(|foot| (-6.0..110.0).contains(&(foot.distance - distance)))
        {
            let height = (course.at(foot.distance + 2.0).at.y - foot.at.y).sqrt();
            for i in 0..30 {
                let luck = |row| scatter(IVec2::new(i, row));
                let age = (frame.time * 0.55 + luck(0)).fract();
                let offset =
                    vec3((luck(1) - 0.5) * 0.9 * foot.channel.width, 0.15 + 0.7 * age * height, -0.3 - 1.8 * age);
                let (radius, strength) = ((0.45 + 0.8 * age) * height, 0.8 * (1.0 - age) * progress(0.0, 0.12, age));
                let at = foot.point(offset.x, offset.y) + foot.ahead() * offset.z;
                // It thins near the camera, so that a fish at the foot can see the lip.
                let thick = 0.25 + 0.75 * progress(6.0, 16.0, at.distance(frame.camera.eye));
                let strength = strength * thick;
                if frame.is_submerged {
                    // From below it is a cloud of air, which is driven down and thins.
                    let at = at.with_y(foot.at.y - 1.8 * age * luck(2));
                    let (color, strength) = (Rgb::hex(0x98E8E0), 0.5 * strength);
                    frame.sprites.push(Sprite { kind: SpriteKind::Billow, at, radius, color, strength });
                    continue;
                }
                frame.sprites.push(Sprite { kind: SpriteKind::Billow, at, radius, color: FOAM, strength });
                if frame.quality == Quality::Low && i % 3 > 0 {
                    continue;
                }
                // The boil at the foot, which heaves and never fades.
                let heave = wave(0.5 * (1.3 * frame.time + luck(2)).fract());
                let at = foot.point((luck(3) - 0.5) * 0.85 * foot.channel.width, 0.3 * heave)
                    - foot.ahead() * (0.9 + luck(4));
                let radius = (0.2 + 0.4 * heave) * height * (0.5 + luck(5)) * thick;
                frame.sprites.push(Sprite { kind: SpriteKind::Billow, at, radius, color: FOAM, strength: 3.0 });
            }
        }
    }
}
