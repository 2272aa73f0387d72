//! The input word, which players and bots both fill.

use serde::Serialize;

/// One tick of one player's input. Every value is valid, and zero is hands off.
///
/// | Bits | Meaning |
/// |---|---|
/// | 0 to 7 | the x axis, a signed byte; positive is right |
/// | 8 to 15 | the y axis, a signed byte; positive is up or forward |
/// | 16 to 31 | the [`Button`]s; those not named are ignored |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Input(pub u32);

/// A button, as its bit in the input word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Button {
    /// Jump, and hold it to go higher; in the river, burst.
    Jump = 1 << 16,
    /// Slide, or drop fast from the air; in the river, hold back.
    Duck = 1 << 17,
}

impl Input {
    /// The word with these axes and no buttons.
    pub const fn axes(x: i8, y: i8) -> Self {
        Self(x as u8 as u32 | (y as u8 as u32) << 8)
    }

    /// This word with `button` down as well.
    #[must_use]
    pub const fn with(self, button: Button) -> Self {
        Self(self.0 | button as u32)
    }

    /// The x axis.
    pub const fn x(self) -> i8 {
        self.0 as i8
    }

    /// The y axis.
    pub const fn y(self) -> i8 {
        (self.0 >> 8) as i8
    }

    /// Whether `button` is down.
    pub const fn holds(self, button: Button) -> bool {
        self.0 & button as u32 != 0
    }
}
