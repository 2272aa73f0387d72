//! A short stretch of the valley as meshes: its land, its set pieces and its water.

use super::land::{self, Extent};
use super::{country, furniture, water};
use crate::art::{Builder, Model, Pattern, Piecemeal, Ration, decimated, lawn};
use crate::frame::{Lawn, Material, Mesh};
use crate::math::{Extremes, Seed};
use crate::stages::river::sim::course::{Reach, Section};
use glam::Vec3;
use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

/// Gaps between sections in one stretch.
const GAPS: usize = 8;
/// For each LOD of the land: the metres to a stretch's far end from which it is used, and its decimation cell size.
const GRAINS: [[f32; 2]; 4] = [[0.0, 0.28], [38.0, 0.8], [64.0, 1.6], [92.0, 2.3]];

/// The meshes of a stretch.
pub struct Stretch {
    /// Its metres along the course.
    pub span: Range<f32>,
    land: LodChain,
    /// What a fish may get behind or under.
    tall: LodChain,
    pub water: Rc<Mesh>,
    pub lawn: Lawn,
}

/// The sections of each of a reach's stretches.
pub fn cuts(reach: &Reach) -> impl Iterator<Item = &[Section]> {
    let count = reach.sections.len();
    (0..count - 1).step_by(GAPS).map(move |first| &reach.sections[first..count.min(first + GAPS + 1)])
}

/// The metres along the course that some sections cover.
pub fn span_of(sections: &[Section]) -> Range<f32> {
    sections[0].distance..sections[sections.len() - 1].distance
}

/// A stretch that is being built.
#[derive(Default)]
pub struct Draft {
    land: Piecemeal,
    tall: Piecemeal,
    water: Option<Rc<Mesh>>,
}

/// What a stretch is built from.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub seed: Seed,
    pub reach: &'a Reach,
    /// Its sections, which are the cut of the reach with this number.
    pub cut: (usize, &'a [Section]),
    pub extent: Extent,
}

impl Draft {
    /// Builds as much as the `ration` allows, and gives the stretch once that is all of it.
    pub fn advance(&mut self, site: Site, ration: &mut Ration) -> Option<Stretch> {
        let Site { seed, reach, cut: (number, sections), extent } = site;
        let stream = |purpose| seed.stream(purpose, i64::from(reach.index) << 16 | number as i64);
        let span = span_of(sections);
        // What is well over the highest water is dry, which saves looking for the water beside it.
        let dry = sections.iter().map(|section| section.at.y).fold(f32::MIN, f32::max) + 7.0;
        let flooded = |b: &mut Builder, build: land::Step| {
            build(b);
            b.flood(|point| if point.y < dry { level_at(sections, point) - point.y } else { f32::MIN });
        };
        let tint = country::tint(extent.country);
        self.land.advance(ration, &|| Builder::new(stream("land"), extent.is_ornate), &|steps| {
            land::build(&mut |build| steps.step(|b| flooded(b, &|b| b.tinted(tint, build))), sections, extent);
            steps.step(|b| flooded(b, &|b| furniture::low(b, reach, sections)));
        });
        self.tall.advance(ration, &|| Builder::new(stream("tall"), extent.is_ornate), &|steps| {
            steps.step(|b| flooded(b, &|b| furniture::tall(b, reach, sections)));
        });
        if self.water.is_none() && ration.take() {
            self.water = Some(Rc::new(water::mesh(reach, sections, extent.is_ornate, &mut stream("water"))));
        }
        let [land, tall] = [&self.land, &self.tall].map(Piecemeal::model);
        let (land, tall, water) = (land?, tall?, self.water.clone().filter(|_| ration.take())?);
        // The Workshop's model shows no grass.
        let has_grass = extent.is_ornate && !extent.is_model;
        let sow = || lawn::sow(&land.mesh, Pattern::Grass, &|_| true, &|_| 1.0);
        let lawn = Lawn::new(has_grass.then(sow).unwrap_or_default(), None);
        let [land, tall] = [land, tall].map(|model| LodChain { model: model.clone(), lod: Default::default() });
        Some(Stretch { span, land, tall, water, lawn })
    }
}

impl Stretch {
    /// The whole stretch, at once.
    pub fn new(site: Site) -> Self {
        Draft::default().advance(site, &mut Ration::new(true)).expect("an urgent ration has no end")
    }

    /// What it has that is not water, and how each is drawn.
    pub fn solids(&self) -> impl Iterator<Item = (&LodChain, Material)> {
        let both = [(&self.land, Material::Solid), (&self.tall, Material::OccluderCutout)];
        both.into_iter().filter(|(chain, _)| chain.model.mesh.triangles() > 0)
    }
}

/// A model, and the levels of detail of it that have been asked for.
pub struct LodChain {
    pub model: Model,
    lod: [OnceCell<Rc<Mesh>>; GRAINS.len()],
}

impl LodChain {
    /// The coarsest LOD that suits a stretch that ends so many metres `ahead`. Faces that point upstream are culled.
    pub fn lod(&self, ahead: f32) -> &Rc<Mesh> {
        // A stretch that has been passed shows only at the edge of the screen, so it gets level 1.
        let level = GRAINS.iter().rposition(|[from, _]| ahead > *from).unwrap_or(1);
        let limit = if level == 0 { -0.85 } else { -0.55 };
        let is_seen = |_, normal: Vec3| normal.z > limit && (normal.y > -0.8 || level == 0);
        self.lod[level].get_or_init(|| Rc::new(decimated(&self.model.mesh, GRAINS[level][1], &is_seen)))
    }
}

/// The water's height beside a point.
fn level_at(sections: &[Section], point: Vec3) -> f32 {
    let ahead = |section: &Section| (point - section.at).dot(section.ahead());
    let nearest = sections.iter().least_by(|section| ahead(section).abs()).unwrap_or(&sections[0]);
    Section::among(sections, nearest.distance + ahead(nearest)).at.y
}
