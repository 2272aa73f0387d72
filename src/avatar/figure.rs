//! A character as its maker left it: any units, axes, names and pose. Files and built-in heroes
//! both become one of these before they are bound to the skeleton.

use super::Bone;
use super::extras::{About, Clip, Dynamics, Face};
use crate::frame::look::{Expression, Lighting, Look, Sampler, Tint};
use crate::frame::{Image, Mesh, SkinnedMesh};
use glam::{Mat4, Vec2, Vec3, Vec4};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Nodes, and the meshes that hang from them. Every index in it is in range, every number is
/// finite, and the nodes form no cycle.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Figure {
    /// Bones, and whatever else is in the scene, in the file's order.
    pub nodes: Vec<Node>,
    /// The sets of joints that its meshes are skinned to.
    pub skins: Vec<Skin>,
    /// One for each material of each mesh in the scene.
    pub parts: Vec<Part>,
    /// What the parts are made of.
    pub materials: Vec<Material>,
    /// The textures that its materials use.
    pub textures: Vec<Texture>,
    /// The node that the file itself names for each bone, as a VRM does.
    pub declared: Vec<(Bone, usize)>,
    /// Its spring bones and constraints.
    pub dynamics: Dynamics,
    /// What its file says of its eyes and expressions.
    pub face: Face,
    /// Its own animations.
    pub clips: Vec<Clip>,
    /// The animation files that came with it: skeletons with clips, and no parts.
    pub motions: Vec<Figure>,
    /// Where it came from.
    pub about: About,
    /// If the game gave it its skeleton, where the joints went.
    pub rigged: Option<super::rigging::Chart>,
    /// What is amiss but does not stop it from loading, for the player to read.
    pub warnings: Vec<String>,
}

/// A bone, or any other thing with a place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Node {
    /// As the file spells it, or `#index` if it has none.
    pub name: String,
    /// What it hangs from, which may come before or after it.
    pub parent: Option<usize>,
    /// From its own space to the world, in the pose that was saved.
    pub world: Mat4,
}

/// The joints of one or more meshes, each a node and its inverse bind matrix: from the space of
/// the mesh's positions to the node's own, at rest.
pub type Skin = Vec<(usize, Mat4)>;

/// Triangles of one material. A per-vertex list is empty if the file did not give that attribute.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Part {
    /// The node that holds it.
    pub node: usize,
    /// Its skin. With none it is rigid, and its positions are in its node's space.
    pub skin: Option<usize>,
    /// What it is made of.
    pub material: usize,
    /// For each vertex.
    pub positions: Vec<Vec3>,
    /// For each vertex, or empty.
    pub normals: Vec<Vec3>,
    /// For each vertex, or empty. As in glTF, v = 0 is the top of the texture.
    pub uvs: Vec<Vec2>,
    /// The same, for the maps of its material that are laid on otherwise than the base colour.
    pub second_uvs: Vec<Vec2>,
    /// The expressions that move it, and how far each moves each vertex.
    pub morphs: Vec<(Expression, Vec<Vec3>)>,
    /// For each vertex, or empty: linear colour.
    pub colors: Vec<Vec3>,
    /// For each vertex, if it has a skin: places in the skin and their weights, of any sum.
    pub weights: Vec<[(u16, f32); 4]>,
    /// Three for each triangle, anticlockwise.
    pub indices: Vec<u32>,
}

impl Part {
    /// The offsets of an expression, which start at zero.
    pub fn morph(&mut self, expression: Expression) -> &mut [Vec3] {
        let place = self.morphs.iter().position(|(own, _)| *own == expression).unwrap_or(self.morphs.len());
        if place == self.morphs.len() {
            self.morphs.push((expression, vec![Vec3::ZERO; self.positions.len()]));
        }
        &mut self.morphs[place].1
    }

    /// A vertex's joints, as indices into its skin, with normalised weights. A vertex with no weights follows its first
    /// joint.
    pub fn shares(&self, vertex: usize) -> impl Iterator<Item = (usize, f32)> + use<> {
        let mut weights = self.weights[vertex].map(|(joint, weight)| (usize::from(joint), weight.clamp(0.0, 1e6)));
        if weights.iter().all(|(_, weight)| *weight < 1e-6) {
            weights[0].1 = 1.0;
        }
        let sum: f32 = weights.iter().map(|(_, weight)| weight).sum();
        weights.into_iter().filter(|(_, weight)| *weight > 0.0).map(move |(joint, weight)| (joint, weight / sum))
    }
}

