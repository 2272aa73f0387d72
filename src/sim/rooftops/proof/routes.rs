//! Where every move leads from every spot of a stretch, and the best way through it.

use super::{Action, End, SLICE, Spot, Survey};
use crate::sim::rooftops::level::{Obstacle, Threat, ThreatKind};
use crate::sim::rooftops::tuning::speed_at;
use std::ops::Range;

/// Seconds before a hurdle or a beam at which a move has the most room to be early or late.
const IDEAL_LEAD: f32 = 0.38;
/// Seconds within which running on toward a wall or a blocker is cutting it fine.
const TOO_CLOSE: f32 = 0.65;

/// The end of every action from every spot in a range of slices.
pub struct Routes {
    slices: Range<i32>,
    lanes: usize,
    /// Nearest spots first, so every move leads later in the list.
    ends: Vec<[End; Action::ALL.len()]>,
}

impl Routes {
    /// Surveys every move.
    pub fn chart(survey: &Survey, slices: Range<i32>) -> Self {
        let mut routes = Self { slices, lanes: survey.layout.lanes(), ends: Vec::new() };
        let ends_from = |spot: Spot| match spot.floor(survey.layout) {
            Some(_) => Action::ALL.map(|action| survey.end_of(spot, action)),
            None => [End::Refused; _],
        };
        routes.ends = routes.spots().map(ends_from).collect();
        routes
    }

    /// Every spot, nearest first. Those indoors where there is no corridor refuse every action.
    pub fn spots(&self) -> impl DoubleEndedIterator<Item = Spot> + use<> {
        let lanes = self.lanes;
        let across = move |slice| (0..lanes * 2).map(move |i| Spot { slice, lane: i / 2, indoors: i % 2 == 1 });
        self.slices.clone().flat_map(across)
    }

    /// A spot's place in [`Routes::spots`], unless it lies beyond the chart.
    pub fn index(&self, spot: Spot) -> Option<usize> {
        let slice = self.slices.contains(&spot.slice).then(|| (spot.slice - self.slices.start) as usize)?;
        Some((slice * self.lanes + spot.lane) * 2 + usize::from(spot.indoors))
    }

    /// Each action from a spot, and where it leads.
    pub fn moves(&self, spot: Spot) -> impl Iterator<Item = (Action, End)> + use<> {
        Action::ALL.into_iter().zip(self.index(spot).map_or([End::Refused; _], |i| self.ends[i]))
    }

    /// The cheapest way through from every spot, given what each move from one spot to another costs.
    pub fn plan(&self, cost: impl Fn(Spot, Action, Spot) -> f32) -> Plan<'_> {
        let mut plan = Plan { routes: self, choices: vec![(f32::INFINITY, Action::Run); self.ends.len()] };
        for (i, spot) in (0..self.ends.len()).rev().zip(self.spots().rev()) {
            for (action, end) in self.moves(spot) {
                let End::At(next) = end else { continue };
                let rest = plan.cost(next);
                if rest.is_finite() && rest + cost(spot, action, next) < plan.choices[i].0 {
                    plan.choices[i] = (rest + cost(spot, action, next), action);
                }
            }
        }
        plan
    }

    /// The way that a good player would take: few moves, each well timed, keeping to the lane
    /// that `wanted` gives for each row where that is cheap.
    pub fn comfortable_plan(&self, survey: &Survey, wanted: impl Fn(i32) -> Option<usize>) -> Plan<'_> {
        self.plan(|from, action, to| {
            let mistimed = |kind| survey.seconds_to(from, kind).map_or(0.0, |lead| 6.0 * (lead - IDEAL_LEAD).abs());
            let effort = match action {
                Action::Run => 0.0,
                Action::Left | Action::Right => 1.0,
                Action::Jump => 0.3 + mistimed(Obstacle::Hurdle),
                Action::Slide => 0.3 + mistimed(Obstacle::Beam),
            };
            let astray = wanted(to.row()).map_or(0, |lane| lane.abs_diff(to.lane)) as f32;
            let slices = (to.slice - from.slice) as f32;
            effort + slices * 0.1 * astray + if heads_for_a_stop(survey, to) { 0.6 } else { 0.0 }
        })
    }
}

/// Whether a blocker, or a wall with no door, is close ahead in the spot's lane.
fn heads_for_a_stop(survey: &Survey, spot: Spot) -> bool {
    let is_wall = |row| {
        let wall = Threat { row, lane: spot.lane, kind: ThreatKind::Wall };
        survey.layout.has_wall(row, spot.lane)
            && !survey.layout.tile(row, spot.lane).door()
            && wall.distance_from(spot.row()) - spot.along() - SLICE < TOO_CLOSE * speed_at(row)
            && (survey.heeds)(wall)
    };
    let blocker = survey.seconds_to(spot, Obstacle::Blocker).is_some_and(|seconds| seconds < TOO_CLOSE);
    !spot.indoors && (blocker || (spot.row() + 1..spot.row() + 3).any(is_wall))
}

/// The cheapest way through a chart from each of its spots.
pub struct Plan<'a> {
    routes: &'a Routes,
    choices: Vec<(f32, Action)>,
}

impl Plan<'_> {
    /// The cost from a spot to the end of the chart: infinite if there is no way on.
    pub fn cost(&self, spot: Spot) -> f32 {
        self.routes.index(spot).map_or(0.0, |i| self.choices[i].0)
    }

    /// What to do at a spot, and where it leads. With no way on, it runs.
    pub fn best(&self, spot: Spot) -> (Action, End) {
        let best = self.routes.index(spot).map_or(Action::Run, |i| self.choices[i].1);
        self.routes.moves(spot).find(|(action, _)| *action == best).unwrap_or((best, End::Refused))
    }
}
