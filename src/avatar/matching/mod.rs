//! Finds the humanoid among a figure's nodes: from the file's own table, from names, or from the
//! skeleton's shape. Whatever is found has to pass the same check of its geometry.

mod check;
mod copies;
mod names;
mod shape;
mod trunk;

pub use check::{Flaw, Heading, check};
pub use copies::join_copies;

use super::{Bone, Figure, Rest};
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

    fn swap_sides(&mut self) {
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

/// The figure's humanoid, or what keeps it from being one.
pub fn find(figure: &Figure, rest: &Rest) -> Result<BoneMap, Flaw> {
    let mut declared = BoneMap::default();
    figure.declared.iter().for_each(|&(bone, node)| declared[bone] = Some(node));
    let guesses = [declared, names::guess(figure, rest)].into_iter();
    let mut flaws = Vec::new();
    for mut map in guesses.chain(std::iter::once_with(|| shape::guesses(figure, rest)).flatten()) {
        match check(&map, rest) {
            Ok(heading) => {
                // Many rigs are named from the modeller's left and right, not the figure's own.
                if check::toes_ahead(&map, rest, &heading) < -0.04 {
                    map.swap_sides();
                }
                return Ok(map);
            }
            // A beast's other bones may happen to pass for a person's.
            Err(Flaw::FourLegs) if flaws.len() < 2 => return Err(Flaw::FourLegs),
            Err(flaw) => flaws.push(flaw),
        }
    }
    let has_bones = !figure.skins.is_empty() || (0..figure.nodes.len()).any(|node| figure.lineage(node).count() > 4);
    Err(match flaws.iter().position(|flaw| *flaw == Flaw::FourLegs) {
        _ if !has_bones => Flaw::NoSkeleton,
        Some(_) => Flaw::FourLegs,
        None => flaws.swap_remove(1),
    })
}
