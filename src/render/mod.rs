//! Draws a [`Frame`] with WebGL2, a file a pass. The only user of three-d; it knows no stage.

mod actors;
mod ambience;
mod bloom;
mod cache;
mod composite;
mod grass;
mod joints;
mod looks;
mod overlays;
mod pass;
mod programs;
mod props;
mod scene;
mod shadow;
mod shape;
mod sprites;
mod states;
mod targets;
mod upload;
mod warm_up;

use crate::frame::{CustomShader, Frame, Image, Mesh, Quality, Rgb, glsl};
use actors::Posed;
use cache::Cache;
use grass::Patches;
use joints::Joints;
use pass::Pass;
use programs::Programs;
use serde::Serialize;
use shadow::{Cascades, ShadowMap};
use shape::Shape;
use sprites::Sprites;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use targets::{Targets, writing};
use three_d::core::{ClearState, Context, RenderTarget, Texture2DArray, UniformBuffer, Viewport};
use upload::Picture;
use web_sys::WebGl2RenderingContext;

/// What one frame took, in all its passes.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Stats {
    /// Draw calls.
    pub draws: usize,
    /// Triangles.
    pub triangles: usize,
    /// Meshes on the GPU.
    pub meshes: usize,
}

/// Why a frame is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Show,
    /// To have the driver finish compiling. No one sees it.
    WarmUp,
}

/// Owns everything on the GPU. After a lost context, make a new one; it fills up as it draws.
pub struct Renderer {
    context: Context,
    /// That of every [`Material::Custom`](crate::frame::Material::Custom) that may be drawn.
    shaders: Vec<&'static CustomShader>,
    /// Those that draw straight to the canvas, and those that draw to float targets.
    programs: [Programs; 2],
    /// Whether each of those sets has been compiled whole, and drawn with.
    is_prepared: [bool; 2],
    /// The samples a pixel of the float targets, if the device can draw to any.
    samples: Option<u32>,
    targets: Option<Targets>,
    scene: UniformBuffer,
    shadow: ShadowMap,
    sprites: Sprites,
    patches: RefCell<Patches>,
    joints: Joints,
    meshes: Cache<Mesh, Shape>,
    images: Cache<Image, Picture>,
    patterns: Cache<Image, Texture2DArray>,
    /// The fallback texture for a piece with no colours or no mask.
    white: Rc<Image>,
    stats: Cell<Stats>,
}

impl Renderer {
    /// A renderer that knows these stages' own `shaders`. It compiles each program on first use, unless it is prepared.
    pub fn new(gl: WebGl2RenderingContext, shaders: Vec<&'static CustomShader>) -> Result<Self, String> {
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d takes an Arc")]
        let gl = Arc::new(three_d::context::Context::from_webgl2_context(gl));
        let context = Context::from_gl_context(gl).map_err(|error| error.to_string())?;
        Ok(Self {
            programs: [false, true].map(|is_hdr| Programs::new(&context, is_hdr, &shaders, &[])),
            is_prepared: [false; 2],
            shaders,
            samples: targets::most_samples(&context),
            targets: None,
            scene: UniformBuffer::new(&context, &[scene::FLOATS as u32]),
            shadow: ShadowMap::new(&context, 1),
            sprites: Sprites::new(&context),
            patches: RefCell::default(),
            joints: Joints::new(&context, 1),
            meshes: Cache::default(),
            images: Cache::default(),
            patterns: Cache::default(),
            white: Rc::new(Image { width: 1, height: 1, layers: vec![vec![Rgb::hex(0xFFFFFF).bytes(1.0)]] }),
            stats: Cell::default(),
            context,
        })
    }

    /// Draws with other texts of some shader files, each given after the text that the build had.
    pub fn revise(&mut self, revisions: &[[String; 2]]) {
        let revisions: Vec<_> =
            revisions.iter().map(|texts| texts.each_ref().map(|text| glsl::squeeze(text))).collect();
        self.programs = [false, true].map(|is_hdr| Programs::new(&self.context, is_hdr, &self.shaders, &revisions));
        self.is_prepared = [false; 2];
    }

    /// Whether the device can draw to float targets, as every quality but low does.
    pub fn has_hdr(&self) -> bool {
        self.samples.is_some()
    }

    /// Compiles every program of a `quality` and draws with it once, so that none is compiled during play.
    pub fn prepare(&mut self, quality: Quality) {
        while self.prepare_a_little(quality) {}
    }

