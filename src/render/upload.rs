//! Copies a frame's poses and images to the GPU.

use crate::frame::Image;
use three_d::core::{Context, Interpolation, Mipmap, Program, Texture2D, Texture2DArray, Vec3, Wrapping};

/// The most joints in an actor. A rig with more has them merged into the skeleton's as it is bound.
const MAX_JOINTS: usize = 128;
/// Pixels across an image up to which it is a palette or pixel art, and must not be blurred.
const PIXEL_ART: u32 = 128;

pub fn vector(vector: glam::Vec3) -> Vec3 {
    vector.to_array().into()
}

/// The pose of the actor being drawn.
pub struct Joints(Texture2D);

impl Joints {
    pub fn new(context: &Context) -> Self {
        let (nearest, clamp) = (Interpolation::Nearest, Wrapping::ClampToEdge);
        Self(Texture2D::new_empty::<[f32; 4]>(context, 4 * MAX_JOINTS as u32, 1, nearest, nearest, None, clamp, clamp))
    }

    pub fn bind(&self, program: &Program, joints: &[glam::Mat4]) {
        let mut texels: Vec<[f32; 4]> = joints.iter().flat_map(glam::Mat4::to_cols_array_2d).collect();
        texels.resize(4 * MAX_JOINTS, [0.0; 4]);
        // Filling binds the texture, so its own unit has to be the active one first.
        program.use_texture("joints", &self.0);
        self.0.fill(&texels);
    }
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

/// The surface patterns, filtered for floors that are seen at a grazing angle.
pub fn patterns(context: &Context, image: &Image, max_ratio: u32) -> Texture2DArray {
    let (smooth, repeat) = (Interpolation::Linear, Wrapping::Repeat);
    let mipmap = Mipmap { max_ratio, ..Mipmap::default() };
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
