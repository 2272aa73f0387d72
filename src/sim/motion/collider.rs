//! The shape of something that moves.

use super::Shape;
use crate::math::Bounds;
use glam::Vec3;
use serde::Serialize;

/// An upright capsule. Its position is always its lowest point, the feet.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Collider {
    /// Metres.
    pub radius: f32,
    /// Metres from the feet to the crown; at least twice the radius.
    pub height: f32,
    /// The gap kept from every solid, in metres. Below about 0.002 rounding eats it; above about
    /// 0.05 the body visibly floats.
    pub skin: f32,
}

impl Collider {
    /// A capsule with no straight part.
    pub const fn sphere(radius: f32, skin: f32) -> Self {
        Self { radius, height: radius * 2.0, skin }
    }

    /// The collider as a solid standing at `feet`, for rays and other characters to hit.
    pub fn shape_at(&self, feet: Vec3) -> Shape {
        Shape::Capsule { axis: self.axis_at(feet), radius: self.radius }
    }

    /// The box around the collider and its skin.
    pub fn bounds_at(&self, feet: Vec3) -> Bounds {
        self.axis_at(feet).bounds().grown(self.radius + self.skin)
    }

    pub(super) fn axis_at(&self, feet: Vec3) -> Axis {
        let length = (self.height - 2.0 * self.radius).max(0.0);
        Axis { low: feet + Vec3::Y * self.radius, length }
    }
}

/// The upright line segment that a capsule is grown from.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Axis {
    /// The lower end.
    pub low: Vec3,
    /// Metres to the upper end.
    pub length: f32,
}

impl Axis {
    pub(super) fn high(&self) -> Vec3 {
        self.low + Vec3::Y * self.length
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds { min: self.low, max: self.high() }
    }

    pub(super) fn moved(self, offset: Vec3) -> Self {
        Self { low: self.low + offset, ..self }
    }
}
