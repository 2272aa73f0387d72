//! Distances and rays against one triangle.

use super::Separation;
use super::collider::Axis;
use crate::math::Bounds;
use glam::Vec3;
use serde::Serialize;

/// A two-sided triangle. One with no area acts as its edges.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Triangle {
    corners: [Vec3; 3],
    /// Zero when there is no area.
    normal: Vec3,
}

impl Triangle {
    /// The triangle with these corners, in either winding.
    pub fn new(corners: [Vec3; 3]) -> Self {
        let [a, b, c] = corners.map(|corner| corner.to_array().map(f64::from));
        // In doubles, as a long thin triangle's normal is a small difference of large products.
        let cross = |i: usize, j: usize| (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
        let area = Vec3::new(cross(1, 2) as f32, cross(2, 0) as f32, cross(0, 1) as f32);
        let longest = corners[0].distance(corners[1]).max(corners[0].distance(corners[2]));
        let has_area = area.length() > 1e-5 * longest;
        Self { corners, normal: if has_area { area.normalize_or_zero() } else { Vec3::ZERO } }
    }

    /// Its corners.
    pub fn corners(&self) -> [Vec3; 3] {
        self.corners
    }

    pub(super) fn bounds(&self) -> Bounds {
        let [a, b, c] = self.corners;
        Bounds::between(a, b).including(c)
    }

    pub(super) fn moved(self, offset: Vec3) -> Self {
        Self { corners: self.corners.map(|corner| corner + offset), ..self }
    }

    pub(super) fn to_axis(self, axis: Axis) -> Separation {
        let heights = [axis.low, axis.high()].map(|end| (end - self.corners[0]).dot(self.normal));
        let side = if heights[0] + heights[1] < 0.0 { -1.0 } else { 1.0 };
        let normal = self.normal * side;
        let [low, high] = heights.map(|height| height * side);

        // The point of the axis that is nearest the plane, or passes through it.
        let share = if low * high < 0.0 { low / (low - high) } else { f32::from(high < low) };
        if self.covers(axis.low + Vec3::Y * (axis.length * share)) {
            return Separation { gap: low.min(high), normal };
        }
        // Otherwise the nearest point is on an edge: an end over the face is never nearer than
        // the place where the axis leaves the face on its way toward the plane.
        let [a, b, c] = self.edges().map(|(from, to)| edge_to_axis(from, to, axis));
        let nearer = |p: Vec3, q: Vec3| if q.length_squared() < p.length_squared() { q } else { p };
        Separation::along(nearer(nearer(a, b), c), normal.normalize_or(Vec3::X))
    }

    pub(super) fn ray(&self, origin: Vec3, direction: Vec3) -> Option<(f32, Vec3)> {
        let closing = direction.dot(self.normal);
        let distance = (self.corners[0] - origin).dot(self.normal) / closing;
        let hits = distance >= 0.0 && distance.is_finite() && self.covers(origin + direction * distance);
        hits.then(|| (distance, self.normal * -closing.signum()))
    }

    fn edges(&self) -> [(Vec3, Vec3); 3] {
        let [a, b, c] = self.corners;
        [(a, b), (b, c), (c, a)]
    }

    /// Whether `point` lies over the face. The slack keeps rays out of the seam between two faces.
    fn covers(&self, point: Vec3) -> bool {
        let inside = |(from, to): (Vec3, Vec3)| (to - from).cross(point - from).dot(self.normal) >= -1e-6;
        self.normal != Vec3::ZERO && self.edges().into_iter().all(inside)
    }
}

/// The shortest offset from the edge to the axis.
fn edge_to_axis(from: Vec3, to: Vec3, axis: Axis) -> Vec3 {
    let (edge, offset) = (to - from, axis.low - from);
    let nearest_share = |edge: Vec3, offset: Vec3| {
        let length = edge.length_squared();
        if length > 1e-12 { (offset.dot(edge) / length).clamp(0.0, 1.0) } else { 0.0 }
    };
    // Seen from above the axis is a point. Find the edge's nearest point there, take the axis at
    // that height or at its nearer end, and find the edge's nearest point to that.
    let from_above = nearest_share(edge.with_y(0.0), offset.with_y(0.0));
    let on_axis = offset + Vec3::Y * (edge.y * from_above - offset.y).clamp(0.0, axis.length);
    on_axis - edge * nearest_share(edge, on_axis)
}
