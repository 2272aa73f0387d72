//! The materials that the waves of green change.

use crate::frame::glsl::glsl;
use crate::frame::{Base, CustomShader, Frame, Material};
use glam::{Vec3, vec4};

/// Ground that turns to grass inside a wave.
pub const TURF: Material = Material::Custom(&TURF_SHADER);
/// Plants that spring up inside a wave. They are cut away like an occluder.
pub const GROWING: Material = Material::Custom(&GROWING_SHADER);
/// Water that shows only inside a wave.
pub const BROOK: Material = Material::Custom(&BROOK_SHADER);

pub(super) const SHADERS: &[&CustomShader] = &[&TURF_SHADER, &GROWING_SHADER, &BROOK_SHADER, &MEADOW];

static TURF_SHADER: CustomShader = CustomShader {
    name: "turf",
    base: Base::Solid,
    vertex: &[glsl!("shaders/regrowth.glsl"), glsl!("shaders/turf.vert")],
    fragment: &[glsl!("shaders/crest.glsl"), glsl!("shaders/turf.frag")],
};
static GROWING_SHADER: CustomShader = CustomShader {
    name: "growing",
    base: Base::Solid,
    vertex: &[glsl!("shaders/regrowth.glsl"), glsl!("shaders/growing.vert")],
    fragment: &[glsl!("shaders/crest.glsl"), glsl!("shaders/growing.frag")],
};
static BROOK_SHADER: CustomShader = CustomShader {
    name: "brook",
    base: Base::Water,
    vertex: &[glsl!("shaders/regrowth.glsl"), glsl!("shaders/brook.vert")],
    fragment: &[glsl!("shaders/brook.frag")],
};
/// Grass that is tufts of straw outside a wave.
pub static MEADOW: CustomShader = CustomShader {
    name: "meadow",
    base: Base::Grass,
    vertex: &[glsl!("shaders/regrowth.glsl"), glsl!("shaders/meadow.vert")],
    fragment: &[],
};

/// A wave of green.
#[derive(Clone, Copy, Debug, Default)]
pub struct Regrowth {
    /// Where it set out from.
    pub centre: Vec3,
    /// Metres that it has gone; zero if it has not begun.
    pub radius: f32,
    /// How brightly its edge shines, from 0 to 1.
    pub crest: f32,
}

/// As many waves as `shaders/regrowth.glsl` reads.
pub type Regrowths = [Regrowth; 3];

/// Tells the materials of `frame` where the land is green.
pub fn spread(regrowths: &Regrowths, frame: &mut Frame) {
    for (params, Regrowth { centre, radius, crest }) in frame.material_params.iter_mut().zip(*regrowths) {
        *params = vec4(centre.x, centre.z, radius, crest);
    }
}
