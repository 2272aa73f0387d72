//! Point lights.

use crate::math::{Bounds, sort_by};
use glam::Vec3;
use smallvec::SmallVec;

/// The most point lights on one prop or actor. A frame may have any number.
pub const MAX_LIGHTS: usize = 12;

/// A point light. It casts no shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Where it is.
    pub at: Vec3,
    /// Linear light, at its brightest.
    pub color: Vec3,
    /// Metres at which it has faded to nothing.
    pub reach: f32,
    /// The space that it lights. Make that a room, and it will not shine through the walls.
    pub within: Bounds,
}

impl Light {
    /// A light that nothing shuts in.
    pub fn new(at: Vec3, color: Vec3, reach: f32) -> Self {
        Self { at, color, reach, within: Bounds::around(at, Vec3::splat(2.0 * reach)) }
    }

    /// This light, and its room, moved by `offset`.
    #[must_use]
    pub fn moved(self, offset: Vec3) -> Self {
        Self { at: self.at + offset, within: self.within.moved(offset), ..self }
    }

    /// Its light at a point, whichever way that faces. `shaders/lamps.glsl` has the same falloff.
    pub fn near(&self, point: Vec3) -> Vec3 {
        let left = (1.0 - self.at.distance_squared(point) / (self.reach * self.reach)).max(0.0);
        self.color * left * left * left * f32::from(self.within.touches(&Bounds::between(point, point)))
    }

    /// Those of `lights` that reach a box. Of too many, the brightest there and nearest to the `eye` are kept.
    pub fn reaching(lights: &[Self], bounds: Bounds, eye: Vec3) -> SmallVec<[Self; MAX_LIGHTS]> {
        let gap = |light: &Self| light.at.distance(light.at.clamp(bounds.min, bounds.max));
        let reaches = |light: &&Self| light.within.touches(&bounds) && gap(light) < light.reach;
        let mut kept: SmallVec<[Self; MAX_LIGHTS]> = lights.iter().filter(reaches).copied().collect();
        if kept.len() > MAX_LIGHTS {
            let worth =
                |light: &Self| light.color.max_element() * (light.reach - gap(light)) / (1.0 + light.at.distance(eye));
            sort_by(&mut kept, |a, b| worth(b).total_cmp(&worth(a)));
            kept.truncate(MAX_LIGHTS);
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_gets_the_lights_that_reach_it_and_of_too_many_the_nearest() {
        let row: Vec<_> = (0..30u8).rev().map(|x| Light::new(Vec3::X * f32::from(x), Vec3::ONE, 1.5)).collect();
        let places = |length: f32| -> Vec<f32> {
            let bounds = Bounds::between(Vec3::ZERO, Vec3::new(length, 1.0, 1.0));
            Light::reaching(&row, bounds, Vec3::ZERO).iter().map(|light| light.at.x).collect()
        };
        assert_eq!(places(1.0), [2.0, 1.0, 0.0]);
        assert_eq!(places(30.0), (0..MAX_LIGHTS).map(|x| x as f32).collect::<Vec<_>>());
    }
}
