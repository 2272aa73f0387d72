//! Axis-aligned boxes.

use glam::{Mat3, Mat4, Vec3};
use serde::Serialize;

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bounds {
    /// The corner with the least coordinates.
    pub min: Vec3,
    /// The corner with the greatest coordinates.
    pub max: Vec3,
}

impl Bounds {
    /// The box with these opposite corners, in either order.
    pub fn between(a: Vec3, b: Vec3) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The box of `size` around `center`.
    pub fn around(center: Vec3, size: Vec3) -> Self {
        Self::between(center - size * 0.5, center + size * 0.5)
    }

    /// The box of `size` whose underside is centred on `base`.
    pub fn standing(base: Vec3, size: Vec3) -> Self {
        Self::around(base + Vec3::Y * size.y * 0.5, size)
    }

    /// The smallest box that holds this one and `point`.
    pub fn including(self, point: Vec3) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }

    /// This box with every face moved out by `margin`.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// This box moved by `offset`.
    pub fn moved(self, offset: Vec3) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// The smallest box that holds this one once it is transformed by `place`.
    pub fn placed(self, place: &Mat4) -> Self {
        Self::around(place.transform_point3(self.center()), Mat3::from_mat4(*place).abs() * self.size())
    }

    /// The space that this box passes through when it moves by `motion`.
    pub fn swept(self, motion: Vec3) -> Self {
        Self { min: self.min + motion.min(Vec3::ZERO), max: self.max + motion.max(Vec3::ZERO) }
    }

    /// Whether the boxes share any point.
    pub fn touches(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Whether `other` lies wholly inside this box.
    pub fn holds(&self, other: &Self) -> bool {
        self.min.cmple(other.min).all() && other.max.cmple(self.max).all()
    }

    /// The middle of the box.
    pub fn center(&self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    /// Width, height and depth.
    pub fn size(&self) -> Vec3 {
        self.max - self.min
    }
}
