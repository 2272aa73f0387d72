//! The land as meshes: one part for each mesa, built when it first comes into view.

use super::brook::{self, surface};
use super::materials::{BROOK, GROWING, Regrowths, TURF};
use super::plants::{dry_cover, grove, lush_cover};
use super::{rock, yard};
use crate::art::{Builder, Mark, Model};
use crate::frame::{Frame, Material, Mesh, Prop, Quality, Sprite, SpriteKind};
use crate::math::{Seed, across, heading, right_of, smoothstep, sort_by};
use crate::sim::motion::World;
use crate::stages::highlands::art::scenery;
use crate::stages::highlands::sim::Highlands;
use crate::stages::highlands::sim::land::{CrossingKind, Fixture, Form, Leg, Mesa, MesaKind};
use crate::view::blob;
use glam::{Mat4, Vec3};
use std::rc::Rc;

/// Metres at which a mesa is wholly under the cloud, and over which it rises out of it: on low quality, and on the others.
const HORIZON: [f32; 2] = [350.0, 760.0];
const RISE: f32 = 170.0;
/// Metres from its rim within which a mesa has its ruins and trees, its ground cover, and casts shadows.
const FURNISHED: [f32; 2] = [95.0, 330.0];
const COVERED: [f32; 2] = [20.0, 110.0];
const CASTING: f32 = 50.0;
/// A camera move of more than this many metres in one frame is a cut.
const CUT: f32 = 12.0;

/// What is built of one mesa so far.
#[derive(Default)]
struct Part {
    /// Its meshes: the turf and stone, the yard's masonry, and the water.
    body: Option<[Rc<Mesh>; 3]>,
    /// Where its streams go over the rim.
    lips: Vec<Vec3>,
    fixtures: Option<Model>,
    /// The crowns of its trees, shown after the wave.
    crowns: Option<Rc<Mesh>>,
    /// What grows on it in the drought, and after the wave.
    dry: Option<Rc<Mesh>>,
    lush: Option<Rc<Mesh>>,
}

/// The meshes of the legs, and then of the buttes.
pub struct Terrain {
    seed: Seed,
    is_ornate: bool,
    parts: Vec<Part>,
    /// Where the eye was when it was last streamed.
    eye: Vec3,
}

impl Terrain {
    pub fn new(seed: Seed) -> Self {
        Self { seed, is_ornate: false, parts: Vec::new(), eye: Vec3::ZERO }
    }

    /// Builds what an `eye` is near enough to see, and drops the detail that it has left behind.
    pub fn stream(&mut self, highlands: &Highlands, eye: Vec3, is_ornate: bool) {
        if std::mem::replace(&mut self.is_ornate, is_ornate) != is_ornate {
            self.parts.clear();
        }
        let is_cut = std::mem::replace(&mut self.eye, eye).distance(eye) > CUT || self.parts.is_empty();
        let mut ration = Ration(if is_cut { usize::MAX } else { 1 });
        let (world, grade) = (highlands.world(), usize::from(is_ornate));
        self.parts.resize_with(mesas(highlands).count(), Part::default);
        for (i, (part, (mesa, leg))) in (0..).zip(self.parts.iter_mut().zip(mesas(highlands))) {
            let model =
                |purpose, build: &dyn Fn(&mut Builder)| Builder::model(self.seed.stream(purpose, i), is_ornate, build);
            let range = range(mesa, eye);
            let yard = highlands.land().yard.as_ref().filter(|_| mesa.kind == MesaKind::Court);
            ration.keep(&mut part.body, range < HORIZON[grade], || {
                let mut water = Mesh::default();
                let courses = brook::courses(mesa);
                courses.iter().for_each(|course| brook::water(&mut water, mesa, course, world));
                part.lips = courses.iter().flat_map(|course| course.last()).map(|lip| mesa.ground(*lip)).collect();
                let all = || leg.into_iter().flat_map(Leg::mesas).chain(leg.is_none().then_some(mesa));
                let land = model("turf", &|b| {
                    all().for_each(|mesa| rock::turf(b, mesa));
                    all().for_each(|mesa| rock::stone(b, mesa));
                    leg.into_iter().flat_map(Leg::arches).for_each(|arch| rock::arch(b, arch));
                });
                let masonry = model("stone", &|b| yard.into_iter().for_each(|yard| yard::masonry(b, yard, mesa)));
                [land.mesh, masonry.mesh, Rc::new(water)]
            });
            let (is_furnished, is_covered) = (range < FURNISHED[grade], leg.is_some() && range < COVERED[grade]);
            ration.keep(&mut part.fixtures, is_furnished, || match leg {
                Some(leg) => model("furniture", &|b| {
                    furnish(b, leg, world);
                    yard.into_iter().for_each(|yard| yard::banners(b, yard));
                }),
                None => model("grove", &|b| grove(b, mesa, false)),
            });
            ration.keep(&mut part.crowns, is_furnished, || match leg {
                Some(leg) => model("crowns", &|b| crown(b, &leg.furniture.fixtures)).mesh,
                None => model("grove", &|b| grove(b, mesa, true)).mesh,
            });
            ration.keep(&mut part.dry, is_covered, || model("dry", &|b| dry_cover(b, mesa, yard, world)).mesh);
            ration.keep(&mut part.lush, is_covered, || model("lush", &|b| lush_cover(b, mesa, yard, world)).mesh);
        }
    }

