//! The vertices of water, as `shaders/water.frag` reads them.

use crate::frame::{Mesh, Rgb, Vertex};
use glam::{Vec2, Vec3, vec3};

/// What some water is. The shader knows each by its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// A surface over a bed, which foams where it meets anything.
    #[default]
    Surface,
    /// Foam alone, over a surface.
    Wake,
    /// A shaft of light, seen from under water.
    Shaft,
    /// Water that falls.
    Fall,
    /// A film that looks as deep as it says that it is.
    Brook,
    /// A reflection alone, on whatever floor lies just under it.
    Polish,
    /// Marks that run over a surface toward -y. Its `foam` is the share of them that are arcs rather than streaks, its
    /// `depth` their metres a second, its `edge` where they end, and its `salt` how bright the water under them is.
    Current,
}

/// The water at one vertex.
#[derive(Clone, Copy, Debug, Default)]
pub struct Water {
    /// What it is.
    pub form: Form,
    /// How much of it is foam, from 0 to 1.
    pub foam: f32,
    /// Metres, up to 8.
    pub depth: f32,
    /// Nearness to a bank, from 0 to 1. A fall frays there.
    pub edge: f32,
    /// The share of it that is the sea's.
    pub salt: f32,
    /// The height of its waves, in metres.
    pub waves: f32,
}

impl Water {
    /// Foam on a surface.
    pub fn wake(foam: f32) -> Self {
        Self { form: Form::Wake, foam, ..Self::default() }
    }

    /// A vertex that faces up. `spot` is metres across the flow, and up it.
    pub fn at(self, position: Vec3, spot: Vec2) -> Vertex {
        let color = Rgb::from_linear(vec3(self.foam, self.depth / 8.0, self.edge)).bytes(self.salt);
        Vertex { position, normal: Vec3::Y, color, uv: spot, pattern: self.form as u8, sway: self.waves }
    }
}

/// Adds a sheet through rows of so many `columns` of vertices. Water writes no depth, so give the furthest row first.
pub fn sheet(mesh: &mut Mesh, columns: usize, vertices: &mut dyn Iterator<Item = Vertex>) {
    let (first, across) = (mesh.positions.len() as u32, columns as u32);
    vertices.for_each(|vertex| mesh.add_vertex(vertex));
    for corner in first..(mesh.positions.len() as u32).saturating_sub(across) {
        if (corner - first) % across + 1 < across {
            mesh.indices.extend([0, across, 1, 1, across, across + 1].map(|offset| corner + offset));
        }
    }
}
