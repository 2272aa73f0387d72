//! The time that a scene's animations run on.

use crate::frame::TIME_PERIOD;
use crate::sim::{TICK, Ticks};

/// Seconds that a scene has been shown. An `f32` would lose frames within the hour.
#[derive(Clone, Copy, Default)]
pub struct Clock(f64);

impl Clock {
    /// For a scene that joins a game so many ticks in.
    pub fn at(ticks: Ticks) -> Self {
        Self(f64::from(ticks as f32 * TICK))
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0 += f64::from(seconds);
    }

    pub fn seconds(self) -> f64 {
        self.0
    }

    /// The same, wrapped for a frame.
    pub fn time(self) -> f32 {
        (self.0 % f64::from(TIME_PERIOD)) as f32
    }
}
