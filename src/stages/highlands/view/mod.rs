//! The highlands, seen from behind the hero.

mod aids;
mod air;
mod brook;
mod chase;
mod chase_tuning;
mod effects;
mod figure;
mod gallery;
mod guide;
pub mod materials;
mod meadow;
mod music;
mod ordeals;
mod plants;
mod rock;
mod sites;
mod springs;
mod terrain;
mod wardens;
mod yard;

use crate::art::palette::NOON;
use crate::frame::{Camera, CustomShader, Frame, Quality};
use crate::math::{Bounds, Seed, Stream, direction, ease_toward, progress};
use crate::sim::{Input, Stamped, TICK};
use crate::stages::highlands::sim::events::{Event, HighlandsEvent};
use crate::stages::highlands::sim::tuning::{GLIDE, LOST, RUN};
use crate::stages::highlands::sim::{HERO, Highlands};
use crate::view::clock::Clock;
use crate::view::combat::{self, Signs};
use crate::view::hearing::bearing;
use crate::view::showcase::Showcase;
use crate::view::stage::{Preferences, StageView, Update, fade_before};
use crate::view::weather::Climate;
use crate::view::{Assets, Cues, Framing, Hero, Moment, blob, debug, drops, rumble};
use aids::Aids;
use air::Air;
use chase::Chase;
use effects::Effects;
use figure::Figure;
use glam::{Quat, Vec2, Vec3};
use guide::Guide;
use materials::Regrowths;
use ordeals::Ordeals;
use springs::Springs;
use terrain::Terrain;
use wardens::Wardens;

/// The space in which shadows fall, round a point this far ahead of the hero.
const SHADOWED: Vec3 = Vec3::new(84.0, 50.0, 84.0);
const SHADOWED_AHEAD: f32 = 30.0;
/// Metres within which drops are drawn.
const DROPS_SEEN: f32 = 90.0;
/// Its weathers, besides fair. No rain falls on a land in drought.
const CLIMATES: &[Climate] = &[Climate::MIST, Climate::WIND, Climate::SNOW];

/// Everything about the highlands that is only for show.
pub struct HighlandsView {
    terrain: Terrain,
    air: Air,
    aids: Aids,
    ordeals: Ordeals,
    climate: Climate,
    springs: Springs,
    signs: Signs,
    wardens: Wardens,
    figure: Figure,
    chase: Chase,
    effects: Effects,
    guide: Guide,
    random: Stream,
    quality: Quality,
    between: f32,
    clock: Clock,
    hurt: f32,
}

impl StageView for HighlandsView {
    type Sim = Highlands;

    const GALLERY: &[Showcase] = &[gallery::SHOWCASE];
    const SHADERS: &[&CustomShader] = materials::SHADERS;

