//! How props are shaded.

/// How a prop is shaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    /// Lit, shadowed, fogged and bent.
    Solid,
    /// Solid, but discarded inside [`Frame::cuts`](super::Frame::cuts). Costs more: use it only where a cut may touch.
    Cut,
    /// Solid, and drawn late, so that no water hides it and no [screen door](super::Through::ScreenDoor) opens in it.
    Held,
    /// Dull in the distance, and bright within [`Frame::alert`](super::Frame::alert).
    Obstacle,
    /// A translucent surface that flows, drawn after the rest and best given furthest first.
    Water,
    /// Solid, but cut away where it would hide [`Frame::subject`](super::Frame::subject).
    OccluderCutout,
    /// Solid or water, with a stage's own changes.
    Custom(&'static CustomShader),
    /// Unlit and see-through, with each vertex's glow as its opacity.
    Translucent,
    /// On the skyline: never bent or shadowed, and with a haze of its own in place of fog.
    Backdrop {
        /// How far it is blended toward the sky's colour, from 0 to 1.
        haze: f32,
    },
}

impl Material {
    /// Whether it is drawn with the water.
    pub fn is_water(self) -> bool {
        matches!(self, Self::Water | Self::Custom(CustomShader { base: Base::Water, .. }))
    }
}

/// The shaders that a [`CustomShader`] changes, and the functions that it must define for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// `vec3 customPosition(vec3 position)` may move a vertex in the world. `vec3 customAlbedo(vec3 albedo)` and
    /// `vec3 customColor(vec3 lit)` come before and after lighting.
    Solid,
    /// `customPosition` as above, and `float customCover()`, the share of the water that shows at a pixel.
    Water,
    /// For a [`Lawn`](super::Lawn): `void customBlade(vec3 root, float luck, inout float height, inout vec3 color)`.
    Grass,
}

/// GLSL that goes before `main` in the shaders of its base, and may use all that they do, and `materialParams`.
///
/// Keep it in a `static`, as its address tells it from others. The shadow pass does not run it.
pub struct CustomShader {
    /// What errors call it.
    pub name: &'static str,
    /// What it changes.
    pub base: Base,
    /// Its parts of the vertex shader.
    pub vertex: &'static [&'static str],
    /// Its parts of the fragment shader.
    pub fragment: &'static [&'static str],
}

impl PartialEq for CustomShader {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Debug for CustomShader {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}
