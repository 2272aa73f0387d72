//! How props are shaded.

/// How a prop is shaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    /// Lit, shadowed, fogged and bent.
    Solid,
    /// Solid, but discarded inside [`Frame::cuts`](super::Frame::cuts). Costs more: use it only where a cut may touch.
    Cut,
    /// Solid, and in an actor's hand, so that no [screen door](super::Through::ScreenDoor) opens in it.
    Held,
    /// Dull in the distance, and bright within [`Frame::alert`](super::Frame::alert).
    Obstacle,
    /// A translucent surface that flows, drawn after the rest and best given furthest first.
    Water,
    /// Solid, but cut away where it would hide [`Frame::subject`](super::Frame::subject).
    OccluderCutout,
    /// Solid, with a stage's own changes.
    Custom(&'static CustomShader),
    /// Unlit and see-through, with each vertex's glow as its opacity.
    Translucent,
    /// On the skyline: never bent or shadowed, and with a haze of its own in place of fog.
    Backdrop {
        /// How far it is blended toward the sky's colour, from 0 to 1.
        haze: f32,
    },
}

/// GLSL that goes before `main` in `shaders/prop.vert` and `prop.frag`, and may use all that they do, and `materialParams`.
///
/// Keep it in a `static`, as its address tells it from others. The shadow pass does not run it.
pub struct CustomShader {
    /// What errors call it.
    pub name: &'static str,
    /// Defines `vec3 customPosition(vec3 position)`, which may move a vertex in the world.
    pub vertex: &'static str,
    /// Defines `vec3 customAlbedo(vec3 albedo)` and `vec3 customColor(vec3 lit)`, which come before and after lighting.
    pub fragment: &'static str,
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
