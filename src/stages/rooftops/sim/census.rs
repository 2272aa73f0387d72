//! Counts what the generator makes, and how many moves it forces.

use super::level::{Generator, Layout, Repair};
use super::proof::{MoveTracer, Plan, Routes, SLICES, Timings};
use super::tuning::ROW_LENGTH;
use super::{Params, Speed};
use crate::math::Seed;
use std::ops::Range;

/// What one level holds after its first minute. Each figure but the last two is a count a minute.
#[derive(Clone, Copy, Debug)]
pub struct Census {
    /// The fewest changes of lane, jumps and slides of any route.
    pub forced_moves: f32,
    /// Obstacles, in all lanes.
    pub obstacles: f32,
    /// Walls with no door, in all lanes.
    pub walls: f32,
    /// Ramps, in all lanes.
    pub ramps: f32,
    /// Doors, in all lanes.
    pub doors: f32,
    /// The share of rows that were eased.
    pub eased: f32,
    /// The share of rows that were replaced by the last resort.
    pub last_resort: f32,
}

/// The row that a runner who never stumbles has reached after `minutes`.
fn row_after(minutes: f32, speed: Speed) -> i32 {
    let mut seconds = 0.0;
    let mut row = 0;
    while seconds < minutes * 60.0 {
        seconds += ROW_LENGTH / speed.at(row);
        row += 1;
    }
    row
}

/// A level's first `rows`, all kept.
pub fn generate(seed: Seed, params: Params, rows: i32, timings: &Timings) -> Layout {
    let (mut generator, mut layout) = Generator::new(seed, params, timings);
    (0..rows).for_each(|_| generator.extend(&mut layout, timings));
    layout
}

impl Census {
    /// Counts a level from the end of its first minute to the end of minute `until`.
    pub fn take(seed: Seed, params: Params, until: f32) -> Self {
        let (rows, timings) = (row_after(1.0, params.speed)..row_after(until, params.speed), Timings::measure(&params));
        let layout = generate(seed, params, rows.end, &timings);
        let minutes = until - 1.0;
        let tiles = |counts: &dyn Fn(i32, usize) -> bool| {
            let in_row = |row| (0..layout.lanes()).filter(|&lane| counts(row, lane)).count();
            rows.clone().map(in_row).sum::<usize>() as f32 / minutes
        };
        let share = |repair| {
            let repaired = layout.rows().filter(|row| rows.contains(&row.index) && row.repair == repair);
            repaired.count() as f32 / rows.len() as f32
        };
        Self {
            forced_moves: fewest_moves(&layout, &timings, rows.clone()) / minutes,
            obstacles: tiles(&|row, lane| layout.tile(row, lane).obstacle.is_some()),
            walls: tiles(&|row, lane| layout.has_wall(row, lane) && !layout.tile(row, lane).door()),
            ramps: tiles(&|row, lane| layout.tile(row, lane).ramp),
            doors: tiles(&|row, lane| layout.tile(row, lane).door()),
            eased: share(Repair::Eased),
            last_resort: share(Repair::LastResort),
        }
    }
}

/// The fewest moves that get through `rows`, from the best place to start: infinite if none do.
pub fn fewest_moves(layout: &Layout, timings: &Timings, rows: Range<i32>) -> f32 {
    let routes = Routes::chart(&MoveTracer::full(layout, timings), rows.start * SLICES..rows.end * SLICES);
    let plan = Plan::laziest(&routes);
    routes.spots().take(layout.lanes() * 2).map(|spot| plan.cost(spot)).fold(f32::INFINITY, f32::min)
}
