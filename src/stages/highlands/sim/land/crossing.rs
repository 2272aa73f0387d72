//! The ways from one mesa to the next. Most crossings have two: on foot, and on the wing.

use super::mesa::ROOT;
use super::{Arch, Mesa, MesaKind, Stone};
use crate::math::{Stream, across, right_of, wave};
use crate::sim::Ticks;
use crate::stages::highlands::sim::Updraft;
use glam::{Vec2, Vec3};
use serde::Serialize;

/// Metres from the middle of an updraft to its edge.
const DRAFT: f32 = 7.0;
/// Metres from the rim at which a spring's geyser stands.
const GEYSER_INSET: f32 = 4.5;

/// What lies between two mesas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum CrossingKind {
    /// A long glide down, or a dive through an arch.
    Gulf,
    /// A stair of stacks, or an updraft beside it.
    Ledges,
    /// Moving stones, or an updraft beside them.
    Stones,
    /// Two updrafts, one after the other.
    Thermals,
    /// An updraft that blows only once its spring is free.
    Geyser,
}

impl CrossingKind {
    /// Metres from rim to rim, and that the far side is higher. A geyser's rise is the least.
    pub fn size(self) -> Vec2 {
        Vec2::from(match self {
            Self::Gulf => [88.0, -16.0],
            Self::Ledges => [52.0, 7.2],
            Self::Stones => [42.0, 0.0],
            Self::Thermals => [118.0, 14.0],
            Self::Geyser => [66.0, 12.0],
        })
    }
}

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
    /// The daring line, which drops mark.
    pub line: Vec<Vec3>,
}

impl Crossing {
    /// A crossing of this kind between two rims.
    pub fn new(kind: CrossingKind, from: Vec3, to: Vec3, random: &mut Stream) -> Self {
        let mut crossing = Self::bare(kind, from, to);
        let side = random.pick(&[-1.0, 1.0]);
        match kind {
            CrossingKind::Gulf => crossing.raise_arch(side),
            CrossingKind::Ledges => crossing.raise_stacks(side, random),
            CrossingKind::Stones => crossing.float_stones(side, random),
            CrossingKind::Thermals => {
                crossing.blow(crossing.point(0.24, 11.0 * side), from.y + 14.0, ROOT);
                crossing.blow(crossing.point(0.66, -13.0 * side), to.y + 15.0, ROOT);
            }
            CrossingKind::Geyser => crossing.blow(from - crossing.way() * GEYSER_INSET, to.y + 20.0, from.y),
        }
        // Drops lead on from where each lift gives out.
        for Updraft { top, onward, .. } in &crossing.updrafts {
            crossing.line.extend((4..8u8).map(|i| top + (onward - Vec3::Y * 0.1) * 4.0 * f32::from(i) - Vec3::Y * 1.5));
        }
        crossing
    }

    /// The same, with nothing in it yet.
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

    fn point(&self, share: f32, aside: f32) -> Vec3 {
        self.from.lerp(self.to, share) + right_of(self.way()) * aside
    }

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

    fn raise_arch(&mut self, side: f32) {
        let swoop = |share: f32| {
            let sag = wave(share / 2.0) * wave(share / 2.0);
            self.point(share, 11.0 * side * wave(share / 2.0)) + Vec3::Y * (2.5 - 10.5 * sag)
        };
        let (half_span, base) = (right_of(self.way()) * 12.0, ROOT);
        let arch = Arch { crown: swoop(0.5) + Vec3::Y * 7.0, half_span, base, girth: 1.9 };
        self.line = (3..14u8).map(|i| swoop(f32::from(i) / 16.0)).collect();
        self.arch = Some(arch);
    }

    fn raise_stacks(&mut self, side: f32, random: &mut Stream) {
        for (i, aside) in (0..5u8).zip([1.0, 4.5, 3.0, 5.0, 1.0]) {
            let top = self.point(0.115 + 0.1925 * f32::from(i), aside * side);
            let top = top.with_y(self.point(f32::from(i + 1) / 6.0, 0.0).y);
            let radii = Vec2::splat(random.range(3.4, 3.8));
            self.stacks.push(Mesa::new(MesaKind::Stack, top, self.way(), radii, random.range(0.0, 999.0)));
            self.line.push(top + Vec3::Y);
        }
        self.blow(self.point(0.45, -19.0 * side), self.to.y + 12.0, ROOT);
    }

    fn float_stones(&mut self, side: f32, random: &mut Stream) {
        let (period, lead) = (random.range(5.5, 6.5), random.range(0.0, 1.0));
        for i in 0..4u8 {
            let home = self.point(0.197 + 0.202 * f32::from(i), 0.0);
            // The first and the last swing less, to keep clear of a rim that slants.
            let swing =
                if i % 3 == 0 { right_of(self.way()) * 2.0 } else { right_of(self.way()) * 3.2 + Vec3::Y * 0.7 };
            self.stones.push(Stone { home, swing, circling: None, period, lead: lead + 0.3 * f32::from(i) });
            self.line.push(home + Vec3::Y * 1.6);
        }
        self.blow(self.point(0.5, -20.0 * side), self.to.y + 11.0, ROOT);
    }
}
