//! The wind on a ledge. It comes in gusts, and throws a hero who does not stand still for them.

use super::events::TowerEvent;
use super::tuning::{EARSHOT, GUST};
use super::{HERO, Tower};
use crate::sim::{EventLog, Ticks};
use glam::Vec3;

/// How long into a gust the hero may still be moving.
const FOOTING: Ticks = 8;

impl Tower {
    /// Ticks until a gust hits the hero, which are zero during one; none unless it is out on a ledge.
    pub fn gust(&self) -> Option<Ticks> {
        self.hero.is_outside(&self.building).then(|| GUST.due(self.floor().now))
    }

    /// Plays the wind's tick. Says whether it cost the hero a point of health.
    pub(super) fn blow(&mut self, events: &mut EventLog) -> bool {
        let (left, own) = (GUST.left(self.floor().now), &self.combat.fighters[HERO]);
        let is_thrown =
            self.gust() == Some(0) && left < GUST.length - FOOTING && self.hero.body.speed != 0.0 && own.is_open();
        if is_thrown {
            events.raise_own(TowerEvent::Slip);
            let own = &mut self.combat.fighters[HERO];
            own.stagger(left.max(20), Vec3::ZERO);
            own.invulnerability = GUST.length;
            self.wound(events);
            let (feet, floor) = (self.hero.body.walker.feet, self.building.floor_mut(self.hero.body.floor));
            floor.noise(feet, EARSHOT.crash, &self.combat, events);
        }
        is_thrown
    }
}
