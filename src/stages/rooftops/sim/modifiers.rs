//! What charms and droughts do to a run.

use super::Rooftops;
use super::events::{Event, RooftopsEvent};
use super::tuning::{FLOW, POWERS};
use crate::sim::{self, BEAD_STREAK, Charm, Drought, EventLog, Modifiers, Ticks};

/// What ends a run in which a stumble is a fall.
pub const SCORCH: &str = "scorch";
/// Links of a chain for each bubble.
const BUBBLE_LINKS: u32 = 5;
/// The steps of the multiplier that the horn spends, and how long its surge lasts.
const HORN: (u32, Ticks) = (2, 100);

impl Rooftops {
    /// Applies the modifiers to the tick that was played `since` a cursor.
    pub(super) fn modify(&mut self, modifiers: Modifiers, since: u64, events: &mut EventLog) {
        if modifiers == Modifiers::default() || self.runner.crashed() {
            return;
        }
        if modifiers.has(Charm::Shell) {
            self.powers.whirlpool = POWERS.whirlpool;
        }
        if modifiers.has(Charm::Feather) && self.runner.spring_again(self.track.world()) {
            events.raise(sim::Event::Jump);
            events.charm(Charm::Feather);
        }
        // Drops come first, as the link that the bead adds counts for the other charms.
        for event in events.happened::<RooftopsEvent>(since) {
            let Event::Drop { streak } = event else { continue };
            if modifiers.has(Charm::Limpet) {
                self.score.set_multiplier(self.score.multiplier);
            }
            if modifiers.has(Charm::Bead) && streak.is_multiple_of(BEAD_STREAK) {
                self.score.link(events);
                events.charm(Charm::Bead);
            }
        }
        events.happened(since).into_iter().for_each(|event| self.answer(event, modifiers, events));
    }

    fn answer(&mut self, event: Event, modifiers: Modifiers, events: &mut EventLog) {
        match event {
            Event::Stumble
                if modifiers.suffers(Drought::Scorch) && self.pardons().is_none() && !self.runner.crashed() =>
            {
                self.runner.go_down(events);
                self.cause = self.runner.crashed().then_some(SCORCH);
            }
            Event::Own(RooftopsEvent::Dive) if modifiers.has(Charm::Horn) && self.score.multiplier > HORN.0 => {
                self.surge(Charm::Horn, HORN, events);
            }
            Event::Own(RooftopsEvent::Chain { links }) => {
                if modifiers.has(Charm::Bubble) && links.is_multiple_of(BUBBLE_LINKS) && !self.runner.has_bubble {
                    self.runner.has_bubble = true;
                    events.charm(Charm::Bubble);
                }
                if modifiers.has(Charm::Torrent) && self.score.multiplier == FLOW.top_multiplier {
                    self.surge(Charm::Torrent, (FLOW.top_multiplier / 2, POWERS.surge / 2), events);
                }
            }
            _ => {}
        }
    }

    /// Spends steps of the multiplier on ticks of a surge, unless one is running.
    fn surge(&mut self, charm: Charm, (steps, ticks): (u32, Ticks), events: &mut EventLog) {
        if self.powers.surge == 0 {
            self.score.set_multiplier(self.score.multiplier - steps);
            self.powers.surge = ticks;
            events.charm(charm);
        }
    }
}
