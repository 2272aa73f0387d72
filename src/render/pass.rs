//! What the passes over one frame share, and the order of the two that draw the scene.

use super::Renderer;
use super::Stats;
use super::actors::Cast;
use super::programs::Programs;
use super::states::{OPAQUE, TRANSLUCENT};
use crate::frame::{Frame, Frustum, Material};
use three_d::core::{Program, RenderStates, Viewport};

/// One frame, and all that it is drawn with.
pub struct Pass<'a> {
    pub renderer: &'a Renderer,
    pub programs: &'a Programs,
    pub frame: &'a Frame,
    pub viewport: Viewport,
    /// What the camera sees.
    pub seen: Frustum,
}

impl<'a> Pass<'a> {
    pub fn new(renderer: &'a Renderer, programs: &'a Programs, frame: &'a Frame, viewport: Viewport) -> Self {
        let seen = Frustum::new(frame.camera.matrix(viewport.aspect()), frame);
        Self { renderer, programs, frame, viewport, seen }
    }

    /// Draws all that water may bend or mirror, and that ambient occlusion is worked out from.
    pub fn draw_opaque(&self, cast: &Cast) {
        self.draw_actors(&cast.early, true);
        self.draw_props(|it| !it.is_water() && !matches!(it, Material::Held | Material::Translucent), OPAQUE);
        self.draw_grass();
        // The sky comes last, so that it is shaded only where it shows.
        self.draw_screen(&self.programs.sky, OPAQUE, self.viewport);
    }

    /// Draws the water, and all that goes over it.
    pub fn draw_late(&self, cast: &Cast) {
        // Water writes no depth, so what follows is drawn over it, and applies its own underwater tint.
        self.draw_props(Material::is_water, TRANSLUCENT);
        self.open_screen_doors(&cast.late);
        self.draw_props(|material| material == Material::Held, OPAQUE);
        self.draw_outlines(&cast.late);
        self.draw_actors(&cast.late, false);
        self.draw_blended(&cast.early);
        self.draw_blended(&cast.late);
        self.draw_props(|material| material == Material::Translucent, TRANSLUCENT);
        self.draw_overlays();
        self.draw_actors(&cast.own_body, false);
        self.draw_blended(&cast.own_body);
    }

    /// Draws one triangle over a whole `viewport`.
    pub fn draw_screen(&self, program: &Program, states: RenderStates, viewport: Viewport) {
        self.bind(program);
        program.draw_arrays(states, viewport, 3);
        self.count(1);
    }

    /// Gives `program` those of the frame's shared textures that it reads.
    pub fn bind(&self, program: &Program) {
        let renderer = self.renderer;
        if program.requires_uniform("patterns") {
            program.use_texture_array("patterns", &renderer.patterns[&self.frame.patterns]);
        }
        renderer.shadow.bind(program);
        renderer.targets.iter().for_each(|targets| targets.bind(program));
    }

    /// Notes a draw of so many `triangles`.
    pub fn count(&self, triangles: usize) {
        let add = |stats: Stats| Stats { draws: stats.draws + 1, triangles: stats.triangles + triangles, ..stats };
        self.renderer.stats.update(add);
    }
}