/// Keeps an influence if it is among a vertex's four strongest.
pub fn keep_strongest(weights: &mut [(u16, f32); 4], joint: u16, weight: f32) {
    let weakest = (1..4).fold(0, |weakest, slot| if weights[slot].1 < weights[weakest].1 { slot } else { weakest });
    if weight > weights[weakest].1 {
        weights[weakest] = (joint, weight);
    }
}

/// What a surface is made of.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Material {
    /// As the file spells it, or empty.
    pub name: String,
    /// Linear colour and alpha, by which the texture is multiplied.
    pub color: Vec4,
    /// Its base colour texture.
    pub texture: Option<usize>,
    /// How that is read.
    pub sampler: Sampler,
    /// The rest of its shading. The base tint is `color`, and is not kept here.
    pub look: Look<usize>,
    /// The alpha below which it is not drawn, or if it is blended casts no shadow; zero if it is opaque.
    pub cutoff: f32,
    /// Whether the file leaves it open what its texture's alpha means.
    pub may_have_holes: bool,
    /// Whether its back shows too.
    pub two_sided: bool,
    /// The share of its colour that shines without light.
    pub glow: f32,
    /// Black where first person hides it. With none, that follows from the head's weights.
    pub mask: Option<Rc<Image>>,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            name: String::new(),
            color: Vec4::ONE,
            texture: None,
            sampler: Sampler::default(),
            look: Look::default(),
            cutoff: 0.0,
            may_have_holes: false,
            two_sided: false,
            glow: 0.0,
            mask: None,
        }
    }
}

/// A picture that a material uses.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Texture {
    /// The bytes of an image file, for the browser to decode.
    Encoded {
        /// What to call it in a warning.
        name: String,
        /// The file.
        bytes: Vec<u8>,
    },
    /// Its pixels.
    Decoded(Rc<Image>),
}

impl Figure {
    /// The triangles of all its parts.
    pub fn triangles(&self) -> usize {
        self.parts.iter().map(|part| part.indices.len() / 3).sum()
    }

    /// For each part, the first that has its node and material. Those are shown and hidden together.
    pub fn groups(&self) -> Vec<usize> {
        let mut firsts = BTreeMap::new();
        self.parts.iter().enumerate().map(|(i, part)| *firsts.entry((part.node, part.material)).or_insert(i)).collect()
    }

    /// Whether a part needs a [`Look`]. Without one its material's colour goes into its vertices.
    pub fn has_look(&self, part: &Part) -> bool {
        let look = &self.materials[part.material].look;
        let is_plain = look.lighting == Lighting::Lit && look.tints[Tint::Emission as usize] == Vec4::ZERO;
        !(is_plain
            && look.maps.is_empty()
            && look.blending.is_none()
            && look.changes.is_empty()
            && part.morphs.is_empty())
    }

    /// A part's mesh in its material.
    pub fn dress(&self, mesh: Rc<Mesh>, part: &Part) -> SkinnedMesh {
        let Material { color, texture, sampler, ref look, cutoff, two_sided, ref mask, .. } =
            self.materials[part.material];
        let pixels = |texture: &usize| match &self.textures[*texture] {
            Texture::Decoded(image) => Some(image.clone()),
            Texture::Encoded { .. } => None,
        };
        let look = self.has_look(part).then(|| {
            let mut look = look.with_textures(pixels);
            look.tints[Tint::Base as usize] = color;
            Rc::new(look)
        });
        // The threshold is for the texture's alpha, so the material's alpha factor is folded into it.
        let cutoff = cutoff / color.w.max(1e-3);
        SkinnedMesh {
            mesh,
            colors: texture.as_ref().and_then(pixels),
            sampler,
            look,
            mask: mask.clone(),
            cutoff,
            two_sided,
        }
    }

    /// A node, then its parent, and so on to the root.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// Whether `node` is `above`, or hangs from it at any depth.
    pub fn hangs_from(&self, node: usize, above: usize) -> bool {
        self.lineage(node).any(|node| node == above)
    }

    /// The nodes that move a vertex, at most four, with shares that add up to 1.
    pub fn pulls(&self, part: &Part, vertex: usize) -> impl Iterator<Item = (usize, f32)> {
        let bent =
            part.skin.map(|skin| part.shares(vertex).map(move |(joint, share)| (self.skins[skin][joint].0, share)));
        bent.into_iter().flatten().chain(part.skin.is_none().then_some((part.node, 1.0)))
    }
}