    pub fn show(&self, highlands: &Highlands, regrowths: &Regrowths, frame: &mut Frame) {
        let (eye, ahead) = (frame.camera.eye, (frame.camera.turn * Vec3::NEG_Z).with_y(0.0).normalize_or_zero());
        let horizon = HORIZON[usize::from(self.is_ornate)];
        let mut props = Vec::new();
        for (part, (mesa, leg)) in self.parts.iter().zip(mesas(highlands)) {
            let (range, offset) = (range(mesa, eye), across(eye, mesa.centre));
            // The culling radius, enlarged for a leg to take in its crossing.
            let girth = 1.3 * mesa.radii.y + if leg.is_some() { 70.0 } else { 15.0 };
            let is_aside = offset.dot(right_of(ahead)).abs() * 0.45 - offset.dot(ahead) * 0.9 > girth;
            let Some([land, masonry, water]) = part.body.as_ref().filter(|_| range < CASTING || !is_aside) else {
                continue;
            };
            let place = Mat4::from_translation(
                Vec3::NEG_Y * (mesa.centre.y + 25.0) * smoothstep(horizon - RISE, horizon, range),
            );
            let casts = range < CASTING && frame.quality != Quality::Low;
            let is_reached = regrowths.iter().any(|regrowth| {
                regrowth.radius > 0.0 && regrowth.radius > across(regrowth.centre, mesa.centre).length() - girth
            });
            let mut add = |mesh: &Rc<Mesh>, material: Material, casts: bool| {
                if mesh.triangles() > 0 && (is_reached || ![GROWING, BROOK].contains(&material)) {
                    props.push((range, Prop { casts, ..Prop::new(mesh, material, [place]) }));
                }
            };
            add(land, TURF, casts);
            add(masonry, Material::Solid, casts);
            add(water, BROOK, false);
            part.fixtures.iter().for_each(|fixtures| add(&fixtures.mesh, Material::OccluderCutout, casts));
            part.crowns.iter().for_each(|crowns| add(crowns, GROWING, casts && is_green(mesa, regrowths)));
            part.dry.iter().for_each(|dry| add(dry, Material::OccluderCutout, casts));
            part.lush.iter().for_each(|lush| add(lush, GROWING, false));
            if range < COVERED[1] && is_green(mesa, regrowths) {
                part.lips.iter().for_each(|lip| brook::show_spray(mesa, *lip, frame));
            }
            if let Some(leg) = leg.filter(|_| range < COVERED[0]) {
                shade(&leg.furniture.fixtures, highlands.world(), frame);
            }
        }
        sort_by(&mut props, |a, b| a.0.total_cmp(&b.0));
        frame.props.extend(props.into_iter().map(|(_, prop)| prop));
        // The lamp of the checkpoint that counts.
        let marks =
            self.parts.get(highlands.leg).and_then(|part| part.fixtures.as_ref()).map(|fixtures| &fixtures.marks);
        for &(mark, at) in marks.into_iter().flatten() {
            if let Mark::Lamp { radius, color } = mark {
                frame.sprites.push(Sprite { kind: SpriteKind::Halo, at, radius: 0.5 * radius, color, strength: 0.5 });
            }
        }
    }
}

