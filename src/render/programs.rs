//! Puts the files of `shaders/` together into programs.

use crate::frame::{MAX_BLOOMS, MAX_CUTS};
use three_d::core::{Context, Program};

/// The most copies of a prop in one draw; their matrices must fit the least uniform space allowed.
pub const MAX_PLACES: usize = 32;

/// The named files of `shaders/`, after the one that all of them need.
macro_rules! source {
    ($($file:literal),+) => {
        concat!(include_str!("../../shaders/scene.glsl"), $(include_str!(concat!("../../shaders/", $file))),+)
    };
}

const PROP: [&str; 2] = [
    source!("popup.glsl", "air.glsl", "bloom.glsl", "prop.vert"),
    source!(
        "air.glsl",
        "light.glsl",
        "wet.glsl",
        "door.glsl",
        "obstacle.glsl",
        "verdure.glsl",
        "yield.glsl",
        "finish.glsl",
        "prop.frag"
    ),
];
const CHARACTER: [&str; 2] = [
    source!("popup.glsl", "air.glsl", "character.vert"),
    source!("light.glsl", "wet.glsl", "finish.glsl", "character.frag"),
];
const SHADOW: &str = source!("shadow.frag");

/// Every program.
pub struct Programs {
    pub solid: Program,
    pub cut: Program,
    pub obstacle: Program,
    pub backdrop: Program,
    pub water: Program,
    pub yielding: Program,
    pub turf: Program,
    pub growing: Program,
    pub brook: Program,
    pub sheer: Program,
    pub prop_shadow: Program,
    pub actor: Program,
    pub actor_shadow: Program,
    pub outline: Program,
    pub sky: Program,
    pub sprite: Program,
    pub speed_lines: Program,
}

impl Programs {
    pub fn compile(context: &Context) -> Result<Self, String> {
        let limits = [("MAX_CUTS", MAX_CUTS), ("MAX_PLACES", MAX_PLACES), ("MAX_BLOOMS", MAX_BLOOMS)];
        let limits = limits.map(|(name, limit)| format!("#define {name} {limit}\n")).concat();
        let program = |name: &str, [vertex, fragment]: [&str; 2]| {
            let defines = format!("#define {name}\n{limits}");
            Program::from_source(context, &(defines.clone() + vertex), &(defines + fragment))
                .map_err(|error| format!("the {name} shader did not compile: {error}"))
        };
        Ok(Self {
            solid: program("SOLID", PROP)?,
            cut: program("CUT", PROP)?,
            obstacle: program("OBSTACLE", PROP)?,
            backdrop: program("BACKDROP", PROP)?,
            water: program("WATER", [PROP[0], source!("air.glsl", "light.glsl", "finish.glsl", "water.frag")])?,
            yielding: program("YIELDING", PROP)?,
            turf: program("TURF", PROP)?,
            growing: program("GROWING", PROP)?,
            brook: program("BROOK", PROP)?,
            sheer: program("SHEER", [PROP[0], source!("finish.glsl", "sheer.frag")])?,
            prop_shadow: program("SHADOW", [PROP[0], SHADOW])?,
            actor: program("CHARACTER", CHARACTER)?,
            actor_shadow: program("SHADOW", [CHARACTER[0], SHADOW])?,
            outline: program("OUTLINE", [CHARACTER[0], source!("finish.glsl", "outline.frag")])?,
            sky: program("SKY", [source!("sky.vert"), source!("air.glsl", "finish.glsl", "sky.frag")])?,
            sprite: program("SPRITE", [source!("popup.glsl", "sprite.vert"), source!("sprite.frag")])?,
            speed_lines: program("SPEED_LINES", [source!("speed_lines.vert"), source!("speed_lines.frag")])?,
        })
    }
}
