//! The land as meshes: one part for each site, built when it first comes into view.

use super::brook::{self, surface};
use super::materials::{BROOK, GROWING, Regrowths, TURF};
use super::meadow::Meadow;
use super::plants::{dry_cover, fringe, grove, lush_cover};
use super::rock::{self, Facets};
use super::sites::{self, Site};
use super::yard;
use crate::art::{Builder, Mark, Piecemeal, Ration, Steps};
use crate::frame::{Frame, Material, Mesh, Prop, Quality, Sprite, SpriteKind};
use crate::math::{Seed, across, heading, right_of, smoothstep, sort_by};
use crate::sim::motion::World;
use crate::stages::highlands::art::scenery;
use crate::stages::highlands::sim::Highlands;
use crate::stages::highlands::sim::land::{Fixture, Form, Leg, MesaKind};
use crate::view::{Assets, blob, foliage};
use glam::{Mat4, Vec3};
use std::rc::Rc;

/// Metres at which a mesa is wholly under the cloud, and over which it rises out of it: on low quality, and on the others.
const HORIZON: [f32; 2] = [280.0, 760.0];
const RISE: f32 = 170.0;
/// Metres from its rim within which a mesa has its ruins and trees, its ground cover, and casts shadows.
const FURNISHED: [f32; 2] = [48.0, 330.0];
const COVERED: [f32; 2] = [20.0, 110.0];
const CASTING: f32 = 50.0;
/// A camera move of more than this many metres in one frame is a cut.
const CUT: f32 = 12.0;

/// What is built of one mesa so far.
#[derive(Default)]
struct Part {
    /// The triangles of its mesas, until the land is built.
    facets: Vec<Facets>,
    land: Piecemeal,
    /// The yard's.
    masonry: Piecemeal,
    water: Option<Rc<Mesh>>,
    /// Where its streams go over the rim.
    lips: Vec<Vec3>,
    fixtures: Piecemeal,
    /// The crowns of its trees, shown after the wave.
    crowns: Piecemeal,
    /// What grows on it in the drought, and after the wave.
    dry: Piecemeal,
    lush: Piecemeal,
    meadow: Meadow,
}

