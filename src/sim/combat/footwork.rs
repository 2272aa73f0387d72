//! Movement for a fighter who walks freely, but avoids cliff edges and other fighters.

use super::{Combat, Fighter};
use crate::sim::TICK;
use crate::sim::motion::{Gait, Walker, World};
use glam::Vec3;
use serde::Serialize;
use smallvec::SmallVec;

const GRAVITY: f32 = 30.0;
/// The rate, per second, at which its velocity lerps to the wanted one.
const GRIP: f32 = 14.0;
/// [`GRIP`] during knockback.
const THROWN_GRIP: f32 = 4.0;
/// The gap kept from other bodies, in metres, and the push-out speed in metres a second per metre of intrusion.
const ELBOW_ROOM: f32 = 0.35;
const GIVE: f32 = 12.0;
/// Metres that it keeps from an edge when still.
const EDGE_MARGIN: f32 = 0.6;
/// Seconds of travel that are added to [`EDGE_MARGIN`] when it moves.
const BRAKING: f32 = 0.1;
/// Metres up or down that the ground ahead may be.
const STEP: f32 = 1.2;

/// A walker with inertia.
#[derive(Clone, Debug, Serialize)]
pub struct Footwork {
    walker: Walker,
    /// Horizontal, in metres a second.
    pub velocity: Vec3,
}

impl Footwork {
    /// The body of `fighter`, where it stands.
    pub fn new(fighter: &Fighter, world: &World) -> Self {
        Self {
            walker: Walker::new(fighter.build.body, Gait::new(40.0, 0.35), fighter.feet, world),
            velocity: Vec3::ZERO,
        }
    }

    /// Moves a fighter for a tick: at `wanted` if it is ready, and otherwise as its attack, dodge or knockback
    /// dictates.
    pub fn tick(&mut self, fighter: usize, wanted: Vec3, combat: &mut Combat, world: &World) {
        if combat.fighters[fighter].freeze > 0 {
            return;
        }
        let neighbours: SmallVec<[_; 6]> = combat.crowding(fighter, ELBOW_ROOM).collect();

        let own = &mut combat.fighters[fighter];
        self.velocity = own.take_knock().unwrap_or(self.velocity);
        let is_thrown = own.is_thrown();
        if self.walker.ground.supports() {
            let wanted = if is_thrown { Vec3::ZERO } else { giving_way(own.drive().unwrap_or(wanted), &neighbours) };
            let wanted = if self.is_safe(wanted, world) { wanted } else { Vec3::ZERO };
            self.velocity = self.velocity.lerp(wanted, if is_thrown { THROWN_GRIP } else { GRIP } * TICK);
            if !is_thrown {
                self.velocity = neighbours.iter().copied().fold(self.velocity, short_of);
            }
        }
        let before = self.walker.clone();
        self.walker.stride(world, self.velocity, GRAVITY, TICK);
        // A wall may have turned its step toward a neighbour.
        let presses =
            |&(out, depth): &(Vec3, f32)| (before.feet - self.walker.feet).dot(out) > (ELBOW_ROOM - depth).max(1e-3);
        if !is_thrown && before.ground.supports() && neighbours.iter().any(presses) {
            self.walker = before;
        }
        own.feet = self.walker.feet;
    }

    /// Where its feet are.
    pub fn feet(&self) -> Vec3 {
        self.walker.feet
    }

    /// Whether there is ground as far along `velocity` as it would take to stop.
    fn is_safe(&self, velocity: Vec3, world: &World) -> bool {
        let Some(way) = velocity.try_normalize() else { return true };
        let ahead = self.walker.feet + way * (self.walker.collider.radius + EDGE_MARGIN) + velocity * BRAKING;
        // From overhead, so that a pillar in the way counts as ground, to be walked round.
        world.ray(ahead + Vec3::Y * 10.0, Vec3::NEG_Y, 10.0 + STEP).is_some()
    }
}

/// `wanted`, turned aside from each neighbour by as much as it is near, and pushed out from it.
fn giving_way(wanted: Vec3, neighbours: &[(Vec3, f32)]) -> Vec3 {
    let push =
        |&(out, depth): &(Vec3, f32)| out * (depth * GIVE - wanted.dot(out).min(0.0) * (depth / ELBOW_ROOM).min(1.0));
    wanted + neighbours.iter().map(push).sum::<Vec3>()
}

/// `velocity`, slowed to close at most half the gap to a neighbour in a tick. It is not turned
/// aside, as only its own direction is known to have ground.
fn short_of(velocity: Vec3, (out, depth): (Vec3, f32)) -> Vec3 {
    let (closing, allowed) = (-velocity.dot(out), (ELBOW_ROOM - depth).max(0.0) / (2.0 * TICK));
    if closing > allowed { velocity * allowed / closing } else { velocity }
}
