//! What hunts the salmon. Each warns at least 0.6 s before it can catch.

mod angler;
mod bear;
mod eagle;

pub use angler::{Angler, Cast};
pub use bear::{Bear, Swipe};
pub use eagle::{Eagle, Hunt};

use crate::sim::Ticks;
use serde::Serialize;

/// A phase, and how long it has lasted.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Timed<P> {
    /// What is being done.
    pub phase: P,
    /// Ticks so far.
    pub ticks: Ticks,
    /// Ticks that it lasts.
    pub length: Ticks,
}

impl<P> Timed<P> {
    fn new(phase: P, length: Ticks) -> Self {
        Self { phase, ticks: 0, length }
    }

    /// Counts a tick, and says whether the phase is over.
    fn advance(&mut self) -> bool {
        self.ticks = (self.ticks + 1).min(self.length);
        self.ticks == self.length
    }

    /// How far through the phase it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.ticks as f32 / self.length.max(1) as f32
    }
}
