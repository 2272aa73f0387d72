//! The glide. Speed is worked out from the height that was really gained or lost, so that no way
//! of flying makes energy; only an updraft does.

use super::tuning::{GlideTuning, Movement};
use crate::math::{across, approach, ease_toward, smoothstep, turn_toward};
use crate::sim::TICK;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use serde::Serialize;

/// Metres under its top at which an updraft starts to weaken.
const CROWN: f32 = 9.0;
/// The rate, per second, at which the wing's lift eases to an updraft's speed.
const CATCH: f32 = 5.0;
/// The rate, per second, at which an updraft pulls the wing toward its centre.
const PULL: f32 = 0.9;
/// How many times quicker it pulls out of a fall that is steeper than a dive.
const SNAP: f32 = 3.0;

/// A column of rising air.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Updraft {
    /// The middle of its top.
    pub top: Vec3,
    /// The height from which it is drawn. It lifts at any height under its top.
    pub base: f32,
    /// Metres.
    pub radius: f32,
    /// The level unit direction in which the route leads on from it.
    pub onward: Vec3,
}

impl Updraft {
    /// Its share of the full lift at a point.
    pub fn strength_at(&self, point: Vec3) -> f32 {
        let out = self.top.xz().distance(point.xz());
        smoothstep(self.radius + 1.0, self.radius - 1.0, out) * smoothstep(0.0, CROWN, self.top.y - point.y)
    }
}

/// The cape, spread.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Wing {
    /// The level unit direction of flight.
    pub way: Vec3,
    /// Radians above level.
    pub pitch: f32,
    /// Metres a second through the air.
    pub speed: f32,
    /// Metres a second at which the air carries it up.
    pub lift: f32,
    /// Level metres a second at which the air draws it toward an updraft's middle.
    pub drift: Vec3,
}

impl Wing {
    /// The wing of someone who moves at `velocity`, or hangs still and is `facing` somewhere.
    pub fn open(velocity: Vec3, facing: Vec3) -> Self {
        let level = velocity.with_y(0.0);
        let pitch = libm::atan2f(velocity.y, level.length());
        Self {
            way: if level.length() > 2.0 { level.normalize() } else { facing },
            pitch,
            speed: velocity.length(),
            lift: 0.0,
            drift: Vec3::ZERO,
        }
    }

    /// Turns toward `way`, and dives or levels out, for a tick at `feet`. An updraft holds it until the top, and with
    /// no input turns it along the route.
    pub fn steer(&mut self, way: Vec3, is_diving: bool, feet: Vec3, updraft: Option<&Updraft>, movement: &Movement) {
        let glide = &movement.glide;
        let ([dive, climb], agility) = (glide.pitch(), glide.agility.map(f32::to_radians));
        let strength = updraft.map_or(0.0, |updraft| updraft.strength_at(feet));
        self.drift = updraft.map_or(Vec3::ZERO, |updraft| across(feet, updraft.top) * strength * PULL);
        let way = updraft.filter(|_| way == Vec3::ZERO).map_or(way, |updraft| updraft.onward);
        self.way = turn_toward(self.way, way, agility[1] * way.length() * TICK);
        let trim = (glide.zoom * (self.speed - glide.cruise) - 1.0 / glide.ratio()).clamp(dive, climb);
        let rate = agility[0] * if self.pitch < dive || self.pitch > climb { SNAP } else { 1.0 };
        self.pitch = approach(self.pitch, if is_diving { dive } else { trim }, rate * TICK);
        self.lift = ease_toward(self.lift, glide.lift * strength, CATCH, TICK);
    }

    /// Metres a second over the ground.
    pub fn velocity(&self, Movement { glide, jump, .. }: &Movement) -> Vec3 {
        let along = Vec2::from_angle(self.pitch) * self.speed;
        // Cap the climb at what its kinetic energy allows.
        let rise = along.y.min(self.speed * self.speed / (2.0 * jump.gravity * TICK));
        self.way * along.x * 1.0.lerp(glide.linger, self.lifted(glide)) + self.drift + Vec3::Y * (rise + self.lift)
    }

    /// Its share of an updraft's full lift, which may just have been set lower.
    pub fn lifted(&self, glide: &GlideTuning) -> f32 {
        (self.lift / glide.lift).min(1.0)
    }

    /// Updates the speed by conservation of energy, less drag, after a tick in which the wing `rose` so many metres.
    pub fn settle(&mut self, rose: f32, Movement { glide, jump, .. }: &Movement) {
        let excess = (self.speed - glide.cruise).max(0.0);
        let lost = (jump.gravity / glide.ratio() + glide.drag * excess * excess) * self.speed * TICK;
        let gained = jump.gravity * (self.lift * TICK - rose);
        // Keep a minimum speed, so that a stalled wing starts to sink.
        self.speed = (self.speed * self.speed + 2.0 * (gained - lost)).max(0.0).sqrt().max(jump.gravity * TICK);
    }
}
