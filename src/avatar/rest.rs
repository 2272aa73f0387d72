//! A figure at rest: where its nodes and vertices are, and how much surface each node moves.

use super::figure::{Figure, Part};
use super::seams;
use crate::math::sort_by_key;
use glam::{Mat3, Mat4, Vec3};

/// A figure's rest pose, in its own units and axes.
pub struct RestPose {
    /// Where each node is.
    pub places: Vec<Vec3>,
    /// From each node's space to the figure's.
    pub worlds: Vec<Mat4>,
    /// The surface that is weighted directly to each node.
    pub flesh: Vec<Flesh>,
    /// The area that each node moves, with all that hangs from it.
    pub load: Vec<f32>,
    /// What hangs directly from each node.
    pub children: Vec<Vec<usize>>,
    /// Every node, parents first.
    pub order: Vec<usize>,
    /// The axes along which it was modelled.
    pub axes: Mat3,
    /// The rest vertices of each part.
    pub shapes: Vec<Shape>,
    /// Whether limbs had to be moved on to the body, so that their directions may mean nothing.
    pub was_apart: bool,
}

/// The surface that one node moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flesh {
    /// Its area, weighted as its vertices are.
    pub area: f32,
    /// Its centre of area, times `area`, so that sums of these average rightly.
    pub moment: Vec3,
}

/// A part's vertices at rest.
pub struct Shape {
    /// For each vertex.
    pub positions: Vec<Vec3>,
    /// For each vertex, or empty; of any length.
    pub normals: Vec<Vec3>,
    /// For each of the part's morph targets, each vertex's offset.
    pub morphs: Vec<Vec<Vec3>>,
    /// Whether its triangles were turned inside out on the way.
    pub is_mirrored: bool,
}

impl RestPose {
    /// The pose that its skins were bound in, which may be far from the one that was saved. Limbs
    /// that were bound apart from the body are put on it.
    pub fn bound(figure: &Figure) -> Self {
        let order = parents_first(figure);
        let (mut worlds, axes) = bind_pose(figure, &order);
        let rest = Self::posed(figure, &worlds, order, axes);
        if !seams::close(figure, &rest, &mut worlds) {
            return rest;
        }
        Self { was_apart: true, ..Self::posed(figure, &worlds, rest.order, axes) }
    }

    /// The pose that was saved, for a figure whose binding makes no sense.
    pub fn saved(figure: &Figure) -> Self {
        let worlds: Vec<Mat4> = figure.nodes.iter().map(|node| node.world).collect();
        Self::posed(figure, &worlds, parents_first(figure), Mat3::IDENTITY)
    }

    /// The node, and all that hangs from it.
    pub fn family(&self, node: usize) -> impl Iterator<Item = usize> {
        let mut waiting = vec![node];
        std::iter::from_fn(move || waiting.pop().inspect(|&node| waiting.extend(&self.children[node])))
    }

    /// The centre of all that a node moves, if it moves anything.
    pub fn middle_of(&self, node: usize) -> Option<Vec3> {
        let moment: Vec3 = self.family(node).map(|node| self.flesh[node].moment).sum();
        Some(moment / self.load[node]).filter(|middle| middle.is_finite())
    }

    fn posed(figure: &Figure, worlds: &[Mat4], order: Vec<usize>, axes: Mat3) -> Self {
        let moves = |skin: &Vec<(usize, Mat4)>| skin.iter().map(|(node, bind)| worlds[*node] * *bind).collect();
        let skins: Vec<Vec<Mat4>> = figure.skins.iter().map(moves).collect();
        let shape = |part: &Part| Shape::of(part, part.skin.map(|skin| &skins[skin][..]), worlds[part.node]);
        let shapes: Vec<Shape> = figure.parts.iter().map(shape).collect();

        let mut flesh = vec![Flesh::default(); worlds.len()];
        for (part, shape) in figure.parts.iter().zip(&shapes) {
            for triangle in part.indices.as_chunks::<3>().0 {
                let [a, b, c] = triangle.map(|i| shape.positions[i as usize]);
                let area = (b - a).cross(c - a).length() / 6.0;
                for (&i, point) in triangle.iter().zip([a, b, c]) {
                    for (node, weight) in figure.pulls(part, i as usize) {
                        flesh[node].area += area * weight;
                        flesh[node].moment += point * area * weight;
                    }
                }
            }
        }
        let mut load: Vec<f32> = flesh.iter().map(|flesh| flesh.area).collect();
        let mut children = vec![Vec::new(); worlds.len()];
        for &node in order.iter().rev() {
            if let Some(parent) = figure.nodes[node].parent {
                load[parent] += load[node];
                children[parent].push(node);
            }
        }
        let places = worlds.iter().map(|world| world.w_axis.truncate()).collect();
        Self { places, worlds: worlds.to_vec(), flesh, load, children, order, axes, shapes, was_apart: false }
    }
}

