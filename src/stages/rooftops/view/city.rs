//! Streams the track's rows and the town's blocks as meshes.

use super::models::Models;
use crate::art::{Builder, Mark, Model, Paint, Piecemeal, Ration};
use crate::frame::{Frame, Material, Prop, Quality};
use crate::math::{Seed, Stream};
use crate::stages::rooftops::art::{BLOCK_LENGTH, Block, District, Passage, STREET, Terrace, festoon};
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::{Layout, Track};
use crate::stages::rooftops::sim::tuning::{CORRIDOR_WALL, HEADROOM, LANE_WIDTH, ROW_LENGTH};
use crate::view::{Assets, foliage, marks};
use glam::{Mat4, Vec3, vec2, vec3};
use std::collections::BTreeMap;

pub const ROWS_IN_BLOCK: i32 = (BLOCK_LENGTH / ROW_LENGTH) as i32;
/// Metres sunk by the pop-up at which a row, and the tallest tower of a block, are below the horizon.
const ROW_HIDDEN: f32 = 21.0;
const BLOCK_HIDDEN: f32 = 70.0;
/// Metres ahead within which things cast shadows.
const DETAIL_REACH: f32 = 90.0;
/// Rows over which roofs of one height keep one look.
const BUILDING_ROWS: i32 = 6;
/// Metres above a roof at which lines are strung, clear of any jump.
const LINE_HEIGHT: f32 = 5.3;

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
        build_row(&mut builder, seed, layout, row);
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
        let block = Block { seed, index, edge: layout.lanes() as f32 * LANE_WIDTH / 2.0 };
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
    /// Near, then far.
    blocks: BTreeMap<i32, [Model; 2]>,
    /// The furthest block, while it is being built.
    draft: (i32, [Piecemeal; 2]),
}

impl City {
    pub fn new(seed: Seed) -> Self {
        Self { seed, ornate: false, rows: BTreeMap::new(), blocks: BTreeMap::new(), draft: Default::default() }
    }

    /// Builds what has come near and drops what is behind. Returns the perches that are new.
    pub fn stream(&mut self, run: &Rooftops, ornate: bool) -> Vec<Vec3> {
        if self.ornate != ornate {
            *self = Self { ornate, ..Self::new(self.seed) };
        }
        let (seed, track, layout) = (self.seed, run.track(), run.track().layout());
        let (pop_up, finish) = (run.params().pop_up, Finish { ornate, has_backs: false });
        let rows = run.row() - 1..=run.row() + pop_up.rows_to_sink(ROW_HIDDEN);
        let (mut perches, has_built_a_row) = (Vec::new(), !self.rows.contains_key(rows.end()));
        self.rows.retain(|row, _| rows.contains(row));
        for row in rows {
            self.rows.entry(row).or_insert_with(|| {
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

    pub fn show(&self, track: &Track, assets: &Assets, frame: &mut Frame) {
        let layout = track.layout();
        for (&row, model) in &self.rows {
            let has_door = (0..layout.lanes()).any(|lane| layout.tile(row, lane).door());
            let material = if has_door { Material::Cut } else { Material::Solid };
            show_model(model, track.row_start(row), ROW_LENGTH, Some(material), assets, frame);
        }
        for (&index, [near, far]) in &self.blocks {
            let start = track.row_start(index * ROWS_IN_BLOCK);
            show_model(near, start, BLOCK_LENGTH, Some(Material::Solid), assets, frame);
            show_model(far, start, BLOCK_LENGTH, None, assets, frame);
        }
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
    if ahead + length >= 0.0 || casts {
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

fn build_row(b: &mut Builder, seed: Seed, layout: &Layout, row: i32) {
    for lane in 0..layout.lanes() {
        let mut terrace = terrace(seed, layout, row, lane);
        // Seen from all round, the track's two ends go down to the street.
        if b.has_backs && row == layout.first().index {
            terrace.before = STREET;
        } else if b.has_backs && row == layout.last().index {
            terrace.after = STREET;
        }
        b.at(Vec3::X * layout.lane_x(lane), |b| terrace.build(b));
    }
    // Lines are strung only over level stretches, where no runner comes flying off a higher roof.
    let level = layout.tile(row, 0).height;
    let is_level = (row - 2..=row + 1)
        .all(|row| (0..layout.lanes()).all(|lane| layout.tile(row, lane).height <= level))
        && layout.tile(row, layout.lanes() - 1).height == level;
    if is_level && b.random.chance(0.3) {
        let foot = vec3(layout.lanes() as f32 * LANE_WIDTH / 2.0 + 0.6, layout.tile(row, 0).roof_at(0.0), -1.0);
        let [left, right] = [-1.0, 1.0].map(|side| (foot * vec3(side, 1.0, 1.0)).with_z(b.random.range(-4.0, -1.0)));
        for pole in [left, right] {
            b.rod(pole - Vec3::Y * 0.4, pole + Vec3::Y * (LINE_HEIGHT + 0.3), 0.09, Paint::hex(0x6E4C40));
        }
        festoon(b, left + Vec3::Y * LINE_HEIGHT, right + Vec3::Y * LINE_HEIGHT);
    }
}

fn terrace(seed: Seed, layout: &Layout, row: i32, lane: usize) -> Terrace {
    let tile = layout.tile(row, lane);
    let ends = |row, lane| [0.0, ROW_LENGTH].map(|along| layout.tile(row, lane).roof_at(along));
    let section = vec2(LANE_WIDTH - 2.0 * CORRIDOR_WALL, HEADROOM);
    // Neighbouring heights get neighbouring numbers, and so never look alike.
    let first_building = seed.stream("buildings", row.div_euclid(BUILDING_ROWS).into()).index(1000);
    Terrace {
        size: vec2(LANE_WIDTH, ROW_LENGTH),
        roof: ends(row, lane),
        beside: [lane.wrapping_sub(1), lane + 1].map(|other| (other < layout.lanes()).then(|| ends(row, other))),
        before: ends(row - 1, lane)[1],
        after: ends(row + 1, lane)[0],
        passage: tile.indoor_floor().map(|floor| Passage { floor, section, door: tile.door() }),
        is_bare: tile.obstacle.is_none(),
        building: first_building + usize::from(tile.height),
        district: District::at(row as f32 * ROW_LENGTH),
    }
}
