//! Puts the files of `shaders/` together into programs.

use super::joints::JOINTS_ACROSS;
use crate::frame::{CustomShader, MATERIAL_PARAMS, MAX_CUTS};
use three_d::context::{self as gl, HasContext};
use three_d::core::{Context, Program, RenderStates, Viewport};

/// The most instances in one draw. Their matrices must fit WebGL2's minimum uniform space.
pub const MAX_PLACES: usize = 32;

/// The named files of `shaders/`, after the one that all of them need.
macro_rules! source {
    ($($file:literal),+) => {
        concat!(include_str!("../../shaders/scene.glsl"), $(include_str!(concat!("../../shaders/", $file))),+)
    };
}

const PROP: [&str; 2] = [
    source!("mesh.glsl", "popup.glsl", "air.glsl", "prop.vert"),
    source!(
        "air.glsl",
        "light.glsl",
        "wet.glsl",
        "pattern.glsl",
        "door.glsl",
        "obstacle.glsl",
        "cutout.glsl",
        "finish.glsl",
        "prop.frag"
    ),
];
const CHARACTER: [&str; 2] = [
    source!("mesh.glsl", "popup.glsl", "air.glsl", "character.vert"),
    source!("light.glsl", "wet.glsl", "finish.glsl", "character.frag"),
];
const SHADOW: &str = source!("shadow.frag");

/// A program that draws copies of a rigid mesh.
pub struct PropProgram {
    pub program: Program,
    context: Context,
    /// The location of `places`, which every draw sets. three-d's setter switches program twice, which is too slow.
    places: Option<gl::UniformLocation>,
}

impl PropProgram {
    fn new(context: &Context, program: Program) -> Self {
        let mut places = None;
        // SAFETY: WebGL checks every argument.
        program.draw_with(RenderStates::default(), Viewport::new_at_origo(1, 1), || unsafe {
            let current = context.get_parameter_program(gl::CURRENT_PROGRAM);
            places = current.and_then(|current| context.get_uniform_location(current, "places"));
        });
        Self { program, context: context.clone(), places }
    }

    /// Uploads the instance transforms for the next draw. The program must be in use.
    pub fn place(&self, places: &[[f32; 16]]) {
        // SAFETY: WebGL checks every argument.
        unsafe { self.context.uniform_matrix_4_f32_slice(self.places.as_ref(), false, places.as_flattened()) };
    }
}

/// Every program.
pub struct Programs {
    pub solid: PropProgram,
    pub cut: PropProgram,
    pub obstacle: PropProgram,
    pub backdrop: PropProgram,
    pub water: PropProgram,
    pub cutout: PropProgram,
    custom: Vec<(&'static CustomShader, PropProgram)>,
    pub translucent: PropProgram,
    pub prop_shadow: PropProgram,
    pub actor: Program,
    pub actor_shadow: Program,
    pub outline: Program,
    pub screen_door: Program,
    pub sky: Program,
    pub sprite: Program,
    pub speed_lines: Program,
}

impl Programs {
    pub fn compile(context: &Context, shaders: &[&'static CustomShader]) -> Result<Self, String> {
        let limits = [
            ("MAX_CUTS", MAX_CUTS),
            ("MAX_PLACES", MAX_PLACES),
            ("MATERIAL_PARAMS", MATERIAL_PARAMS),
            ("JOINTS_ACROSS", JOINTS_ACROSS),
        ];
        let limits = limits.map(|(name, limit)| format!("#define {name} {limit}\n")).concat();
        let program = |name: &str, [vertex, fragment]: [&str; 2]| {
            let defines = format!("#define {name}\n{limits}");
            Program::from_source(context, &(defines.clone() + vertex), &(defines + fragment))
                .map_err(|error| format!("the {name} shader did not compile: {error}"))
        };
        let for_props = |name, sources| program(name, sources).map(|program| PropProgram::new(context, program));
        let custom = |&shader: &&'static CustomShader| {
            // It cannot follow `main`: Firefox moves a function above its first caller, and so above its own globals.
            let with = |shared: &str, own: &str| shared.replacen("void main()", &[own, "void main()"].concat(), 1);
            let (vertex, fragment) = (with(PROP[0], shader.vertex), with(PROP[1], shader.fragment));
            let program = program("CUSTOM", [&vertex, &fragment]).map_err(|error| format!("{shader:?}: {error}"))?;
            Ok((shader, PropProgram::new(context, program)))
        };
        Ok(Self {
            solid: for_props("SOLID", PROP)?,
            cut: for_props("CUT", PROP)?,
            obstacle: for_props("OBSTACLE", PROP)?,
            backdrop: for_props("BACKDROP", PROP)?,
            water: for_props("WATER", [PROP[0], source!("air.glsl", "light.glsl", "finish.glsl", "water.frag")])?,
            cutout: for_props("CUTOUT", PROP)?,
            custom: shaders.iter().map(custom).collect::<Result<_, String>>()?,
            translucent: for_props("TRANSLUCENT", [PROP[0], source!("finish.glsl", "translucent.frag")])?,
            prop_shadow: for_props("SHADOW", [PROP[0], SHADOW])?,
            actor: program("CHARACTER", CHARACTER)?,
            actor_shadow: program("SHADOW", [CHARACTER[0], SHADOW])?,
            outline: program("OUTLINE", [CHARACTER[0], source!("finish.glsl", "outline.frag")])?,
            screen_door: program("SCREEN_DOOR", [CHARACTER[0], source!("screen_door.frag")])?,
            sky: program("SKY", [source!("sky.vert"), source!("air.glsl", "finish.glsl", "sky.frag")])?,
            sprite: program("SPRITE", [source!("popup.glsl", "sprite.vert"), source!("sprite.frag")])?,
            speed_lines: program("SPEED_LINES", [source!("speed_lines.vert"), source!("speed_lines.frag")])?,
        })
    }

    /// The program of a stage's own material.
    pub fn custom(&self, shader: &CustomShader) -> &PropProgram {
        let found = self.custom.iter().find(|(known, _)| *known == shader);
        &found.unwrap_or_else(|| panic!("the {shader:?} shader is not among its view's SHADERS")).1
    }
}
