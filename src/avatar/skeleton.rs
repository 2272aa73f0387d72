//! The bones that every hero has.

use glam::Vec3;
use serde::{Deserialize, Serialize};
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
    pub const fn arm(self) -> [Bone; 3] {
        match self {
            Self::Left => [Bone::LeftUpperArm, Bone::LeftLowerArm, Bone::LeftHand],
            Self::Right => [Bone::RightUpperArm, Bone::RightLowerArm, Bone::RightHand],
        }
    }

    /// The upper leg, the lower leg and the foot.
    pub const fn leg(self) -> [Bone; 3] {
        match self {
            Self::Left => [Bone::LeftUpperLeg, Bone::LeftLowerLeg, Bone::LeftFoot],
            Self::Right => [Bone::RightUpperLeg, Bone::RightLowerLeg, Bone::RightFoot],
        }
    }
}

/// A bone, named as in VRM. Parents come before their children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// The three bones of each arm and each leg.
    pub const LIMBS: [[Self; 3]; 4] = [Side::Left.arm(), Side::Right.arm(), Side::Left.leg(), Side::Right.leg()];

    /// Its name in VRM, such as `leftUpperArm`.
    pub fn name(self) -> String {
        let name = format!("{self:?}");
        name[..1].to_ascii_lowercase() + &name[1..]
    }

    /// Its name for a player, such as `left upper arm`.
    pub fn label(self) -> String {
        let spaced =
            |letter: char| letter.is_ascii_uppercase().then_some(' ').into_iter().chain([letter.to_ascii_lowercase()]);
        self.name().chars().flat_map(spaced).collect()
    }

    /// Whether a figure has to have it. The others are made up where they are missing.
    pub fn is_needed(self) -> bool {
        matches!(self, Self::Hips | Self::Head) || Self::LIMBS.iter().any(|limb| limb[0] == self)
    }

    /// The bone that it hangs from.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Hips => None,
            Self::LeftUpperArm | Self::RightUpperArm => Some(Self::Chest),
            Self::LeftUpperLeg | Self::RightUpperLeg => Some(Self::Hips),
            _ => Some(Self::ALL[self as usize - 1]),
        }
    }

    /// The same bone on the other side; a bone of the trunk is its own.
    pub fn mirrored(self) -> Self {
        let [left, right] = Side::BOTH.map(|side| side.arm().into_iter().chain(side.leg()));
        let mut pairs = left.zip(right).flat_map(|(left, right)| [(left, right), (right, left)]);
        pairs.find(|(own, _)| *own == self).map_or(self, |(_, other)| other)
    }

    /// The bone that begins where it ends.
    pub fn next(self) -> Option<Self> {
        let is_last = matches!(self, Self::Head | Self::LeftHand | Self::RightHand | Self::LeftFoot | Self::RightFoot);
        (!is_last).then(|| Self::ALL[self as usize + 1])
    }

    /// Where it begins and ends, given where each bone begins. The last of a chain is a point.
    pub fn segment(self, joints: &[Vec3; Self::COUNT]) -> [Vec3; 2] {
        [self, self.next().unwrap_or(self)].map(|bone| joints[bone as usize])
    }

    /// The bone that VRM calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bone| bone.name() == name)
    }
}

/// The bones at rest, and the bulk round them: in a T with the palms down, facing -z, with the soles at y = 0.
#[derive(Clone, Debug)]
pub struct Skeleton {
    /// Where each bone begins, in the order of [`Bone`].
    pub joints: [Vec3; Bone::COUNT],
    /// Metres from each bone to its surface; for the trunk, to the back.
    pub girths: [f32; Bone::COUNT],
    /// Metres from the spine to the flanks.
    pub waist: f32,
    /// From the ankle to the ground under the toes, and under the heel.
    pub sole: [Vec3; 2],
    /// The outline, from the side, of as much of the trunk as first person shows, and what each point rides on.
    pub profile: Vec<(Bone, Vec3)>,
    /// Metres from the soles to the top of the head or hat.
    pub height: f32,
    /// The upper bone of each limb that has no elbow or knee.
    pub stiff: Vec<Bone>,
    /// Where each collar bone begins, if it has them.
    pub collars: [Option<Vec3>; 2],
    /// From the ankle to the joint of the toes, if those bend.
    pub ball: Option<Vec3>,
}

impl Skeleton {
    /// Moves `origin` to the origin, and then scales about it.
    pub(super) fn rescale(&mut self, origin: Vec3, scale: f32) {
        *self = Self {
            joints: self.joints.map(|joint| (joint - origin) * scale),
            girths: self.girths.map(|girth| girth * scale),
            waist: self.waist * scale,
            sole: self.sole.map(|end| end * scale),
            profile: self.profile.iter().map(|&(bone, point)| (bone, (point - origin) * scale)).collect(),
            height: self.height * scale,
            stiff: std::mem::take(&mut self.stiff),
            collars: self.collars.map(|collar| collar.map(|at| (at - origin) * scale)),
            ball: self.ball.map(|ball| ball * scale),
        };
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
