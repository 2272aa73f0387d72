//! A bot with a person's delays and slips, to tune the difficulty by.

use super::{choose, follow_through, fresh_spot, spot_under, threats_ahead, word_for};
use crate::math::{Seed, Stream};
use crate::sim::reaction::reaction_time;
use crate::sim::{Input, Ticks};
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::Threat;
use crate::stages::rooftops::sim::proof::{Action, Spot, sees};

/// The most by which any press is late.
const JITTER: Ticks = 3;
/// A move this soon after the last is hurried, and may go wrong.
const HURRIED: Ticks = 62;
/// The chance that a hurried press comes late, and by how much.
const SLIP: f32 = 0.06;
const SLIP_DELAY: [Ticks; 2] = [6, 18];

/// A bot that reacts in 250 to 500 ms, presses a little late, and sometimes slips when hurried.
pub struct Human {
    random: Stream,
    now: Ticks,
    /// Each threat seen, and the tick on which it is reacted to.
    seen: Vec<(Threat, Ticks)>,
    /// The spot of its last visibility check. Nothing new comes into view until it leaves that.
    looked_from: Option<Spot>,
    /// The move decided on, and the tick on which the key goes down.
    intent: Option<(Action, Ticks)>,
    last_press: Ticks,
}

impl Human {
    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self {
            random: seed.stream("human", 0),
            now: 0,
            seen: Vec::new(),
            looked_from: None,
            intent: None,
            last_press: 0,
        }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, run: &Rooftops) -> Input {
        self.now += 1;
        self.look(run);
        if self.intent.is_none() {
            self.intent = self.decide(run);
        }
        match self.intent.take_if(|(_, due)| self.now >= *due) {
            Some((action, _)) => {
                self.last_press = self.now;
                word_for(action)
            }
            None => follow_through(run),
        }
    }

    fn look(&mut self, run: &Rooftops) {
        let spot = spot_under(run);
        if self.looked_from.replace(spot) == Some(spot) {
            return;
        }
        self.seen.retain(|(threat, _)| threat.row >= spot.row());
        for threat in threats_ahead(run, spot) {
            if self.seen.iter().all(|(seen, _)| *seen != threat)
                && sees(run.track().layout(), run.track().timings(), spot, threat)
            {
                self.seen.push((threat, self.now + reaction_time(&mut self.random)));
            }
        }
    }

    fn decide(&mut self, run: &Rooftops) -> Option<(Action, Ticks)> {
        let knows = |threat| self.seen.iter().any(|(seen, sinks_in)| *seen == threat && self.now >= *sinks_in);
        let action = Some(choose(run, fresh_spot(run)?, knows)).filter(|action| *action != Action::Run)?;
        let slips = self.now - self.last_press < HURRIED && self.random.chance(SLIP);
        let [least, most] = if slips { SLIP_DELAY } else { [0, JITTER] };
        Some((action, self.now + self.random.whole(least, most)))
    }
}
