//! Draws the grass: for each count of blades, the patches that need so many, as instances.

use super::pass::Pass;
use super::states::OPAQUE;
use crate::frame::{BLADE_COUNTS, Lawn};
use three_d::core::{Cull, InstanceBuffer, RenderStates};

/// An instance's attributes in `shaders/grass.vert`.
const ATTRIBUTES: [&str; 4] = ["cornerA", "cornerB", "cornerC", "sward"];

/// Buffers of instances. Each draw has its own, as writing to one that a draw has yet to read would stall.
pub type Patches = Vec<[InstanceBuffer<[f32; 4]>; 4]>;

impl Pass<'_> {
    pub fn draw_grass(&self) {
        let (Some(hdr), mut buffers) = (&self.programs.hdr, self.renderer.patches.borrow_mut()) else { return };
        let mut used = 0;
        for lawns in self.frame.lawns.chunk_by(|a, b| a.shader == b.shader) {
            let program = lawns[0].shader.map_or(&hdr.grass, |shader| self.programs.custom(shader));
            let [full, last] = self.frame.quality.grass_reach();
            program.use_uniform("fullReach", full);
            program.use_uniform("lastReach", last);
            self.bind(program);
            // The most blades first, as those are the nearest.
            for (blades, attributes) in BLADE_COUNTS.into_iter().zip(self.sort_patches(lawns)).rev() {
                let count = attributes[0].len() as u32;
                if count == 0 {
                    continue;
                }
                if buffers.len() == used {
                    buffers.push(ATTRIBUTES.map(|_| InstanceBuffer::new(&self.renderer.context)));
                }
                for ((name, buffer), values) in ATTRIBUTES.into_iter().zip(&mut buffers[used]).zip(attributes) {
                    buffer.fill(&values);
                    program.use_instance_attribute(name, buffer);
                }
                let two_sided = RenderStates { cull: Cull::None, ..OPAQUE };
                program.draw_arrays_instanced(two_sided, self.viewport, 3 * blades, count);
                self.count((blades * count) as usize);
                used += 1;
            }
        }
    }

    /// For each count of blades, each attribute of the patches in the picture that need it.
    fn sort_patches(&self, lawns: &[Lawn]) -> [[Vec<[f32; 4]>; 4]; BLADE_COUNTS.len()] {
        let mut sorted: [[Vec<_>; 4]; BLADE_COUNTS.len()] = Default::default();
        for (patch, blades, level) in lawns.iter().flat_map(|lawn| lawn.seen(self.frame, &self.seen)) {
            let [a, b, c] = patch.corners;
            for (values, value) in sorted[level].iter_mut().zip([a, b, c, patch.color.0.extend(blades)]) {
                values.push(value.to_array());
            }
        }
        sorted
    }
}
