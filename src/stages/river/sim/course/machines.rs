//! What moves in a reach and is solid: a mill's wheel, and a lock's gates. Both follow from the clock alone.

use super::Spot;
use super::placed::Placed;
use crate::math::smoothstep;
use crate::sim::Ticks;
use crate::stages::river::sim::tuning::{BODY, LOCK, WHEEL};
use glam::{FloatExt, Vec2, vec2};
use serde::Serialize;

/// A machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Machine {
    /// Its paddles carry a fish up its downstream side, and throw it from the top. Its half length is its radius.
    Wheel,
    /// A gate that lifts and drops, so many ticks behind the clock.
    Gate(Ticks),
}

impl Machine {
    /// Metres from the water up to the foot of a gate that is so many ticks `late`.
    pub fn gate_foot(late: Ticks, now: Ticks) -> f32 {
        let [rising, open, falling, _] = LOCK.phases.map(|ticks| ticks as f32);
        let round: Ticks = LOCK.phases.iter().sum();
        let tick = ((now + round - late % round) % round) as f32;
        let lift = smoothstep(0.0, rising, tick) - smoothstep(rising + open, rising + open + falling, tick);
        LOCK.travel[0].lerp(LOCK.travel[1], lift)
    }
}

impl Placed<Machine> {
    /// What it makes of the `velocity` of a fish, upstream and up, if it touches it.
    pub fn drive(&self, spot: &Spot, velocity: Vec2, now: Ticks) -> Option<Vec2> {
        let offset = spot.place() - self.place;
        if offset.x.abs() > self.half.x + BODY.radius {
            return None;
        }
        match self.kind {
            Machine::Wheel => {
                let from_hub = vec2(offset.y, -spot.depth - WHEEL.hub);
                let (out, inside) = (from_hub.normalize_or(Vec2::Y), self.half.y + BODY.radius - from_hub.length());
                // A fish that comes in from the side is eased out, however deep among the paddles it is.
                let inside = inside.min(0.6);
                if offset.y < 0.0 {
                    (inside > -0.5).then(|| -out.perp() * WHEEL.throw + out * 20.0 * (inside - 0.1))
                } else {
                    (inside > 0.0).then(|| velocity + out * (8.0 * inside - velocity.dot(out)).max(0.0))
                }
            }
            Machine::Gate(late) => {
                let (inside, away) = (self.half.y + 2.0 * BODY.radius - offset.y.abs(), offset.y.signum());
                let is_met = inside > 0.0 && -spot.depth + BODY.radius > Machine::gate_foot(late, now);
                (is_met && velocity.x * away < 6.0 * inside).then(|| velocity.with_x(away * 6.0 * inside))
            }
        }
    }
}
