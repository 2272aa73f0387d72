//! The rooftops as the game plays them.

use super::events::RooftopsEvent;
use super::{Details, Params, Rooftops, bots, contents};
use crate::math::Seed;
use crate::sim::{
    Bots, Content, Event, EventLog, Input, Measure, PlayerSnapshot, Simulation, Status, TickInput, Ticks,
};
use glam::DVec3;
use serde::Serialize;

/// Metres between two checkpoints, at the least.
const STRETCH: f64 = 300.0;
/// How long a runner who does nothing must be safe from a checkpoint.
const BREATHER: Ticks = 60;
/// How often such a place is looked for.
const LOOK_EVERY: Ticks = 12;
/// How long after that there must still be a clean way on.
const WAY_ON: Ticks = 120;

impl Simulation for Rooftops {
    type Params = Params;
    type Details = Details;

    const MEASURE: Measure = Measure::Points;
    const IS_ENDLESS: bool = true;
    const SPARE_LIVES: u32 = 2;

    fn start(seed: Seed, params: Params) -> Self {
        Self::new(seed, params)
    }

    fn advance(&mut self, input: TickInput, events: &mut EventLog) {
        let since = events.end();
        self.tick(input.word(), events);
        self.modify(input.modifiers, since, events);
    }

    fn status(&self) -> Status {
        match (self.runner.crashed(), self.is_finished()) {
            (true, _) => Status::Lost,
            (false, true) => Status::Won,
            (false, false) => Status::Playing,
        }
    }

    fn stage_name(&self) -> &'static str {
        "rooftops"
    }

    fn players(&self) -> Vec<PlayerSnapshot<Details>> {
        vec![self.snapshot()]
    }

    fn level(&self) -> impl Serialize {
        Self::level(self)
    }

    fn bot_input(&self, player: usize) -> Option<Input> {
        (player == 0).then(|| bots::steady(self))
    }

    fn origin(&self) -> DVec3 {
        DVec3::NEG_Z * self.track.origin_distance()
    }

    fn checkpoint(&self, last: &Self, since: Ticks) -> Option<Self> {
        let is_due = self.progress() >= last.progress() + STRETCH && since.is_multiple_of(LOOK_EVERY);
        (is_due && has_breather(self)).then(|| self.clone())
    }

    fn contents() -> Vec<Content> {
        contents::list()
    }

    fn meet(&self, since: u64, events: &mut EventLog) {
        contents::meet(self, since, events);
    }
}

impl Bots for Rooftops {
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

    fn expert_input(&self, _: usize) -> Input {
        bots::expert(self)
    }
}

/// Whether this is a safe checkpoint: idle play survives [`BREATHER`], and a clean way on remains after it. The first
/// alone is not enough, as it may end just short of something unavoidable.
fn has_breather(run: &Rooftops) -> bool {
    if !run.runner().is_settled() {
        return false;
    }
    let (mut idle, mut events) = (run.clone(), EventLog::default());
    (0..BREATHER).for_each(|_| idle.tick(Input::default(), &mut events));
    let is_clean = |events: &EventLog| {
        !events.read_as(&mut 0).any(|stamped| {
            matches!(stamped.event, Event::Stumble | Event::Own(RooftopsEvent::Crash | RooftopsEvent::Burst))
        })
    };
    is_clean(&events) && {
        (0..WAY_ON).for_each(|_| idle.tick(bots::steady(&idle), &mut events));
        is_clean(&events)
    }
}
