//! The rule that a row must meet before it is committed.
//!
//! Every spot that had a way on before the row was added is checked, whether or not a route leads
//! to it, since a player may jump to places that no route does. It must still have a way on
//!
//! 1. if it is at least the reaction distance from the row's threats, and
//! 2. if a threat is hidden from it, after 600 ms of carrying on as if that threat were not there.

use super::{Action, End, Routes, SLICE, SLICES, Spot, Survey, Timings, sees};
use crate::sim::rooftops::level::{Layout, Threat};
use crate::sim::rooftops::tuning::{REACTION, speed_at};

/// Rows checked before the new one: twice the reaction distance and the longest move, at top speed.
const ROWS_BACK: i32 = 5;

/// What can become of a runner at one spot.
#[derive(Clone, Copy, Default)]
struct Fate {
    /// Whether some route gets past the new row.
    gets_through: bool,
    /// A bit for each of the new row's threats that some route is stopped by.
    stopped_by: u16,
}

impl Fate {
    /// Whether there would be a way on without this threat.
    fn hopes_without(self, threat: usize) -> bool {
        self.gets_through || self.stopped_by & 1 << threat != 0
    }
}

struct Trial<'a> {
    layout: &'a Layout,
    routes: Routes,
    threats: Vec<Threat>,
    fates: Vec<Fate>,
    /// Metres run in the reaction time.
    reaction: f32,
}

/// A threat that makes the layout's last row unfair, or `None` if the row is fair.
pub fn unfair_threat(layout: &Layout, timings: &Timings) -> Option<Threat> {
    let row = layout.last().index;
    let threats: Vec<Threat> = layout.threats(row).collect();
    if threats.is_empty() {
        return None;
    }
    let first = (row - ROWS_BACK).max(layout.first().index);
    let survey = Survey { layout, timings, heeds: &|_| true };
    let routes = Routes::chart(&survey, first * SLICES..(row + 1) * SLICES);
    let fates = vec![Fate::default(); routes.spots().count()];
    let mut trial = Trial { layout, routes, threats, fates, reaction: REACTION * speed_at(row) };
    trial.tell_fates();
    trial.dead_end().or_else(|| trial.ambush())
}

impl Trial<'_> {
    fn tell_fates(&mut self) {
        for (i, spot) in (0..self.fates.len()).rev().zip(self.routes.spots().rev()) {
            self.fates[i] = self.routes.moves(spot).map(|(_, end)| self.fate(end)).fold(Fate::default(), |a, b| Fate {
                gets_through: a.gets_through || b.gets_through,
                stopped_by: a.stopped_by | b.stopped_by,
            });
        }
    }

    fn fate(&self, end: End) -> Fate {
        match end {
            End::At(spot) => {
                self.routes.index(spot).map_or(Fate { gets_through: true, stopped_by: 0 }, |i| self.fates[i])
            }
            End::Hit(hit) => {
                let stopped_by = self.threats.iter().position(|threat| *threat == hit).map_or(0, |i| 1 << i);
                Fate { gets_through: false, stopped_by }
            }
            End::Refused => Fate::default(),
        }
    }

    /// Rule 1: the threat that leaves a spot at reaction distance with no way on.
    fn dead_end(&self) -> Option<Threat> {
        self.routes.spots().zip(&self.fates).filter(|(_, fate)| !fate.gets_through).find_map(|(spot, fate)| {
            let stoppers = self.threats.iter().enumerate().filter(|(i, _)| fate.hopes_without(*i));
            let far_enough =
                stoppers.map(|(_, threat)| *threat).filter(|threat| distance(spot, *threat) >= self.reaction);
            far_enough.min_by_key(|threat| threat.lane.abs_diff(spot.lane))
        })
    }

    /// Rule 2: a threat that comes into view too late.
    fn ambush(&self) -> Option<Threat> {
        let reaction = libm::ceilf(self.reaction / SLICE) as i32;
        let ambushes = |i: usize, threat: Threat| {
            self.routes.spots().zip(&self.fates).any(|(spot, fate)| {
                distance(spot, threat) > 0.0
                    && fate.stopped_by & 1 << i != 0
                    && self.blunders(spot, i, spot.slice + reaction, true)
                    && !sees(self.layout, spot, threat)
            })
        };
        self.threats.iter().enumerate().find(|(i, threat)| ambushes(*i, **threat)).map(|(_, threat)| *threat)
    }

    /// Whether a runner who knows nothing of one threat before the slice `aware` can be left with
    /// no way on. They may be changing lane at first; after that they move only when they must.
    fn blunders(&self, spot: Spot, threat: usize, aware: i32, may_turn: bool) -> bool {
        let seems_safe = |end| self.fate(end).hopes_without(threat);
        let may_run_on = self.routes.moves(spot).any(|(action, end)| action == Action::Run && seems_safe(end));
        self.routes.moves(spot).any(|(action, end)| {
            let turns = may_turn && matches!(action, Action::Left | Action::Right);
            let is_taken = seems_safe(end) && (action == Action::Run || turns || !may_run_on);
            let goes_on_to_blunder =
                || matches!(end, End::At(next) if next.slice < aware && self.blunders(next, threat, aware, false));
            is_taken && (!self.fate(end).gets_through || goes_on_to_blunder())
        })
    }
}

fn distance(spot: Spot, threat: Threat) -> f32 {
    threat.distance_from(spot.row()) - spot.along()
}
