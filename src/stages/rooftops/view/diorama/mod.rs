//! The rooftops in the Workshop: the start of a run, in its city, with the proof drawn over it.

mod notes;
mod overlays;

use super::city::{self, Finish};
use super::fixtures::{self, Nearing};
use super::pickups;
use crate::art::Model;
use crate::art::palette::SUNSET;
use crate::frame::{Atmosphere, Frame, Material, Mesh, Prop, Quality};
use crate::math::{Seed, sort_by_key};
use crate::stages::rooftops::art::ROWS_IN_BLOCK;
use crate::stages::rooftops::sim::level::finish;
use crate::stages::rooftops::sim::tuning::{LEVEL_HEIGHT, ROW_LENGTH};
use crate::stages::rooftops::sim::{Params, Specimen};
use crate::stages::rooftops::view::models::Models;
use crate::view::diorama::{Diorama, Notes, Orbit};
use crate::view::{Assets, drops, skyline};
use glam::{Mat4, Vec3};
use overlays::Layer;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Rows on show of an endless run: by default a minute and a half, the last half of it at full pace.
const ROWS: i32 = 140;
/// Metres along the track from the focus that are shown: from close by, and from the furthest off.
const REACH: [f32; 2] = [130.0, 520.0];
/// Metres from the focus within which things cast shadows.
const SHADOW_REACH: f32 = 110.0;
/// Triangles after which one frame builds no more, so that a slider can be dragged.
const BUDGET: usize = 110_000;

/// A block of the town, and the rows that run through it.
struct Section {
    /// Each from its own near edge.
    rows: Vec<(i32, Model)>,
    /// Near, then far.
    town: [Model; 2],
    /// The overlay meshes built so far.
    layers: BTreeMap<Layer, Rc<Mesh>>,
}

/// The generated world, from outside.
pub struct RooftopsDiorama {
    seed: Seed,
    specimen: Specimen,
    sections: BTreeMap<i32, Section>,
}

impl RooftopsDiorama {
    /// The world of a seed and some settings.
    pub fn new(seed: Seed, params: &Params) -> Self {
        Self {
            seed,
            specimen: Specimen::new(seed, *params, finish(&params.pieces).unwrap_or(ROWS)),
            sections: BTreeMap::new(),
        }
    }

    fn build(&self, index: i32, ornate: bool) -> Section {
        let layout = &self.specimen.layout;
        let rows = rows_of(index).filter(|row| (layout.first().index..=layout.last().index).contains(row));
        let finish = Finish { ornate, has_backs: true, has_halls: false };
        Section {
            rows: rows.map(|row| (row, finish.row(self.seed, layout, row))).collect(),
            town: Finish { ornate: false, ..finish }.block(self.seed, layout, index),
            layers: BTreeMap::new(),
        }
    }

    /// The fixtures, drops and prizes of some rows. What moves is where the runner would meet it.
    fn show_fixtures(&self, rows: RangeInclusive<i32>, assets: &Assets, frame: &mut Frame) {
        let within = self.specimen.drops.iter().filter(|drop| rows.contains(&drop.row));
        drops::show(within.map(|drop| row_start(drop.row) + drop.offset), 1.3, REACH[0], &assets.droplet, frame);
        let prizes = self.specimen.prizes.iter().filter(|laid| rows.contains(&laid.row));
        pickups::show_prizes(&mut prizes.map(|laid| (laid, row_start(laid.row))), &|_| 1.3, assets, frame);
        let met = |row| Nearing { start: row_start(row), openness: 0.0, lead: 0.0 };
        fixtures::show_rows(&self.specimen.layout, rows, &met, assets, frame);
        // Every obstacle is at its brightest.
        frame.alert = [2e4, 1e4];
    }
}

impl Diorama for RooftopsDiorama {
    fn atmosphere(&self) -> Atmosphere {
        SUNSET
    }

    fn orbit(&self) -> Orbit {
        Orbit { share: 0.35, yaw: 0.33, pitch: 0.64, range: 48.0 }
    }

