//! A figure's parts as meshes that are weighted to the skeleton's bones.

use crate::avatar::figure::Part;
use crate::avatar::rest::Shape;
use crate::avatar::{Bone, Figure};
use crate::frame::look::Expression;
use crate::frame::{Mesh, Rgb, SkinnedMesh};
use glam::{Affine3A, Vec2, Vec3};
use std::rc::Rc;

/// The gain on the head's skin weight. First person hides values over 0.5, so whatever is a fifth head: a jaw, a
/// throat.
const HEAD_GAIN: f32 = 2.5;

pub struct MeshBinder<'a> {
    pub figure: &'a Figure,
    pub upright: Affine3A,
    /// For each node, the joint that it follows.
    pub followed: &'a [u16],
}

impl MeshBinder<'_> {
    fn mesh(&self, part: &Part, shape: &Shape) -> Mesh {
        let (mut indices, mut mesh) = (wound(part, shape), Mesh::default());
        mesh.morphs.resize(if part.morphs.is_empty() { 0 } else { Expression::ALL.len() }, Vec::new());
        if shape.normals.is_empty() {
            // Flat shading needs a vertex for each corner.
            for triangle in indices.as_chunks::<3>().0 {
                let [a, b, c] = triangle.map(|i| shape.positions[i as usize]);
                let normal = (b - a).cross(c - a);
                triangle.iter().for_each(|&i| self.add_vertex(&mut mesh, part, shape, i as usize, normal));
            }
            indices = (0..indices.len() as u32).collect();
        } else {
            shape
                .normals
                .iter()
                .enumerate()
                .for_each(|(i, normal)| self.add_vertex(&mut mesh, part, shape, i, *normal));
        }
        Mesh { indices, ..mesh }
    }

    pub fn piece(&self, part: &Part, shape: &Shape) -> SkinnedMesh {
        self.figure.dress(Rc::new(self.mesh(part, shape)), part)
    }

    /// Points the figure's `pieces`, which were made when nodes followed other joints, at those that they follow now.
    #[inline(never)]
    pub fn rejoin(&self, shapes: &[Shape], pieces: &mut [(usize, SkinnedMesh)]) {
        for ((part, shape), (_, piece)) in self.figure.parts.iter().zip(shapes).zip(pieces) {
            let corners = shape.normals.is_empty().then(|| wound(part, shape));
            for (i, joints) in Rc::make_mut(&mut piece.mesh).joints.iter_mut().enumerate() {
                let pulls = self.figure.pulls(part, corners.as_ref().map_or(i, |corners| corners[i] as usize));
                joints.iter_mut().zip(pulls).for_each(|(joint, (node, _))| *joint = self.followed[node]);
            }
        }
    }

    fn add_vertex(&self, mesh: &mut Mesh, part: &Part, shape: &Shape, i: usize, normal: Vec3) {
        let material = &self.figure.materials[part.material];
        let (point, normal) =
            (self.upright.transform_point3(shape.positions[i]), self.upright.transform_vector3(normal));
        let (mut joints, mut weights, mut on_head) = ([0; 4], [0.0; 4], 0.0);
        for (slot, (node, weight)) in self.figure.pulls(part, i).enumerate() {
            (joints[slot], weights[slot]) = (self.followed[node], weight);
            on_head += if joints[slot] == Bone::Head as u16 { weight } else { 0.0 };
        }
        let uv = part.uvs.get(i).copied().unwrap_or(Vec2::ZERO);
        let color = if self.figure.has_look(part) { Vec3::ONE } else { material.color.truncate() };
        let color = color * part.colors.get(i).copied().unwrap_or(Vec3::ONE);
        mesh.second_uvs.extend(part.second_uvs.get(i).map(|uv| [uv.x, 1.0 - uv.y]));
        for ((expression, _), offsets) in part.morphs.iter().zip(&shape.morphs) {
            mesh.morphs[*expression as usize].push(self.upright.transform_vector3(offsets[i]).into());
        }
        mesh.positions.push(point.into());
        mesh.normals.push(normal.normalize_or(Vec3::Y).into());
        mesh.colors.push(Rgb::from_linear(color).bytes(material.glow));
        mesh.surfaces.push([uv.x, 1.0 - uv.y, if material.mask.is_some() { 0.0 } else { on_head * HEAD_GAIN }, 0.0]);
        mesh.joints.push(joints);
        mesh.weights.push(weights);
    }
}

/// A part's triangles, anticlockwise at rest.
fn wound(part: &Part, shape: &Shape) -> Vec<u32> {
    let mut indices = part.indices.clone();
    if shape.is_mirrored {
        indices.as_chunks_mut::<3>().0.iter_mut().for_each(|triangle| triangle.reverse());
    }
    indices
}
