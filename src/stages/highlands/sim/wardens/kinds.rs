//! The table of wardens and guardians, and the squads that are drawn from it.

use crate::math::Stream;
use crate::sim::combat::tuning::{BLADE, CASTER, HEAVY};
use crate::sim::combat::{Attack, Build, Guard};
use crate::sim::motion::Collider;
use crate::sim::{Spawn, Ticks, assert_in_enum_order, recruit};
use serde::Serialize;

/// A kind of warden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum WardenKind {
    /// Quick, with a sword. Parry it, or stop after two blows.
    Blade,
    /// Keeps its distance, and throws embers. Parry them back.
    Caster,
    /// Slow, with a maul that cannot be parried. Roll.
    Heavy,
    /// Covers its front. Cleave it, or get behind it.
    Shield,
    /// Hovers out of reach, and dives. Parry the dive, or cast.
    Kite,
    /// A top in a shell. Plunge on it, or wait until it is dizzy.
    Spinner,
    /// Charges in a line. Step aside, with a pillar or a cliff behind.
    Ram,
    /// Runs off with a spring's stopper. Keep close until it is winded.
    Thief,
    /// A guardian: two slams, and a quake between them to jump.
    KilnKing,
    /// A guardian: three quick cuts, any of which can be parried.
    Duellist,
    /// A guardian in the air: an ember to parry back, and a dive that grounds it if it misses.
    Phoenix,
}

/// The kinds that hold a spring once its ordeal is over.
pub const GUARDIANS: [WardenKind; 3] = [WardenKind::KilnKing, WardenKind::Duellist, WardenKind::Phoenix];

/// All that the rules know of a kind of warden.
pub struct WardenRow {
    /// Which it is.
    pub kind: WardenKind,
    /// Its name in the stage's contents.
    pub name: &'static str,
    /// Its spawn rule. The cap is for one squad.
    pub spawn: Spawn,
    /// What it takes of a squad's budget.
    pub cost: u32,
    /// The attacks of one turn, in order.
    pub pattern: &'static [Attack],
    /// What covers it.
    pub guard: Guard,
    /// Metres over the ground at which it flies.
    pub hover: f32,
    pub(super) build: Build,
    /// How long it is stunned after its turn, or after a charge that misses.
    pub(super) winded: Ticks,
    /// Metres a second while it waits, and on its turn.
    pub(super) pace: [f32; 2],
    /// Radians a second at which it turns.
    pub(super) turn: f32,
    /// Metres from the hero at which it waits.
    pub(super) ring: f32,
    /// Metres from which it attacks.
    pub(super) range: f32,
}

const PLAIN: WardenRow = WardenRow {
    kind: WardenKind::Blade,
    name: "blade-warden",
    spawn: Spawn { first_depth: 0, weight: 2.0, cap: 2 },
    cost: 1,
    pattern: &[Attack::Slash],
    guard: Guard::Open,
    hover: 0.0,
    build: BLADE,
    winded: 0,
    pace: [3.4, 6.5],
    turn: 7.0,
    ring: 4.2,
    range: 3.1,
};

const fn build(radius: f32, height: f32, health: u32, weight: f32, flinches: bool) -> Build {
    Build { body: Collider { radius, height, ..BLADE.body }, health, weight, flinches, invulnerability: 0 }
}

