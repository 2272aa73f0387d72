//! The time that a scene's animations run on.

use crate::frame::TIME_PERIOD;
use crate::sim::{TICK, Ticks};

/// Seconds in a day. Much later, an `f32` could not tell one frame from the next.
const LONGEST_SHOW: f32 = 86_400.0;

/// `time` from 0 to `most`, and 0 if it is not a number.
pub fn bounded(time: f32, most: f32) -> f32 {
    if time > 0.0 { time.min(most) } else { 0.0 }
}

/// Clamps the time of a turntable to between 0 and [`LONGEST_SHOW`] seconds.
pub fn on_show(seconds: f32) -> f32 {
    bounded(seconds, LONGEST_SHOW)
}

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

    /// The seconds wrapped to [`TIME_PERIOD`], for the shaders.
    pub fn time(self) -> f32 {
        (self.0 % f64::from(TIME_PERIOD)) as f32
    }
}
