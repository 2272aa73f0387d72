//! Meshes and images.

use crate::math::Bounds;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// One corner of a triangle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vertex {
    /// Metres.
    pub position: Vec3,
    /// The way out of the surface.
    pub normal: Vec3,
    /// sRGB, then how emissive it is.
    pub color: [u8; 4],
    /// Texture coordinates, in the pattern or in an actor's images.
    pub uv: Vec2,
    /// The layer of [`Frame::patterns`](super::Frame::patterns).
    pub pattern: u8,
    /// Metres that the wind moves it, or on water the height of the waves.
    pub sway: f32,
}

/// Triangles, wound anticlockwise, with a list for each attribute as the GPU takes them.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// For each vertex.
    pub positions: Vec<[f32; 3]>,
    /// For each vertex.
    pub normals: Vec<[f32; 3]>,
    /// For each vertex, as [`Vertex::color`].
    pub colors: Vec<[u8; 4]>,
    /// For each vertex: u, v, pattern and sway. An actor has no pattern; in its place is the
    /// share of the vertex that first person hides.
    pub surfaces: Vec<[f32; 4]>,
    /// The joints that move each vertex; empty for a rigid mesh.
    pub joints: Vec<[u16; 4]>,
    /// The skin weight of each of those joints.
    pub weights: Vec<[f32; 4]>,
    /// For each vertex, if a map is laid on by other coordinates than the base colour.
    pub second_uvs: Vec<[f32; 2]>,
    /// Morph targets: for each [expression](super::look::Expression), how far it moves each vertex. Any list may be empty.
    pub morphs: Vec<Vec<[f32; 3]>>,
    /// Three for each triangle.
    pub indices: Vec<u32>,
}

impl Mesh {
    /// Adds a vertex that no triangle has yet.
    pub fn add_vertex(&mut self, vertex: Vertex) {
        self.positions.push(vertex.position.into());
        self.normals.push(vertex.normal.into());
        self.colors.push(vertex.color);
        self.surfaces.push([vertex.uv.x, vertex.uv.y, vertex.pattern.into(), vertex.sway]);
    }

    /// Adds a convex polygon.
    pub fn add_polygon(&mut self, corners: impl IntoIterator<Item = Vertex>) {
        let first = self.positions.len() as u32;
        corners.into_iter().for_each(|vertex| self.add_vertex(vertex));
        self.indices.extend((first + 2..self.positions.len() as u32).flat_map(|i| [first, i - 1, i]));
    }

    /// Stores the `depth` under water, in metres, of each vertex from the `first` on, in the fractional part of its pattern index.
    pub fn flood(&mut self, first: usize, depth: impl Fn(Vec3) -> f32) {
        for (position, surface) in self.positions.iter().zip(&mut self.surfaces).skip(first) {
            surface[2] += depth((*position).into()).clamp(-7.0, 7.0) / 16.0;
        }
    }

    /// The mesh's AABB.
    pub fn bounds(&self) -> Bounds {
        let first = self.positions.first().copied().unwrap_or_default().into();
        self.positions.iter().fold(Bounds::between(first, first), |bounds, at| bounds.including((*at).into()))
    }

    /// How many triangles it has.
    pub fn triangles(&self) -> usize {
        self.indices.len() / 3
    }
}

/// One or more pictures of the same size.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Image {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// Each picture's pixels, from the row at v = 1 to that at v = 0.
    pub layers: Vec<Vec<[u8; 4]>>,
}

impl Image {
    /// The nearest texel of the first layer, for `uv` from 0 to 1.
    pub fn at(&self, uv: Vec2) -> [u8; 4] {
        let [x, y] = [(uv.x, self.width), (1.0 - uv.y, self.height)]
            .map(|(share, size)| ((share * size as f32) as u32).min(size - 1));
        self.layers[0][(y * self.width + x) as usize]
    }
}
