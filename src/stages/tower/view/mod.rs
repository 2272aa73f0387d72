//! The tower, seen as a cutaway.

mod camera;
mod cones;
mod debug_draw;
mod diorama;
pub(crate) mod effects;
mod figure;
mod fixtures;
mod flood;
mod gallery;
mod guard_gallery;
mod guards;
mod guide;
mod house;
mod music;
mod outlook;
mod outside;
mod shade;
mod takedown;
pub(crate) mod tools;
mod tracks;

use crate::art::Model;
use crate::art::palette::INDOORS;
use crate::frame::{Frame, Material, Mesh, Prop, Quality, Rgb};
use crate::math::{Bounds, Seed, Stream, ease_toward, progress};
use crate::sim::{Stamped, TICK};
use crate::stages::tower::sim::events::{Event, TowerEvent};
use crate::stages::tower::sim::storey::Flooring;
use crate::stages::tower::sim::tuning::UNIT;
use crate::stages::tower::sim::{HERO, Params, Tower};
use crate::stages::tower::{art as models, sounds};
use crate::view::assets::mesh;
use crate::view::clock::Clock;
use crate::view::combat::{self, Signs};
use crate::view::diorama::Diorama;
use crate::view::hearing::bearing;
use crate::view::showcase::Showcase;
use crate::view::stage::{Preferences, StageView, Update};
use crate::view::weather::Climate;
use crate::view::{Assets, Cues, Framing, Hero, Moment, drops, rumble};
use camera::CameraRig;
use effects::Effects;
use figure::Figure;
use fixtures::Fixtures;
use glam::{Mat4, Vec3};
use guards::Guards;
use guide::Guide;
use house::House;
use outlook::Outlook;
use std::rc::Rc;

/// The scale at which the hero is drawn, so that it does not look small beside the guards.
pub(crate) const STATURE: f32 = 1.25;
/// Its weathers, besides fair.
const CLIMATES: &[Climate] = &[Climate::MIST, Climate::SNOW, Climate::STORM];
/// The space in which shadows fall, round the camera's target.
const SHADOWED: Vec3 = Vec3::new(40.0, 18.0, 12.0);

/// Everything about a climb that is only for show.
pub struct TowerView {
    house: House,
    climate: Climate,
    skyline: Vec<(Model, f32)>,
    fixtures: Fixtures,
    gloom: Rc<Mesh>,
    flotsam: Rc<Mesh>,
    moonbeam: Rc<Mesh>,
    polish: Rc<Mesh>,
    signs: Signs,
    guards: Guards,
    figure: Figure,
    guide: Guide,
    ambience: effects::Ambience,
    rig: CameraRig,
    effects: Effects,
    outlook: Outlook,
    random: Stream,
    /// The number of the floor that was at y = 0 at the last update.
    origin: u32,
    between: f32,
    pub(crate) quality: Quality,
    clock: Clock,
    /// How hard the hero was just hit, from 0 to 1.
    hurt: f32,
    /// How far the scene is dimmed round a fight, from 0 to 1.
    hush: f32,
    /// The fill light, which eases from theme to theme.
    dusk: Rgb,
}

impl StageView for TowerView {
    type Sim = Tower;

    const GALLERY: &[Showcase] = &[guard_gallery::SHOWCASE, gallery::SHOWCASE];

