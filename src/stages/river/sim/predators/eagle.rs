//! The eagle: at intervals it cries, and then dives on the leader unless that has gone deep.

use super::{Answer, PredatorRow, Threat, Timed, announce};
use crate::math::{Extremes, Seed};
use crate::sim::{EventLog, Spawn, Ticks};
use crate::stages::river::sim::course::{Course, Kind, Landmark};
use crate::stages::river::sim::events::{RiverEvent, cause};
use crate::stages::river::sim::tuning::EAGLE;
use crate::stages::river::sim::{Medium, Racer, River, leader};
use glam::Vec3;
use serde::Serialize;
use std::ops::Range;

/// Metres ahead of a fish that must be deep and free of leaps for an attack to be fair, and how deep.
const ROOM: u8 = 24;
const DEEP_WATER: f32 = 2.4;
/// The range of metres past a bear in which a fish is busy avoiding it, so the eagle does not attack.
const BEARS_WATER: Range<f32> = -20.0..12.0;
/// Metres from the foot of its tree to its nest.
const NEST_HEIGHT: f32 = 9.0;

/// What the eagle is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Hunt {
    /// Its warning.
    Crying,
    /// It strikes at the end of this.
    Diving,
    /// Climbing away with nothing.
    Leaving,
    /// Out of sight, or carrying a fish to its nest.
    Away,
}

/// The eagle.
#[derive(Clone, Debug, Serialize)]
pub struct Eagle {
    /// What it is doing.
    pub state: Timed<Hunt>,
    /// The racer that it is after.
    pub prey: usize,
    seed: Seed,
    attacks: i64,
}

impl Eagle {
    /// Its row of the table, which places its nests. It hunts by the clock.
    pub const ROW: PredatorRow = PredatorRow {
        name: "eagle",
        spawn: Spawn { first_depth: 1, weight: 1.0, cap: 1 },
        warning: RiverEvent::Cry,
        thin_out: |contents, random| {
            contents.landmarks.retain(|it| it.kind != Landmark::Nest || random.chance(Self::ROW.spawn.weight))
        },
        hunt: |river, events| {
            if river.course.recipe().has_eagle {
                river.eagle.tick(&mut river.racers, &river.course, events);
            }
        },
        is_near: |river, racer| river.eagle.threatens(racer.number),
        threat: |River { eagle, .. }, racer| {
            let due = eagle.state.left() + if eagle.state.phase == Hunt::Crying { EAGLE.phases[1] } else { 0 };
            eagle.threatens(racer.number).then_some(Threat { cause: cause::EAGLE, answer: Answer::Dive, due })
        },
    };

    /// An eagle that is away.
    pub fn new(seed: Seed) -> Self {
        Self { state: Timed::new(Hunt::Away, EAGLE.first_rest), prey: 0, seed, attacks: 0 }
    }

    /// Whether it is coming for a racer.
    pub fn threatens(&self, racer: usize) -> bool {
        self.prey == racer && matches!(self.state.phase, Hunt::Crying | Hunt::Diving)
    }

    /// Acts for one tick.
    pub fn tick(&mut self, racers: &mut [Racer], course: &Course, events: &mut EventLog) {
        if !self.state.advance() {
            return;
        }
        if self.state.phase == Hunt::Away {
            self.prey = if racers[self.prey].is_free() { leader(racers) } else { self.prey };
        }
        let racer = &mut racers[self.prey];
        let (at, is_exposed) = (racer.fish.at, racer.is_racing() && racer.fish.spot.depth < EAGLE.safe_depth);
        let next = match self.state.phase {
            Hunt::Away
                if is_exposed
                    && racer.fish.medium == Medium::Water
                    && racer.since_restart > EAGLE.grace
                    && has_room(course, racer.fish.distance()) =>
            {
                announce(RiverEvent::Cry, at, self.prey, racers, events);
                Hunt::Crying
            }
            Hunt::Away => return,
            // The eagle dives even if the fish is already deep, so the fish has to stay down.
            Hunt::Crying => {
                announce(RiverEvent::Stoop, at, self.prey, racers, events);
                Hunt::Diving
            }
            Hunt::Diving if is_exposed => {
                racer.lose(cause::EAGLE, nearest_nest(course, racer.fish.at), events);
                Hunt::Away
            }
            Hunt::Diving => {
                racer.tell(RiverEvent::Escape, events);
                Hunt::Leaving
            }
            Hunt::Leaving => Hunt::Away,
        };
        self.attacks += i64::from(next == Hunt::Away);
        let rest = || {
            let usual = self.seed.stream("eagle", self.attacks).whole(EAGLE.least_rest, EAGLE.most_rest);
            (usual as f32 * course.recipe().eagle_rest) as Ticks
        };
        self.state = Timed::new(next, EAGLE.phases.get(next as usize).copied().unwrap_or_else(rest));
    }
}

/// Whether a fish at `distance` can go deep, and stay so with nothing else to dodge, for the length of an attack.
fn has_room(course: &Course, distance: f32) -> bool {
    (0..=ROOM).step_by(4).map(|ahead| distance + f32::from(ahead)).all(|at| {
        let reach = course.reach_at(at);
        matches!(reach.kind, Kind::River(_))
            && reach.at(at).channel.depth >= DEEP_WATER
            && reach.contents.safe.leaps.iter().all(|leap| (leap - at).abs() > 6.0)
            && reach.contents.mounds.iter().all(|mound| (mound.place.y - at).abs() > mound.half.y + 6.0)
            && reach.contents.lairs.iter().all(|(_, lair)| !(-14.0..22.0).contains(&(at - lair.y)))
            && reach.contents.bears.iter().all(|bear| !BEARS_WATER.contains(&(at - bear.y)))
    })
}

fn nearest_nest(course: &Course, from: Vec3) -> Vec3 {
    let nests = course.reaches().iter().filter_map(|reach| {
        let (place, section) = reach.contents.nest().map(|place| (place, reach.at(place.y)))?;
        Some(section.point(place.x, section.channel.ground(place.x) + NEST_HEIGHT))
    });
    nests.least_by(|nest| nest.distance(from)).unwrap_or(from)
}
