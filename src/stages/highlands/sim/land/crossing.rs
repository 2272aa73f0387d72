//! A gap between two mesas, and what helps across it.

use super::{Arch, CrossingKind, Mesa, Stone};
use crate::math::{Stream, across, right_of};
use crate::sim::Ticks;
use crate::stages::highlands::sim::Updraft;
use glam::Vec3;
use serde::Serialize;

/// Metres from the middle of an updraft to its edge.
const DRAFT: f32 = 7.0;

/// A gap, and what helps across it.
#[derive(Clone, Debug, Serialize)]
pub struct Crossing {
    /// What it is.
    pub kind: CrossingKind,
    /// The near rim.
    pub from: Vec3,
    /// The far rim.
    pub to: Vec3,
    /// Stepping stones that stand still.
    pub stacks: Vec<Mesa>,
    /// Stepping stones that do not.
    pub stones: Vec<Stone>,
    /// In the order in which they are met.
    pub updrafts: Vec<Updraft>,
    /// An arch to dive through.
    pub arch: Option<Arch>,
    /// The positions of the drops that mark the riskier route.
    pub line: Vec<Vec3>,
}

impl Crossing {
    /// A crossing of this kind between two rims.
    pub fn new(kind: CrossingKind, from: Vec3, to: Vec3, random: &mut Stream) -> Self {
        let mut crossing = Self::bare(kind, from, to);
        let side = random.pick(&[-1.0, 1.0]);
        (kind.row().build)(&mut crossing, side, random);
        // Add a line of drops leading on from the top of each updraft.
        for Updraft { top, onward, .. } in &crossing.updrafts {
            crossing.line.extend((4..8u8).map(|i| top + (onward - Vec3::Y * 0.1) * 4.0 * f32::from(i) - Vec3::Y * 1.5));
        }
        crossing
    }

    /// An empty crossing of this kind between two rims.
    pub(super) fn bare(kind: CrossingKind, from: Vec3, to: Vec3) -> Self {
        let (stacks, stones, updrafts, line) = Default::default();
        Self { kind, from, to, stacks, stones, updrafts, arch: None, line }
    }

    /// The level unit direction across it.
    pub fn way(&self) -> Vec3 {
        across(self.from, self.to).normalize()
    }

    /// The middle of the top of each stepping stone at a tick, with the metres from there to its nearest edge.
    pub fn steps(&self, now: Ticks) -> impl Iterator<Item = (Vec3, f32)> {
        let stacks = self.stacks.iter().map(|stack| (stack.centre, stack.radii.x));
        stacks.chain(self.stones.iter().map(move |stone| (stone.at(now), super::STONE.x / 2.0)))
    }

    /// The point a `share` of the way across, and `aside` metres to the right.
    pub(super) fn point(&self, share: f32, aside: f32) -> Vec3 {
        self.from.lerp(self.to, share) + right_of(self.way()) * aside
    }

    /// Adds an updraft between two heights.
    pub(super) fn blow(&mut self, at: Vec3, top: f32, base: f32) {
        if let Some(last) = self.updrafts.last_mut() {
            last.onward = across(last.top, at).normalize();
        }
        self.updrafts.push(Updraft {
            top: at.with_y(top),
            base,
            radius: DRAFT,
            onward: across(at, self.to).normalize(),
        });
    }
}
