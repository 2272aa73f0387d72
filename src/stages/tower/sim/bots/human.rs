//! The human-like bot. Every decision of its own is one that the picture called for 250 to 500 ms ago.

use super::legs::{self, Intent};
use super::{Manner, danger, dodge, judgement, may_run};
use crate::math::{Seed, Stream};
use crate::sim::combat::Reflex;
use crate::sim::reaction::reaction_time;
use crate::sim::{Input, TICK_RATE, Ticks};
use crate::stages::tower::sim::Tower;
use std::collections::VecDeque;

/// How long it keeps one reaction time, and one slip.
const SPELL: Ticks = 45;
/// The chance in each such spell that it runs where it should sneak.
const HEAVY_FOOT: f32 = 0.2;
/// The chance that it presses on where it should wait or hide.
const IMPATIENCE: f32 = 0.2;

/// A bot that is late, sometimes rash or loud, and mistimes its rolls.
pub struct Human {
    random: Stream,
    reflex: Reflex,
    manner: Manner,
    /// What it would have done at each of the latest ticks, and whether it might have run, with the latest first.
    seen: VecDeque<(Intent, [bool; 2])>,
    /// How many ticks behind it is.
    lag: Ticks,
    is_loud: bool,
    is_rash: bool,
}

impl Human {
    /// The least and the most ticks by which it is behind.
    pub const LAG: [Ticks; 2] = [15, 30];

    /// A bot whose manner and slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        let mut random = seed.stream("human", 0);
        let patience = random.whole(6, 14) * TICK_RATE;
        let manner =
            Manner { takes_shortcuts: random.chance(0.5), patience, nerve: random.range(2.0, 4.0), ..Manner::STEADY };
        let (reflex, seen, is_loud, is_rash) = Default::default();
        Self { random, reflex, manner, seen, lag: Self::LAG[1], is_loud, is_rash }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, tower: &Tower) -> Input {
        if tower.now().is_multiple_of(SPELL) {
            self.lag = reaction_time(&mut self.random);
            (self.is_loud, self.is_rash) = (self.random.chance(HEAVY_FOOT), self.random.chance(IMPATIENCE));
        }
        self.seen.push_front((judgement::decide(tower, self.manner), may_run(tower)));
        self.seen.truncate(Self::LAG[1] as usize + 1);
        let (intent, may_run) = self.seen.get(self.lag as usize).copied().unwrap_or((Intent::Wait, [false; 2]));
        let intent = match intent {
            Intent::Wait | Intent::Mount(_) if self.is_rash && tower.gust().is_none() => Intent::Walk(tower.way_up().0),
            intent => intent,
        };
        let danger = self.reflex.judge(danger(tower), &mut self.random);
        dodge(tower, danger).unwrap_or_else(|| legs::pursue(tower, intent, may_run.map(|may| may || self.is_loud)))
    }
}
