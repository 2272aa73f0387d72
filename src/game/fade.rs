//! The fade to night after a cut: to a checkpoint, or to a mode's next stage. Each stage's view fades out before one.

use crate::math::ease_toward;

/// How fast the picture comes back after a cut, per second.
const FADE_IN: f32 = 7.0;

/// The state of the fade that hides a cut.
#[derive(Default)]
pub struct ScreenFade {
    /// How much of the picture the last cut still hides, from 0 to 1.
    pub left: f32,
    /// Seconds since the stage was won or lost.
    pub over: f32,
}

impl ScreenFade {
    pub fn update(&mut self, is_cut: bool, is_over: bool, seconds: f32) {
        self.left = if is_cut { 1.0 } else { ease_toward(self.left, 0.0, FADE_IN, seconds) };
        self.over = if is_over { self.over + seconds } else { 0.0 };
    }
}
