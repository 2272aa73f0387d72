//! Moves a body's further joints: helpers by the pose, and spring bones by VRM's Verlet step.
//!
//! Springs take a fixed step in the body's own space, in metres, with its motion given as wind. So they swing alike
//! whatever the model's units, the frame rate or the size at which it is drawn, and no speed tears them loose.

use super::binding::rig::{Collider, Drive, Hem, Joint, Spring};
use super::extras::ColliderKind;
use super::{Body, Bone, Pose};
use crate::math::{nearest_on, progress, smoothstep, wave};
use glam::{EulerRot, Mat4, Quat, Vec2, Vec3, vec3};
use std::f32::consts::PI;

/// Seconds in one step, which is the frame that VRM's numbers are tuned for, and the most steps in one update.
const STEP: f32 = 1.0 / 60.0;
const MOST_STEPS: f32 = 6.0;
/// Metres a second that the wind is held under. Any more would lay all hair flat, and still.
const STRONGEST_WIND: f32 = 3.5;
/// The share of the wind that blows across it in gusts, along each axis.
const GUSTS: Vec3 = vec3(0.3, 0.35, 0.15);
/// Radians of a leg's swing under which it leaves a skirt free, and from which it holds it in full.
const LIFT: [f32; 2] = [0.1, 0.28];
/// The same for the wind, in metres a second.
const GALE: [f32; 2] = [1.2, 2.2];
/// The most radians by which a skirt stands off a leg that lifts it.
const STAND_OFF: f32 = 0.2;
/// Radians from straight down that a leg can lift a skirt to.
const HIGHEST_HEM: f32 = 2.4;
/// The sine of the angle that a pleat may swing to either side in a stride. Any further, and a thigh parts two.
const SEWN: f32 = 0.15;
/// Radians by which it may fly up beyond where it rests or a leg holds it. Any further, and a skirt is a tutu.
const BILLOW: f32 = 0.3;

/// A rigid transform, from the upright figure at rest to the posed body.
#[derive(Clone, Copy, Default)]
struct Rigid {
    turn: Quat,
    shift: Vec3,
}

impl Rigid {
    fn carry(self, point: Vec3) -> Vec3 {
        self.turn * point + self.shift
    }

    /// This, after a turn about a point at rest.
    fn bent(self, at: Vec3, by: Quat) -> Self {
        let turn = self.turn * by;
        Self { turn, shift: self.carry(at) - turn * at }
    }
}

/// A spring's tail, after the last step and the one before.
#[derive(Clone, Copy, Default)]
struct Tail {
    /// In the body's space, or in that of its centre.
    places: [Vec3; 2],
    /// From its joint, in the axes of that one's parent.
    ways: [Vec3; 2],
}

/// Every joint of one body, in its latest pose.
#[derive(Clone, Default)]
pub struct Sway {
    /// Radians by which the eyes look to the left of the head, and above it.
    pub gaze: Vec2,
    joints: Vec<Rigid>,
    /// For each of the rig's joints.
    tails: Vec<Tail>,
    /// The wind of the last step.
    wind: Vec3,
    /// Seconds that have been stepped, wrapped, and those not yet stepped.
    time: f32,
    owed: f32,
}

impl Sway {
    /// A body in `pose`, with every spring at rest.
    pub fn new(body: &Body, pose: &Pose) -> Self {
        let mut sway = Self { joints: bones(body, pose), ..Self::default() };
        let at_rest = |joint: &Joint| match &joint.drive {
            Drive::Spring(spring) => Tail { ways: [spring.tail.normalize(); 2], ..Tail::default() },
            _ => Tail::default(),
        };
        sway.tails = body.rig.joints.iter().map(at_rest).collect();
        let first = sway.joints.len();
        sway.joints.resize(first + sway.tails.len(), Rigid::default());
        sway.settle(body, pose);
        for (i, joint) in body.rig.joints.iter().enumerate() {
            if let Drive::Spring(spring) = &joint.drive {
                let (center, tail) = (sway.center(spring), sway.joints[first + i].carry(joint.at + spring.tail));
                sway.tails[i].places = [center.turn.inverse() * (tail - center.shift); 2];
            }
        }
        sway
    }

