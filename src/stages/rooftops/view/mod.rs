//! The rooftops, seen through the runner's eyes.

mod body;
mod city;
mod diorama;
mod doves;
mod effects;
mod fixtures;
mod gallery;
mod hands;
mod head;
mod hints;
pub(crate) mod models;
mod music;
mod obstacles;
mod title;

use crate::art::palette::{DUST, evening};
use crate::audio::sounds::Sound;
use crate::frame::{Bend, Camera, Frame, Quality, WORLD_PERIOD};
use crate::math::{Bounds, Seed, Stream, ease_toward, progress};
use crate::sim::{Stamped, TICK};
use crate::stages::rooftops::art::District;
use crate::stages::rooftops::sim::events::RooftopsEvent;
use crate::stages::rooftops::sim::{Params, PopUp, Rooftops, Speed};
use crate::stages::rooftops::sounds;
use crate::view::clock::Clock;
use crate::view::diorama::Diorama;
use crate::view::showcase::Showcase;
use crate::view::stage::{Preferences, StageView, Update};
use crate::view::weather::Climate;
use crate::view::{Assets, Cues, Framing, Hero, ambient_particles, debug, rumble, skyline};
use body::Body;
use city::City;
use doves::Doves;
use effects::Effects;
use glam::{Mat4, Vec3, vec3};
use head::Head;
use hints::Lookout;
use models::Models;
use title::Title;

/// Seconds before reaching an obstacle at which it begins to brighten, and is at its brightest.
const ALERT: [f32; 2] = [4.2, 2.2];
/// Metres of running after which the sunset has nearly gone, and the tower is at its nearest.
const LAST_LIGHT: f32 = 3600.0;
/// How much the skyline has grown by then.
const GROWTH: Vec3 = vec3(0.7, 0.7, 0.0);
/// Its weathers, besides fair.
const CLIMATES: &[Climate] = &[Climate::MIST, Climate::RAIN, Climate::WIND];
/// The space in which shadows fall, round a point this far ahead.
const SHADOWED: Vec3 = vec3(32.0, 18.0, 100.0);
const SHADOWED_AHEAD: f32 = 44.0;

/// The runner at one moment between ticks.
#[derive(Clone, Copy)]
struct Motion {
    feet: Vec3,
    velocity: Vec3,
    /// From the usual first speed (0) to the usual top one (1), whatever the settings.
    pace: f32,
    is_grounded: bool,
    is_low: bool,
    is_indoors: bool,
    stumbling: f32,
    crashed: bool,
}

impl Motion {
    fn of(run: &Rooftops, between: f32) -> Self {
        let (runner, crashed) = (run.runner(), run.runner().crashed());
        let step = if crashed { Vec3::ZERO } else { runner.last_step() };
        let feet = runner.feet() - step * (1.0 - between);
        let layout = run.track().layout();
        let tile = layout.tile(run.track().locate(feet).0, layout.lane_at(feet.x));
        let Speed { start, top, .. } = Params::default().speed;
        Self {
            feet,
            velocity: step / TICK,
            pace: progress(start, top, run.speed()),
            is_grounded: runner.is_grounded(),
            is_low: runner.is_low(),
            is_indoors: tile.corridor.is_some() && feet.y < tile.roof_at(0.0) - 1.0,
            stumbling: if crashed { 0.0 } else { runner.stumbling() },
            crashed,
        }
    }
}

/// Everything about a run that is only for show.
pub struct RooftopsView {
    motion: Motion,
    quality: Quality,
    clock: Clock,
    /// Metres from the start to the origin, as of the last update.
    origin: f64,
    /// How far indoors the runner is, from 0 to 1.
    enclosed: f32,
    random: Stream,
    head: Head,
    body: Body,
    title: Title,
    city: City,
    climate: Climate,
    doves: Doves,
    effects: Effects,
    lookout: Lookout,
    /// The pardons that were left at the last update.
    pardons: Option<u32>,
}

impl StageView for RooftopsView {
    type Sim = Rooftops;

    const GALLERY: &[Showcase] = &[gallery::OBSTACLES, gallery::SHOWCASE];

