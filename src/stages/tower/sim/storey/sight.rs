//! Lines of sight, worked out on the floor plan.

use super::{PARTITION, Storey, column_at, middle_of};
use crate::math::across;
use crate::stages::tower::sim::tuning::{COLUMNS, DOOR, PORCH, UNIT};
use glam::Vec3;

impl Storey {
    /// Whether no wall or shut door is between two places.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let (way, distance) = across(from, to).normalize_and_length();
        self.sight(from, way, distance) >= distance
    }

    /// The metres that can be seen from a point along a level unit direction, up to `range`. Walls
    /// and shut doors end the line.
    pub fn sight(&self, from: Vec3, way: Vec3, range: f32) -> f32 {
        let until = |ends: [f32; 2], start: f32, rate: f32| {
            if rate == 0.0 { f32::MAX } else { (ends[usize::from(rate > 0.0)] - start) / rate }
        };
        let leaves = |column: usize, is_back: bool| {
            let room = self.room_of(column);
            let (width, depth) = match is_back {
                true => ([room.start, room.end].map(|edge| edge as f32 * UNIT), [2.0 * PARTITION, PARTITION]),
                false => ([-PORCH, COLUMNS as f32 * UNIT + PORCH], [PARTITION, 0.0]),
            };
            [until(width, from.x, way.x), until(depth, from.z, way.z)]
        };
        let is_back = from.z < PARTITION;
        let [at_end, at_side] = leaves(column_at(from.x), is_back);
        let first = at_end.min(at_side).min(range);
        let x = from.x + way.x * first;
        let meets_partition = first == at_side && (way.z > 0.0) == is_back;
        if meets_partition && self.is_open(column_at(x)) && (x - middle_of(column_at(x))).abs() < DOOR {
            leaves(column_at(x), !is_back).into_iter().fold(range, f32::min)
        } else {
            first
        }
    }
}
