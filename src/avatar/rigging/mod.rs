//! Auto-rigging: gives a skeleton and skin weights to a figure that stands in a T or an A.
//!
//! It works on voxels, so a mesh may be open or in many pieces, and the time hardly grows with its triangles.

mod chart;
mod joints;
mod outline;
mod voxels;
mod weights;

use super::Bone;
use super::figure::{Figure, Node, Part};
pub use chart::{Chart, Moves};
use glam::{Mat4, Vec3};
use joints::Misfit;
use outline::Outline;
use voxels::Voxels;
use weights::Weights;

/// The ways that a file may have for up, the likeliest first, each with the way that a figure then usually faces.
const STANCES: [[Vec3; 2]; 3] = [[Vec3::Y, Vec3::Z], [Vec3::Z, Vec3::NEG_Y], [Vec3::NEG_Z, Vec3::Y]];
/// What a rigged figure's warnings say.
const NOTICE: &str =
    "This model had no skeleton, so the game gave it one. If it bends in the wrong places, move them in Joints.";

/// Rigs a figure that has no skeleton, with the player's `moves` of its joints. The error says why it cannot be, for the
/// player to read.
pub fn rig(figure: &mut Figure, moves: &Moves) -> Result<(), String> {
    let mut triangles = Vec::new();
    for part in &figure.parts {
        let world = place_of(part, figure);
        let corner = |i: u32| world.transform_point3(part.positions[i as usize]);
        triangles.extend(part.indices.as_chunks::<3>().0.iter().map(|triangle| triangle.map(corner)));
    }
    let mut closest = Misfit::Shapeless;
    for [up, ahead] in STANCES {
        let Some(voxels) = Voxels::of(&triangles, up, ahead) else { continue };
        let outline = Outline::of(&voxels);
        match joints::fit(&outline) {
            Ok(mut joints) => {
                chart::apply(moves, &outline, &mut joints);
                figure.rigged = Some(Chart::new(&outline, &joints));
                bind(figure, &voxels, &joints);
                return Ok(());
            }
            Err(misfit) => closest = closest.max(misfit),
        }
    }
    Err(format!(
        "This model has no skeleton, and {}. The game can rig a figure that stands in a T or an A. \
        Rig any other with Mixamo or Blender, for instance, and export it again.",
        closest.cause()
    ))
}

/// From a part's positions to the world. A skin that is no skeleton moves as its first joint does.
fn place_of(part: &Part, figure: &Figure) -> Mat4 {
    let joint = part.skin.and_then(|skin| figure.skins[skin].first());
    joint.map_or(figure.nodes[part.node].world, |(node, bind)| figure.nodes[*node].world * *bind)
}

/// Adds a node for each of the `joints`, which are in the grid's space, and skins every part to them.
fn bind(figure: &mut Figure, voxels: &Voxels, joints: &[Vec3; Bone::COUNT]) {
    let (first, to_world, weights) = (figure.nodes.len(), voxels.to_grid.inverse(), Weights::new(voxels, joints));
    let places = joints.map(|joint| to_world.transform_point3(joint));
    let mut skins = Vec::new();
    for i in 0..figure.parts.len() {
        let (world, part) = (place_of(&figure.parts[i], figure), &mut figure.parts[i]);
        let to_grid = voxels.to_grid * world;
        part.weights = part.positions.iter().map(|at| weights.at(to_grid.transform_point3(*at))).collect();
        part.skin = Some(i);
        skins.push((first..).zip(places).map(|(node, at)| (node, Mat4::from_translation(-at) * world)).collect());
    }
    for (bone, at) in Bone::ALL.into_iter().zip(places) {
        let parent = bone.parent().map(|parent| first + parent as usize);
        figure.nodes.push(Node { name: bone.name(), parent, world: Mat4::from_translation(at) });
    }
    (figure.skins, figure.declared) = (skins, Bone::ALL.into_iter().zip(first..).collect());
    figure.warnings.insert(0, NOTICE.to_owned());
}
