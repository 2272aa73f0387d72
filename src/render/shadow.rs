//! The pass that draws the cascaded shadow map.

use super::Purpose;
use super::actors::Posed;
use super::pass::Pass;
use super::states::CASTING;
use super::targets::infallible;
use crate::frame::{Frame, Frustum, Quality};
use glam::camera::rh::{proj::opengl, view};
use glam::{Mat3, Mat4, Vec2, Vec3};
use three_d::context::{self as gl, HasContext};
use three_d::core::{ClearState, Context, DepthTexture2D, Program, Viewport, Wrapping, f24};

/// Metres beyond the shadowed space from which something can still cast into it.
const CASTER_REACH: f32 = 50.0;
/// Metres past it in which a cascade fades out.
const FADE_DEPTH: f32 = 5.0;
/// Metres that the near cascade reaches each way, from a point so far ahead of the camera.
const NEAR_REACH: f32 = 13.0;
const NEAR_AHEAD: f32 = 9.0;

/// Depths as the key light sees them, for the near cascade on the left and the far one on the right.
/// For a frame with no shadow map, each is one texel that nothing reads.
pub struct ShadowMap {
    depths: DepthTexture2D,
}

/// One cascade's view.
#[derive(Clone, Copy, Default)]
pub struct Cascade {
    /// From the world to its clip space.
    pub matrix: Mat4,
    /// Metres across a texel; zero if it is not drawn.
    pub texel_size: f32,
}

/// The near cascade and the far one.
#[derive(Default)]
pub struct Cascades {
    pub each: [Cascade; 2],
    /// The share of a cascade that a texel takes; zero if there are no shadows.
    pub texel: f32,
}

impl ShadowMap {
    /// A shadow map with cascades of `size` by `size` texels.
    pub fn new(context: &Context, size: u32) -> Self {
        let depths = DepthTexture2D::new::<f24>(context, 2 * size, size, Wrapping::ClampToEdge, Wrapping::ClampToEdge);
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

    /// Changes to the size for a `quality`. The warm-up gets the least at which the pass runs.
    pub fn fit(&mut self, context: &Context, quality: Quality, is_needed: bool, purpose: Purpose) {
        let size = match quality {
            _ if !is_needed => 1,
            _ if purpose == Purpose::WarmUp => 2,
            Quality::High => 2048,
            Quality::Low | Quality::Medium => 1280,
        };
        if self.depths.height() != size {
            *self = Self::new(context, size);
        }
    }

    /// The far cascade holds the frame's shadowed space. A near one is of use only if the camera is in that.
    pub fn cascades(&self, frame: &Frame, may_have_near: bool) -> Cascades {
        let (size, camera, shadowed) = (self.depths.height() as f32, frame.camera, frame.shadowed);
        if size == 1.0 {
            return Cascades::default();
        }
        let turn = view::look_to_mat4(Vec3::ZERO, -frame.atmosphere.toward_key.normalize(), Vec3::Y);
        // Snapped to whole texels, so that shadow edges do not shimmer.
        let cascade = |middle: Vec3, reach: Vec3| {
            let (middle, step) = (turn.transform_point3(middle), 2.0 * reach.truncate() / size);
            let snapped: Vec2 = (middle.truncate() / step).round() * step;
            let (low, high) = (snapped - reach.truncate(), snapped + reach.truncate());
            let [near, far] = [-middle.z - reach.z - CASTER_REACH, reach.z - middle.z + FADE_DEPTH];
            let matrix = opengl::orthographic(low.x, high.x, low.y, high.y, near, far) * turn;
            Cascade { matrix, texel_size: step.max_element() }
        };
        // Whole metres, so that rounding in the bounds cannot change the size of a texel.
        let far = cascade(shadowed.center(), (Mat3::from_mat4(turn).abs() * shadowed.size().round() / 2.0).ceil());
        let ahead = camera.eye + camera.turn * Vec3::NEG_Z * NEAR_AHEAD;
        let has_near = may_have_near && ahead.distance(ahead.clamp(shadowed.min, shadowed.max)) < NEAR_AHEAD / 2.0;
        let near = if has_near { cascade(ahead, Vec3::splat(NEAR_REACH)) } else { Cascade::default() };
        Cascades { each: [near, far], texel: 1.0 / size }
    }

    pub fn bind(&self, program: &Program) {
        if program.requires_uniform("shadowMap") {
            program.use_depth_texture("shadowMap", &self.depths);
        }
    }
}

impl Pass<'_> {
    pub fn draw_shadows(&self, actors: &[Posed], cascades: &Cascades) {
        let (Some(hdr), true) = (&self.programs.hdr, cascades.texel > 0.0) else { return };
        let (frame, target) = (self.frame, self.renderer.shadow.depths.as_depth_target());
        let size = target.height();
        let Ok(_) = target.clear(ClearState::depth(1.0)).write(infallible(|| {
            for (index, cascade) in (0..).zip(cascades.each).filter(|(_, cascade)| cascade.texel_size > 0.0) {
                let viewport = Viewport { x: index * size as i32, y: 0, width: size, height: size };
                let lit = Frustum::new(cascade.matrix, frame);
                hdr.prop_shadow.use_uniform("cascade", index);
                hdr.prop_shadow.draw_with(CASTING, viewport, || {
                    let casters = frame.props.iter().filter(|prop| prop.casts);
                    casters.for_each(|prop| self.draw_prop(&hdr.prop_shadow, prop, &lit));
                });
                hdr.actor_shadow.use_uniform("cascade", index);
                self.draw_actor_shadows(&hdr.actor_shadow, &self.within(actors, &lit), viewport);
            }
        }));
    }
}
