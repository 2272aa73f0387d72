//! The fight on the tower's roof, seen from the side.

use super::arena::Arena;
use super::keeper::{AMBIENT, Keeper};
use super::pinnacle::{Pinnacle, SNAPPED};
use crate::art::moves;
use crate::art::palette::MAGIC;
use crate::audio::music::Arrangement;
use crate::audio::sounds::Sound;
use crate::frame::{Camera, Frame, Quality};
use crate::math::{Seed, Spring, Stream, ease_toward, progress, smoothstep};
use crate::modes::journey::art::light_at;
use crate::modes::journey::sim::events::{self as journey, JourneyEvent};
use crate::modes::journey::sim::roof::BRAZIERS;
use crate::modes::journey::sim::{HERO, KEEPER, Phase, Summit as Fight};
use crate::sim::Stamped;
use crate::sim::combat::Attack;
use crate::stages::highlands::sounds as highlands_sounds;
use crate::stages::river::sounds as river_sounds;
use crate::stages::tower::sim::events::{Event, TowerEvent};
use crate::stages::tower::sounds as tower_sounds;
use crate::stages::tower::view::STATURE;
use crate::stages::tower::view::effects::{self, Effects};
use crate::stages::tower::view::tools::Toolplay;
use crate::view::clock::Clock;
use crate::view::combat::{self, Signs, Swordsman};
use crate::view::hearing::bearing;
use crate::view::particles::{Burst, Particles, SPRAY};
use crate::view::shake::Shake;
use crate::view::showcase::Showcase;
use crate::view::stage::{Preferences, StageView, Update, fade_before};
use crate::view::{Assets, Cues, Framing, Hero, Moment, Occasion, blob, drops, music_state, rumble};
use glam::{FloatExt, Mat4, Vec3, vec3};

/// The vertical field of view, in degrees.
const FOV: f32 = 34.0;
/// Metres from the track: with the two close together, and far apart or one in the air.
const DISTANCE: [f32; 2] = [13.5, 21.0];
/// The factor on the greater of those in an upright picture, which shows less to each side.
const UPRIGHT: f32 = 1.35;
/// Metres that the camera rises for each that it draws back.
const SLOPE: f32 = 0.14;

/// Everything about the last fight that is only for show.
pub struct Summit {
    pub(super) pinnacle: Pinnacle,
    arena: Arena,
    keeper: Keeper,
    toolplay: Toolplay,
    effects: Effects,
    swordsman: Swordsman,
    signs: Signs,
    particles: Particles,
    random: Stream,
    /// The camera's x, and how far it has drawn back from 0 to 1.
    rig: [Spring; 2],
    is_upright: bool,
    between: f32,
    pub(super) quality: Quality,
    clock: Clock,
    shake: Shake,
    /// How hard the hero was just hit, from 0 to 1.
    hurt: f32,

    /// Seconds since the keeper fell.
    over: f32,
}

impl StageView for Summit {
    type Sim = Fight;

    const GALLERY: &[Showcase] = &[];

