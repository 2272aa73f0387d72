//! Copies a frame's images to the GPU.

use crate::frame::Image;
use crate::frame::look::{Sampler, Wrap};
use std::cell::Cell;
use three_d::context::{self as gl, HasContext};
use three_d::core::{Context, Interpolation, Mipmap, Program, Texture2D, Texture2DArray, Vec3, Wrapping};

/// Pixels across an image up to which it is taken for a palette or pixel art, which must not be blurred.
const PIXEL_ART: u32 = 128;

pub fn vector(vector: glam::Vec3) -> Vec3 {
    vector.to_array().into()
}

/// One of an actor's images.
pub struct Picture {
    texture: Texture2D,
    /// How it was last read. Two materials may read one image in different ways.
    sampler: Cell<Option<Sampler>>,
}

impl Picture {
    pub fn new(context: &Context, image: &Image) -> Self {
        let (smooth, repeat, mipmap) = (Interpolation::Linear, Wrapping::Repeat, Some(Mipmap::default()));
        let texture =
            Texture2D::new_empty::<[u8; 4]>(context, image.width, image.height, smooth, smooth, mipmap, repeat, repeat);
        texture.fill(&image.layers[0]);
        Self { texture, sampler: Cell::new(None) }
    }

    /// Gives it to `program` as the uniform called `name`.
    pub fn bind(&self, context: &Context, program: &Program, name: &str, sampler: Sampler) {
        program.use_texture(name, &self.texture);
        if self.sampler.replace(Some(sampler)) == Some(sampler) {
            return;
        }
        let [u, v] = sampler.wrap.map(|wrap| match wrap {
            Wrap::Repeat => gl::REPEAT,
            Wrap::Clamp => gl::CLAMP_TO_EDGE,
            Wrap::Mirror => gl::MIRRORED_REPEAT,
        });
        let is_smooth = sampler.is_smooth.unwrap_or(self.texture.width().max(self.texture.height()) > PIXEL_ART);
        let filter = if is_smooth { gl::LINEAR } else { gl::NEAREST };
        for (name, value) in [(gl::TEXTURE_WRAP_S, u), (gl::TEXTURE_WRAP_T, v), (gl::TEXTURE_MAG_FILTER, filter)] {
            // SAFETY: WebGL checks every argument. The texture has just been bound.
            unsafe { context.tex_parameter_i32(gl::TEXTURE_2D, name, value as i32) };
        }
    }
}

/// The surface patterns, which `shaders/pattern.glsl` filters.
pub fn patterns(context: &Context, image: &Image) -> Texture2DArray {
    let (smooth, repeat) = (Interpolation::Linear, Wrapping::Repeat);
    let mipmap = Mipmap::default();
    let (width, height, depth) = (image.width, image.height, image.layers.len() as u32);
    let texture = Texture2DArray::new_empty::<[u8; 4]>(
        context,
        width,
        height,
        depth,
        smooth,
        smooth,
        Some(mipmap),
        repeat,
        repeat,
    );
    texture.fill(&image.layers.iter().map(Vec::as_slice).collect::<Vec<_>>());
    texture
}
