//! The input word: one tick of input packed into 32 bits, which players and bots both fill.

use glam::Vec3;
use serde::Serialize;

/// One tick of one player's input. Every value is valid, and zero is hands off.
///
/// | Bits | Meaning |
/// |---|---|
/// | 0 to 7 | the x axis, a signed byte; positive is right |
/// | 8 to 15 | the y axis, a signed byte; positive is up or forward |
/// | 16 to 20 | the [`Button`]s |
/// | 21 to 23 | the [pick](Self::pick) at a shrine |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Input(pub u32);

/// A button, as its bit in the input word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[repr(u32)]
pub enum Button {
    /// Jump, and hold it to go higher or to glide; in the river, burst.
    Jump = 1 << 16,
    /// Slide or dodge, or dive from the air; in the river, hold back.
    Duck = 1 << 17,
    /// Strike with the sword.
    Strike = 1 << 18,
    /// Cast a spell.
    Cast = 1 << 19,
    /// In the highlands, go back to the checkpoint.
    Retry = 1 << 20,
}

/// The first bit of a pick.
const PICK_SHIFT: u32 = 21;

impl Input {
    /// The word that picks one of the things on offer, counted from 0. Any number up to 6 past the last takes none.
    pub const fn picking(choice: usize) -> Self {
        Self(((choice as u32 + 1) & 7) << PICK_SHIFT)
    }

    /// What it picks, if anything.
    pub const fn pick(self) -> Option<usize> {
        ((self.0 >> PICK_SHIFT & 7) as usize).checked_sub(1)
    }

    /// The word with these axes and no buttons.
    pub const fn axes(x: i8, y: i8) -> Self {
        Self(x as u8 as u32 | (y as u8 as u32) << 8)
    }

    /// The word whose axes point along a level direction of the world, of at most unit length.
    pub fn toward(way: Vec3) -> Self {
        let axis = |lean: f32| (lean * f32::from(i8::MAX)).round() as i8;
        Self::axes(axis(way.x), axis(-way.z))
    }

    /// The axes as a level direction of the world, of at most unit length: x is +x, and y is -z.
    pub fn way(self) -> Vec3 {
        (Vec3::new(self.x().into(), 0.0, -f32::from(self.y())) / f32::from(i8::MAX)).clamp_length_max(1.0)
    }

    /// The x axis for a hero on a track, from -1 to 1. It has a dead zone, and a keyboard diagonal gives full
    /// deflection.
    pub fn lean(self) -> f32 {
        let x = self.way().x;
        if x.abs() > 0.2 { (x * 1.5).clamp(-1.0, 1.0) } else { 0.0 }
    }

    /// This word's buttons, with axes that point along `way`.
    #[must_use]
    pub fn pointing(self, way: Vec3) -> Self {
        Self(self.0 & !0xFFFF | Self::toward(way).0)
    }

    /// This word with `button` down as well.
    #[must_use]
    pub const fn with(self, button: Button) -> Self {
        Self(self.0 | button as u32)
    }

    /// This word with `button` up.
    #[must_use]
    pub const fn without(self, button: Button) -> Self {
        Self(self.0 & !(button as u32))
    }

    /// This word with `button` pressed ten times a second, as of a tick.
    #[must_use]
    pub const fn tapping(self, button: Button, now: u32) -> Self {
        if now % 6 < 3 { self.with(button) } else { self }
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
