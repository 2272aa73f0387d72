//! The rooftops' meshes that do not depend on the seed. They are made once, so that a retry is quick.

use super::obstacles::presentation;
use crate::art::Model;
use crate::frame::Mesh;
use crate::math::Seed;
use crate::stages::rooftops::art::{fixtures, skyline};
use crate::stages::rooftops::sim::level::OBSTACLES;
use crate::view::assets::mesh;
use std::rc::Rc;

pub struct Models {
    pub skyline: [(Model, f32); 4],
    /// In the order of their table.
    pub obstacles: Vec<Rc<Mesh>>,
    pub dead_end: Rc<Mesh>,
    /// Left, then right.
    pub door_leaves: [Rc<Mesh>; 2],
    pub dove: Rc<Mesh>,
    pub splinter: Rc<Mesh>,
    pub sails: Rc<Mesh>,
}

impl Default for Models {
    fn default() -> Self {
        Self {
            skyline: skyline(Seed::from_text("headwater")),
            obstacles: OBSTACLES.iter().map(|row| mesh(presentation(row.obstacle).model)).collect(),
            dead_end: mesh(fixtures::dead_end),
            door_leaves: [-1.0, 1.0].map(|x| mesh(|b| b.scaled(glam::vec3(x, 1.0, 1.0), fixtures::door_leaf))),
            dove: mesh(fixtures::dove),
            splinter: mesh(fixtures::splinter),
            sails: mesh(fixtures::sails),
        }
    }
}
