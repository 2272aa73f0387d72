//! Where every move leads from every spot of a stretch.

use super::{Action, End, MoveTracer, SLICES, Spot, Timings};
use crate::stages::rooftops::sim::level::Layout;
use std::ops::Range;

type Ends = [End; Action::ALL.len()];

/// The end of every action from every spot in a range of slices.
#[derive(Clone, Debug)]
pub struct Routes {
    slices: Range<i32>,
    lanes: usize,
    /// Nearest spots first, so every move leads later in the list.
    ends: Vec<Ends>,
}

impl Routes {
    /// Traces every move.
    pub fn chart(tracer: &MoveTracer, slices: Range<i32>) -> Self {
        let mut routes = Self { slices, lanes: tracer.layout.lanes(), ends: Vec::new() };
        let ends_from = |spot: Spot| match spot.floor(tracer.layout) {
            Some(_) => Action::ALL.map(|action| tracer.end_of(spot, action)),
            None => [End::Refused; _],
        };
        routes.ends = routes.spots().map(ends_from).collect();
        routes
    }

    /// Traces every move of a whole layout, with every threat known.
    pub fn of(layout: &Layout, timings: &Timings) -> Self {
        Self::chart(
            &MoveTracer::full(layout, timings),
            layout.first().index * SLICES..(layout.last().index + 1) * SLICES,
        )
    }

    /// Follows the layout after it has gained one row, and perhaps lost its nearest.
    pub fn extend(&mut self, tracer: &MoveTracer) {
        let start = self.slices.start.max(tracer.layout.first().index * SLICES);
        self.ends.drain(..self.first_of(start));
        self.slices = start..(tracer.layout.last().index + 1) * SLICES;
        self.ends.resize(self.first_of(self.slices.end), [End::Refused; _]);
        self.revise(tracer, 0..self.lanes);
    }

    /// Follows a change to these `lanes` of the layout's last row. Only the moves that may reach
    /// them are traced again, which is what keeps a repair cheap.
    pub fn revise(&mut self, tracer: &MoveTracer, lanes: Range<usize>) {
        let row = tracer.layout.last().index;
        let stops_short = |end| match end {
            End::At(spot) => spot.row() < row,
            End::Hit(threat) => threat.row < row,
            End::Refused => false,
        };
        let from = self.slices.start.max((row - tracer.timings.longest_move()) * SLICES);
        let first = self.first_of(from);
        for (spot, ends) in self.spots_in(from..self.slices.end).zip(&mut self.ends[first..]) {
            if spot.floor(tracer.layout).is_none() {
                *ends = [End::Refused; _];
                continue;
            }
            for (action, end) in Action::ALL.into_iter().zip(ends) {
                if (lanes.contains(&spot.lane) || lanes.contains(&action.lane_after(spot.lane))) && !stops_short(*end) {
                    *end = tracer.end_of(spot, action);
                }
            }
        }
    }

    /// What [`Routes::chart`] gives for someone who knows only some of the threats, derived from this full chart.
    pub fn as_known(&self, tracer: &MoveTracer, slices: Range<i32>) -> Self {
        let ends = self.ends[self.first_of(slices.start)..self.first_of(slices.end)].to_vec();
        let mut known = Self { slices, lanes: self.lanes, ends };
        for (spot, ends) in known.spots().zip(&mut known.ends) {
            for (action, end) in Action::ALL.into_iter().zip(ends) {
                match *end {
                    End::Hit(threat) if !(tracer.heeds)(threat) => *end = tracer.end_of(spot, action),
                    End::At(_) if !tracer.has_purpose(spot, action) => *end = End::Refused,
                    _ => {}
                }
            }
        }
        known
    }

    /// The slices charted.
    pub fn slices(&self) -> Range<i32> {
        self.slices.clone()
    }

    /// Every spot, nearest first. Those off the roof where there is no corridor or ride refuse every action.
    pub fn spots(&self) -> impl DoubleEndedIterator<Item = Spot> + use<> {
        self.spots_in(self.slices())
    }

    /// The spots of some slices, nearest first.
    pub fn spots_in(&self, slices: Range<i32>) -> impl DoubleEndedIterator<Item = Spot> + use<> {
        let lanes = self.lanes;
        slices.flat_map(move |slice| (0..lanes * 2).map(move |i| Spot { slice, lane: i / 2, off_roof: i % 2 == 1 }))
    }

    /// Each action from a charted spot, and where it leads.
    pub fn moves(&self, spot: Spot) -> impl Iterator<Item = (Action, End)> {
        let ends = &self.ends[self.first_of(spot.slice) + spot.across()];
        Action::ALL.into_iter().zip(ends.iter().copied())
    }

    /// Where one action from a charted spot leads.
    pub fn end_of(&self, spot: Spot, action: Action) -> End {
        self.ends[self.first_of(spot.slice) + spot.across()][action as usize]
    }

    /// Which spots some string of moves leads to from `start`.
    pub fn reached_from(&self, start: Spot) -> Table<bool> {
        let mut reached = self.table(self.slices.start, false);
        reached.set(start, true);
        for spot in self.spots() {
            for (_, end) in self.moves(spot) {
                if let End::At(next) = end
                    && reached.get(spot)
                    && next.slice < self.slices.end
                {
                    reached.set(next, true);
                }
            }
        }
        reached
    }

    /// A table that holds `value` for each spot from the slice `from` to the end of the chart.
    pub fn table<T: Copy>(&self, from: i32, value: T) -> Table<T> {
        let width = self.lanes * 2;
        Table { from, width, values: vec![value; (self.slices.end - from) as usize * width], beyond: value }
    }

    fn first_of(&self, slice: i32) -> usize {
        (slice - self.slices.start) as usize * self.lanes * 2
    }
}

/// A value for each spot of a chart. Spots beyond the chart keep the value that it began with.
pub struct Table<T> {
    from: i32,
    width: usize,
    values: Vec<T>,
    beyond: T,
}

impl<T: Copy> Table<T> {
    /// The value at a spot.
    pub fn get(&self, spot: Spot) -> T {
        self.values.get(self.index(spot)).copied().unwrap_or(self.beyond)
    }

    /// Changes the value at a spot of the chart.
    pub fn set(&mut self, spot: Spot, value: T) {
        let index = self.index(spot);
        self.values[index] = value;
    }

    fn index(&self, spot: Spot) -> usize {
        (spot.slice - self.from) as usize * self.width + spot.across()
    }
}
