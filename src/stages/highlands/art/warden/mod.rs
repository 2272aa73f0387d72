//! The wardens of the springs: cracked clay figures with a fire inside.

mod blade;
mod body;
mod caster;
mod flyers;
mod guardians;
mod heavy;
mod infantry;
mod pose;
mod wreck;

use crate::art::biped::{CHEST, Recoil, WEAPON};
use crate::frame::SkinnedMesh;
use crate::stages::highlands::sim::WardenKind as Kind;
use body::Body;
use glam::{Mat4, Vec3};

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

fn body(kind: Kind) -> &'static Body {
    match kind {
        Kind::Blade => &blade::BODY,
        Kind::Caster => &caster::BODY,
        Kind::Heavy => &heavy::BODY,
        Kind::Shield => &infantry::SHIELD,
        Kind::Kite => &flyers::KITE,
        Kind::Spinner => &flyers::SPINNER,
        Kind::Ram => &infantry::RAM,
        Kind::Thief => &infantry::THIEF,
        Kind::KilnKing => &guardians::KILN_KING,
        Kind::Duellist => &guardians::DUELLIST,
        Kind::Phoenix => &guardians::PHOENIX,
    }
}

/// The warden at rest.
pub fn piece(kind: Kind) -> SkinnedMesh {
    body(kind).piece()
}

/// Its joints in `posture`.
pub fn joints(kind: Kind, posture: &Posture) -> Vec<Mat4> {
    let mut joints = wreck::joints(body(kind), &pose::bones(body(kind), posture), posture);
    let scale = Mat4::from_scale(Vec3::splat(body(kind).scale));
    joints.iter_mut().for_each(|joint| *joint = scale * *joint);
    joints
}

/// Where its inner fire is.
pub fn core(kind: Kind, posture: &Posture) -> Vec3 {
    joints(kind, posture)[CHEST].transform_point3(body(kind).heart)
}

/// Where the tip of its blade, its ember or the head of its maul is.
pub fn weapon(kind: Kind, posture: &Posture) -> Vec3 {
    joints(kind, posture)[WEAPON].transform_point3(Vec3::NEG_Z * body(kind).weapon_length)
}
