//! The tower, seen as a cutaway.

mod camera;
mod debug_draw;
mod diorama;
mod effects;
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
mod tracks;

use crate::art::palette::{INDOORS, MAGIC};
use crate::art::{Model, markers, moves};
use crate::frame::{Frame, Material, Mesh, Outline, Prop, Quality, Rgb, Through};
use crate::math::{Bounds, Seed, Stream, ease_toward, progress};
use crate::sim::combat::Fighter;
use crate::sim::{Stamped, TICK};
use crate::stages::tower::sim::events::{Event, TowerEvent};
use crate::stages::tower::sim::tuning::UNIT;
use crate::stages::tower::sim::{HERO, Params, Tower};
use crate::stages::tower::{art as models, sounds};
use crate::view::assets::mesh;
use crate::view::clock::Clock;
use crate::view::combat::{self, Signs, Swordsman};
use crate::view::diorama::Diorama;
use crate::view::hearing::pan;
use crate::view::showcase::Showcase;
use crate::view::stage::{Preferences, StageView, Update};
use crate::view::weather::Climate;
use crate::view::{Assets, Cues, Framing, Hero, Moment, blob, drops, rumble};
use camera::CameraRig;
use effects::Effects;
use glam::{Mat4, Vec3};
use guards::{AMBIENT, Guards};
use house::House;
use outlook::Outlook;
use std::rc::Rc;
use takedown::Takedown;

/// The scale at which the hero is drawn, so that it does not look small beside the guards.
pub(crate) const STATURE: f32 = 1.12;
/// Seconds between two warnings of the water.
const TIDE: f32 = 2.5;
/// Its weathers, besides fair.
const CLIMATES: &[Climate] = &[Climate::MIST, Climate::SNOW, Climate::STORM];
/// The space in which shadows fall, round the camera's target.
const SHADOWED: Vec3 = Vec3::new(40.0, 18.0, 12.0);

/// Everything about a climb that is only for show.
pub struct TowerView {
    house: House,
    climate: Climate,
    skyline: Vec<(Model, f32)>,
    eye: Rc<Mesh>,
    gloom: Rc<Mesh>,
    flotsam: Rc<Mesh>,
    moonbeam: Rc<Mesh>,
    polish: Rc<Mesh>,
    signs: Signs,
    guards: Guards,
    swordsman: Swordsman,
    takedown: Takedown,
    rig: CameraRig,
    effects: Effects,
    outlook: Outlook,
    random: Stream,
    /// The number of the floor that was at y = 0 at the last update.
    origin: u32,
    between: f32,
    pub(crate) quality: Quality,
    clock: Clock,
    /// How far the hero has ducked into hiding, and how hard it was just hit, from 0 to 1.
    hidden: f32,
    hurt: f32,
    /// How far the scene is dimmed round a fight, from 0 to 1.
    hush: f32,
    /// Seconds since the climb ended, and until the water may be warned of again.
    over: f32,
    tide: f32,
}

impl StageView for TowerView {
    type Sim = Tower;

    const GALLERY: &[Showcase] = &[guard_gallery::SHOWCASE, gallery::SHOWCASE];

