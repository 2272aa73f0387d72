//! The table of guards.

use crate::sim::combat::tuning::{BLADE, CASTER, HEAVY};
use crate::sim::combat::{Attack, Build};
use crate::sim::motion::Collider;
use crate::sim::{Spawn, assert_in_enum_order};
use serde::Serialize;

/// A kind of guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum GuardKind {
    /// Quick, with a sword.
    Sword,
    /// Shoots from afar.
    Archer,
    /// Slow, with a maul, and does not flinch.
    Brute,
}

/// All that the rules know of a kind of guard.
pub struct GuardRow {
    /// Which it is.
    pub kind: GuardKind,
    /// What the contents call it.
    pub name: &'static str,
    /// Its capital letter in a set piece.
    pub letter: char,
    /// Its spawn rule. The depth is a floor number, and the cap is for one floor. The settings can change its depth and
    /// its weight.
    pub spawn: Spawn,
    /// The name and the help of the setting of its weight.
    pub odds_setting: [&'static str; 2],
    /// The name and the help of the setting of its first floor, unless that is always the lowest.
    pub from_setting: Option<[&'static str; 2]>,
    /// Its combat stats.
    pub build: Build,
    /// Its attack, and the metres from which it makes it.
    pub attack: (Attack, f32),
    /// Whether a blow that it has begun cannot be interrupted, so that hacking away is no answer to it.
    pub follows_through: bool,
}

/// A row for each kind, in the order of [`GuardKind`].
pub const GUARDS: &[GuardRow] = &[
    GuardRow {
        kind: GuardKind::Sword,
        name: "sword-guard",
        letter: 'S',
        spawn: Spawn { first_depth: 1, weight: 2.0, cap: Spawn::UNCAPPED },
        odds_setting: ["swordsmen", "The odds that a guard is a swordsman."],
        from_setting: None,
        build: sized(BLADE, 0.45, 2.0, 6),
        attack: (Attack::Slash, 3.2),
        follows_through: true,
    },
    GuardRow {
        kind: GuardKind::Archer,
        name: "archer-guard",
        letter: 'A',
        spawn: Spawn { first_depth: 3, weight: 1.0, cap: Spawn::UNCAPPED },
        odds_setting: ["archers", "The odds that a guard is an archer."],
        from_setting: Some(["archersFrom", "Where archers are first met."]),
        build: sized(CASTER, 0.4, 1.9, 4),
        attack: (Attack::Quarrel, 8.8),
        follows_through: false,
    },
    GuardRow {
        kind: GuardKind::Brute,
        name: "brute-guard",
        letter: 'B',
        spawn: Spawn { first_depth: 5, weight: 1.0, cap: Spawn::UNCAPPED },
        odds_setting: ["brutes", "The odds that a guard is a brute."],
        from_setting: Some(["brutesFrom", "Where brutes are first met."]),
        build: sized(HEAVY, 0.75, 2.6, 9),
        attack: (Attack::Slam, 3.8),
        follows_through: false,
    },
];

assert_in_enum_order!(GUARDS, kind);

impl GuardKind {
    /// Its row of the table.
    pub fn row(self) -> &'static GuardRow {
        &GUARDS[self as usize]
    }
}

const fn sized(build: Build, radius: f32, height: f32, health: u32) -> Build {
    Build { body: Collider { radius, height, ..build.body }, health, ..build }
}
