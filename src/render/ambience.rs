//! The pass that works out ambient occlusion and shafts of light from the scene's depth, at half size.

use super::pass::Pass;
use super::programs::HdrPrograms;
use super::states::SCREEN;
use super::targets::{Targets, filling};
use three_d::core::{RenderStates, WriteMask};

impl Pass<'_> {
    pub fn draw_ambience(&self, hdr: &HdrPrograms, targets: &Targets) {
        let [sampled, blurred] = &targets.ambience;
        filling(sampled, |viewport| {
            self.draw_screen(&hdr.occlusion, SCREEN, viewport);
            if self.frame.atmosphere.grade.shafts > 0.0 {
                let green = RenderStates { write_mask: WriteMask { green: true, ..WriteMask::NONE }, ..SCREEN };
                self.draw_screen(&hdr.shafts, green, viewport);
            }
        });
        hdr.blur.use_texture("source", sampled);
        filling(blurred, |viewport| self.draw_screen(&hdr.blur, SCREEN, viewport));
    }
}
