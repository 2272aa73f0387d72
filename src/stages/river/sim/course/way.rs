//! A way through a reach, which drops mark and bots follow.

use crate::math::smoothstep;
use crate::stages::river::sim::tuning::SWIM;
use glam::FloatExt;
use serde::Serialize;

/// Metres before and after a leap's obstacle at which a way leaves and meets the water.
pub const LEAP: [f32; 2] = [5.5, 5.0];

/// A place on a way.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Waypoint {
    /// Metres upstream.
    pub distance: f32,
    /// Metres to the right of midstream.
    pub across: f32,
    /// Metres under the surface.
    pub depth: f32,
}

/// A line to swim, and what is leapt along it.
#[derive(Clone, Debug, Serialize)]
pub struct Way {
    /// In order. It begins and ends in midstream.
    pub line: Vec<Waypoint>,
    /// The distance of each thing that it leaps, in order.
    pub leaps: Vec<f32>,
}

impl Default for Way {
    fn default() -> Self {
        Self { line: vec![Waypoint { distance: 0.0, across: 0.0, depth: SWIM.cruise }], leaps: Vec::new() }
    }
}

impl Way {
    /// Where it is at a distance; past either end, as at that end.
    pub fn at(&self, distance: f32) -> Waypoint {
        let next = self.line.partition_point(|point| point.distance <= distance);
        let [a, b] = [next.saturating_sub(1), next.min(self.line.len() - 1)].map(|i| self.line[i]);
        let share = if a.distance < b.distance { smoothstep(a.distance, b.distance, distance) } else { 0.0 };
        Waypoint { distance, across: a.across.lerp(b.across, share), depth: a.depth.lerp(b.depth, share) }
    }

    /// Takes it along the surface through each `[distance, across]`.
    pub(super) fn pass(&mut self, points: &[[f32; 2]]) {
        self.dive(points, SWIM.cruise);
    }

    /// Takes it through each `[distance, across]` at a `depth`.
    pub(super) fn dive(&mut self, points: &[[f32; 2]], depth: f32) {
        for &[distance, across] in points {
            let place = self.line.partition_point(|point| point.distance <= distance);
            self.line.insert(place, Waypoint { distance, across, depth });
        }
    }

    /// Takes it straight up to an obstacle at `distance`, and over it.
    pub(super) fn leap(&mut self, distance: f32, across: f32) {
        self.leaps.push(distance);
        self.pass(&[[distance - LEAP[0] - 2.5, across], [distance + LEAP[1], across]]);
    }
}
