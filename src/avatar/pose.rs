//! Fits a stance to a skeleton, with two-bone IK for the limbs.

use super::{Bone, Side, Skeleton, Stance};
use glam::{EulerRot, Mat3, Mat4, Quat, Vec2, Vec3};

/// Each bone of the trunk, with its share of the lean and bank, of the twist, of the turn and of the
/// nod. The head takes little but the nod, so that it keeps looking where it is going.
const TRUNK: [(Bone, [f32; 4]); 5] = [
    (Bone::Hips, [0.6, -0.6, 0.85, 0.0]),
    (Bone::Spine, [0.85, 0.2, 0.95, 0.0]),
    (Bone::Chest, [1.0, 1.0, 1.0, 0.0]),
    (Bone::Neck, [0.6, 0.4, 0.6, 0.5]),
    (Bone::Head, [0.15, 0.0, 0.2, 1.0]),
];

/// Radians by which a fist bends back from the forearm.
const WRIST: f32 = 0.3;
/// The share of the turn that the knees and feet take.
const PIVOT: f32 = 0.7;
/// Radians by which a collar bone rises under an arm that points straight up, and swings for one that points ahead.
const SHRUG: f32 = 0.5;
const HUNCH: f32 = 0.25;

/// Where each bone is, in the space of the skeleton at rest.
#[derive(Clone, Debug)]
pub struct Pose<'a> {
    skeleton: &'a Skeleton,
    joints: [Vec3; Bone::COUNT],
    /// Each bone's rotation from rest, in model space and not relative to its parent.
    turns: [Quat; Bone::COUNT],
    /// How far each hand is [open](super::Arm::open).
    pub(super) open: [f32; 2],
    /// Radians by which the toes of each foot are bent up.
    pub(super) toes: [f32; 2],
}

impl<'a> Pose<'a> {
    /// The skeleton in this stance. A limb that cannot reach points the right way; none stretches.
    pub fn new(skeleton: &'a Skeleton, stance: &Stance) -> Self {
        let open = stance.arms.map(|arm| arm.open);
        let (turns, toes) = ([Quat::IDENTITY; Bone::COUNT], [0.0; 2]);
        let mut pose = Self { skeleton, joints: skeleton.joints, turns, open, toes };
        pose.bend_trunk(stance);
        for side in Side::BOTH {
            pose.reach_arm(side, stance);
            pose.plant_leg(side, stance);
        }
        // A leg with no knee cannot fold.
        pose.stand_on(|side| skeleton.stiff.contains(&side.leg()[0]));
        pose.aim_blade(stance);
        pose
    }

    /// Turns the head by radians to the left and up, with a share of that in the neck.
    pub fn glance(&mut self, by: Vec2) {
        for (bone, share) in [(Bone::Neck, 0.4), (Bone::Head, 1.0)] {
            self.turns[bone as usize] *= Quat::from_euler(EulerRot::YXZ, share * by.x, share * by.y, 0.0);
        }
        self.joints[Bone::Head as usize] = self.carry(Bone::Neck, self.skeleton[Bone::Head]);
    }

    /// Moves `share` of the way to a pose with these `turns`, whose `hips` are so many leg lengths from their place at rest.
    pub(super) fn blend(&mut self, hips: Vec3, turns: &[Quat; Bone::COUNT], share: f32) {
        let (skeleton, before) = (self.skeleton, self.clone());
        self.joints[0] = self.joints[0].lerp(skeleton[Bone::Hips] + hips * skeleton.reach(Side::Right.leg()), share);
        for (i, bone) in Bone::ALL.into_iter().enumerate() {
            self.turns[i] = self.turns[i].slerp(turns[i], share);
            let Some(parent) = bone.parent() else { continue };
            // What a shrug has added fades out.
            let shrug = before.joint(bone) - before.carry(parent, skeleton[bone]);
            self.joints[i] = self.carry(parent, skeleton[bone]) + shrug * (1.0 - share);
            if skeleton.stiff.contains(&parent) {
                self.turns[i] = self.turns[parent as usize];
            }
        }
        (self.open, self.toes) =
            (self.open.map(|open| open + (0.7 - open) * share), self.toes.map(|it| it * (1.0 - share)));
        if share > 0.0 {
            self.stand_on(|_| true);
        }
    }

