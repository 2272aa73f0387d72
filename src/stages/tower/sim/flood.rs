//! The water that rises behind the hero, washes guards away, and drowns.

use super::events::TowerEvent;
use super::tuning::FLOOD;
use super::{HERO, Tower};
use crate::sim::combat::Fighter;
use crate::sim::{EventLog, TICK};

impl Tower {
    /// Metres a second at which the water rises, unless it has fallen far behind.
    pub fn flood_speed(&self) -> f32 {
        let params = &self.building.params;
        match self.tally.highest {
            floor if params.is_rest(floor) => 0.0,
            // A list of set pieces has no rests, and so its water does not gather pace.
            floor => params.flood.speed_at(if params.pieces.is_empty() { floor } else { 1 }),
        }
    }

    /// Raises the water for a tick.
    pub(super) fn flood(&mut self, events: &mut EventLog) {
        let lag = self.building.level(self.tally.highest) - self.water - FLOOD.slack;
        self.water += (self.flood_speed() + lag.max(0.0)) * TICK;
        for i in 0..self.building.floors.len() {
            let level = self.building.level(self.building.floors[i].storey.number);
            self.building.floors[i].is_awash = self.water > level;
        }
        let is_under =
            |fighter: &Fighter| fighter.is_up() && fighter.feet.y + 0.9 * fighter.build.body.height < self.water;
        self.submerged = if is_under(&self.combat.fighters[HERO]) { self.submerged + 1 } else { 0 };
        // Guards are washed off their feet.
        let washed: Vec<usize> =
            (HERO + 1..self.combat.fighters.len()).filter(|i| is_under(&self.combat.fighters[*i])).collect();
        washed.into_iter().for_each(|guard| self.combat.fell(guard, events));
        if self.submerged > 0 && self.submerged.is_multiple_of(FLOOD.breath) {
            events.raise_own(TowerEvent::Choke);
            self.wound(events);
        }
    }
}
