//! The mark on the water where a leap will end, which times the tuck.

use crate::art::{Builder, Paint};
use crate::frame::{Frame, Material, Mesh, Prop};
use crate::sim::TICK;
use crate::stages::river::sim::course::Course;
use crate::stages::river::sim::tuning::LEAPING;
use crate::stages::river::sim::{Medium, Racer};
use crate::view::assets::mesh;
use glam::{Mat4, Vec3, vec3};
use std::rc::Rc;

/// Its radius at the splash, and the metres that it shrinks each second until then.
const RADIUS: [f32; 2] = [0.7, 1.5];

/// A white ring that closes, and turns gold while a tuck would be clean.
pub struct Landing([Rc<Mesh>; 2]);

impl Landing {
    pub fn new() -> Self {
        Self([mesh(|b| ring(b, 0xFFF6E8)), mesh(|b| ring(b, 0xFFC830))])
    }

    /// Shows that of a racer who is shown `at` a place.
    pub fn show(&self, racer: &Racer, at: Vec3, course: &Course, frame: &mut Frame) {
        let fish = &racer.fish;
        if !racer.is_racing() || fish.medium != Medium::Air || fish.technique.chain == 0 || fish.technique.has_tried() {
            return;
        }
        let (level, seconds) = fish.splashdown(course);
        let (at, radius) = ((at + fish.velocity * seconds).with_y(level + 0.12), RADIUS[0] + RADIUS[1] * seconds);
        let place = Mat4::from_translation(at) * Mat4::from_scale(vec3(radius, 1.0, radius));
        let is_due = seconds < LEAPING.tuck as f32 * TICK;
        frame.props.push(Prop::new(&self.0[usize::from(is_due)], Material::Held, [place]).shadowless());
    }
}

fn ring(b: &mut Builder, color: u32) {
    b.lathe(Vec3::ZERO, 16, &[[1.0, 0.0], [0.94, 0.1], [0.86, 0.0]], Paint::hex(color).glowing(1.0));
}
