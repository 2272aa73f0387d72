//! What `&debug=1` draws over a stage.

use super::assets::mesh;
use crate::art::Paint;
use crate::frame::{Material, Prop};
use crate::math::Bounds;
use crate::sim::motion::{Ground, Shape, Walker, World};
use glam::{Mat4, Vec3};

/// Metres from the player within which colliders are drawn.
pub const REACH: f32 = 45.0;
const SOLID: Paint = Paint::hex(0x30FF60).glowing(1.0);
const PROBE: Paint = Paint::hex(0xFF30E0).glowing(1.0);

/// The edges of the solids near `walker`, and the normal of its ground.
pub fn underfoot(world: &World, walker: &Walker) -> Prop {
    let Ground::Floor { normal, .. } = walker.ground else { return colliders(world, walker.feet, REACH, &[]) };
    // Ahead of the feet, where first person can see it.
    let foot = walker.feet + normal.cross(Vec3::X) * 3.0;
    colliders(world, walker.feet, REACH, &[[foot, foot + normal]])
}

/// The edges of the solids within `reach` metres of a point, and some lines.
pub fn colliders(world: &World, near: Vec3, reach: f32, probes: &[[Vec3; 2]]) -> Prop {
    let body = Bounds::between(near, near);
    let lines = mesh(|b| {
        for solid in world.solids().filter(|solid| solid.shape.bounds().touches(&body.grown(reach))) {
            match solid.shape {
                Shape::Triangle(triangle) => {
                    let corners = triangle.corners();
                    (0..3).for_each(|i| b.rod(corners[i], corners[(i + 1) % 3], 0.05, SOLID));
                }
                Shape::Box(_) | Shape::Capsule { .. } => b.cage(solid.shape.bounds(), 0.05, SOLID),
            }
        }
        probes.iter().for_each(|&[from, to]| b.rod(from, to, 0.02, PROBE));
    });
    Prop::new(&lines, Material::Solid, [Mat4::IDENTITY]).shadowless()
}
