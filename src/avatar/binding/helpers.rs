//! Finds the joints that follow the skeleton's: collar bones, twist bones, toes and eyes, and a file's constraints.

use super::rig::{Drive, Survey};
use crate::avatar::extras::{Constraint, ConstraintKind};
use crate::avatar::matching::Name;
use crate::avatar::{Bone, Side, Skeleton};
use crate::math::{Extremes, nearest_on};
use glam::{Quat, Vec3};

/// Radians by which an eye turns at most, where its file does not say.
const EYE_RANGE: f32 = 0.3;
/// The share of a limb's roll that a twist bone at its very root gives back.
const UNWIND: f32 = 0.6;

/// A joint whose node is still to be given its place among the others.
pub enum Helper {
    /// It takes a share of the turn that `source` has made from `above`, or only of its twist about an axis.
    Copy { source: usize, above: Option<usize>, basis: Quat, axis: Option<Vec3>, weight: f32 },
    /// It points an axis at a node.
    Aim { target: usize, axis: Vec3, weight: f32 },
    /// It needs no other node.
    Own(Drive),
}

impl Survey<'_> {
    /// Each helper with its node. Of two for one node, the later counts.
    pub fn helpers(&self) -> Vec<(usize, Helper)> {
        let mut found = Vec::new();
        for side in Side::BOTH {
            if let Some((node, target)) = self.collar(side).zip(self.map[side.arm()[0]]) {
                let axis = (self.at(target) - self.at(node)).normalize();
                found.push((node, Helper::Aim { target, axis, weight: 1.0 }));
            }
            found.extend(self.toes(side).map(|node| (node, Helper::Own(Drive::Toes(side)))));
        }
        found.extend((0..self.figure.nodes.len()).filter_map(|node| Some((node, self.twist(node)?))));
        let range = self.figure.face.eye_range.unwrap_or(EYE_RANGE);
        found.extend(self.eyes().into_iter().map(|node| (node, Helper::Own(Drive::Eye { range }))));
        found.extend(self.figure.dynamics.constraints.iter().map(|it| (it.node, self.constrained(it))));
        found
    }

    /// Gives a `skeleton` in the figure's units its collar bones and the balls of its feet.
    #[inline(never)]
    pub fn complete(&self, skeleton: &mut Skeleton) {
        skeleton.collars = Side::BOTH.map(|side| self.collar(side).map(|node| self.at(node)));
        let ball = self.toes(Side::Right).map(|node| (self.at(node) - self.joints[Bone::RightFoot]).with_x(0.0));
        skeleton.ball = ball.filter(|ball| ball.z > skeleton.sole[0].z);
    }

    /// The topmost node that carries an arm and no other limb, if it begins between the neck and the shoulder.
    fn collar(&self, side: Side) -> Option<usize> {
        let (arm, other) = (self.map[side.arm()[0]]?, self.map[side.arm()[0].mirrored()]?);
        let is_own = |node: &usize| self.map.bone_of(*node).is_none() && !self.figure.hangs_from(other, *node);
        let half = self.at(arm).distance(self.at(other)) / 2.0;
        let is_collar = |node: &usize| {
            let reach = side.of(self.at(arm) - self.at(*node));
            self.owners[*node] == Bone::Chest && reach.x > 0.25 * half && reach.length() < 1.3 * half
        };
        self.figure.lineage(arm).skip(1).take_while(is_own).filter(is_collar).last()
    }

    /// The node under a foot that moves the most of what is well ahead of the ankle.
    fn toes(&self, side: Side) -> Option<usize> {
        let [_, knee, foot] = side.leg();
        let (ankle, shin) = (self.joints[foot], self.joints[foot].distance(self.joints[knee]));
        let is_toes = |&node: &usize| {
            let is_ahead = |middle: Vec3| self.upright.transform_point3(middle).z < self.at(node).z;
            ankle.z - self.at(node).z > 0.1 * shin && self.rest.middle_of(node).is_some_and(is_ahead)
        };
        self.rest.children[self.map[foot]?].iter().copied().filter(is_toes).most_by(|node| self.rest.load[*node])
    }

    /// A twist bone lies along a limb, and spreads the roll of the joint at one end of it.
    fn twist(&self, node: usize) -> Option<Helper> {
        let (bone, flesh) = (self.owners[node], self.rest.flesh[node]);
        let is_forearm = Side::BOTH.iter().any(|side| side.arm()[1] == bone);
        if !(is_forearm || Bone::LIMBS.iter().any(|limb| limb[0] == bone)) || flesh.area <= 0.0 {
            return None;
        }
        let ends @ [from, to] = self.joints.segment(bone);
        let is_on = nearest_on(ends, self.at(node)).distance(self.at(node)) < 0.08 * from.distance(to);
        let along = nearest_on(ends, self.upright.transform_point3(flesh.moment / flesh.area)).distance(from)
            / from.distance(to);
        let is_named =
            || Name::new(&self.figure.nodes[node].name).words.iter().any(|word| word == "twist" || word == "roll");
        if !is_on || !(self.at(node).distance(from) > 0.2 * from.distance(to) || is_named()) {
            return None;
        }
        let (source, above, weight) = match is_forearm {
            true => (bone.next()?, bone, along),
            false => (bone, bone.parent()?, -UNWIND * (1.0 - along)),
        };
        let (source, above) = (self.map[source]?, self.map[above].or(self.map[Bone::Hips]));
        Some(Helper::Copy { source, above, basis: Quat::IDENTITY, axis: (to - from).try_normalize(), weight })
    }

    fn eyes(&self) -> Vec<usize> {
        let is_eye = |&node: &usize| {
            let is_named = || matches!(Name::new(&self.figure.nodes[node].name), Name { side: Some(_), words } if words.last().is_some_and(|it| it == "eye"));
            self.owners[node] == Bone::Head
                && self.rest.flesh[node].area > 0.0
                && self.is_skin_joint[node]
                && is_named()
        };
        match &self.figure.face.eyes[..] {
            [] => (0..self.figure.nodes.len()).filter(is_eye).collect(),
            declared => declared.to_vec(),
        }
    }

    /// A constraint is between local rotations, so `basis` takes the source's axes to those of the node.
    fn constrained(&self, &Constraint { node, source, kind, weight }: &Constraint) -> Helper {
        let parent = |node: usize| self.figure.nodes[node].parent;
        let [own, theirs] = [node, source].map(|node| self.axes(Some(node)));
        let (basis, axis) = match kind {
            ConstraintKind::Aim(axis) => return Helper::Aim { target: source, axis: own * axis, weight },
            ConstraintKind::Rotation => (own * theirs.inverse(), None),
            ConstraintKind::Roll(axis) => {
                (self.axes(parent(node)) * self.axes(parent(source)).inverse(), Some(own * axis))
            }
        };
        Helper::Copy { source, above: parent(source), basis, axis, weight }
    }
}
