//! Copies a frame's images to the GPU.

use crate::frame::Image;
use three_d::core::{Context, Interpolation, Mipmap, Texture2D, Texture2DArray, Vec3, Wrapping};

/// Pixels across an image up to which it is a palette or pixel art, and must not be blurred.
const PIXEL_ART: u32 = 128;

pub fn vector(vector: glam::Vec3) -> Vec3 {
    vector.to_array().into()
}

/// An actor's colours or mask.
pub fn image(context: &Context, image: &Image) -> Texture2D {
    let (smooth, repeat) = (Interpolation::Linear, Wrapping::Repeat);
    let enlarged = if image.width.max(image.height) <= PIXEL_ART { Interpolation::Nearest } else { smooth };
    let mipmap = Some(Mipmap::default());
    let texture =
        Texture2D::new_empty::<[u8; 4]>(context, image.width, image.height, smooth, enlarged, mipmap, repeat, repeat);
    texture.fill(&image.layers[0]);
    texture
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
