//! Drops, laid along a line that is proven to go through.

use super::{District, lane_x};
use crate::math::Seed;
use crate::stages::rooftops::sim::Params;
use crate::stages::rooftops::sim::params::Drops;
use crate::stages::rooftops::sim::proof::{Action, End, Manner, MoveTracer, Plan, Routes, SLICE, SLICES, Spot};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use glam::Vec3;
use serde::Serialize;
use std::ops::Range;

/// Metres above the feet: below the line of sight, so that drops never hide a threat.
const HOVER: f32 = 0.75;
const HOVER_IN_SLIDE: f32 = 0.4;
/// Rows for which the drops in the sky keep to a lane.
const SKY_PHRASE: i32 = 2;

/// A drop to collect.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Droplet {
    /// Its row.
    pub row: i32,
    /// Its place, from the middle of that row's near edge at level 0.
    pub offset: Vec3,
}

/// The drop generator: an invisible runner that goes ahead and leaves the drops.
#[derive(Clone, Debug, Serialize)]
pub struct Trail {
    seed: Seed,
    style: Drops,
    guide: Spot,
    /// Those on the roofs are nearest first.
    pub drops: Vec<Droplet>,
}

impl Trail {
    /// A trail that has yet to be laid.
    pub fn new(seed: Seed, params: &Params) -> Self {
        let guide = Spot { slice: SLICES, lane: params.lanes / 2, off_roof: false };
        Self { seed, style: params.drops, guide, drops: Vec::new() }
    }

    /// Lays drops as far as the rows are certain.
    pub fn extend(&mut self, tracer: &MoveTracer, routes: &Routes) {
        let layout = tracer.layout;
        // Later rows cannot make a dead end of a spot this far behind the newest row.
        let limit = (layout.last().index + 1 - tracer.timings.rows_at_stake()) * SLICES;
        if self.guide.slice >= limit {
            return;
        }
        // Over two lanes a swing is only one move, so it comes twice as often.
        let phrases = if layout.lanes() == 2 { 1 } else { 2 };
        let wanted = |row: i32| self.lane_for(row / (phrases * self.phrase()), layout.lanes());
        let lanes: Vec<usize> = (self.guide.row()..=layout.last().index).map(wanted).collect();
        let first_row = self.guide.row();
        let wanted = |row: i32| lanes.get((row - first_row) as usize).copied();
        let plan = Plan::by(Manner::SAFE, routes, self.guide.slice, tracer, &wanted);

        while self.guide.slice < limit {
            let action = plan.best(self.guide);
            let End::At(next) = routes.end_of(self.guide, action) else {
                unreachable!("the proof leaves a way on from every spot that had one at this distance");
            };
            self.lay(tracer, action, next);
            self.guide = next;
        }
    }

    /// Lays a line of drops through the sky over some `rows`, for a flight at `height`.
    pub fn lay_aloft(&mut self, rows: Range<i32>, height: f32, lanes: usize) {
        for row in rows {
            let x = lane_x(self.lane_for(row / SKY_PHRASE, lanes), lanes);
            let spacing = ROW_LENGTH / self.style.per_row as f32;
            let offsets = (0..self.style.per_row).map(|i| Vec3::new(x, height + HOVER, -spacing * i as f32));
            self.drops.extend(offsets.map(|offset| Droplet { row, offset }));
        }
    }

    /// Rows in one line of drops and the gap after it.
    fn phrase(&self) -> i32 {
        (self.style.run + self.style.gap) as i32
    }

    /// The drops swing from side to side, so that gathering them all takes more moves than
    /// staying alive does.
    fn lane_for(&self, swings: i32, lanes: usize) -> usize {
        let swing = self.style.swing.min(lanes - 1);
        let left = self.seed.stream("trail", (swings / 2).into()).index(lanes - swing);
        let first_side = self.seed.stream("first side", 0).index(2) as i32;
        if swings % 2 == first_side { left } else { left + swing }
    }

    fn lay(&mut self, tracer: &MoveTracer, action: Action, next: Spot) {
        let (from, row) = (self.guide, self.guide.row());
        let turns = matches!(action, Action::Left | Action::Right);
        if turns || (action == Action::Run && row % self.phrase() >= self.style.run as i32) {
            return;
        }
        let is_afloat = tracer.layout.visit(row).within() == Some(District::Aqueduct);
        let hover = if action == Action::Slide || is_afloat { HOVER_IN_SLIDE } else { HOVER };
        let end = (next.slice - row * SLICES) as f32 * SLICE;
        let spacing = ROW_LENGTH / self.style.per_row as f32;
        let mut along = libm::ceilf(from.along() / spacing) * spacing;
        let x = tracer.layout.lane_x(from.lane);
        tracer.follow(from, from.along(), action, |reached, height| {
            if reached >= along && along < end {
                let rows = (along / ROW_LENGTH) as i32;
                let offset = Vec3::new(x, height + hover, rows as f32 * ROW_LENGTH - along);
                self.drops.push(Droplet { row: row + rows, offset });
                along += spacing;
            }
        });
    }
}
