//! The tower as the game plays it.

use super::tuning::{FLOOD, TOOLS, UNIT};
use super::{Details, HERO, Params, Tower, bots, contents};
use crate::math::Seed;
use crate::sim::{Bots, Content, EventLog, Input, Measure, PlayerSnapshot, Simulation, Status, TICK, TickInput, Ticks};
use glam::DVec3;
use serde::Serialize;

/// The floor by which its moves have all been taught.
const TAUGHT: u32 = 10;

impl Simulation for Tower {
    type Params = Params;
    type Details = Details;

    const MEASURE: Measure = Measure::Floors;
    const IS_ENDLESS: bool = true;

    #[inline(never)]
    fn start(seed: Seed, params: Params) -> Self {
        Self::with(seed, params)
    }

    /// In the easier mode, the flood is a third slower.
    #[inline(never)]
    fn advance(&mut self, input: TickInput, events: &mut EventLog) {
        let since = events.end();
        self.tick(input.word(), events);
        self.modify(input, since, events);
        if input.is_easy {
            self.water -= self.flood_speed() * TICK / 3.0;
        }
        self.combat.heal_if_easy(input);
    }

    fn status(&self) -> Status {
        match (self.is_finished(), self.end) {
            (true, _) => Status::Won,
            (false, Some(_)) => Status::Lost,
            (false, None) => Status::Playing,
        }
    }

    fn stage_name(&self) -> &'static str {
        "tower"
    }

    fn players(&self) -> Vec<PlayerSnapshot<Details>> {
        vec![self.snapshot()]
    }

    fn level(&self) -> impl Serialize {
        Self::level(self)
    }

    #[inline(never)]
    fn bot_input(&self, player: usize) -> Option<Input> {
        (player == 0).then(|| bots::steady(self))
    }

    fn taught(&self) -> Vec<&'static str> {
        Vec::from_iter((self.tally.highest >= TAUGHT).then(|| self.stage_name()))
    }

    fn origin(&self) -> DVec3 {
        DVec3::Y * f64::from(self.building.origin - 1) * f64::from(UNIT)
    }

    /// A checkpoint is taken as the hero arrives on a new floor. It restores health, the lead on the water, and
    /// the drops for a mist.
    #[inline(never)]
    fn checkpoint(&self, last: &Self, _since: Ticks) -> Option<Self> {
        let mut fresh = (self.tally.highest > last.tally.highest).then(|| self.clone())?;
        let hero = &mut fresh.combat.fighters[HERO];
        (hero.health, fresh.water) = (hero.build.health, fresh.water.min(hero.feet.y - FLOOD.slack));
        fresh.hero.hands.magic = fresh.hero.hands.magic.max(TOOLS.mist);
        Some(fresh)
    }

    /// The guards choose their rounds afresh.
    fn vary(&mut self, life: u32) {
        self.building.floors.iter_mut().flat_map(|floor| &mut floor.guards).for_each(|guard| guard.round.vary(life));
    }

    fn contents() -> Vec<Content> {
        contents::list()
    }

    #[inline(never)]
    fn meet(&self, since: u64, events: &mut EventLog) {
        contents::meet(self, since, events);
    }
}

impl Bots for Tower {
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
