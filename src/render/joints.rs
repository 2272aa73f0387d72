//! Every actor's pose, in one texture.
//!
//! It is written before anything is drawn: on a tiled GPU, writing to a texture that a draw has read ends the render pass.

use crate::frame::Frame;
use three_d::core::{Context, Interpolation, Program, Texture2D, Wrapping};

/// Joints in a row of the texture, each of four texels.
pub const JOINTS_ACROSS: usize = 128;

/// The joints of each frame's actors, in order.
pub struct Joints(Texture2D);

impl Joints {
    pub fn new(context: &Context, rows: usize) -> Self {
        let (nearest, clamp, width) = (Interpolation::Nearest, Wrapping::ClampToEdge, 4 * JOINTS_ACROSS as u32);
        Self(Texture2D::new_empty::<[f32; 4]>(context, width, rows as u32, nearest, nearest, None, clamp, clamp))
    }

    pub fn fill(&mut self, context: &Context, frames: &[Frame]) {
        let mut joints = Vec::new();
        for actor in frames.iter().flat_map(|frame| &frame.actors) {
            joints.extend(actor.joints.iter().map(glam::Mat4::to_cols_array_2d));
        }
        let rows = joints.len().div_ceil(JOINTS_ACROSS);
        if rows > self.0.height() as usize {
            *self = Self::new(context, rows.next_power_of_two());
        }
        joints.resize(self.0.height() as usize * JOINTS_ACROSS, Default::default());
        // three-d takes the last row first.
        let rows: Vec<_> = joints.chunks(JOINTS_ACROSS).rev().collect();
        self.0.fill(rows.concat().as_flattened());
    }

    pub fn bind(&self, program: &Program) {
        program.use_texture("joints", &self.0);
    }
}
