//! Draws a [`Frame`] with WebGL2. The only user of three-d; it knows no stage.

mod actors;
mod cache;
mod joints;
mod programs;
mod scene;
mod shadow;
mod shape;
mod sprites;
mod upload;
mod warm_up;

use crate::frame::{CustomShader, Frame, Frustum, Image, MAX_CUTS, Material, Mesh, Prop, Rgb};
use actors::Posed;
use cache::Cache;
use glam::Mat4;
use joints::Joints;
use programs::{MAX_PLACES, Programs, PropProgram};
use serde::Serialize;
use shadow::ShadowMap;
use shape::Shape;
use sprites::Sprites;
use std::cell::Cell;
use std::convert::Infallible;
use std::rc::Rc;
use std::sync::Arc;
use three_d::core::{
    Blend, BlendEquationType, BlendMultiplierType, ClearState, Context, Cull, DepthTest, RenderStates, RenderTarget,
    Texture2D, Texture2DArray, UniformBuffer, Viewport, WriteMask,
};
use upload::vector;
use web_sys::WebGl2RenderingContext;

/// Speed lines in the picture at once.
const SPEED_LINES: u32 = 44;

const OPAQUE: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR_AND_DEPTH,
    depth_test: DepthTest::LessOrEqual,
    blend: Blend::Disabled,
    cull: Cull::Back,
};
/// Walls are often one face thick, so both sides cast.
const CASTING: RenderStates = RenderStates { write_mask: WriteMask::DEPTH, cull: Cull::None, ..OPAQUE };
/// For premultiplied alpha.
const TRANSLUCENT: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR,
    depth_test: DepthTest::LessOrEqual,
    blend: Blend::Enabled {
        source_rgb_multiplier: BlendMultiplierType::One,
        source_alpha_multiplier: BlendMultiplierType::Zero,
        destination_rgb_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
        destination_alpha_multiplier: BlendMultiplierType::One,
        rgb_equation: BlendEquationType::Add,
        alpha_equation: BlendEquationType::Add,
    },
    cull: Cull::None,
};

/// What one frame took, its shadow pass included.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Stats {
    /// Draw calls.
    pub draws: usize,
    /// Triangles.
    pub triangles: usize,
    /// Meshes on the GPU.
    pub meshes: usize,
}

/// Owns everything on the GPU. After a lost context, make a new one; it fills up as it draws.
pub struct Renderer {
    context: Context,
    programs: Programs,
    scene: UniformBuffer,
    shadow: ShadowMap,
    sprites: Sprites,
    joints: Joints,
    meshes: Cache<Mesh, Shape>,
    images: Cache<Image, Texture2D>,
    patterns: Cache<Image, Texture2DArray>,
    /// The fallback texture for a piece with no colours or no mask.
    white: Rc<Image>,
    stats: Cell<Stats>,
}

