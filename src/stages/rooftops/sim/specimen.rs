//! The start of a level, made at once and kept whole, with what the proof knows of it.

use super::Params;
use super::level::{Droplet, Generator, Laid, Layout, Trail};
use super::proof::{Action, End, MoveTracer, Plan, Routes, Spot, Table, Timings};
use crate::math::Seed;

/// The rows and drops that a run with the same seed and settings begins with.
pub struct Specimen {
    /// How many rows were asked for.
    pub rows: i32,
    /// Its rows, and a few more that settle which of their spots are dead ends.
    pub layout: Layout,
    /// Its drops, nearest first.
    pub drops: Vec<Droplet>,
    /// Its pearls and pickups.
    pub prizes: Vec<Laid>,
    /// How long the runner's moves take.
    pub timings: Timings,
    /// Where every move leads.
    pub routes: Routes,
    reached: Table<bool>,
    laziest: Plan,
}

impl Specimen {
    /// The first `rows` of a level.
    pub fn new(seed: Seed, params: Params, rows: i32) -> Self {
        let timings = Timings::measure(&params);
        let (mut generator, mut layout) = Generator::new(seed, params, &timings);
        let mut trail = Trail::new(seed, &params);
        for _ in 0..rows + timings.rows_at_stake() {
            generator.extend(&mut layout, &timings);
            trail.extend(&MoveTracer::full(&layout, &timings), generator.routes());
        }
        let routes = generator.routes().clone();
        let (reached, laziest) = (routes.reached_from(start(params.lanes)), Plan::laziest(&routes));
        Self {
            rows,
            layout,
            drops: trail.drops,
            prizes: generator.prizes().to_vec(),
            timings,
            routes,
            reached,
            laziest,
        }
    }

    /// Whether the proof's moves lead to a spot from the start.
    pub fn reaches(&self, spot: Spot) -> bool {
        self.reached.get(spot)
    }

    /// Whether some route carries on from a spot.
    pub fn has_way_on(&self, spot: Spot) -> bool {
        self.laziest.cost(spot).is_finite()
    }

    /// Each step of the route with the fewest changes of lane, jumps and slides.
    pub fn laziest_route(&self) -> impl Iterator<Item = (Spot, Action)> {
        let step = |spot: Spot| (spot.slice < self.routes.slices().end).then(|| (spot, self.laziest.best(spot)));
        std::iter::successors(step(start(self.layout.lanes())), move |&(spot, action)| {
            match self.routes.end_of(spot, action) {
                End::At(next) => step(next),
                End::Hit(_) | End::Refused => None,
            }
        })
    }
}

fn start(lanes: usize) -> Spot {
    Spot { slice: 0, lane: lanes / 2, off_roof: false }
}
