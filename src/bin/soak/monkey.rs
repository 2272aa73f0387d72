//! Random input: held for a while, as by a child, or new at each tick, as by a broken pad.

use headwater::math::Stream;
use headwater::sim::{Button, Input};

/// A player that presses at random.
pub struct Monkey {
    random: Stream,
    held: Option<Input>,
    ticks_left: u32,
}

impl Monkey {
    pub fn new(random: Stream) -> Self {
        Self { random, held: None, ticks_left: 0 }
    }

    pub fn word(&mut self) -> Input {
        if self.ticks_left == 0 {
            self.ticks_left = self.random.whole(1, 150);
            self.held = self.random.chance(0.8).then(|| self.any());
        }
        self.ticks_left -= 1;
        self.held.unwrap_or_else(|| self.any())
    }

    /// Retry is rare, or the hero would never be far from a checkpoint.
    fn any(&mut self) -> Input {
        let bits = self.random.whole(0, u32::MAX);
        Input(if self.random.chance(0.01) { bits } else { bits & !(Button::Retry as u32) })
    }
}
