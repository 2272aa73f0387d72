//! One picture as plain data: what `view` makes and `render` draws.

mod atmosphere;
mod camera;
mod color;
mod frustum;
#[cfg(feature = "game")]
pub(crate) mod glsl;
mod lawn;
mod light;
pub mod look;
mod material;
mod mesh;
mod swerve;
mod weather;

pub use atmosphere::{Atmosphere, Grade};
pub use camera::{Camera, DEPTH};
pub use color::Rgb;
pub use frustum::Frustum;
pub use lawn::{BLADE_COUNTS, Lawn, Patch};
pub use light::{Light, MAX_LIGHTS};
pub use material::{Base, CustomShader, Material};
pub use mesh::{Image, Mesh, Vertex};
pub use swerve::{KNOT_SPACING, KNOTS, Swerve};
pub use weather::{Precipitation, Weather};

use crate::math::Bounds;
use glam::{Mat4, Vec3, Vec4};
use look::{Expressions, Look, Sampler};
use std::rc::Rc;

/// The most boxes that can cut surfaces at once.
pub const MAX_CUTS: usize = 8;
/// How many vectors a frame has for a stage's own materials.
pub const MATERIAL_PARAMS: usize = 4;
/// The most rings on the water at once.
pub const MAX_RINGS: usize = 8;
/// Metres after which the shadows of clouds, puddles and the like repeat.
pub const WORLD_PERIOD: f32 = 240.0;
/// Seconds after which [`Frame::time`] wraps. Shaders keep to multiples of 0.01 radians a second,
/// so that the wrap does not show.
pub const TIME_PERIOD: f32 = 100.0 * std::f32::consts::TAU;

/// The graphics quality level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// One pass straight to the canvas, with blob shadows and fewer ornaments.
    Low,
    /// Every pass.
    Medium,
    /// Every pass, with more samples and more grass.
    High,
}

/// Everything in one picture. The renderer keeps a mesh or an image for as long as its `Rc` lives.
#[derive(Clone)]
pub struct Frame {
    /// Where it is seen from.
    pub camera: Camera,
    /// Its depth of field, if it is not all sharp. Low quality has none.
    pub focus: Option<Focus>,
    /// Where else it can be seen from.
    pub freedom: Freedom,
    /// Its sky and light.
    pub atmosphere: Atmosphere,
    /// Its wind, rain and snow.
    pub weather: Weather,
    /// Where the origin is, within a [`WORLD_PERIOD`], in a stage that shifts it.
    pub origin: Vec3,
    /// The graphics quality level.
    pub quality: Quality,
    /// Seconds, below [`TIME_PERIOD`].
    pub time: f32,
    /// The surface patterns that vertices choose from, one a layer.
    pub patterns: Rc<Image>,
    /// Whether it has no shadow map at any quality.
    pub is_shadowless: bool,
    /// The space in which shadows fall. Keep its size fixed, or they shimmer.
    pub shadowed: Bounds,
    /// How the far world sinks.
    pub bend: Bend,
    /// How it bends to the side.
    pub swerve: Swerve,
    /// Surfaces of [`Material::Cut`] inside these are not drawn. Those past [`MAX_CUTS`] are ignored.
    pub cuts: Vec<Bounds>,
    /// Metres at which a [`Material::Obstacle`] begins to flare, and is at its brightest.
    pub alert: [f32; 2],
    /// Whether the camera is under water.
    pub is_submerged: bool,
    /// What a [`Material::OccluderCutout`] must not hide.
    pub subject: Option<Vec3>,
    /// What a [`Material::Custom`] reads as `materialParams`.
    pub material_params: [Vec4; MATERIAL_PARAMS],
    /// Point lights. Low quality lights each vertex, and not each pixel.
    pub lights: Vec<Light>,
    /// Rings that spread on water. Those past [`MAX_RINGS`] are ignored.
    pub rings: Vec<Ring>,
    /// Grass, which low quality leaves out.
    pub lawns: Vec<Lawn>,
    /// Rigid things, best given nearest first.
    pub props: Vec<Prop>,
    /// Halos, puffs and blob shadows.
    pub sprites: Vec<Sprite>,
    /// The strength of the speed lines, from 0 to 1.
    pub speed_lines: f32,
    /// Skinned meshes. The first-person body is drawn over the sprites and the speed lines.
    pub actors: Vec<Actor>,
}

