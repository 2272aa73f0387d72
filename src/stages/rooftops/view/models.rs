//! The rooftops' meshes that do not depend on the seed. They are made once, so that a retry is quick.

use super::obstacles::presentation;
use crate::art::Model;
use crate::frame::Mesh;
use crate::math::Seed;
use crate::stages::rooftops::art::{fixtures, prizes, rides, signs, skyline};
use crate::stages::rooftops::sim::level::{OBSTACLES, Prize};
use crate::view::assets::mesh;
use std::rc::Rc;

/// Those of the city, which the title shows too.
pub struct Models {
    pub skyline: [(Model, f32); 4],
    pub dove: Rc<Mesh>,
    pub sails: Rc<Mesh>,
}

impl Default for Models {
    fn default() -> Self {
        Self {
            skyline: skyline(Seed::from_text("headwater")),
            dove: mesh(fixtures::dove),
            sails: mesh(fixtures::sails),
        }
    }
}

/// Those that only a run has.
pub struct Kit {
    /// The parts of each, in the order of their table.
    pub obstacles: Vec<Vec<Rc<Mesh>>>,
    pub target: Rc<Mesh>,
    pub jump_badge: Rc<Mesh>,
    pub dead_end: Rc<Mesh>,
    /// Left, then right.
    pub door_leaves: [Rc<Mesh>; 2],
    pub wreckage: Rc<Mesh>,
    pub splinter: Rc<Mesh>,
    /// A length of hoarding and its sign: on the left, and on the right.
    pub hoardings: [[Rc<Mesh>; 2]; 2],
    pub line: Rc<Mesh>,
    pub mast: Rc<Mesh>,
    pub handle: Rc<Mesh>,
    pub awning: Rc<Mesh>,
    /// In the order of [`Prize`].
    pub prizes: Vec<Rc<Mesh>>,
}

impl Default for Kit {
    fn default() -> Self {
        let mirrored = |x, model: fn(&mut _)| mesh(|b| b.scaled(glam::vec3(x, 1.0, 1.0), model));
        let parts = |obstacle| presentation(obstacle).parts.iter().map(|part| mesh(part.model)).collect();
        let prizes = Prize::PICKUPS.into_iter().chain([Prize::Pearl]);
        Self {
            obstacles: OBSTACLES.iter().map(|row| parts(row.obstacle)).collect(),
            target: mesh(signs::target),
            jump_badge: mesh(signs::jump_badge),
            dead_end: mesh(fixtures::dead_end),
            door_leaves: [-1.0, 1.0].map(|x| mirrored(x, fixtures::door_leaf)),
            wreckage: mesh(fixtures::wreckage),
            splinter: mesh(fixtures::splinter),
            hoardings: [-1.0, 1.0].map(|x| [mirrored(x, rides::hoarding), mirrored(x, rides::hoarding_sign)]),
            line: mesh(rides::line),
            mast: mesh(rides::mast),
            handle: mesh(rides::handle),
            awning: mesh(rides::awning),
            prizes: prizes.map(|prize| mesh(|b| prizes::build(b, prize))).collect(),
        }
    }
}
