//! What charms and droughts do in the highlands, besides what they do in any fight.

use super::events::HighlandsEvent;
use super::tuning::VOID;
use super::{HERO, Highlands};
use crate::sim::{Charm, Event, EventLog, NoOwn, TickInput};

/// Metres from which the shell draws a drop, and that the drop comes in a tick.
const PULL: [f32; 2] = [8.0, 0.7];
/// Metres a second from which a landing is hard enough for the hailstone. A held jump on the flat just is.
const HARD: f32 = 10.5;
/// Metres over the cloud at which the thistledown catches a fall, and over the last footing that it throws the hero to.
const RESCUE: [f32; 2] = [2.0, 8.0];

impl Highlands {
    /// Applies the modifiers to the tick that was played `since` a cursor.
    pub(super) fn modify(&mut self, input: TickInput, since: u64, events: &mut EventLog) {
        let (modifiers, world, body) = (input.modifiers, &self.solids.world, &mut self.hero.body);
        self.combat.embrittle(input);
        self.hero.hands.evaporate(input);
        if self.loss.is_some() {
            return;
        }
        if modifiers.has(Charm::Feather) && body.spring_again(world) {
            events.raise(Event::Jump);
            events.charm(Charm::Feather);
        }
        let at = body.walker.feet;
        if modifiers.has(Charm::Thistle)
            && at.y < VOID + RESCUE[0]
            && body.rebound_to(body.took_off.y + RESCUE[1], world)
        {
            events.raise_own(HighlandsEvent::Bounce { at });
            events.charm(Charm::Thistle);
        }
        if modifiers.has(Charm::Shell) {
            let chest = self.combat.fighters[HERO].chest();
            for drop in self.drops.iter_mut().filter(|drop| drop.distance(chest) < PULL[0]) {
                *drop = drop.move_towards(chest, PULL[1]);
            }
        }
        let played = events.end();
        let is_hard = |event: &Event| matches!(event, Event::Land { speed } if *speed >= HARD);
        if modifiers.has(Charm::Hail) && events.happened::<NoOwn>(since).iter().any(is_hard) {
            self.combat.lash_out(Charm::Hail, events);
        }
        self.combat.charm(modifiers.charms, &mut self.hero.hands, since, world, events);
        self.count_felled(played, events);
    }
}
