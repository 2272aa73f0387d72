//! Second chains of bones that lie on the mapped ones, as Rigify's `ORG` and `DEF` do. The constraints
//! that moved them together are not in the file.

use crate::avatar::matching::{BoneMap, bare_name};
use crate::avatar::{Bone, Figure, RestPose};

/// The share of the distance from thigh to head within which two joints are in one place.
const SAME_PLACE: f32 = 0.01;

/// For each node that is not in the map, the bone that it doubles.
///
/// A lone node on a joint may be a pad or a helper of the bone above. So a twin has its bone's name
/// too, or is linked to a node on the next or the last joint.
pub fn of(figure: &Figure, rest: &RestPose, map: &BoneMap) -> Vec<Option<Bone>> {
    let places = Bone::ALL.map(|bone| map[bone].map(|node| rest.places[node]));
    let within = SAME_PLACE * map.place(Bone::LeftUpperLeg, rest).distance(map.place(Bone::Head, rest));
    let lies_on = |node: usize| {
        let is_there = |bone: &Bone| places[*bone as usize].is_some_and(|at| at.distance(rest.places[node]) < within);
        // Skip the hips, as what hangs from a root there is not part of them. Where joints coincide, the last bone
        // wins.
        let bone = Bone::ALL[1..].iter().copied().rfind(is_there).filter(|_| map.bone_of(node).is_none())?;
        let is_collar = rest.flesh[node].area > 0.0 && figure.hangs_from(map[bone]?, node);
        (!is_collar).then_some(bone)
    };
    let spots: Vec<Option<Bone>> = (0..figure.nodes.len()).map(lies_on).collect();
    let meaning = |node: usize| bare_name(&figure.nodes[node].name);

    let mut twins = vec![None; spots.len()];
    for (node, bone) in spots.iter().enumerate().filter_map(|(node, bone)| Some((node, (*bone)?))) {
        let above = figure.lineage(node).find(|&above| spots[above].is_some_and(|own| own.next() == Some(bone)));
        if let Some(above) = above {
            (twins[above], twins[node]) = (spots[above], Some(bone));
        } else if meaning(node).is_some_and(|own| map[bone].and_then(meaning) == Some(own)) {
            twins[node] = Some(bone);
        }
    }
    twins
}
