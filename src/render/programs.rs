//! Puts the files of `shaders/` together into programs.

use super::joints::JOINTS_ACROSS;
use crate::frame::glsl::glsl;
use crate::frame::{
    Base, CustomShader, DEPTH, Frame, KNOT_SPACING, KNOTS, Light, MATERIAL_PARAMS, MAX_CUTS, MAX_LIGHTS, MAX_RINGS,
    WORLD_PERIOD,
};
use crate::math::Bounds;
use glam::{Mat4, Vec3, Vec4};
use std::cell::{Cell, LazyCell};
use std::rc::Rc;
use three_d::context::{self as gl, HasContext};
use three_d::core::{Context, Program, RenderStates, Viewport};

/// The most instances in one draw. Their matrices must fit WebGL2's minimum uniform space.
pub const MAX_PLACES: usize = 32;

/// The texts of files of `shaders/`. They are joined only at load, so that the module need not hold each many times.
macro_rules! files {
    ($($file:literal),+) => {
        const { &[$(glsl!(concat!("../../shaders/", $file))),+] }
    };
}

/// A shader file's text as it was built in, and the text to use in its place.
pub type Revision = [String; 2];

type Files = &'static [&'static str];

/// What comes before every shader, before every vertex shader of a mesh, and before every lit fragment shader.
const SCENE: Files = files!("scene.glsl");
const MESH: Files = files!("popup.glsl", "air.glsl", "wind.glsl", "lamps.glsl");
const LIT: Files =
    files!("air.glsl", "clouds.glsl", "light.glsl", "wet.glsl", "rain.glsl", "grade.glsl", "finish.glsl");
const FIGURE: Files = files!("lamps.glsl", "figure.glsl");
const UNLIT: Files = files!("depth.glsl", "grade.glsl", "finish.glsl");

const PROP: &[Files] = &[MESH, files!("mesh.glsl", "waves.glsl", "prop.vert")];
const CHARACTER: &[Files] = &[MESH, files!("mesh.glsl", "character.vert")];
const LOOK: [&[Files]; 2] = [
    &[MESH, files!("mesh.glsl", "look.glsl", "morph.glsl", "character.vert")],
    &[LIT, FIGURE, files!("look.glsl", "look.frag")],
];
const SCREEN: &[Files] = &[files!("screen.vert")];
const SOLID: [&[Files]; 2] = [
    PROP,
    &[
        LIT,
        files!("lamps.glsl", "pattern.glsl", "relief.glsl", "door.glsl", "obstacle.glsl", "cutout.glsl", "prop.frag"),
    ],
];
const WATER: [&[Files]; 2] = [PROP, &[LIT, files!("depth.glsl", "waves.glsl", "optics.glsl", "water.frag")]];
const GRASS: [&[Files]; 2] = [&[MESH, files!("grass.vert")], &[LIT, files!("grass.frag")]];
const SHADOW: &[Files] = &[files!("shadow.frag")];

/// A program that draws meshes.
pub struct MeshProgram {
    program: Program,
    context: Context,
    /// The locations of what every draw sets. three-d's setter switches program twice, which is too slow.
    places: Option<gl::UniformLocation>,
    lights: Option<gl::UniformLocation>,
    light_count: Option<gl::UniformLocation>,
    look: Option<gl::UniformLocation>,
    /// Whether the last draw had any point light.
    is_lit: Cell<bool>,
}

impl MeshProgram {
    fn new(context: &Context, program: Program) -> Self {
        let mut found = [const { None }; 4];
        // SAFETY: WebGL checks every argument.
        program.draw_with(RenderStates::default(), Viewport::new_at_origo(1, 1), || unsafe {
            let current = context.get_parameter_program(gl::CURRENT_PROGRAM);
            found = ["places", "lights", "lightCount", "look"].map(|name| context.get_uniform_location(current?, name));
        });
        let [places, lights, light_count, look] = found;
        Self { program, context: context.clone(), places, lights, light_count, look, is_lit: Cell::new(false) }
    }

