//! A fisherman: he notices a fish, calls out, winds up, and throws where it is going to be.

use super::{Answer, NEAR, PredatorRow, Threat, Timed, announce, rightward, take};
use crate::sim::{EventLog, Spawn};
use crate::stages::river::sim::Racer;
use crate::stages::river::sim::events::{RiverEvent, cause};
use crate::stages::river::sim::tuning::ANGLER;
use glam::Vec3;
use serde::Serialize;

/// Metres from his bridge within which a fish is too near to cast for.
const TOO_NEAR: f32 = 14.0;

/// What a fisherman is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cast {
    /// His warning.
    Calling,
    /// Drawing the rod back.
    Winding,
    /// The hook is in the air.
    Throwing,
    /// The hook is in the water.
    Fishing,
    /// The hook is coming back.
    Reeling,
    /// Watching the water.
    Waiting,
}

/// A fisherman.
#[derive(Clone, Debug, Serialize)]
pub struct Angler {
    /// His feet.
    pub at: Vec3,
    /// Where on the surface the hook lands, which is fixed as it leaves.
    pub target: Vec3,
    /// The racer that he is after.
    pub prey: usize,
    /// What he is doing.
    pub state: Timed<Cast>,
    /// His distance along the course, and the metres downstream of him within which he notices a fish.
    distance: f32,
    range: f32,
}

impl Angler {
    /// His row of the table.
    pub const ROW: PredatorRow = PredatorRow {
        name: "fisherman",
        spawn: Spawn { first_depth: 3, weight: 1.0, cap: 3 },
        warning: RiverEvent::Shout,
        thin_out: |contents, random| take(&mut contents.anglers, Self::ROW.spawn, random),
        hunt: |river, events| {
            for reach in &mut river.course.reaches {
                Self::take_turns(&mut reach.anglers, &mut river.racers, events);
            }
        },
        is_near: |river, Racer { fish, .. }| {
            river.course.reach_at(fish.distance()).anglers.iter().any(|angler| angler.at.distance(fish.at) < NEAR)
        },
        threat: |river, racer| {
            river.course.reach_at(racer.fish.distance()).anglers.iter().find_map(|it| it.threat(racer))
        },
    };

    /// A fisherman who is waiting.
    pub fn new(at: Vec3, distance: f32, range: f32) -> Self {
        Self { at, target: at, prey: 0, state: Timed::new(Cast::Waiting, 0), distance, range }
    }

    /// Has the fishermen of one bridge act for a tick. None winds up while another's hook is out, so
    /// that a swerve from one hook never ends on the next.
    pub fn take_turns(anglers: &mut [Self], racers: &mut [Racer], events: &mut EventLog) {
        for i in 0..anglers.len() {
            let is_hook_out = anglers.iter().any(|other| matches!(other.state.phase, Cast::Throwing | Cast::Fishing));
            if !(is_hook_out && anglers[i].state.phase == Cast::Winding) {
                anglers[i].tick(racers, events);
            }
        }
    }

    /// Acts for one tick.
    pub fn tick(&mut self, racers: &mut [Racer], events: &mut EventLog) {
        if self.state.phase == Cast::Fishing {
            let hooked =
                racers.iter_mut().filter(|racer| (racer.fish.at - self.target).with_y(0.0).length() < ANGLER.hook);
            hooked
                .filter(|racer| racer.fish.spot.depth > -1.0)
                .for_each(|racer| racer.lose(cause::HOOK, self.at, events));
        }
        if !self.state.advance() {
            return;
        }
        let is_in_range = |racer: &&Racer| {
            racer.is_free() && (TOO_NEAR..self.range).contains(&(self.distance - racer.fish.distance()))
        };
        let (next, event) = match self.state.phase {
            Cast::Waiting => {
                let Some(racer) = racers.iter().find(is_in_range) else { return };
                self.prey = racer.number;
                (Cast::Calling, Some(RiverEvent::Shout))
            }
            Cast::Calling => (Cast::Winding, None),
            Cast::Winding if self.has_lost(&racers[self.prey]) => (Cast::Waiting, None),
            Cast::Winding => {
                let (fish, [_, _, flight, lying, _]) = (&racers[self.prey].fish, ANGLER.phases);
                self.target = fish.after(flight + lying / 2).with_y(fish.spot.section.at.y);
                (Cast::Throwing, Some(RiverEvent::Cast))
            }
            Cast::Throwing => (Cast::Fishing, Some(RiverEvent::Plop)),
            Cast::Fishing => (Cast::Reeling, None),
            Cast::Reeling => (Cast::Waiting, None),
        };
        self.state = Timed::new(next, ANGLER.phases.get(next as usize).copied().unwrap_or(0));
        event.into_iter().for_each(|event| announce(event, self.target, self.prey, racers, events));
    }

    /// His hook, if it is coming down ahead of a racer. The answer eases off once the fish is well to one side of it.
    fn threat(&self, racer: &Racer) -> Option<Threat> {
        let (fish, due) = (&racer.fish, if self.state.phase == Cast::Throwing { self.state.left() } else { 0 });
        let is_on = matches!(self.state.phase, Cast::Throwing | Cast::Fishing);
        let ahead = (self.target - fish.at).dot(fish.spot.section.ahead());
        let miss = rightward(fish.after(due.min(24)) - self.target, racer);
        // If the hook is nearly dead ahead, there is most room toward midstream.
        let way = if miss.abs() > 0.3 { miss.signum() } else { -fish.spot.across.signum() };
        let answer = Answer::Swerve(if miss.abs() < ANGLER.hook + 1.0 { way } else { 0.25 * way });
        (is_on && (-ANGLER.hook..16.0).contains(&ahead) && miss.abs() < 4.0).then_some(Threat {
            cause: cause::HOOK,
            answer,
            due,
        })
    }

    /// Whether his prey has been caught, or is under the bridge or back at its checkpoint, where no hook may land.
    fn has_lost(&self, prey: &Racer) -> bool {
        !prey.is_free() || !(3.0..self.range + TOO_NEAR).contains(&(self.distance - prey.fish.distance()))
    }
}