impl Renderer {
    /// Compiles every program and draws with it once, so that none is compiled during play.
    ///
    /// `shaders` must have that of every [`Material::Custom`] that will be drawn.
    pub fn new(gl: WebGl2RenderingContext, shaders: &[&'static CustomShader]) -> Result<Self, String> {
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d takes an Arc")]
        let gl = Arc::new(three_d::context::Context::from_webgl2_context(gl));
        let context = Context::from_gl_context(gl).map_err(|error| error.to_string())?;
        let mut renderer = Self {
            programs: Programs::compile(&context, shaders)?,
            scene: UniformBuffer::new(&context, &[scene::FLOATS as u32]),
            // The smallest size at which the shadow pass runs, so that the warm-up covers it.
            shadow: ShadowMap::sized(&context, 2),
            sprites: Sprites::new(&context),
            joints: Joints::new(&context, 1),
            meshes: Cache::default(),
            images: Cache::default(),
            patterns: Cache::default(),
            white: Rc::new(Image { width: 1, height: 1, layers: vec![vec![Rgb::hex(0xFFFFFF).bytes(1.0)]] }),
            stats: Cell::default(),
            context,
        };
        renderer.draw_with(&[warm_up::frame(renderer.white.clone(), shaders)], 1, 1, |_, _, _| {});
        renderer.draw(&[], 1, 1);
        Ok(renderer)
    }

    /// Draws some frames side by side, on a canvas of this many pixels.
    pub fn draw(&mut self, frames: &[Frame], width: u32, height: u32) -> Stats {
        self.draw_with(frames, width, height, ShadowMap::fit)
    }

    /// As [`Self::draw`], with `fit` to size the shadow map for each frame.
    fn draw_with(
        &mut self,
        frames: &[Frame],
        width: u32,
        height: u32,
        fit: fn(&mut ShadowMap, &Context, &Frame),
    ) -> Stats {
        self.stats.take();
        self.joints.fill(&self.context, frames);
        let mut joints = 0;
        RenderTarget::screen(&self.context, width, height).clear(ClearState::default());
        for (i, frame) in (0..).zip(frames) {
            let [left, right] = [i, i + 1].map(|edge| width * edge / frames.len() as u32);
            let viewport = Viewport { x: left as i32, y: 0, width: (right - left).max(1), height };
            fit(&mut self.shadow, &self.context, frame);
            self.upload(frame);
            let mut actors = Vec::new();
            for actor in &frame.actors {
                actors.push(Posed { actor, first_joint: joints });
                joints += actor.joints.len();
            }
            let to_shadow = self.shadow.matrix(frame.shadowed, frame.atmosphere.toward_key.normalize());
            self.scene.update(0, &scene::pack(frame, viewport.aspect(), to_shadow, self.shadow.texel()));
            // Every program's one block is at binding 0 unless told otherwise, so this serves them all.
            self.programs.sky.use_uniform_block("Scene", &self.scene);
            self.shadow.write(|viewport| self.draw_casters(frame, &actors, to_shadow, viewport));
            let Ok(_) = RenderTarget::screen(&self.context, width, height).write(|| {
                self.draw_picture(frame, &actors, viewport);
                Ok::<(), Infallible>(())
            });
        }
        Stats { meshes: self.meshes.len(), ..self.stats.get() }
    }

    fn upload(&mut self, frame: &Frame) {
        let context = &self.context;
        let pieces = || frame.actors.iter().flat_map(|actor| &actor.pieces);
        let meshes = frame.props.iter().map(|prop| &prop.mesh).chain(pieces().map(|piece| &piece.mesh));
        self.meshes.refresh(meshes, |mesh| Shape::new(context, mesh));
        let images = pieces().flat_map(|piece| [&piece.colors, &piece.mask]).flatten().chain([&self.white]);
        self.images.refresh(images, |image| upload::image(context, image));
        self.patterns.refresh([&frame.patterns], |image| upload::patterns(context, image));
        self.sprites.fill(&frame.sprites);
    }

    fn draw_casters(&self, frame: &Frame, actors: &[Posed], to_shadow: Mat4, viewport: Viewport) {
        let lit = Frustum::new(to_shadow, frame.camera.eye, frame.bend);
        let for_props = &self.programs.prop_shadow;
        for_props.program.draw_with(CASTING, viewport, || {
            frame.props.iter().filter(|prop| prop.casts).for_each(|prop| self.draw_prop(for_props, prop, &lit));
        });
        self.draw_actor_shadows(&self.within(actors, &lit), viewport);
    }

    fn draw_picture(&self, frame: &Frame, actors: &[Posed], viewport: Viewport) {
        let seen = Frustum::new(frame.camera.matrix(viewport.aspect()), frame.camera.eye, frame.bend);
        let draw_props = |is_due: fn(Material) -> bool, states: RenderStates| {
            for props in frame.props.chunk_by(|a, b| a.material == b.material).filter(|props| is_due(props[0].material))
            {
                let for_props = self.program_for(props[0].material, frame);
                let draw = || props.iter().for_each(|prop| self.draw_prop(for_props, prop, &seen));
                // Cutout props are drawn two-sided, or what remains of them would be full of holes.
                let cull = if props[0].material == Material::OccluderCutout { Cull::None } else { states.cull };
                for_props.program.draw_with(RenderStates { cull, ..states }, viewport, draw);
            }
        };
        draw_props(|material| !matches!(material, Material::Held | Material::Water | Material::Translucent), OPAQUE);
        // The sky comes late, so that it is shaded only where it shows.
        self.programs.sky.draw_arrays(OPAQUE, viewport, 3);
        self.count(1);
        // Water writes no depth, so actors are drawn over it and apply their own underwater tint.
        draw_props(|material| material == Material::Water, TRANSLUCENT);
        let (own_body, others): (Vec<_>, Vec<_>) =
            self.within(actors, &seen).into_iter().partition(|posed| posed.actor.is_masked);
        self.open_screen_doors(&others, viewport);
        draw_props(|material| material == Material::Held, OPAQUE);
        self.draw_outlines(&others, viewport);
        self.draw_actors(&others, viewport);
        draw_props(|material| material == Material::Translucent, TRANSLUCENT);
        if !frame.sprites.is_empty() {
            self.sprites.draw(&self.programs.sprite, TRANSLUCENT, viewport);
            self.count(2 * frame.sprites.len());
        }
        if frame.speed_lines > 0.0 {
            let over_everything = RenderStates { depth_test: DepthTest::Always, ..TRANSLUCENT };
            self.programs.speed_lines.draw_arrays(over_everything, viewport, 3 * SPEED_LINES);
            self.count(SPEED_LINES as usize);
        }
        self.draw_actors(&own_body, viewport);
    }

    fn program_for(&self, material: Material, frame: &Frame) -> &PropProgram {
        let for_props = match material {
            Material::Solid | Material::Held => &self.programs.solid,
            Material::Water => &self.programs.water,
            Material::OccluderCutout => &self.programs.cutout,
            Material::Custom(shader) => self.programs.custom(shader),
            Material::Translucent => &self.programs.translucent,
            Material::Obstacle => &self.programs.obstacle,
            Material::Cut => {
                let (program, cuts) = (&self.programs.cut.program, &frame.cuts[..frame.cuts.len().min(MAX_CUTS)]);
                program.use_uniform("cutCount", cuts.len() as i32);
                if !cuts.is_empty() {
                    program.use_uniform_array("cutMin", &cuts.iter().map(|cut| vector(cut.min)).collect::<Vec<_>>());
                    program.use_uniform_array("cutMax", &cuts.iter().map(|cut| vector(cut.max)).collect::<Vec<_>>());
                }
                &self.programs.cut
            }
            Material::Backdrop { haze } => {
                self.programs.backdrop.program.use_uniform("backdropHaze", haze);
                &self.programs.backdrop
            }
        };
        let program = &for_props.program;
        if program.requires_uniform("patterns") {
            program.use_texture_array("patterns", &self.patterns[&frame.patterns]);
        }
        self.shadow.bind(program);
        for_props
    }

    /// Draws the instances of `prop` that are in the frustum. `program` must be in use.
    fn draw_prop(&self, program: &PropProgram, prop: &Prop, frustum: &Frustum) {
        let shape = &self.meshes[&prop.mesh];
        let shown: Vec<_> =
            prop.places.iter().filter(|place| frustum.sees(shape.bounds, place)).map(Mat4::to_cols_array).collect();
        for places in shown.chunks(MAX_PLACES) {
            program.place(places);
            shape.draw(places.len());
            self.count(prop.mesh.triangles() * places.len());
        }
    }

    fn count(&self, triangles: usize) {
        self.stats.update(|stats| Stats { draws: stats.draws + 1, triangles: stats.triangles + triangles, ..stats });
    }
}
