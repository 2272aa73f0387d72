//! Whether some nodes are laid out as a person is, and which way that person faces.

use super::BoneMap;
use crate::avatar::{Bone, RestPose, Side};
use glam::{Mat3, Vec3};
use std::fmt;

/// The cosine of the widest angle between the spine and the legs' line in an upright figure.
const UPRIGHT: f32 = 0.62;
/// The cosine of the angle within which a direction is taken for one of the model's own axes.
const SQUARE: f32 = 0.9;

/// Why a figure cannot be the hero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It has no bones.
    NoSkeleton,
    /// No node was found for these.
    Missing(Vec<Bone>),
    /// What was found is only a small part of it.
    Partial,
    /// Its spine lies across its legs.
    FourLegs,
    /// This bone is not where a person's would be.
    Misplaced(Bone),
}

impl Flaw {
    /// What is wrong, without what to do about it.
    pub fn cause(&self) -> String {
        match self {
            Self::NoSkeleton => "This model has no skeleton.".to_owned(),
            Self::Missing(bones) => {
                let names: Vec<String> = bones.iter().map(|bone| bone.label()).collect();
                format!("This skeleton lacks bones that a hero needs: {}.", names.join(", "))
            }
            Self::Partial => "The arms and legs of this skeleton are only a small part of the model.".to_owned(),
            Self::FourLegs => "This model stands on four legs.".to_owned(),
            Self::Misplaced(bone) => format!("The {} bone is not where a person's would be.", bone.label()),
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = self.cause();
        match self {
            Self::FourLegs => write!(f, "{cause} Choose one that stands upright on two."),
            _ => write!(f, "{cause} Rig it as a humanoid, with Mixamo or Blender for instance, and export it again."),
        }
    }
}

/// A figure's own up and right.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    up: Vec3,
    right: Vec3,
}

impl Heading {
    /// The turn after which the figure stands along y and faces -z.
    pub fn righting(&self) -> Mat3 {
        Mat3::from_cols(self.right, self.up, self.right.cross(self.up)).transpose()
    }
}

/// The heading of the person that `map` picks out, if it does pick one out.
pub fn check(map: &BoneMap, rest: &RestPose) -> Result<Heading, Flaw> {
    let missing: Vec<Bone> = Bone::ALL.into_iter().filter(|bone| bone.is_needed() && map[*bone].is_none()).collect();
    if missing.is_empty() {
        return layout(map, rest);
    }
    // A quadruped's head is not above its shoulders, so it may not have been found.
    let is_beast =
        Bone::LIMBS.iter().all(|limb| map[limb[0]].is_some()) && layout(map, rest).err() == Some(Flaw::FourLegs);
    Err(if is_beast { Flaw::FourLegs } else { Flaw::Missing(missing) })
}

fn layout(map: &BoneMap, rest: &RestPose) -> Result<Heading, Flaw> {
    let ensure = |bone, holds: bool| if holds { Ok(()) } else { Err(Flaw::Misplaced(bone)) };
    for bone in Bone::ALL {
        ensure(bone, map[bone].is_none_or(|node| map.bone_of(node) == Some(bone)))?;
    }
    let at = |bone| map.place(bone, rest);
    for [upper, lower, _] in Bone::LIMBS {
        ensure(upper, at(lower).is_finite())?;
    }
    let pair = |limb: fn(Side) -> [Bone; 3], joint: usize| Side::BOTH.map(|side| at(limb(side)[joint]));
    let middle = |[left, right]: [Vec3; 2]| left.midpoint(right);
    let (shoulders, thighs, knees) = (pair(Side::arm, 0), pair(Side::leg, 0), pair(Side::leg, 1));
    let soles = Some(middle(pair(Side::leg, 2))).filter(|soles| soles.is_finite()).unwrap_or(middle(knees));
    let (spine, legs) = (middle(shoulders) - middle(thighs), middle(thighs) - soles);
    let size = spine.length() + legs.length();

    for limb in [Side::arm, Side::leg] {
        for joint in [1, 2].into_iter().filter(|&joint| middle(pair(limb, joint)).is_finite()) {
            let [left, right] = [0, 1].map(|side| pair(limb, joint)[side].distance(pair(limb, joint - 1)[side]));
            let shorter = if left < right { Side::Left } else { Side::Right };
            ensure(limb(shorter)[joint], left.min(right) > (0.02 * size).max(0.5 * left.max(right)))?;
        }
    }
    ensure(Bone::LeftUpperArm, spine.length() > 0.05 * size)?;
    if spine.normalize().dot(legs.normalize_or_zero()) < UPRIGHT {
        return Err(Flaw::FourLegs);
    }
    let up = squared((spine + legs).normalize_or_zero(), rest.axes);
    // A head's bone may be anywhere, so long as what it moves is on the upper half of the trunk, and is no limb.
    let is_head = |head: usize| {
        let is_high = rest.middle_of(head).is_some_and(|at| (at - middle(shoulders) + 0.5 * spine).dot(up) > 0.0);
        let carries = |above: usize, below: usize| rest.family(above).any(|node| node == below);
        let mut limbs = Bone::LIMBS.iter().filter_map(|limb| map[limb[0]]);
        is_high && limbs.all(|limb| !carries(head, limb) && !carries(limb, head))
    };
    ensure(
        Bone::Head,
        (at(Bone::Head) - middle(shoulders)).dot(up) > -0.05 * size || map[Bone::Head].is_some_and(is_head),
    )?;
    let across = |[left, right]: [Vec3; 2]| (right - left).reject_from_normalized(up).normalize_or_zero();
    let right = across(shoulders);
    ensure(Bone::LeftUpperLeg, right.dot(across(thighs)) > 0.5)?;
    ensure(Bone::LeftLowerArm, right.dot(across(pair(Side::arm, 1))) > 0.5)?;
    Ok(Heading { up, right: squared(right, rest.axes).reject_from_normalized(up).normalize_or(right) })
}

/// How far ahead of its ankles a figure's feet are, in leg lengths.
pub fn toes_ahead(map: &BoneMap, rest: &RestPose, heading: &Heading) -> f32 {
    let ahead = |side: Side| {
        let [thigh, _, foot] = side.leg().map(|bone| map[bone]);
        let (hip, ankle) = (rest.places[thigh?], rest.places[foot?]);
        Some((rest.middle_of(foot?)? - ankle).dot(heading.up.cross(heading.right)) / hip.distance(ankle))
    };
    Side::BOTH.into_iter().filter_map(ahead).sum::<f32>() / 2.0
}

/// Snaps a direction to the nearest of `axes`, if one is near. That keeps a figure's lean, which is taken to be
/// deliberate.
fn squared(direction: Vec3, axes: Mat3) -> Vec3 {
    let axes = [axes.x_axis, axes.y_axis, axes.z_axis].map(Vec3::normalize_or_zero);
    axes.into_iter().flat_map(|axis| [axis, -axis]).find(|axis| axis.dot(direction) > SQUARE).unwrap_or(direction)
}
