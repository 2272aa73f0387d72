//! What a climb earns: drops, keys and pearls, a fountain's gift, and each floor's bonuses.

use super::events::{Bonuses, TowerEvent};
use super::storey::{DoorKind, FixtureKind};
use super::tuning::{FOUNTAIN, POINTS, UNSEEN_DROPS};
use super::{HERO, Tower};
use crate::math::across;
use crate::sim::combat::tuning::MAGIC_HELD;
use crate::sim::{EventLog, Ticks};
use glam::Vec3;
use serde::Serialize;

/// Metres from the chest within which a drop or a pearl is collected.
const REACH: f32 = 0.9;
/// Metres from a guard within which its key is taken: from its body, or from behind while it is unaware.
const PICKPOCKET: f32 = 1.9;

/// What a climb has earned.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    /// The highest floor reached.
    pub highest: u32,
    /// Floors left behind with no alarm raised.
    pub unseen: u32,
    /// Floors left behind with no health lost.
    pub untouched: u32,
    /// Floors left behind without being lit.
    pub unlit: u32,
    /// Pearls taken.
    pub vaults: u32,
    /// Guards felled unawares.
    pub takedowns: u32,
    /// Drops collected.
    pub drops: u32,
}

impl Tally {
    /// Its points.
    pub fn score(self) -> u32 {
        POINTS.floor * (self.highest - 1)
            + POINTS.unseen * self.unseen
            + POINTS.untouched * self.untouched
            + POINTS.unlit * self.unlit
            + POINTS.vault * self.vaults
            + POINTS.takedown * self.takedowns
            + POINTS.drop * self.drops
    }
}

/// How the hero has done since it reached its highest floor.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Visit {
    /// How long that is.
    pub ticks: Ticks,
    /// Whether it has lost health.
    pub was_hurt: bool,
    /// Whether it has been lit.
    pub was_lit: bool,
    /// Whether it has taken a pearl.
    pub has_pearl: bool,
}

impl Tower {
    /// What the highest floor would earn if it were left now.
    pub fn bonuses(&self) -> Bonuses {
        let Visit { was_hurt, was_lit, has_pearl, .. } = self.visit;
        let floor = self.building.get(self.tally.highest).filter(|floor| !floor.storey.is_rest());
        floor.map_or(Bonuses::default(), |it| Bonuses {
            unseen: !it.was_alarmed,
            untouched: !was_hurt,
            unlit: !was_lit,
            vault: has_pearl,
        })
    }

    /// Pays the bonuses of the floor that was left for this `number`.
    pub(super) fn pay_bonuses(&mut self, number: u32, events: &mut EventLog) {
        let (bonuses, tally) = (self.bonuses(), &mut self.tally);
        tally.unseen += u32::from(bonuses.unseen);
        tally.untouched += u32::from(bonuses.untouched);
        tally.unlit += u32::from(bonuses.unlit);
        (tally.highest, self.visit) = (number, Visit::default());
        self.hero.hands.refill(UNSEEN_DROPS * u32::from(bonuses.unseen));
        events.raise_own(TowerEvent::Floor { number, bonuses });
    }

    pub(super) fn collect(&mut self, events: &mut EventLog) {
        let chest = self.combat.fighters[HERO].chest() - Vec3::Y * self.building.level(self.hero.body.floor);
        let storey = &mut self.building.floor_mut(self.hero.body.floor).storey;
        for _ in storey.drops.extract_if(.., |drop| drop.distance(chest) < REACH) {
            self.tally.drops += 1;
            self.hero.hands.refill(1);
            self.streak.collect(self.now, events);
        }
        if storey.pearl.take_if(|pearl| pearl.distance(chest) < REACH).is_some() {
            (self.tally.vaults, self.visit.has_pearl) = (self.tally.vaults + 1, true);
            events.raise_own(TowerEvent::Pearl);
        }
        let mut fountains = storey.fixtures.iter_mut().filter(|it| it.kind == FixtureKind::Fountain && !it.is_spent);
        if let Some(fountain) = fountains.find(|fountain| fountain.covers(chest.x)) {
            (fountain.is_spent, fountain.age) = (true, 0);
            self.hero.hands.refill(MAGIC_HELD);
            self.combat.fighters[HERO].heal(FOUNTAIN);
            events.raise_own(TowerEvent::Use { fixture: FixtureKind::Fountain });
        }
        self.take_key(events);
    }

    /// A key unlocks every door of its floor.
    fn take_key(&mut self, events: &mut EventLog) {
        let (feet, floor) = (self.combat.fighters[HERO].feet, self.building.floor_mut(self.hero.body.floor));
        let Some(guard) = floor.guards.iter_mut().find(|guard| guard.has_key) else { return };
        let own = &self.combat.fighters[guard.fighter];
        let is_open =
            !own.is_up() || guard.mind.is_asleep || (own.is_unaware && across(feet, own.feet).dot(own.facing) > 0.0);
        if is_open && own.feet.distance(feet) < PICKPOCKET {
            guard.has_key = false;
            let locks = floor.storey.doors.iter_mut().filter(|door| door.kind == DoorKind::Locked);
            locks.for_each(|door| door.kind = DoorKind::Plain);
            events.raise_own(TowerEvent::Key);
        }
    }
}