    #[inline(never)]
    fn new(seed: Seed, fight: &Fight) -> Self {
        Self {
            pinnacle: Pinnacle::default(),
            arena: Arena::new(fight),
            keeper: Keeper::new(fight),
            toolplay: Toolplay::default(),
            effects: Effects::default(),
            swordsman: Swordsman::new(&fight.combat.fighters[HERO], fight.now()),
            signs: Signs::default(),
            particles: Particles::default(),
            random: seed.stream("view", 0),
            rig: framing(fight).map(Spring::at),
            is_upright: false,
            between: 1.0,
            quality: Quality::Low,
            clock: Clock::at(fight.now()),
            shake: Shake::default(),
            hurt: 0.0,

            over: 0.0,
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        self.shake.is_steady = preferences.is_steady;
        self.is_upright = preferences.aspect.is_some_and(|aspect| aspect < 1.0);
    }

    #[inline(never)]
    fn update(&mut self, fight: &Fight, Update { events, hero, moment, quality }: Update) -> Cues {
        let mut sounds = Vec::new();
        for stamped in events.iter().filter_map(Stamped::narrow::<JourneyEvent>) {
            match stamped.event {
                journey::Event::Own(JourneyEvent::Kneel) => {
                    self.shake.jolt(1.0);
                    sounds.push((tower_sounds::CLATTER, self.keeper.puppet.feet));
                }
                journey::Event::Own(JourneyEvent::Geyser { at }) => {
                    self.arena.geyser = (at, 0.0);
                    sounds.push((tower_sounds::GURGLE, at));
                }
                _ => {}
            }
        }
        let events: &Vec<Stamped<TowerEvent>> = &events.iter().filter_map(Stamped::narrow).collect();
        let seconds = moment.seconds;
        (self.between, self.quality) = (moment.between, quality);
        self.clock.advance(seconds);
        self.shake.settle(7.0, seconds);
        self.hurt = ease_toward(self.hurt, 0.0, 4.0, seconds);
        self.particles.update(seconds, Vec3::ZERO);
        self.effects.update(seconds, Vec3::ZERO);
        self.arena.update(fight, seconds);
        events.iter().for_each(|stamped| self.feel(stamped.event, fight));
        self.pose(fight, hero, moment);
        self.keeper.update(fight, moment);
        for (spring, goal) in self.rig.iter_mut().zip(framing(fight)) {
            spring.follow(goal, 3.5, seconds);
        }
        let feet = self.swordsman.feet;
        sounds.extend(events.iter().flat_map(|stamped| sounds_of(stamped.event, fight)));
        let has_trodden = self.swordsman.has_trodden && !fight.tools.is_sneaking;
        let sounds = sounds.into_iter().chain(has_trodden.then_some((tower_sounds::FOOTFALL, feet)));
        let placed = sounds.map(|(sound, at)| (sound, bearing(at.x - feet.x, 0.0, 12.0)));
        let cues = Cues {
            rumble: rumble::felt(events, |_| 0.0),
            // The music gains layers as the keeper weakens.
            music: Some(music_state::playing(Arrangement::Keeper, 1.0, 1.0 - fight.keeper_share(), fight.is_won())),
            wind: 0.5,
            prompts: vec![prompt(fight)],
            hurt: self.hurt,
            place: "The Summit",
            ..Cues::hearing(placed, &mut self.random)
        };
        Arena::climate(fight).heard(self.clock.time(), seconds, cues)
    }

    fn frames(&self, fight: &Fight, assets: &Assets, hero: &Hero, _: Framing) -> Vec<Frame> {
        vec![self.frame(fight, assets, hero)]
    }

    fn fade_out(fight: &Fight, _: f32) -> f32 {
        let own = &fight.combat.fighters[HERO];
        if own.is_up() || fight.is_won() { 0.0 } else { fade_before(10.0, Fight::WATCHED.saturating_sub(own.ticks)) }
    }
}

impl Summit {
    #[inline(never)]
    pub fn frame(&self, fight: &Fight, assets: &Assets, hero: &Hero) -> Frame {
        let mut frame =
            self.pinnacle.night_with(self.arena.fires, self.camera(), self.clock.time(), assets, self.quality);
        self.pinnacle.show_spring(f32::MIN, SNAPPED, &mut frame);
        drops::show(fight.drops.iter().copied(), 1.25, 80.0, &assets.droplet, &mut frame);
        self.show_fighters(fight, hero, 1.0, &mut frame);
        if !fight.is_won() {
            for (own, feet) in fight.combat.fighters.iter().zip([self.swordsman.feet, self.keeper.puppet.feet]) {
                self.signs.show(own, feet, self.between, &fight.world, &mut frame);
            }
            combat::show_bolts(&fight.combat, self.between, &mut frame);
        }
        let aim = Some(fight.aim()).filter(|aim| aim.y > 1.0 || fight.tools.gathering() > 0.0);
        self.toolplay.show(&fight.tools, self.swordsman.feet, aim, self.between, &mut frame);
        self.arena.show(fight, self.keeper.puppet.feet, &mut frame);
        self.effects.show(&mut frame);
        frame.sprites.extend(self.particles.sprites());
        frame
    }

    /// The play camera.
    pub(crate) fn camera(&self) -> Camera {
        let [x, back] = self.rig.map(|spring| spring.value);
        let shake = self.shake.offset(self.clock.time()).extend(0.0) * 0.2;
        let target = vec3(x, 2.6.lerp(4.1, back), 0.0) + shake;
        let furthest = DISTANCE[1] * if self.is_upright { UPRIGHT } else { 1.0 };
        Camera::facing(target + vec3(0.0, SLOPE, 1.0) * DISTANCE[0].lerp(furthest, back), target, FOV)
    }

    /// Shows the hero, and the keeper as far as it is `roused`.
    pub(crate) fn show_fighters(&self, fight: &Fight, hero: &Hero, roused: f32, frame: &mut Frame) {
        let feet = self.swordsman.feet;
        blob::show(feet, 0.7, &fight.world, frame);
        blob::show(self.keeper.puppet.feet, 1.7, &fight.world, frame);
        self.keeper.show(fight, roused, frame);
        let place = self.swordsman.place()
            * Mat4::from_scale(Vec3::splat(STATURE))
            * self.toolplay.squash()
            * self.swordsman.tumble;
        hero.show_outlined(
            place,
            (1.4 * AMBIENT + light_at(feet + Vec3::Y)) * (1.0 - 0.7 * self.arena.dark),
            MAGIC,
            frame,
        );
        hero.show_blade(place, self.swordsman.blade().min(if fight.is_won() { 1.0 } else { f32::MAX }), frame);
    }

