//! The passes that draw skinned meshes.

use super::upload::vector;
use super::{CASTING, OPAQUE, Renderer};
use crate::frame::{Actor, Frustum, Outline, SkinnedMesh, Through};
use three_d::core::{Cull, DepthTest, Program, RenderStates, Viewport, WriteMask};

/// An actor, and the place of its first joint among all that have been uploaded.
#[derive(Clone, Copy)]
pub struct Posed<'a> {
    pub actor: &'a Actor,
    pub first_joint: usize,
}

impl Renderer {
    /// Frustum culls `actors`, testing their bounds under each joint: a skinned vertex lies between those results.
    pub(super) fn within<'a>(&self, actors: &[Posed<'a>], frustum: &Frustum) -> Vec<Posed<'a>> {
        let is_within = |Posed { actor, .. }: &Posed| {
            let mut bounds = actor.pieces.iter().map(|piece| self.meshes[&piece.mesh].bounds);
            bounds.any(|bounds| actor.joints.iter().any(|joint| frustum.sees(bounds, joint)))
        };
        actors.iter().copied().filter(is_within).collect()
    }

    pub(super) fn draw_actor_shadows(&self, actors: &[Posed], viewport: Viewport) {
        let program = &self.programs.actor_shadow;
        self.joints.bind(program);
        for posed in actors {
            self.draw_actor(program, posed, viewport, &|_| CASTING);
        }
    }

    /// For each screen-door actor, pushes its occluders' depth back behind it, so that it is drawn through them.
    pub(super) fn open_screen_doors(&self, actors: &[Posed], viewport: Viewport) {
        let program = &self.programs.screen_door;
        for posed in actors {
            if let Some(Outline { through: Through::ScreenDoor { lowest }, .. }) = posed.actor.outline {
                self.joints.bind(program);
                program.use_uniform("lowest", lowest);
                self.draw_actor(program, posed, viewport, &|_| RenderStates {
                    depth_test: DepthTest::Greater,
                    ..CASTING
                });
            }
        }
    }

    pub(super) fn draw_outlines(&self, actors: &[Posed], viewport: Viewport) {
        let program = &self.programs.outline;
        for posed in actors {
            if let Some(Outline { color, through }) = posed.actor.outline {
                self.joints.bind(program);
                program.use_uniform("outline", vector(color.linear()));
                let states = if through == Through::Silhouette {
                    RenderStates { depth_test: DepthTest::Always, write_mask: WriteMask::COLOR, ..OPAQUE }
                } else {
                    OPAQUE
                };
                // Alpha-tested pieces, such as hair, get no outline: the hull would not follow their visible edge.
                self.draw_actor(program, posed, viewport, &|piece| RenderStates {
                    cull: if piece.cutoff > 0.0 { Cull::FrontAndBack } else { Cull::Front },
                    ..states
                });
            }
        }
    }

    pub(super) fn draw_actors(&self, actors: &[Posed], viewport: Viewport) {
        let program = &self.programs.actor;
        self.shadow.bind(program);
        self.joints.bind(program);
        for posed @ Posed { actor, .. } in actors {
            program.use_uniform("waterLevel", actor.water_level.unwrap_or(-1e6));
            program.use_uniform("lamplight", vector(actor.lamplight));
            program.use_uniform("isMasked", i32::from(actor.is_masked));
            self.draw_actor(program, posed, viewport, &|piece| {
                for (name, image) in [("colors", &piece.colors), ("mask", &piece.mask)] {
                    program.use_texture(name, &self.images[image.as_ref().unwrap_or(&self.white)]);
                }
                program.use_uniform("cutoff", piece.cutoff);
                RenderStates { cull: if piece.two_sided { Cull::None } else { Cull::Back }, ..OPAQUE }
            });
        }
    }

    /// `prepare` sets up for each piece, and says how to draw it.
    fn draw_actor(
        &self,
        program: &Program,
        posed: &Posed,
        viewport: Viewport,
        prepare: &dyn Fn(&SkinnedMesh) -> RenderStates,
    ) {
        program.use_uniform("firstJoint", posed.first_joint as i32);
        for piece in &posed.actor.pieces {
            program.draw_with(prepare(piece), viewport, || self.meshes[&piece.mesh].draw(1));
            self.count(piece.mesh.triangles());
        }
    }
}
