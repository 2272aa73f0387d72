//! Ground that grass grows on, and how many blades each part of it gets.

use super::{CustomShader, Frame, Frustum, Quality, Rgb};
use crate::math::Bounds;
use glam::Vec4;
use std::rc::Rc;

/// Blades a square metre, close to the camera.
const DENSITY: f32 = 110.0;
/// Metres that a blade may reach from its root.
const TALLEST: f32 = 0.8;
/// A patch is drawn with the first of these counts that is enough. Each is a draw.
pub const BLADE_COUNTS: [u32; 6] = [8, 20, 48, 96, 180, 320];

/// A triangle of ground with grass on it. At most about 3 square metres get their full density.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    /// Each corner, with the grass's density there from 0 to 1.
    pub corners: [Vec4; 3],
    /// The blades' colour.
    pub color: Rgb,
}

/// Some grass. Its blades exist only in the vertex shader.
#[derive(Clone)]
pub struct Lawn {
    patches: Rc<[Patch]>,
    bounds: Bounds,
    /// A stage's own changes to it.
    pub shader: Option<&'static CustomShader>,
}

impl Quality {
    /// Metres within which every blade of grass is drawn, and past which none is.
    pub fn grass_reach(self) -> [f32; 2] {
        match self {
            Self::Low => [0.0; 2],
            Self::Medium => [6.0, 36.0],
            Self::High => [14.0, 64.0],
        }
    }
}

impl Lawn {
    /// Grass on these patches. Keep them close together, so that all can be culled at once.
    pub fn new(patches: Vec<Patch>, shader: Option<&'static CustomShader>) -> Self {
        let mut corners = patches.iter().flat_map(|patch| patch.corners).map(Vec4::truncate);
        let first = corners.next().unwrap_or_default();
        let bounds = corners.fold(Bounds::between(first, first), Bounds::including);
        Self { patches: patches.into(), bounds, shader }
    }

    /// Each patch that `frame` may show, with the blades that it has from close by, and the place in [`BLADE_COUNTS`]
    /// of those that it needs from here.
    pub fn seen<'a>(&'a self, frame: &Frame, frustum: &'a Frustum) -> impl Iterator<Item = (&'a Patch, f32, usize)> {
        let ([full, last], eye) = (frame.quality.grass_reach(), frame.camera.eye);
        // The squared metres to a box, if it is in the picture and within reach.
        let range = move |bounds: Bounds| {
            let square = eye.distance_squared(eye.clamp(bounds.min, bounds.max));
            (square < last * last && frustum.sees_box(bounds.center(), bounds.size() / 2.0 + TALLEST)).then_some(square)
        };
        let patches = if range(self.bounds).is_some() { &self.patches[..] } else { &[] };
        patches.iter().filter_map(move |patch| {
            let [a, b, c] = patch.corners.map(Vec4::truncate);
            range(Bounds::between(a, b).including(c)).map(|square| {
                let most = BLADE_COUNTS.len() - 1;
                let blades = (DENSITY * (b - a).cross(c - a).length() / 2.0).min(BLADE_COUNTS[most] as f32);
                let needed = blades * (full * full / square).min(1.0);
                (patch, blades, BLADE_COUNTS.iter().position(|count| *count as f32 >= needed).unwrap_or(most))
            })
        })
    }
}
