//! Draws what hangs in the air: sprites, rain or snow, and speed lines.

use super::pass::Pass;
use super::states::TRANSLUCENT;
use crate::frame::Precipitation;
use three_d::core::{DepthTest, RenderStates, Vec4};

/// Speed lines in the picture at once.
const SPEED_LINES: u32 = 44;

impl Pass<'_> {
    pub fn draw_overlays(&self) {
        let (programs, frame) = (self.programs, self.frame);
        if !frame.sprites.is_empty() {
            self.bind(&programs.sprite);
            self.renderer.sprites.draw(&programs.sprite, TRANSLUCENT, self.viewport);
            self.count(2 * frame.sprites.len());
        }
        if let Some(precipitation) = frame.weather.precipitation {
            self.draw_precipitation(precipitation);
        }
        if frame.speed_lines > 0.0 {
            let over_everything = RenderStates { depth_test: DepthTest::Always, ..TRANSLUCENT };
            programs.speed_lines.draw_arrays(over_everything, self.viewport, 3 * SPEED_LINES);
            self.count(SPEED_LINES as usize);
        }
    }

    fn draw_precipitation(&self, precipitation: Precipitation) {
        let Precipitation { count, space, speed, flutter, tumble, size, colors, opacity } = precipitation;
        let program = &self.programs.precipitation;
        program.use_uniform("fall", Vec4::new(speed[0], speed[1], flutter, tumble));
        program.use_uniform("shape", Vec4::new(size[0], size[1], space, f32::from(tumble == 0.0)));
        program.use_uniform_array("tints", &colors.map(|color| Vec4::from(color.0.extend(opacity).to_array())));
        program.draw_arrays(TRANSLUCENT, self.viewport, 3 * count);
        self.count(count as usize);
    }
}
