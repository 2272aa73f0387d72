//! What the proof knows, drawn on the roofs.

use super::row_start;
use crate::art::translucent::{band, steps};
use crate::frame::{Mesh, Rgb};
use crate::stages::rooftops::sim::Specimen;
use crate::stages::rooftops::sim::level::Repair;
use crate::stages::rooftops::sim::proof::{Action, End, MoveTracer, SLICES, Spot};
use crate::stages::rooftops::sim::tuning::{LANE_WIDTH, ROW_LENGTH};
use crate::view::diorama::{Ink, Overlay};
use glam::{FloatExt, Vec3, vec3};
use std::ops::RangeInclusive;

const OPEN: Rgb = Rgb::hex(0x3CE060);
const DEAD_END: Rgb = Rgb::hex(0xFF2C9C);
const INDOORS: Rgb = Rgb::hex(0x2C9CFF);
const RUN: Rgb = Rgb::hex(0xF4F7EE);
const TURN: Rgb = Rgb::hex(0x9CF0A8);
const JUMP: Rgb = Rgb::hex(0x50E0FF);
const SLIDE: Rgb = Rgb::hex(0xFF9030);
pub const ROUTE: Rgb = Rgb::hex(0xFFFFFF);
pub const EASED: Rgb = Rgb::hex(0xFFD428);
pub const LAST_RESORT: Rgb = Rgb::hex(0xA040FF);
/// The colour of a mark's border, so that the mark shows on any roof.
const RIM: Rgb = Rgb::hex(0x1E1848);

/// Metres above the roof: clear of its ridges and battens, and of z-fighting from afar.
const LIFT: f32 = 0.14;
/// Metres by which what is indoors is set aside, as it is drawn on the roof above.
const ASIDE: f32 = 0.75;

/// One overlay. They are drawn in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Repairs,
    Moves,
    Route,
    States,
}

impl Layer {
    pub const ALL: [Self; 4] = [Self::Repairs, Self::Moves, Self::Route, Self::States];

    /// Its switch and its key.
    pub fn overlay(self) -> Overlay {
        let (name, is_on, key): (_, _, &[_]) = match self {
            Self::Repairs => ("Repaired rows", true, &[(EASED, "eased"), (LAST_RESORT, "last resort")]),
            Self::Moves => (
                "Moves",
                false,
                &[(RUN, "run"), (TURN, "change lane"), (JUMP, "jump"), (SLIDE, "slide"), (DEAD_END, "to a dead end")],
            ),
            Self::Route => ("Laziest route", false, &[(ROUTE, "fewest moves")]),
            Self::States => (
                "Reachable states",
                true,
                &[(OPEN, "has a way on"), (INDOORS, "indoors, below, or on a ride"), (DEAD_END, "dead end")],
            ),
        };
        Overlay { name, is_on, key: key.iter().map(|&(color, meaning)| (Ink(color), meaning)).collect() }
    }

    /// Its part of some rows, to be drawn translucent.
    pub fn draw(self, specimen: &Specimen, rows: RangeInclusive<i32>) -> Mesh {
        let mut pen = Pen { specimen, mesh: Mesh::default() };
        let spots = specimen.routes.spots_in(rows.start() * SLICES..(rows.end() + 1) * SLICES);
        let reached = spots.filter(|spot| specimen.reaches(*spot));
        match self {
            Self::Repairs => {
                specimen
                    .layout
                    .rows()
                    .filter(|row| rows.contains(&row.index))
                    .for_each(|row| pen.repair(row.index, row.repair));
            }
            Self::Moves => reached.for_each(|spot| pen.moves(spot)),
            Self::Route => {
                for (spot, action) in specimen.laziest_route().filter(|(spot, _)| rows.contains(&spot.row())) {
                    pen.path(spot, action, 0.2, ROUTE, 1.0);
                }
            }
            Self::States => reached.for_each(|spot| pen.state(spot)),
        }
        pen.mesh
    }
}

/// The colour of a row's repair, if it had one.
pub fn ink_of(repair: Repair) -> Option<Rgb> {
    match repair {
        Repair::None => None,
        Repair::Eased => Some(EASED),
        Repair::LastResort => Some(LAST_RESORT),
    }
}

struct Pen<'a> {
    specimen: &'a Specimen,
    mesh: Mesh,
}

