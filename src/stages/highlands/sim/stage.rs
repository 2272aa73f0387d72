//! The highlands as the game plays them.

use super::{Details, Highlands, Params, bots, contents};
use crate::math::Seed;
use crate::sim::{Bots, Content, EventLog, Input, Measure, PlayerSnapshot, Simulation, Status, TickInput, Ticks};
use serde::Serialize;

impl Simulation for Highlands {
    type Params = Params;
    type Details = Details;

    const MEASURE: Measure = Measure::Time;
    const IS_TUNED_LIVE: bool = true;

    #[inline(never)]
    fn start(seed: Seed, params: Params) -> Self {
        Self::with(seed, params)
    }

    #[inline(never)]
    fn advance(&mut self, input: TickInput, events: &mut EventLog) {
        let since = events.end();
        self.tick(input.word(), events);
        self.modify(input, since, events);
        self.combat.heal_if_easy(input);
    }

    fn status(&self) -> Status {
        if self.is_finished() { Status::Won } else { Status::Playing }
    }

    fn stage_name(&self) -> &'static str {
        "highlands"
    }

    fn players(&self) -> Vec<PlayerSnapshot<Details>> {
        vec![self.snapshot()]
    }

    fn level(&self) -> impl Serialize {
        self.land()
    }

    #[inline(never)]
    fn bot_input(&self, player: usize) -> Option<Input> {
        (player == 0).then(|| bots::steady(self))
    }

    fn splits(&self) -> &[Ticks] {
        &self.splits
    }

    fn retune(&mut self, old: &Params, new: &Params) -> Result<(), String> {
        if new.yard != old.yard {
            return Err(format!("params.yard must stay {} in a game that has begun", old.yard));
        }
        if new.pieces != old.pieces {
            return Err("params.pieces must stay as they are in a game that has begun".to_owned());
        }
        self.tune(new);
        Ok(())
    }

    fn contents() -> Vec<Content> {
        contents::list()
    }

    #[inline(never)]
    fn meet(&self, since: u64, events: &mut EventLog) {
        contents::meet(self, since, events);
    }
}

impl Bots for Highlands {
    type Human = bots::Human;

    fn human(seed: Seed) -> bots::Human {
        bots::Human::new(seed)
    }

    fn human_input(&self, human: &mut bots::Human, _: usize) -> Input {
        human.input(self)
    }

    fn careless_input(&self, _: usize) -> Input {
        bots::careless(self)
    }

    #[inline(never)]
    fn expert_input(&self, _: usize) -> Input {
        bots::expert(self)
    }
}
