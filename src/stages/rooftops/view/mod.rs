//! The rooftops, seen through the runner's eyes or from behind.

mod acts;
mod body;
mod chaser;
mod city;
mod diorama;
mod doves;
mod effects;
mod fixtures;
mod flyer;
mod gallery;
mod hands;
mod head;
mod hints;
pub(crate) mod models;
mod mood;
mod music;
mod obstacles;
mod pickups;
mod rows;
mod tips;
mod title;
mod winding;

use crate::art::palette::{DUST, LAMP, evening};
use crate::audio::sounds::Sound;
use crate::frame::{Bend, Camera, Frame, Material, Prop, Quality, WORLD_PERIOD};
use crate::math::{Bounds, Seed, Stream, ease_toward, progress};
use crate::sim::{Stamped, TICK};
use crate::stages::rooftops::art::Look;
use crate::stages::rooftops::art::rides::LINE_HEIGHT;
use crate::stages::rooftops::sim::events::RooftopsEvent;
use crate::stages::rooftops::sim::level::RideKind;
use crate::stages::rooftops::sim::tuning::FLOW;
use crate::stages::rooftops::sim::{Params, PopUp, Rooftops, Speed};
use crate::stages::rooftops::sounds;
use crate::view::clock::Clock;
use crate::view::diorama::Diorama;
use crate::view::showcase::Showcase;
use crate::view::stage::{Preferences, StageView, Update};
use crate::view::weather::Climate;
use crate::view::{Assets, Cues, Framing, Hero, ambient_particles, debug, rumble, skyline};
use body::Body;
use chaser::Chaser;
use city::City;
use doves::Doves;
use effects::Effects;
use flyer::Flyer;
use glam::{Mat4, Quat, Vec3, vec3};
use head::Head;
use hints::Lookout;
use models::{Kit, Models};
use mood::Mood;
use tips::Tips;
use title::Title;
use winding::Winding;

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
    /// How much its flow has quickened it, from 0 to 1.
    flow: f32,
    ride: Option<RideKind>,
    is_flying: bool,
    is_winged: bool,
    is_afloat: bool,
    /// Whether it has crashed by falling.
    is_falling: bool,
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
            pace: progress(start, top, run.row_speed()),
            flow: progress(1.0, FLOW.top_rush, runner.rush),
            ride: runner.riding(),
            is_flying: runner.flight().is_some(),
            is_winged: runner.flight().is_some_and(|flight| flight.is_winged),
            is_afloat: runner.is_afloat(),
            is_falling: crashed && tile.gap > 0 && feet.y < tile.roof_at(0.0),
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
    chaser: Chaser,
    flyer: Flyer,
    title: Title,
    city: City,
    climate: Climate,
    doves: Doves,
    effects: Effects,
    lookout: Lookout,
    tips: Tips,
    mood: Mood,
    winding: Winding,
    /// Seconds until the collapse is next heard.
    groan: f32,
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
            chaser: Chaser::default(),
            flyer: Flyer::default(),
            title: Title::default(),
            city: City::new(seed),
            climate: Climate::of(seed, "rooftops weather", CLIMATES),
            doves: Doves::default(),
            effects: Effects::default(),
            lookout: Lookout::default(),
            tips: Tips::default(),
            mood: Mood::default(),
            winding: Winding::new(seed, run.params().gate.is_some()),
            groan: 0.0,
            pardons: run.pardons(),
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        self.head.shake.is_steady = preferences.is_steady;
        self.chaser.is_on = preferences.is_third_person;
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
            self.body.feel(event);
            self.effects.show(event, &motion, &mut self.random);
        }
        self.mood.update(run, seconds);
        self.groan -= seconds;
        if run.collapse().is_some() && self.groan <= 0.0 && !motion.crashed {
            self.groan = self.random.range(0.7, 1.4);
            self.head.shake.jolt(0.25 * self.mood.peril);
            sounds.push((sounds::COLLAPSE.with(self.mood.peril), self.random.spread(0.7)));
        }
        self.head.update(&motion, seconds);
        if let Some(pan) = self.body.update(&motion, seconds) {
            sounds.push((sounds::STEP, pan));
        }
        self.title.follow(&motion, origin);
        self.flyer.update(&motion, seconds);
        let eye = self.head.camera(self.clock.time()).eye;
        if self.chaser.is_on && !self.title.is_shown.get() {
            self.chaser.update(&motion, eye, run.track().world(), shift, seconds);
        }
        hero.spread((self.flyer.is_spread() && !self.title.is_shown.get()).into());
        if self.title.is_shown.get() {
            self.title.dress(hero, &motion, seconds);
        } else if self.flyer.is_outside() {
            self.flyer.dress(hero, &motion, self.clock.time(), seconds);
        } else if self.chaser.is_outside() {
            self.body.dress_for_outside(hero, &motion, self.clock.time(), seconds);
        } else {
            self.body.dress(hero, &motion, eye, self.clock.time(), seconds);
        }
        let perches = self.city.stream(run, quality != Quality::Low, !self.title.is_shown.get());
        if let Some(pan) = self.doves.update(&perches, &motion, seconds, shift, &mut self.random) {
            sounds.push((sounds::WINGS, pan));
        }
        sounds.extend(self.lookout.warning(run).map(|warning| (warning, 0.0)));
        sounds.extend(self.lookout.tell(run));

        let happened = || events.iter().map(|stamped| stamped.event);
        let lesson = hints::lesson(run).or_else(|| {
            let is_due = run.pardons().is_none() && !self.title.is_shown.get();
            is_due.then(|| self.tips.update(run, &mut happened(), seconds)).flatten().map(|tip| (tip, false))
        });
        let pardons = std::mem::replace(&mut self.pardons, run.pardons());
        let cues = Cues {
            rumble: rumble::felt(events, |own| if *own == RooftopsEvent::Crash { rumble::DEATH } else { 0.0 }),
            music: Some(music::music_state(run, motion.pace)),
            wind: if motion.crashed { 0.1 } else { 0.3 + 0.5 * motion.pace + 0.2 * f32::from(!motion.is_grounded) },
            enclosed: self.enclosed.max(0.7 * self.mood.indoors),
            prompts: Vec::from_iter(happened().find_map(tips::feat)),
            lesson: lesson.map(|(name, _)| name),
            lesson_is_due: lesson.is_some_and(|(_, is_due)| is_due),
            hurt: self.head.shake.shock,
            is_pardoned: self.pardons.zip(pardons).is_some_and(|(now, before)| now < before),
            place: Look::of(run.track().layout().visit(run.row()).district).name,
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
        if !is_title {
            return self.first_person(run, assets, hero, framing);
        }
        // The title is the first thing that anyone sees. It is always fair, and always faces the tower.
        let mut frame = self.sky(Climate::FAIR, run, assets, self.title.camera());
        self.show_city(run, Quat::IDENTITY, 0.0, assets, &mut frame);
        self.title.show(hero, &mut frame);
        frame
    }

    #[inline(never)]
    fn first_person(&self, run: &Rooftops, assets: &Assets, hero: &Hero, framing: Framing) -> Frame {
        let mut frame = self.scenery(run, assets, self.camera());
        frame.speed_lines = self.head.rush();
        self.effects.show_all(assets, &mut frame);
        pickups::show_powers(run, &mut frame);
        if self.flyer.is_outside() {
            self.flyer.show(hero, &self.motion, &mut frame);
        } else if self.chaser.is_outside() {
            self.body.show_from_outside(run.track().world(), self.lamplight(), hero, &mut frame);
        } else if !self.motion.is_falling {
            // A falling runner looks straight down, which would be into their own collar.
            self.body.show(run.track().world(), self.lamplight(), hero, &mut frame);
        }
        if self.body.hanging() > 0.85 {
            let place = Mat4::from_translation(self.motion.feet + vec3(0.0, LINE_HEIGHT, -0.58));
            frame.props.push(Prop::new(&assets.get::<Kit>().handle, Material::Held, [place]));
        }
        if framing == Framing::Debug {
            frame.props.push(debug::underfoot(run.track().world(), run.runner().walker()));
        }
        frame
    }

    /// A scene that is never updated.
    pub(crate) fn still(seed: Seed, run: &Rooftops, quality: Quality) -> Self {
        let mut scene = Self { quality, ..Self::new(seed, run) };
        scene.city.stream(run, quality != Quality::Low, true);
        scene
    }

    pub(crate) fn camera(&self) -> Camera {
        let head = self.head.camera(self.clock.time());
        self.flyer.camera(head, self.chaser.camera(head))
    }

    /// The light of the lamps indoors, on the hero.
    fn lamplight(&self) -> Vec3 {
        LAMP.linear() * 0.55 * self.enclosed.max(0.6 * self.mood.indoors)
    }

    /// The city without the runner, through any camera that looks along the track.
    pub(crate) fn scenery(&self, run: &Rooftops, assets: &Assets, camera: Camera) -> Frame {
        let mut frame = self.sky(self.climate, run, assets, camera);
        self.mood.show(run, assets, &mut frame);
        let turn = self.winding.show(self.origin, &mut frame);
        frame.swerve.slope = self.mood.downhill;
        fixtures::show(run, self.motion.feet, assets, &mut frame);
        pickups::show(run, self.motion.feet, assets, &mut frame);
        self.show_city(run, turn, self.mood.peril, assets, &mut frame);
        frame
    }

    /// A frame with its light and its weather, and nothing in it.
    fn sky(&self, climate: Climate, run: &Rooftops, assets: &Assets, camera: Camera) -> Frame {
        let mut frame = Frame::new(camera, evening(lateness(run)), assets.patterns.clone(), self.quality);
        // No city is kept behind the runner.
        frame.freedom.swing = 0.9;
        frame.time = self.clock.time();
        frame.origin = Vec3::NEG_Z * (self.origin % f64::from(WORLD_PERIOD)) as f32;
        climate.show(-3.0, &mut frame);
        frame.weather.precipitation.iter_mut().for_each(|falling| falling.opacity *= 1.0 - self.enclosed);
        let PopUp { distance, strength } = run.params().pop_up;
        // Both are measured from the camera, and must come as far ahead of the runner wherever that is.
        let setback = self.chaser.setback();
        frame.bend = Bend { start: distance + setback, strength };
        frame.alert = ALERT.map(|seconds| seconds * run.speed() + setback);
        frame.shadowed = Bounds::around(vec3(0.0, 5.0, camera.eye.z - SHADOWED_AHEAD), SHADOWED);
        frame
    }

    fn show_city(&self, run: &Rooftops, turn: Quat, peril: f32, assets: &Assets, frame: &mut Frame) {
        self.city.show(run.track(), peril, assets, frame);
        self.doves.show(assets, frame);
        let shape = Mat4::from_scale_rotation_translation(Vec3::ONE + GROWTH * lateness(run), turn, Vec3::ZERO);
        skyline::show(&assets.get::<Models>().skyline, shape, frame);
        ambient_particles::show_motes(vec3(18.0, 9.0, 32.0), 0.055, DUST, self.origin, frame);
    }
}

/// How far the sunset has gone, from 0 to 1.
fn lateness(run: &Rooftops) -> f32 {
    progress(0.0, LAST_LIGHT, run.progress() as f32)
}
