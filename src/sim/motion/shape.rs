//! Convex shapes, and how far a capsule or a ray is from each.

use super::collider::Axis;
use super::{Collider, Triangle};
use crate::math::Bounds;
use glam::Vec3;
use serde::Serialize;

/// The form of a solid. Every shape is convex, which sweeps rely on.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    /// An axis-aligned box.
    Box(Bounds),
    /// A two-sided triangle.
    Triangle(Triangle),
    /// A character; see [`Collider::shape_at`].
    Capsule {
        /// The line through its middle.
        axis: Axis,
        /// Metres.
        radius: f32,
    },
}

/// The shortest way from a shape to something else.
#[derive(Clone, Copy, Debug)]
pub struct Separation {
    /// Metres; negative when they overlap.
    pub gap: f32,
    /// The direction out of the shape.
    pub normal: Vec3,
}

impl Separation {
    /// Along `offset`, or along `fallback` when that is too short to have a direction.
    pub(super) fn along(offset: Vec3, fallback: Vec3) -> Self {
        let gap = offset.length();
        Self { gap, normal: if gap > 1e-6 { offset / gap } else { fallback } }
    }

    fn less(self, radius: f32) -> Self {
        Self { gap: self.gap - radius, ..self }
    }
}

impl Shape {
    /// The triangle with these corners.
    pub fn triangle(corners: [Vec3; 3]) -> Self {
        Self::Triangle(Triangle::new(corners))
    }

    /// The two triangles of a quad, whose corners are given in order round it.
    pub fn quad([a, b, c, d]: [Vec3; 4]) -> [Self; 2] {
        [[a, b, c], [a, c, d]].map(Self::triangle)
    }

    /// The box around the shape.
    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Box(bounds) => *bounds,
            Self::Triangle(triangle) => triangle.bounds(),
            Self::Capsule { axis, radius } => axis.bounds().grown(*radius),
        }
    }

    /// The shape moved by `offset`.
    #[must_use]
    pub fn moved(&self, offset: Vec3) -> Self {
        match *self {
            Self::Box(bounds) => Self::Box(bounds.moved(offset)),
            Self::Triangle(triangle) => Self::Triangle(triangle.moved(offset)),
            Self::Capsule { axis, radius } => Self::Capsule { axis: axis.moved(offset), radius },
        }
    }

    /// From this shape to the bare collider, without its skin, standing at `feet`.
    pub fn separation(&self, collider: &Collider, feet: Vec3) -> Separation {
        let mover = collider.axis_at(feet);
        let to_axis = match self {
            Self::Box(bounds) => box_to_axis(*bounds, mover),
            Self::Triangle(triangle) => triangle.to_axis(mover),
            Self::Capsule { axis, radius } => box_to_axis(axis.bounds(), mover).less(*radius),
        };
        to_axis.less(collider.radius)
    }

    /// The distance along a unit `direction` at which a ray enters the shape, and the normal
    /// there. A ray that starts inside does not hit, so a character's own rays leave it.
    pub fn ray(&self, origin: Vec3, direction: Vec3) -> Option<(f32, Vec3)> {
        match self {
            Self::Box(bounds) => ray_into_box(bounds, origin, direction),
            Self::Triangle(triangle) => triangle.ray(origin, direction),
            Self::Capsule { axis, radius } => ray_into_capsule(*axis, *radius, origin, direction),
        }
    }
}

/// An upright segment is as far from a box as its lower end is from the box stretched downward.
fn box_to_axis(bounds: Bounds, axis: Axis) -> Separation {
    let below = bounds.min - Vec3::Y * axis.length - axis.low;
    let above = axis.low - bounds.max;
    let outside = above.max(Vec3::ZERO) - below.max(Vec3::ZERO);
    if outside.length_squared() > 1e-12 {
        return Separation::along(outside, Vec3::Y);
    }
    let faces = [
        (above.y, Vec3::Y),
        (above.x, Vec3::X),
        (below.x, Vec3::NEG_X),
        (above.z, Vec3::Z),
        (below.z, Vec3::NEG_Z),
        (below.y, Vec3::NEG_Y),
    ];
    let (gap, normal) = faces.into_iter().fold(faces[0], |a, b| if b.0 > a.0 { b } else { a });
    Separation { gap, normal }
}

fn ray_into_box(bounds: &Bounds, origin: Vec3, direction: Vec3) -> Option<(f32, Vec3)> {
    let (mut enter, mut leave, mut normal) = (f32::NEG_INFINITY, f32::INFINITY, Vec3::ZERO);
    for (i, unit) in Vec3::AXES.into_iter().enumerate() {
        let (low, high) = (bounds.min[i] - origin[i], bounds.max[i] - origin[i]);
        if direction[i] == 0.0 {
            if low > 0.0 || high < 0.0 {
                return None;
            }
            continue;
        }
        let (a, b) = (low / direction[i], high / direction[i]);
        if a.min(b) > enter {
            (enter, normal) = (a.min(b), unit * -direction[i].signum());
        }
        leave = leave.min(a.max(b));
    }
    (enter >= 0.0 && enter <= leave).then_some((enter, normal))
}

fn ray_into_capsule(axis: Axis, radius: f32, origin: Vec3, direction: Vec3) -> Option<(f32, Vec3)> {
    let from_axis = |point: Vec3| point - point.clamp(axis.low, axis.high());
    if from_axis(origin).length() < radius {
        return None;
    }
    let into_ball = |offset: Vec3, direction: Vec3| {
        let (a, b) = (direction.length_squared(), offset.dot(direction));
        let discriminant = b * b - a * (offset.length_squared() - radius * radius);
        (a > 0.0 && discriminant >= 0.0).then(|| (-b - discriminant.sqrt()) / a)
    };
    let side = into_ball((origin - axis.low).with_y(0.0), direction.with_y(0.0))
        .filter(|t| (axis.low.y..=axis.high().y).contains(&(origin.y + direction.y * t)));
    let ends = [axis.low, axis.high()].map(|end| into_ball(origin - end, direction));
    let distance = ends.into_iter().chain([side]).flatten().filter(|t| *t >= 0.0).reduce(f32::min)?;
    Some((distance, from_axis(origin + direction * distance).normalize_or(-direction)))
}