impl Shape {
    fn of(part: &Part, joints: Option<&[Mat4]>, rigid: Mat4) -> Self {
        let moved = |vertex: usize| {
            let Some(joints) = joints else { return rigid };
            part.shares(vertex).map(|(joint, share)| joints[joint] * share).sum()
        };
        let morphs = vec![Vec::new(); part.morphs.len()];
        let mut shape = Self { positions: Vec::new(), normals: Vec::new(), morphs, is_mirrored: false };
        for (i, position) in part.positions.iter().enumerate() {
            let moved = moved(i);
            shape.positions.push(moved.transform_point3(*position));
            for (offsets, (_, own)) in shape.morphs.iter_mut().zip(&part.morphs) {
                offsets.push(moved.transform_vector3(own[i]));
            }
            if let Some(normal) = part.normals.get(i) {
                let Mat3 { x_axis: x, y_axis: y, z_axis: z } = Mat3::from_mat4(moved);
                // The inverse transpose, but for a factor whose sign is all that matters.
                let turned = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * *normal;
                shape.normals.push(turned.normalize_or_zero() * x.dot(y.cross(z)).signum());
            }
        }
        shape.is_mirrored = part.indices.first().is_some_and(|&i| moved(i as usize).determinant() < 0.0);
        shape
    }
}

fn parents_first(figure: &Figure) -> Vec<usize> {
    let mut order: Vec<usize> = (0..figure.nodes.len()).collect();
    let depths: Vec<usize> = order.iter().map(|&node| figure.lineage(node).count()).collect();
    sort_by_key(&mut order, |&node| depths[node]);
    order
}

/// Each node's transform in the bind pose, and the axes of the largest skin's meshes.
///
/// Skins may each have a space of their own, as quantized ones do, so each is fitted to a joint
/// that is already placed. A node in no skin keeps its place on its parent.
fn bind_pose(figure: &Figure, order: &[usize]) -> (Vec<Mat4>, Mat3) {
    let saved = |node: usize| figure.nodes[node].world;
    let inverse = |matrix: Mat4| Some(matrix.inverse()).filter(|inverse| inverse.is_finite());
    let mut placed: Vec<Option<Mat4>> = vec![None; figure.nodes.len()];
    let carried = |placed: &[Option<Mat4>], node: usize| {
        let above = figure.lineage(node).find_map(|above| Some(placed[above]? * inverse(saved(above))?));
        above.map_or(saved(node), |above| above * saved(node))
    };

    let mut skins: Vec<usize> = figure.parts.iter().filter_map(|part| part.skin).collect();
    sort_by_key(&mut skins, |&skin| (std::cmp::Reverse(figure.skins[skin].len()), skin));
    skins.dedup();
    let (mut axes, mut ranks) = (None, vec![0; order.len()]);
    order.iter().enumerate().for_each(|(rank, &node)| ranks[node] = rank);
    for skin in skins.into_iter().map(|skin| &figure.skins[skin]) {
        // An identity is what exporters write for a joint that was never bound.
        let bound = || skin.iter().filter(|(_, bind)| *bind != Mat4::IDENTITY && inverse(*bind).is_some());
        let anchor = bound().min_by_key(|(node, _)| (placed[*node].is_none(), ranks[*node]));
        let Some(&(node, bind)) = anchor else { continue };
        let space = placed[node].unwrap_or_else(|| carried(&placed, node)) * bind;
        axes.get_or_insert(Mat3::from_mat4(space));
        for &(node, bind) in bound() {
            placed[node].get_or_insert(space * bind.inverse());
        }
    }
    let mut worlds = vec![Mat4::IDENTITY; placed.len()];
    for &node in order {
        worlds[node] = placed[node].unwrap_or_else(|| carried(&placed, node));
    }
    (worlds, axes.unwrap_or(Mat3::IDENTITY))
}