    fn feel(&mut self, event: Event, fight: &Fight) {
        let (own, keeper) = (&fight.combat.fighters[HERO], &fight.combat.fighters[KEEPER]);
        match event {
            Event::Hit { fighter: HERO, .. } | Event::Own(TowerEvent::Choke) => {
                (self.hurt, self.shake.shock) = (1.0, 1.0)
            }
            Event::Hit { .. } => self.shake.jolt(0.55),
            Event::Strike { attack: Attack::Furrow, .. } | Event::Checkpoint | Event::Finish => self.shake.jolt(1.0),
            Event::Restart => self.swordsman = Swordsman::new(own, fight.now()),
            _ => {}
        }
        let blaze = Burst { color: combat::EMBER, count: 50, speed: 8.0, life: 1.0, radius: [0.16, 0.04], ..SPRAY };
        let bursts = match event {
            Event::Checkpoint | Event::Finish => vec![(blaze, keeper.chest()), (SPRAY, own.chest())],
            _ => return self.effects.show_event(event, &fight.combat, false, &mut self.random),
        };
        bursts.into_iter().for_each(|(burst, at)| self.particles.emit(burst, at, Vec3::ZERO, &mut self.random));
    }

    fn pose(&mut self, fight: &Fight, hero: &mut Hero, moment: Moment) {
        let (own, speed) = (&fight.combat.fighters[HERO], fight.speed * f32::from(!fight.is_won()));
        self.over += moment.seconds * f32::from(fight.is_won());
        self.swordsman.update(own, speed.abs(), hero.skeleton(), fight.now(), moment);
        self.swordsman.arm(own, true, true, moment.seconds);
        self.toolplay.update(&fight.tools, fight.melted.is_some(), moment.seconds);
        let triumph = smoothstep(0.2, 0.7, self.over);
        if triumph > 0.5 {
            self.swordsman.tumble = Mat4::IDENTITY;
        }
        let stance = self
            .swordsman
            .fighting(self.toolplay.over(self.swordsman.stance(self.clock.time()), &fight.tools))
            .blend(&moves::triumph(self.clock.time()), triumph);
        let wind = self.swordsman.place().inverse().transform_vector3(Vec3::NEG_X * speed);
        hero.perform((triumph > 0.5).then_some(Occasion::Victory));
        let keeper = fight.combat.fighters[KEEPER].feet + Vec3::Y * 2.5;
        hero.watch(self.swordsman.place(), Some(keeper).filter(|_| !fight.is_won()));
        hero.strike(stance, wind + Vec3::Z * 2.0, moment.seconds);
    }
}

/// Where the camera should be to hold both fighters: its x, and how far back from 0 to 1.
fn framing(fight: &Fight) -> [f32; 2] {
    let [own, keeper] = [HERO, KEEPER].map(|fighter| fight.combat.fighters[fighter].feet.x);
    let is_aloft = fight.keeper.phase == Phase::Flood && !fight.keeper.is_down();
    [
        0.46 * (own + keeper),
        progress(4.5, 15.0, (own - keeper).abs()).max(if is_aloft {
            0.9
        } else {
            0.4 * f32::from(!fight.keeper.is_down())
        }),
    ]
}

/// The name of the prompt to show; empty for none.
fn prompt(fight: &Fight) -> &'static str {
    match fight.keeper.phase {
        _ if fight.combat.fighters.iter().any(|fighter| !fighter.is_up()) => "",
        _ if fight.keeper.is_down() => "keeper-down",
        Phase::Flood if fight.keeper.rage > 0 => "keeper-fire",
        _ if fight.keeper.rage > 0 => "keeper-rage",
        Phase::Hunt if fight.tools.mist > 0 || fight.keeper.awareness == 0 => "keeper-back",
        phase if fight.hands.magic < phase.price() => "gather",
        Phase::Blaze if is_in_the_way(fight) => "keeper-past",
        Phase::Blaze => "keeper-douse",
        Phase::Hunt => "keeper-mist",
        Phase::Flood if fight.live_grate().is_none() => "keeper-fire",
        Phase::Flood => "keeper-geyser",
    }
}

/// Whether the keeper stands close, between the hero and every brazier that still burns.
fn is_in_the_way(fight: &Fight) -> bool {
    let [own, keeper] = [HERO, KEEPER].map(|fighter| fight.combat.fighters[fighter].feet.x);
    let mut burning = BRAZIERS.into_iter().zip(fight.roof.doused).filter(|(_, doused)| *doused == 0);
    (own - keeper).abs() < 4.0 && burning.all(|(brazier, _)| (brazier.x - keeper) * (keeper - own) > 0.0)
}

/// An event's sounds, and where they come from.
fn sounds_of(event: Event, fight: &Fight) -> Vec<(Sound, Vec3)> {
    let (sounds, fighter): (&[Sound], _) = match event {
        Event::Caught { .. } => (&[highlands_sounds::FALL], HERO),
        Event::Checkpoint => (&[Sound::CHECKPOINT, river_sounds::GROWL], KEEPER),
        Event::Felled { fighter: KEEPER } => (&[tower_sounds::CLATTER, Sound::SLAM], KEEPER),
        _ => return effects::sound_of(event, &fight.combat).into_iter().collect(),
    };
    sounds.iter().map(|sound| (*sound, fight.combat.fighters[fighter].feet)).collect()
}
