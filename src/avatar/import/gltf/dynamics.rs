//! Reads VRM's spring bones, their colliders and its node constraints. What makes no sense is passed over.

use super::json::Json;
use crate::avatar::extras::{Collider, ColliderKind, Constraint, ConstraintKind, Dynamics, Feel, SpringJoint};
use crate::avatar::figure::Figure;
use glam::{Vec3, Vec4, vec3};
use std::ops::Range;

const MAX_SPRINGS: usize = 1024;
const MAX_COLLIDERS: usize = 256;
const MAX_CONSTRAINTS: usize = 256;
/// The most colliders that one joint is tested against.
const MAX_MET: usize = 64;

struct Reader<'r, 'a> {
    nodes: &'r Json<'a>,
    found: Dynamics,
    is_sprung: Vec<bool>,
    is_over_limit: bool,
}

/// Gives a figure what the file declares.
pub fn read(root: &Json, figure: &mut Figure) {
    let is_sprung = vec![false; figure.nodes.len()];
    let mut reader = Reader { nodes: &root["nodes"], found: Dynamics::default(), is_sprung, is_over_limit: false };
    match &root["extensions"]["VRMC_springBone"] {
        Json::Null => reader.old_springs(&root["extensions"]["VRM"]["secondaryAnimation"]),
        source => reader.springs(source),
    }
    for (node, source) in root["nodes"].list().iter().enumerate() {
        let constraint = reader.constraint(node, &source["extensions"]["VRMC_node_constraint"]["constraint"]);
        reader.is_over_limit |= constraint.is_some_and(|it| !push(&mut reader.found.constraints, it, MAX_CONSTRAINTS));
    }
    if reader.is_over_limit {
        let limits = "1,024 spring joints, 256 colliders, 64 colliders to a joint and 256 constraints";
        figure.warnings.push(format!("Some of its moving parts are left out. The limits are {limits}."));
    }
    figure.dynamics = reader.found;
}

/// Returns whether there was room.
fn push<T>(list: &mut Vec<T>, item: T, most: usize) -> bool {
    let has_room = list.len() < most;
    list.extend(has_room.then_some(item));
    has_room
}

impl Reader<'_, '_> {
    fn node(&self, index: &Json) -> Option<usize> {
        index.whole().filter(|node| *node < self.is_sprung.len())
    }

    /// Adds a collider, and returns the range of those that were added: it, or none.
    fn collider(&mut self, node: &Json, ends: [Vec3; 2], radius: &Json, kind: ColliderKind) -> Range<usize> {
        let first = self.found.colliders.len();
        if let Some(node) = self.node(node) {
            let collider = Collider { node, ends, radius: radius.float(0.0).max(0.0), kind };
            self.is_over_limit |= !push(&mut self.found.colliders, collider, MAX_COLLIDERS);
        }
        first..self.found.colliders.len()
    }

    /// The colliders of the `groups` that a spring lists.
    fn met(&mut self, spring: &Json, groups: &[Vec<usize>]) -> Vec<usize> {
        let listed = spring["colliderGroups"].list().iter().filter_map(|group| groups.get(group.whole()?));
        let mut met: Vec<usize> = listed.flatten().copied().take(MAX_MET + 1).collect();
        self.is_over_limit |= met.len() > MAX_MET;
        met.truncate(MAX_MET);
        met
    }

    /// Adds a joint with the `settings` of either version. Returns whether it is new, and there was room.
    fn joint(&mut self, node: usize, tail: Option<usize>, settings: &Json, center: &Json, colliders: &[usize]) -> bool {
        if std::mem::replace(&mut self.is_sprung[node], true) {
            return false;
        }
        let feel = Feel {
            // 0.x spells it so.
            stiffness: settings["stiffness"].or(&settings["stiffiness"]).float(1.0).max(0.0),
            drag: settings["dragForce"].float(0.4).clamp(0.0, 1.0),
            gravity: vector(&settings["gravityDir"], Vec3::NEG_Y) * settings["gravityPower"].float(0.0),
        };
        let (radius, center) = (settings["hitRadius"].float(0.0).max(0.0), self.node(center));
        let joint = SpringJoint { node, tail, center, feel, radius, colliders: colliders.to_vec() };
        let has_room = push(&mut self.found.springs, joint, MAX_SPRINGS);
        self.is_over_limit |= !has_room;
        has_room
    }

