//! The river as the game plays it.

use super::bots::{self, Strength};
use super::{Details, Opponent, Params, River};
use crate::math::Seed;
use crate::sim::{EventLog, Input, Measure, PlayerSnapshot, Simulation, Status, TickInput, Ticks};
use serde::Serialize;

impl Simulation for River {
    type Params = Params;
    type Details = Details;

    const MEASURE: Measure = Measure::Time;

    #[inline(never)]
    fn start(seed: Seed, params: Params) -> Self {
        Self::new(seed, params)
    }

    /// In the easier mode, stamina comes back twice as fast.
    #[inline(never)]
    fn advance(&mut self, input: TickInput, events: &mut EventLog) {
        self.tick(input.words, events);
        if input.is_easy {
            self.refresh();
        }
    }

    fn status(&self) -> Status {
        match (self.winner, self.opponent) {
            (None, _) => Status::Playing,
            (Some(1), Some(Opponent::Rival(_))) => Status::Lost,
            (Some(_), _) => Status::Won,
        }
    }

    fn stage_name(&self) -> &'static str {
        "river"
    }

    fn players(&self) -> Vec<PlayerSnapshot<Details>> {
        self.snapshot()
    }

    fn level(&self) -> impl Serialize {
        Self::level(self)
    }

    #[inline(never)]
    fn bot_input(&self, player: usize) -> Option<Input> {
        (player < self.racers.len()).then(|| bots::expert(self, player, Strength::Fierce))
    }

    fn winner(&self) -> Option<usize> {
        self.winner
    }

    fn splits(&self) -> &[Ticks] {
        &self.racers[0].splits
    }
}
