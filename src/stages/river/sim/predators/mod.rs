//! What hunts the salmon. Each warns at least 0.6 s before it can catch.

mod angler;
mod bear;
mod eagle;
mod stalker;

pub use angler::{Angler, Cast};
pub use bear::{Bear, Swipe};
pub use eagle::{Eagle, Hunt};
pub use stalker::{Species, Stalk, Stalker};

use super::course::Contents;
use super::events::RiverEvent;
use super::{Racer, River};
use crate::math::Stream;
use crate::sim::{Cause, EventLog, Spawn, Ticks};
use glam::Vec3;
use serde::Serialize;

/// Metres from a predator within which it is met, whether or not it strikes.
const NEAR: f32 = 20.0;
/// Metres within which a player hears of an attack on one of the field.
pub(super) const EARSHOT: f32 = 42.0;

/// What gets a fish clear of an attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// Steering, from left (-1) to right (1).
    Swerve(f32),
    /// Slowing down.
    HoldBack,
    /// Going deep.
    Dive,
    /// Coming up.
    Rise,
    /// A leap or a dash.
    Burst,
}

/// An attack that a fish can see coming.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    /// What it would die of.
    pub cause: Cause,
    /// What to do.
    pub answer: Answer,
    /// Ticks until it strikes.
    pub due: Ticks,
}

/// All that a race knows of a kind of predator.
pub struct PredatorRow {
    /// What the contents call it.
    pub name: &'static str,
    /// Its spawn rule. The depth is the number of an event, or of the event after a river. Its weight is the chance
    /// that it takes a place that suits it, and its cap is for a reach.
    pub spawn: Spawn,
    /// The event that warns of its attack.
    pub warning: RiverEvent,
    /// Randomly removes some of this predator's spawn points from a reach.
    pub(super) thin_out: fn(&mut Contents, &mut Stream),
    /// Ticks every predator of this kind.
    pub(super) hunt: fn(&mut River, &mut EventLog),
    /// Whether a predator of this kind is near a racer.
    pub is_near: fn(&River, &Racer) -> bool,
    /// Its attack on a racer, if one is under way.
    pub threat: fn(&River, &Racer) -> Option<Threat>,
}

/// Every kind, in the order in which they act.
pub const PREDATORS: &[PredatorRow] =
    &[Bear::ROW, Angler::ROW, Eagle::ROW, Stalker::SEAL, Stalker::HERON, Stalker::PIKE, Bear::OLD];

/// The attacks on a racer that are under way.
pub fn threats<'a>(river: &'a River, racer: &'a Racer) -> impl Iterator<Item = Threat> + 'a {
    PREDATORS.iter().filter(|_| racer.is_racing()).filter_map(|row| (row.threat)(river, racer))
}

/// Raises the event of a predator `at` a place for its `prey`, and for any other player within earshot.
fn announce(event: RiverEvent, at: Vec3, prey: usize, racers: &[Racer], events: &mut EventLog) {
    let hears = |racer: &&Racer| racer.number == prey || racer.fish.at.distance(at) < EARSHOT;
    racers.iter().filter(hears).for_each(|racer| racer.tell(event, events));
}

/// Metres to a racer's right of an `offset` in the world.
fn rightward(offset: Vec3, racer: &Racer) -> f32 {
    offset.dot(racer.fish.spot.section.side())
}

/// Keeps each of `places` with the chance `spawn.weight`, up to the cap.
fn take<T>(places: &mut Vec<T>, spawn: Spawn, random: &mut Stream) {
    places.retain(|_| random.chance(spawn.weight));
    places.truncate(spawn.cap as usize);
}

/// A phase, and how long it has lasted.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Timed<P> {
    /// What is being done.
    pub phase: P,
    /// Ticks so far.
    pub ticks: Ticks,
    /// Ticks that it lasts.
    pub length: Ticks,
}

impl<P> Timed<P> {
    fn new(phase: P, length: Ticks) -> Self {
        Self { phase, ticks: 0, length }
    }

    /// Counts a tick, and says whether the phase is over.
    fn advance(&mut self) -> bool {
        self.ticks = (self.ticks + 1).min(self.length);
        self.ticks == self.length
    }

    /// Ticks to go.
    pub fn left(&self) -> Ticks {
        self.length - self.ticks
    }

    /// How far through the phase it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.ticks as f32 / self.length.max(1) as f32
    }
}
