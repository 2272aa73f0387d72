//! The bones that every hero has.

use glam::Vec3;
use std::ops::Index;

/// The hero's own left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Toward -x.
    Left,
    /// Toward +x.
    Right,
}

impl Side {
    /// Left, then right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// A point given for the right side, on this side.
    pub fn of(self, point: Vec3) -> Vec3 {
        point.with_x(if self == Self::Left { -point.x } else { point.x })
    }

    /// The upper arm, the lower arm and the hand.
    pub fn arm(self) -> [Bone; 3] {
        match self {
            Self::Left => [Bone::LeftUpperArm, Bone::LeftLowerArm, Bone::LeftHand],
            Self::Right => [Bone::RightUpperArm, Bone::RightLowerArm, Bone::RightHand],
        }
    }

    /// The upper leg, the lower leg and the foot.
    pub fn leg(self) -> [Bone; 3] {
        match self {
            Self::Left => [Bone::LeftUpperLeg, Bone::LeftLowerLeg, Bone::LeftFoot],
            Self::Right => [Bone::RightUpperLeg, Bone::RightLowerLeg, Bone::RightFoot],
        }
    }
}

/// A bone, named as in VRM. Parents come before their children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Bone {
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    LeftUpperArm,
    LeftLowerArm,
    LeftHand,
    RightUpperArm,
    RightLowerArm,
    RightHand,
    LeftUpperLeg,
    LeftLowerLeg,
    LeftFoot,
    RightUpperLeg,
    RightLowerLeg,
    RightFoot,
}

impl Bone {
    /// How many there are.
    pub const COUNT: usize = Self::RightFoot as usize + 1;

    /// Every bone, in order.
    #[rustfmt::skip]
    pub const ALL: [Self; Self::COUNT] = [
        Self::Hips, Self::Spine, Self::Chest, Self::Neck, Self::Head,
        Self::LeftUpperArm, Self::LeftLowerArm, Self::LeftHand,
        Self::RightUpperArm, Self::RightLowerArm, Self::RightHand,
        Self::LeftUpperLeg, Self::LeftLowerLeg, Self::LeftFoot,
        Self::RightUpperLeg, Self::RightLowerLeg, Self::RightFoot,
    ];

    /// Its name in VRM, such as `leftUpperArm`.
    pub fn name(self) -> String {
        let name = format!("{self:?}");
        name[..1].to_lowercase() + &name[1..]
    }

    /// The bone that VRM calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bone| bone.name() == name)
    }
}

/// Where each bone begins at rest: in a T with the palms down, facing -z, with the soles at y = 0.
#[derive(Clone, Debug)]
pub struct Skeleton {
    /// In the order of [`Bone`].
    pub joints: [Vec3; Bone::COUNT],
    /// Midway between the eyes.
    pub eyes: Vec3,
}

impl Skeleton {
    /// A skeleton from its trunk (hips to head) and its right arm and leg.
    pub fn symmetric(trunk: [Vec3; 5], arm: [Vec3; 3], leg: [Vec3; 3], eyes: Vec3) -> Self {
        let both = |limb: [Vec3; 3]| Side::BOTH.into_iter().flat_map(move |side| limb.map(|joint| side.of(joint)));
        let joints: Vec<Vec3> = trunk.into_iter().chain(both(arm)).chain(both(leg)).collect();
        Self { joints: std::array::from_fn(|i| joints[i]), eyes }
    }

    /// Metres along the upper and the lower part of a limb.
    pub fn lengths(&self, [upper, lower, end]: [Bone; 3]) -> [f32; 2] {
        [self[upper].distance(self[lower]), self[lower].distance(self[end])]
    }

    /// Metres from the root of a straight limb to its wrist or ankle.
    pub fn reach(&self, limb: [Bone; 3]) -> f32 {
        self.lengths(limb).iter().sum()
    }
}

impl Index<Bone> for Skeleton {
    type Output = Vec3;

    fn index(&self, bone: Bone) -> &Vec3 {
        &self.joints[bone as usize]
    }
}
