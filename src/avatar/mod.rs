//! The humanoid skeleton: posing it, and binding any rigged figure to it.
//!
//! A file or a built-in hero becomes a [`Figure`]. `matching` finds the humanoid in its [`RestPose`]
//! pose, and `binding` makes that a [`Body`], which any [`Stance`] fits. `rigging` gives a skeleton to one that has none.

mod binding;
pub mod cape;
mod character;
mod dance;
pub mod extras;
pub mod figure;
pub mod first_person;
mod holes;
pub mod import;
pub mod matching;
mod packed_figure;
mod pose;
mod rest;
pub mod rigging;
mod seams;
mod skeleton;
mod stance;
mod sway;

pub use binding::Body;
pub use character::Character;
pub use dance::Dance;
pub use figure::Figure;
pub use packed_figure::PackedFigure;
pub use pose::Pose;
pub use rest::RestPose;
pub use skeleton::{Bone, Side, Skeleton};
pub use stance::{Arm, Leg, Stance};
pub use sway::Sway;
