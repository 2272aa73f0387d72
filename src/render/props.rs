//! Draws rigid meshes.

use super::pass::Pass;
use super::programs::{MAX_PLACES, MeshProgram};
use super::upload::vector;
use crate::frame::{Frustum, MAX_CUTS, Material, Prop};
use crate::math::Bounds;
use glam::Vec3;
use three_d::core::{Cull, RenderStates};

impl Pass<'_> {
    /// Draws the props whose material `is_due`.
    pub fn draw_props(&self, is_due: fn(Material) -> bool, states: RenderStates) {
        let runs = self.frame.props.chunk_by(|a, b| a.material == b.material);
        for props in runs.filter(|props| is_due(props[0].material)) {
            let program = self.program_for(props[0].material);
            let draw = || props.iter().for_each(|prop| self.draw_prop(program, prop, &self.seen));
            // Cutout props are drawn two-sided, or what remains of them would be full of holes.
            let cull = if props[0].material == Material::OccluderCutout { Cull::None } else { states.cull };
            program.draw_with(RenderStates { cull, ..states }, self.viewport, draw);
        }
    }

    /// Draws the instances of `prop` that are in the frustum. `program` must be in use.
    pub fn draw_prop(&self, program: &MeshProgram, prop: &Prop, frustum: &Frustum) {
        let shape = &self.renderer.meshes[&prop.mesh];
        let tints = prop.tints.iter().copied().chain(std::iter::repeat(Vec3::ONE));
        let copies = prop.places.iter().copied().zip(tints);
        let shown: Vec<_> = copies.filter(|(place, _)| frustum.sees(shape.bounds, place)).collect();
        for places in shown.chunks(MAX_PLACES) {
            let boxes = places.iter().map(|(place, _)| shape.bounds.placed(place));
            let join = |all: Bounds, one: Bounds| all.including(one.min).including(one.max);
            program.light(self.frame, || boxes.reduce(join).unwrap_or(shape.bounds));
            program.place(places);
            shape.draw(places.len());
            self.count(prop.mesh.triangles() * places.len());
        }
    }

    fn program_for(&self, material: Material) -> &MeshProgram {
        let programs = self.programs;
        let program: &MeshProgram = match material {
            Material::Solid | Material::Held => &programs.solid,
            Material::Water => &programs.water,
            Material::OccluderCutout => &programs.cutout,
            Material::Custom(shader) => programs.custom(shader),
            Material::Translucent => &programs.translucent,
            Material::Obstacle => &programs.obstacle,
            Material::Cut => {
                let (program, cuts) = (&programs.cut, &self.frame.cuts[..self.frame.cuts.len().min(MAX_CUTS)]);
                program.use_uniform("cutCount", cuts.len() as i32);
                if !cuts.is_empty() {
                    program.use_uniform_array("cutMin", &cuts.iter().map(|cut| vector(cut.min)).collect::<Vec<_>>());
                    program.use_uniform_array("cutMax", &cuts.iter().map(|cut| vector(cut.max)).collect::<Vec<_>>());
                }
                program
            }
            Material::Backdrop { haze } => {
                programs.backdrop.use_uniform("backdropHaze", haze);
                &programs.backdrop
            }
        };
        self.bind(program);
        program
    }
}
