//! What an imported material has beyond a base colour: toon shading, more maps, blending and expressions.

use super::Image;
use glam::{Vec2, Vec3, Vec4};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What a face can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Expression {
    Blink,
    Wince,
    Strain,
    Smile,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
}

impl Expression {
    /// Every one, in order.
    #[rustfmt::skip]
    pub const ALL: [Self; 8] = [
        Self::Blink, Self::Wince, Self::Strain, Self::Smile,
        Self::LookLeft, Self::LookRight, Self::LookUp, Self::LookDown,
    ];
}

/// The weight of each [`Expression`], from 0 to 1.
pub type Expressions = [f32; Expression::ALL.len()];

/// How a surface takes the game's light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lighting {
    /// As the built-in heroes do.
    #[default]
    Lit,
    /// Evenly, whichever way it faces.
    Unlit,
    /// As VRM's MToon: in its base colour or its shade colour.
    Toon,
}

/// One of a material's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are MToon's")]
pub enum Tint {
    Base,
    Shade,
    Emission,
    Matcap,
    Rim,
    Outline,
}

/// What a map is for. `shaders/look.glsl` has them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are MToon's")]
pub enum MapKind {
    Shade,
    ShadingShift,
    Normal,
    Emission,
    Matcap,
    Rim,
    OutlineWidth,
    ScrollMask,
}

/// What a texture has past its edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Wrap {
    #[default]
    Repeat,
    Clamp,
    Mirror,
}

/// How a texture is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sampler {
    /// Along u and along v.
    pub wrap: [Wrap; 2],
    /// Whether it is interpolated when enlarged. If the file does not say, that goes by its size.
    pub is_smooth: Option<bool>,
}

/// A texture in one of its uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map<Texture> {
    /// The use.
    pub kind: MapKind,
    /// The picture.
    pub texture: Texture,
    /// How it is read.
    pub sampler: Sampler,
    /// Whether it is laid on by the mesh's second set of coordinates.
    pub is_second: bool,
}

/// MToon's numbers, as its specification names them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Toon {
    /// Added to the cosine of the light.
    pub shift: f32,
    /// What the shift's map is multiplied by.
    pub shift_scale: f32,
    /// From a smooth gradient (0) to a hard edge (1).
    pub toony: f32,
    /// How far the fill light is the same on every side, from 0 to 1.
    pub equalization: f32,
    /// The Fresnel power of the rim.
    pub rim_power: f32,
    /// Added to the rim before that power.
    pub rim_lift: f32,
    /// How far the rim and the matcap depend on the light, from 0 to 1.
    pub rim_lighting: f32,
    /// Metres, or a share of the picture's height. Zero for no outline.
    pub outline_width: f32,
    /// Whether it is the latter.
    pub is_outline_on_screen: bool,
    /// How far the outline takes the surface's lit colour, from 0 to 1.
    pub outline_lighting: f32,
    /// What is added to u and to v each second, and the radians a second by which they turn.
    pub scroll: Vec3,
}

/// How a see-through surface is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blending {
    /// Whether it hides what is drawn behind it afterwards.
    pub writes_depth: bool,
    /// Within a figure a lower one is drawn first, and of equal ones the furthest.
    pub order: i8,
}

/// What an expression does to a material at its full weight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Gives it another colour.
    Tint(Tint, Vec4),
    /// Scales its texture coordinates, and then adds to them.
    Uv(Vec2, Vec2),
}

/// A material's shading. A figure's has the indices of its textures, and a frame's their pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look<Texture = Rc<Image>> {
    /// How it takes the light.
    pub lighting: Lighting,
    /// The linear colour of each [`Tint`]. Only the base has an alpha.
    pub tints: [Vec4; 6],
    /// Its maps, besides the base colour's.
    pub maps: Vec<Map<Texture>>,
    /// What the slopes of its normal map are multiplied by.
    pub bumpiness: f32,
    /// All zero, unless it is MToon.
    pub toon: Toon,
    /// None if it is opaque or cut out.
    pub blending: Option<Blending>,
    /// What expressions do to it.
    pub changes: Vec<(Expression, Change)>,
}

impl<Texture> Default for Look<Texture> {
    fn default() -> Self {
        Self {
            lighting: Lighting::Lit,
            tints: [Vec4::ZERO; 6],
            maps: Vec::new(),
            bumpiness: 1.0,
            toon: Toon::default(),
            blending: None,
            changes: Vec::new(),
        }
    }
}

impl<Texture> Look<Texture> {
    /// The same with other textures. A map for which there is none is left out.
    pub fn with_textures<Other>(&self, other: impl Fn(&Texture) -> Option<Other>) -> Look<Other> {
        let map = |&Map { kind, ref texture, sampler, is_second }: &Map<Texture>| {
            Some(Map { kind, texture: other(texture)?, sampler, is_second })
        };
        let &Self { lighting, tints, bumpiness, toon, blending, .. } = self;
        let (maps, changes) = (self.maps.iter().filter_map(map).collect(), self.changes.clone());
        Look { lighting, tints, maps, bumpiness, toon, blending, changes }
    }

    /// Whether it has a map of a kind.
    pub fn has(&self, kind: MapKind) -> bool {
        self.maps.iter().any(|map| map.kind == kind)
    }

    /// Its tints under some expressions, and the scale and offset of its texture coordinates.
    pub fn changed(&self, expressions: &Expressions) -> ([Vec4; 6], [Vec2; 2]) {
        let (mut tints, mut uv) = (self.tints, [Vec2::ONE, Vec2::ZERO]);
        for &(expression, change) in &self.changes {
            let weight = expressions[expression as usize];
            match change {
                Change::Tint(tint, to) => tints[tint as usize] += (to - self.tints[tint as usize]) * weight,
                Change::Uv(scale, offset) => uv = [uv[0] + (scale - 1.0) * weight, uv[1] + offset * weight],
            }
        }
        (tints, uv)
    }
}
