//! The rule that a row must meet before it is committed.
//!
//! Every spot that had a way on before the row was added is checked, whether or not a route leads
//! to it, since a player may jump to places that no route does. It must still have a way on
//!
//! 1. if it is at least the reaction distance from the row's threats, and
//! 2. if a threat is hidden from it, after 600 ms or more of carrying on as if that threat were not there.

use super::{Action, End, Routes, SLICE, SLICES, Spot, Table, Timings, sees};
use crate::stages::rooftops::sim::level::{Layout, Threat};
use crate::stages::rooftops::sim::tuning::REACTION;

/// The possible outcomes for a runner at one spot.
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
    routes: &'a Routes,
    timings: &'a Timings,
    /// The first slice checked.
    from: i32,
    /// The spots that the new row's threats bear on, furthest first.
    at_stake: Vec<Spot>,
    threats: Vec<Threat>,
    fates: Table<Fate>,
    /// Metres run in the reaction time.
    reaction: f32,
}

/// A threat that makes the layout's last row unfair, or `None` if the row is fair. `routes` must
/// be charted to the end of that row.
pub fn unfair_threat(layout: &Layout, routes: &Routes, timings: &Timings) -> Option<Threat> {
    let row = layout.last().index;
    let threats: Vec<Threat> = layout.threats(row).collect();
    if threats.is_empty() {
        return None;
    }
    let from = routes.slices().start.max((row - timings.rows_at_stake()) * SLICES);
    let fates = routes.table(from, Fate { gets_through: true, stopped_by: 0 });
    let reaction = REACTION * timings.speed.at(row);
    let mut trial = Trial { layout, routes, timings, from, at_stake: Vec::new(), threats, fates, reaction };
    trial.tell_fates();
    trial.dead_end().or_else(|| (0..trial.threats.len()).find(|i| trial.is_ambush(*i)).map(|i| trial.threats[i]))
}

impl Trial<'_> {
    fn tell_fates(&mut self) {
        for spot in self.routes.spots_in(self.from..self.routes.slices().end).rev() {
            let fate = self.routes.moves(spot).map(|(_, end)| self.fate(end)).fold(Fate::default(), |a, b| Fate {
                gets_through: a.gets_through || b.gets_through,
                stopped_by: a.stopped_by | b.stopped_by,
            });
            self.fates.set(spot, fate);
            if fate.stopped_by != 0 {
                self.at_stake.push(spot);
            }
        }
    }

    fn fate(&self, end: End) -> Fate {
        match end {
            End::At(spot) => self.fates.get(spot),
            End::Hit(hit) => {
                let stopped_by = self.threats.iter().position(|threat| *threat == hit).map_or(0, |i| 1 << i);
                Fate { gets_through: false, stopped_by }
            }
            End::Refused => Fate::default(),
        }
    }

    /// Rule 1: the threat that leaves a spot at reaction distance with no way on.
    fn dead_end(&self) -> Option<Threat> {
        self.at_stake.iter().rev().filter(|spot| !self.fates.get(**spot).gets_through).find_map(|&spot| {
            let stoppers = self.threats.iter().enumerate().filter(|(i, _)| self.fates.get(spot).hopes_without(*i));
            let far_enough =
                stoppers.map(|(_, threat)| *threat).filter(|threat| spot.distance_to(*threat) >= self.reaction);
            far_enough.min_by_key(|threat| threat.lane.abs_diff(spot.lane))
        })
    }

    /// Rule 2: whether a threat comes into view too late. A runner who knows nothing of it may be
    /// changing lane at first; after that they move only when they must.
    fn is_ambush(&self, threat: usize) -> bool {
        let reaction = libm::ceilf(self.timings.notice(self.layout.last().index) / SLICE) as i32;
        // For each spot, the first slice at which such a runner may make a move that loses their last way on.
        let mut blunders = self.routes.table(self.from, i32::MAX);
        for &spot in self.at_stake.iter().filter(|spot| self.fates.get(**spot).stopped_by & 1 << threat != 0) {
            // `None` for a move that is seen to fail even without the threat.
            let blunder_after = |action| {
                let end = self.routes.end_of(spot, action);
                let fate = self.fate(end);
                fate.hopes_without(threat).then(|| match end {
                    End::At(next) if fate.gets_through => blunders.get(next),
                    _ => spot.slice,
                })
            };
            let soonest = |actions: &[Action]| actions.iter().copied().filter_map(blunder_after).min();
            let carrying_on = blunder_after(Action::Run).or_else(|| soonest(&Action::ALL)).unwrap_or(i32::MAX);
            let turning = soonest(&[Action::Left, Action::Right]).unwrap_or(i32::MAX);
            if carrying_on.min(turning) < spot.slice + reaction
                && spot.distance_to(self.threats[threat]) > 0.0
                && !sees(self.layout, self.timings, spot, self.threats[threat])
            {
                return true;
            }
            blunders.set(spot, carrying_on);
        }
        false
    }
}
