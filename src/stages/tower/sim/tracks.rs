//! The three tracks that run along a storey, and the nodes that join them.

use super::storey::{Flight, Hand, Storey, middle_of};
use super::tuning::{CLIMB, COLUMNS, PORCH, UNIT};
use crate::math::Extremes;
use serde::Serialize;

/// Metres that the hero keeps from a wall at the end of a track.
const ELBOW: f32 = 0.55;

/// A line that the hero runs along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Track {
    /// Nearest the camera. Right-hand stairs start from it.
    Front,
    /// Along the wall. Left-hand stairs start from it.
    Middle,
    /// Through the doorways.
    Back,
}

impl Track {
    /// The track that stairs of this hand start from, and end on.
    pub fn of(hand: Hand) -> Self {
        if hand == Hand::Right { Self::Front } else { Self::Middle }
    }

    /// Its z.
    pub fn z(self) -> f32 {
        [-1.0, -3.0, -6.0][self as usize]
    }

    /// The next track away from the camera, or toward it.
    pub fn next(self, is_away: bool) -> Option<Self> {
        match (self, is_away) {
            (Self::Front, true) | (Self::Back, false) => Some(Self::Middle),
            (Self::Middle, true) => Some(Self::Back),
            (Self::Middle, false) => Some(Self::Front),
            _ => None,
        }
    }
}

/// What ends a stretch of track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// A wall.
    Wall,
    /// The foot of a flight.
    Foot(Flight),
    /// The head of one that comes up from below.
    Head(Flight),
    /// The other side of either, which has to be gone round.
    Rail,
}

impl Storey {
    /// The x at which a track ends for someone who goes from `x` toward `sign`, and what is there.
    pub fn end_of(&self, track: Track, x: f32, sign: f32) -> (f32, End) {
        if track == Track::Back {
            let room = self.room_of(super::storey::column_at(x));
            let is_lift = self.shaft.is_some_and(|shaft| shaft.column == room.start);
            let edge = if sign > 0.0 { room.end } else { room.start } as f32 * UNIT;
            return (if is_lift { x } else { edge - sign * ELBOW }, End::Wall);
        }
        let near_side = |flight: Flight| middle_of(flight.column) - sign * UNIT / 2.0;
        let up = self
            .flights()
            .map(|flight| (flight, if flight.hand.sign() == sign { End::Foot(flight) } else { End::Rail }));
        let down =
            self.wells.iter().map(|&well| (well, if well.hand.sign() == sign { End::Rail } else { End::Head(well) }));
        let ahead = up
            .chain(down)
            .filter(|(flight, _)| Track::of(flight.hand) == track && (near_side(*flight) - x) * sign >= 0.0);
        let wall = COLUMNS as f32 * UNIT / 2.0 + sign * (COLUMNS as f32 * UNIT / 2.0 + PORCH - ELBOW);
        let nearest = ahead.map(|(flight, end)| (near_side(flight), end)).least_by(|(at, _)| at * sign);
        nearest.unwrap_or((wall, End::Wall))
    }

    /// The x of the node that joins two tracks for someone at `x` who leans toward `lean`, if one is near.
    /// A lift's counts only if it `has_car`.
    pub fn node(&self, tracks: [Track; 2], x: f32, lean: f32, has_car: bool) -> Option<f32> {
        // Bias the choice ahead of a moving hero: a node just passed beats one far ahead, but the hero is not turned
        // round.
        let cost = |node: &f32| (node - x - 0.7 * lean).abs();
        if tracks.contains(&Track::Back) {
            let lift = self.shaft.filter(|_| has_car).map(|shaft| shaft.column);
            let doors = self.doors.iter().map(|door| door.column).chain(lift).map(middle_of);
            let room = self.room_of(super::storey::column_at(x));
            let is_reachable = |door: &f32| tracks[0] != Track::Back || room.contains(&super::storey::column_at(*door));
            let reach = if tracks[0] == Track::Back && lean == 0.0 { f32::MAX } else { CLIMB.snap };
            return doors.filter(is_reachable).filter(|door| cost(door) <= reach).least_by(cost);
        }
        let is_clear = |node: &f32| {
            self.flights().chain(self.wells.iter().copied()).all(|flight| middle_of(flight.column) != *node)
        };
        let nodes = (0..=2 * COLUMNS).map(|node| node as f32 * CLIMB.nodes).filter(is_clear);
        nodes.least_by(cost)
    }
}