/// The limits that keep a free camera out of the water, and its back to what has not been built.
#[derive(Clone, Copy, Debug)]
pub struct Freedom {
    /// The least height of its eye.
    pub floor: f32,
    /// The most radians that it may look to either side of -z.
    pub swing: f32,
}

/// A lens's depth of field.
#[derive(Clone, Copy, Debug)]
pub struct Focus {
    /// Metres to what is sharp.
    pub distance: f32,
    /// How blurred the far distance is, from 0 to 1.
    pub blur: f32,
}

impl Frame {
    /// A picture of nothing but the sky.
    pub fn new(camera: Camera, atmosphere: Atmosphere, patterns: Rc<Image>, quality: Quality) -> Self {
        Self {
            camera,
            focus: None,
            freedom: Freedom { floor: f32::NEG_INFINITY, swing: f32::INFINITY },
            atmosphere,
            weather: Weather::BREEZE,
            origin: Vec3::ZERO,
            quality,
            time: 0.0,
            patterns,
            is_shadowless: false,
            shadowed: Bounds::around(camera.eye, Vec3::splat(30.0)),
            bend: Bend::default(),
            swerve: Swerve::default(),
            cuts: Vec::new(),
            alert: [60.0, 30.0],
            is_submerged: false,
            subject: None,
            material_params: Default::default(),
            lights: Vec::new(),
            rings: Vec::new(),
            lawns: Vec::new(),
            props: Vec::new(),
            sprites: Vec::new(),
            speed_lines: 0.0,
            actors: Vec::new(),
        }
    }

    /// This frame with no shadow map at any quality.
    #[must_use]
    pub fn shadowless(self) -> Self {
        Self { is_shadowless: true, ..self }
    }

    /// Whether a shadow map is drawn for it.
    pub fn has_shadow_map(&self) -> bool {
        !self.is_shadowless && self.quality != Quality::Low
    }
}

/// The pop-up effect: past `start` metres from the eye, a point sinks by `strength` times the
/// square of the excess.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bend {
    /// Metres.
    pub start: f32,
    /// Per metre; zero for a flat world.
    pub strength: f32,
}

/// A ring that spreads on water.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    /// Its middle.
    pub at: Vec3,
    /// Metres.
    pub radius: f32,
    /// From 0 to 1.
    pub strength: f32,
}

/// A rigid mesh, in any number of places.
#[derive(Clone)]
pub struct Prop {
    /// Its shape.
    pub mesh: Rc<Mesh>,
    /// Where each copy stands.
    pub places: Vec<Mat4>,
    /// A factor on the linear colours of each copy; empty for none.
    pub tints: Vec<Vec3>,
    /// How it is shaded.
    pub material: Material,
    /// Whether it casts a shadow.
    pub casts: bool,
}

impl Prop {
    /// Copies of `mesh` that cast shadows.
    pub fn new(mesh: &Rc<Mesh>, material: Material, places: impl IntoIterator<Item = Mat4>) -> Self {
        Self { mesh: mesh.clone(), places: places.into_iter().collect(), tints: Vec::new(), material, casts: true }
    }

    /// One copy of a [`Material::Translucent`] mesh, which casts no shadow.
    pub fn translucent(mesh: &Rc<Mesh>, place: Mat4) -> Self {
        Self::new(mesh, Material::Translucent, [place]).shadowless()
    }

