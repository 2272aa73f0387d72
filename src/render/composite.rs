//! The last pass, which tone maps and grades the picture on to the canvas, through any depth of field.

use super::pass::Pass;
use super::programs::HdrPrograms;
use super::states::SCREEN;
use super::targets::Targets;
use three_d::core::{Viewport, vec2};

impl Pass<'_> {
    pub fn composite(&self, hdr: &HdrPrograms, targets: &Targets, viewport: Viewport) {
        let program = if self.frame.focus.is_some() { &hdr.focused } else { &hdr.composite };
        program.use_texture("ambience", &targets.ambience[1]);
        program.use_texture("bloom", &targets.bloom[0]);
        match self.frame.focus {
            Some(focus) => program.use_uniform("focus", vec2(focus.distance, focus.blur)),
            None => program.use_uniform("left", viewport.x as f32),
        }
        self.draw_screen(program, SCREEN, viewport);
    }
}