    fn focus(&self, share: f32) -> Vec3 {
        Vec3::new(0.0, 1.3 * LEVEL_HEIGHT, -share * self.specimen.rows as f32 * ROW_LENGTH)
    }

    fn notes(&self) -> Notes {
        notes::of(&self.specimen)
    }

    fn show(&mut self, share: f32, overlays: &[String], assets: &Assets, frame: &mut Frame) -> bool {
        let focus = self.focus(share);
        let block_at = |z: f32| (libm::floorf(-z / ROW_LENGTH) as i32).div_euclid(ROWS_IN_BLOCK);
        // More is shown as the camera draws away, and most on the side that it looks toward.
        let (reach, gaze) = (REACH[0] + 1.4 * frame.camera.eye.distance(focus), (frame.camera.turn * Vec3::NEG_Z).z);
        let [first, last] =
            [1.0, -1.0].map(|way: f32| block_at(focus.z + way * (reach * (0.8 + 0.45 * way * gaze)).min(REACH[1])));
        let (here, mut wanted) = (block_at(focus.z), Vec::from_iter(first..=last));
        sort_by_key(&mut wanted, |index| index.abs_diff(here));
        self.sections.retain(|index, _| (first - 4..=last + 4).contains(index));

        let layers = Layer::ALL.into_iter().filter(|layer| overlays.iter().any(|name| name == layer.overlay().name));
        let (mut spent, mut shown) = (0, Vec::new());
        for &index in &wanted {
            if !self.sections.contains_key(&index) {
                if spent >= BUDGET {
                    continue;
                }
                let section = self.build(index, frame.quality != Quality::Low);
                spent += section.models(index).map(|(model, _)| model.mesh.triangles()).sum::<usize>();
                self.sections.insert(index, section);
            }
            let Some(section) = self.sections.get_mut(&index) else { continue };
            section.show(index, focus, assets, frame);
            for layer in layers.clone().filter(|_| (0..self.specimen.rows).contains(rows_of(index).start())) {
                let mesh =
                    section.layers.entry(layer).or_insert_with(|| layer.draw(&self.specimen, rows_of(index)).into());
                if mesh.triangles() > 0 {
                    frame.props.push(Prop::translucent(mesh, Mat4::IDENTITY));
                }
            }
            shown.push(index);
        }
        let [near, far] = [shown.iter().min(), shown.iter().max()].map(|index| rows_of(*index.unwrap_or(&here)));
        self.show_fixtures(*near.start()..=*far.end(), assets, frame);
        show_horizon(focus, assets, frame);
        shown.len() == wanted.len()
    }
}

impl Section {
    /// Each model, and where it stands.
    fn models(&self, index: i32) -> impl Iterator<Item = (&Model, Vec3)> {
        let town = self.town.iter().map(move |model| (model, row_start(index * ROWS_IN_BLOCK)));
        self.rows.iter().map(|(row, model)| (model, row_start(*row))).chain(town)
    }

    fn show(&self, index: i32, focus: Vec3, assets: &Assets, frame: &mut Frame) {
        for (model, start) in self.models(index) {
            let casts = start.distance(focus) < SHADOW_REACH && frame.quality != Quality::Low;
            city::place_model(model, start, Material::Solid, casts, assets, frame);
        }
    }
}

/// The tower ahead, and hills all round. They keep their distance from the focus.
fn show_horizon(focus: Vec3, assets: &Assets, frame: &mut Frame) {
    let place = Mat4::from_translation(Vec3::Z * (focus.z - frame.camera.eye.z));
    skyline::show(&assets.get::<Models>().skyline[1..], place, frame);
    for degrees in [120_f32, 240.0] {
        skyline::show(&assets.get::<Models>().skyline[2..], place * Mat4::from_rotation_y(degrees.to_radians()), frame);
    }
}

fn rows_of(block: i32) -> RangeInclusive<i32> {
    block * ROWS_IN_BLOCK..=(block + 1) * ROWS_IN_BLOCK - 1
}

fn row_start(row: i32) -> Vec3 {
    Vec3::NEG_Z * row as f32 * ROW_LENGTH
}