    #[inline(never)]
    fn new(seed: Seed, highlands: &Highlands) -> Self {
        Self {
            terrain: Terrain::new(seed),
            air: Air::default(),
            aids: Aids::default(),
            ordeals: Ordeals::default(),
            climate: Climate::of(seed, "highlands weather", CLIMATES),
            springs: Springs::default(),
            signs: Signs::default(),
            wardens: Wardens::new(highlands),
            figure: Figure::new(highlands),
            chase: Chase::new(highlands),
            effects: Effects::default(),
            guide: Guide::default(),
            random: seed.stream("view", 0),
            quality: Quality::Low,
            between: 1.0,
            clock: Clock::at(highlands.now()),
            hurt: 0.0,
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        self.chase.shake.is_steady = preferences.is_steady;
    }

    #[inline(never)]
    fn update(&mut self, highlands: &Highlands, Update { events, hero, moment, quality }: Update) -> Cues {
        let events: &Vec<Stamped<HighlandsEvent>> = &events.iter().filter_map(Stamped::narrow).collect();
        let moment = Moment { between: if highlands.is_finished() { 1.0 } else { moment.between }, ..moment };
        (self.quality, self.between) = (quality, moment.between);
        self.clock.advance(moment.seconds);
        let (time, mut sounds) = (self.clock.time(), Vec::new());
        for &Stamped { event, .. } in events {
            self.figure.feel(event, highlands);
            self.chase.feel(event, highlands);
            self.guide.note(event);
            self.aids.feel(event, time);
            self.effects.show_event(event, highlands, &mut self.random);
            sounds.extend(effects::sound_of(event, highlands));
            self.hurt = self.hurt.max(matches!(event, Event::Hit { fighter: HERO, .. }).into());
        }
        let has_trodden = self.figure.update(highlands, hero, moment, time);
        let (feet, body) = (self.figure.swordsman.feet, &highlands.hero.body);
        let tread = self.effects.update(highlands, self.figure.place, has_trodden, moment.seconds, &mut self.random);
        sounds.extend(tread.map(|sound| (sound, feet)));
        self.aids.update(highlands);
        self.wardens.update(highlands, events, moment);
        self.chase.update(highlands, feet, hero.skeleton().height, time, moment.seconds);
        self.terrain.stream(highlands, self.chase.camera.eye, quality);

        self.hurt = ease_toward(self.hurt, 0.0, 4.0, moment.seconds);

        let right = self.chase.camera.turn * Vec3::X;
        let heard = |at: Vec3| bearing((at - feet).dot(right), (at - feet).dot(Vec3::Y.cross(right)), 8.0);
        let sounds = sounds.into_iter().map(|(sound, at)| (sound, heard(at)));
        let cues = Cues {
            rumble: rumble::felt(events, effects::jolt_of),
            music: Some(music::music_state(highlands)),
            wind: 0.25
                + 0.75 * progress(RUN.top_speed(), 2.0 * GLIDE.cruise, body.full_velocity().length())
                + 0.2 * f32::from(body.wing.is_some()),
            prompts: vec![self.guide.prompt(highlands)],
            pointers: guide::pointers(highlands, &self.chase.camera),
            hurt: self.hurt,
            place: guide::place(highlands),
            ..Cues::hearing(sounds, &mut self.random)
        };
        self.climate.heard(time, moment.seconds, cues)
    }

    fn frames(&self, highlands: &Highlands, assets: &Assets, hero: &Hero, framing: Framing) -> Vec<Frame> {
        vec![self.frame(highlands, assets, hero, framing)]
    }

    fn fade_out(highlands: &Highlands, _: f32) -> f32 {
        highlands.loss.map_or(0.0, |loss| fade_before(0.6 * LOST[0] as f32, loss.left))
    }

    fn turn(&mut self, by: Vec2) {
        self.chase.turn(by);
    }

    /// Rotates the input's axes by the camera's yaw.
    fn steer(&self, word: Input) -> Input {
        word.pointing(Quat::from_rotation_y(-self.chase.heading) * word.way())
    }
}

impl HighlandsView {
    #[inline(never)]
    pub(crate) fn frame(&self, highlands: &Highlands, assets: &Assets, hero: &Hero, framing: Framing) -> Frame {
        let (body, world, feet) = (&highlands.hero.body, highlands.world(), self.figure.swordsman.feet);
        let mut frame = Frame::new(self.chase.camera, NOON, assets.patterns.clone(), self.quality);
        let regrowths = springs::regrowths(highlands, (self.between - 1.0) * TICK);
        frame.time = self.clock.time();
        frame.speed_lines = 0.8
            * progress(1.15 * GLIDE.cruise, 1.9 * GLIDE.cruise, body.full_velocity().length())
            * f32::from(!highlands.is_finished());
        frame.subject = Some(feet + Vec3::Y * 1.1);
        frame.shadowed =
            Bounds::around(feet + direction(self.chase.heading) * SHADOWED_AHEAD - Vec3::Y * 8.0, SHADOWED);

        self.show_land(highlands, assets, &regrowths, &mut frame);
        self.wardens.show(highlands, &self.signs, self.between, &mut frame);
        self.figure.show(highlands, hero, &mut frame);
        self.signs.show(&highlands.combat.fighters[HERO], feet, self.between, world, &mut frame);
        // A blob shadow straight below, as the sun's is slanted. It grounds the hero and shows where a jump will land.
        blob::show(
            feet,
            if self.quality == Quality::Low || !body.walker.ground.supports() { 0.7 } else { 0.42 },
            world,
            &mut frame,
        );
        combat::show_bolts(&highlands.combat, self.between, &mut frame);
        self.effects.show(&mut frame);
        if framing == Framing::Debug {
            frame.props.push(debug::colliders(world, feet, 9.0, &body.feelers(world).rays));
        }
        frame
    }

    /// A scene that is never updated, with what can be seen from about `eye`.
    pub(crate) fn still(seed: Seed, highlands: &Highlands, eye: Vec3, quality: Quality) -> Self {
        let mut scene = Self { quality, ..Self::new(seed, highlands) };
        scene.terrain.stream(highlands, eye, quality);
        scene
    }

    pub(crate) fn camera(&self) -> Camera {
        self.chase.camera
    }

    /// The land with no one in it, through any camera.
    pub(crate) fn scenery(
        &self,
        highlands: &Highlands,
        assets: &Assets,
        camera: Camera,
        regrowths: Regrowths,
    ) -> Frame {
        let mut frame = Frame::new(camera, NOON, assets.patterns.clone(), self.quality);
        frame.time = self.clock.time();
        frame.shadowed = Bounds::around(camera.eye + camera.turn * Vec3::NEG_Z * SHADOWED_AHEAD, SHADOWED);
        self.show_land(highlands, assets, &regrowths, &mut frame);
        frame
    }

    fn show_land(&self, highlands: &Highlands, assets: &Assets, regrowths: &Regrowths, frame: &mut Frame) {
        // Mist rises out of the chasms to just under the mesas.
        self.climate.show(frame.camera.eye.y - 12.0, frame);
        materials::spread(regrowths, frame);
        self.terrain.show(highlands, regrowths, assets, frame);
        self.springs.show(highlands, regrowths, frame);
        self.air.show(highlands, self.between, frame);
        self.aids.show(highlands, frame);
        self.ordeals.show(highlands, self.between, frame);
        let seen: Vec<_> = highlands.drops.iter().copied().filter(|at| aids::is_seen(*at, DROPS_SEEN, frame)).collect();
        drops::show(seen, 1.5, DROPS_SEEN, &assets.droplet, frame);
    }
}
