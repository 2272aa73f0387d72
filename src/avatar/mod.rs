//! The humanoid skeleton, and posing it.

pub mod figure;
pub mod import;
mod pose;
mod skeleton;
mod stance;

pub use figure::Figure;
pub use pose::Pose;
pub use skeleton::{Bone, Side, Skeleton};
pub use stance::{Arm, Leg, Stance};
