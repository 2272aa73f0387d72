//! The tower in the Workshop: its lowest floors as one cutaway, with the guards on their rounds.

mod chart;
mod notes;

use super::{cones, guards, house};
use crate::art::palette::INDOORS;
use crate::art::translucent::band;
use crate::art::{Builder, Model};
use crate::frame::{Atmosphere, Frame, Material, Mesh, Prop, Quality, SkinnedMesh};
use crate::math::{Seed, sort_by};
use crate::sim::combat::tuning::BLADE;
use crate::sim::combat::{Combat, Fighter, Team};
use crate::sim::{EventLog, TICK, Ticks};
use crate::stages::tower::art::{self as models, Plan};
use crate::stages::tower::sim::storey::{Cell, DoorKind, FixtureKind, Storey, middle_of};
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use crate::stages::tower::sim::{Floor, Params, Track};
use crate::view::combat::Puppet;
use crate::view::diorama::{Diorama, Notes, Orbit};
use crate::view::{Assets, Moment, drops};
use chart::Chart;
use glam::{EulerRot, Mat4, Quat, Vec2, Vec3, vec2, vec3};
use house::PARTS;
use std::rc::Rc;

/// Floors on show.
const FLOORS: usize = 20;
/// Radians by which the camera looks down at first. The skyline was laid out for no more.
const PITCH: f32 = 0.2;
/// Plain parts that one frame may build. An ornate one counts as three.
const BUDGET: usize = 48;
/// Metres from the camera within which a part is ornate.
const CLOSE: f32 = 31.0;
/// The most seconds that the guards walk in one frame.
const LONGEST_STEP: f32 = 0.1;

/// One floor on show.
struct Tier {
    floor: Floor,
    combat: Combat,
    /// The y of its floor.
    level: f32,
    /// Where each guard started.
    posts: Vec<Cell>,
    puppets: Vec<Puppet>,
    plan: Plan,
    /// Plain, and ornate.
    parts: [[Option<Model>; 2]; PARTS],
}

/// The art that no setting changes.
struct Fittings {
    door: Model,
    car: Model,
    crown: Model,
    rock: Model,
    chandelier: Model,
    guards: Vec<SkinnedMesh>,
    skyline: [(Model, f32); 3],
}

/// The generated world, from outside.
pub struct TowerDiorama {
    params: Params,
    /// From the lowest up.
    tiers: Vec<Tier>,
    fittings: Fittings,
    /// Ticks that the guards have walked, and the part of the next.
    walked: (Ticks, f32),
    /// The last frame's time.
    time: Option<f32>,
    /// The overlays that are drawn on the cut, with the eye and the names that they were drawn for.
    chart: Option<(Rc<Mesh>, Vec3, Vec<String>)>,
}

impl TowerDiorama {
    /// The world of a seed and some settings.
    pub fn new(seed: Seed, params: &Params) -> Self {
        let floors = if params.pieces.is_empty() { FLOORS } else { params.pieces.len() };
        let above = |below: Option<&Storey>| Some(Storey::above(below, seed, params));
        let storeys = std::iter::successors(above(None), |below| above(Some(below))).take(floors);
        let [door, car, crown, rock, chandelier] =
            [models::door_leaf, models::lift_car, models::crown, models::rock, models::chandelier]
                .map(|build| Builder::model(seed.stream("house", 0), true, build));
        let skyline = models::skyline(Seed::from_text("headwater"));
        Self {
            params: *params,
            tiers: storeys.map(|storey| Tier::new(storey, seed, params)).collect(),
            fittings: Fittings { door, car, crown, rock, chandelier, guards: guards::pieces(), skyline },
            walked: (0, 0.0),
            time: None,
            chart: None,
        }
    }