    /// Moves on by `seconds` to `pose`, in a `wind` of metres a second.
    pub fn update(&mut self, body: &Body, pose: &Pose, wind: Vec3, seconds: f32) {
        let (now, seconds) = (bones(body, pose), seconds.min(MOST_STEPS * STEP));
        let before = self.joints[..now.len()].to_vec();
        let wind = wind / (1.0 + wind.length() / STRONGEST_WIND);
        self.owed += if self.tails.is_empty() { 0.0 } else { seconds };
        while self.owed > 0.999 * STEP {
            (self.owed, self.time) = (self.owed - STEP, (self.time + STEP) % 10.0);
            // A step sees the pose of its own moment, between the last update's and this one's.
            let share = progress(seconds, 0.0, self.owed);
            for ((joint, from), to) in self.joints.iter_mut().zip(&before).zip(&now) {
                *joint = Rigid { turn: from.turn.lerp(to.turn, share), shift: from.shift.lerp(to.shift, share) };
            }
            self.step(body, pose, wind);
        }
        self.joints[..now.len()].copy_from_slice(&now);
        self.settle(body, pose);
    }

    /// For each joint, the matrix from the meshes to the body when it stands at `place`.
    pub fn skin(&self, body: &Body, place: Mat4) -> Vec<Mat4> {
        let size = Vec3::splat(body.scale);
        self.joints.iter().map(|it| place * Mat4::from_scale_rotation_translation(size, it.turn, it.shift)).collect()
    }

    /// Places the rig's joints, with each spring extrapolated from its last two steps to the present.
    fn settle(&mut self, body: &Body, pose: &Pose) {
        let (first, share) = (self.joints.len() - self.tails.len(), 1.0 + self.owed / STEP);
        for (i, joint) in body.rig.joints.iter().enumerate() {
            let parent = self.joints[usize::from(joint.parent)];
            let by = match &joint.drive {
                Drive::Spring(spring) => {
                    let mut way = self.tails[i].ways[1].lerp(self.tails[i].ways[0], share).normalize_or(Vec3::NEG_Y);
                    if let Some(hem) = &spring.hem {
                        way = parent.turn.inverse() * self.lifted(hem, parent.turn * way);
                    }
                    Quat::from_rotation_arc(spring.tail.normalize(), way)
                }
                _ => self.driven(joint, pose),
            };
            self.joints[first + i] = parent.bent(joint.at, by);
        }
    }

    /// The turn of a joint that is no spring, in the axes of the figure at rest.
    #[inline(never)]
    fn driven(&self, joint: &Joint, pose: &Pose) -> Quat {
        let at = |joint: u16| self.joints[usize::from(joint)];
        match joint.drive {
            Drive::Copy { source, above, basis, axis, weight } => {
                let turn = basis * at(above).turn.inverse() * at(source).turn * basis.inverse();
                let twist = axis.map_or(turn, |axis| Quat::from_rotation_arc(turn * axis, axis) * turn);
                // The shorter way round.
                Quat::from_scaled_axis((twist * twist.w.signum()).to_scaled_axis() * weight)
            }
            Drive::Aim { target, at: point, axis, weight } => {
                let parent = at(joint.parent);
                let way = parent.turn.inverse() * (at(target).carry(point) - parent.carry(joint.at));
                Quat::IDENTITY.slerp(Quat::from_rotation_arc(axis, way.normalize_or(axis)), weight)
            }
            Drive::Toes(side) => Quat::from_rotation_x(pose.toes[side as usize]),
            Drive::Eye { range } => {
                let gaze = self.gaze.clamp_length_max(range);
                Quat::from_euler(EulerRot::YXZ, gaze.x, gaze.y, 0.0)
            }
            Drive::Spring(_) => Quat::IDENTITY,
        }
    }

    fn center(&self, spring: &Spring) -> Rigid {
        spring.center.map_or(Rigid::default(), |center| self.joints[usize::from(center)])
    }

