//! The pickups whose power lasts for a time.

use super::tuning::POWERS;
use crate::sim::Ticks;
use serde::Serialize;

/// The ticks that are left of each.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Powers {
    /// Drawing in the drops of every lane.
    pub whirlpool: Ticks,
    /// Smashing through obstacles.
    pub surge: Ticks,
}

impl Powers {
    /// Counts one tick off. A surge keeps its last until the runner `is_safe`. Returns whether either has just ended.
    pub(super) fn count_down(&mut self, is_safe: impl FnOnce() -> bool) -> bool {
        let is_spent = self.surge == 1 && is_safe();
        let has_ended = is_spent || self.whirlpool == 1;
        self.whirlpool = self.whirlpool.saturating_sub(1);
        self.surge -= u32::from(self.surge > 1 || is_spent);
        has_ended
    }

    /// The share that is left of the whirlpool, and of the surge.
    pub fn shares(self) -> [f32; 2] {
        [self.whirlpool as f32 / POWERS.whirlpool as f32, self.surge as f32 / POWERS.surge as f32]
    }
}
