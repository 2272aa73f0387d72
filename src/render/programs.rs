//! Puts the files of `shaders/` together into programs.

use super::joints::JOINTS_ACROSS;
use crate::frame::glsl::glsl;
use crate::frame::{
    Base, CustomShader, DEPTH, Frame, KNOT_SPACING, KNOTS, Light, MATERIAL_PARAMS, MAX_CUTS, MAX_LIGHTS, MAX_RINGS,
    WORLD_PERIOD,
};
use crate::math::Bounds;
use glam::{Mat4, Vec3};
use std::cell::Cell;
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

type Files = &'static [&'static str];

/// What comes before every shader, before every vertex shader of a mesh, and before every lit fragment shader.
const SCENE: Files = files!("scene.glsl");
const MESH: Files = files!("popup.glsl", "air.glsl", "wind.glsl", "lamps.glsl");
const LIT: Files =
    files!("air.glsl", "clouds.glsl", "light.glsl", "wet.glsl", "rain.glsl", "grade.glsl", "finish.glsl");
const UNLIT: Files = files!("depth.glsl", "grade.glsl", "finish.glsl");

const PROP: &[Files] = &[MESH, files!("mesh.glsl", "waves.glsl", "prop.vert")];
const CHARACTER: &[Files] = &[MESH, files!("mesh.glsl", "character.vert")];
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
    /// Whether the last draw had any point light.
    is_lit: Cell<bool>,
}

impl MeshProgram {
    fn new(context: &Context, program: Program) -> Self {
        let mut found = [None, None, None];
        // SAFETY: WebGL checks every argument.
        program.draw_with(RenderStates::default(), Viewport::new_at_origo(1, 1), || unsafe {
            let current = context.get_parameter_program(gl::CURRENT_PROGRAM);
            found = ["places", "lights", "lightCount"].map(|name| context.get_uniform_location(current?, name));
        });
        let [places, lights, light_count] = found;
        Self { program, context: context.clone(), places, lights, light_count, is_lit: Cell::new(false) }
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

/// Every program of one pipeline: straight to the canvas, or through float targets.
pub struct Programs {
    pub solid: MeshProgram,
    pub cut: MeshProgram,
    pub obstacle: MeshProgram,
    pub backdrop: MeshProgram,
    pub water: MeshProgram,
    pub cutout: MeshProgram,
    custom: Vec<(&'static CustomShader, MeshProgram)>,
    pub translucent: MeshProgram,
    pub actor: MeshProgram,
    pub outline: MeshProgram,
    pub screen_door: MeshProgram,
    pub sky: Program,
    pub sprite: Program,
    pub precipitation: Program,
    pub speed_lines: Program,
    /// Those that only the pipeline through float targets has.
    pub hdr: Option<HdrPrograms>,
}

/// The programs of the passes that low quality does without.
pub struct HdrPrograms {
    pub prop_shadow: MeshProgram,
    pub actor_shadow: MeshProgram,
    pub grass: MeshProgram,
    pub occlusion: Program,
    pub shafts: Program,
    pub blur: Program,
    pub bloom: Program,
    pub composite: Program,
}

impl Programs {
    pub fn compile(context: &Context, is_hdr: bool, shaders: &[&'static CustomShader]) -> Result<Self, String> {
        let compiler = Compiler { context, defines: defines(is_hdr) };
        let program = |name, sources| compiler.link(name, sources, [&[], &[]]);
        let for_meshes = |name, sources| program(name, sources).map(|program| MeshProgram::new(context, program));
        let for_screen = |name, files| compiler.link(name, [SCREEN, &[files]], [&[], &[]]);
        let mut custom = Vec::new();
        for &shader in shaders.iter().filter(|shader| is_hdr || shader.base != Base::Grass) {
            let (name, sources) = match shader.base {
                Base::Solid => ("CUSTOM", SOLID),
                Base::Water => ("WATER CUSTOM", WATER),
                Base::Grass => ("GRASS CUSTOM", GRASS),
            };
            let linked = compiler.link(name, sources, [shader.vertex, shader.fragment]);
            custom.push((shader, MeshProgram::new(context, linked.map_err(|error| format!("{shader:?}: {error}"))?)));
        }
        let hdr = || -> Result<_, String> {
            Ok(HdrPrograms {
                prop_shadow: for_meshes("SHADOW", [PROP, SHADOW])?,
                actor_shadow: for_meshes("SHADOW", [CHARACTER, SHADOW])?,
                grass: for_meshes("GRASS", GRASS)?,
                occlusion: for_screen("OCCLUSION", files!("depth.glsl", "occlusion.frag"))?,
                shafts: for_screen("SHAFTS", files!("depth.glsl", "shafts.frag"))?,
                blur: for_screen("BLUR", files!("blur.frag"))?,
                bloom: for_screen("BLOOM", files!("bloom.frag"))?,
                composite: for_screen("COMPOSITE", files!("grade.glsl", "composite.frag"))?,
            })
        };
        Ok(Self {
            solid: for_meshes("SOLID", SOLID)?,
            cut: for_meshes("CUT", SOLID)?,
            obstacle: for_meshes("OBSTACLE", SOLID)?,
            backdrop: for_meshes("BACKDROP", SOLID)?,
            water: for_meshes("WATER", WATER)?,
            cutout: for_meshes("CUTOUT", SOLID)?,
            custom,
            translucent: for_meshes("TRANSLUCENT", [PROP, &[UNLIT, files!("translucent.frag")]])?,
            actor: for_meshes("CHARACTER", [CHARACTER, &[LIT, files!("lamps.glsl", "character.frag")]])?,
            outline: for_meshes("OUTLINE", [CHARACTER, &[UNLIT, files!("outline.frag")]])?,
            screen_door: for_meshes("SCREEN_DOOR", [CHARACTER, &[files!("screen_door.frag")]])?,
            sky: program("SKY", [SCREEN, &[LIT, files!("sky.frag")]])?,
            sprite: program("SPRITE", [&[files!("popup.glsl", "sprite.vert")], &[UNLIT, files!("sprite.frag")]])?,
            precipitation: program(
                "PRECIPITATION",
                [&[files!("precipitation.vert")], &[UNLIT, files!("precipitation.frag")]],
            )?,
            speed_lines: program("SPEED_LINES", [&[files!("speed_lines.vert")], &[UNLIT, files!("speed_lines.frag")]])?,
            hdr: is_hdr.then(hdr).transpose()?,
        })
    }

    /// The program of a stage's own material.
    pub fn custom(&self, shader: &CustomShader) -> &MeshProgram {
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

struct Compiler<'a> {
    context: &'a Context,
    defines: String,
}

impl Compiler<'_> {
    /// Links a vertex and a fragment shader, with each word of `name` defined, and each one's `own` GLSL added.
    fn link(&self, name: &str, sources: [&[Files]; 2], own: [Files; 2]) -> Result<Program, String> {
        let [vertex, fragment] = [0, 1].map(|stage| {
            let mut text: String = name.split(' ').flat_map(|word| ["#define ", word, "\n"]).collect();
            text += &self.defines;
            text.extend(SCENE.iter().chain(sources[stage].iter().copied().flatten()).copied());
            // It cannot follow `main`: Firefox moves a function above its first caller, and so above its own globals.
            text.replacen("void main()", &(own[stage].concat() + "void main()"), 1)
        });
        Program::from_source(self.context, &vertex, &fragment)
            .map_err(|error| format!("the {name} shader did not compile: {error}"))
    }
}
