//! The steps toward a [`Figure`] that every format shares.

use super::budget::{MAX_DEPTH, MAX_JOINTS, MAX_NAME, too_many, too_many_joints};
use super::{Result, damaged};
use crate::avatar::figure::{Figure, Node, keep_strongest};
use glam::{DMat4, Vec2, Vec3};

/// Seconds under which a model's own clip is taken for its rest pose.
const SHORTEST_CLIP: f32 = 0.2;

/// Places nodes in the world, given the name, the parent and the local transform of each.
pub fn nodes(locals: &[(&str, Option<usize>, DMat4)]) -> Result<Vec<Node>> {
    let mut placed: Vec<Option<(DMat4, usize)>> = vec![None; locals.len()];
    let mut chain = Vec::new();
    for start in 0..locals.len() {
        let mut above = Some(start);
        while let Some(node) = above.filter(|&node| placed[node].is_none()) {
            if chain.len() == locals.len() {
                return Err(damaged("its nodes form a cycle, so that a bone is its own ancestor"));
            }
            chain.push(node);
            above = locals[node].1;
        }
        let (mut world, mut depth) = above.and_then(|node| placed[node]).unwrap_or((DMat4::IDENTITY, 0));
        while let Some(node) = chain.pop() {
            (world, depth) = (world * locals[node].2, depth + 1);
            placed[node] = Some((world, depth));
        }
        if depth > MAX_DEPTH {
            return Err(too_many("512 levels of nodes", "Shorten its chains of bones"));
        }
    }
    let nodes = locals.iter().zip(placed.into_iter().flatten()).enumerate();
    Ok(nodes
        .map(|(index, (&(name, parent, _), (world, _)))| {
            let name = if name.is_empty() { format!("#{index}") } else { self::name(name) };
            Node { name, parent, world: world.as_mat4() }
        })
        .collect())
}

/// A name of at most [`MAX_NAME`] characters. Both ends are kept, as either may be what tells it from others.
pub fn name(name: &str) -> String {
    if name.chars().nth(MAX_NAME).is_none() {
        return name.to_owned();
    }
    let ending = name.char_indices().nth_back(MAX_NAME / 2 - 1).map_or("", |(at, _)| &name[at..]);
    name.chars().take(MAX_NAME / 2 - 1).chain(['…']).chain(ending.chars()).collect()
}

/// The warning that a shape key was left off because of `fault`.
pub fn unmorphed(fault: &str) -> String {
    format!("A shape key is left off. {fault}")
}

/// Offers a vertex an influence from a file.
pub fn add_influence(weights: &mut [(u16, f32); 4], joint: u16, weight: f32) -> Result<()> {
    if !weight.is_finite() {
        return Err(not_finite("a skin weight"));
    }
    keep_strongest(weights, joint, weight);
    Ok(())
}

/// An sRGB colour made linear.
pub fn linear(color: Vec3) -> Vec3 {
    color.map(|c| if c <= 0.04045 { c / 12.92 } else { libm::powf((c + 0.055) / 1.055, 2.4) })
}

/// The figure, if it has a mesh, few enough joints and only finite numbers.
pub fn checked(mut figure: Figure) -> Result<Figure> {
    if figure.parts.is_empty() {
        return Err("The file has no mesh: it holds only a skeleton or an animation. \
            Export the character with its mesh (at Mixamo, choose \"With Skin\"), and drop its animations after it."
            .to_owned());
    }
    let mut is_joint = vec![false; figure.nodes.len()];
    figure.skins.iter().flatten().for_each(|&(node, _)| is_joint[node] = true);
    if is_joint.iter().filter(|&&is| is).count() > MAX_JOINTS {
        return Err(too_many_joints());
    }
    let parts = || figure.parts.iter();
    let checks = [
        ("a node's transform", figure.nodes.iter().all(|node| node.world.is_finite())),
        ("a bind matrix", figure.skins.iter().flatten().all(|(_, bind)| bind.is_finite())),
        ("a vertex position", parts().flat_map(|part| &part.positions).all(|position| position.is_finite())),
        ("a normal", parts().flat_map(|part| &part.normals).all(|normal| normal.is_finite())),
        ("a texture coordinate", parts().flat_map(|part| &part.uvs).all(|uv| uv.is_finite())),
        ("a vertex colour", parts().flat_map(|part| &part.colors).all(|color| color.is_finite())),
        (
            "a material",
            figure.materials.iter().all(|material| material.color.is_finite() && material.cutoff.is_finite()),
        ),
    ];
    if let Some((what, _)) = checks.iter().find(|(_, finite)| !finite) {
        return Err(not_finite(what));
    }
    for part in &mut figure.parts {
        part.second_uvs.iter_mut().filter(|uv| !uv.is_finite()).for_each(|uv| *uv = Vec2::ZERO);
        part.morphs.retain(|(_, offsets)| {
            offsets.iter().all(|by| by.is_finite()) && offsets.iter().any(|by| *by != Vec3::ZERO)
        });
    }
    figure.clips.retain(|clip| clip.span()[1] - clip.span()[0] >= SHORTEST_CLIP);
    figure.warnings.dedup();
    Ok(figure)
}

fn not_finite(what: &str) -> String {
    damaged(&format!("{what} is not a finite number (NaN or infinity)"))
}
