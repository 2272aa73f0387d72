//! The humanoid skeleton, and posing it.

mod pose;
mod skeleton;
mod stance;

pub use pose::Pose;
pub use skeleton::{Bone, Side, Skeleton};
pub use stance::{Arm, Leg, Stance};
