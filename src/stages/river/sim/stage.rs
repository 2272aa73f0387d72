//! The river as the game plays it.

use super::bots::{self, Strength};
use super::{Details, Opponent, Params, River, contents};
use crate::math::Seed;
use crate::sim::{Bots, Content, EventLog, Input, Measure, PlayerSnapshot, Simulation, Status, TickInput, Ticks};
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
        let since = events.end();
        self.tick(input.words, events);
        self.modify(input, since, events);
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
        (player < self.contenders().len()).then(|| bots::steady(self, player, Strength::Fierce))
    }

    fn winner(&self) -> Option<usize> {
        self.winner
    }

    fn splits(&self) -> &[Ticks] {
        &self.racers[0].splits
    }

    fn contents() -> Vec<Content> {
        contents::list()
    }

    #[inline(never)]
    fn meet(&self, since: u64, events: &mut EventLog) {
        contents::meet(self, since, events);
    }
}

impl Bots for River {
    type Human = bots::Human;

    fn human(seed: Seed) -> bots::Human {
        bots::Human::new(seed)
    }

    fn human_input(&self, human: &mut bots::Human, player: usize) -> Input {
        human.input(self, player)
    }

    fn careless_input(&self, player: usize) -> Input {
        bots::careless(self, player)
    }

    fn expert_input(&self, player: usize) -> Input {
        bots::expert(self, player)
    }
}
