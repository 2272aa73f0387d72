//! Reads a Collada skin: its joints, and the weights of each position.

use super::xml::Element;
use super::{group_size, input, matrix, offset};
use crate::avatar::figure::{Figure, Skin};
use crate::avatar::import::budget::{MAX_JOINTS, too_many_joints};
use crate::avatar::import::{Result, assemble, damaged, out_of_range};
use std::collections::HashMap;

/// The most nodes of one name that are told apart.
const MOST_NAMESAKES: usize = 16;

/// The joints that move one position, each with its weight.
pub type Influences = [(u16, f32); 4];

/// The nodes that each name may mean. Exporters name a joint by its `sid`, its `id` or its `name`.
pub struct JointNames<'d>(HashMap<&'d str, Vec<usize>>);

impl<'d> JointNames<'d> {
    pub fn new(nodes: &[(Element<'d>, Option<usize>)]) -> Self {
        let mut names: HashMap<_, Vec<usize>> = HashMap::new();
        for attribute in ["sid", "id", "name"] {
            for (node, (element, _)) in nodes.iter().enumerate() {
                let namesakes = names.entry(element.get(attribute)).or_default();
                namesakes.extend((namesakes.len() < MOST_NAMESAKES).then_some(node));
            }
        }
        Self(names)
    }

    /// Of several, the one under `root`.
    fn find(&self, name: &str, root: Option<usize>, figure: &Figure) -> Option<usize> {
        let nodes = self.0.get(name)?;
        nodes.iter().copied().find(|node| root.is_some_and(|root| figure.hangs_from(*node, root))).or(Some(nodes[0]))
    }
}

/// Both are empty if there is no `skin`.
pub fn read(skin: Element, instance: Element, names: &JointNames, figure: &Figure) -> Result<(Skin, Vec<Influences>)> {
    let (header, table, budget) = (skin.child("joints"), skin.child("vertex_weights"), &skin.document.budget);
    let listed = input(header, "JOINT");
    let listed = listed.child("Name_array").or(listed.child("IDREF_array")).words()?;
    if listed.len() > MAX_JOINTS {
        return Err(too_many_joints());
    }
    budget.spend(listed.len(), 16 << 10)?;
    let root = names.find(instance.child("skeleton").text().trim_start_matches('#'), None, figure);
    let shape = matrix(&skin.child("bind_shape_matrix").numbers()?);
    let binds = input(header, "INV_BIND_MATRIX").child("float_array").numbers()?;
    let mut joints = Skin::new();
    for (i, name) in listed.into_iter().enumerate() {
        let node =
            names.find(name, root, figure).ok_or_else(|| damaged("a skin names a joint that is not in the scene"))?;
        joints.push((node, matrix(binds.get(16 * i..).unwrap_or_default()) * shape));
    }
    if joints.is_empty() {
        return Ok((joints, Vec::new()));
    }

    let shares = input(table, "WEIGHT").child("float_array").numbers()?;
    let [joint_at, share_at] =
        ["JOINT", "WEIGHT"].map(|semantic| offset(table.child_with("input", "semantic", semantic)));
    let (counts, indices) = (table.child("vcount").indices()?, table.child("v").indices()?);
    budget.spend(counts.len(), size_of::<[(u16, f32); 4]>())?;
    let (mut influences, mut weights) = (indices.chunks_exact(group_size(table)), vec![[(0, 0.0); 4]; counts.len()]);
    for (four, count) in weights.iter_mut().zip(counts) {
        // A joint of -1 is the mesh's own place.
        for influence in influences.by_ref().take(count as usize).filter(|it| it[joint_at] != u32::MAX) {
            let share =
                shares.get(influence[share_at] as usize).filter(|_| (influence[joint_at] as usize) < joints.len());
            assemble::add_influence(four, influence[joint_at] as u16, *share.ok_or_else(|| out_of_range("a joint"))?)?;
        }
    }
    Ok((joints, weights))
}
