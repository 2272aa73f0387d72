//! A bot at a keyboard.

use super::{Manner, Spending};
use crate::math::{Seed, Stream};
use crate::sim::reaction::reaction_time;
use crate::sim::{Button, Cause, Input, Ticks};
use crate::stages::river::sim::events::cause;
use crate::stages::river::sim::predators::threats;
use crate::stages::river::sim::{Medium, River};

/// The chance that it misses a warning altogether.
const OVERSIGHT: f32 = 0.1;

/// It answers a warning after 250 to 500 ms, or misses it. It makes up its mind anew in each reach, is often tempted
/// close to the bears, takes off early or late, mistimes most tucks, and sometimes comes up too soon under the eagle.
pub struct Human {
    random: Stream,
    /// The ticks of reaction time left for each attack that is under way.
    delays: Vec<(Cause, Ticks)>,
    manner: Manner,
    /// The reach that its manner is for, and the medium that its timing is for.
    decided: (u32, Medium),
    /// The steering key that is down, and the ticks until it looks again.
    key: (i8, Ticks),
    /// Ticks for which it will still hide from the eagle.
    patience: Ticks,
}

impl Human {
    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        let (random, decided) = (seed.stream("human", 0), (0, Medium::Water));
        Self { random, delays: Vec::new(), manner: Manner::SAFE, decided, key: (0, 0), patience: 0 }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, river: &River, racer: usize) -> Input {
        let racer = &river.racers()[racer];
        self.react(&threats(river, racer).map(|threat| threat.cause).collect::<Vec<_>>());
        self.decide(river.course().reach_at(racer.fish.distance() + 10.0).index, racer.fish.medium);
        // Whatever caught it has taught it, for the rest of the reach.
        self.manner.is_wary |= !racer.is_free();
        let hides = self.delays.contains(&(cause::EAGLE, 0));
        self.patience = if hides { self.patience.saturating_sub(1) } else { self.random.whole(85, 300) };
        let unseen = self.delays.iter().filter(|(_, left)| *left > 0).map(|(cause, _)| *cause);
        let ignored: Vec<_> = unseen.chain((self.patience == 0).then_some(cause::EAGLE)).collect();
        self.press_keys(self.manner.input(river, racer, &ignored))
    }

    fn react(&mut self, attacks: &[Cause]) {
        self.delays.retain(|(cause, _)| attacks.contains(cause));
        self.delays.iter_mut().for_each(|(_, left)| *left = left.saturating_sub(1));
        for &cause in attacks {
            if self.delays.iter().all(|(other, _)| *other != cause) {
                let delay = if self.random.chance(OVERSIGHT) { Ticks::MAX } else { reaction_time(&mut self.random) };
                self.delays.push((cause, delay));
            }
        }
    }

    fn decide(&mut self, reach: u32, medium: Medium) {
        let Self { random, manner, decided, .. } = self;
        let before = std::mem::replace(decided, (reach, medium));
        if reach != before.0 {
            (manner.takes_forks, manner.reads_water) = (random.chance(0.5), random.chance(0.4));
            manner.is_wary = random.chance(0.6);
            manner.spending = random.pick(&[Spending::Nothing, Spending::Dashes, Spending::Leaps]);
        }
        if medium != before.1 {
            (manner.take_off, manner.aside) = (random.range(2.5, 9.0), random.spread(0.7));
            manner.tuck = random.chance(0.6).then(|| random.range(-10.0, 40.0));
        }
    }

    /// Quantises analogue input to a keyboard's: each key is up or down, and a tap lasts 80 to 150 ms.
    fn press_keys(&mut self, wanted: Input) -> Input {
        let key = |axis: i8| if axis.unsigned_abs() > 50 { 127 * axis.signum() } else { 0 };
        if self.key.1 == 0 {
            self.key = (key(wanted.x()), self.random.whole(5, 9));
        }
        self.key.1 -= 1;
        let held = [Button::Jump, Button::Duck].into_iter().filter(|button| wanted.holds(*button));
        held.fold(Input::axes(self.key.0, key(wanted.y())), Input::with)
    }
}
