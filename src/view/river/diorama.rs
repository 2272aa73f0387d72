//! The river in the Workshop.

use crate::art::palette::DAWN;
use crate::frame::{Atmosphere, Frame};
use crate::math::Seed;
use crate::sim::river::Params;
use crate::view::Kit;
use crate::view::workshop::{Notes, Study, Vantage};
use glam::Vec3;

/// The generated world, from outside.
pub struct Diorama;

impl Diorama {
    /// The world of a seed and some settings.
    pub fn new(_: Seed, _: &Params) -> Self {
        Self
    }
}

impl Study for Diorama {
    fn atmosphere(&self) -> Atmosphere {
        DAWN
    }

    fn vantage(&self) -> Vantage {
        Vantage { share: 0.0, yaw: 0.6, pitch: 0.6, range: 80.0 }
    }

    fn focus(&self, _: f32) -> Vec3 {
        Vec3::ZERO
    }

    fn notes(&self) -> Notes {
        Notes::default()
    }

    fn show(&mut self, _: f32, _: &[String], _: &Kit, _: &mut Frame) -> bool {
        true
    }
}
