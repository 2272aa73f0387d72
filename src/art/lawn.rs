//! Sows grass on the triangles of a mesh.

use super::Pattern;
use crate::frame::{Mesh, Patch, Rgb};
use glam::Vec3;

/// Square metres above which a triangle is quartered, and above which it is too far out of the way to be sown.
const AREAS: [f32; 2] = [3.0, 14.0];
/// The least that the ground's normal may point up.
const STEEPEST: f32 = 0.72;

/// The patches on those triangles of a `pattern` whose first corner `is_wanted`, in their own colours.
pub fn sow(
    mesh: &Mesh,
    pattern: Pattern,
    is_wanted: &dyn Fn(Vec3) -> bool,
    density: &dyn Fn(Vec3) -> f32,
) -> Vec<Patch> {
    let mut patches = Vec::new();
    for triangle in mesh.indices.as_chunks::<3>().0 {
        let first = triangle[0] as usize;
        let is_sown =
            (mesh.surfaces[first][2] - f32::from(pattern as u8)).abs() < 0.5 && mesh.normals[first][1] > STEEPEST;
        if !is_sown || !is_wanted(mesh.positions[first].into()) {
            continue;
        }
        let [a, b, c] = triangle.map(|corner| Vec3::from(mesh.positions[corner as usize]));
        let area = (b - a).cross(c - a).length() / 2.0;
        let (color, _) = Rgb::from_bytes(mesh.colors[first]);
        let points = [a, b, c, a.midpoint(b), b.midpoint(c), c.midpoint(a)];
        let parts: &[[usize; 3]] = match area {
            _ if area > AREAS[1] => continue,
            _ if area > AREAS[0] => &[[0, 3, 5], [3, 1, 4], [5, 4, 2], [3, 4, 5]],
            _ => &[[0, 1, 2]],
        };
        let points = points.map(|point| point.extend(density(point)));
        let patch = |part: &[usize; 3]| Patch { corners: part.map(|i| points[i]), color };
        patches.extend(parts.iter().map(patch).filter(|patch| patch.corners.iter().any(|corner| corner.w > 0.0)));
    }
    patches
}
