//! Draws a [`Frame`] with WebGL2. The only user of three-d; it knows no stage.

mod cache;
mod programs;
mod scene;
mod shadow;
mod shape;
mod sprites;
mod upload;

use crate::frame::{Actor, Frame, Frustum, Image, Look, MAX_CUTS, Mesh, Outline, Piece, Prop, Quality, Rgb};
use cache::Cache;
use glam::Mat4;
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
    Blend, BlendEquationType, BlendMultiplierType, ClearState, Context, Cull, DepthTest, Program, RenderStates,
    RenderTarget, Texture2D, Texture2DArray, UniformBuffer, Viewport, WriteMask,
};
use upload::{Joints, vector};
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
/// For colours with their alpha multiplied in.
const SHEER: RenderStates = RenderStates {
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
    quality: Quality,
    /// Whether Mesa draws in software, whose anisotropic filter takes many seconds a frame.
    is_llvmpipe: bool,
    shadow: ShadowMap,
    sprites: Sprites,
    joints: Joints,
    meshes: Cache<Mesh, Shape>,
    images: Cache<Image, Texture2D>,
    patterns: Cache<Image, Texture2DArray>,
    /// The colours or the mask of a piece that has none.
    white: Rc<Image>,
    stats: Cell<Stats>,
}

impl Renderer {
    /// Compiles every shader, so that none is compiled during play.
    pub fn new(gl: WebGl2RenderingContext) -> Result<Self, String> {
        let name = gl.get_parameter(WebGl2RenderingContext::RENDERER).ok().and_then(|name| name.as_string());
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d takes an Arc")]
        let gl = Arc::new(three_d::context::Context::from_webgl2_context(gl));
        let context = Context::from_gl_context(gl).map_err(|error| error.to_string())?;
        Ok(Self {
            programs: Programs::compile(&context)?,
            scene: UniformBuffer::new(&context, &[scene::FLOATS as u32]),
            quality: Quality::Low,
            is_llvmpipe: name.is_some_and(|name| name.contains("llvmpipe")),
            shadow: ShadowMap::new(&context, Quality::Low),
            sprites: Sprites::new(&context),
            joints: Joints::new(&context),
            meshes: Cache::default(),
            images: Cache::default(),
            patterns: Cache::default(),
            white: Rc::new(Image { width: 1, height: 1, layers: vec![vec![Rgb::hex(0xFFFFFF).bytes(1.0)]] }),
            stats: Cell::default(),
            context,
        })
    }

    /// Draws some frames side by side, on a canvas of this many pixels.
    pub fn draw(&mut self, frames: &[Frame], width: u32, height: u32) -> Stats {
        self.stats.take();
        RenderTarget::screen(&self.context, width, height).clear(ClearState::default());
        for (i, frame) in (0..).zip(frames) {
            let [left, right] = [i, i + 1].map(|edge| width * edge / frames.len() as u32);
            let viewport = Viewport { x: left as i32, y: 0, width: (right - left).max(1), height };
            self.upload(frame);
            let to_shadow = self.shadow.matrix(frame.shadowed, frame.atmosphere.toward_key.normalize());
            self.scene.update(0, &scene::pack(frame, viewport.aspect(), to_shadow, self.shadow.texel()));
            // Every program's one block is at binding 0 unless told otherwise, so this serves them all.
            self.programs.sky.use_uniform_block("Scene", &self.scene);
            self.shadow.write(|viewport| self.draw_casters(frame, to_shadow, viewport));
            let Ok(_) = RenderTarget::screen(&self.context, width, height).write(|| {
                self.draw_picture(frame, viewport);
                Ok::<(), Infallible>(())
            });
        }
        Stats { meshes: self.meshes.len(), ..self.stats.get() }
    }

    fn upload(&mut self, frame: &Frame) {
        let context = &self.context;
        if std::mem::replace(&mut self.quality, frame.quality) != frame.quality {
            self.shadow = ShadowMap::new(context, frame.quality);
            self.patterns = Cache::default();
        }
        let pieces = || frame.actors.iter().flat_map(|actor| &actor.pieces);
        let meshes = frame.props.iter().map(|prop| &prop.mesh).chain(pieces().map(|piece| &piece.mesh));
        self.meshes.refresh(meshes, |mesh| Shape::new(context, mesh));
        let images = pieces().flat_map(|piece| [&piece.colors, &piece.mask]).flatten().chain([&self.white]);
        self.images.refresh(images, |image| upload::image(context, image));
        let max_ratio = match frame.quality {
            _ if self.is_llvmpipe => 1,
            Quality::Low => 2,
            Quality::Medium | Quality::High => 8,
        };
        self.patterns.refresh([&frame.patterns], |image| upload::patterns(context, image, max_ratio));
        self.sprites.fill(&frame.sprites);
    }

    fn draw_casters(&self, frame: &Frame, to_shadow: Mat4, viewport: Viewport) {
        let lit = Frustum::new(to_shadow, frame.camera.eye, frame.bend);
        let for_props = &self.programs.prop_shadow;
        for_props.program.draw_with(CASTING, viewport, || {
            frame.props.iter().filter(|prop| prop.casts).for_each(|prop| self.draw_prop(for_props, prop, &lit));
        });
        let program = &self.programs.actor_shadow;
        for actor in frame.actors.iter().filter(|actor| self.is_within(actor, &lit)) {
            self.draw_actor(program, actor, viewport, |_| CASTING);
        }
    }

