//! Spring bones: those that a file declares, or else the hair, tails, ears and skirts that its skeleton shows.

use super::rig::{Collider, Hem, Spring, Survey};
use crate::avatar::extras::{ColliderKind, Feel, SpringJoint};
use crate::avatar::matching::Name;
use crate::avatar::{Bone, Side, Skeleton};
use crate::math::{Extremes, nearest_on, smoothstep};
use glam::{Vec3, vec3};

/// Metres from a joint with no tail to the one that it is given, as in three-vrm.
const STUB: f32 = 0.07;
/// The most joints that are found in a figure that declares none.
const MOST_FOUND: usize = 256;

const fn feel(stiffness: f32, drag: f32, gravity: f32) -> Feel {
    Feel { stiffness, drag, gravity: vec3(0.0, -gravity, 0.0) }
}

const HAIR: Feel = feel(1.1, 0.35, 0.15);
const TAIL: Feel = feel(2.2, 0.25, 0.1);
const EAR: Feel = feel(2.6, 0.25, 0.0);
const CLOTH: Feel = feel(1.0, 0.4, 0.35);

/// Words in a name that say how a chain swings, or with `None` that it does not. The first that fits counts.
#[rustfmt::skip]
const WORDS: [(&[&str], Option<Feel>); 5] = [
    (&["eye", "eyebrow", "eyelid", "brow", "lid", "jaw", "tongue", "teeth", "lip", "mouth", "nose", "cheek", "chin", "face",
       "forehead", "temple", "horn", "weapon", "sword", "shield", "gun", "prop", "holster", "ik", "wing", "arm", "leg"], None),
    (&["hair", "ponytail", "pigtail", "twintail", "braid", "bang", "bangs", "ahoge", "beard", "髪"], Some(HAIR)),
    (&["tail", "尻尾", "しっぽ"], Some(TAIL)),
    (&["ear", "ears", "antenna", "耳"], Some(EAR)),
    (&["skirt", "dress", "coat", "cloak", "cape", "robe", "scarf", "ribbon", "sash", "apron", "スカート"], Some(CLOTH)),
];
/// A chain whose names say nothing swings if it has this many joints, and is this share of the figure's height.
const LEAST_LINKS: usize = 3;
const LEAST_LENGTH: f32 = 0.1;

/// The body's own capsules: the bone that each rides on, and its share of that bone's girth. The legs come first.
#[rustfmt::skip]
const CAPSULES: [(Bone, f32); 8] = [
    (Bone::LeftUpperLeg, 1.0), (Bone::RightUpperLeg, 1.0), (Bone::LeftLowerLeg, 1.0), (Bone::RightLowerLeg, 1.0),
    (Bone::Hips, 1.0), (Bone::Spine, 1.0), (Bone::Chest, 1.0), (Bone::Head, 0.6),
];
const LEGS: usize = 4;

