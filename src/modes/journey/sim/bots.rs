//! The bots for the whole journey.

use super::duellist::careless;
use super::{Duellist, Journey, Leg, duellist};
use crate::math::Seed;
use crate::sim::{Bots, Input};
use crate::stages::highlands::sim as highlands;
use crate::stages::river::sim as river;
use crate::stages::rooftops::sim as rooftops;
use crate::stages::tower::sim as tower;

/// The human-like bot of each stage in turn. It lets scenes play, and after a crash it remembers what it hit.
pub struct Human {
    river: river::bots::Human,
    highlands: highlands::bots::Human,
    rooftops: rooftops::bots::Human,
    tower: tower::bots::Human,
    summit: Duellist,
}

impl Human {
    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self {
            river: river::bots::Human::new(seed),
            highlands: highlands::bots::Human::new(seed),
            rooftops: rooftops::bots::Human::new(seed),
            tower: tower::bots::Human::new(seed),
            summit: Duellist::new(seed),
        }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, journey: &Journey) -> Input {
        match &journey.leg {
            _ if let Some(word) = journey.waiting_word() => word,
            Leg::River(race) => self.river.input(&race.stage, 0),
            Leg::Highlands(land) => self.highlands.input(&land.stage),
            Leg::Rooftops(run) => self.rooftops.input(&run.stage),
            Leg::Tower(climb) => self.tower.input(&climb.stage),
            Leg::Summit(fight) => self.summit.input(&fight.stage),
        }
    }
}

impl Bots for Journey {
    type Human = Human;

    fn human(seed: Seed) -> Human {
        Human::new(seed)
    }

    fn human_input(&self, human: &mut Human, _: usize) -> Input {
        human.input(self)
    }

    fn careless_input(&self, _: usize) -> Input {
        match &self.leg {
            _ if let Some(word) = self.waiting_word() => word,
            Leg::River(race) => race.stage.careless_input(0),
            Leg::Highlands(land) => land.stage.careless_input(0),
            Leg::Rooftops(run) => run.stage.careless_input(0),
            Leg::Tower(climb) => climb.stage.careless_input(0),
            Leg::Summit(fight) => careless(&fight.stage),
        }
    }

    fn expert_input(&self, _: usize) -> Input {
        match &self.leg {
            _ if let Some(word) = self.waiting_word() => word,
            Leg::River(race) => race.stage.expert_input(0),
            Leg::Highlands(land) => land.stage.expert_input(0),
            Leg::Rooftops(run) => run.stage.expert_input(0),
            Leg::Tower(climb) => climb.stage.expert_input(0),
            Leg::Summit(fight) => duellist(&fight.stage),
        }
    }
}
