//! The markers of an attack.

use crate::art::markers;
use crate::frame::{Frame, Material, Mesh, Prop};
use crate::math::wave;
use crate::view::assets::mesh;
use glam::{Mat4, Vec3, vec3};
use std::rc::Rc;

pub struct Warnings {
    ring: Rc<Mesh>,
    alarm: Rc<Mesh>,
}

impl Warnings {
    pub fn new() -> Self {
        Self { ring: mesh(markers::ring), alarm: mesh(markers::alarm) }
    }

    /// A ring on the water, and an inner ring that grows to meet it as `due` goes from 0 to 1.
    pub fn ring(&self, at: Vec3, radius: f32, due: f32, frame: &mut Frame) {
        let ring = |radius: f32| Mat4::from_translation(at) * Mat4::from_scale(vec3(radius, 1.0, radius));
        let rings = [ring(radius), ring(radius * due.max(0.05))];
        frame.props.push(Prop::new(&self.ring, Material::Held, rings).shadowless());
    }

    /// An exclamation mark, which reads at any distance.
    pub fn alarm(&self, at: Vec3, frame: &mut Frame) {
        let size = (0.055 * at.distance(frame.camera.eye)).max(0.8) * (1.0 + 0.08 * wave(2.5 * frame.time));
        let place = Mat4::from_scale_rotation_translation(Vec3::splat(size), frame.camera.turn, at);
        frame.props.push(Prop::new(&self.alarm, Material::Backdrop { haze: 0.0 }, [place]).shadowless());
    }
}
