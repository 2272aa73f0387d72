//! The hips, spine, chest and neck, which follow from where the limbs and the head hang.

use super::BoneMap;
use crate::avatar::{Bone, Figure};

/// Fills in the trunk of a map that has its limbs and head, given the nodes named like hips and necks.
pub fn fill(map: &mut BoneMap, figure: &Figure, hips: &[usize], necks: &[usize]) {
    let fork = |bones: &[Bone]| {
        let nodes: Vec<usize> = bones.iter().map(|bone| map[*bone]).collect::<Option<_>>()?;
        figure.lineage(nodes[0]).find(|&above| nodes.iter().all(|&node| figure.hangs_from(node, above)))
    };
    let crotch = fork(&[Bone::LeftUpperLeg, Bone::RightUpperLeg, Bone::Head]);
    let yoke = fork(&[Bone::LeftUpperArm, Bone::RightUpperArm, Bone::Head]);
    // Thighs may hang from the spine, a little above the bone that is called the pelvis.
    let named = crotch.and_then(|crotch| figure.lineage(crotch).take(3).find(|node| hips.contains(node)));
    // Where everything hangs from one root, the hierarchy gives no clue, so go by the name.
    let is_flat = crotch == yoke;
    map[Bone::Hips] = if is_flat { hips.first().copied().or(crotch) } else { named.or(crotch) };

    let (Some(hips), Some(head)) = (map[Bone::Hips], map[Bone::Head]) else { return };
    if !figure.hangs_from(head, hips) {
        return;
    }
    let mut path: Vec<usize> = figure.lineage(head).take_while(|&node| node != hips).skip(1).collect();
    path.reverse();
    let above_yoke = path.iter().position(|&node| Some(node) == yoke).map_or(path.len(), |i| i + 1);
    let (back, neck) = path.split_at(path.iter().position(|node| necks.contains(node)).unwrap_or(above_yoke));
    map[Bone::Spine] = back.first().copied();
    map[Bone::Chest] = (back.len() > 1).then(|| back[back.len() / 2]);
    map[Bone::Neck] = neck.first().copied();
}
