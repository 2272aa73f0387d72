//! The best way through a chart, for the drops, the bots and the count of forced moves.

use super::routes::Table;
use super::{Action, End, MoveTracer, Routes, SLICE, Spot};
use crate::stages::rooftops::sim::level::{Answer, Threat};

/// How a player likes to run.
#[derive(Clone, Copy)]
pub struct Manner {
    /// Seconds before an obstacle's middle at which they make its move.
    lead: f32,
    /// What they would pay, in changes of lane, to keep off a ride.
    fear: f32,
    /// What they would pay for each slice that is run a lane away from the one that they want.
    greed: f32,
}

impl Manner {
    /// Each move has the most room to be early or late, and a ride is a last resort.
    pub const SAFE: Self = Self { lead: 0.38, fear: 4.0, greed: 0.1 };
    /// Each move is left until it is a near miss.
    pub const DARING: Self = Self { lead: 0.17, fear: 0.0, greed: 0.3 };
}

/// Seconds within which running on toward a wall or a blocker is cutting it fine.
const TOO_CLOSE: f32 = 0.65;

/// The cheapest way through a chart from each of its spots.
pub struct Plan(Table<(f32, Action)>);

impl Plan {
    /// Plans from the slice `from` to the end of the chart, given what each action from a spot
    /// costs, and the toll for arriving at each spot.
    pub fn new(
        routes: &Routes,
        from: i32,
        cost: impl Fn(Spot, Action, Spot) -> f32,
        toll: impl Fn(Spot) -> f32,
    ) -> Self {
        let mut choices = routes.table(from, (0.0, Action::Run));
        for spot in routes.spots_in(from..routes.slices().end).rev() {
            let mut best = (f32::INFINITY, Action::Run);
            for (action, end) in routes.moves(spot) {
                // No cost is negative, so skip a move whose remaining cost is already no better than the best.
                if let End::At(next) = end
                    && choices.get(next).0 < best.0
                {
                    let total = choices.get(next).0 + cost(spot, action, next);
                    best = if total < best.0 { (total, action) } else { best };
                }
            }
            if best.0.is_finite() {
                best.0 += toll(spot);
            }
            choices.set(spot, best);
        }
        Self(choices)
    }

    /// The way with the fewest changes of lane, jumps and slides.
    pub fn laziest(routes: &Routes) -> Self {
        Self::new(routes, routes.slices().start, |_, action, _| f32::from(action != Action::Run), |_| 0.0)
    }

    /// The way that a good player would take: few moves, each well timed, keeping to the lane
    /// that `wanted` gives for each row where that is cheap.
    pub fn by(
        manner: Manner,
        routes: &Routes,
        from: i32,
        tracer: &MoveTracer,
        wanted: &dyn Fn(i32) -> Option<usize>,
    ) -> Self {
        let cost = |from: Spot, action, to: Spot| {
            let mistimed =
                |answer| tracer.seconds_to(from, answer).map_or(0.0, |lead| 6.0 * (lead - manner.lead).abs());
            let effort = match action {
                Action::Run => 0.0,
                Action::Left | Action::Right => 1.0,
                Action::Jump => 0.3 + mistimed(Answer::Jump),
                Action::Slide => 0.3 + mistimed(Answer::Slide),
            };
            let astray = wanted(to.row()).map_or(0, |lane| lane.abs_diff(to.lane)) as f32;
            let mounts = !from.off_roof && to.off_roof && tracer.layout.tile(to.row(), to.lane).ride.is_some();
            effort + (to.slice - from.slice) as f32 * manner.greed * astray + if mounts { manner.fear } else { 0.0 }
        };
        Self::new(routes, from, cost, |spot| if heads_for_a_stop(tracer, spot) { 0.6 } else { 0.0 })
    }

    /// The cost from a spot to the end of the chart: infinite if there is no way on.
    pub fn cost(&self, spot: Spot) -> f32 {
        self.0.get(spot).0
    }

    /// What to do at a spot. With no way on, it runs.
    pub fn best(&self, spot: Spot) -> Action {
        self.0.get(spot).1
    }
}

/// Whether something to go round, or a wall with no door or awning, is close ahead in the spot's lane.
fn heads_for_a_stop(tracer: &MoveTracer, spot: Spot) -> bool {
    let is_wall = |row| {
        let wall = Threat::wall(row, spot.lane);
        tracer.layout.has_wall(row, spot.lane)
            && !tracer.layout.tile(row, spot.lane).door()
            && tracer.layout.tile(row - 1, spot.lane).ride.is_none()
            && spot.distance_to(wall) - SLICE < TOO_CLOSE * tracer.timings.speed.at(row)
            && (tracer.heeds)(wall)
    };
    let is_blocked = || tracer.seconds_to(spot, Answer::GoRound).is_some_and(|seconds| seconds < TOO_CLOSE);
    !spot.off_roof && (is_blocked() || (spot.row() + 1..spot.row() + 3).any(is_wall))
}
