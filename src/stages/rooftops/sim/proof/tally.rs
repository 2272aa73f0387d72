//! Counts the moves that a level forces while it is being made.

use super::{Action, End, Routes, SLICES, Spot, Timings};
use serde::Serialize;

/// The fewest moves with which any route reaches the rows that can no longer change.
#[derive(Clone, Debug, Serialize)]
pub struct Tally {
    /// The first row that has not been crossed.
    row: i32,
    lanes: usize,
    /// The fewest moves to each spot from that row on, in the order of [`Routes::spots`].
    fewest: Vec<u32>,
}

impl Tally {
    /// A count that starts at the near edge of `row`, in any lane.
    pub fn new(row: i32, lanes: usize) -> Self {
        Self { row, lanes, fewest: vec![0; lanes * 2] }
    }

    /// The fewest moves so far.
    pub fn forced(&self) -> u32 {
        self.fewest.iter().copied().min().unwrap_or(0)
    }

    /// The lanes in which some route is on the roof at the near edge of the first row that has not been crossed.
    pub fn reached(&self) -> Vec<usize> {
        (0..self.lanes).filter(|lane| self.fewest[2 * lane] < u32::MAX).collect()
    }

    /// Counts on through one more row, if every move from it is final. Returns the row after it.
    pub fn cross_row(&mut self, routes: &Routes, timings: &Timings) -> Option<i32> {
        if (self.row + 1 + timings.longest_move()) * SLICES > routes.slices().end {
            return None;
        }
        let (start, width) = (self.row * SLICES, self.lanes * 2);
        let index = |spot: Spot| (spot.slice - start) as usize * width + spot.across();
        self.fewest.resize((routes.slices().end + SLICES - start) as usize * width, u32::MAX);
        for spot in routes.spots_in(start..start + SLICES) {
            for (action, end) in routes.moves(spot) {
                let End::At(next) = end else { continue };
                let moves = self.fewest[index(spot)].saturating_add((action != Action::Run).into());
                if let Some(fewest) = self.fewest.get_mut(index(next)) {
                    *fewest = moves.min(*fewest);
                }
            }
        }
        self.fewest.drain(..SLICES as usize * width);
        self.row += 1;
        Some(self.row)
    }
}
