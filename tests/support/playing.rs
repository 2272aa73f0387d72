//! What the tests of the highlands and of the tower both play their scenes with.

use headwater::math::Seed;
use headwater::sim::{Button, Input, TICK_RATE};

pub const SECOND: u32 = TICK_RATE;
pub const MINUTE: u32 = 60 * SECOND;
pub const IDLE: Input = Input(0);
pub const DUCK: Input = IDLE.with(Button::Duck);
pub const STRIKE: Input = IDLE.with(Button::Strike);
pub const CAST: Input = IDLE.with(Button::Cast);

pub fn seed(number: usize) -> Seed {
    Seed::from_text(&format!("test-{number}"))
}

/// A scene that takes a word a tick.
pub trait Played {
    fn play(&mut self, word: Input);

    fn hold(&mut self, word: Input, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.play(word));
        self
    }

    /// Holds a word until `is_done`, which must come within ten seconds. Returns the ticks that it took.
    #[track_caller]
    fn hold_until(&mut self, word: Input, is_done: impl Fn(&Self) -> bool) -> u32 {
        let is_over = |_: &u32| is_done(self.hold(word, 1));
        (1..=10 * SECOND).find(is_over).expect("it comes to pass")
    }
}