    /// Lets the guards walk on to a frame's `time`.
    fn patrol(&mut self, time: f32) {
        let seconds =
            self.time.replace(time).filter(|last| time > *last).map_or(0.0, |last| LONGEST_STEP.min(time - last));
        let due = self.walked.1 + seconds / TICK;
        for _ in 0..due as Ticks {
            self.walked.0 += 1;
            let mut events = EventLog::default();
            self.tiers.iter_mut().for_each(|tier| tier.floor.tick(None, &mut tier.combat, &mut events));
        }
        self.walked.1 = due.fract();
        for Tier { puppets, combat, .. } in &mut self.tiers {
            for (puppet, own) in puppets.iter_mut().zip(&combat.fighters) {
                puppet.update(own, self.walked.0, Moment { between: self.walked.1, seconds });
            }
        }
    }

    fn show_chart(&mut self, overlays: &[String], frame: &mut Frame) {
        let eye = frame.camera.eye;
        self.chart.take_if(|(_, from, names)| *from != eye || names != overlays);
        let (mesh, ..) = self.chart.get_or_insert_with(|| {
            let mut mesh = Mesh::default();
            self.tiers.iter().for_each(|tier| Chart::new(tier, eye, &mut mesh).draw(overlays));
            (Rc::new(mesh), eye, overlays.to_vec())
        });
        frame.props.push(Prop::translucent(mesh, Mat4::IDENTITY));
    }

    /// The skyline is a billboard, so it turns with the camera, and the moon with it.
    fn show_skyline(&self, frame: &mut Frame) {
        let (yaw, pitch, _) = frame.camera.turn.to_euler(EulerRot::YXZ);
        let turn = Quat::from_euler(EulerRot::YXZ, yaw, (pitch + PITCH).min(0.0), 0.0);
        let far = Mat4::from_scale_rotation_translation(Vec3::splat(2.0), turn, frame.camera.eye);
        frame.atmosphere.toward_disc = Quat::from_rotation_y(yaw) * INDOORS.toward_disc;
        let layer = |(layer, haze): &(Model, f32)| Prop::new(&layer.mesh, Material::Backdrop { haze: *haze }, [far]);
        frame.props.extend(self.fittings.skyline.iter().map(layer).map(Prop::shadowless));
    }
}

impl Tier {
    fn new(storey: Storey, seed: Seed, params: &Params) -> Self {
        let (level, plan) = ((storey.number - 1) as f32 * UNIT, house::plan_of(&storey, seed));
        let mut fighters = vec![Fighter::new(Team::Clay, BLADE, Vec3::ZERO, Vec3::X); params.guards.most];
        let floor = Floor::new(storey, level, seed, params, 0, &mut fighters);
        fighters.truncate(floor.guards.len());
        let posts = floor.guards.iter().map(|guard| guard.round.point).collect();
        let puppets = fighters.iter().map(|own| Puppet::new(own, 0)).collect();
        Self { floor, combat: Combat::new(fighters), level, posts, puppets, plan, parts: Default::default() }
    }

    /// Builds what it can out of a `budget`, and shows what there is. Says whether that is all.
    fn show_parts(&mut self, budget: &mut usize, may_be_ornate: bool, frame: &mut Frame) -> bool {
        let mut is_whole = true;
        for (part, models) in self.parts.iter_mut().enumerate() {
            let middle = vec3((2 * part + 1) as f32 * UNIT, self.level, 0.0);
            let is_ornate = may_be_ornate && middle.distance(frame.camera.eye) < CLOSE;
            let wanted = usize::from(is_ornate);
            if models[wanted].is_none() && *budget > 0 {
                *budget = budget.saturating_sub(1 + 2 * wanted);
                models[wanted] = Some(self.plan.part(part, is_ornate));
            }
            is_whole &= models[wanted].is_some();
            if let Some(model) = models[wanted].as_ref().or(models[1 - wanted].as_ref()) {
                house::show(model, vec![Mat4::from_translation(Vec3::Y * self.level)], frame);
                house::show_moonlight(&self.plan, part, self.level, &mut Vec::new(), frame);
            }
        }
        is_whole
    }