    /// Takes one step of [`Self::prepare`], which may spoil the canvas. Returns whether there are more.
    pub fn prepare_a_little(&mut self, quality: Quality) -> bool {
        let pipeline = usize::from(self.is_hdr(quality));
        if self.programs[pipeline].compile_next() {
            return true;
        }
        if !std::mem::replace(&mut self.is_prepared[pipeline], true) {
            self.draw_for(Purpose::WarmUp, &[warm_up::frame(self.white.clone(), &self.shaders, quality)], [1, 1]);
            self.draw(&[], 1, 1);
        }
        false
    }

    /// Draws some frames side by side, on a canvas of this many pixels.
    pub fn draw(&mut self, frames: &[Frame], width: u32, height: u32) -> Stats {
        self.draw_for(Purpose::Show, frames, [width, height])
    }

    fn draw_for(&mut self, purpose: Purpose, frames: &[Frame], [width, height]: [u32; 2]) -> Stats {
        self.stats.take();
        self.joints.fill(&self.context, frames);
        let (count, mut joints) = (frames.len() as u32, 0);
        let canvas = RenderTarget::screen(&self.context, width, height);
        canvas.clear(ClearState::default());
        for (i, frame) in (0..).zip(frames) {
            let [left, right] = [i, i + 1].map(|edge| width * edge / count);
            let viewport = Viewport { x: left as i32, y: 0, width: (right - left).max(1), height };
            let mut actors = Vec::new();
            for actor in &frame.actors {
                actors.push(Posed { actor, first_joint: joints });
                joints += actor.joints.len();
            }
            self.fit(frame, [width.div_ceil(count), height], purpose);
            self.upload(frame);
            // Split screen does without the near cascade, to keep within the budget of draws.
            let cascades = self.shadow.cascades(frame, count == 1);
            self.scene.update(0, &scene::pack(frame, viewport.aspect(), &cascades));
            self.draw_frame(frame, &actors, &cascades, &canvas, viewport);
        }
        Stats { meshes: self.meshes.len(), ..self.stats.get() }
    }

    fn is_hdr(&self, quality: Quality) -> bool {
        self.has_hdr() && quality != Quality::Low
    }

    /// Makes the targets that `frame` needs at a `size`, and frees those that it does not.
    fn fit(&mut self, frame: &Frame, size: [u32; 2], purpose: Purpose) {
        let samples = self.samples.filter(|_| self.is_hdr(frame.quality));
        self.targets.take_if(|targets| samples.is_none() || !targets.suit(size));
        if let Some(samples) = samples {
            self.targets.get_or_insert_with(|| Targets::new(&self.context, size, samples));
        }
        self.shadow.fit(&self.context, frame.quality, samples.is_some() && frame.has_shadow_map(), purpose);
    }

    fn upload(&mut self, frame: &Frame) {
        let context = &self.context;
        let pieces = || frame.actors.iter().flat_map(|actor| &actor.pieces);
        let meshes = frame.props.iter().map(|prop| &prop.mesh).chain(pieces().map(|piece| &piece.mesh));
        self.meshes.refresh(meshes, |mesh| Shape::new(context, mesh));
        let maps = pieces().flat_map(|piece| &piece.look).flat_map(|look| &look.maps).map(|map| &map.texture);
        let images = pieces().flat_map(|piece| [&piece.colors, &piece.mask]).flatten().chain(maps);
        self.images.refresh(images.chain([&self.white]), |image| Picture::new(context, image));
        self.patterns.refresh([&frame.patterns], |image| upload::patterns(context, image));
        self.sprites.fill(&frame.sprites);
    }

    /// Every pass, in order.
    fn draw_frame(&self, frame: &Frame, actors: &[Posed], cascades: &Cascades, canvas: &RenderTarget, on: Viewport) {
        let programs = &self.programs[usize::from(self.targets.is_some())];
        // Every program's one block is at binding 0 unless told otherwise, so this serves them all.
        programs.sky.use_uniform_block("Scene", &self.scene);
        let viewport = Viewport { x: if self.targets.is_some() { 0 } else { on.x }, ..on };
        let pass = Pass::new(self, programs, frame, viewport);
        let cast = pass.cast(actors);
        let (Some(targets), Some(hdr)) = (&self.targets, &programs.hdr) else {
            return writing(canvas, || {
                pass.draw_opaque(&cast);
                pass.draw_late(&cast);
            });
        };
        pass.draw_shadows(actors, cascades);
        targets.draw_first(|| pass.draw_opaque(&cast));
        targets.resolve_opaque(frame.props.iter().any(|prop| prop.material.is_water()));
        targets.draw_last(|| pass.draw_late(&cast));
        pass.draw_ambience(hdr, targets);
        pass.draw_bloom(hdr, targets);
        if frame.focus.is_some() {
            // The lens needs the depth of what was drawn late too, such as the hero.
            targets.resolve_opaque(false);
        }
        writing(canvas, || pass.composite(hdr, targets, on));
    }
}