    #[inline(never)]
    fn new(seed: Seed, tower: &Tower) -> Self {
        let own = &tower.combat.fighters[HERO];
        Self {
            house: House::new(seed),
            climate: Climate::of(seed, "tower weather", CLIMATES),
            skyline: models::skyline(Seed::from_text("headwater")).into(),
            eye: mesh(markers::shut_eye),
            gloom: Rc::new(shade::gloom()),
            flotsam: mesh(flood::flotsam),
            moonbeam: Rc::new(outside::moonbeam()),
            polish: Rc::new(shade::polish()),
            signs: Signs::default(),
            guards: Guards::default(),
            swordsman: Swordsman::new(own, tower.now()),
            takedown: Takedown::default(),
            rig: CameraRig::new(own.feet),
            effects: Effects::default(),
            outlook: Outlook::default(),
            random: seed.stream("view", 0),
            origin: tower.building.origin,
            between: 1.0,
            quality: Quality::Low,
            clock: Clock::at(tower.now()),
            hidden: 0.0,
            hurt: 0.0,
            hush: 0.0,
            over: 0.0,
            tide: 0.0,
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
            let is_hurt = matches!(event, Event::Hit { fighter: HERO, .. } | Event::Own(TowerEvent::Choke));
            self.hurt = self.hurt.max(is_hurt.into());
            self.rig.shake.jolt(
                if matches!(event, Event::Hit { .. } | Event::Takedown { .. } | Event::Own(TowerEvent::Bars)) {
                    0.55
                } else {
                    0.0
                } + 0.45 * f32::from(is_hurt),
            );
            self.effects.show_event(event, tower, &mut self.random);
            sounds.extend(effects::sound_of(event, tower));
        }
        self.takedown.update(&tower.combat, events, moment);
        self.rig.dolly(tower, self.takedown.drama(), moment.seconds);
        self.pose(tower, hero, moment);
        let (feet, time) = (self.swordsman.feet, self.clock.time());
        let is_lapping = feet.y - tower.water < guide::LAPPING && tower.end.is_none();
        self.tide = if is_lapping && self.tide <= 0.0 { TIDE } else { self.tide - moment.seconds };
        sounds.extend(
            [(self.swordsman.has_trodden, sounds::FOOTFALL), (self.tide == TIDE, sounds::TIDE)]
                .into_iter()
                .filter(|(is_due, _)| *is_due)
                .map(|(_, sound)| (sound, feet)),
        );
        self.rig.update(feet, self.swordsman.facing, self.swordsman.tween.step.x / TICK, time, moment.seconds);
        let is_fighting = tower.floor().is_barred && !tower.is_hidden && !tower.hero.is_between_floors();
        self.hush = ease_toward(self.hush, is_fighting.into(), 4.0, moment.seconds);
        self.house.update(tower, self.rig.target, quality != Quality::Low, moment.between, moment.seconds);
        self.guards.update(tower, events, moment);

        self.hurt = ease_toward(self.hurt, 0.0, 4.0, moment.seconds);
        // Only the hero's own floor is heard.
        let heard = sounds.into_iter().filter(|(_, at)| (at.y - feet.y).abs() < 0.8 * UNIT);
        let sounds = heard.map(|(sound, at)| (sound, pan(at.x - feet.x, 12.0)));
        let cues = Cues {
            rumble: rumble::felt(events, |own| if *own == TowerEvent::Choke { rumble::WOUND } else { 0.0 }),
            music: Some(music::music_state(tower, self.swordsman.tween.step.length() / TICK)),
            wind: 0.25 + 0.9 * progress(5.0, 0.0, feet.y - tower.water),
            enclosed: 0.6,
            muffled: (tower.submerged > 0).into(),
            prompts: vec![guide::prompt(tower, self.outlook.fate(tower))],
            pointers: guide::pointers(tower, self.rig.target, self.rig.zoom()),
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
        let (target, feet) = (self.rig.target, self.swordsman.feet);
        let level = Mat4::from_translation(Vec3::Y * self.rig.level());
        frame.time = self.clock.time();
        frame.shadowed = Bounds::around(target, SHADOWED);
        outside::show(&self.climate, tower, &mut frame);
        let windows = self.house.show(tower, target, &mut frame);
        outside::show_moonbeams(&self.moonbeam, &windows, &mut frame);
        outside::show_draughts(&self.climate, &windows, &mut frame);
        shade::chill(self.rig.level(), &mut frame);
        if self.quality != Quality::Low {
            let floors = tower.building.floors.iter().map(|floor| tower.building.level(floor.storey.number));
            let dry = floors.filter(|level| *level > tower.water).map(|level| Mat4::from_translation(Vec3::Y * level));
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
        self.show_hero(tower, hero, &threats, &mut frame);
        combat::show_bolts(&tower.combat, self.between, &mut frame);
        self.effects.show(&mut frame);
        frame.props.push(Prop::translucent(&self.gloom, level));
        flood::show(tower.water, &self.flotsam, target, &mut frame);
        if framing == Framing::Debug {
            frame.props.push(debug_draw::marks(tower));
        }
        frame
    }

    fn pose(&mut self, tower: &Tower, hero: &mut Hero, moment: Moment) {
        let (own, body, is_on) = (&tower.combat.fighters[HERO], &tower.hero.body, tower.end.is_none());
        // The simulation stops at the fatal blow, so the view advances the fall animation itself.
        self.over += moment.seconds * f32::from(!is_on);
        let mut own: Fighter = own.clone();
        own.ticks += (self.over / TICK) as u32;
        let is_riding = body.lift(&tower.building).is_some() && !body.is_crossing();
        let speed = self.swordsman.tween.step.length() / TICK * f32::from(is_on && !is_riding);
        self.swordsman.update(&own, speed, hero.skeleton(), tower.now(), moment);
        self.swordsman.arm(&own, tower.floor().is_barred && !tower.is_hidden, true, moment.seconds);
        self.hidden = ease_toward(self.hidden, tower.is_hidden.into(), 12.0, moment.seconds);
        let stance = self
            .swordsman
            .stance(self.clock.time())
            .blend(&moves::crouch(), 0.8 * self.hidden * progress(2.0, 0.0, speed));
        let wind =
            self.swordsman.place().inverse().transform_vector3(-self.swordsman.tween.step / TICK) * f32::from(is_on);
        hero.strike(self.takedown.over(self.swordsman.fighting(stance), speed), wind + Vec3::Z * 0.6, moment.seconds);
    }

    /// Shows the hero: lit against a patch of shade in the open, and dark under a shut-eye icon when hidden.
    fn show_hero(&self, tower: &Tower, hero: &Hero, threats: &[Vec3], frame: &mut Frame) {
        let (own, feet, place) = (
            &tower.combat.fighters[HERO],
            self.swordsman.feet,
            self.swordsman.place()
                * self.takedown.flight()
                * Mat4::from_scale(Vec3::splat(STATURE))
                * self.swordsman.tumble,
        );
        let light =
            (1.9 * AMBIENT + 0.4 * self.house.light_at(feet, tower)).lerp(Vec3::new(-0.06, 0.06, 0.3), self.hidden);
        hero.show_outlined(
            place,
            light,
            Outline { color: MAGIC.mix(Rgb::hex(0x2CA8C0), self.hidden), through: Through::Silhouette },
            frame,
        );
        hero.show_blade(place, self.takedown.blade(self.swordsman.blade()), frame);
        blob::show(feet, 0.65, &tower.building.world, frame);
        if !self.takedown.is_on() {
            self.signs.show(own, feet, self.between, &tower.building.world, frame);
        }
        shade::show_behind(feet, STATURE * own.build.body.height, threats, frame);
        let eye = combat::badge(feet + Vec3::Y * 1.9, 0.9 * self.hidden, &frame.camera);
        frame.props.push(Prop::new(&self.eye, Material::Solid, (self.hidden > 0.02).then_some(eye)).shadowless());
    }
}
