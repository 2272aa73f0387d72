//! Where a journey's rooftops end: a beam from afar, and then a gate across the lanes.

use super::water::halo;
use crate::art::palette::MAGIC;
use crate::art::translucent::{self, band};
use crate::frame::{Frame, Material, Mesh, Prop};
use crate::math::smoothstep;
use crate::modes::journey::sim::GATE;
use crate::stages::highlands::art::scenery::city_gate;
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::tuning::LANE_WIDTH;
use crate::view::assets::mesh;
use glam::{Mat4, Quat, Vec3, vec3};
use std::rc::Rc;

/// Metres from which the beam shows, and the gate.
const SEEN: [f32; 2] = [600.0, 170.0];
/// The beam is drawn at most this many metres ahead, so that the pop-up bend does not sink it.
const HORIZON: f32 = 110.0;
/// Metres across the model's opening.
const OPENING: f32 = 8.0;

/// Its meshes.
pub struct Goal {
    gate: Rc<Mesh>,
    curtain: Rc<Mesh>,
    beam: Rc<Mesh>,
}

impl Default for Goal {
    fn default() -> Self {
        let mut curtain = Mesh::default();
        let rib = |(y, opacity)| [-0.5, 0.5].map(|x| (vec3(x * OPENING, y, 0.0), MAGIC, opacity));
        band(&mut curtain, [(0.0, 0.55), (10.0, 0.1)].map(rib));
        Self { gate: mesh(city_gate), curtain: Rc::new(curtain), beam: Rc::new(translucent::beam(MAGIC)) }
    }
}

impl Goal {
    pub fn show(&self, run: &Rooftops, frame: &mut Frame) {
        let (z, eye) = ((run.track().origin_distance() - GATE) as f32, frame.camera.eye);
        let range = eye.z - z;
        if range < SEEN[0] {
            let size = vec3(3.0 * smoothstep(SEEN[0], SEEN[0] - 100.0, range), 150.0, 1.0);
            let foot = vec3(0.0, 0.0, z.max(eye.z - HORIZON) - 3.0);
            let place = Mat4::from_scale_rotation_translation(size, Quat::IDENTITY, foot);
            frame.props.push(Prop::translucent(&self.beam, place));
        }
        if range < SEEN[1] {
            // The gate starts below the lowest roof, and its lintel clears a jump from the highest.
            let width = (run.track().layout().lanes() as f32 * LANE_WIDTH + 0.6) / OPENING;
            let place =
                Mat4::from_scale_rotation_translation(vec3(width, 1.7, 1.0), Quat::IDENTITY, vec3(0.0, -3.0, z));
            frame.props.push(Prop::new(&self.gate, Material::Solid, [place]));
            frame.props.push(Prop::translucent(&self.curtain, place));
            frame.sprites.push(halo(Vec3::new(0.0, 17.5, z + 3.0), 6.0, MAGIC, 0.5));
        }
    }
}