    /// This prop with shadow casting turned off.
    #[must_use]
    pub fn shadowless(self) -> Self {
        Self { casts: false, ..self }
    }
}

/// A skinned mesh of one material.
#[derive(Clone)]
pub struct SkinnedMesh {
    /// The mesh in its bind pose.
    pub mesh: Rc<Mesh>,
    /// The colour texture, which multiplies the vertex colours.
    pub colors: Option<Rc<Image>>,
    /// How that is read.
    pub sampler: Sampler,
    /// The rest of its material, if it has more than a base colour, or a face.
    pub look: Option<Rc<Look>>,
    /// The first-person mask: black where the mesh is hidden.
    pub mask: Option<Rc<Image>>,
    /// The alpha test threshold for `colors`.
    pub cutoff: f32,
    /// Whether its back shows too.
    pub two_sided: bool,
}

impl SkinnedMesh {
    /// Whether first person hides a vertex. The character shader decides alike for each pixel.
    pub fn hides(&self, vertex: usize) -> bool {
        let [u, v, hidden, _] = self.mesh.surfaces[vertex];
        self.mask.as_ref().map_or(1.0, |mask| f32::from(mask.at([u, v].into())[0]) / 255.0) - hidden < 0.5
    }

    /// An opaque piece in the colours of its vertices.
    pub fn plain(mesh: Mesh) -> Self {
        let (mesh, sampler) = (Rc::new(mesh), Sampler::default());
        Self { mesh, colors: None, sampler, look: None, mask: None, cutoff: 0.0, two_sided: false }
    }
}

/// A line round an actor.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// Its colour.
    pub color: Rgb,
    /// What shows of the actor through the props that hide it.
    pub through: Through,
}

/// What shows of an actor that is behind props.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Through {
    /// Nothing.
    Nothing,
    /// Its shape, in the colour of its outline.
    Silhouette,
    /// The actor itself, on three pixels in four.
    ScreenDoor {
        /// The height below which it stays hidden, as feet do in grass.
        lowest: f32,
    },
}

impl From<Rgb> for Outline {
    fn from(color: Rgb) -> Self {
        Self { color, through: Through::Nothing }
    }
}

/// Skinned meshes in one pose.
#[derive(Clone, Default)]
pub struct Actor {
    /// What it is made of.
    pub pieces: Vec<SkinnedMesh>,
    /// The skinning matrix of each joint, from the bind pose to the world.
    pub joints: Vec<Mat4>,
    /// What its face shows.
    pub expressions: Expressions,
    /// Whether to leave out what first person hides, which still casts its shadow.
    pub is_masked: bool,
    /// Linear light from lamps nearby, on top of the atmosphere's.
    pub lamplight: Vec3,
    /// The height of the water that it is in or over.
    pub water_level: Option<f32>,
    /// A line round it.
    pub outline: Option<Outline>,
}

impl Actor {
    /// One piece at `place`, with `joints` in its own space.
    pub fn placed(piece: &SkinnedMesh, place: Mat4, joints: Vec<Mat4>, water_level: Option<f32>) -> Self {
        let joints = joints.into_iter().map(|joint| place * joint).collect();
        Self { pieces: vec![piece.clone()], joints, water_level, ..Self::default() }
    }
}

/// What a sprite looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpriteKind {
    /// A glow that adds light.
    Halo,
    /// A soft disc that covers what is behind.
    Puff,
    /// A soft disc that lies on the ground.
    Blob,
    /// A halo on the skyline, which is never bent.
    Beacon,
    /// A puff that looks like a rolling cloud once it is large: dust, smoke or foam.
    Billow,
    /// A tongue of fire.
    Flame,
}

/// A round spot of colour.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// What it looks like.
    pub kind: SpriteKind,
    /// Its middle.
    pub at: Vec3,
    /// Metres.
    pub radius: f32,
    /// Its colour.
    pub color: Rgb,
    /// From 0 to 1.
    pub strength: f32,
}
