//! The table of guards.

use crate::sim::combat::tuning::{BLADE, CASTER, HEAVY};
use crate::sim::combat::{Attack, Build, Fighter, Guard, Team};
use crate::sim::motion::Collider;
use crate::sim::{Spawn, assert_in_enum_order};
use glam::Vec3;
use serde::Serialize;

/// A kind of guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum GuardKind {
    /// No blow stops a cut that it has begun, so hacking away is no answer to it.
    Sword,
    /// It shoots whoever runs, and looks up at the beams.
    Archer,
    /// Slow, with a maul. No blow makes it flinch, so it is best not fought.
    Brute,
    /// It needs no light, sees through mist, and smells out a hiding place. But it cannot resist a thrown drop.
    Hound,
    /// It keeps to its post, and runs for the gong instead of fighting.
    Sentry,
    /// Its lantern shines far, and it relights every lamp of its stretch.
    Lamplighter,
    /// Its back is armoured.
    Knight,
    /// It looks into every hiding place that it passes.
    Steward,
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
    /// Metres that its lantern shines; zero without one.
    pub lantern: f32,
    /// The factor on its speed in pursuit.
    pub haste: f32,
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
        lantern: 4.0,
        haste: 1.0,
    },
    GuardRow {
        kind: GuardKind::Archer,
        name: "archer-guard",
        letter: 'A',
        spawn: Spawn { first_depth: 3, weight: 1.5, cap: Spawn::UNCAPPED },
        odds_setting: ["archers", "The odds that a guard is an archer."],
        from_setting: Some(["archersFrom", "Where archers are first met."]),
        build: sized(CASTER, 0.4, 1.9, 4),
        attack: (Attack::Quarrel, 8.8),
        follows_through: false,
        lantern: 0.0,
        haste: 1.0,
    },
    GuardRow {
        kind: GuardKind::Brute,
        name: "brute-guard",
        letter: 'B',
        spawn: Spawn { first_depth: 7, weight: 1.0, cap: Spawn::UNCAPPED },
        odds_setting: ["brutes", "The odds that a guard is a brute."],
        from_setting: Some(["brutesFrom", "Where brutes are first met."]),
        build: sized(HEAVY, 0.75, 2.6, 9),
        attack: (Attack::Slam, 3.8),
        follows_through: false,
        lantern: 0.0,
        haste: 0.9,
    },
    GuardRow {
        kind: GuardKind::Hound,
        name: "hound-guard",
        letter: 'H',
        spawn: Spawn { first_depth: 4, weight: 1.0, cap: Spawn::UNCAPPED },
        odds_setting: ["hounds", "The odds that a guard is a hound."],
        from_setting: Some(["houndsFrom", "Where hounds are first met."]),
        build: sized(BLADE, 0.45, 1.2, 3),
        attack: (Attack::Bite, 4.2),
        follows_through: true,
        lantern: 0.0,
        haste: 1.45,
    },
    GuardRow {
        kind: GuardKind::Sentry,
        name: "sentry-guard",
        letter: 'C',
        spawn: Spawn { first_depth: 6, weight: 1.0, cap: Spawn::UNCAPPED },
        odds_setting: ["sentries", "The odds that a guard is a sentry."],
        from_setting: Some(["sentriesFrom", "Where sentries are first met."]),
        build: sized(CASTER, 0.4, 1.9, 3),
        attack: (Attack::Slash, 3.2),
        follows_through: false,
        lantern: 0.0,
        haste: 1.1,
    },
    GuardRow {
        kind: GuardKind::Lamplighter,
        name: "lamplighter-guard",
        letter: 'L',
        spawn: Spawn { first_depth: 2, weight: 1.0, cap: Spawn::UNCAPPED },
        odds_setting: ["lamplighters", "The odds that a guard is a lamplighter."],
        from_setting: Some(["lamplightersFrom", "Where lamplighters are first met."]),
        build: sized(CASTER, 0.4, 1.9, 4),
        attack: (Attack::Ember, 6.5),
        follows_through: false,
        lantern: 6.0,
        haste: 0.9,
    },
    GuardRow {
        kind: GuardKind::Knight,
        name: "knight-guard",
        letter: 'K',
        spawn: Spawn { first_depth: 8, weight: 1.0, cap: Spawn::UNCAPPED },
        odds_setting: ["knights", "The odds that a guard is a knight."],
        from_setting: Some(["knightsFrom", "Where knights are first met."]),
        build: sized(BLADE, 0.55, 2.2, 7),
        attack: (Attack::Bash, 3.4),
        follows_through: true,
        lantern: 0.0,
        haste: 0.9,
    },
    GuardRow {
        kind: GuardKind::Steward,
        name: "steward-guard",
        letter: 'U',
        spawn: Spawn { first_depth: 11, weight: 1.0, cap: Spawn::UNCAPPED },
        odds_setting: ["stewards", "The odds that a guard is a steward."],
        from_setting: Some(["stewardsFrom", "Where stewards are first met."]),
        build: sized(BLADE, 0.5, 2.0, 5),
        attack: (Attack::Flurry, 4.0),
        follows_through: true,
        lantern: 4.0,
        haste: 1.0,
    },
];

assert_in_enum_order!(GUARDS, kind);

impl GuardKind {
    /// Its row of the table.
    pub fn row(self) -> &'static GuardRow {
        &GUARDS[self as usize]
    }

    /// One as a fighter.
    pub fn fighter(self, feet: Vec3, facing: Vec3) -> Fighter {
        let mut own = Fighter::new(Team::Clay, self.row().build, feet, facing);
        own.guard = if self == Self::Knight { Guard::Back } else { Guard::Open };
        own
    }
}

const fn sized(build: Build, radius: f32, height: f32, health: u32) -> Build {
    Build { body: Collider { radius, height, ..build.body }, health, ..build }
}
