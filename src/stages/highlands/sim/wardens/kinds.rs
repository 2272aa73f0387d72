//! The table of wardens, and the squads that are drawn from it.

use crate::math::Stream;
use crate::sim::combat::tuning::{BLADE, CASTER, HEAVY};
use crate::sim::combat::{Attack, Build};
use crate::sim::{Spawn, assert_in_enum_order, recruit};
use serde::Serialize;

/// A kind of warden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum WardenKind {
    /// Quick, with a sword.
    Blade,
    /// Keeps its distance, and throws embers.
    Caster,
    /// Slow, with a maul, and does not flinch.
    Heavy,
}

/// All that the rules know of a kind of warden.
pub struct WardenRow {
    /// Which it is.
    pub kind: WardenKind,
    /// Its name in the stage's contents.
    pub name: &'static str,
    /// Its spawn rule. The depth is the number of earlier squads on the route, and the cap is for one squad.
    pub spawn: Spawn,
    /// What it takes of a squad's budget.
    pub cost: u32,
    pub(super) build: Build,
    pub(super) attack: Attack,
    /// Metres a second while it waits.
    pub(super) walk: f32,
    /// Metres a second on its turn to attack.
    pub(super) charge: f32,
    /// Metres from the hero at which it waits.
    pub(super) ring: f32,
    /// Metres from which it attacks.
    pub(super) range: f32,
}

/// A row for each kind, in the order of [`WardenKind`].
pub const WARDENS: &[WardenRow] = &[
    WardenRow {
        kind: WardenKind::Blade,
        name: "blade-warden",
        spawn: Spawn { first_depth: 0, weight: 3.0, cap: 3 },
        cost: 1,
        build: BLADE,
        attack: Attack::Slash,
        walk: 3.4,
        charge: 6.5,
        ring: 4.2,
        range: 3.1,
    },
    WardenRow {
        kind: WardenKind::Caster,
        name: "caster-warden",
        spawn: Spawn { first_depth: 1, weight: 1.5, cap: 2 },
        cost: 1,
        build: CASTER,
        attack: Attack::Ember,
        walk: 2.8,
        charge: 3.0,
        ring: 8.0,
        range: 17.0,
    },
    WardenRow {
        kind: WardenKind::Heavy,
        name: "heavy-warden",
        spawn: Spawn { first_depth: 3, weight: 2.0, cap: 2 },
        cost: 2,
        build: HEAVY,
        attack: Attack::Slam,
        walk: 2.2,
        charge: 4.0,
        ring: 5.0,
        range: 3.8,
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
pub fn squad(depth: u32, mut budget: u32, random: &mut Stream) -> Vec<WardenKind> {
    let affordable = |budget| WARDENS.iter().map(|row| row.spawn.only_if(row.cost <= budget)).collect::<Vec<_>>();
    let mut squad = Vec::new();
    while let Some(row) = recruit(&affordable(budget), depth, &squad, random) {
        budget -= WARDENS[row].cost;
        squad.push(row);
    }
    squad.into_iter().map(|row| WARDENS[row].kind).collect()
}
