//! The wardens of the springs: cracked clay figures with a fire inside.

mod blade;
mod body;
mod caster;
mod heavy;
mod pose;
mod wreck;

use crate::art::biped::{CHEST, Recoil, WEAPON};
use crate::frame::SkinnedMesh;
use body::Body;
use glam::{Mat4, Vec3};

/// A kind of warden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Slim and crested, with a long curved sword.
    Blade,
    /// A hovering bell that hurls embers.
    Caster,
    /// A kiln with a maul.
    Heavy,
}

/// What a warden is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Posture {
    /// The time, which drives the idle animation.
    pub seconds: f32,
    /// From 0, a hunched statue, to 1, risen.
    pub awake: f32,
    /// Metres walked so far.
    pub walked: f32,
    /// Metres a second, in its own frame.
    pub pace: Vec3,
    /// The attack's phase. It winds up from 0 to 1, swings from 1 to 2 with the blow landing at 1.5, and recovers by 3.
    pub attack: f32,
    /// Its answer to the last hit.
    pub recoil: Recoil,
    /// From 0, whole, to 1, a heap of shards.
    pub broken: f32,
}

impl Kind {
    fn body(self) -> &'static Body {
        match self {
            Self::Blade => &blade::BODY,
            Self::Caster => &caster::BODY,
            Self::Heavy => &heavy::BODY,
        }
    }
}

/// The warden at rest.
pub fn piece(kind: Kind) -> SkinnedMesh {
    kind.body().piece()
}

/// Its joints in `posture`.
pub fn joints(kind: Kind, posture: &Posture) -> Vec<Mat4> {
    wreck::joints(kind.body(), &pose::bones(kind.body(), posture), posture)
}

/// Where its inner fire is.
pub fn core(kind: Kind, posture: &Posture) -> Vec3 {
    joints(kind, posture)[CHEST].transform_point3(kind.body().heart)
}

/// Where the tip of its blade, its ember or the head of its maul is.
pub fn weapon(kind: Kind, posture: &Posture) -> Vec3 {
    joints(kind, posture)[WEAPON].transform_point3(Vec3::NEG_Z * kind.body().weapon_length)
}