    fn draw_picture(&self, frame: &Frame, viewport: Viewport) {
        let seen = Frustum::new(frame.camera.matrix(viewport.aspect()), frame.camera.eye, frame.bend);
        let draw_props = |is_due: fn(Look) -> bool, states: RenderStates| {
            for props in frame.props.chunk_by(|a, b| a.look == b.look).filter(|props| is_due(props[0].look)) {
                let for_props = self.program_for(props[0].look, frame);
                let draw = || props.iter().for_each(|prop| self.draw_prop(for_props, prop, &seen));
                // What is cut away shows its inside, or its stump would be full of holes.
                let cull = if props[0].look == Look::Yielding { Cull::None } else { states.cull };
                for_props.program.draw_with(RenderStates { cull, ..states }, viewport, draw);
            }
        };
        draw_props(|look| !matches!(look, Look::Water | Look::Sheer), OPAQUE);
        // The sky comes late, so that it is shaded only where it shows.
        self.programs.sky.draw_arrays(OPAQUE, viewport, 3);
        self.count(1);
        // Water leaves no depth, so actors show through it, and tint themselves.
        draw_props(|look| look == Look::Water, SHEER);
        let actors = frame.actors.iter().filter(|actor| self.is_within(actor, &seen));
        let (own_body, others): (Vec<_>, Vec<_>) = actors.partition(|actor| actor.is_masked);
        self.draw_outlines(&others, viewport);
        self.draw_actors(&others, viewport);
        draw_props(|look| look == Look::Sheer, SHEER);
        if !frame.sprites.is_empty() {
            self.sprites.draw(&self.programs.sprite, SHEER, viewport);
            self.count(2 * frame.sprites.len());
        }
        if frame.speed_lines > 0.0 {
            let over_everything = RenderStates { depth_test: DepthTest::Always, ..SHEER };
            self.programs.speed_lines.draw_arrays(over_everything, viewport, 3 * SPEED_LINES);
            self.count(SPEED_LINES as usize);
        }
        self.draw_actors(&own_body, viewport);
    }

    fn draw_outlines(&self, actors: &[&Actor], viewport: Viewport) {
        for actor in actors {
            if let Some(Outline { color, shows_through }) = actor.outline {
                let program = &self.programs.outline;
                program.use_uniform("outline", vector(color.linear()));
                let states = if shows_through {
                    RenderStates { depth_test: DepthTest::Always, write_mask: WriteMask::COLOR, ..OPAQUE }
                } else {
                    OPAQUE
                };
                // What is cut out of a sheet, as hair is, has no edge that this could follow.
                self.draw_actor(program, actor, viewport, |piece| RenderStates {
                    cull: if piece.cutoff > 0.0 { Cull::FrontAndBack } else { Cull::Front },
                    ..states
                });
            }
        }
    }

    fn draw_actors(&self, actors: &[&Actor], viewport: Viewport) {
        let program = &self.programs.actor;
        self.shadow.bind(program);
        for actor in actors {
            program.use_uniform("waterLevel", actor.water_level.unwrap_or(-1e6));
            program.use_uniform("lamplight", vector(actor.lamplight));
            program.use_uniform("isMasked", i32::from(actor.is_masked));
            self.draw_actor(program, actor, viewport, |piece| {
                for (name, image) in [("colors", &piece.colors), ("mask", &piece.mask)] {
                    program.use_texture(name, &self.images[image.as_ref().unwrap_or(&self.white)]);
                }
                program.use_uniform("cutoff", piece.cutoff);
                RenderStates { cull: if piece.two_sided { Cull::None } else { Cull::Back }, ..OPAQUE }
            });
        }
    }

    fn program_for(&self, look: Look, frame: &Frame) -> &PropProgram {
        let for_props = match look {
            Look::Solid => &self.programs.solid,
            Look::Water => &self.programs.water,
            Look::Yielding => &self.programs.yielding,
            Look::Turf => &self.programs.turf,
            Look::Growing => &self.programs.growing,
            Look::Brook => &self.programs.brook,
            Look::Sheer => &self.programs.sheer,
            Look::Obstacle => &self.programs.obstacle,
            Look::Cut => {
                let (program, cuts) = (&self.programs.cut.program, &frame.cuts[..frame.cuts.len().min(MAX_CUTS)]);
                program.use_uniform("cutCount", cuts.len() as i32);
                if !cuts.is_empty() {
                    program.use_uniform_array("cutMin", &cuts.iter().map(|cut| vector(cut.min)).collect::<Vec<_>>());
                    program.use_uniform_array("cutMax", &cuts.iter().map(|cut| vector(cut.max)).collect::<Vec<_>>());
                }
                &self.programs.cut
            }
            Look::Backdrop { haze } => {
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

    /// A skinned vertex lies between where its joints would each put it.
    fn is_within(&self, actor: &Actor, frustum: &Frustum) -> bool {
        let is_seen =
            |piece: &Piece| actor.joints.iter().any(|joint| frustum.sees(self.meshes[&piece.mesh].bounds, joint));
        actor.pieces.iter().any(is_seen)
    }

    /// `program` must be in use.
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

    /// `prepare` sets up for each piece, and says how to draw it.
    fn draw_actor(
        &self,
        program: &Program,
        actor: &Actor,
        viewport: Viewport,
        prepare: impl Fn(&Piece) -> RenderStates,
    ) {
        self.joints.bind(program, &actor.joints);
        for piece in &actor.pieces {
            program.draw_with(prepare(piece), viewport, || self.meshes[&piece.mesh].draw(1));
            self.count(piece.mesh.triangles());
        }
    }

    fn count(&self, triangles: usize) {
        self.stats.update(|stats| Stats { draws: stats.draws + 1, triangles: stats.triangles + triangles, ..stats });
    }
}
