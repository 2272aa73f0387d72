//! The figures and plots beside the rooftops' diorama.

use super::overlays::{Layer, ROUTE, ink_of};
use crate::art::palette::{DANGER, LAMP, MAGIC};
use crate::frame::Rgb;
use crate::stages::rooftops::sim::Specimen;
use crate::stages::rooftops::sim::level::{Repair, ThreatKind};
use crate::stages::rooftops::sim::proof::{Action, SLICE};
use crate::stages::rooftops::sim::tuning::{LANE_WIDTH, ROW_LENGTH};
use crate::view::diorama::{Ink, Notes, Plot, Style};
use glam::{Vec2, vec2};

/// Roofs in the plan, from the lowest level up.
const LEVELS: [Rgb; 4] = [Rgb::hex(0x39435A), Rgb::hex(0x56648C), Rgb::hex(0x8494C0), Rgb::hex(0xC9D3DC)];

pub fn of(specimen: &Specimen) -> Notes {
    let overlays = Layer::ALL.into_iter().rev().map(Layer::overlay).collect();
    Notes { facts: facts(specimen), overlays, plots: vec![plan(specimen), speed(specimen)] }
}

fn facts(specimen: &Specimen) -> Vec<String> {
    let seconds: f32 = (0..specimen.rows).map(|row| ROW_LENGTH / specimen.timings.speed.at(row)).sum();
    let rows = |repair| specimen.layout.rows().filter(|row| row.index < specimen.rows && row.repair == repair).count();
    let moves =
        specimen.laziest_route().filter(|(spot, action)| spot.row() < specimen.rows && *action != Action::Run).count();
    vec![
        format!("{} rows, {seconds:.0} s", specimen.rows),
        format!("{:.0}% eased", 100.0 * rows(Repair::Eased) as f32 / specimen.rows as f32),
        format!("{} last resort", rows(Repair::LastResort)),
        format!("{:.0} forced moves a minute", 60.0 * moves as f32 / seconds),
    ]
}

/// The lanes from above, the left one uppermost, with the repaired rows marked beside them.
fn plan(specimen: &Specimen) -> Plot {
    let layout = &specimen.layout;
    let mut traces = Vec::new();
    for lane in 0..layout.lanes() {
        let (rows, middle) = (Vec::from_iter(0..specimen.rows), -layout.lane_x(lane));
        let level = |row: i32| Some(layout.tile(row, lane)).filter(|tile| !tile.is_void()).map(|tile| tile.height);
        for run in rows.chunk_by(|a, b| level(*a) == level(*b)) {
            let Some(color) = level(run[0]).map(|level| LEVELS[usize::from(level)]) else { continue };
            traces.push(Style::Area.of(color, rectangle(run[0], run.len(), middle, 0.46 * LANE_WIDTH)));
        }
    }
    for row in layout.rows().filter(|row| row.index < specimen.rows) {
        let beside = layout.lane_x(0) - 0.8 * LANE_WIDTH;
        traces.extend(ink_of(row.repair).map(|color| Style::Area.of(color, rectangle(row.index, 1, beside, 0.5))));
    }
    let route = specimen.laziest_route().take_while(|(spot, _)| spot.row() < specimen.rows);
    traces
        .push(Style::Line.of(ROUTE, route.map(|(spot, _)| vec2(spot.slice as f32 * SLICE, -layout.lane_x(spot.lane)))));
    traces
        .extend([(DANGER, false), (LAMP, true)].map(|(color, doors)| Style::Dots.of(color, threats(specimen, doors))));
    let mut key = vec![(Ink(DANGER), "threat"), (Ink(LAMP), "door"), (Ink(ROUTE), "route")];
    key.extend(ink_of(Repair::Eased).map(|color| (Ink(color), "eased")));
    Plot { title: "Lanes", units: ["m", "m"], is_to_scale: false, traces, key }
}

/// Where the doors are, or else the obstacles and the walls that have none.
fn threats(specimen: &Specimen, doors: bool) -> impl Iterator<Item = Vec2> {
    let layout = &specimen.layout;
    (0..specimen.rows)
        .flat_map(|row| layout.threats(row))
        .filter(|threat| !layout.tile(threat.row - 1, threat.lane).is_void())
        .filter(move |threat| doors == (threat.kind == ThreatKind::Wall && layout.tile(threat.row, threat.lane).door()))
        .map(|threat| vec2(threat.distance_from(0), -layout.lane_x(threat.lane)))
}

fn rectangle(first_row: i32, rows: usize, middle: f32, half: f32) -> [Vec2; 4] {
    let (near, length) = (first_row as f32 * ROW_LENGTH, rows as f32 * ROW_LENGTH);
    [(0.0, -half), (length, -half), (length, half), (0.0, half)]
        .map(|(along, across)| vec2(near + along, middle + across))
}

fn speed(specimen: &Specimen) -> Plot {
    let curve = (0..=specimen.rows).map(|row| vec2(row as f32 * ROW_LENGTH, specimen.timings.speed.at(row)));
    let filled = curve.clone().chain([vec2(specimen.rows as f32 * ROW_LENGTH, 0.0), Vec2::ZERO]);
    let traces = vec![Style::Area.of(LEVELS[0], filled), Style::Line.of(MAGIC, curve)];
    Plot { title: "Speed", units: ["m", "m/s"], is_to_scale: false, traces, key: Vec::new() }
}
