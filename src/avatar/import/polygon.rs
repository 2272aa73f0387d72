//! Cuts polygons into triangles.

use glam::Vec3;

/// Clipping ears takes up to the cube of the corners, so larger polygons are taken to be convex.
const MAX_CONCAVE: usize = 32;

/// Calls `triangle` with the corners of each of a polygon's triangles, keeping its winding.
pub fn triangulate(points: &[Vec3], mut triangle: impl FnMut([usize; 3])) {
    if !(4..=MAX_CONCAVE).contains(&points.len()) {
        return (2..points.len()).for_each(|i| triangle([0, i - 1, i]));
    }
    let normal: Vec3 = points.windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0])).sum();
    let turn = |a: usize, b: usize, c: usize| (points[b] - points[a]).cross(points[c] - points[a]).dot(normal);
    let mut ring: [usize; MAX_CONCAVE] = std::array::from_fn(|i| i);
    for length in (3..=points.len()).rev() {
        let ear = |tip: usize| [ring[tip - 1], ring[tip % length], ring[(tip + 1) % length]];
        let is_clear = |[a, b, c]: [usize; 3]| {
            let covers = |&p: &usize| {
                ![a, b, c].contains(&p) && turn(a, b, p) >= 0.0 && turn(b, c, p) >= 0.0 && turn(c, a, p) >= 0.0
            };
            turn(a, b, c) > 0.0 && !ring[..length].iter().any(covers)
        };
        let tip = (1..=length).find(|&tip| is_clear(ear(tip))).unwrap_or(1);
        triangle(ear(tip));
        ring.copy_within(tip % length + 1..length, tip % length);
    }
}
