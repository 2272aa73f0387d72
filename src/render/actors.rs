//! Draws skinned meshes.

use super::Renderer;
use super::pass::Pass;
use super::programs::MeshProgram;
use super::states::{CASTING, OPAQUE};
use super::upload::vector;
use crate::frame::look::Sampler;
use crate::frame::{Actor, Frustum, Outline, SkinnedMesh, Through};
use three_d::core::{Cull, DepthTest, RenderStates, Viewport, WriteMask};

/// An actor, and the place of its first joint among all that have been uploaded.
#[derive(Clone, Copy)]
pub struct Posed<'a> {
    pub actor: &'a Actor,
    pub first_joint: usize,
}

/// The actors in the picture, by when they are drawn.
#[derive(Default)]
pub struct Cast<'a> {
    /// With the scenery, so that water mirrors them and foams round them.
    pub early: Vec<Posed<'a>>,
    /// Over the water, so that it never hides them: those with an outline, and all if water has no scene to read.
    pub late: Vec<Posed<'a>>,
    /// The first-person body, over everything.
    pub own_body: Vec<Posed<'a>>,
}

impl Pass<'_> {
    pub fn cast<'a>(&self, actors: &[Posed<'a>]) -> Cast<'a> {
        let mut cast = Cast::default();
        for posed in self.within(actors, &self.seen) {
            match posed.actor {
                Actor { is_masked: true, .. } => cast.own_body.push(posed),
                Actor { outline: None, water_level, .. } if water_level.is_none() || self.programs.hdr.is_some() => {
                    cast.early.push(posed);
                }
                _ => cast.late.push(posed),
            }
        }
        cast
    }

    /// Frustum culls `actors`, testing their bounds under each joint: a skinned vertex lies between those results.
    pub fn within<'a>(&self, actors: &[Posed<'a>], frustum: &Frustum) -> Vec<Posed<'a>> {
        let is_within = |Posed { actor, .. }: &Posed| {
            let mut bounds = actor.pieces.iter().map(|piece| self.renderer.meshes[&piece.mesh].bounds);
            bounds.any(|bounds| actor.joints.iter().any(|joint| frustum.sees(bounds, joint)))
        };
        actors.iter().copied().filter(is_within).collect()
    }

    pub fn draw_actor_shadows(&self, program: &MeshProgram, actors: &[Posed], viewport: Viewport) {
        self.renderer.joints.bind(program);
        for posed in actors {
            // The cutoff is over 1 for what is too faint to cast a shadow.
            self.draw_shape(program, posed, viewport, &|piece| (piece.cutoff <= 1.0).then_some(CASTING));
        }
    }

    /// For each screen-door actor, pushes its occluders' depth back behind it, so that it is drawn through them.
    pub fn open_screen_doors(&self, actors: &[Posed]) {
        let program = &self.programs.screen_door;
        for posed in actors {
            if let Some(Outline { through: Through::ScreenDoor { lowest }, .. }) = posed.actor.outline {
                self.renderer.joints.bind(program);
                program.use_uniform("lowest", lowest);
                let states = RenderStates { depth_test: DepthTest::Greater, ..CASTING };
                self.draw_shape(program, posed, self.viewport, &|_| Some(states));
            }
        }
    }

    pub fn draw_outlines(&self, actors: &[Posed]) {
        let program = &self.programs.outline;
        for posed in actors {
            if let Some(Outline { color, through }) = posed.actor.outline {
                self.renderer.joints.bind(program);
                program.use_uniform("outline", vector(color.linear()));
                let states = if through == Through::Silhouette {
                    RenderStates { depth_test: DepthTest::Always, write_mask: WriteMask::COLOR, ..OPAQUE }
                } else {
                    OPAQUE
                };
                // Alpha-tested pieces, such as hair, get no outline: the hull would not follow their visible edge.
                let states = RenderStates { cull: Cull::Front, ..states };
                self.draw_shape(program, posed, self.viewport, &|piece| (piece.cutoff <= 0.0).then_some(states));
            }
        }
    }

    /// Draws what is opaque of `actors`, who are either early or not; see [`Cast`].
    pub fn draw_actors(&self, actors: &[Posed], is_early: bool) {
        if actors.is_empty() {
            return;
        }
        let program = &self.programs.actor;
        self.begin_actors(program, is_early);
        for posed in actors {
            self.begin_actor(program, posed, is_early);
            for piece in posed.actor.pieces.iter().filter(|piece| piece.look.is_none()) {
                self.bind_colors(program, piece);
                program.use_uniform("cutoff", piece.cutoff);
                self.draw_piece(program, posed, piece, self.viewport, sided(piece, OPAQUE), &|| {});
            }
        }
        self.draw_looks(actors, is_early);
    }

    /// Gives a `program` that shades actors what is the same for all of them.
    pub fn begin_actors(&self, program: &MeshProgram, is_early: bool) {
        self.bind(program);
        self.renderer.joints.bind(program);
        program.use_uniform_if_required("occludable", 0.5 * f32::from(is_early));
    }

    /// Gives it what is the same for all of one actor's pieces.
    pub fn begin_actor(&self, program: &MeshProgram, &Posed { actor, first_joint }: &Posed, is_early: bool) {
        let is_wet = !is_early || self.frame.is_submerged;
        program.use_uniform("waterLevel", actor.water_level.filter(|_| is_wet).unwrap_or(-1e6));
        program.use_uniform("lamplight", vector(actor.lamplight));
        program.use_uniform("isMasked", i32::from(actor.is_masked));
        program.use_uniform("firstJoint", first_joint as i32);
    }

    /// Gives it a piece's base colour texture and its mask.
    pub fn bind_colors(&self, program: &MeshProgram, piece: &SkinnedMesh) {
        let Renderer { images, white, context, .. } = self.renderer;
        for (name, image, sampler) in
            [("colors", &piece.colors, piece.sampler), ("mask", &piece.mask, Sampler::default())]
        {
            images[image.as_ref().unwrap_or(white)].bind(context, program, name, sampler);
        }
    }

    /// `prepare` runs while the program is in use.
    pub fn draw_piece(
        &self,
        program: &MeshProgram,
        posed: &Posed,
        piece: &SkinnedMesh,
        viewport: Viewport,
        states: RenderStates,
        prepare: &dyn Fn(),
    ) {
        let shape = &self.renderer.meshes[&piece.mesh];
        program.draw_with(states, viewport, || {
            prepare();
            program.light(self.frame, || shape.bounds.placed(&posed.actor.joints[0]).grown(1.0));
            shape.draw(1);
        });
        self.count(piece.mesh.triangles());
    }

    /// Draws an actor's shape alone: of each piece for which there are `states`.
    fn draw_shape(
        &self,
        program: &MeshProgram,
        posed: &Posed,
        viewport: Viewport,
        states: &dyn Fn(&SkinnedMesh) -> Option<RenderStates>,
    ) {
        program.use_uniform("firstJoint", posed.first_joint as i32);
        for (piece, states) in posed.actor.pieces.iter().filter_map(|piece| Some((piece, states(piece)?))) {
            self.draw_piece(program, posed, piece, viewport, states, &|| {});
        }
    }
}

/// `states`, with the back faces of a piece culled unless it is two-sided.
pub fn sided(piece: &SkinnedMesh, states: RenderStates) -> RenderStates {
    RenderStates { cull: if piece.two_sided { Cull::None } else { Cull::Back }, ..states }
}
