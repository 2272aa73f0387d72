//! Finds the humanoid among a figure's nodes: from the file's own table, from names, or from the
//! skeleton's shape. Whatever is found has to pass the same check of its geometry.

mod check;
mod copies;
mod coverage;
mod names;
mod shape;
mod trunk;

pub use check::{Flaw, Heading, check};
pub use copies::join_copies;
pub use names::{Name, bare_name};

use super::{Bone, Figure, RestPose};
use glam::Vec3;
use std::ops::{Index, IndexMut};

/// The node that stands for each bone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoneMap([Option<usize>; Bone::COUNT]);

impl BoneMap {
    /// The bone that `node` stands for.
    pub fn bone_of(&self, node: usize) -> Option<Bone> {
        Bone::ALL.into_iter().find(|bone| self[*bone] == Some(node))
    }

    fn set_limb(&mut self, bones: [Bone; 3], nodes: [Option<usize>; 3]) {
        bones.into_iter().zip(nodes).for_each(|(bone, node)| self[bone] = node);
    }

    /// Where a bone begins, or NaN if it has no node. A limb of one bone is given a joint at its middle.
    pub fn place(&self, bone: Bone, rest: &RestPose) -> Vec3 {
        let at = |bone: Bone| Some(rest.places[self[bone]?]);
        let halfway = || {
            let &[upper, _, end] = Bone::LIMBS.iter().find(|limb| limb[1] == bone)?;
            at(end).zip(at(upper)).map(|(end, root)| root.midpoint(end)).or_else(|| rest.middle_of(self[upper]?))
        };
        at(bone).or_else(halfway).unwrap_or(Vec3::NAN)
    }

    /// The upper bone of each limb that has no lower one.
    pub fn stiff(&self) -> Vec<Bone> {
        Bone::LIMBS.iter().filter(|limb| self[limb[1]].is_none()).map(|limb| limb[0]).collect()
    }

    /// Gives each bone the node of its mirror image.
    pub fn swap_sides(&mut self) {
        self.0 = Bone::ALL.map(|bone| self[bone.mirrored()]);
    }
}

impl Index<Bone> for BoneMap {
    type Output = Option<usize>;

    fn index(&self, bone: Bone) -> &Option<usize> {
        &self.0[bone as usize]
    }
}

impl IndexMut<Bone> for BoneMap {
    fn index_mut(&mut self, bone: Bone) -> &mut Option<usize> {
        &mut self.0[bone as usize]
    }
}

/// The least share of the surface that is the head, in a figure with stiff limbs. So few bones match too easily.
const LEAST_HEAD: f32 = 0.06;

/// The humanoid in a skeleton that has no mesh, such as an animation file's: by its table, or else by its names.
pub fn find_bare(figure: &Figure, rest: &RestPose) -> Option<BoneMap> {
    [declared(figure), names::guess(figure, rest)].into_iter().find(|map| check(map, rest).is_ok())
}

fn declared(figure: &Figure) -> BoneMap {
    let mut map = BoneMap::default();
    figure.declared.iter().for_each(|&(bone, node)| map[bone] = Some(node));
    map
}

/// The figure's humanoid; or as much of a map as its names give, and what keeps it from being one.
pub fn find(figure: &Figure, rest: &RestPose) -> (BoneMap, Option<Flaw>) {
    let named = names::guess(figure, rest);
    let judge = |mut map: BoneMap| {
        if !coverage::is_most(figure, rest, &map) {
            return Err(Flaw::Partial);
        }
        // Many rigs are named from the modeller's left and right, not the figure's own.
        if check::toes_ahead(&map, rest, &check(&map, rest)?) < -0.04 {
            map.swap_sides();
        }
        Ok(map)
    };

    let stated = [declared(figure), named.clone()].map(|map| without_false_joints(map, figure, rest));
    let is_jointed = |map: &BoneMap| map.stiff().is_empty();
    for map in stated.iter().filter(|map| is_jointed(map)) {
        match judge(map.clone()) {
            Ok(map) => return (map, None),
            // Stop here, as a quadruped's other bones may happen to pass for a person's.
            Err(Flaw::FourLegs) => return (named, Some(Flaw::FourLegs)),
            Err(_) => {}
        }
    }
    // Limbs are taken to be stiff only once no elbows and knees can be found.
    let jointed = shape::guesses(figure, rest, false).into_iter().map(|map| without_false_joints(map, figure, rest));
    let has_head = |map: &BoneMap| {
        let (Some(head), Some(hips)) = (map[Bone::Head], map[Bone::Hips]) else { return true };
        rest.load[head] > LEAST_HEAD * rest.load[hips] || bare_name(&figure.nodes[head].name).is_some()
    };
    let stiff = std::iter::once_with(|| stated.into_iter().chain(shape::guesses(figure, rest, true))).flatten();
    let mut is_beast = false;
    for map in jointed.filter(is_jointed).chain(stiff.filter(has_head)) {
        match judge(map) {
            Ok(map) => return (map, None),
            Err(flaw) => is_beast |= flaw == Flaw::FourLegs,
        }
    }
    let flaw = match judge(named.clone()) {
        _ if !has_bones(figure, rest) => Flaw::NoSkeleton,
        _ if is_beast => Flaw::FourLegs,
        Err(flaw) => flaw,
        Ok(_) => Flaw::Missing(vec![Bone::Head]),
    };
    (named, Some(flaw))
}

/// A map without the elbows and knees that are only where a block figure keeps the mesh of a whole limb.
/// A real forearm or shin lies beyond its joint.
fn without_false_joints(mut map: BoneMap, figure: &Figure, rest: &RestPose) -> BoneMap {
    for limb in Bone::LIMBS {
        let [Some(upper), Some(lower), None] = limb.map(|bone| map[bone]) else { continue };
        let (joint, bone) = (rest.places[lower], rest.places[lower] - rest.places[upper]);
        let is_beyond = rest.middle_of(lower).is_some_and(|at| (at - joint).dot(bone) > 0.1 * bone.length_squared());
        if !is_beyond && figure.parts.iter().any(|part| part.node == lower) {
            map[limb[1]] = None;
        }
    }
    map
}

/// Whether the figure is rigged: it has a skin, or a branching hierarchy of rigid meshes. A statue has neither.
fn has_bones(figure: &Figure, rest: &RestPose) -> bool {
    let is_branch = |&node: &usize| {
        let parts_from =
            |parent: usize| rest.load[node] < rest.load[parent] && rest.places[node] != rest.places[parent];
        rest.load[node] > 0.0 && figure.nodes[node].parent.is_some_and(parts_from)
    };
    figure.skins.iter().any(|skin| skin.len() > 1)
        || figure.parts.iter().any(|part| figure.lineage(part.node).filter(is_branch).count() > 1)
}
