//! Closes a figure's hands. The skeleton has no fingers, and first person looks at little else.

use super::joints::Joints;
use crate::avatar::matching::BoneMap;
use crate::avatar::{Figure, RestPose, Side};
use crate::math::Extremes;
use glam::{Affine3A, Quat, Vec3};

/// Radians by which the joints of a finger bend, from the knuckle out, and those of a thumb.
const FINGER: [f32; 3] = [1.05, 1.3, 0.8];
const THUMB: [f32; 3] = [0.2, 0.35, 0.45];
/// The fewest digits, the thumb included, from which a hand is known to have fingers.
const FEWEST_DIGITS: usize = 3;

/// The most nodes under a hand that are searched.
const MOST_NODES: usize = 256;

/// For each node, how closing the hands moves it, in the upright figure's space.
pub fn curls(figure: &Figure, rest: &RestPose, map: &BoneMap, joints: &Joints, upright: Affine3A) -> Vec<Affine3A> {
    let mut curls = vec![Affine3A::IDENTITY; figure.nodes.len()];
    let at = |node: usize| upright.transform_point3(rest.places[node]);
    for side in Side::BOTH {
        let [.., hand] = side.arm();
        let Some(wrist) = map[hand] else { continue };
        let to_rest = joints.turn_of(hand).inverse();
        let (along, ahead, palm) = (to_rest * side.of(Vec3::X), to_rest * Vec3::NEG_Z, to_rest * Vec3::NEG_Y);
        let digits = digits(figure, rest, wrist);
        if digits.len() < FEWEST_DIGITS {
            continue;
        }
        // Pick out the thumb as the digit whose tip is furthest forward and least far out.
        let thumbness = |digit: &&Vec<usize>| (at(digit[digit.len() - 1]) - joints[hand]).dot(ahead - along);
        let thumb = digits.iter().most_by(thumbness);
        for digit in &digits {
            let way = (at(digit[1]) - at(digit[0])).normalize_or_zero();
            let is_thumb = Some(digit) == thumb;
            let (angles, toward) = if is_thumb { (THUMB, palm - ahead) } else { (FINGER, palm) };
            // Fingers that are already bent are left so.
            let Some(hinge) = way.cross(toward).try_normalize().filter(|_| is_thumb || way.dot(along) > 0.75) else {
                continue;
            };
            let mut curl = Affine3A::IDENTITY;
            for (&node, angle) in digit.iter().zip(angles) {
                let turn = Quat::from_axis_angle(hinge, angle);
                curl *= Affine3A::from_rotation_translation(turn, at(node) - turn * at(node));
                rest.family(node).for_each(|node| curls[node] = curl);
            }
        }
    }
    curls
}

/// The last two or three joints of each finger and thumb, from the knuckle out.
fn digits(figure: &Figure, rest: &RestPose, wrist: usize) -> Vec<Vec<usize>> {
    // Skip a node at its parent's position: it is a mesh, or the joint's twin in another mesh's skeleton.
    let size = rest.middle_of(wrist).map_or(0.0, |middle| middle.distance(rest.places[wrist]));
    let is_apart = |node: usize, parent: usize| rest.places[node].distance(rest.places[parent]) > 0.02 * size;
    let is_joint =
        |&node: &usize| rest.load[node] > 0.0 && figure.nodes[node].parent.is_some_and(|parent| is_apart(node, parent));
    let branches = |node: usize| rest.children[node].iter().filter(|child| is_joint(child)).count();
    let tips = rest.family(wrist).take(MOST_NODES).filter(|node| is_joint(node) && branches(*node) == 0);
    let digit = |tip| {
        let mut digit: Vec<usize> =
            figure.lineage(tip).take_while(|&node| node != wrist && branches(node) <= 1).take(3).collect();
        digit.reverse();
        digit
    };
    tips.map(digit).filter(|digit| digit.len() > 1).collect()
}
