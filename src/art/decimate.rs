//! Decimation by vertex clustering: levels of detail for what is far away.

use crate::frame::Mesh;
use crate::math::scatter;
use glam::{IVec2, IVec3, Vec3, Vec3Swizzles};

/// A copy of `mesh` with nothing finer than `grain` metres. Large triangles stay as they are, and the corners of the
/// rest gather on one point in each cube of that size. `is_seen` is given a triangle's first corner and its normal.
pub fn decimated(mesh: &Mesh, grain: f32, is_seen: &dyn Fn(Vec3, Vec3) -> bool) -> Mesh {
    let area = |mesh: &Mesh, corners: &[u32]| {
        let [a, b, c] = [0, 1, 2].map(|i| Vec3::from(mesh.positions[corners[i] as usize]));
        (b - a).cross(c - a).length() / 2.0
    };
    let mut is_pinned = vec![false; mesh.positions.len()];
    for corners in mesh.indices.chunks(3).filter(|corners| area(mesh, corners) > 0.6 * grain * grain) {
        corners.iter().for_each(|&corner| is_pinned[corner as usize] = true);
    }
    let mut decimated_mesh = Mesh { indices: Vec::new(), ..mesh.clone() };
    // A hash table of cells. On a collision, the second cell's vertices are left unmerged.
    let mut slots: Vec<Option<(IVec3, [f32; 3])>> = vec![None; 4 * mesh.positions.len()];
    for (position, is_pinned) in decimated_mesh.positions.iter_mut().zip(is_pinned) {
        let cube = (Vec3::from(*position) / grain).floor().as_ivec3();
        let slot = scatter(cube.xz() + IVec2::X * 977 * cube.y) * (slots.len() - 1) as f32;
        let (owner, point) = *slots[slot as usize].get_or_insert((cube, *position));
        if owner == cube && !is_pinned {
            *position = point;
        }
    }
    for corners in mesh.indices.chunks(3) {
        let first = corners[0] as usize;
        if area(&decimated_mesh, corners) > 0.02 * grain * grain
            && is_seen(mesh.positions[first].into(), mesh.normals[first].into())
        {
            decimated_mesh.indices.extend_from_slice(corners);
        }
    }
    decimated_mesh
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::{Builder, Paint, forms};
    use crate::math::Seed;

    #[test]
    fn what_is_small_goes_and_what_is_large_does_not_move() {
        let fine = Builder::model(Seed::from_text("coarse").stream("mesh", 0), true, |b| {
            forms::ball(b, [0.5; 3], [0.2; 3], Paint::hex(0));
            b.floor([0.1, 9.0], [9.0, 0.1], 0.1, Paint::hex(0));
        });
        let decimated_mesh = decimated(&fine.mesh, 1.0, &|_, _| true);
        assert_eq!(decimated_mesh.triangles(), 2);
        assert!(
            decimated_mesh
                .indices
                .iter()
                .all(|&i| decimated_mesh.positions[i as usize] == fine.mesh.positions[i as usize])
        );
    }
}
