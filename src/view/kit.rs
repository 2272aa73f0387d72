//! The art that is made once and shared by every run.

use crate::art::city::{fixtures, skyline};
use crate::art::{Builder, Model, patterns};
use crate::frame::{Image, Mesh};
use crate::math::Seed;
use std::rc::Rc;

/// Models and images that do not depend on the seed.
pub struct Kit {
    pub(super) patterns: Rc<Image>,
    pub(super) skyline: [(Model, f32); 4],
    pub(super) hurdle: Rc<Mesh>,
    pub(super) beam: Rc<Mesh>,
    pub(super) blocker: Rc<Mesh>,
    pub(super) dead_end: Rc<Mesh>,
    /// Left, then right.
    pub(super) door_leaves: [Rc<Mesh>; 2],
    pub(super) droplet: Rc<Mesh>,
    pub(super) dove: Rc<Mesh>,
    pub(super) wings: Rc<Mesh>,
    pub(super) splinter: Rc<Mesh>,
    pub(super) sails: Rc<Mesh>,
}

impl Default for Kit {
    fn default() -> Self {
        Self {
            patterns: Rc::new(patterns()),
            skyline: skyline(Seed::from_text("headwater")),
            hurdle: mesh(fixtures::hurdle),
            beam: mesh(fixtures::beam),
            blocker: mesh(fixtures::blocker),
            dead_end: mesh(fixtures::dead_end),
            door_leaves: [-1.0, 1.0].map(|x| mesh(|b| b.scaled(glam::vec3(x, 1.0, 1.0), fixtures::door_leaf))),
            droplet: mesh(fixtures::droplet),
            dove: mesh(fixtures::dove),
            wings: mesh(fixtures::wings),
            splinter: mesh(fixtures::splinter),
            sails: mesh(fixtures::sails),
        }
    }
}

/// The mesh that `build` makes, the same every time.
pub(super) fn mesh(build: impl FnOnce(&mut Builder)) -> Rc<Mesh> {
    Builder::model(Seed::from_text("kit").stream("mesh", 0), true, build).mesh
}
