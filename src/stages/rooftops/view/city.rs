//! Streams the track's rows and the town's blocks as meshes.

use super::models::Models;
use super::rows;
use crate::art::{Builder, Mark, Model, Piecemeal, Ration};
use crate::frame::{Frame, Material, Mesh, Prop, Quality};
use crate::math::{Seed, Stream, progress, wave};
use crate::stages::rooftops::art::{BLOCK_LENGTH, Block, ROWS_IN_BLOCK};
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::{District, Layout, Track};
use crate::stages::rooftops::sim::tuning::{LANE_WIDTH, ROW_LENGTH};
use crate::view::{Assets, foliage, marks};
use glam::{Mat4, Vec3};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Metres sunk by the pop-up at which a row, and the tallest tower of a block, are below the horizon.
const ROW_HIDDEN: f32 = 21.0;
const BLOCK_HIDDEN: f32 = 70.0;
/// Metres ahead within which things cast shadows.
const DETAIL_REACH: f32 = 90.0;
/// Metres ahead at which the Tinderbox's houses begin to fall, when the collapse is closest.
const FALLING: f32 = 70.0;

/// The most lanes for which low quality draws the whole town, and the decimation cell size in metres with more lanes.
const NARROW: usize = 3;
const LOD_GRAIN: f32 = 0.8;

/// How a model of the city is built.
#[derive(Clone, Copy)]
pub struct Finish {
    /// Whether it has the ornaments that low quality does without.
    pub ornate: bool,
    /// Whether it has the sides that the runner never sees.
    pub has_backs: bool,
    /// Whether its halls have their walls and roofs, which a camera over the track could not see into.
    pub has_halls: bool,
}

impl Finish {
    fn builder(self, random: Stream) -> Builder {
        let mut builder = Builder::new(random, self.ornate);
        builder.has_backs = self.has_backs;
        builder
    }

    /// A row of the track, from the middle of its near edge.
    pub fn row(self, seed: Seed, layout: &Layout, row: i32) -> Model {
        let mut builder = self.builder(seed.stream("row", row.into()));
        rows::build(&mut builder, seed, layout, row, self.has_halls);
        builder.finish()
    }

    /// A block of the town: what is near the track, and what is far from it.
    pub fn block(self, seed: Seed, layout: &Layout, index: i32) -> [Model; 2] {
        self.advance(&mut Default::default(), seed, layout, index, &mut Ration::new(true))
            .expect("an urgent ration has no end")
    }

    /// Builds as much of a [`Self::block`] as the `ration` allows, and gives it once that is all of it.
    fn advance(
        self,
        [near, far]: &mut [Piecemeal; 2],
        seed: Seed,
        layout: &Layout,
        index: i32,
        ration: &mut Ration,
    ) -> Option<[Model; 2]> {
        let block =
            Block { seed, index, edge: layout.lanes() as f32 * LANE_WIDTH / 2.0, itinerary: layout.itinerary() };
        // Nothing of the town shows from deep in a hall.
        if self.has_halls && [-4, 3].iter().all(|rows| layout.visit(index * ROWS_IN_BLOCK + rows).is_indoors()) {
            return Some([(); 2].map(|()| self.builder(seed.stream("no town", 0)).finish()));
        }
        near.advance(ration, &|| self.builder(seed.stream("near town", index.into())), &|steps| {
            block.build_near(steps)
        });
        far.advance(ration, &|| self.builder(seed.stream("far town", index.into())), &|steps| block.build_far(steps));
        Some([near.model()?.clone(), far.model()?.clone()])
    }
}

/// The meshes round the runner.
pub struct City {
    seed: Seed,
    ornate: bool,
    rows: BTreeMap<i32, Model>,
    /// The water on each row of the aqueduct, nearest first.
    floods: Vec<(i32, Rc<Mesh>)>,
    /// Near, then far.
    blocks: BTreeMap<i32, [Model; 2]>,
    /// The furthest block, while it is being built.
    draft: (i32, [Piecemeal; 2]),
}

