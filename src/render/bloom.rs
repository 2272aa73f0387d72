//! The pass that spreads what is brighter than white. It ends up in the first of the bloom's levels.

use super::pass::Pass;
use super::programs::HdrPrograms;
use super::states::{SCREEN, SCREEN_MIXED};
use super::targets::{Targets, filling};

/// The linear brightness above which a colour blooms. Sunlit white comes to about this.
const THRESHOLD: f32 = 1.15;

impl Pass<'_> {
    pub fn draw_bloom(&self, hdr: &HdrPrograms, targets: &Targets) {
        let step = |from, to, states| {
            hdr.bloom.use_texture("source", from);
            filling(to, |viewport| self.draw_screen(&hdr.bloom, states, viewport));
        };
        hdr.bloom.use_uniform("threshold", THRESHOLD);
        step(&targets.color, &targets.bloom[0], SCREEN);
        hdr.bloom.use_uniform("threshold", 0.0);
        targets.bloom.windows(2).for_each(|pair| step(&pair[0], &pair[1], SCREEN));
        targets.bloom.windows(2).rev().for_each(|pair| step(&pair[1], &pair[0], SCREEN_MIXED));
    }
}
