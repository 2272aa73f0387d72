//! Whether a threat can be seen from a spot.

use super::{Spot, Timings};
use crate::stages::rooftops::sim::level::{Answer, District, Layout, Obstacle, Threat, ThreatKind};
use crate::stages::rooftops::sim::tuning::{DOOR_IS_OPEN, EYE_HEIGHT, HEADROOM, ROW_LENGTH};
use glam::Vec3;

/// Metres between the points tried along a line of sight; less than a blocker is deep.
const STEP: f32 = 0.9;
/// Metres of a wall's top that give it away, to a runner who cannot see its foot.
const TOP_OF_WALL: f32 = 1.0;
/// Metres up the posts that mark the edge of a hole.
const LIP: f32 = 0.6;

/// Whether the runner's eyes have a clear line to the threat: past crests, corridor walls, shut
/// doors and blockers, and short of where the world bends out of view. One that moves, and any in the dark, also waits
/// for its tell.
pub fn sees(layout: &Layout, timings: &Timings, from: Spot, threat: Threat) -> bool {
    let tile = layout.tile(threat.row, threat.lane);
    let shows = |height| has_clear_line(layout, timings, from, threat, height);
    let foot = layout.tile(threat.row - 1, threat.lane).roof_at(ROW_LENGTH);
    let obstacle = tile.obstacle.filter(|_| threat.kind == ThreatKind::Obstacle);
    let is_late =
        obstacle.is_some_and(|it| it.row().moves) || layout.visit(threat.row).within() == Some(District::Library);
    match obstacle {
        _ if is_late && from.distance_to(threat) > timings.tell(threat.row) => false,
        Some(Obstacle::SheerDrop) => shows(foot + LIP),
        Some(obstacle) => shows(tile.roof_at(0.0) + obstacle.bounds().max.y.clamp(LIP, EYE_HEIGHT)),
        None => shows(foot + EYE_HEIGHT) || shows(tile.roof_at(0.0) - TOP_OF_WALL),
    }
}

fn has_clear_line(layout: &Layout, timings: &Timings, from: Spot, threat: Threat, height: f32) -> bool {
    let Some(floor) = from.floor(layout) else { return false };
    // Here z is metres ahead of the near edge of the spot's row.
    let eye = Vec3::new(layout.lane_x(from.lane), floor + EYE_HEIGHT, from.along());
    let target = Vec3::new(layout.lane_x(threat.lane), height, threat.distance_from(from.row()));
    let distance = target.z - eye.z;
    let open_within = eye.z + DOOR_IS_OPEN * timings.speed.at(from.row());

    let is_blocked = |point: Vec3| {
        let rows = (point.z / ROW_LENGTH) as i32;
        let (lane, into) = (layout.lane_at(point.x), point.z - rows as f32 * ROW_LENGTH);
        let tile = layout.tile(from.row() + rows, lane);
        let above_roof = point.y - tile.roof_at(into);
        if above_roof >= 0.0 {
            let from_middle = Vec3::new(point.x - layout.lane_x(lane), above_roof, into - ROW_LENGTH / 2.0);
            let is_screen = |it: Obstacle| it.answer() == Answer::GoRound || it.answer() == Answer::Vault;
            let hides = |it: Obstacle| is_screen(it) && from_middle.abs().cmple(it.bounds().max).all();
            // What stands abreast of the threat hides only a sliver of it.
            return tile.obstacle.is_some_and(hides) && from.row() + rows < threat.row;
        }
        let is_shut = tile.door() && point.z - into > open_within;
        let is_inside = tile.indoor_floor().is_some_and(|floor| (floor..floor + HEADROOM).contains(&point.y));
        // A line through a corridor stays in its lane, or it would pass through a side wall.
        !is_inside || is_shut || lane != from.lane || lane != threat.lane
    };
    let mut shares = (1..(distance / STEP) as i32).map(|i| i as f32 * STEP / distance);
    distance <= timings.sight && !shares.any(|share| is_blocked(eye.lerp(target, share)))
}