    #[inline(never)]
    fn step(&mut self, body: &Body, pose: &Pose, wind: Vec3) {
        let carried =
            |it: &Collider| Collider { ends: it.ends.map(|end| self.joints[usize::from(it.joint)].carry(end)), ..*it };
        let colliders: Vec<Collider> = body.rig.colliders.iter().map(carried).collect();
        let (first, jolt) = (self.joints.len() - self.tails.len(), wind - std::mem::replace(&mut self.wind, wind));
        for (i, joint) in body.rig.joints.iter().enumerate() {
            let parent = self.joints[usize::from(joint.parent)];
            let Drive::Spring(spring @ Spring { feel, .. }) = &joint.drive else {
                self.joints[first + i] = parent.bent(joint.at, self.driven(joint, pose));
                continue;
            };
            let (center, head, length) = (self.center(spring), parent.carry(joint.at), spring.tail.length());
            let (axis, [now, before]) = (spring.tail / length, self.tails[i].places.map(|place| center.carry(place)));
            // Ripples run down a chain, and each chain has its own.
            let phase = self.time + 0.7 * joint.at.y + 2.0 * joint.at.x;
            let gust = GUSTS * vec3(wave(1.7 * phase), wave(2.9 * phase), wave(1.1 * phase)) * wind.length();
            let air = ((wind + gust) * feel.drag + jolt * (1.0 - feel.drag)) * spring.exposure;
            let pull = parent.turn * axis * feel.stiffness + feel.gravity + air;
            let tethered = |tail: Vec3| head + (tail - head).normalize_or(parent.turn * axis) * length;
            let mut tail = tethered(now + (now - before) * (1.0 - feel.drag) + pull * STEP);
            if let Some(hem) = &spring.hem {
                tail = head + self.lifted(hem, (tail - head) / length) * length;
            }
            for &(collider, margin) in &spring.colliders {
                tail = pushed_out(&colliders[collider], margin, tail).map_or(tail, tethered);
            }
            let (way, last) = ((parent.turn.inverse() * (tail - head)).normalize_or(axis), self.tails[i]);
            self.tails[i] = Tail {
                places: [center.turn.inverse() * (tail - center.shift), last.places[0]],
                ways: [way, last.ways[0]],
            };
            self.joints[first + i] = parent.bent(joint.at, Quat::from_rotation_arc(axis, way));
        }
    }

    /// The `way` that a joint of a skirt points. In a stride or a wind it keeps over the legs, and out of the hips.
    #[inline(never)]
    fn lifted(&self, hem: &Hem, way: Vec3) -> Vec3 {
        let hips = self.joints[Bone::Hips as usize].turn;
        let (out, down) = (hips * hem.out, hips * Vec3::NEG_Y);
        let legs = hem.legs.map(|(bone, along, share)| (self.joints[bone as usize].turn * along, share));
        let stride = legs[0].0.angle_between(down).max(legs[1].0.angle_between(down));
        let slack = smoothstep(LIFT[1], LIFT[0], stride) * smoothstep(GALE[1], GALE[0], self.wind.length());
        if slack >= 1.0 {
            return way;
        }
        let [left, right] = legs.map(|(leg, share)| {
            let toward = leg.reject_from_normalized(down).normalize_or_zero().dot(out);
            leg.angle_between(down) * (2.2 * toward).clamp(0.0, 1.0) * share
        });
        let least = (left.max(right) + hem.flare.min(STAND_OFF)).max(hem.flare).min(HIGHEST_HEM);
        let (side, own) = (out.cross(down), Vec2::new(way.dot(down), way.dot(out)));
        let held =
            Vec2::from_angle(own.to_angle().clamp(least - PI * slack, least + BILLOW + PI * slack)) * own.length();
        (down * held.x + out * held.y + side * way.dot(side).clamp(-SEWN - slack, SEWN + slack)).normalize_or(down)
    }
}

fn bones(body: &Body, pose: &Pose) -> Vec<Rigid> {
    let rigid =
        |skin: Mat4| Rigid { turn: Quat::from_mat4(&(skin / body.scale)).normalize(), shift: skin.w_axis.truncate() };
    body.bones(pose).into_iter().map(rigid).collect()
}

/// Where a collider moves a tail whose own radius is `margin`, if it touches it.
fn pushed_out(&Collider { ends, radius, kind, .. }: &Collider, margin: f32, tail: Vec3) -> Option<Vec3> {
    if kind == ColliderKind::AbovePlane {
        let normal = (ends[1] - ends[0]).normalize_or_zero();
        let depth = margin - (tail - ends[0]).dot(normal);
        return (depth > 0.0).then(|| tail + normal * depth);
    }
    let nearest = if ends[0] == ends[1] { ends[0] } else { nearest_on(ends, tail) };
    let (is_inside, gap) = (kind == ColliderKind::Inside, tail - nearest);
    let reach = if is_inside { radius - margin } else { radius + margin };
    ((gap.length_squared() < reach * reach) != is_inside).then(|| nearest + gap.normalize_or_zero() * reach)
}
