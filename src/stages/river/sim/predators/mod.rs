//! What hunts the salmon. Each warns at least 0.6 s before it can catch.

mod angler;
mod bear;
mod eagle;

pub use angler::{Angler, Cast};
pub use bear::{Bear, Swipe};
pub use eagle::{Eagle, Hunt};

use super::River;
use super::course::Contents;
use super::events::RiverEvent;
use crate::math::Stream;
use crate::sim::{EventLog, Spawn, Ticks};
use serde::Serialize;

/// Metres from a predator within which it is met, whether or not it strikes.
const NEAR: f32 = 20.0;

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
    /// Whether a predator of this kind is near the first salmon.
    pub(super) is_near: fn(&River) -> bool,
}

/// Every kind, in the order in which they act.
pub const PREDATORS: &[PredatorRow] = &[Bear::ROW, Angler::ROW, Eagle::ROW];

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

    /// How far through the phase it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.ticks as f32 / self.length.max(1) as f32
    }
}
