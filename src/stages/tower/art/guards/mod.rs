//! The tower's guards: people in crimson and steel, each with a lantern held out in front.
//! They are seen small and from the side, so all that is sharp points forward and all that is soft trails behind.

mod archer;
mod body;
mod brute;
mod paints;
mod parts;
mod pose;
mod sword;
#[cfg(test)]
mod tests;

use crate::art::biped::{Recoil, WEAPON};
use crate::frame::SkinnedMesh;
use body::{Body, LANTERN};
use glam::{Mat4, Vec3};

/// A kind of guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// In a plumed morion, with a broad sword.
    Sword,
    /// Lean and hooded, with a crossbow.
    Archer,
    /// A barrel of plate, with a bell for a maul.
    Brute,
}

/// What a guard is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Posture {
    /// The time, which drives the idle animation.
    pub seconds: f32,
    /// Metres walked so far.
    pub walked: f32,
    /// Metres a second, in its own frame.
    pub pace: Vec3,
    /// From 0 to 1, leaning forward with the lantern held out and high.
    pub peering: f32,
    /// From 0, with the weapon shouldered, to 1, with it ready.
    pub alert: f32,
    /// From 0 to 1, giving up.
    pub shrug: f32,
    /// The attack's phase. It winds up from 0 to 1, swings from 1 to 2 with the blow landing at 1.5, and recovers by 3.
    pub attack: f32,
    /// Its answer to the last hit.
    pub recoil: Recoil,
    /// From 0, upright, to 1, flat with the lantern out: on its face if the recoil is from behind, and otherwise on its
    /// back. The fall has its own easing.
    pub fallen: f32,
}

impl Kind {
    fn body(self) -> &'static Body {
        match self {
            Self::Sword => &sword::BODY,
            Self::Archer => &archer::BODY,
            Self::Brute => &brute::BODY,
        }
    }
}

/// The guard at rest.
pub fn piece(kind: Kind) -> SkinnedMesh {
    kind.body().piece()
}

/// Its joints in `posture`.
pub fn joints(kind: Kind, posture: &Posture) -> Vec<Mat4> {
    pose::joints(kind.body(), posture)
}

/// Where the flame of its lantern is.
pub fn lantern(kind: Kind, posture: &Posture) -> Vec3 {
    joints(kind, posture)[LANTERN].transform_point3(parts::WICK)
}

/// Where the tip of its sword, the nose of its crossbow or the head of its maul is.
pub fn weapon(kind: Kind, posture: &Posture) -> Vec3 {
    joints(kind, posture)[WEAPON].transform_point3(kind.body().tip())
}
