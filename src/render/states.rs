//! The ways in which a draw meets what is already in its target.

use three_d::core::{
    Blend, BlendEquationType, BlendMultiplierType as Factor, Cull, DepthTest, RenderStates, WriteMask,
};

pub const OPAQUE: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR_AND_DEPTH,
    depth_test: DepthTest::LessOrEqual,
    blend: Blend::Disabled,
    cull: Cull::Back,
};
/// Walls are often one face thick, so both sides cast.
pub const CASTING: RenderStates = RenderStates { write_mask: WriteMask::DEPTH, cull: Cull::None, ..OPAQUE };
/// For premultiplied alpha. What it covers gets that much less ambient occlusion.
pub const TRANSLUCENT: RenderStates =
    RenderStates { write_mask: WriteMask::COLOR, blend: over(Factor::One), cull: Cull::None, ..OPAQUE };
/// For a pass over the whole picture.
pub const SCREEN: RenderStates = RenderStates { depth_test: DepthTest::Always, blend: Blend::Disabled, ..TRANSLUCENT };
/// The same, mixed with the target by its alpha.
pub const SCREEN_MIXED: RenderStates = RenderStates { blend: over(Factor::SrcAlpha), ..SCREEN };

const fn over(source: Factor) -> Blend {
    Blend::Enabled {
        source_rgb_multiplier: source,
        source_alpha_multiplier: Factor::Zero,
        destination_rgb_multiplier: Factor::OneMinusSrcAlpha,
        destination_alpha_multiplier: Factor::OneMinusSrcAlpha,
        rgb_equation: BlendEquationType::Add,
        alpha_equation: BlendEquationType::Add,
    }
}