/// With no shadow map, ruins and trees would float. Each blob lies beside a foot, where a ray can find the ground.
fn shade(fixtures: &[Fixture], world: &World, frame: &mut Frame) {
    for (at, girth) in fixtures.iter().filter_map(|fixture| Some((fixture.at, fixture.girth()?))) {
        blob::show_if_shadowless(at + Vec3::X * (girth + 0.2), 1.5 + girth, world, frame);
    }
}

fn mesas(highlands: &Highlands) -> impl Iterator<Item = (&Mesa, Option<&Leg>)> {
    let legs = highlands.land().legs.iter().map(|leg| (&leg.mesa, Some(leg)));
    legs.chain(highlands.land().buttes.iter().map(|butte| (butte, None)))
}

/// Level metres from `eye` to about the nearest of a mesa.
fn range(mesa: &Mesa, eye: Vec3) -> f32 {
    across(eye, mesa.centre).length() - mesa.radii.y
}

/// Whether the regrowth wave has passed a mesa's centre. Needed as the shadow pass does not run the wave's shader.
fn is_green(mesa: &Mesa, regrowths: &Regrowths) -> bool {
    regrowths.iter().any(|regrowth| regrowth.radius > across(regrowth.centre, mesa.centre).length() + 30.0)
}

/// How many more models may be built in this frame. Building several at once would drop the frame.
struct Ration(usize);

impl Ration {
    fn keep<T>(&mut self, slot: &mut Option<T>, is_wanted: bool, build: impl FnOnce() -> T) {
        if !is_wanted {
            *slot = None;
        } else if slot.is_none() && self.0 > 0 {
            (*slot, self.0) = (Some(build()), self.0 - 1);
        }
    }
}

pub fn stand(b: &mut Builder, at: Vec3, facing: Vec3, build: impl FnOnce(&mut Builder)) {
    b.turned(at, -heading(facing).to_degrees(), build);
}

fn furnish(b: &mut Builder, leg: &Leg, world: &World) {
    for fixture in &leg.furniture.fixtures {
        stand(b, fixture.at, fixture.facing, |b| match fixture.form {
            Form::Pillar { height } => scenery::pillar(b, height),
            Form::Wall { length, height } => scenery::wall(b, length, height),
            Form::Gateway => scenery::gateway(b),
            Form::Boulder { radius, height } => scenery::boulder(b, radius, height),
            Form::Tree { height } => scenery::tree(b, height),
            Form::Basin => scenery::basin(b),
            Form::CityGate => scenery::city_gate(b),
        });
    }
    brook::courses(&leg.mesa).iter().for_each(|course| brook::bed(b, &leg.mesa, course, world));
    let (checkpoint, way) = leg.checkpoint();
    stand(b, surface(&leg.mesa, checkpoint + way * 7.0 - right_of(way) * 5.5, world), way, scenery::cairn);
    for geyser in leg.crossing.iter().filter(|crossing| crossing.kind == CrossingKind::Geyser) {
        b.at(leg.mesa.ground(geyser.updrafts[0].top), scenery::vent);
    }
}

fn crown(b: &mut Builder, fixtures: &[Fixture]) {
    for fixture in fixtures {
        if let Form::Tree { height } = fixture.form {
            stand(b, fixture.at, fixture.facing, |b| scenery::crown(b, height));
        }
    }
}
