//! The bots for the keeper's fight and for the whole journey.

use super::{HERO, Journey, KEEPER, Leg, Phase, Summit};
use crate::math::{Seed, Stream};
use crate::sim::combat::{Danger, Reflex};
use crate::sim::reaction::reaction_time;
use crate::sim::{Bots, Button, Input, Ticks};
use crate::stages::highlands::sim as highlands;
use crate::stages::river::sim as river;
use crate::stages::rooftops::sim as rooftops;
use crate::stages::tower::sim as tower;
use glam::Vec3;

/// Metres from the keeper within which a bot strikes.
const RANGE: f32 = 3.6;

/// What a bot means to do on the roof: the x that it makes for, and the button that it taps on the way.
type Intent = (f32, Option<Button>);

/// The bot's input: it rolls through every attack, and otherwise strikes, or gathers and casts.
pub fn duellist(summit: &Summit) -> Input {
    act(summit, danger(summit), decide(summit))
}

/// A duellist who acts on what it saw 250 to 500 ms ago, misses some warnings, and mistimes its rolls.
pub struct Duellist {
    random: Stream,
    reflex: Reflex,
    intent: Intent,
    /// Its pending decision, and the ticks of reaction time until it acts on that.
    seen: (Intent, Ticks),
}

impl Duellist {
    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        let (random, intent) = (seed.stream("duellist", 0), (0.0, None));
        Self { random, reflex: Reflex::default(), intent, seen: (intent, 0) }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, summit: &Summit) -> Input {
        if self.seen.1 == 0 {
            (self.intent, self.seen) = (self.seen.0, (decide(summit), reaction_time(&mut self.random)));
        }
        self.seen.1 -= 1;
        act(summit, self.reflex.judge(danger(summit), &mut self.random), self.intent)
    }
}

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
            _ if journey.scene.is_some() => Input::default(),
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
            _ if self.scene.is_some() => Input::default(),
            Leg::River(race) => race.stage.careless_input(0),
            Leg::Highlands(land) => land.stage.careless_input(0),
            Leg::Rooftops(run) => run.stage.careless_input(0),
            Leg::Tower(climb) => climb.stage.careless_input(0),
            Leg::Summit(fight) => act(&fight.stage, None, decide(&fight.stage)),
        }
    }

    fn expert_input(&self, _: usize) -> Input {
        match &self.leg {
            _ if self.scene.is_some() => Input::default(),
            Leg::River(race) => race.stage.expert_input(0),
            Leg::Highlands(land) => land.stage.expert_input(0),
            Leg::Rooftops(run) => run.stage.expert_input(0),
            Leg::Tower(climb) => climb.stage.expert_input(0),
            Leg::Summit(fight) => duellist(&fight.stage),
        }
    }
}

fn danger(summit: &Summit) -> Option<Danger> {
    summit.combat.danger(HERO, Vec3::X * summit.speed)
}

fn decide(summit: &Summit) -> Intent {
    let (own, keeper) = (summit.combat.fighters[HERO].feet, summit.combat.fighters[KEEPER].feet);
    match summit.keeper.phase {
        Phase::Aloft if summit.hands.can_cast() => (keeper.x, Some(Button::Cast)),
        Phase::Aloft => (summit.drops.first().unwrap_or(&own).x, None),
        _ => (keeper.x, (own.distance(keeper) < RANGE).then_some(Button::Strike)),
    }
}

fn act(summit: &Summit, danger: Option<Danger>, intent: Intent) -> Input {
    let (goal, button) = danger.filter(Danger::is_due).map_or(intent, |danger| (danger.from.x, Some(Button::Duck)));
    let word = Input::toward(Vec3::X * (goal - summit.combat.fighters[HERO].feet.x).signum());
    button.map_or(word, |button| word.tapping(button, summit.now()))
}
