//! The render targets between the scene and the canvas.

use std::convert::Infallible;
use three_d::context::{self as gl, HasContext};
use three_d::core::{
    ClearState, Context, DepthTexture2D, Interpolation, Program, RenderTarget, RenderTargetMultisample, Texture2D,
    Viewport, Wrapping, f16, f24,
};

/// Linear light. 32-bit floats cannot be filtered on many phones.
type Hdr = [f16; 4];

/// The targets for one picture. Split screen uses them for each half in turn.
pub struct Targets {
    scene: RenderTargetMultisample<Hdr, f24>,
    /// The scene resolved: what is opaque, for the water to read, and later the whole.
    pub color: Texture2D,
    /// The depth of what is opaque.
    depth: DepthTexture2D,
    /// At half size: ambient occlusion and shafts of light, as they are sampled and once they are blurred.
    pub ambience: [Texture2D; 2],
    /// Each half the size of the one before.
    pub bloom: Vec<Texture2D>,
}

impl Targets {
    pub fn new(context: &Context, [width, height]: [u32; 2], samples: u32) -> Self {
        let (smooth, clamp) = (Interpolation::Linear, Wrapping::ClampToEdge);
        let texture = |halvings: u32| {
            let [width, height] = [width, height].map(|size| size.div_ceil(1 << halvings));
            Texture2D::new_empty::<Hdr>(context, width, height, smooth, smooth, None, clamp, clamp)
        };
        // The smallest level is about 30 pixels high, so that a glow spreads as far at any size.
        let levels = (height / 24).max(4).ilog2();
        Self {
            scene: RenderTargetMultisample::new(context, width, height, samples),
            color: texture(0),
            depth: DepthTexture2D::new::<f24>(context, width, height, clamp, clamp),
            ambience: [1, 1].map(texture),
            bloom: (1..=levels).map(texture).collect(),
        }
    }

    /// Whether they are those that a picture of this size needs.
    pub fn suit(&self, size: [u32; 2]) -> bool {
        [self.color.width(), self.color.height()] == size
    }

    /// Clears the scene, and has `draw` draw to it.
    pub fn draw_first(&self, draw: impl FnOnce()) {
        let Ok(_) = self.scene.clear(ClearState::default()).write(infallible(draw));
    }

    /// Copies the scene's depth to where it can be read, and its colour too if there is water to read that.
    pub fn resolve_opaque(&self, has_water: bool) {
        if has_water {
            self.scene.resolve_to(&RenderTarget::new(self.color.as_color_target(None), self.depth.as_depth_target()));
        } else {
            self.scene.resolve_depth_to(&self.depth.as_depth_target());
        }
    }

    /// Has `draw` finish the scene, and copies its colour to where it can be read.
    pub fn draw_last(&self, draw: impl FnOnce()) {
        let Ok(_) = self.scene.write(infallible(draw));
        self.scene.resolve_color_to(&self.color.as_color_target(None));
    }

    /// Gives `program` the resolved scene, if it reads that.
    pub fn bind(&self, program: &Program) {
        if program.requires_uniform("sceneColor") {
            program.use_texture("sceneColor", &self.color);
        }
        if program.requires_uniform("sceneDepth") {
            program.use_depth_texture("sceneDepth", &self.depth);
        }
    }
}

/// Has `draw` draw to `target`.
pub fn writing(target: &RenderTarget, draw: impl FnOnce()) {
    let Ok(_) = target.write(infallible(draw));
}

/// Has `draw` draw to the whole of `texture`.
pub fn filling(texture: &Texture2D, draw: impl FnOnce(Viewport)) {
    let target = texture.as_color_target(None);
    let Ok(_) = target.write(infallible(|| draw(target.viewport())));
}

pub fn infallible(draw: impl FnOnce()) -> impl FnOnce() -> Result<(), Infallible> {
    || {
        draw();
        Ok(())
    }
}

/// The samples a pixel with which the device can draw to a float target, if it can at all.
pub fn most_samples(context: &Context) -> Option<u32> {
    let extensions = ["EXT_color_buffer_float", "EXT_color_buffer_half_float"];
    extensions.into_iter().find(|name| context.supported_extensions().contains(*name))?;
    // Some devices offer the extension and cannot multisample with it.
    [4, 0].into_iter().find(|&samples| {
        let mut is_complete = false;
        let target = RenderTargetMultisample::<Hdr, f24>::new(context, 1, 1, samples);
        // SAFETY: these only ask. The error that a refused target leaves is taken, so that no later check finds it.
        let Ok(_) = target.write(infallible(|| unsafe {
            is_complete = context.check_framebuffer_status(gl::DRAW_FRAMEBUFFER) == gl::FRAMEBUFFER_COMPLETE;
            context.get_error();
        }));
        is_complete
    })
}
