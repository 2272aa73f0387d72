//! Turns a modelled hero into a figure, with the names, axes and rest pose of some tool.

use super::builder::{Facet, HeroBuilder};
use crate::avatar::figure::{Material, Node, Part};
use crate::avatar::{Bone, Figure, Side};
use crate::frame::Image;
use glam::{Mat4, Quat, Vec3, vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How meshes are tied to bones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skinning {
    /// All are skinned to one skeleton.
    Shared,
    /// Each has a copy of the skeleton, whose names end in the mesh's.
    Copied,
    /// None is skinned: each is cut into rigid parts that are parented to bones.
    Rigid,
}

/// A way of rigging.
pub struct Rigging {
    /// The five bones of the trunk, then the arm's three and the leg's, with `?` for the side.
    /// Those that are missing have no name.
    pub names: &'static [&'static str],
    /// What stands for left and right.
    pub sides: [&'static str; 2],
    /// From metres, y up and facing -z, to the figure's own space.
    pub space: Mat4,
    /// Degrees by which the arms are lowered from a T, and the thighs raised into a crouch.
    pub arms: f32,
    pub crouch: f32,
    pub skinning: Skinning,
}

impl Rigging {
    pub fn rig(&self, hero: &HeroBuilder) -> Figure {
        let moves = self.rest_pose(hero);
        // A joint is a bone or, after those, a knuckle.
        let knuckle = |joint: usize| joint.checked_sub(Bone::COUNT).map(|i| &hero.knuckles[i]);
        let place = |joint: usize| knuckle(joint).map_or_else(|| hero.joints[joint], |knuckle| knuckle.at);
        let world = |joint: usize| {
            moves[knuckle(joint).map_or(joint, |knuckle| knuckle.hand as usize)] * Mat4::from_translation(place(joint))
        };
        // The first-person mask: its top row is hidden.
        let mask = Rc::new(Image { width: 1, height: 2, layers: vec![vec![[0, 0, 0, 255], [255; 4]]] });
        let material = |glow| Material { glow, mask: Some(mask.clone()), ..Material::default() };
        let mut figure = Figure { materials: vec![material(0.0), material(1.0)], ..Figure::default() };

        let copies = if self.skinning == Skinning::Copied { hero.meshes.len() } else { 1 };
        for (copy, mesh) in hero.meshes.iter().enumerate().take(copies) {
            let (first, suffix) = (figure.nodes.len(), if copy == 0 { String::new() } else { format!("_{mesh}") });
            let joints = 0..Bone::COUNT + if copy == 0 { hero.knuckles.len() } else { 0 };
            for joint in joints.clone() {
                let (name, parent) = match knuckle(joint) {
                    Some(own) => (format!("#{joint}"), Some(if own.is_first { own.hand as usize } else { joint - 1 })),
                    None => (self.name(Bone::ALL[joint]), Bone::ALL[joint].parent().map(|bone| first + bone as usize)),
                };
                figure.nodes.push(Node { name: name + &suffix, parent, world: world(joint) });
            }
            figure.skins.push(joints.map(|joint| (first + joint, world(joint).inverse())).collect());
        }

        let (mut nodes, mut parts) = (BTreeMap::new(), BTreeMap::new());
        for facet in &hero.facets {
            let holder = (self.skinning == Skinning::Rigid).then(|| joint_of(facet, facet.corners[0].1[1]));
            // A hand's parts share its name.
            let node = *nodes.entry((facet.mesh, holder)).or_insert_with(|| {
                let name = holder.map_or(hero.meshes[facet.mesh].to_owned(), |_| facet.corners[0].1[1].label());
                figure.nodes.push(Node { name, parent: holder, world: holder.map_or(Mat4::IDENTITY, world) });
                figure.nodes.len() - 1
            });
            let (material, skin) =
                (usize::from(facet.paint.glow > 0.0), holder.is_none().then_some(facet.mesh.min(copies - 1)));
            let part =
                parts.entry((node, material)).or_insert_with(|| Part { node, skin, material, ..Part::default() });
            add(part, facet, |(point, bones)| match holder {
                Some(joint) => point - place(joint),
                None => bones.map(|bone| moves[bone as usize].transform_point3(point)).iter().sum::<Vec3>() / 2.0,
            });
        }
        if self.skinning == Skinning::Rigid {
            figure.skins.clear();
        }
        Figure { parts: parts.into_values().collect(), ..figure }
    }

    fn name(&self, bone: Bone) -> String {
        let is_left = bone.mirrored() as usize > bone as usize;
        let mut listed = Bone::ALL.into_iter().filter(|bone| bone.mirrored() as usize >= *bone as usize);
        let name = listed.position(|own| own == bone || own == bone.mirrored()).and_then(|i| self.names.get(i));
        name.map_or(format!("#{}", bone as usize), |name| name.replace('?', self.sides[usize::from(!is_left)]))
    }

    /// For each bone, from the T to the figure's rest pose and space.
    fn rest_pose(&self, hero: &HeroBuilder) -> [Mat4; Bone::COUNT] {
        let mut turns = [Quat::IDENTITY; Bone::COUNT];
        for side in Side::BOTH {
            turns[side.arm()[0] as usize] = Quat::from_rotation_z(-side.of(Vec3::X).x * self.arms.to_radians());
            for (bone, share) in side.leg().into_iter().zip([1.0, -2.0, 1.0]) {
                turns[bone as usize] = Quat::from_rotation_x(share * self.crouch.to_radians());
            }
        }
        let mut moves = [self.space; Bone::COUNT];
        for (i, bone) in Bone::ALL.into_iter().enumerate() {
            let about_joint = Mat4::from_rotation_translation(turns[i], hero.joints[i] - turns[i] * hero.joints[i]);
            moves[i] = bone.parent().map_or(self.space, |parent| moves[parent as usize]) * about_joint;
        }
        moves
    }
}

/// The joint that moves what `facet` has on `bone`.
fn joint_of(facet: &Facet, bone: Bone) -> usize {
    facet.knuckle.map_or(bone as usize, |knuckle| Bone::COUNT + knuckle)
}

fn add(part: &mut Part, facet: &Facet, place: impl Fn((Vec3, [Bone; 2])) -> Vec3) {
    let corners = facet.corners.map(place);
    let Some(normal) = (corners[2] - corners[0]).cross(corners[3] - corners[1]).try_normalize() else { return };
    let is_hidden = |bone: &Bone| matches!(bone, Bone::Chest | Bone::Neck | Bone::Head);
    let is_hidden = facet.corners.iter().any(|(_, bones)| bones.iter().all(is_hidden));
    let first = part.positions.len() as u32;
    for [a, b, c] in [[0, 1, 2], [2, 3, 0]] {
        if corners[a] != corners[b] && corners[b] != corners[c] {
            part.indices.extend([a, b, c].map(|corner| first + corner as u32));
        }
    }
    part.positions.extend(corners);
    part.normals.extend([normal; 4]);
    part.uvs.extend([vec2(0.5, if is_hidden { 0.25 } else { 0.75 }); 4]);
    part.colors.extend([facet.paint.color.linear(); 4]);
    if part.skin.is_some() {
        let half = |bone: Bone| (joint_of(facet, bone) as u16, 0.5);
        part.weights.extend(facet.corners.map(|(_, [a, b])| [half(a), half(b), (0, 0.0), (0, 0.0)]));
    }
}
