//! Drops that are collected in a row. Each rings a step higher than the last.

use super::{Event, EventLog, Ticks};
use serde::Serialize;

/// How long after one drop the next still adds to the streak.
const PATIENCE: Ticks = 90;

/// How many drops came in a row, and the tick of the last.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Streak(u32, Ticks);

impl Streak {
    /// Counts a drop that is collected `now`, and raises its event.
    pub fn collect(&mut self, now: Ticks, events: &mut EventLog) {
        let Self(count, last) = *self;
        let streak = if now - last <= PATIENCE { count + 1 } else { 1 };
        *self = Self(streak, now);
        events.raise(Event::Drop { streak });
    }
}
