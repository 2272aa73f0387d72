//! The shadow map.

use crate::frame::{Frame, Quality};
use crate::math::Bounds;
use glam::camera::rh::{proj::opengl, view};
use glam::{Mat3, Mat4, Vec2, Vec3};
use std::convert::Infallible;
use three_d::context::{self as gl, HasContext};
use three_d::core::{ClearState, Context, DepthTexture2D, Program, Viewport, Wrapping};

/// Metres beyond the shadowed space from which something can still cast into it.
const CASTER_REACH: f32 = 50.0;

/// Depths as the key light sees them. For a frame with no shadow map it is one texel that nothing reads.
pub struct ShadowMap {
    depths: DepthTexture2D,
}

impl ShadowMap {
    /// Changes to the size that `frame` needs.
    pub fn fit(&mut self, context: &Context, frame: &Frame) {
        let size = match frame.quality {
            _ if !frame.has_shadow_map() => 1,
            Quality::High => 4096,
            Quality::Low | Quality::Medium => 2048,
        };
        if self.depths.width() != size {
            *self = Self::sized(context, size);
        }
    }

    /// A shadow map of `size` by `size` texels.
    pub fn sized(context: &Context, size: u32) -> Self {
        let depths = DepthTexture2D::new::<f32>(context, size, size, Wrapping::ClampToEdge, Wrapping::ClampToEdge);
        // three-d has no setting for filtered depth comparison.
        for (name, value) in [
            (gl::TEXTURE_COMPARE_MODE, gl::COMPARE_REF_TO_TEXTURE),
            (gl::TEXTURE_MIN_FILTER, gl::LINEAR),
            (gl::TEXTURE_MAG_FILTER, gl::LINEAR),
        ] {
            // SAFETY: the new texture is still bound, and WebGL checks every argument.
            unsafe { context.tex_parameter_i32(gl::TEXTURE_2D, name, value as i32) };
        }
        Self { depths }
    }

    /// The share of the map that one texel takes; zero if there are no shadows.
    pub fn texel(&self) -> f32 {
        if self.depths.width() > 1 { 1.0 / self.depths.width() as f32 } else { 0.0 }
    }

    /// From the world to the map's clip space. Snapped to whole texels, so that shadow edges do not shimmer.
    pub fn matrix(&self, shadowed: Bounds, toward_key: Vec3) -> Mat4 {
        let turn = view::look_to_mat4(Vec3::ZERO, -toward_key, Vec3::Y);
        // Whole metres, so that rounding in the bounds cannot change the size of a texel.
        let reach = (Mat3::from_mat4(turn).abs() * shadowed.size().round() / 2.0).ceil();
        let middle = turn.transform_point3(shadowed.center());
        let step = 2.0 * reach.truncate() / self.depths.width() as f32;
        let snapped: Vec2 = (middle.truncate() / step).round() * step;
        let (low, high) = (snapped - reach.truncate(), snapped + reach.truncate());
        opengl::orthographic(low.x, high.x, low.y, high.y, -middle.z - reach.z - CASTER_REACH, reach.z - middle.z)
            * turn
    }

    /// Has `draw` fill the map, if there are shadows.
    pub fn write(&self, draw: impl FnOnce(Viewport)) {
        if self.texel() > 0.0 {
            let target = self.depths.as_depth_target();
            let Ok(_) = target.clear(ClearState::depth(1.0)).write(|| {
                draw(target.viewport());
                Ok::<(), Infallible>(())
            });
        }
    }

    pub fn bind(&self, program: &Program) {
        if program.requires_uniform("shadowMap") {
            program.use_depth_texture("shadowMap", &self.depths);
        }
    }
}