    fn new(seed: Seed, run: &Rooftops) -> Self {
        let motion = Motion::of(run, 1.0);
        Self {
            motion,
            quality: Quality::Low,
            clock: Clock::default(),
            origin: run.track().origin_distance(),
            enclosed: 0.0,
            random: seed.stream("view", 0),
            head: Head::new(&motion),
            body: Body::default(),
            title: Title::default(),
            city: City::new(seed),
            climate: Climate::of(seed, "rooftops weather", CLIMATES),
            doves: Doves::default(),
            effects: Effects::default(),
            lookout: Lookout::default(),
            pardons: run.pardons(),
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        self.head.shake.is_steady = preferences.is_steady;
        self.title.aspect = preferences.aspect;
        self.body.lowest_seen = preferences.aspect.map_or(0.0, |aspect| head::lowest_seen(preferences.fov, aspect));
    }

    fn update(&mut self, run: &Rooftops, Update { events, hero, moment, quality }: Update) -> Cues {
        let events: &Vec<Stamped<RooftopsEvent>> = &events.iter().filter_map(Stamped::narrow).collect();
        let (motion, seconds) = (Motion::of(run, moment.between), moment.seconds);
        let origin = run.track().origin_distance();
        let shift = Vec3::Z * (origin - std::mem::replace(&mut self.origin, origin)) as f32;
        (self.motion, self.quality) = (motion, quality);
        self.clock.advance(seconds);
        self.enclosed = ease_toward(self.enclosed, motion.is_indoors.into(), 14.0, seconds);

        let mut sounds: Vec<(Sound, f32)> =
            events.iter().filter_map(|stamped| effects::sound_of(stamped.event)).collect();
        self.effects.update(&motion, seconds, shift, &mut self.random);
        for &Stamped { event, .. } in events {
            self.head.feel(event);
            self.body.hands.feel(event);
            self.effects.show(event, &motion, &mut self.random);
        }
        self.head.update(&motion, seconds);
        if let Some(pan) = self.body.update(&motion, seconds) {
            sounds.push((sounds::STEP, pan));
        }
        self.title.follow(&motion, origin);
        if self.title.is_shown.get() {
            self.title.dress(hero, &motion, seconds);
        } else {
            self.body.dress(hero, &motion, self.head.camera(self.clock.time()).eye, self.clock.time(), seconds);
        }
        let perches = self.city.stream(run, quality != Quality::Low);
        if let Some(pan) = self.doves.update(&perches, &motion, seconds, shift, &mut self.random) {
            sounds.push((sounds::WINGS, pan));
        }
        sounds.extend(self.lookout.warning(run).map(|warning| (warning, 0.0)));

        let lesson = hints::lesson(run);
        let pardons = std::mem::replace(&mut self.pardons, run.pardons());
        let cues = Cues {
            rumble: rumble::felt(events, |own| if *own == RooftopsEvent::Crash { rumble::DEATH } else { 0.0 }),
            music: Some(music::music_state(run, motion.pace)),
            wind: if motion.crashed { 0.1 } else { 0.3 + 0.5 * motion.pace + 0.2 * f32::from(!motion.is_grounded) },
            enclosed: self.enclosed,
            lesson: lesson.map(|(name, _)| name),
            lesson_is_due: lesson.is_some_and(|(_, is_due)| is_due),
            hurt: self.head.shake.shock,
            is_pardoned: self.pardons.zip(pardons).is_some_and(|(now, before)| now < before),
            place: District::at(run.progress() as f32).name,
            ..Cues::hearing(sounds, &mut self.random)
        };
        self.climate.heard(self.clock.time(), seconds, cues)
    }

    fn frames(&self, run: &Rooftops, assets: &Assets, hero: &Hero, framing: Framing) -> Vec<Frame> {
        vec![self.frame(run, assets, hero, framing)]
    }

    fn fade_out(_: &Rooftops, over: f32) -> f32 {
        progress(0.3, 0.45, over)
    }

    #[inline(never)]
    fn diorama(seed: Seed, params: &Params) -> Option<Box<dyn Diorama>> {
        Some(Box::new(diorama::RooftopsDiorama::new(seed, params)))
    }
}

impl RooftopsView {
    pub(crate) fn frame(&self, run: &Rooftops, assets: &Assets, hero: &Hero, framing: Framing) -> Frame {
        let is_title = framing == Framing::Title;
        self.title.is_shown.set(is_title);
        // The title is the first thing that anyone sees, and is always fair.
        let (camera, climate) =
            if is_title { (self.title.camera(), Climate::FAIR) } else { (self.camera(), self.climate) };
        let mut frame = self.city_in(climate, run, assets, camera);
        if is_title {
            self.title.show(hero, &mut frame);
        } else {
            frame.speed_lines = self.head.rush();
            self.effects.show_all(assets, &mut frame);
            self.body.show(run.track().world(), self.enclosed, hero, &mut frame);
        }
        if framing == Framing::Debug {
            frame.props.push(debug::underfoot(run.track().world(), run.runner().walker()));
        }
        frame
    }

    /// A scene that is never updated.
    pub(crate) fn still(seed: Seed, run: &Rooftops, quality: Quality) -> Self {
        let mut scene = Self { quality, ..Self::new(seed, run) };
        scene.city.stream(run, quality != Quality::Low);
        scene
    }

    pub(crate) fn camera(&self) -> Camera {
        self.head.camera(self.clock.time())
    }

    /// The city without the runner, through any camera that looks along the track.
    pub(crate) fn scenery(&self, run: &Rooftops, assets: &Assets, camera: Camera) -> Frame {
        self.city_in(self.climate, run, assets, camera)
    }

    fn city_in(&self, climate: Climate, run: &Rooftops, assets: &Assets, camera: Camera) -> Frame {
        let lateness = progress(0.0, LAST_LIGHT, run.progress() as f32);
        let mut frame = Frame::new(camera, evening(lateness), assets.patterns.clone(), self.quality);
        frame.time = self.clock.time();
        frame.origin = Vec3::NEG_Z * (self.origin % f64::from(WORLD_PERIOD)) as f32;
        climate.show(-3.0, &mut frame);
        frame.weather.precipitation.iter_mut().for_each(|falling| falling.opacity *= 1.0 - self.enclosed);
        let PopUp { distance, strength } = run.params().pop_up;
        frame.bend = Bend { start: distance, strength };
        frame.alert = ALERT.map(|seconds| seconds * run.speed());
        frame.shadowed = Bounds::around(vec3(0.0, 5.0, camera.eye.z - SHADOWED_AHEAD), SHADOWED);

        fixtures::show(run, self.motion.feet, assets, &mut frame);
        self.city.show(run.track(), assets, &mut frame);
        self.doves.show(assets, &mut frame);
        skyline::show(&assets.get::<Models>().skyline, Mat4::from_scale(Vec3::ONE + GROWTH * lateness), &mut frame);
        ambient_particles::show_motes(vec3(18.0, 9.0, 32.0), 0.055, DUST, self.origin, &mut frame);
        frame
    }
}
