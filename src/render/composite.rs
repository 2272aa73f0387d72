//! The last pass, which tone maps and grades the picture on to the canvas.

use super::pass::Pass;
use super::programs::HdrPrograms;
use super::states::SCREEN;
use super::targets::Targets;
use three_d::core::Viewport;

impl Pass<'_> {
    pub fn composite(&self, hdr: &HdrPrograms, targets: &Targets, viewport: Viewport) {
        let program = &hdr.composite;
        program.use_texture("ambience", &targets.ambience[1]);
        program.use_texture("bloom", &targets.bloom[0]);
        program.use_uniform("left", viewport.x as f32);
        self.draw_screen(program, SCREEN, viewport);
    }
}
