//! The Tinderbox's roofs, falling in behind the runner.
//!
//! They close in on a runner with no chain, but never catch one who keeps their feet. A stumble lets them gain, which
//! only a runner who has drawn away can afford.

use super::tuning::COLLAPSE;
use crate::math::approach;
use crate::sim::TICK;
use serde::Serialize;

/// The chase.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Collapse {
    /// How far ahead the runner is, from caught (0) to clear away (1).
    pub lead: f32,
}

impl Default for Collapse {
    fn default() -> Self {
        Self { lead: 1.0 }
    }
}

impl Collapse {
    /// Gives chase for a tick. Returns whether it has caught the runner.
    pub(super) fn chase(&mut self, multiplier: u32, has_stumbled: bool) -> bool {
        let settles_at = if multiplier >= COLLAPSE.outrun_at { 1.0 } else { COLLAPSE.closest };
        self.lead = approach(self.lead, settles_at, COLLAPSE.drift * TICK) - COLLAPSE.stumble * f32::from(has_stumbled);
        self.lead <= 0.0
    }
}
