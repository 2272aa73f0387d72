//! A gap between two mesas, what helps across it, and the lines that lead over.

use super::{Arch, Mesa, Post, Span, Stone};
use crate::math::across;
use crate::sim::Ticks;
use crate::stages::highlands::sim::Aids;
use glam::Vec3;
use serde::Serialize;

/// Which line to take, where there are two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The one that forgives most.
    Safe,
    /// The quicker one.
    Daring,
}

/// A point of a line over a gap. Drops mark the lines, and the prompts and the bots go by them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Waypoint {
    /// Somewhere to stand, or a bloom.
    Foot(Vec3),
    /// The moving stone with this number.
    Stone(usize),
    /// A point for the chest to fly through.
    Air(Vec3),
    /// The top of an updraft.
    Lift(Vec3),
    /// A place on a wall to kick.
    Kick(Vec3),
}

/// A gap, and what helps across it.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Crossing {
    /// Its name.
    pub kind: &'static str,
    /// The near rim.
    pub from: Vec3,
    /// The far rim.
    pub to: Vec3,
    /// The number of the leg that it leads to.
    pub leads_to: usize,
    /// Rocks that stand still.
    pub stacks: Vec<Mesa>,
    /// Stepping stones that do not.
    pub stones: Vec<Stone>,
    /// Bridges and chutes.
    pub spans: Vec<Span>,
    /// An arch or a cave to fly through.
    pub arch: Option<Arch>,
    /// Its winds, rings and blooms.
    #[serde(flatten)]
    pub aids: Aids,
    /// Where wardens wait on it.
    pub posts: Vec<Post>,
    /// Where drops hang.
    pub drops: Vec<Vec3>,
    /// Its lines from bank to bank, in the order of [`Way`].
    pub lines: [Vec<Waypoint>; 2],
}

impl Crossing {
    /// The level unit direction across it.
    pub fn way(&self) -> Vec3 {
        across(self.from, self.to).normalize()
    }

    /// Level metres by which a point is past its near rim.
    pub fn past_rim(&self, point: Vec3) -> f32 {
        across(self.from, point).dot(self.way())
    }

    /// Where a waypoint is at a tick.
    pub fn place(&self, waypoint: Waypoint, now: Ticks) -> Vec3 {
        match waypoint {
            Waypoint::Foot(at) | Waypoint::Air(at) | Waypoint::Lift(at) | Waypoint::Kick(at) => at,
            Waypoint::Stone(number) => self.stones[number].at(now),
        }
    }
}
