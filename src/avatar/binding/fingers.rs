//! Finds a figure's fingers, and bends them. They are joints of its meshes after the skeleton's, which has none.

use super::joints::Joints;
use crate::avatar::matching::BoneMap;
use crate::avatar::{Bone, Figure, RestPose, Side};
use crate::math::Extremes;
use glam::{Affine3A, Mat4, Quat, Vec3};

/// Radians by which the joints of a finger bend in a fist, from the knuckle out, and those of a thumb.
const FINGER: [f32; 3] = [1.05, 1.3, 0.8];
const THUMB: [f32; 3] = [0.2, 0.35, 0.45];
/// The fewest digits, the thumb included, from which a hand is known to have fingers.
const FEWEST_DIGITS: usize = 3;

/// How much later than the middle finger the first one closes, for each radian between them as seen from the wrist.
const CASCADE: f32 = 1.8;
/// The most nodes under a hand that are searched.
const MOST_NODES: usize = 256;

/// A joint of a finger or a thumb, in the upright figure's space.
#[derive(Clone, Copy)]
pub struct Knuckle {
    side: Side,
    /// Whether it hangs from the hand, and not from the knuckle before it.
    is_first: bool,
    at: Vec3,
    /// Its turn in a fist, as a scaled axis.
    bend: Vec3,
    /// The share by which it is less bent in a hand that is nearly open.
    lag: f32,
}

impl Knuckle {
    /// The hand that it is part of.
    pub fn hand(&self) -> Bone {
        self.side.arm()[2]
    }
}

/// Every knuckle, and for each node the joint that it follows: a knuckle's, or else that of its bone among `owners`.
pub fn find(
    figure: &Figure,
    rest: &RestPose,
    map: &BoneMap,
    joints: &Joints,
    upright: Affine3A,
    owners: &[Bone],
) -> (Vec<Knuckle>, Vec<u16>) {
    let (mut knuckles, mut followed) = (Vec::new(), owners.iter().map(|bone| *bone as u16).collect::<Vec<_>>());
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
            let lag = CASCADE * (at(digit[0]) - joints[hand]).normalize_or_zero().dot(ahead).clamp(-0.5, 0.5);
            for (&node, angle) in digit.iter().zip(angles) {
                let joint = (Bone::COUNT + knuckles.len()) as u16;
                rest.family(node).filter(|node| owners[*node] == hand).for_each(|node| followed[node] = joint);
                knuckles.push(Knuckle { side, is_first: node == digit[0], at: at(node), bend: hinge * angle, lag });
            }
        }
    }
    (knuckles, followed)
}

/// Adds each knuckle's matrix to those of the bones in `skin`, with each hand so far [open](crate::avatar::Arm::open).
pub fn bend(knuckles: &[Knuckle], open: [f32; 2], skin: &mut Vec<Mat4>) {
    for knuckle in knuckles {
        let open = open[knuckle.side as usize];
        let turn = Quat::from_scaled_axis(knuckle.bend * (1.0 - open) * (1.0 - knuckle.lag * open.max(0.0)));
        let parent = skin[if knuckle.is_first { knuckle.hand() as usize } else { skin.len() - 1 }];
        skin.push(parent * Mat4::from_rotation_translation(turn, knuckle.at - turn * knuckle.at));
    }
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
