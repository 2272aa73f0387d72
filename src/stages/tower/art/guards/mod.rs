//! The tower's guards: people in crimson and steel, and their hounds.
//! They are seen small and from the side, so all that is sharp points forward and all that is soft trails behind.

mod archer;
mod body;
mod brute;
mod hound;
mod household;
mod knight;
mod paints;
mod parts;
mod pose;
mod sword;
#[cfg(test)]
mod tests;

use crate::art::biped::Recoil;
use crate::frame::SkinnedMesh;
use crate::stages::tower::sim::guard::GuardKind;
use body::{Body, LANTERN};
use glam::{Mat4, Vec3};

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
    /// From 0 to 1, asleep on its feet; or for a hound, with its nose to the floor.
    pub drowse: f32,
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

/// The build of a kind that walks on two legs.
fn body_of(kind: GuardKind) -> Option<&'static Body> {
    Some(match kind {
        GuardKind::Sword => &sword::BODY,
        GuardKind::Archer => &archer::BODY,
        GuardKind::Brute => &brute::BODY,
        GuardKind::Sentry => &household::SENTRY,
        GuardKind::Lamplighter => &household::LAMPLIGHTER,
        GuardKind::Steward => &household::STEWARD,
        GuardKind::Knight => &knight::BODY,
        GuardKind::Hound => return None,
    })
}

/// The guard at rest.
pub fn piece(kind: GuardKind) -> SkinnedMesh {
    body_of(kind).map_or_else(hound::piece, |body| body.piece(kind.row().lantern > 0.0))
}

/// Its joints in `posture`.
pub fn joints(kind: GuardKind, posture: &Posture) -> Vec<Mat4> {
    body_of(kind).map_or_else(|| hound::joints(posture), |body| pose::joints(body, posture))
}

/// Where the flame of its lantern is, if it has one, given its joints.
pub fn lantern(kind: GuardKind, joints: &[Mat4]) -> Option<Vec3> {
    (kind.row().lantern > 0.0).then(|| joints[LANTERN].transform_point3(parts::WICK))
}
