//! The human-like bot, which makes a player's mistakes.

use super::Manner;
use super::fight::{self, Plan};
use crate::math::{Seed, Stream, direction, heading};
use crate::sim::combat::Reflex;
use crate::sim::reaction::reaction_time;
use crate::sim::{Button, Input, TICK_RATE, Ticks};
use crate::stages::highlands::sim::land::Way;
use crate::stages::highlands::sim::{Highlands, SPRINGS};
use glam::Vec3;
use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_4;

/// The most metres by which it misjudges a jump, along each axis. Small errors are the likeliest.
const MISJUDGING: f32 = 2.4;
/// How long it holds its keys before it looks again.
const GLANCE: Ticks = 6;
/// The chance that it takes the daring line, until it has lost a life on a leg.
const DARING: f32 = 0.4;

/// A bot at a keyboard. It steers in eight directions and only now and then. It fights the enemy that it saw 250 to
/// 500 ms ago, answers a warning as late or misses it, mistimes its rolls and parries, and misjudges its jumps.
pub struct Human {
    random: Stream,
    reflex: Reflex,
    manner: Manner,
    /// The leg and the number of deaths that it last chose a line for.
    chosen: (usize, u32),
    /// What it would have done at each of the latest ticks, oldest first, and how many ticks behind it is.
    seen: (VecDeque<Option<Plan>>, Ticks),
    keys: Input,
}

impl Human {
    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        let (mut random, mut order) = (seed.stream("human", 0), [0, 1, 2]);
        random.shuffle(&mut order);
        let (branches, surfs) = ([0; SPRINGS].map(|_| random.index(2)), random.chance(0.5));
        let manner =
            Manner { order, branches, way: Way::Safe, surfs, rolls: false, gathers: false, misjudged: Vec3::ZERO };
        let (reflex, seen, keys) = Default::default();
        Self { random, reflex, manner, chosen: (usize::MAX, 0), seen, keys }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, highlands: &Highlands) -> Input {
        if highlands.practice.is_some() {
            return self.manner.input(highlands);
        }
        self.make_up_mind(highlands);
        let (plans, lag) = &mut self.seen;
        plans.push_back(fight::plan(&self.manner, highlands));
        plans.drain(..plans.len().saturating_sub(*lag as usize + 1));
        let plan = plans[0];
        let danger = self.reflex.judge(fight::danger(highlands), &mut self.random);
        let answer = danger.and_then(|danger| fight::answer(&self.manner, highlands, danger));
        let wish = answer.unwrap_or_else(|| self.manner.pursue(highlands, plan));
        if highlands.now().is_multiple_of(GLANCE) || (answer.is_some() && wish.holds(Button::Duck)) {
            let nearest = (heading(wish.way()) / FRAC_PI_4 + self.random.spread(0.3)).round() * FRAC_PI_4;
            self.keys = if wish.way().length() > 0.4 { Input::toward(direction(nearest)) } else { Input::default() };
        }
        wish.pointing(self.keys.way())
    }

    fn make_up_mind(&mut self, highlands: &Highlands) {
        let (leg, deaths) = std::mem::replace(&mut self.chosen, (highlands.leg, highlands.deaths));
        if leg != highlands.leg {
            self.manner.way = if self.random.chance(DARING) { Way::Daring } else { Way::Safe };
        } else if deaths != highlands.deaths {
            self.manner.way = Way::Safe;
        }
        if highlands.now().is_multiple_of(TICK_RATE) || self.seen.1 == 0 {
            self.seen.1 = reaction_time(&mut self.random);
        }
        if highlands.hero.body.walker.ground.supports() {
            let mut error = || self.random.spread(MISJUDGING / 2.0) + self.random.spread(MISJUDGING / 2.0);
            self.manner.misjudged = Vec3::new(error(), 0.0, error());
        }
    }
}
