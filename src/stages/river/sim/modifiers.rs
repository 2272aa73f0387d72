//! What charms and droughts do to the first player's salmon.

use super::events::RiverEvent;
use super::tuning::{BREATH, BURST};
use super::{Medium, River};
use crate::sim::{BEAD_STREAK, Button, Charm, Drought, Event, EventLog, Modifiers, NoOwn, TickInput, Ticks};

/// How long after a burst begins an eel's skin is slippery.
const SLIPPERY: Ticks = 45;
/// Metres from which the shell draws a drop, and that the drop comes in a tick.
const PULL: [f32; 2] = [7.0, 0.7];

impl River {
    /// Applies the modifiers to the tick that was played `since` a cursor.
    pub(super) fn modify(&mut self, input: TickInput, since: u64, events: &mut EventLog) {
        let (modifiers, racer) = (input.modifiers, &mut self.racers[0]);
        if modifiers == Modifiers::default() {
            return;
        }
        let fish = &mut racer.fish;
        fish.is_at_home_deep = modifiers.has(Charm::Whisker);
        racer.is_slippery = modifiers.has(Charm::Eel) && fish.since_burst < SLIPPERY;
        if std::mem::take(&mut racer.has_slipped) {
            events.charm(Charm::Eel);
        }
        let is_swimming = fish.medium == Medium::Water && racer.loss.is_none();
        if modifiers.suffers(Drought::LowWater) && is_swimming && fish.stamina < 1.0 && !fish.is_resting(&self.course) {
            fish.stamina = (fish.stamina - fish.recovery(&self.course)).max(0.0);
        }
        let is_fifth = |event: &Event| matches!(event, Event::Drop { streak } if streak.is_multiple_of(BEAD_STREAK));
        if modifiers.has(Charm::Bead) && events.happened::<NoOwn>(since).iter().any(is_fifth) {
            fish.feed(BURST.cost);
            events.charm(Charm::Bead);
        }
        if modifiers.has(Charm::Feather) {
            self.leap_again(input.word().holds(Button::Jump), events);
        }
        if modifiers.has(Charm::Shell) {
            let (at, drops) =
                (self.racers[0].fish.at, self.course.reaches.iter_mut().flat_map(|reach| &mut reach.drops));
            for drop in drops.filter(|drop| !drop.taken[0] && drop.at.distance(at) < PULL[0]) {
                drop.at = drop.at.move_towards(at, PULL[1]);
            }
        }
    }

    fn leap_again(&mut self, is_down: bool, events: &mut EventLog) {
        let fish = &mut self.racers[0].fish;
        let [has_let_go, has_leapt] = fish.second_leap;
        let leaps = is_down && has_let_go && !has_leapt && fish.velocity.y > 0.0;
        fish.second_leap =
            if fish.medium == Medium::Air { [has_let_go || !is_down, has_leapt || leaps] } else { [false; 2] };
        if leaps && fish.medium == Medium::Air {
            (fish.velocity.y, fish.breath) = (fish.velocity.y.max(BURST.leap), BREATH);
            events.raise_own_for(0, RiverEvent::Leap);
            events.charm(Charm::Feather);
        }
    }
}
