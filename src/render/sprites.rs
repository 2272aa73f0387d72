//! Draws all of a frame's sprites at once.

use crate::frame::Sprite;
use three_d::core::{Context, InstanceBuffer, Program, RenderStates, VertexBuffer, Viewport};

const CORNERS: [[f32; 2]; 6] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

/// One quad, and what each copy of it needs.
pub struct Sprites {
    corners: VertexBuffer<[f32; 2]>,
    places: InstanceBuffer<[f32; 4]>,
    tints: InstanceBuffer<[f32; 4]>,
    kinds: InstanceBuffer<f32>,
}

impl Sprites {
    pub fn new(context: &Context) -> Self {
        Self {
            corners: VertexBuffer::new_with_data(context, &CORNERS),
            places: InstanceBuffer::new(context),
            tints: InstanceBuffer::new(context),
            kinds: InstanceBuffer::new(context),
        }
    }

    pub fn fill(&mut self, sprites: &[Sprite]) {
        let each = |part: fn(&Sprite) -> [f32; 4]| sprites.iter().map(part).collect::<Vec<_>>();
        self.places.fill(&each(|sprite| sprite.at.extend(sprite.radius).into()));
        self.tints.fill(&each(|sprite| sprite.color.0.extend(sprite.strength).into()));
        self.kinds.fill(&sprites.iter().map(|sprite| f32::from(sprite.kind as u8)).collect::<Vec<_>>());
    }

    pub fn draw(&self, program: &Program, states: RenderStates, viewport: Viewport) {
        program.use_vertex_attribute("corner", &self.corners);
        program.use_instance_attribute("place", &self.places);
        program.use_instance_attribute("tint", &self.tints);
        program.use_instance_attribute("kind", &self.kinds);
        program.draw_arrays_instanced(states, viewport, CORNERS.len() as u32, self.kinds.instance_count());
    }
}
