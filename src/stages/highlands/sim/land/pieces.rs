//! The table of crossings, which are the highlands' set pieces. Most have two ways over: on foot, and on the wing.

use super::mesa::ROOT;
use super::{Arch, Crossing, Mesa, MesaKind, Stone};
use crate::math::{Stream, right_of, wave};
use crate::sim::{Spawn, assert_in_enum_order};
use glam::{Vec2, Vec3, vec2};
use serde::Serialize;

/// Metres from the rim at which a spring's geyser stands.
const GEYSER_INSET: f32 = 4.5;

/// What lies between two mesas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum CrossingKind {
    /// An updraft that blows only once its spring is free.
    Geyser,
    /// A long glide down, or a dive through an arch.
    Gulf,
    /// A stair of stacks, or an updraft beside it.
    Ledges,
    /// Moving stones, or an updraft beside them.
    Stones,
    /// Two updrafts, one after the other.
    Thermals,
}

/// All that is known of a kind of crossing.
pub struct CrossingRow {
    /// Which it is.
    pub kind: CrossingKind,
    /// What the contents and `params.pieces` call it.
    pub name: &'static str,
    /// Its spawn rule. The depth is the number of springs before it, and the cap is for the whole land.
    pub spawn: Spawn,
    /// Metres from rim to rim, and that the far side is higher. A geyser's rise is the least.
    pub size: Vec2,
    /// Fills a bare gap. The side is 1, or -1 for its mirror image.
    pub(super) build: fn(&mut Crossing, f32, &mut Stream),
}

/// A row for each crossing, in the order of [`CrossingKind`].
const CROSSINGS: &[CrossingRow] = &[
    CrossingRow {
        kind: CrossingKind::Geyser,
        name: "geyser",
        spawn: Spawn { first_depth: 0, weight: 0.0, cap: 3 },
        size: vec2(66.0, 12.0),
        build: geyser,
    },
    CrossingRow {
        kind: CrossingKind::Gulf,
        name: "gulf",
        spawn: Spawn { first_depth: 0, weight: 3.0, cap: 3 },
        size: vec2(88.0, -16.0),
        build: gulf,
    },
    CrossingRow {
        kind: CrossingKind::Ledges,
        name: "ledges",
        spawn: Spawn { first_depth: 0, weight: 2.0, cap: 3 },
        size: vec2(52.0, 7.2),
        build: ledges,
    },
    CrossingRow {
        kind: CrossingKind::Stones,
        name: "stones",
        spawn: Spawn { first_depth: 1, weight: 2.0, cap: 2 },
        size: vec2(42.0, 0.0),
        build: stones,
    },
    CrossingRow {
        kind: CrossingKind::Thermals,
        name: "thermals",
        spawn: Spawn { first_depth: 1, weight: 1.0, cap: 1 },
        size: vec2(118.0, 14.0),
        build: thermals,
    },
];

assert_in_enum_order!(CROSSINGS, kind);

/// The crossings that may follow any mesa. A geyser follows a spring, and nothing else does.
pub const PIECES: &[CrossingRow] = CROSSINGS.split_at(1).1;

impl CrossingKind {
    /// Its row of the table.
    pub fn row(self) -> &'static CrossingRow {
        &CROSSINGS[self as usize]
    }
}

fn geyser(gap: &mut Crossing, _: f32, _: &mut Stream) {
    gap.blow(gap.from - gap.way() * GEYSER_INSET, gap.to.y + 20.0, gap.from.y);
}

fn gulf(gap: &mut Crossing, side: f32, _: &mut Stream) {
    let swoop = |share: f32| {
        let sag = wave(share / 2.0) * wave(share / 2.0);
        gap.point(share, 11.0 * side * wave(share / 2.0)) + Vec3::Y * (2.5 - 10.5 * sag)
    };
    let (half_span, base) = (right_of(gap.way()) * 12.0, ROOT);
    let arch = Arch { crown: swoop(0.5) + Vec3::Y * 7.0, half_span, base, girth: 1.9 };
    gap.line = (3..14u8).map(|i| swoop(f32::from(i) / 16.0)).collect();
    gap.arch = Some(arch);
}

fn ledges(gap: &mut Crossing, side: f32, random: &mut Stream) {
    for (i, aside) in (0..5u8).zip([1.0, 4.5, 3.0, 5.0, 1.0]) {
        let top = gap.point(0.115 + 0.1925 * f32::from(i), aside * side);
        let top = top.with_y(gap.point(f32::from(i + 1) / 6.0, 0.0).y);
        let radii = Vec2::splat(random.range(3.4, 3.8));
        gap.stacks.push(Mesa::new(MesaKind::Stack, top, gap.way(), radii, random.range(0.0, 999.0)));
        gap.line.push(top + Vec3::Y);
    }
    gap.blow(gap.point(0.45, -19.0 * side), gap.to.y + 12.0, ROOT);
}

fn stones(gap: &mut Crossing, side: f32, random: &mut Stream) {
    let (period, lead) = (random.range(5.5, 6.5), random.range(0.0, 1.0));
    for i in 0..4u8 {
        let home = gap.point(0.197 + 0.202 * f32::from(i), 0.0);
        // The first and the last swing less, to keep clear of a rim that slants.
        let swing = if i % 3 == 0 { right_of(gap.way()) * 2.0 } else { right_of(gap.way()) * 3.2 + Vec3::Y * 0.7 };
        gap.stones.push(Stone { home, swing, circling: None, period, lead: lead + 0.3 * f32::from(i) });
        gap.line.push(home + Vec3::Y * 1.6);
    }
    gap.blow(gap.point(0.5, -20.0 * side), gap.to.y + 11.0, ROOT);
}

fn thermals(gap: &mut Crossing, side: f32, _: &mut Stream) {
    gap.blow(gap.point(0.24, 11.0 * side), gap.from.y + 14.0, ROOT);
    gap.blow(gap.point(0.66, -13.0 * side), gap.to.y + 15.0, ROOT);
}
