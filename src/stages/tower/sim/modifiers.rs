//! What charms and droughts do in the tower, besides what they do in any fight.

use super::events::{Event, TowerEvent};
use super::storey::{FixtureKind, PARTITION};
use super::{HERO, Tower};
use crate::sim::combat::tuning::MAGIC_HELD;
use crate::sim::{Charm, Drought, EventLog, Modifiers, TICK, TICK_RATE, TickInput, Ticks};
use glam::Vec3;

/// Metres from which the shell draws a drop, and that the drop comes in a tick.
const PULL: [f32; 2] = [5.0, 0.25];
/// How long a takedown's mist lasts.
const FRET: Ticks = 5 * TICK_RATE / 2;
/// Metres along the corridor within which a sneak puts a lamp out. That is before its pool is reached.
const SNUFFING: f32 = 3.2;
/// How long a drop of dew takes to gather.
const GATHERING: Ticks = TICK_RATE / 2;

impl Tower {
    /// Applies the modifiers to the tick that was played `since` a cursor.
    pub(super) fn modify(&mut self, input: TickInput, since: u64, events: &mut EventLog) {
        let modifiers = input.modifiers;
        if modifiers == Modifiers::default() || self.end.is_some() {
            return;
        }
        self.combat.embrittle(input);
        self.hero.hands.evaporate(input);
        if modifiers.suffers(Drought::SpringTide) && self.building.params.is_rest(self.tally.highest) {
            self.water += self.building.params.flood.speed_at(self.tally.highest) * TICK;
        }
        let played = events.end();
        self.combat.charm(modifiers.charms, &mut self.hero.hands, since, &self.building.world, events);
        events.happened(played).into_iter().for_each(|event| self.overhear(event, events));

        self.hero.tools.is_muffled = modifiers.has(Charm::Moss);
        let is_takedown = |event: &Event| matches!(event, Event::Takedown { .. });
        if modifiers.has(Charm::Fret) && events.happened(since).iter().any(is_takedown) {
            self.hero.tools.mist = self.hero.tools.mist.max(FRET);
            events.raise_own(TowerEvent::Mist);
            events.charm(Charm::Fret);
        }
        let has_room = self.hero.hands.magic < MAGIC_HELD;
        if modifiers.has(Charm::Dew) && self.is_hidden && has_room && self.now.is_multiple_of(GATHERING) {
            self.hero.hands.refill(1);
            events.charm(Charm::Dew);
        }
        if modifiers.has(Charm::Wick) && self.hero.tools.is_sneaking {
            self.snuff(events);
        }
        if modifiers.has(Charm::Shell) {
            let floor = self.hero.body.floor;
            let chest = self.combat.fighters[HERO].chest() - Vec3::Y * self.building.level(floor);
            let drops = self.building.floor_mut(floor).storey.drops.iter_mut();
            drops.filter(|drop| drop.distance(chest) < PULL[0]).for_each(|it| *it = it.move_towards(chest, PULL[1]));
        }
    }

    /// Puts out any open lamp that the hero is near.
    fn snuff(&mut self, events: &mut EventLog) {
        let (feet, level) = (self.hero.body.walker.feet, self.building.level(self.hero.body.floor));
        let storey = &mut self.building.floor_mut(self.hero.body.floor).storey;
        if !storey.has_open_lamps() || feet.z < PARTITION {
            return;
        }
        let lamps = storey.fixtures.iter_mut().filter(|it| it.kind == FixtureKind::Lamp && !it.is_spent);
        for lamp in lamps.filter(|lamp| (lamp.x() - feet.x).abs() < SNUFFING) {
            (lamp.is_spent, lamp.age) = (true, 0);
            events.raise_own(TowerEvent::Douse { at: lamp.mark() + Vec3::Y * level });
            events.charm(Charm::Wick);
        }
    }
}