    /// A bone's rotation from rest.
    pub fn turn(&self, bone: Bone) -> Quat {
        self.turns[bone as usize]
    }

    /// Where a point that rides on `bone` is now, given its place at rest.
    pub fn carry(&self, bone: Bone, point: Vec3) -> Vec3 {
        self.joint(bone) + self.turns[bone as usize] * (point - self.skeleton[bone])
    }

    /// Where `bone` begins.
    pub fn joint(&self, bone: Bone) -> Vec3 {
        self.joints[bone as usize]
    }

    /// The skeleton that is posed.
    pub fn skeleton(&self) -> &Skeleton {
        self.skeleton
    }

    /// From rest to now, for what rides on `bone`.
    pub fn matrix(&self, bone: Bone) -> Mat4 {
        let turn = self.turns[bone as usize];
        Mat4::from_rotation_translation(turn, self.joint(bone) - turn * self.skeleton[bone])
    }

    /// The weapon socket: in the right fist, with y along a blade that leaves it on the thumb's side.
    pub fn grip(&self) -> Mat4 {
        let hand = Bone::RightHand;
        let palm = self.skeleton[hand] + Vec3::new(0.62, -0.2, 0.0) * self.skeleton.girths[hand as usize];
        self.matrix(hand) * Mat4::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, Vec3::NEG_Z), palm)
    }

    fn bend_trunk(&mut self, stance: &Stance) {
        let hips = self.skeleton[Bone::Hips] + stance.hips * self.skeleton.reach(Side::Right.leg());
        // A stout body cannot get as low as a thin one.
        let seat = self.skeleton.girths[Bone::Hips as usize].max(self.skeleton.girths[Bone::RightUpperLeg as usize]);
        let thigh = self.skeleton[Bone::Hips].y - self.skeleton[Bone::RightUpperLeg].y;
        self.joints[Bone::Hips as usize] =
            hips.with_y(hips.y.max((seat + thigh.max(0.0)).min(self.skeleton[Bone::Hips].y)));
        let mut parent = None;
        for (bone, [tilt, twist, turn, nod]) in TRUNK {
            if let Some(parent) = parent.replace(bone) {
                self.joints[bone as usize] = self.carry(parent, self.skeleton[bone]);
            }
            let (bank, lean) = (-stance.bank * tilt, -stance.lean * tilt - stance.nod * nod);
            self.turns[bone as usize] =
                Quat::from_euler(EulerRot::ZXY, bank, lean, stance.twist * twist + stance.turn * turn);
        }
    }

    fn reach_arm(&mut self, side: Side, stance: &Stance) {
        let (arm, bones) = (stance.arms[side as usize], side.arm());
        let shrugged = |collar: Vec3| {
            let way = self.turn(Bone::Chest).inverse() * side.of(arm.wrist);
            let turn = Vec3::new(0.0, -HUNCH * way.z, SHRUG * way.y.max(0.1 * way.y)) * side.of(Vec3::X).x;
            collar + Quat::from_scaled_axis(turn) * (self.skeleton[bones[0]] - collar)
        };
        let rested = self.skeleton.collars[side as usize].map_or(self.skeleton[bones[0]], shrugged);
        let shoulder = self.carry(Bone::Chest, rested);
        let girth = |bone: Bone| self.skeleton.girths[bone as usize];
        // An arm that hangs has to clear the flank.
        let clearance = (self.skeleton.waist + girth(bones[1]) - self.skeleton[bones[0]].x.abs()).max(0.0);
        let aside = Vec3::X * clearance * (-arm.wrist.y).max(0.0);
        let wrist = shoulder + side.of(arm.wrist * self.skeleton.reach(bones) + aside);
        let wrist = wrist.with_y(wrist.y.max(girth(bones[2])));
        // Elbows hang down and a little out; behind the body they point back.
        let turn = Quat::from_rotation_y(stance.turn);
        let behind = side.of(arm.wrist).dot(turn * Vec3::Z);
        let elbow = turn * side.of(Vec3::new(0.45, behind - 0.35, 0.6));
        self.bend_limb(bones, [shoulder, wrist], [Vec3::Z, elbow]);
        let [_, lower, hand] = bones.map(|bone| bone as usize);
        let cocked = Quat::from_rotation_z(side.of(Vec3::X).x * (WRIST + arm.flex));
        self.turns[hand] = self.turns[lower] * Quat::from_rotation_x(-arm.roll) * cocked;
        self.turns[lower] *= Quat::from_rotation_x(-arm.roll * 0.6);
    }

    fn aim_blade(&mut self, stance: &Stance) {
        let hand = &mut self.turns[Bone::RightHand as usize];
        let blade = *hand * Vec3::NEG_Z;
        let onto_aim = Quat::from_rotation_arc(blade, stance.aim.normalize_or(blade));
        *hand = Quat::IDENTITY.slerp(onto_aim, stance.aiming) * *hand;
    }

    fn plant_leg(&mut self, side: Side, stance: &Stance) {
        let (leg, bones) = (stance.legs[side as usize], side.leg());
        let hip = self.carry(Bone::Hips, self.skeleton[bones[0]]);
        let ankle = self.skeleton[bones[2]] + side.of(leg.ankle) * self.skeleton.reach(bones);
        let tipped = Quat::from_rotation_x(leg.toes);
        // Toes that bend let the foot roll over their joint.
        let [tips, heel] = self.skeleton.sole;
        let ball = self.skeleton.ball.unwrap_or(tips);
        let front = (tipped * ball).y - (ball.y - tips.y).max(0.0);
        let ankle = ankle.with_y(ankle.y.max(-front.min((tipped * heel).y)));
        let room = libm::asinf(((ankle.y + front) / (ball.z - tips.z).max(1e-6)).clamp(0.0, 1.0));
        self.toes[side as usize] = (-leg.toes - room).max(0.0) * f32::from(self.skeleton.ball.is_some());
        // Knees bend about the line through the hips.
        let pivot = Quat::from_rotation_y(stance.turn * PIVOT);
        let knee = (pivot * Vec3::X).cross(ankle - hip) + pivot * side.of(Vec3::X * 0.05);
        self.bend_limb(bones, [hip, ankle], [Vec3::NEG_Z, knee]);
        let is_stiff = self.skeleton.stiff.contains(&bones[0]);
        self.turns[bones[2] as usize] = if is_stiff { self.turns[bones[1] as usize] } else { pivot * tipped };
    }

    /// Lifts the body where needed to keep the feet of some sides above the ground.
    fn stand_on(&mut self, counts: impl Fn(Side) -> bool) {
        let mut lift = 0.0f32;
        for side in Side::BOTH.into_iter().filter(|side| counts(*side)) {
            let foot = side.leg()[2];
            for end in self.skeleton.sole {
                lift = lift.max(-self.carry(foot, self.skeleton[foot] + end).y);
            }
        }
        self.joints.iter_mut().for_each(|joint| joint.y += lift);
    }

    /// Two-bone IK from `root` toward `target`. `poles` are the middle joint's pole vectors, at rest and in this pose.
    fn bend_limb(&mut self, bones: [Bone; 3], [root, target]: [Vec3; 2], poles: [Vec3; 2]) {
        let [upper, lower] = self.skeleton.lengths(bones);
        let along = (target - root).normalize_or(Vec3::NEG_Y);
        let wanted = if self.skeleton.stiff.contains(&bones[0]) { upper + lower } else { root.distance(target) };
        let span = wanted.clamp((upper - lower).abs() + 0.01 * upper, 0.9999 * (upper + lower));
        let hinge = along.cross(poles[1]).normalize_or(along.any_orthonormal_vector());
        let to_middle = (span * span + upper * upper - lower * lower) / (2.0 * span);
        let aside = (upper * upper - to_middle * to_middle).max(0.0).sqrt();
        let joints = [root, root + along * to_middle + hinge.cross(along) * aside, root + along * span];

        let frame = |along: Vec3, hinge: Vec3| Quat::from_mat3(&Mat3::from_cols(along, hinge, along.cross(hinge)));
        for i in 0..2 {
            let rested = (self.skeleton[bones[i + 1]] - self.skeleton[bones[i]]).normalize();
            let rest = frame(rested, rested.cross(poles[0]).normalize());
            self.turns[bones[i] as usize] = frame((joints[i + 1] - joints[i]).normalize(), hinge) * rest.inverse();
        }
        for (bone, joint) in bones.into_iter().zip(joints) {
            self.joints[bone as usize] = joint;
        }
    }
}