    /// Uploads each instance's transform and tint for the next draw. The program must be in use.
    pub fn place(&self, places: &[(Mat4, Vec3)]) {
        // The tint goes in the last row, which a transform has no use for.
        let packed = |&(mut place, tint): &(Mat4, Vec3)| {
            [place.x_axis.w, place.y_axis.w, place.z_axis.w] = tint.to_array();
            place
        };
        self.upload(&self.places, &mut places.iter().map(packed));
    }

    /// Uploads the point lights that reach the `bounds` of the next draw. The program must be in use.
    pub fn light(&self, frame: &Frame, bounds: impl FnOnce() -> Bounds) {
        if self.lights.is_none() || (frame.lights.is_empty() && !self.is_lit.get()) {
            return;
        }
        let lights = Light::reaching(&frame.lights, bounds(), frame.camera.eye);
        if self.is_lit.replace(!lights.is_empty()) || !lights.is_empty() {
            // SAFETY: WebGL checks every argument.
            unsafe { self.context.uniform_1_i32(self.light_count.as_ref(), lights.len() as i32) };
            let packed = |&Light { at, color, reach, within }: &Light| {
                let [color, min, max] = [color, within.min, within.max].map(|vector| vector.extend(0.0));
                Mat4::from_cols(at.extend(1.0 / (reach * reach)), color, min, max)
            };
            self.upload(&self.lights, &mut lights.iter().map(packed));
        }
    }

    /// Uploads a piece's look for the next draw. The program must be in use.
    pub fn set_look(&self, vectors: &[Vec4]) {
        let floats: Vec<_> = vectors.iter().map(Vec4::to_array).collect();
        // SAFETY: WebGL checks every argument.
        unsafe { self.context.uniform_4_f32_slice(self.look.as_ref(), floats.as_flattened()) };
    }

    fn upload(&self, location: &Option<gl::UniformLocation>, matrices: &mut dyn Iterator<Item = Mat4>) {
        let floats: Vec<_> = matrices.map(|matrix| matrix.to_cols_array()).collect();
        if !floats.is_empty() {
            // SAFETY: WebGL checks every argument.
            unsafe { self.context.uniform_matrix_4_f32_slice(location.as_ref(), false, floats.as_flattened()) };
        }
    }
}

impl std::ops::Deref for MeshProgram {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.program
    }
}

/// A program that is compiled when it is first used, or ahead of that by [`Programs::compile_next`].
pub type Lazy<P> = Rc<LazyCell<P, Box<dyn FnOnce() -> P>>>;

/// A [`Lazy`] program of either kind.
trait Pending {
    /// Returns whether it had yet to be compiled.
    fn compile(&self) -> bool;
}

impl<P, F: FnOnce() -> P> Pending for LazyCell<P, F> {
    fn compile(&self) -> bool {
        let was_pending = LazyCell::get(self).is_none();
        LazyCell::force(self);
        was_pending
    }
}

