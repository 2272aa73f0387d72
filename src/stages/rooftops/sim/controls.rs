//! Turns input words into buffered key presses.

use super::tuning::INPUT_BUFFER;
use crate::sim::{Button, Input, Ticks};
use serde::Serialize;

/// How far an axis must lean to count as pressed.
const LEAN: i8 = 64;

/// One action's key.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Key {
    /// Whether it is down now.
    pub held: bool,
    /// Ticks for which its last press can still be used.
    waiting: Ticks,
}

impl Key {
    fn update(&mut self, held: bool) {
        self.waiting = if held && !self.held { INPUT_BUFFER + 1 } else { self.waiting.saturating_sub(1) };
        self.held = held;
    }

    /// Acts as a tap of it would.
    pub fn press(&mut self) {
        self.waiting = INPUT_BUFFER + 1;
    }

    /// Whether a press is waiting.
    pub fn is_waiting(self) -> bool {
        self.waiting > 0
    }

    /// Whether a press is waiting and will not outlast this tick.
    pub fn is_running_out(self) -> bool {
        self.waiting == 1
    }

    /// Uses up the waiting press, if there is one.
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.waiting) > 0
    }
}

/// The runner's four keys. The y axis works as the two buttons do, so a stick alone can play.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Controls {
    pub left: Key,
    pub right: Key,
    pub jump: Key,
    pub duck: Key,
}

impl Controls {
    /// The key for the left (-1) or the right (1).
    pub fn toward(&mut self, direction: i8) -> &mut Key {
        if direction < 0 { &mut self.left } else { &mut self.right }
    }

    pub fn update(&mut self, input: Input) {
        self.left.update(input.x() <= -LEAN);
        self.right.update(input.x() >= LEAN);
        self.jump.update(input.holds(Button::Jump) || input.y() >= LEAN);
        self.duck.update(input.holds(Button::Duck) || input.y() <= -LEAN);
    }
}
