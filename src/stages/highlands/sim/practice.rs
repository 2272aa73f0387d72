//! The yard's rules: laps, restarts at the last station, and drops that come back.

use super::events::cause;
use super::land::COURT;
use super::{HERO, Highlands};
use crate::sim::{Event, EventLog};
use serde::Serialize;

/// Metres from where a station starts within which the hero has reached it. It is as wide as a row of lanes.
const REACHED: f32 = 9.0;
/// Metres under the court at which the hero has fallen.
const FALLEN: f32 = 12.0;
/// Metres from the hero within which no drop comes back.
const UNSEEN: f32 = 25.0;

/// How far the hero has got in the yard.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Practice {
    /// The number of the last station reached, in any order, where the hero starts again.
    pub station: usize,
    /// How often the first station has followed the last.
    pub laps: u32,
}

impl Highlands {
    /// What the yard adds to a tick.
    pub(super) fn practise(&mut self, events: &mut EventLog) {
        let (Some(practice), Some(yard)) = (&mut self.practice, &self.land.yard) else { return };
        // Embers here only sting.
        self.combat.fighters[HERO].heal(u32::MAX);
        let walker = &self.hero.body.walker;
        if walker.feet.y < COURT.y - FALLEN || self.stranded >= super::STRANDED {
            self.deaths += 1;
            events.raise(Event::Caught { by: cause::FALL });
            return self.restart(events);
        }
        if !walker.ground.supports() {
            return;
        }
        self.leg = self.land.legs.iter().position(|leg| leg.mesa.is_under(walker.feet)).unwrap_or(self.leg);
        let reached = yard.stations.iter().position(|(_, at, _)| at.distance(walker.feet) < REACHED);
        if let Some(station) = reached.filter(|station| *station != practice.station) {
            practice.laps += u32::from(station == 0 && practice.station + 1 == yard.stations.len());
            practice.station = station;
            let chest = self.combat.fighters[HERO].chest();
            self.drops =
                self.land.drops().filter(|at| at.distance(chest) > UNSEEN || self.drops.contains(at)).collect();
            self.jars = super::jars(&self.land);
            events.raise(Event::Checkpoint);
        }
    }
}
