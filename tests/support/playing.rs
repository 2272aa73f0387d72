//! What the tests of the highlands and of the tower both play their scenes with.

use headwater::math::Seed;
use headwater::sim::combat::Combat;
use headwater::sim::{Button, Event, Input, TICK_RATE};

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
    type Own: Copy + PartialEq;

    fn play(&mut self, word: Input);

    /// Each event so far, and its tick.
    fn story(&self) -> &[(Event<Self::Own>, u32)];

    fn combat(&self) -> &Combat;

    /// The ticks at which events of some kind came.
    fn times(&self, is_wanted: impl Fn(&Event<Self::Own>) -> bool) -> Vec<u32> {
        self.story().iter().filter(|(event, _)| is_wanted(event)).map(|(_, tick)| *tick).collect()
    }

    fn count(&self, wanted: Event<Self::Own>) -> usize {
        self.times(|event| *event == wanted).len()
    }

    /// The health that a fighter has lost.
    fn wounds(&self, fighter: usize) -> u32 {
        let own = &self.combat().fighters[fighter];
        own.build.health - own.health
    }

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

#[track_caller]
pub fn assert_near(value: f32, wanted: f32, within: f32) {
    assert!((value - wanted).abs() <= within, "{value} is not within {within} of {wanted}");
}