impl Survey<'_> {
    /// The body's capsules and then the file's colliders, on the joints that `followed` gives.
    pub fn colliders(&self, followed: &[u16], skeleton: &Skeleton) -> Vec<Collider> {
        let own = CAPSULES.map(|(bone, share)| {
            let skull = self.map[bone].filter(|_| bone == Bone::Head).map(|node| self.rest.flesh[node]);
            let skull = skull.filter(|it| it.area > 0.0).map(|it| self.upright.transform_point3(it.moment / it.area));
            let ends = skull.map_or(self.joints.segment(bone), |at| [at; 2]).map(|end| end * self.scale);
            Collider {
                joint: bone as u16,
                ends,
                radius: share * skeleton.girths[bone as usize],
                kind: ColliderKind::Outside,
            }
        });
        let declared = self.figure.dynamics.colliders.iter().map(|it| {
            let ends =
                it.ends.map(|end| self.upright.transform_point3(self.rest.worlds[it.node].transform_point3(end)));
            let (ends, radius) = (ends.map(|end| end * self.scale), it.radius * self.size(it.node));
            Collider { joint: followed[it.node], ends, radius, kind: it.kind }
        });
        own.into_iter().chain(declared).collect()
    }

    /// The joints that swing.
    pub fn swinging(&self) -> Vec<SpringJoint> {
        if !self.figure.dynamics.springs.is_empty() {
            return self.figure.dynamics.springs.clone();
        }
        let (mut found, mut feels) = (Vec::new(), vec![None; self.figure.nodes.len()]);
        let is_free = |node: &usize| self.is_free(*node) && self.owners[*node] as usize <= Bone::Head as usize;
        for node in self.rest.order.iter().copied().filter(is_free) {
            let above = self.figure.nodes[node].parent.and_then(|parent| feels[parent]);
            feels[node] = self.named_feel(node).or(above).or_else(|| self.is_chain(node).then_some(Some(HAIR)));
            // A joint from which several chains fan out holds them in place.
            let branches = self.rest.children[node].iter().filter(|child| self.rest.load[**child] > 0.0).count();
            if let Some(Some(feel)) = feels[node].filter(|_| branches < 2 && self.is_skin_joint[node]) {
                let feel = Feel { gravity: self.upright.inverse().transform_vector3(feel.gravity), ..feel };
                found.push(SpringJoint {
                    node,
                    tail: self.heaviest_child(node),
                    center: None,
                    feel,
                    radius: 0.0,
                    colliders: Vec::new(),
                });
            }
        }
        found.truncate(MOST_FOUND);
        found
    }

    /// A swinging joint as it is simulated, unless it has no length. `followed` must have the joints above it.
    pub fn spring(&self, joint: &SpringJoint, followed: &[u16]) -> Option<Spring> {
        let (node, is_declared) = (joint.node, !self.figure.dynamics.springs.is_empty());
        let to = |point: Vec3| Some((point - self.at(node)) * self.scale).filter(|way| way.length() > 1e-4);
        let past_flesh = || to(self.upright.transform_point3(self.rest.middle_of(node)?)).map(|way| 1.6 * way);
        let onward = || to(self.at(self.figure.nodes[node].parent?)).map(|way| -STUB * way.normalize());
        let tail = joint
            .tail
            .and_then(|tail| to(self.at(tail)))
            .or_else(|| past_flesh().filter(|_| !is_declared))
            .or_else(onward)?;

        let hem = self.hem(node, tail);
        // The body stands in for colliders that the file does not give.
        let capsules =
            if is_declared { LEGS * usize::from(hem.is_some() && joint.colliders.is_empty()) } else { CAPSULES.len() };
        let declared =
            joint.colliders.iter().map(|collider| (CAPSULES.len() + collider, joint.radius * self.size(node)));
        let is_on_body =
            |center: &usize| self.map[Bone::Hips].is_some_and(|hips| self.figure.hangs_from(*center, hips));
        Some(Spring {
            tail,
            feel: Feel { gravity: self.upright.transform_vector3(joint.feel.gravity), ..joint.feel },
            center: joint.center.filter(is_on_body).map(|center| followed[center]),
            exposure: if joint.center.is_some() || hem.is_some() { 0.45 } else { 1.0 },
            colliders: (0..capsules).map(|capsule| (capsule, 0.0)).chain(declared).collect(),
            hem,
        })
    }

    /// How a joint that hangs beside the legs is kept clear of them.
    fn hem(&self, node: usize, tail: Vec3) -> Option<Hem> {
        let [left, right] = Side::BOTH.map(|side| self.joints[side.leg()[0]]);
        let (from_hips, half) = (self.at(node) - left.midpoint(right), left.distance(right) / 2.0);
        let over_thighs = self.at(node).y + tail.y / self.scale - left.y;
        // A link that ends level with the thighs' tops must rise a little too, or the next one starts inside them.
        let reach = 1.0 - 0.4 * smoothstep(-half, 0.0, over_thighs);
        let is_low = over_thighs < half && from_hips.with_y(0.0).length() < 5.0 * half;
        let is_worn = matches!(
            self.owners[node],
            Bone::Hips | Bone::Spine | Bone::Chest | Bone::LeftUpperLeg | Bone::RightUpperLeg
        );
        let out = from_hips.with_y(0.0).try_normalize().filter(|_| is_low && is_worn && tail.normalize().y < -0.5)?;
        let limb = usize::from(self.at(node).y < self.joints[Bone::RightLowerLeg].y);
        let leg = |side: Side| {
            let [from, to] = self.joints.segment(side.leg()[limb]);
            (
                side.leg()[limb],
                (to - from).normalize(),
                reach * smoothstep(-1.2 * half, -0.3 * half, side.of(from_hips).x),
            )
        };
        Some(Hem { out, flare: libm::atan2f(tail.dot(out), -tail.y), legs: Side::BOTH.map(leg) })
    }

    /// `Some(None)` if its name says that it is no such thing.
    fn named_feel(&self, node: usize) -> Option<Option<Feel>> {
        let words = Name::new(&self.figure.nodes[node].name).words;
        // Japanese has no spaces.
        let says = |known: &&str| words.iter().any(|word| word == known || (!known.is_ascii() && word.contains(known)));
        WORDS.iter().find(|(known, _)| known.iter().any(says)).map(|(_, feel)| *feel)
    }

    fn heaviest_child(&self, node: usize) -> Option<usize> {
        self.rest.children[node].iter().copied().most_by(|child| self.rest.load[*child])
    }

    /// Whether a long run of joints starts at a node, and ends outside the trunk, unlike a second spine.
    fn is_chain(&self, node: usize) -> bool {
        let links = std::iter::successors(Some(node), |node| self.heaviest_child(*node));
        let links: Vec<Vec3> =
            links.take_while(|link| self.rest.flesh[*link].area > 0.0).take(16).map(|link| self.at(link)).collect();
        let height = self.joints[Bone::Head].distance(self.joints[Bone::RightFoot]);
        let is_inside = |end: Vec3| {
            Bone::ALL.iter().any(|bone| nearest_on(self.joints.segment(*bone), end).distance(end) < 0.04 * height)
        };
        links.len() >= LEAST_LINKS
            && links[0].distance(links[links.len() - 1]) > LEAST_LENGTH * height
            && !is_inside(links[links.len() - 1])
    }
}

/// Lets each spring into the body's capsules as far as it lies in them at rest, so that none pushes it from there.
pub fn make_room(at: Vec3, spring: &mut Spring, colliders: &[Collider]) {
    let tail = at + spring.tail;
    for (capsule, margin) in spring.colliders.iter_mut().filter(|(collider, _)| *collider < CAPSULES.len()) {
        let Collider { ends, radius, .. } = colliders[*capsule];
        *margin = (0.95 * nearest_on(ends, tail).distance(tail) - radius).min(0.02);
    }
}
