//! The way down from a pickup: spots where a power can end, and leave the player the whole reaction time.

use super::{Action, End, Plan, Routes, SLICE, SLICES, Spot, Timings};
use crate::stages::rooftops::sim::level::Layout;
use crate::stages::rooftops::sim::tuning::{FLOW, POWERS, REACTION, ROW_LENGTH};

/// Metres by which a glide clears all that is under it.
const CLEARANCE: f32 = 0.6;

/// Tells which spots of a level are havens.
pub struct Havens<'a> {
    layout: &'a Layout,
    routes: &'a Routes,
    timings: &'a Timings,
    ways_on: Plan,
}

impl<'a> Havens<'a> {
    /// Those of a layout whose `routes` are charted.
    pub fn of(layout: &'a Layout, routes: &'a Routes, timings: &'a Timings) -> Self {
        Self { layout, routes, timings, ways_on: Plan::laziest(routes) }
    }

    /// Whether a runner at `spot` can do nothing for the reaction time, even in full flow, and still have a way on that
    /// no later row can take away.
    pub fn includes(&self, spot: Spot) -> bool {
        let metres = REACTION * FLOW.top_rush * self.timings.speed.at(spot.row());
        // One slice more, for a runner at the far end of theirs.
        let (until, mut spot) = (spot.slice + libm::ceilf(metres / SLICE) as i32 + 1, spot);
        if spot.slice < self.routes.slices().start || until >= self.certain() {
            return false;
        }
        while spot.slice < until {
            let End::At(next) = self.routes.end_of(spot, Action::Run) else { return false };
            spot = next;
        }
        self.ways_on.cost(spot).is_finite()
    }

    /// The first haven on a roof, from the slice `from` on, that can be glided down to. Of those abreast, it is the
    /// nearest to `lane`.
    pub fn landing(&self, from: i32, lane: usize) -> Option<Spot> {
        (from..self.certain()).find_map(|slice| {
            let spots = (0..self.layout.lanes()).map(|lane| Spot { slice, lane, off_roof: false });
            let fit = spots.filter(|spot| self.has_approach(*spot) && self.includes(*spot));
            fit.min_by_key(|spot| spot.lane.abs_diff(lane))
        })
    }

    /// The slice from which a later row may yet take a way on away.
    fn certain(&self) -> i32 {
        self.routes.slices().end - self.timings.rows_at_stake() * SLICES / 2
    }

    /// Whether a spot is on a bare roof, and the glide down to it is clear.
    fn has_approach(&self, spot: Spot) -> bool {
        let tile = |back: i32| self.layout.tile(spot.row() - back, spot.lane);
        let is_clear = |back| {
            let gap = spot.along() + (back - 1) as f32 * ROW_LENGTH;
            let glide = |metres: f32| tile(0).roof_at(0.0) + POWERS.glide * metres;
            let (roof, top) = (tile(back).roof_at(ROW_LENGTH), tile(back).bounds().map_or(0.0, |it| it.max.y));
            roof <= glide(gap - SLICE) && roof + top + CLEARANCE <= glide(gap + ROW_LENGTH / 4.0)
        };
        tile(0).is_bare() && spot.along() >= SLICE && (1..=4).all(is_clear)
    }
}
