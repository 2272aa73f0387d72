//! Meshes that each bring a copy of the skeleton, as clothes that were exported apart do.

use super::names::bare_name;
use crate::avatar::Figure;
use crate::files::text::lowercase;
use crate::math::collect_tree;
use std::collections::{BTreeMap, BTreeSet};

/// Hangs each joint of a copy from its twin in the main skeleton, so that it follows that bone.
/// Twins have the same name but for a prefix or a suffix.
pub fn join_copies(figure: &mut Figure) {
    let mut vertices = vec![0; figure.skins.len()];
    for part in &figure.parts {
        part.skin.into_iter().for_each(|skin| vertices[skin] += part.positions.len());
    }
    let Some(main) = (0..vertices.len()).max_by_key(|&skin| (figure.skins[skin].len(), vertices[skin])) else { return };
    let joints = |skin: usize| figure.skins[skin].iter().map(|(node, _)| *node).collect::<Vec<_>>();
    let own: BTreeSet<usize> = collect_tree(joints(main));
    let above: BTreeSet<usize> = collect_tree(own.iter().flat_map(|&node| figure.lineage(node)));
    let by_stem: BTreeMap<String, usize> = collect_tree(stems(figure, &joints(main)).into_iter().zip(joints(main)));
    let by_meaning: Vec<_> =
        own.iter().filter_map(|&node| Some((bare_name(&figure.nodes[node].name)?, node))).collect();

    let is_apart = |node: usize| !above.contains(&node) && !figure.lineage(node).any(|node| own.contains(&node));
    let is_apart: Vec<bool> = (0..figure.nodes.len()).map(is_apart).collect();
    let (mut twins, mut is_seen) = (Vec::new(), vec![false; figure.nodes.len()]);
    for copy in (0..vertices.len()).filter(|&skin| vertices[skin] > 0).map(joints) {
        // Thousands of skins may share one copy.
        if !copy.iter().all(|&node| is_apart[node]) || copy.iter().all(|&node| is_seen[node]) {
            continue;
        }
        for (&node, stem) in copy.iter().zip(stems(figure, &copy)) {
            if std::mem::replace(&mut is_seen[node], true) {
                continue;
            }
            let meaning = bare_name(&figure.nodes[node].name);
            let alike = || by_meaning.iter().find(|(own, _)| Some(*own) == meaning).map(|(_, twin)| twin);
            twins.extend(by_stem.get(&stem).or_else(alike).map(|twin| (node, *twin)));
        }
    }
    twins.into_iter().for_each(|(node, twin)| figure.nodes[node].parent = Some(twin));
}

/// The names of some nodes, in lower case, without the prefix and the suffix that they all share.
fn stems(figure: &Figure, nodes: &[usize]) -> Vec<String> {
    let mut names: Vec<Vec<char>> =
        nodes.iter().map(|&node| lowercase(&figure.nodes[node].name).chars().collect()).collect();
    for _end in 0..2 {
        while names.len() > 1 && names.iter().all(|name| name.len() > 1 && name.last() == names[0].last()) {
            names.iter_mut().for_each(|name| name.truncate(name.len() - 1));
        }
        names.iter_mut().for_each(|name| name.reverse());
    }
    names.into_iter().map(String::from_iter).collect()
}
