//! A climb as plain data, for the tick API.

use super::events::{Bonuses, cause};
use super::guard::{Cover, Guard, GuardKind, Task};
use super::storey::Storey;
use super::tuning::UNIT;
use super::{Floor, HERO, Lift, Tower, Track};
use crate::sim::{Cause, PlayerSnapshot};
use glam::Vec3;
use serde::Serialize;

/// What a snapshot says of the hero besides what every stage does.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    speed: f32,
    floor: u32,
    track: Track,
    health: u32,
    spells: f32,
    drops: u32,
    unseen: u32,
    untouched: u32,
    unlit: u32,
    vaults: u32,
    /// What the highest floor would earn if it were left now.
    bonuses: Bonuses,
    takedowns: u32,
    lit: bool,
    sneaking: bool,
    cover: Cover,
    hidden: bool,
    alarm: bool,
    /// Metres from the water up to the feet.
    above_water: f32,
    /// Whether the water waits.
    resting: bool,
    caught_by: Option<Cause>,
    /// The kind of guard that it was caught by.
    foe: Option<GuardKind>,
}

#[derive(Serialize)]
struct Level<'a> {
    floors: Vec<FloorReport<'a>>,
    lifts: &'a [Lift],
}

#[derive(Serialize)]
struct FloorReport<'a> {
    #[serde(flatten)]
    storey: &'a Storey,
    guards: Vec<GuardReport>,
}

#[derive(Serialize)]
struct GuardReport {
    kind: GuardKind,
    position: [f64; 3],
    facing: Vec3,
    health: u32,
    suspicion: f32,
    weights: [f32; 6],
    asleep: bool,
    key: bool,
    task: Option<Task>,
}

impl Tower {
    /// The hero as the page sees it.
    pub fn snapshot(&self) -> PlayerSnapshot<Details> {
        let (body, own, tally) = (&self.hero.body, &self.combat.fighters[HERO], self.tally);
        let details = Details {
            speed: body.speed.abs(),
            floor: body.floor,
            track: body.track,
            health: own.health,
            spells: self.hero.hands.spells(),
            drops: tally.drops,
            unseen: tally.unseen,
            untouched: tally.untouched,
            unlit: tally.unlit,
            vaults: tally.vaults,
            bonuses: self.bonuses(),
            takedowns: tally.takedowns,
            lit: self.is_lit(),
            sneaking: self.hero.tools.is_sneaking,
            cover: self.intruder().cover,
            hidden: self.is_hidden,
            alarm: self.is_hunted() || self.floor().is_barred,
            above_water: own.feet.y - self.water,
            resting: self.building.params.is_rest(tally.highest),
            caught_by: self.end,
            foe: self.foe.filter(|_| self.end == Some(cause::GUARD)),
        };

        PlayerSnapshot {
            position: self.unshifted(own.feet),
            progress: tally.highest.into(),
            deaths: self.end.is_some().into(),
            score: tally.score(),
            details,
        }
    }

    /// The floors round the hero.
    pub fn level(&self) -> impl Serialize {
        let guard = |guard: &Guard| {
            let (own, kind, weights) = (&self.combat.fighters[guard.fighter], guard.kind, guard.weights);
            let (position, suspicion) = (self.unshifted(own.feet), guard.mind.suspicion);
            let (asleep, key, task) =
                (guard.mind.is_asleep, guard.has_key, guard.mind.errand.map(|errand| errand.task));
            GuardReport {
                kind,
                position,
                facing: own.facing,
                health: own.health,
                suspicion,
                weights,
                asleep,
                key,
                task,
            }
        };
        let floors = self
            .building
            .floors
            .iter()
            .map(|Floor { storey, guards, .. }| FloorReport { storey, guards: guards.iter().map(guard).collect() });
        Level { floors: floors.collect(), lifts: &self.building.lifts }
    }

    fn unshifted(&self, point: Vec3) -> [f64; 3] {
        [point.x.into(), f64::from(point.y) + f64::from(self.building.origin - 1) * f64::from(UNIT), point.z.into()]
    }
}