/// The meshes of each site.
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
    pub fn stream(&mut self, highlands: &Highlands, eye: Vec3, quality: Quality) {
        let is_ornate = quality != Quality::Low;
        if std::mem::replace(&mut self.is_ornate, is_ornate) != is_ornate {
            self.parts.clear();
        }
        let is_cut = std::mem::replace(&mut self.eye, eye).distance(eye) > CUT || self.parts.is_empty();
        let (world, grade, ration) = (highlands.world(), usize::from(is_ornate), &mut Ration::new(is_cut));
        self.parts.resize_with(sites::all(highlands.land()).count(), Part::default);
        for (i, (part, site)) in (0..).zip(self.parts.iter_mut().zip(sites::all(highlands.land()))) {
            let (range, leg) = (site.range(eye), site.leg());
            if range >= horizon(site, is_ornate) {
                *part = Part::default();
                continue;
            }
            let yard =
                highlands.land().yard.as_ref().filter(|_| leg.is_some_and(|leg| leg.mesa.kind == MesaKind::Court));
            if part.land.model().is_some() {
                part.facets.clear();
            } else {
                let next = site.mesas().skip(part.facets.len());
                part.facets.extend(next.take_while(|_| ration.take()).map(Facets::of));
            }
            if let Some(mesa) = site.ground().filter(|_| part.water.is_none() && ration.take()) {
                let (mut water, courses) = (Mesh::default(), brook::courses(mesa));
                courses.iter().for_each(|course| brook::water(&mut water, mesa, course, world));
                part.lips = courses.iter().flat_map(|course| course.last()).map(|lip| mesa.ground(*lip)).collect();
                part.water = Some(Rc::new(water));
            }
            let mut keep = |model: &mut Piecemeal, is_wanted: bool, purpose, recipe: &dyn Fn(&mut Steps)| {
                if is_wanted {
                    model.advance(ration, &|| Builder::new(self.seed.stream(purpose, i), is_ornate), recipe);
                } else {
                    *model = Piecemeal::default();
                }
            };
            keep(&mut part.land, true, "turf", &|steps| {
                site.mesas().zip(&part.facets).for_each(|(mesa, facets)| facets.build(steps, mesa));
                let stacks =
                    site.mesas().filter(|mesa| site.ground().is_none_or(|ground| !std::ptr::eq(ground, *mesa)));
                stacks.for_each(|mesa| steps.step(|b| fringe(b, mesa)));
                site.arch().into_iter().for_each(|arch| steps.step(|b| rock::arch(b, arch)));
                site.spans().iter().for_each(|span| steps.step(|b| rock::span(b, span)));
            });
            let Some(mesa) = site.ground() else { continue };
            keep(&mut part.masonry, yard.is_some(), "stone", &|steps| {
                yard.into_iter().for_each(|yard| steps.step(|b| yard::masonry(b, yard, mesa)));
            });
            let (is_furnished, is_covered) = (range < FURNISHED[grade], leg.is_some() && range < COVERED[grade]);
            keep(&mut part.fixtures, is_furnished, if leg.is_some() { "furniture" } else { "grove" }, &|steps| {
                match leg {
                    Some(leg) => furnish(steps, leg, world),
                    None => steps.step(|b| grove(b, mesa, false)),
                }
                yard.into_iter().for_each(|yard| steps.step(|b| yard::banners(b, yard)));
            });
            keep(&mut part.crowns, is_furnished, if leg.is_some() { "crowns" } else { "grove" }, &|steps| match leg {
                Some(leg) => steps.step(|b| crown(b, &leg.furniture.fixtures)),
                None => steps.step(|b| grove(b, mesa, true)),
            });
            keep(&mut part.dry, is_covered, "dry", &|steps| dry_cover(steps, mesa, yard, world));
            keep(&mut part.lush, is_covered, "lush", &|steps| lush_cover(steps, mesa, yard, world, is_ornate));
            match part.land.model().filter(|_| is_covered && is_ornate) {
                Some(land) => part.meadow.stream((mesa, yard), &land.mesh, eye, quality, ration),
                None => part.meadow = Meadow::default(),
            }
        }
    }

    pub fn show(&self, highlands: &Highlands, regrowths: &Regrowths, assets: &Assets, frame: &mut Frame) {
        let (eye, ahead) = (frame.camera.eye, (frame.camera.turn * Vec3::NEG_Z).with_y(0.0).normalize_or_zero());
        let mut props = Vec::new();
        for (part, site) in self.parts.iter().zip(sites::all(highlands.land())) {
            let ((centre, radius), horizon) = (site.extent(), horizon(site, self.is_ornate));
            let (range, offset, girth) = (site.range(eye), across(eye, centre), 1.3 * radius + 15.0);
            let is_aside = offset.dot(right_of(ahead)).abs() * 0.45 - offset.dot(ahead) * 0.9 > girth;
            if part.land.model().is_none() || (is_aside && range >= CASTING) {
                continue;
            }
            let place =
                Mat4::from_translation(Vec3::NEG_Y * (centre.y + 25.0) * smoothstep(horizon - RISE, horizon, range));
            let casts = range < CASTING && frame.quality != Quality::Low;
            let is_reached = regrowths.iter().any(|regrowth| {
                regrowth.radius > 0.0 && regrowth.radius > across(regrowth.centre, centre).length() - girth
            });
            let mut add = |mesh: &Rc<Mesh>, material: Material, casts: bool| {
                if mesh.triangles() > 0 && (is_reached || ![GROWING, BROOK].contains(&material)) {
                    props.push((range, Prop { casts, ..Prop::new(mesh, material, [place]) }));
                }
            };
            let models = [
                (&part.land, TURF, casts),
                (&part.masonry, Material::Solid, casts),
                (&part.fixtures, Material::OccluderCutout, casts),
                (&part.crowns, GROWING, casts && is_green(centre, regrowths)),
                (&part.dry, Material::OccluderCutout, casts),
                (&part.lush, GROWING, false),
            ];
            for (model, material, casts) in models {
                model.model().iter().for_each(|model| add(&model.mesh, material, casts));
            }
            part.water.iter().for_each(|water| add(water, BROOK, false));
            part.meadow.show(frame);
            for (model, material) in [(&part.fixtures, Material::OccluderCutout), (&part.crowns, GROWING)] {
                if let Some(model) = model.model().filter(|_| range < COVERED[1] && (is_reached || material != GROWING))
                {
                    foliage::show(
                        &mut model.marks.iter().map(|mark| (Vec3::ZERO, mark)),
                        &assets.leaves,
                        material,
                        frame,
                    );
                }
            }
            if let Some(mesa) = site.ground().filter(|_| range < COVERED[1] && is_green(centre, regrowths)) {
                part.lips.iter().for_each(|lip| brook::show_spray(mesa, *lip, frame));
            }
            if let Some(leg) = site.leg().filter(|_| range < COVERED[0]) {
                shade(&leg.furniture.fixtures, highlands.world(), frame);
            }
        }
        sort_by(&mut props, |a, b| a.0.total_cmp(&b.0));
        frame.props.extend(props.into_iter().map(|(_, prop)| prop));
        // The lamps of the ways on from here.
        let marks =
            self.parts.get(highlands.leg).and_then(|part| part.fixtures.model()).map(|fixtures| &fixtures.marks);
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

/// Metres at which a site is wholly under the cloud. A spring is in sight from everywhere.
fn horizon(site: Site, is_ornate: bool) -> f32 {
    HORIZON[usize::from(is_ornate || site.leg().is_some_and(|leg| leg.shrine.is_some()))]
}

/// Whether the regrowth wave has passed a mesa's centre. Needed as the shadow pass does not run the wave's shader.
fn is_green(centre: Vec3, regrowths: &Regrowths) -> bool {
    regrowths.iter().any(|regrowth| regrowth.radius > across(regrowth.centre, centre).length() + 30.0)
}

pub fn stand(b: &mut Builder, at: Vec3, facing: Vec3, build: impl FnOnce(&mut Builder)) {
    b.turned(at, -heading(facing).to_degrees(), build);
}

fn furnish(steps: &mut Steps, leg: &Leg, world: &World) {
    let raise = |b: &mut Builder, fixture: &Fixture| {
        stand(b, fixture.at, fixture.facing, |b| match fixture.form {
            Form::Pillar { height } => scenery::pillar(b, height),
            Form::Wall { length, height } => scenery::wall(b, length, height),
            Form::Gateway => scenery::gateway(b),
            Form::Boulder { radius, height } => scenery::boulder(b, radius, height),
            Form::Tree { height } => scenery::tree(b, height),
            Form::Basin => scenery::basin(b),
            Form::Sluice => scenery::sluice(b),
            Form::CityGate => scenery::city_gate(b),
            Form::Giant => scenery::giant(b),
        });
    };
    leg.furniture.fixtures.chunks(3).for_each(|some| steps.step(|b| some.iter().for_each(|fixture| raise(b, fixture))));
    steps.step(|b| mark_the_way(b, leg, world));
}

/// Builds a leg's stream beds, a cairn at each way on, and its vents.
fn mark_the_way(b: &mut Builder, leg: &Leg, world: &World) {
    brook::courses(&leg.mesa).iter().for_each(|course| brook::bed(b, &leg.mesa, course, world));
    for exit in leg.exits().filter(|_| leg.shrine.is_none()) {
        stand(
            b,
            surface(&leg.mesa, exit.from - exit.way() * 5.0 - right_of(exit.way()) * 4.5, world),
            exit.way(),
            scenery::cairn,
        );
    }
    for vent in leg.crossings().flat_map(|crossing| &crossing.aids.updrafts).filter(|updraft| updraft.base > 0.0) {
        b.at(vent.top.with_y(vent.base), scenery::vent);
    }
}

fn crown(b: &mut Builder, fixtures: &[Fixture]) {
    for fixture in fixtures {
        if let Form::Tree { height } = fixture.form {
            stand(b, fixture.at, fixture.facing, |b| scenery::crown(b, height));
        }
    }
}