    fn show_guards(&self, pieces: &[SkinnedMesh], mut sight: Option<&mut Mesh>, frame: &mut Frame) {
        for (guard, puppet) in self.floor.guards.iter().zip(&self.puppets) {
            let own = &self.combat.fighters[guard.fighter];
            // Guards are small from here, and need more light than in play.
            let light = guards::AMBIENT + self.plan.light_at(puppet.feet.with_y(1.2), &|_| 1.0);
            let lantern = guards::show_body(pieces, guard, own, puppet, light, frame);
            if let Some(mesh) = &mut sight {
                cones::add_cone(mesh, guard, own, (puppet.feet, lantern), &self.floor, 1.0);
                // Most floors are seen nearly edge-on, so the cone gets an upright section too.
                let far = puppet.feet + own.facing * self.floor.storey.sight(puppet.feet, own.facing, guard.cone()[0]);
                let eye = puppet.feet + Vec3::Y * 0.85 * own.build.body.height;
                band(mesh, [[(eye, cones::CALM, 0.7); 2], [0.1, 2.8].map(|y| (far + Vec3::Y * y, cones::CALM, 0.35))]);
            }
        }
    }
}

impl Diorama for TowerDiorama {
    fn atmosphere(&self) -> Atmosphere {
        INDOORS
    }

    fn orbit(&self) -> Orbit {
        Orbit { share: 0.13, yaw: 0.0, pitch: PITCH, range: 26.0 }
    }

    fn swing(&self) -> Vec2 {
        vec2(0.9, 0.5)
    }

    fn focus(&self, share: f32) -> Vec3 {
        vec3(COLUMNS as f32 / 2.0, 0.5 + share * (self.tiers.len() - 1) as f32, -0.5) * UNIT
    }

    fn notes(&self) -> Notes {
        notes::of(&self.tiers, &self.params)
    }

    fn show(&mut self, share: f32, overlays: &[String], assets: &Assets, frame: &mut Frame) -> bool {
        self.patrol(frame.time);
        let may_be_ornate = frame.quality != Quality::Low;
        let focus = self.focus(share);
        // As far up and down as an upright phone shows.
        let reach = 1.1 * focus.distance(frame.camera.eye) + 2.0 * UNIT;
        let remoteness = |tier: &Tier| (tier.level + UNIT / 2.0 - focus.y).abs();
        let mut near: Vec<&mut Tier> = self.tiers.iter_mut().filter(|tier| remoteness(tier) < reach).collect();
        sort_by(&mut near, |a, b| remoteness(a).total_cmp(&remoteness(b)));

        let (mut budget, mut is_whole) = (BUDGET, true);
        let (mut doors, mut cars, mut chandeliers, mut cones) = (Vec::new(), Vec::new(), Vec::new(), Mesh::default());
        let shows_sight = overlays.iter().any(|name| name == notes::SIGHT);
        for tier in near {
            is_whole &= tier.show_parts(&mut budget, may_be_ornate, frame);
            tier.show_guards(&self.fittings.guards, shows_sight.then_some(&mut cones), frame);
            let (storey, level) = (&tier.floor.storey, tier.level);
            let hung = storey.all(FixtureKind::Chandelier).map(|(_, chandelier)| chandelier.mark() + Vec3::Y * level);
            chandeliers.extend(hung.map(Mat4::from_translation));
            doors.extend(
                storey
                    .doors
                    .iter()
                    .filter(|door| door.kind != DoorKind::Window)
                    .map(|door| house::door_place(door.column, level, door.is_open.into())),
            );
            let lift = storey.shaft.filter(|shaft| shaft.foot == storey.number);
            cars.extend(
                lift.map(|shaft| Mat4::from_translation(vec3(middle_of(shaft.column), level, Track::Back.z()))),
            );
            drops::show(storey.drops.iter().map(|drop| drop + Vec3::Y * level), 1.25, 200.0, &assets.droplet, frame);
        }
        let Fittings { door, car, crown, rock, chandelier, .. } = &self.fittings;
        house::show(chandelier, chandeliers, frame);
        house::show(door, doors, frame);
        house::show(car, cars, frame);
        house::show(crown, vec![Mat4::from_translation(Vec3::Y * self.tiers.len() as f32 * UNIT)], frame);
        house::show(rock, vec![Mat4::IDENTITY], frame);
        self.show_skyline(frame);
        frame.props.push(Prop::translucent(&Rc::new(cones), Mat4::IDENTITY));
        self.show_chart(overlays, frame);
        is_whole
    }
}