    #[inline(never)]
    fn new(seed: Seed, tower: &Tower) -> Self {
        Self {
            house: House::new(seed),
            climate: Climate::of(seed, "tower weather", CLIMATES),
            skyline: models::skyline(Seed::from_text("headwater")).into(),
            fixtures: Fixtures::default(),
            gloom: Rc::new(shade::gloom()),
            flotsam: mesh(flood::flotsam),
            moonbeam: Rc::new(outside::moonbeam()),
            polish: Rc::new(shade::polish()),
            signs: Signs::default(),
            guards: Guards::default(),
            figure: Figure::new(tower),
            guide: Guide::default(),
            ambience: effects::Ambience::default(),
            rig: CameraRig::new(tower),
            effects: Effects::default(),
            outlook: Outlook::default(),
            random: seed.stream("view", 0),
            origin: tower.building.origin,
            between: 1.0,
            quality: Quality::Low,
            clock: Clock::at(tower.now()),
            hurt: 0.0,
            hush: 0.0,
            dusk: shade::dusk(tower.floor().storey.theme),
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        (self.rig.shake.is_steady, self.rig.aspect) = (preferences.is_steady, preferences.aspect);
    }

    #[inline(never)]
    fn update(&mut self, tower: &Tower, Update { events, hero, moment, quality }: Update) -> Cues {
        let events: &Vec<Stamped<TowerEvent>> = &events.iter().filter_map(Stamped::narrow).collect();
        let moment = Moment { between: if tower.end.is_some() { 1.0 } else { moment.between }, ..moment };
        (self.between, self.quality) = (moment.between, quality);
        self.clock.advance(moment.seconds);
        let shift = (std::mem::replace(&mut self.origin, tower.building.origin) as f32 - self.origin as f32) * UNIT;
        self.rig.shift(shift);
        self.effects.update(moment.seconds, Vec3::Y * shift);
        let mut sounds = Vec::new();
        for &Stamped { event, .. } in events {
            let is_hurt =
                matches!(event, Event::Hit { fighter: HERO, .. } | Event::Own(TowerEvent::Choke | TowerEvent::Slip));
            self.hurt = self.hurt.max(is_hurt.into());
            self.rig.shake.jolt(
                if matches!(
                    event,
                    Event::Hit { .. }
                        | Event::Takedown { .. }
                        | Event::Own(TowerEvent::Bars | TowerEvent::Shatter { .. })
                ) {
                    0.55
                } else {
                    0.0
                } + 0.45 * f32::from(is_hurt),
            );
            self.effects.show_event(event, &tower.combat, tower.is_hunted(), &mut self.random);
            sounds.extend(effects::sound_in(tower, event));
        }
        let time = self.clock.time();
        self.figure.takedown.update(&tower.combat, events, moment);
        self.figure.pose(tower, hero, time, moment);
        let (feet, step) = (self.figure.swordsman.feet, self.figure.swordsman.tween.step);
        let has_trodden = self.figure.swordsman.has_trodden && !tower.hero.tools.is_sneaking;
        sounds.extend(
            self.ambience.sounds(tower).chain(has_trodden.then_some(sounds::FOOTFALL)).map(|sound| (sound, feet)),
        );
        self.rig.update(tower, feet, step.x / TICK, self.figure.takedown.drama(), [time, moment.seconds]);
        let is_fighting = tower.is_hunted() && !tower.is_hidden && !tower.hero.is_between_floors();
        self.hush = ease_toward(self.hush, is_fighting.into(), 4.0, moment.seconds);
        let dusk = shade::dusk(tower.watched_floor().storey.theme);
        self.dusk = self.dusk.mix(dusk, ease_toward(0.0, 1.0, 3.0, moment.seconds));
        self.house.update(tower, self.rig.focus(), quality != Quality::Low, moment.between, moment.seconds);
        self.guards.update(tower, events, moment);

        self.hurt = ease_toward(self.hurt, 0.0, 4.0, moment.seconds);
        // Only the hero's own floor is heard.
        let heard = sounds.into_iter().filter(|(_, at)| (at.y - feet.y).abs() < 0.8 * UNIT);
        let sounds = heard.map(|(sound, at)| (sound, bearing(at.x - feet.x, 0.0, 12.0)));
        let cues = Cues {
            rumble: rumble::felt(events, |own| {
                if matches!(own, TowerEvent::Choke | TowerEvent::Slip) { rumble::WOUND } else { 0.0 }
            }),
            music: Some(music::music_state(tower, step.length() / TICK)),
            wind: if tower.gust().is_some() { 1.0 } else { 0.25 },
            water: progress(9.0, 0.0, feet.y - tower.water),
            enclosed: 0.8 * f32::from(tower.gust().is_none()),
            muffled: (tower.submerged > 0).into(),
            prompts: vec![self.guide.update(tower, self.outlook.fate(tower), events, moment.seconds)],
            pointers: guide::pointers(tower, self.rig.camera().matrix(self.rig.aspect())),
            hurt: self.hurt,
            place: guide::place(tower),
            ..Cues::hearing(sounds, &mut self.random)
        };
        self.climate.heard(time, moment.seconds, cues)
    }

    fn frames(&self, tower: &Tower, assets: &Assets, hero: &Hero, framing: Framing) -> Vec<Frame> {
        vec![self.frame(tower, assets, hero, framing)]
    }

    fn fade_out(_: &Tower, over: f32) -> f32 {
        progress(0.3, 0.45, over)
    }

    fn takes_field_of_view(_: &Tower) -> bool {
        false
    }

    #[inline(never)]
    fn diorama(seed: Seed, params: &Params) -> Option<Box<dyn Diorama>> {
        Some(Box::new(diorama::TowerDiorama::new(seed, params)))
    }
}

impl TowerView {
    #[inline(never)]
    pub(crate) fn frame(&self, tower: &Tower, assets: &Assets, hero: &Hero, framing: Framing) -> Frame {
        let mut frame = Frame::new(self.rig.camera(), INDOORS, assets.patterns.clone(), self.quality);
        // A cutaway has only a front.
        frame.freedom.swing = 0.5;
        let (target, feet) = (self.rig.focus(), self.figure.swordsman.feet);
        let level = Mat4::from_translation(Vec3::Y * self.rig.level());
        frame.time = self.clock.time();
        frame.shadowed = Bounds::around(target, SHADOWED);
        outside::show(&self.climate, tower, &mut frame);
        frame.atmosphere.sky_fill = self.dusk;
        let windows = self.house.show(tower, target, &mut frame);
        outside::show_moonbeams(&self.moonbeam, &windows, &mut frame);
        outside::show_draughts(&self.climate, &windows, &mut frame);
        self.fixtures.show(tower, target, &mut frame);
        shade::chill(self.rig.level(), &mut frame);
        if self.quality != Quality::Low {
            let units = tower.building.floors.iter().flat_map(|floor| {
                let (level, flooring) = (tower.building.level(floor.storey.number), floor.storey.flooring);
                (0..)
                    .zip(flooring)
                    .filter(|(_, it)| *it == Flooring::Stone)
                    .map(move |(column, _)| Vec3::new(column as f32 * UNIT, level, 0.0))
            });
            let dry = units.filter(|at| at.y > tower.water && house::is_near(*at, target)).map(Mat4::from_translation);
            frame.props.push(Prop::new(&self.polish, Material::Water, dry).shadowless());
        }
        let far = Mat4::from_translation(frame.camera.eye);
        frame.props.extend(
            self.skyline
                .iter()
                .map(|(layer, haze)| Prop::new(&layer.mesh, Material::Backdrop { haze: *haze }, [far]).shadowless()),
        );
        let floors = tower
            .building
            .floors
            .iter()
            .map(|floor| (&floor.storey.drops, Vec3::Y * tower.building.level(floor.storey.number)));
        let hanging = floors.flat_map(|(drops, level)| drops.iter().map(move |drop| drop + level));
        drops::show(hanging.filter(|drop| house::is_near(*drop, target)), 1.25, 80.0, &assets.droplet, &mut frame);
        let threats = self.guards.threats(tower);
        if self.hush > 0.01 {
            frame.props.push(Prop::translucent(&Rc::new(shade::hush(self.hush, &threats)), level));
        }
        self.guards.show(tower, &self.house, &self.signs, target, self.between, &mut frame);
        tracks::show(tower, feet, &mut frame);
        self.figure.show(tower, hero, &threats, self.between, &mut frame);
        if !self.figure.takedown.is_on() {
            self.signs.show(&tower.combat.fighters[HERO], feet, self.between, &tower.building.world, &mut frame);
        }
        combat::show_bolts(&tower.combat, self.between, &mut frame);
        self.effects.show(&mut frame);
        frame.props.push(Prop::translucent(&self.gloom, level));
        flood::show(tower.water, &self.flotsam, target, &mut frame);
        if framing == Framing::Debug {
            frame.props.push(debug_draw::marks(tower));
        }
        frame
    }
}
