//! A sideways bend of the world ahead, with which a straight track seems to wind, or to run downhill.

use glam::FloatExt;

/// How many knots a swerve has.
pub const KNOTS: usize = 28;
/// Metres between two. A polygon that spans no knot stays flat, so nothing built between them cracks.
pub const KNOT_SPACING: f32 = 10.0;

/// How far the world is moved to the right at each depth, and how far the sky has turned for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Swerve {
    /// The z of the first knot. The others follow toward -z.
    pub from: f32,
    /// Metres to the right at each knot.
    pub offsets: [f32; KNOTS],
    /// Radians that the way ahead has turned to the right, under the clouds and the stars.
    pub heading: f32,
    /// Metres that the world is sheared down for each metre ahead of the eye, which hides nothing.
    pub slope: f32,
}

impl Swerve {
    /// Metres to the right at a depth. `shaders/popup.glsl` does the same.
    pub fn at(&self, z: f32) -> f32 {
        let along = ((self.from - z) / KNOT_SPACING).clamp(0.0, KNOTS as f32 - 1.001);
        self.offsets[along as usize].lerp(self.offsets[along as usize + 1], along.fract())
    }
}
