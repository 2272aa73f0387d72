//! The art that is made once and shared by every run.

use crate::art::{Builder, Model, foliage, markers, patterns};
use crate::frame::{Image, Mesh};
use crate::math::Seed;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

/// Models and images that do not depend on the seed.
pub struct Assets {
    pub(crate) patterns: Rc<Image>,
    pub(crate) droplet: Rc<Mesh>,
    pub(crate) wings: Rc<Mesh>,
    pub(crate) leaves: Rc<Mesh>,
    /// The cache of stages' models, one entry for each type.
    kept: RefCell<Vec<Rc<dyn Any>>>,
}

impl Default for Assets {
    fn default() -> Self {
        let (droplet, wings) = (mesh(markers::droplet), mesh(markers::wings));
        Self {
            patterns: Rc::new(patterns()),
            droplet,
            wings,
            leaves: mesh(foliage::leaf_ball),
            kept: RefCell::default(),
        }
    }
}

impl Assets {
    /// A stage's own models, which are made the first time that they are asked for.
    pub(crate) fn get<T: Any + Default>(&self) -> Rc<T> {
        let kept = self.kept.borrow().iter().find_map(|models| Rc::clone(models).downcast().ok());
        kept.unwrap_or_else(|| {
            let made = Rc::<T>::default();
            self.kept.borrow_mut().push(made.clone());
            made
        })
    }
}

/// The mesh that `build` makes, the same every time.
pub(crate) fn mesh(build: impl FnOnce(&mut Builder)) -> Rc<Mesh> {
    model(build).mesh
}

/// The model that `build` makes, the same every time.
pub(crate) fn model(build: impl FnOnce(&mut Builder)) -> Model {
    Builder::model(Seed::from_text("kit").stream("mesh", 0), true, build)
}