impl Pen<'_> {
    /// A diamond on the roof, with a dark rim.
    fn state(&mut self, spot: Spot) {
        let color = match (self.specimen.has_way_on(spot), spot.off_roof) {
            (false, _) => DEAD_END,
            (true, true) => INDOORS,
            (true, false) => OPEN,
        };
        let at = self.place_of(spot);
        for (size, color, opacity) in [(0.48, RIM, 0.7), (0.35, color, 1.0)] {
            // It lies along a ramp.
            let slope = self.specimen.layout.tile(spot.row(), spot.lane);
            let ahead = vec3(0.0, slope.roof_at(size) - slope.roof_at(0.0), -size);
            let ribs = [[-ahead, Vec3::X * size], [Vec3::NEG_X * size, ahead]];
            band(&mut self.mesh, ribs.map(|rib| rib.map(|corner| (at + corner, color, opacity))));
        }
    }

    fn moves(&mut self, spot: Spot) {
        for (action, end) in self.specimen.routes.moves(spot) {
            let End::At(next) = end else { continue };
            let (width, color) = match action {
                Action::Run => (0.06, RUN),
                Action::Left | Action::Right => (0.025, TURN),
                Action::Jump => (0.045, JUMP),
                Action::Slide => (0.16, SLIDE),
            };
            self.path(spot, action, width, if self.specimen.has_way_on(next) { color } else { DEAD_END }, 0.85);
        }
    }

    /// A line along the way that the feet go in one move, `width` metres to each side.
    fn path(&mut self, from: Spot, action: Action, width: f32, color: Rgb, opacity: f32) {
        let Specimen { layout, timings, routes, .. } = self.specimen;
        let End::At(to) = routes.end_of(from, action) else { return };
        let (start, end) = (self.place_of(from), self.place_of(to));
        let mut points = Vec::new();
        MoveTracer::full(layout, timings).follow(from, from.along(), action, |along, height| {
            let across = (points.len() as f32 / timings.lane_change as f32).min(1.0);
            let height = if self.is_indoors(from) && self.is_indoors(to) { start.y } else { height + LIFT };
            points.push(vec3(start.x.lerp(end.x, across), height, row_start(from.row()).z - along));
        });
        let way = points.into_iter().skip(2).step_by(2).filter(|point| point.z > end.z);
        let points: Vec<Vec3> = [start].into_iter().chain(way).chain([end]).collect();
        // Two crossed strips, each with both faces, show from anywhere.
        for out in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y] {
            let rib = |at: &Vec3| [-width, width].map(|side| (*at + out * side, color, opacity));
            band(&mut self.mesh, points.iter().map(rib));
        }
    }

    /// A wash over the row's roofs, and a low fence of light down each side of the track.
    fn repair(&mut self, row: i32, repair: Repair) {
        let (Some(color), layout) = (ink_of(repair), &self.specimen.layout) else { return };
        for lane in 0..layout.lanes() {
            let at = |across: f32, share: f32| {
                let along = 0.15.lerp(ROW_LENGTH - 0.15, share);
                let x = layout.lane_x(lane) + across * LANE_WIDTH / 2.0;
                row_start(row) + vec3(x, layout.tile(row, lane).roof_at(along) + 0.6 * LIFT, -along)
            };
            let wash = [(0.0, 1.0), (0.03, 1.0), (0.031, 0.3), (0.969, 0.3), (0.97, 1.0), (1.0, 1.0)];
            band(
                &mut self.mesh,
                wash.map(|(share, opacity)| [-1.0, 1.0].map(|side| (at(side, share), color, opacity))),
            );
            for side in [(0, -1.0), (layout.lanes() - 1, 1.0)].into_iter().filter(|(edge, _)| *edge == lane) {
                let rib = |share| {
                    [(0.0, 0.9), (0.9, 0.55), (2.2, 0.0)]
                        .map(|(up, opacity)| (at(side.1, share) + Vec3::Y * up, color, opacity))
                };
                band(&mut self.mesh, steps(1).map(rib));
                band(&mut self.mesh, steps(1).map(|share| rib(1.0 - share)));
            }
        }
    }

    fn place_of(&self, spot: Spot) -> Vec3 {
        let layout = &self.specimen.layout;
        let (aside, shown) =
            if self.is_indoors(spot) { (ASIDE, Spot { off_roof: false, ..spot }) } else { (0.0, spot) };
        let height = shown.floor(layout).unwrap_or(0.0) + LIFT;
        row_start(spot.row()) + vec3(layout.lane_x(spot.lane) + aside, height, -spot.along())
    }

    fn is_indoors(&self, spot: Spot) -> bool {
        spot.off_roof && self.specimen.layout.tile(spot.row(), spot.lane).corridor.is_some()
    }
}