/// Every program of one pipeline: straight to the canvas, or through float targets.
pub struct Programs {
    pub solid: Lazy<MeshProgram>,
    pub cut: Lazy<MeshProgram>,
    pub obstacle: Lazy<MeshProgram>,
    pub backdrop: Lazy<MeshProgram>,
    pub water: Lazy<MeshProgram>,
    pub cutout: Lazy<MeshProgram>,
    custom: Vec<(&'static CustomShader, Lazy<MeshProgram>)>,
    pub translucent: Lazy<MeshProgram>,
    pub actor: Lazy<MeshProgram>,
    /// Only an imported hero needs it, so it is compiled when one is first drawn, which is never in play.
    pub look: Lazy<MeshProgram>,
    pub outline: Lazy<MeshProgram>,
    pub screen_door: Lazy<MeshProgram>,
    pub sky: Lazy<Program>,
    pub sprite: Lazy<Program>,
    pub precipitation: Lazy<Program>,
    pub speed_lines: Lazy<Program>,
    /// Those that only the pipeline through float targets has.
    pub hdr: Option<HdrPrograms>,
    /// Those that [`Self::compile_next`] has not come to.
    queue: Vec<Rc<dyn Pending>>,
}

/// The programs of the passes that low quality does without.
pub struct HdrPrograms {
    pub prop_shadow: Lazy<MeshProgram>,
    pub actor_shadow: Lazy<MeshProgram>,
    pub grass: Lazy<MeshProgram>,
    pub occlusion: Lazy<Program>,
    pub shafts: Lazy<Program>,
    pub blur: Lazy<Program>,
    pub bloom: Lazy<Program>,
    pub composite: Lazy<Program>,
    /// Only a photo needs it, so it too is compiled when it is first drawn with.
    pub focused: Lazy<Program>,
}

impl Programs {
    /// The programs of a pipeline, with none compiled yet.
    pub fn new(context: &Context, is_hdr: bool, shaders: &[&'static CustomShader], revisions: &[Revision]) -> Self {
        let compiler =
            Rc::new(Compiler { context: context.clone(), defines: defines(is_hdr), revisions: revisions.to_vec() });
        let mut list = List { compiler, queue: Vec::new() };
        let mut custom = Vec::new();
        for &shader in shaders.iter().filter(|shader| is_hdr || shader.base != Base::Grass) {
            let (name, files) = match shader.base {
                Base::Solid => ("CUSTOM", SOLID),
                Base::Water => ("WATER CUSTOM", WATER),
                Base::Grass => ("GRASS CUSTOM", GRASS),
            };
            custom.push((shader, list.add(Source { name, files, custom: Some(shader) }, MeshProgram::new)));
        }
        let look = list.for_meshes("CHARACTER LOOK", LOOK);
        let focused = list
            .plain("COMPOSITE FOCUS", [SCREEN, &[files!("grade.glsl", "depth.glsl", "focus.glsl", "composite.frag")]]);
        list.queue.truncate(custom.len());
        Self {
            look,
            solid: list.for_meshes("SOLID", SOLID),
            cut: list.for_meshes("CUT", SOLID),
            obstacle: list.for_meshes("OBSTACLE", SOLID),
            backdrop: list.for_meshes("BACKDROP", SOLID),
            water: list.for_meshes("WATER", WATER),
            cutout: list.for_meshes("CUTOUT", SOLID),
            custom,
            translucent: list.for_meshes("TRANSLUCENT", [PROP, &[UNLIT, files!("translucent.frag")]]),
            actor: list.for_meshes("CHARACTER", [CHARACTER, &[LIT, FIGURE, files!("character.frag")]]),
            outline: list.for_meshes("OUTLINE", [CHARACTER, &[UNLIT, files!("outline.frag")]]),
            screen_door: list.for_meshes("SCREEN_DOOR", [CHARACTER, &[files!("screen_door.frag")]]),
            sky: list.plain("SKY", [SCREEN, &[LIT, files!("sky.frag")]]),
            sprite: list.plain("SPRITE", [&[files!("popup.glsl", "sprite.vert")], &[UNLIT, files!("sprite.frag")]]),
            precipitation: list
                .plain("PRECIPITATION", [&[files!("precipitation.vert")], &[UNLIT, files!("precipitation.frag")]]),
            speed_lines: list
                .plain("SPEED_LINES", [&[files!("speed_lines.vert")], &[UNLIT, files!("speed_lines.frag")]]),
            hdr: is_hdr.then(|| HdrPrograms {
                prop_shadow: list.for_meshes("SHADOW", [PROP, SHADOW]),
                actor_shadow: list.for_meshes("SHADOW", [CHARACTER, SHADOW]),
                grass: list.for_meshes("GRASS", GRASS),
                occlusion: list.plain("OCCLUSION", [SCREEN, &[files!("depth.glsl", "occlusion.frag")]]),
                shafts: list.plain("SHAFTS", [SCREEN, &[files!("depth.glsl", "shafts.frag")]]),
                blur: list.plain("BLUR", [SCREEN, &[files!("blur.frag")]]),
                bloom: list.plain("BLOOM", [SCREEN, &[files!("bloom.frag")]]),
                composite: list.plain("COMPOSITE", [SCREEN, &[files!("grade.glsl", "composite.frag")]]),
                focused,
            }),
            queue: list.queue,
        }
    }

    /// Compiles one program that has not been used yet. Returns whether there was any.
    pub fn compile_next(&mut self) -> bool {
        std::iter::from_fn(|| self.queue.pop()).any(|program| program.compile())
    }

    /// The program of a stage's own material.
    pub fn custom(&self, shader: &CustomShader) -> &Lazy<MeshProgram> {
        let found = self.custom.iter().find(|(known, _)| *known == shader);
        &found.unwrap_or_else(|| panic!("the {shader:?} shader is not among its view's SHADERS")).1
    }
}

/// The numbers that shaders share with the rest of the crate, and `HDR` for the pipeline through float targets.
fn defines(is_hdr: bool) -> String {
    let counts = [
        ("MAX_CUTS", MAX_CUTS),
        ("MAX_LIGHTS", MAX_LIGHTS),
        ("MAX_PLACES", MAX_PLACES),
        ("MAX_RINGS", MAX_RINGS),
        ("KNOTS", KNOTS),
        ("KNOT_SPACING", KNOT_SPACING as usize),
        ("MATERIAL_PARAMS", MATERIAL_PARAMS),
        ("JOINTS_ACROSS", JOINTS_ACROSS),
    ];
    let metres = [("NEAR", DEPTH[0]), ("FAR", DEPTH[1]), ("WORLD_PERIOD", WORLD_PERIOD)];
    counts.map(|(name, count)| format!("#define {name} {count}\n")).concat()
        + &metres.map(|(name, metres)| format!("#define {name} float({metres})\n")).concat()
        + if is_hdr { "#define HDR\n" } else { "" }
}

/// What a program is made from.
struct Source {
    /// Each word of it is defined in both shaders.
    name: &'static str,
    /// Those of the vertex shader, and those of the fragment shader.
    files: [&'static [Files]; 2],
    custom: Option<&'static CustomShader>,
}

/// Makes a pipeline's programs, and queues each to be compiled.
struct List {
    compiler: Rc<Compiler>,
    queue: Vec<Rc<dyn Pending>>,
}

impl List {
    fn plain(&mut self, name: &'static str, files: [&'static [Files]; 2]) -> Lazy<Program> {
        self.add(Source { name, files, custom: None }, |_, program| program)
    }

