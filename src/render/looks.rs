//! Draws the pieces that have a [`Look`]: toon shading, outlines and sorted blending.

use super::Renderer;
use super::actors::{Posed, sided};
use super::pass::Pass;
use super::states::{OPAQUE, TRANSLUCENT};
use crate::frame::SkinnedMesh;
use crate::frame::look::{Expressions, Look, Sampler, Tint};
use crate::math::sort_by;
use glam::{Vec4, vec4};
use three_d::core::{Cull, RenderStates, WriteMask};

/// The uniform of each [`MapKind`](crate::frame::look::MapKind).
const MAPS: [&str; 8] =
    ["shadeMap", "shiftMap", "normalMap", "emissionMap", "matcapMap", "rimMap", "outlineMap", "scrollMap"];
/// The alpha from which a blended surface is drawn as opaque. That much of it is then sorted by the depth buffer, so a
/// whole body that was exported as blended does not show its far side.
const SOLID: f32 = 0.98;

/// One of the draws of a piece.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Solid,
    /// The inverted hull of its outline.
    Hull,
    Blended,
}

impl Pass<'_> {
    /// Draws what is opaque of those pieces, with their own outlines.
    pub fn draw_looks(&self, actors: &[Posed], is_early: bool) {
        for posed in actors {
            let mut draws = Vec::new();
            for (piece, look) in looks(posed) {
                let is_solid = look.blending.is_none() || look.tints[Tint::Base as usize].w >= SOLID;
                draws.extend(is_solid.then_some((piece, look, Layer::Solid)));
                draws.extend((is_solid && look.toon.outline_width > 0.0).then_some((piece, look, Layer::Hull)));
            }
            if !draws.is_empty() {
                self.draw_layers(posed, is_early, &draws);
            }
        }
    }

    /// Draws what is see-through of them, in their order and from far to near.
    pub fn draw_blended(&self, actors: &[Posed]) {
        for posed in actors.iter().filter(|posed| looks(posed).any(|(_, look)| look.blending.is_some())) {
            let key = |(piece, look, _): &(&SkinnedMesh, &Look, Layer)| {
                let joint = piece.mesh.joints.first().map_or(0, |joints| usize::from(joints[0]));
                let middle =
                    posed.actor.joints[joint].transform_point3(self.renderer.meshes[&piece.mesh].bounds.center());
                // Distances never reach the step from one order to the next.
                1000.0 * f32::from(look.blending.unwrap_or_default().order) - middle.distance(self.frame.camera.eye)
            };
            let blended = looks(posed).filter(|(_, look)| look.blending.is_some());
            let mut draws: Vec<_> = blended.map(|(piece, look)| (piece, look, Layer::Blended)).collect();
            sort_by(&mut draws, |a, b| key(a).total_cmp(&key(b)));
            self.draw_layers(posed, false, &draws);
        }
    }

    #[inline(never)]
    fn draw_layers(&self, posed: &Posed, is_early: bool, draws: &[(&SkinnedMesh, &Look, Layer)]) {
        let (program, Renderer { images, white, context, .. }) = (&self.programs.look, self.renderer);
        self.begin_actors(program, is_early);
        self.begin_actor(program, posed, is_early);
        // A sampler that is not read must still have a texture of its own type.
        MAPS.iter().for_each(|name| images[white].bind(context, program, name, Sampler::default()));
        for &(piece, look, layer) in draws {
            // A hull follows its piece, whose textures are still bound.
            if layer != Layer::Hull {
                self.bind_colors(program, piece);
                for map in &look.maps {
                    images[&map.texture].bind(context, program, MAPS[map.kind as usize], map.sampler);
                }
            }
            let states = match layer {
                Layer::Solid => sided(piece, OPAQUE),
                Layer::Hull => RenderStates { cull: Cull::Front, ..OPAQUE },
                Layer::Blended => {
                    let depth = look.blending.is_some_and(|blending| blending.writes_depth);
                    sided(piece, RenderStates { write_mask: WriteMask { depth, ..WriteMask::COLOR }, ..TRANSLUCENT })
                }
            };
            let vectors = pack(piece, look, layer, &posed.actor.expressions);
            self.draw_piece(program, posed, piece, self.viewport, states, &|| program.set_look(&vectors));
        }
    }
}

fn looks<'a>(posed: &Posed<'a>) -> impl Iterator<Item = (&'a SkinnedMesh, &'a Look)> + use<'a> {
    posed.actor.pieces.iter().filter_map(|piece| Some((piece, piece.look.as_deref()?)))
}

/// The uniforms of `shaders/look.glsl`.
fn pack(piece: &SkinnedMesh, look: &Look, layer: Layer, expressions: &Expressions) -> Vec<Vec4> {
    let ((tints, [scale, offset]), toon) = (look.changed(expressions), &look.toon);
    let bits = |is_second: bool| {
        let maps = look.maps.iter().filter(|map| map.is_second || !is_second);
        maps.fold(0, |bits, map| bits | 1 << map.kind as u8) as f32
    };
    let [least, most] = match (look.blending, layer) {
        (None, _) => [piece.cutoff * look.tints[Tint::Base as usize].w, f32::MAX],
        (Some(_), Layer::Blended) => [1.0 / 255.0, SOLID],
        (Some(_), _) => [SOLID, f32::MAX],
    };
    let numbers = [
        vec4(toon.shift, toon.shift_scale, toon.toony, toon.equalization),
        vec4(toon.rim_power, toon.rim_lift, toon.rim_lighting, look.bumpiness),
        vec4(toon.outline_width, toon.is_outline_on_screen.into(), toon.outline_lighting, (layer as u8).into()),
        toon.scroll.extend((look.lighting as u8).into()),
        vec4(scale.x, scale.y, offset.x, offset.y),
        vec4(least, most, bits(false), bits(true)),
        Vec4::from_slice(&expressions[..4]),
        Vec4::from_slice(&expressions[4..]),
    ];
    [&tints[..], &numbers].concat()
}
