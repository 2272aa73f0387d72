//! Which bone each of a figure's nodes follows.

use super::joints::Joints;
use super::twins;
use crate::avatar::matching::BoneMap;
use crate::avatar::{Bone, Figure, RestPose, Side};
use crate::math::{Extremes, nearest_on};
use glam::{Affine3A, Vec3};
use std::collections::BTreeSet;

/// For each node, its own bone or the one that it doubles, or else the one that it hangs from or lies along.
pub fn of(figure: &Figure, rest: &RestPose, map: &BoneMap, joints: &Joints, upright: Affine3A) -> Vec<Bone> {
    let gap = |bone: Bone, point: Vec3| nearest_on(joints.segment(bone), point).distance(point);
    let nearest = |bones: &[Bone], point| bones.iter().copied().least_by(|bone| gap(*bone, point));
    let leads_to = |node, bone: Bone| map[bone].is_some_and(|end| figure.hangs_from(end, node));

    let twins = twins::of(figure, rest, map);
    let mut owners: Vec<Option<Bone>> = vec![None; figure.nodes.len()];
    let mut is_within = vec![false; figure.nodes.len()];
    for &node in &rest.order {
        let flesh = rest.flesh[node];
        let middle = (flesh.area > 0.0).then(|| upright.transform_point3(flesh.moment / flesh.area));
        let above = figure.nodes[node].parent.and_then(|parent| owners[parent]);
        let own = map.bone_of(node).or(twins[node]);
        is_within[node] = own.is_some() || figure.nodes[node].parent.is_some_and(|parent| is_within[parent]);
        owners[node] = own.or_else(|| match above {
            // A foot may hang from the root, and in a flat rig everything does.
            _ if !is_within[node] => middle.and_then(|middle| nearest(&Bone::ALL, middle)),
            // Collar bones may hang from the neck.
            Some(Bone::Neck)
                if Side::BOTH.iter().any(|side| leads_to(node, side.arm()[0])) && !leads_to(node, Bone::Head) =>
            {
                Some(Bone::Chest)
            }
            // A forearm's twist bone may hang from the upper arm.
            Some(upper @ (Bone::LeftUpperArm | Bone::RightUpperArm | Bone::LeftUpperLeg | Bone::RightUpperLeg)) => {
                let lower = upper.next().filter(|lower| map[*lower].is_some());
                middle.and_then(|middle| nearest(&[upper, lower?], middle)).or(above)
            }
            // Where the limbs and the head all hang from one root, the trunk does too, so pick its nearest bone.
            Some(Bone::Hips) if map[Bone::Spine].is_none() => {
                middle.and_then(|middle| nearest(&[Bone::Hips, Bone::Spine, Bone::Chest], middle)).or(above)
            }
            _ => above,
        });
    }
    owners.into_iter().map(|owner| owner.unwrap_or(Bone::Hips)).collect()
}

/// The groups of parts that are held in a hand. A hand that is itself a rigid part is not one.
pub fn props(figure: &Figure, rest: &RestPose, map: &BoneMap, owners: &[Bone], joints: &Joints) -> BTreeSet<usize> {
    let mut props = BTreeSet::new();
    for [upper, lower, hand] in Side::BOTH.map(Side::arm) {
        let bends = |(node, _): &(usize, _)| [lower, hand].contains(&owners[*node]) && rest.flesh[*node].area > 0.0;
        let is_skinned = figure.skins.iter().flatten().any(bends);
        let arm = joints[upper].distance(joints[lower]) + joints[lower].distance(joints[hand]);
        for ((part, shape), group) in figure.parts.iter().zip(&rest.shapes).zip(figure.groups()) {
            let mut pulls =
                (0..part.positions.len()).flat_map(|vertex| figure.pulls(part, vertex)).map(|(node, _)| node);
            // A weapon may be skinned, and is still rigid if all of it follows one joint.
            let Some(holder) = pulls.next().filter(|&first| owners[first] == hand && pulls.all(|node| node == first))
            else {
                continue;
            };
            let is_long = shape.positions.iter().any(|point| point.distance(rest.places[holder]) > 0.9 * arm);
            if is_long || (is_skinned && map[hand] != Some(holder)) {
                props.insert(group);
            }
        }
    }
    props
}
