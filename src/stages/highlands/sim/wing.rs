//! The glide. Speed is worked out from the height that was really gained or lost, so that no way
//! of flying makes energy; only the land's aids do.

use super::aids::{Current, Updraft};
use super::tuning::{GlideTuning, Movement, WIND};
use crate::math::{across, approach, ease_toward, progress, right_of, turn_toward};
use crate::sim::TICK;
use glam::{FloatExt, Vec2, Vec3};
use serde::Serialize;

/// The rate, per second, at which the wing's lift eases to an updraft's speed.
const CATCH: f32 = 5.0;
/// The rate, per second, at which an updraft pulls the wing toward its centre.
const PULL: f32 = 0.9;
/// How many times quicker it pulls out of a fall that is steeper than a dive.
const SNAP: f32 = 3.0;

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
    /// Whether a river of wind is carrying it.
    pub is_borne: bool,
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
            is_borne: false,
        }
    }

    /// Turns toward `way`, and dives or levels out, for a tick at `feet`. An updraft holds it until the top, and with
    /// no input turns it along the route.
    pub fn steer(&mut self, way: Vec3, is_diving: bool, feet: Vec3, updraft: Option<&Updraft>, movement: &Movement) {
        let glide = &movement.glide;
        let ([dive, climb], agility) = (glide.pitch(), glide.agility.map(f32::to_radians));
        let strength = updraft.map_or(0.0, |updraft| updraft.strength_at(feet) * updraft.force);
        let updraft = updraft.filter(|updraft| updraft.rises());
        self.is_borne = false;
        self.drift = updraft.map_or(Vec3::ZERO, |updraft| across(feet, updraft.top) * strength * PULL);
        let way = updraft.filter(|_| way == Vec3::ZERO).map_or(way, |updraft| updraft.onward);
        self.way = turn_toward(self.way, way, agility[1] * way.length() * TICK);
        let trim = (glide.zoom * (self.speed - glide.cruise) - 1.0 / glide.ratio()).clamp(dive, climb);
        let rate = agility[0] * if self.pitch < dive || self.pitch > climb { SNAP } else { 1.0 };
        self.pitch = approach(self.pitch, if is_diving { dive } else { trim }, rate * TICK);
        self.lift = ease_toward(self.lift, glide.lift * strength, CATCH, TICK);
    }

    /// Whether a `current` takes it along. It does if the wing heads its way or rises into it, and then it holds on.
    pub fn catches(&self, current: &Current) -> bool {
        self.is_borne || self.lift > 1.0 || self.way.dot(current.way) > WIND.catching
    }

    /// Rides a river of wind for a tick. The wind does the steering, and `way` only leans the wing across it.
    pub fn ride(&mut self, current: &Current, way: Vec3, chest: Vec3) {
        let (aim, right) = (current.ahead - chest, right_of(current.way));
        self.way = turn_toward(self.way, aim, WIND.agility * TICK);
        // It gathers speed only once it has come round.
        let speed = current.speed * progress(0.0, 0.9, self.way.dot(current.way)).max(0.2);
        self.pitch = approach(self.pitch, libm::atan2f(aim.y, aim.with_y(0.0).length()), WIND.agility * TICK);
        self.speed = approach(self.speed, speed, WIND.pull * TICK);
        self.drift = right * way.dot(right) * WIND.lean + (current.middle - chest) * WIND.centring;
        (self.lift, self.is_borne) = (0.0, true);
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
        (self.lift / glide.lift).clamp(0.0, 1.0)
    }

    /// Updates the speed by conservation of energy, less drag, after a tick in which the wing `rose` so many metres.
    pub fn settle(&mut self, rose: f32, Movement { glide, jump, .. }: &Movement) {
        if self.is_borne {
            return;
        }
        let excess = (self.speed - glide.cruise).max(0.0);
        let lost = (jump.gravity / glide.ratio() + glide.drag * excess * excess) * self.speed * TICK;
        let gained = jump.gravity * (self.lift * TICK - rose);
        // Keep a minimum speed, so that a stalled wing starts to sink.
        self.speed = (self.speed * self.speed + 2.0 * (gained - lost)).max(0.0).sqrt().max(jump.gravity * TICK);
    }
}