impl City {
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            ornate: false,
            rows: BTreeMap::new(),
            floods: Vec::new(),
            blocks: BTreeMap::new(),
            draft: Default::default(),
        }
    }

    /// Builds what has come near and drops what is behind. Returns the perches that are new.
    pub fn stream(&mut self, run: &Rooftops, ornate: bool, has_halls: bool) -> Vec<Vec3> {
        if self.ornate != ornate {
            *self = Self { ornate, ..Self::new(self.seed) };
        }
        let (seed, track, layout) = (self.seed, run.track(), run.track().layout());
        let (pop_up, finish) = (run.params().pop_up, Finish { ornate, has_backs: false, has_halls });
        let rows = run.row() - 1..=run.row() + pop_up.rows_to_sink(ROW_HIDDEN);
        let (mut perches, has_built_a_row) = (Vec::new(), !self.rows.contains_key(rows.end()));
        self.rows.retain(|row, _| rows.contains(row));
        self.floods.retain(|(row, _)| rows.contains(row));
        for row in rows {
            self.rows.entry(row).or_insert_with(|| {
                if layout.visit(row).within() == Some(District::Aqueduct) {
                    self.floods.push((row, rows::flood(layout, row).into()));
                }
                let model = finish.row(seed, layout, row);
                let own = model.marks.iter().filter(|(mark, _)| *mark == Mark::Perch);
                perches.extend(own.map(|(_, spot)| track.row_start(row) + *spot));
                model
            });
        }

        let here = run.row().div_euclid(ROWS_IN_BLOCK);
        // One block is kept behind the runner, for its shadows.
        let blocks = here - 1..=here + (pop_up.rows_to_sink(BLOCK_HIDDEN) + 1) / ROWS_IN_BLOCK;
        self.blocks.retain(|index, _| blocks.contains(index));
        let is_cramped = !ornate && layout.lanes() > NARROW;
        let (last, is_first) = (*blocks.end(), self.blocks.is_empty());
        for index in blocks {
            if self.blocks.contains_key(&index) {
                continue;
            }
            if self.draft.0 != index {
                self.draft = (index, Default::default());
            }
            // The last is still under the horizon, so it can take its time, and wait for a frame that builds no row.
            let mut ration = Ration::new(is_first || index < last);
            if has_built_a_row {
                ration.take();
            }
            if let Some(models) = finish.advance(&mut self.draft.1, seed, layout, index, &mut ration) {
                let fitted = |model: Model| if is_cramped { model.decimated(LOD_GRAIN, &|_, _| true) } else { model };
                self.blocks.insert(index, models.map(fitted));
            }
        }
        perches
    }

    /// Shows the city, with a collapse so close behind, from 0 to 1.
    pub fn show(&self, track: &Track, peril: f32, assets: &Assets, frame: &mut Frame) {
        let layout = track.layout();
        for (&row, model) in &self.rows {
            let has_door = (0..layout.lanes()).any(|lane| layout.tile(row, lane).door());
            let material = if has_door { Material::Cut } else { Material::Solid };
            show_model(model, track.row_start(row), ROW_LENGTH, Some(material), assets, frame);
        }
        for (&index, [near, far]) in &self.blocks {
            let start = track.row_start(index * ROWS_IN_BLOCK);
            let fallen = progress(FALLING * peril, -BLOCK_LENGTH, frame.camera.eye.z - start.z);
            let judder = 0.25 * fallen * wave(5.0 * frame.time + 0.3 * index as f32);
            let sunk = Vec3::new(judder, -30.0 * fallen * fallen, 0.0) * progress(0.0, 0.4, peril);
            show_model(near, start + sunk, BLOCK_LENGTH, Some(Material::Solid), assets, frame);
            show_model(far, start, BLOCK_LENGTH, None, assets, frame);
        }
        let water =
            |(row, mesh): &(i32, _)| Prop::new(mesh, Material::Water, [Mat4::from_translation(track.row_start(*row))]);
        frame.props.extend(self.floods.iter().rev().map(|flood| water(flood).shadowless()));
        let rows = self.rows.iter().map(|(row, model)| (*row, model));
        let models = rows.chain(self.blocks.iter().map(|(index, [near, _])| (index * ROWS_IN_BLOCK, near)));
        let mut marks =
            models.flat_map(|(row, model)| model.marks.iter().map(move |mark| (track.row_start(row), mark)));
        foliage::show(&mut marks, &assets.leaves, Material::Solid, frame);
    }
}

/// Shows a model that runs `length` metres from `start`. One with no `material` is too far out to the
/// side to cast a shadow on the track.
fn show_model(model: &Model, start: Vec3, length: f32, material: Option<Material>, assets: &Assets, frame: &mut Frame) {
    let ahead = frame.camera.eye.z - start.z;
    let casts = material.is_some() && ahead < DETAIL_REACH && frame.quality != Quality::Low;
    if (ahead + length >= 0.0 || casts) && model.mesh.triangles() > 0 {
        place_model(model, start, material.unwrap_or(Material::Solid), casts, assets, frame);
    }
}

/// Shows a model at `start`, with its lamps, smoke and sails.
pub fn place_model(model: &Model, start: Vec3, material: Material, casts: bool, assets: &Assets, frame: &mut Frame) {
    frame.props.push(Prop { casts, ..Prop::new(&model.mesh, material, [Mat4::from_translation(start)]) });
    for &(mark, spot) in &model.marks {
        let at = start + spot;
        match mark {
            Mark::Sails => {
                let place = Mat4::from_translation(at) * Mat4::from_rotation_z(-0.45 * frame.time);
                frame.props.push(Prop { casts, ..Prop::new(&assets.get::<Models>().sails, Material::Solid, [place]) });
            }
            _ => marks::show(mark, at, spot.z, frame),
        }
    }
}
