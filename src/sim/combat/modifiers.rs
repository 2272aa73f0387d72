//! What charms and droughts do in any fight.

use super::tuning::{DODGE, SPELL_COST, STUN};
use super::{Action, Attack, Combat, HERO, Swordplay};
use crate::sim::motion::World;
use crate::sim::{BEAD_STREAK, Charm, Charms, Drought, Event, EventLog, NoOwn, TICK_RATE, TickInput, Ticks};
use glam::Vec3;

/// The most health that a brittle hero has.
const BRITTLE: u32 = 3;
/// Metres that a charm's wave reaches, which is about the length of a roll.
const WAVE: f32 = 3.6;
/// How long a drop of magic takes to dry up.
const DRYING: Ticks = 4 * TICK_RATE;

impl Combat {
    /// Works the hero's charms on what has happened `since` a cursor.
    pub fn charm(&mut self, charms: Charms, hands: &mut Swordplay, since: u64, world: &World, events: &mut EventLog) {
        if charms == Charms::default() || !self.fighters[HERO].is_up() {
            return;
        }
        let own = &self.fighters[HERO];
        let (feet, is_rolling) = (own.feet, own.action == Action::Dodge);
        if charms.has(Charm::Breaker) && is_rolling && own.ticks + 1 == DODGE.length {
            self.lash_out(Charm::Breaker, events);
        }
        for event in events.happened::<NoOwn>(since) {
            let is_hurt = self.fighters[HERO].health < self.fighters[HERO].build.health;
            let charm = match event {
                Event::Drop { streak } if streak.is_multiple_of(BEAD_STREAK) && is_hurt => Charm::Bead,
                Event::Felled { fighter: 1.. } if is_hurt => Charm::Leech,
                Event::Strike { fighter: HERO, attack: Attack::Whirl } => Charm::Whelk,
                Event::Strike { fighter: foe @ 1.., attack }
                    if is_rolling && self.fighters[foe].feet.distance(feet) < attack.range() + WAVE =>
                {
                    Charm::Eddy
                }
                Event::Hit { fighter: 1.., attack: Attack::Spell, .. } => Charm::Rime,
                _ => continue,
            };
            match (charm, event) {
                _ if !charms.has(charm) => continue,
                (Charm::Whelk, _) => self.deliver(HERO, Attack::Spell, world, events),
                (Charm::Eddy, _) => hands.refill(SPELL_COST),
                (_, Event::Hit { fighter, .. }) => self.fighters[fighter].stagger(STUN, Vec3::ZERO),
                _ => self.fighters[HERO].heal(1),
            }
            events.charm(charm);
        }
    }

    /// Has a charm sweep all round the hero, if anyone is there.
    pub fn lash_out(&mut self, charm: Charm, events: &mut EventLog) {
        let before = events.end();
        self.burst_within(WAVE, self.fighters[HERO].feet, Attack::Sweep, events);
        if events.end() > before {
            events.charm(charm);
        }
    }

    /// Holds a brittle hero's health down.
    pub fn embrittle(&mut self, input: TickInput) {
        if input.modifiers.suffers(Drought::Brittle) {
            self.fighters[HERO].health = self.fighters[HERO].health.min(BRITTLE);
        }
    }
}

impl Swordplay {
    /// Loses a drop every so often, in the drought that asks for that.
    pub fn evaporate(&mut self, input: TickInput) {
        if input.modifiers.suffers(Drought::Evaporation) && input.now.is_multiple_of(DRYING) {
            self.magic = self.magic.saturating_sub(1);
        }
    }
}