/// A row for each kind, in the order of [`WardenKind`].
pub const WARDENS: &[WardenRow] = &[
    PLAIN,
    WardenRow {
        kind: WardenKind::Caster,
        name: "caster-warden",
        spawn: Spawn { first_depth: 0, weight: 1.5, cap: 1 },
        cost: 1,
        build: CASTER,
        pattern: &[Attack::Ember],
        pace: [2.8, 3.0],
        ring: 8.0,
        range: 17.0,
        ..PLAIN
    },
    WardenRow {
        kind: WardenKind::Heavy,
        name: "heavy-warden",
        spawn: Spawn { first_depth: 0, weight: 1.5, cap: 1 },
        cost: 2,
        build: Build { health: 9, ..HEAVY },
        pattern: &[Attack::Slam],
        pace: [2.2, 4.0],
        ring: 5.0,
        range: 3.8,
        ..PLAIN
    },
    WardenRow {
        kind: WardenKind::Shield,
        name: "shield-warden",
        spawn: Spawn { first_depth: 0, weight: 1.5, cap: 1 },
        cost: 1,
        build: build(0.55, 2.1, 5, 1.4, true),
        pattern: &[Attack::Bash],
        pace: [2.4, 4.5],
        ring: 3.6,
        range: 3.4,
        guard: Guard::Front,
        turn: 2.2,
        ..PLAIN
    },
    WardenRow {
        kind: WardenKind::Kite,
        name: "kite-warden",
        spawn: Spawn { first_depth: 0, weight: 1.5, cap: 1 },
        cost: 1,
        build: build(0.5, 1.9, 3, 0.8, true),
        pattern: &[Attack::Swoop],
        pace: [4.0, 6.0],
        ring: 6.0,
        range: 7.0,
        hover: 4.2,
        ..PLAIN
    },
    WardenRow {
        kind: WardenKind::Spinner,
        name: "spinner-warden",
        spawn: Spawn { first_depth: 0, weight: 2.0, cap: 1 },
        cost: 2,
        build: build(0.7, 1.9, 5, 1.2, true),
        pattern: &[Attack::Spin, Attack::Spin],
        pace: [3.0, 6.0],
        ring: 5.0,
        range: 4.5,
        guard: Guard::Shell,
        winded: 100,
        ..PLAIN
    },
    WardenRow {
        kind: WardenKind::Ram,
        name: "ram-warden",
        spawn: Spawn { first_depth: 0, weight: 2.0, cap: 1 },
        cost: 2,
        build: build(0.75, 2.2, 6, 1.3, true),
        pattern: &[Attack::Gore],
        pace: [3.0, 4.0],
        ring: 8.0,
        range: 9.5,
        guard: Guard::Front,
        winded: 90,
        turn: 4.0,
        ..PLAIN
    },
    WardenRow {
        kind: WardenKind::Thief,
        name: "thief",
        spawn: Spawn { first_depth: 0, weight: 0.0, cap: 1 },
        cost: 0,
        build: build(0.4, 1.8, 9, 1.0, true),
        pattern: &[Attack::Ember],
        pace: [11.0, 11.0],
        ring: 0.0,
        range: 19.0,
        winded: 75,
        turn: 14.0,
        ..PLAIN
    },
    WardenRow {
        kind: WardenKind::KilnKing,
        name: "kiln-king",
        spawn: Spawn { first_depth: 0, weight: 0.0, cap: 1 },
        cost: 0,
        build: build(1.2, 4.2, 20, 6.0, false),
        pattern: &[Attack::Slam, Attack::Quake, Attack::Slam],
        pace: [2.6, 5.0],
        ring: 5.5,
        range: 4.0,
        guard: Guard::Whole,
        winded: 200,
        ..PLAIN
    },
    WardenRow {
        kind: WardenKind::Duellist,
        name: "duellist",
        spawn: Spawn { first_depth: 0, weight: 0.0, cap: 1 },
        cost: 0,
        build: build(0.65, 3.0, 14, 3.0, false),
        pattern: &[Attack::Flurry, Attack::Flurry, Attack::Flurry],
        pace: [4.2, 8.0],
        ring: 5.0,
        range: 5.0,
        guard: Guard::Whole,
        winded: 45,
        ..PLAIN
    },
    WardenRow {
        kind: WardenKind::Phoenix,
        name: "phoenix",
        spawn: Spawn { first_depth: 0, weight: 0.0, cap: 1 },
        cost: 0,
        build: build(0.8, 3.0, 7, 3.0, false),
        pattern: &[Attack::Ember, Attack::Swoop],
        pace: [4.0, 6.0],
        ring: 8.0,
        range: 8.0,
        guard: Guard::Whole,
        winded: 150,
        hover: 4.6,
        ..PLAIN
    },
];

assert_in_enum_order!(WARDENS, kind);

impl WardenKind {
    /// Its row of the table.
    pub fn row(self) -> &'static WardenRow {
        &WARDENS[self as usize]
    }
}

/// As many wardens as a `budget` pays for.
pub fn squad(mut budget: u32, random: &mut Stream) -> Vec<WardenKind> {
    let affordable = |budget| WARDENS.iter().map(|row| row.spawn.only_if(row.cost <= budget)).collect::<Vec<_>>();
    let mut squad = Vec::new();
    // Springs come in any order, so no kind is new at any of them, and every squad is past the first depth.
    while let Some(row) = recruit(&affordable(budget), 1, &squad, random) {
        budget -= WARDENS[row].cost;
        squad.push(row);
    }
    squad.into_iter().map(|row| WARDENS[row].kind).collect()
}
