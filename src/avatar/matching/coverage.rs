//! Whether a match accounts for most of the body. Four fingers and a thumb pass for a person by their layout alone.

use super::BoneMap;
use crate::avatar::{Bone, Figure, RestPose, Side};
use glam::Vec3;

/// Limbs are fingers if they are less than this share of the surface, and the legs less than this of the trunk.
const LEAST_LIMBS: f32 = 0.15;
const SHORTEST_LEGS: f32 = 0.3;

/// Whether most of the surface lies round the limbs of `map`, or hangs from a bone that does. A map
/// with no limbs is left for the check to refuse.
pub fn is_most(figure: &Figure, rest: &RestPose, map: &BoneMap) -> bool {
    let middle = |limb: fn(Side) -> [Bone; 3], joint: usize| {
        let [left, right] = Side::BOTH.map(|side| map.place(limb(side)[joint], rest));
        left.midpoint(right)
    };
    let (shoulders, thighs, knees) = (middle(Side::arm, 0), middle(Side::leg, 0), middle(Side::leg, 1));
    let (trunk, legs) = (shoulders.distance(thighs), 2.0 * thighs.distance(knees));
    let is_near = |point: Vec3| point.distance(shoulders.midpoint(thighs)) < trunk + legs;

    // Beside a skinned figure, a rigid mesh that hangs from no joint is scenery.
    let mut is_body = vec![figure.skins.is_empty(); figure.nodes.len()];
    figure.skins.iter().flatten().for_each(|(node, _)| is_body[*node] = true);
    let (mut is_carried, mut matched, mut whole) = (vec![false; figure.nodes.len()], 0.0, 0.0);
    for &node in &rest.order {
        let (parent, flesh) = (figure.nodes[node].parent, rest.flesh[node]);
        is_body[node] |= parent.is_some_and(|parent| is_body[parent]);
        is_carried[node] = parent.is_some_and(|parent| is_carried[parent])
            || (map.bone_of(node).is_some() && is_near(rest.places[node]));
        if is_body[node] {
            whole += flesh.area;
            matched += if is_carried[node] || is_near(flesh.moment / flesh.area) { flesh.area } else { 0.0 };
        }
    }
    // Detect a match of fingers, which can pass the test above: with one pair on each hand, the body lies between them.
    let limbs: f32 = Bone::LIMBS.iter().filter_map(|limb| map[limb[0]]).map(|node| rest.load[node]).sum();
    let are_fingers = limbs < LEAST_LIMBS * whole && legs < SHORTEST_LEGS * trunk;
    (trunk + legs).is_nan() || (2.0 * matched >= whole && !are_fingers)
}
