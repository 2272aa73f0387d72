//! Morph targets: those that a mesh has on by default, and those that make its expressions.

use super::accessor::Accessor;
use super::buffers::Buffers;
use super::json::Json;
use crate::avatar::figure::Part;
use crate::avatar::import::Result;
use crate::frame::look::Expression;
use glam::Vec3;

/// Moves a part by its primitive's `targets`, each as far as its weight. `used` has the file's index of each vertex.
pub fn apply(part: &mut Part, used: &[u32], targets: &Json, weights: &Json, buffers: &Buffers) -> Result<()> {
    for (target, weight) in targets.list().iter().zip(weights.list()) {
        let Some(weight) = weight.number().map(|weight| weight as f32).filter(|weight| *weight != 0.0) else {
            continue;
        };
        for (name, vectors) in [("POSITION", &mut part.positions), ("NORMAL", &mut part.normals)] {
            if !target[name].exists() {
                continue;
            }
            buffers.budget.morph(vectors.len())?;
            let offsets = Accessor::new(&target[name], buffers)?.holding(0, 3)?;
            for (vector, &vertex) in vectors.iter_mut().zip(used) {
                let moved = *vector + Vec3::from(offsets.get(vertex as usize)) * weight;
                *vector = if moved.is_finite() { moved } else { *vector };
            }
        }
    }
    Ok(())
}

/// Gives a part its expressions, each the sum of some of its `targets` at their weights.
pub fn add_expressions(
    part: &mut Part,
    used: &[u32],
    targets: &Json,
    keys: &[(Expression, usize, f32)],
    buffers: &Buffers,
) -> Result<()> {
    buffers.budget.morph(keys.len())?;
    for &(expression, target, weight) in keys {
        let Some(index) = targets.list().get(target).map(|target| &target["POSITION"]).filter(|it| it.exists()) else {
            continue;
        };
        buffers.budget.expression(used.len())?;
        let offsets = Accessor::new(index, buffers)?.holding(0, 3)?;
        for (sum, &vertex) in part.morph(expression).iter_mut().zip(used) {
            *sum += Vec3::from(offsets.get(vertex as usize)) * weight;
        }
    }
    Ok(())
}
