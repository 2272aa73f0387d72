//! Spare lives for an endless stage, which has none of its own: a copy of the stage to go back to.

use super::{Event, EventLog, PlayerSnapshot, Simulation, Status, TickInput, Ticks};
use serde::Serialize;

/// Ticks from a death to the respawn.
const WATCHED: Ticks = 28;

/// A stage, with any spare lives that it has been given.
#[derive(Clone, Debug, Serialize)]
pub struct Lives<S> {
    /// The stage as it is now.
    pub stage: S,
    /// Its last checkpoint, if it has ever had a life to spare.
    saved: Option<Box<S>>,
    /// Spare lives used, and how many there are.
    used: u32,
    spare: u32,
    /// Ticks played since the last checkpoint.
    played: Ticks,
    /// Ticks since the life ended.
    watched: Ticks,
}

impl<S: Simulation> Lives<S> {
    /// A stage at its start. One that is not endless has lives of its own, and gets none.
    pub fn new(stage: S, spare: u32) -> Self {
        let spare = if S::IS_ENDLESS { spare } else { 0 };
        Self { saved: (spare > 0).then(|| stage.clone().into()), stage, used: 0, spare, played: 0, watched: 0 }
    }

    /// How many times the stage has gone back to a checkpoint.
    pub fn used(&self) -> u32 {
        self.used
    }

    /// Whether the game goes on, as it does while there is a life to spare.
    pub fn status(&self) -> Status {
        if self.used < self.spare { Status::Playing } else { self.stage.status() }
    }

    /// The stage's players, with the lives that were used counted among the first one's deaths.
    pub fn players(&self) -> Vec<PlayerSnapshot<S::Details>> {
        let mut players = self.stage.players();
        players[0].deaths += self.used;
        players
    }

    /// Plays a tick, and then takes a checkpoint or goes back to the last if either is due.
    pub fn tick(&mut self, input: TickInput, events: &mut EventLog) {
        if self.stage.status() == Status::Playing {
            let since = events.end();
            self.stage.advance(input, events);
            self.stage.meet(since, events);
        }
        let Some(saved) = self.saved.as_mut().filter(|_| S::IS_ENDLESS && self.used < self.spare) else { return };
        if self.stage.status() != Status::Lost {
            self.played += 1;
            if let Some(checkpoint) = self.stage.checkpoint(saved, self.played) {
                (**saved, self.played) = (checkpoint, 0);
                events.raise(Event::Checkpoint);
            }
            return;
        }
        self.watched += 1;
        if self.watched >= WATCHED {
            self.stage = S::clone(saved);
            (self.used, self.played, self.watched) = (self.used + 1, 0, 0);
            self.stage.vary(self.used);
            events.raise(Event::Restart);
        }
    }
}
