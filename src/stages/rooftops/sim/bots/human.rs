//! A bot with a person's delays and slips, to tune the difficulty by.

use super::{choose, follow_through, fresh_spot, lane_of_drops, spot_under, threats_ahead, word_for};
use crate::math::{Seed, Stream, progress};
use crate::sim::reaction::reaction_time;
use crate::sim::{Input, Ticks};
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::Threat;
use crate::stages::rooftops::sim::proof::{Action, Manner, Spot, sees};

/// The most by which any press is late.
const JITTER: Ticks = 3;
/// Ticks to spare for a move at which it begins to be hurried, and is as hurried as can be. They count from the last
/// press, or from when the threat sank in.
const HURRIED: [f32; 2] = [66.0, 18.0];
/// The chance that the most hurried press comes late, and by how much.
const SLIP: f32 = 0.06;
const SLIP_DELAY: [Ticks; 2] = [6, 18];
/// The chance that it is the opposite key instead: left for right, or a slide for a jump.
const MIX_UP: f32 = 0.015;
/// How much more a threat that has only just shown flusters it than its own last move does.
const SURPRISE: f32 = 2.5;

/// A bot that reacts in 250 to 500 ms, presses a little late, and sometimes slips or mixes up its keys when hurried.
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
        let spot = fresh_spot(run)?;
        let known: Vec<_> = threats_ahead(run, spot).filter(|threat| knows(*threat)).collect();
        let action =
            Some(choose(run, spot, Manner::SAFE, lane_of_drops, &known)).filter(|action| *action != Action::Run)?;
        let hurry = |since: Ticks| progress(HURRIED[0], HURRIED[1], self.now.saturating_sub(since) as f32);
        let in_lane = self.seen.iter().filter(|(seen, _)| seen.lane == spot.lane && spot.distance_to(*seen) > 0.0);
        let surprise = in_lane.min_by_key(|(seen, _)| seen.row).map_or(0.0, |(_, sinks_in)| hurry(*sinks_in));
        let hurry = hurry(self.last_press).max(SURPRISE * surprise);
        let [least, most] = if self.random.chance(SLIP * hurry) { SLIP_DELAY } else { [0, JITTER] };
        let action = if self.random.chance(MIX_UP * hurry) { opposite(action) } else { action };
        Some((action, self.now + self.random.whole(least, most)))
    }
}

fn opposite(action: Action) -> Action {
    match action {
        Action::Run => Action::Run,
        Action::Left => Action::Right,
        Action::Right => Action::Left,
        Action::Jump => Action::Slide,
        Action::Slide => Action::Jump,
    }
}