    fn for_meshes(&mut self, name: &'static str, files: [&'static [Files]; 2]) -> Lazy<MeshProgram> {
        self.add(Source { name, files, custom: None }, MeshProgram::new)
    }

    fn add<P: 'static>(&mut self, source: Source, wrap: fn(&Context, Program) -> P) -> Lazy<P> {
        let compiler = self.compiler.clone();
        let program: Lazy<P> =
            Rc::new(LazyCell::new(Box::new(move || wrap(&compiler.context, compiler.link(&source)))));
        self.queue.push(program.clone());
        program
    }
}

struct Compiler {
    context: Context,
    defines: String,
    revisions: Vec<Revision>,
}

impl Compiler {
    /// Panics with the driver's words if a shader is refused, as the game cannot be shown without it.
    fn link(&self, &Source { name, files, custom }: &Source) -> Program {
        let own = custom.map_or([&[][..]; 2], |shader| [shader.vertex, shader.fragment]);
        let current =
            |file: &&'static str| self.revisions.iter().find(|[old, _]| old == file).map_or(*file, |[_, new]| new);
        let [vertex, fragment] = [0, 1].map(|stage| {
            let mut text: String = name.split(' ').flat_map(|word| ["#define ", word, "\n"]).collect();
            text += &self.defines;
            text.extend(SCENE.iter().chain(files[stage].iter().copied().flatten()).map(current));
            // It cannot follow `main`: Firefox moves a function above its first caller, and so above its own globals.
            text.replacen("void main()", &(own[stage].iter().map(current).collect::<String>() + "void main()"), 1)
        });
        Program::from_source(&self.context, &vertex, &fragment).unwrap_or_else(|error| {
            panic!("the {} shader did not compile: {error}", custom.map_or(name, |shader| shader.name))
        })
    }
}
