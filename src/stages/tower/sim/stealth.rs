//! How plain the hero is to the guards: whether it is lit, and what covers it.

use super::events::TowerEvent;
use super::guard::{Cover, Intruder};
use super::storey::{PARTITION, Theme};
use super::{HERO, Tower};
use crate::sim::{EventLog, Ticks};

/// How long the hero stands still before it passes for a statue.
pub const POSING: Ticks = 12;

impl Tower {
    /// The hero as the guards of its floor may perceive it.
    pub fn intruder(&self) -> Intruder {
        let (hero, floor, feet) = (&self.hero, self.floor(), self.hero.body.walker.feet);
        let cover = match hero.perch {
            Some(perch) if !perch.is_overhead() => Cover::Nook,
            _ if hero.tools.mist > 0 || hero.is_seeping || floor.is_steamy(feet.x, feet.z, 0) => Cover::Mist,
            Some(_) => Cover::Beam,
            None if floor.storey.theme == Theme::Gallery && hero.still >= POSING => Cover::Statue,
            None => Cover::Open,
        };
        let is_lit = !hero.is_between_floors() && floor.is_lit(feet.x, feet.z, 0);
        Intruder { feet, is_arriving: hero.body.arrival > 0, is_lit, cover }
    }

    /// Whether light falls on the hero, and nothing is between.
    pub fn is_lit(&self) -> bool {
        let Intruder { is_lit, cover, .. } = self.intruder();
        is_lit && matches!(cover, Cover::Open | Cover::Statue)
    }

    /// Notes whether the hero is hidden. One whom a hunter has found is put out of its perch.
    pub(super) fn hide(&mut self, was_found: bool, events: &mut EventLog) {
        let guards = || self.floor().guards.iter().filter(|guard| self.combat.fighters[guard.fighter].is_up());
        let (is_seen, is_caught) =
            (guards().any(|it| it.mind.sees), guards().any(|it| it.mind.sees && it.mind.is_alarmed));
        self.hero.perch.take_if(|perch| (was_found || is_caught) && perch.ride().is_none());
        let is_out_of_sight = self.combat.fighters[HERO].feet.z < PARTITION - 1.0 || self.hero.perch.is_some();
        let is_hidden = is_out_of_sight && !is_seen && !self.hero.is_between_floors();
        if is_hidden && !self.is_hidden && self.hero.perch.is_none() {
            events.raise_own(TowerEvent::Hide);
        }
        self.is_hidden = is_hidden;
    }
}
