//! Applies the morph targets that a mesh has on by default.

use super::accessor::Accessor;
use super::buffers::Buffers;
use super::json::Json;
use crate::avatar::figure::Part;
use crate::avatar::import::Result;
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