    fn springs(&mut self, source: &Json) {
        let mut places = Vec::new();
        for collider in source["colliders"].list() {
            let shapes = collider["extensions"]["VRMC_springBone_extended_collider"]["shape"].or(&collider["shape"]);
            let shape = shapes["sphere"].or(&shapes["capsule"]).or(&shapes["plane"]);
            let offset = vector(&shape["offset"], Vec3::ZERO);
            let (end, kind) = match (shapes["plane"].exists(), shape["inside"].is_true()) {
                (true, _) => (offset + vector(&shape["normal"], Vec3::Z), ColliderKind::AbovePlane),
                (false, is_inside) => (
                    if shapes["capsule"].exists() { vector(&shape["tail"], Vec3::ZERO) } else { offset },
                    if is_inside { ColliderKind::Inside } else { ColliderKind::Outside },
                ),
            };
            places.push(self.collider(&collider["node"], [offset, end], &shape["radius"], kind));
        }
        let group = |group: &Json| {
            group["colliders"].list().iter().filter_map(|it| places.get(it.whole()?)?.clone().next()).collect()
        };
        let groups: Vec<Vec<usize>> = source["colliderGroups"].list().iter().map(group).collect();
        for spring in source["springs"].list() {
            let met = self.met(spring, &groups);
            // The last joint only marks the end.
            for pair in spring["joints"].list().windows(2) {
                if let [Some(node), tail @ Some(_)] = [0, 1].map(|i| self.node(&pair[i]["node"])) {
                    self.joint(node, tail, &pair[0], &spring["center"], &met);
                }
            }
        }
    }

    fn old_springs(&mut self, source: &Json) {
        let mut groups = Vec::new();
        for group in source["colliderGroups"].list() {
            let mut places = Vec::new();
            for sphere in group["colliders"].list() {
                // These are in Unity's axes.
                let offset = vector(&sphere["offset"], Vec3::ZERO) * vec3(1.0, 1.0, -1.0);
                places.extend(self.collider(&group["node"], [offset; 2], &sphere["radius"], ColliderKind::Outside));
            }
            groups.push(places);
        }
        for group in source["boneGroups"].list() {
            let met = self.met(group, &groups);
            // All that hangs from a listed bone swings, and points at its first child.
            let mut waiting: Vec<usize> = group["bones"].list().iter().filter_map(|it| self.node(it)).collect();
            while let Some(node) = waiting.pop() {
                let children = self.nodes.list()[node]["children"].list();
                if self.joint(node, children.first().and_then(Json::whole), group, &group["center"], &met) {
                    waiting.extend(children.iter().filter_map(Json::whole));
                }
            }
        }
    }

    fn constraint(&self, node: usize, source: &Json) -> Option<Constraint> {
        let settings = source["roll"].or(&source["aim"]).or(&source["rotation"]);
        let name = settings["rollAxis"].or(&settings["aimAxis"]).text();
        let axis = ["X", "Y", "Z"].iter().position(|axis| name.ends_with(axis)).map(|axis| Vec3::AXES[axis]);
        let kind = match (source["roll"].exists(), source["aim"].exists()) {
            (true, _) => ConstraintKind::Roll(axis?),
            (_, true) => ConstraintKind::Aim(if name.starts_with("Negative") { -axis? } else { axis? }),
            _ => ConstraintKind::Rotation,
        };
        let weight = settings["weight"].float(1.0).clamp(0.0, 1.0);
        Some(Constraint {
            node,
            source: self.node(&settings["source"]).filter(|source| *source != node)?,
            kind,
            weight,
        })
    }
}

/// A list in 1.0, and an object in 0.x.
fn vector(source: &Json, default: Vec3) -> Vec3 {
    let listed = source.vector(Vec4::from((default, 0.0)));
    vec3(source["x"].float(listed.x), source["y"].float(listed.y), source["z"].float(listed.z))
}
