//! The tower: an endless climb past patrolling guards, ahead of the rising water.

mod ascent;
pub mod bots;
mod building;
mod climber;
mod contents;
pub mod events;
mod flood;
mod floor;
mod garrison;
pub mod guard;
mod hero;
mod lift;
mod params;
mod report;
mod roster;
mod stage;
pub mod storey;
mod tracks;
pub mod tuning;

pub use crate::sim::combat::HERO;
pub use ascent::Ascent;
pub use building::Building;
pub use climber::Climber;
pub use floor::{Floor, Intruder};
pub use garrison::Garrison;
pub use hero::Hero;
pub use lift::Lift;
pub use params::{Flood, Mix, Params, Senses, Watch, Weights};
pub use report::Details;
pub use tracks::{End, Track};

use crate::math::{Extremes, Seed};
use crate::sim::combat::{self, Attack, Combat, Fighter, Team};
use crate::sim::streak::Streak;
use crate::sim::{Cause, Event, EventLog, Input, Ticks};
use events::{TowerEvent, cause};
use glam::Vec3;
use serde::Serialize;
use storey::{Flight, middle_of};
use tuning::{EARSHOT, FLOOD, UNIT};

/// Metres from the chest within which a drop is collected.
const DROP_REACH: f32 = 0.9;

/// What a climb has earned.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    /// The highest floor reached.
    pub highest: u32,
    /// Floors left behind with no alarm raised.
    pub unseen: u32,
    /// Guards felled in silence.
    pub takedowns: u32,
    /// Drops collected.
    pub drops: u32,
}

/// One climb.
#[derive(Clone, Debug, Serialize)]
pub struct Tower {
    /// The floors round the hero.
    pub building: Building,
    /// The player.
    pub hero: Hero,
    /// The hero and every guard, as fighters.
    pub combat: Combat,
    /// The y of the water's surface.
    pub water: f32,
    /// What has been earned.
    pub tally: Tally,
    /// Whether the hero is in a back room, and nobody sees it.
    pub is_hidden: bool,
    /// What ended the climb.
    pub end: Option<Cause>,
    /// Ticks for which the hero's head has been under water.
    pub submerged: Ticks,
    streak: Streak,
    now: Ticks,
}

impl Tower {
    /// The foot of a seed's tower.
    pub fn new(seed: Seed) -> Self {
        Self::with(seed, Params::default())
    }

    /// The foot of a seed's tower with these settings, which must have been through `mend`.
    pub fn with(seed: Seed, params: Params) -> Self {
        let mut fighters = vec![Fighter::new(Team::Water, combat::tuning::HERO, Vec3::ZERO, Vec3::X)];
        let building = Building::new(seed, params, &mut fighters);
        let hero = Hero::new(Climber::new(&building));
        fighters[HERO].feet = hero.body.walker.feet;
        Self {
            building,
            hero,
            combat: Combat::new(fighters).with_headroom(UNIT / 2.0),
            water: -FLOOD.start,
            tally: Tally { highest: 1, ..Tally::default() },
            is_hidden: false,
            end: None,
            submerged: 0,
            streak: Streak::default(),
            now: 0,
        }
    }

    /// Plays one tick.
    pub fn tick(&mut self, word: Input, events: &mut EventLog) {
        self.now += 1;
        let mut cursor = events.end();
        self.run_lifts(events);
        self.hero.tick(word, &mut self.combat, &mut self.building, events);
        let intruder = Intruder { feet: self.hero.body.walker.feet, is_arriving: self.hero.body.arrival > 0 };
        for floor in &mut self.building.floors {
            let is_here = floor.storey.number == self.hero.body.floor && !self.hero.is_between_floors();
            floor.tick(is_here.then_some(intruder), &mut self.combat, events);
        }
        self.building.hang_doors();
        self.combat.tick(&self.building.world, events);
        let happened: Vec<Event> = events.read(&mut cursor).map(|stamped| stamped.event).collect();
        happened.into_iter().for_each(|event| self.overhear(event, events));

        self.hide(events);
        self.collect(events);
        self.reach_floor(events);
        self.flood(events);
        if self.end.is_none() && !self.combat.fighters[HERO].is_up() {
            let by = if self.submerged > 0 { cause::WATER } else { cause::GUARD };
            self.end = Some(by);
            events.raise(Event::Caught { by });
        }
    }

    /// Whether the hero is above the last of a list of set pieces.
    pub fn is_finished(&self) -> bool {
        (1..self.tally.highest as usize).contains(&self.building.params.pieces.len())
    }

    /// Ticks played.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// The floor that the hero is on.
    pub fn floor(&self) -> &Floor {
        self.building.get(self.hero.body.floor).expect("the hero cannot go under the lowest floor")
    }

    /// The x of the nearest way up from the hero's floor, and its stairs unless it is a lift. It is
    /// often out of the picture, which has to point to it.
    pub fn way_up(&self) -> (f32, Option<Flight>) {
        let (storey, x) = (&self.floor().storey, self.hero.body.x);
        let lift =
            storey.shaft.filter(|shaft| shaft.foot == storey.number).map(|shaft| (middle_of(shaft.column), None));
        let ways = storey.flights().map(|flight| (flight.ends()[0], Some(flight))).chain(lift);
        ways.least_by(|(foot, _)| (foot - x).abs()).unwrap_or((x, None))
    }

    fn run_lifts(&mut self, events: &mut EventLog) {
        let (ridden, is_crossing) = (self.hero.body.lift(&self.building), self.hero.body.is_crossing());
        for (i, lift) in self.building.lifts.iter_mut().enumerate() {
            lift.tick(ridden == Some(i) && !is_crossing, ridden == Some(i) && is_crossing, events);
        }
        self.building.carry();
    }

    /// Lets the guards of the hero's floor hear what it did.
    fn overhear(&mut self, event: Event, events: &mut EventLog) {
        let (floor, feet) = (self.building.floor_mut(self.hero.body.floor), self.hero.body.walker.feet);
        match event {
            Event::Strike { attack: Attack::Spell, .. } => floor.noise(feet, EARSHOT.spell, &self.combat, events),
            Event::Dodge => floor.noise(feet, EARSHOT.roll, &self.combat, events),
            Event::Takedown { .. } => self.tally.takedowns += 1,
            Event::Hit { fighter, .. } if fighter != HERO => {
                if self.combat.fighters[fighter].is_up() {
                    floor.provoke(fighter, feet, events);
                }
                floor.noise(feet, EARSHOT.blow, &self.combat, events);
            }
            _ => {}
        }
    }

    fn hide(&mut self, events: &mut EventLog) {
        let is_in_room = self.hero.body.z < storey::PARTITION - 1.0 && !self.hero.is_between_floors();
        let is_hidden = is_in_room && !self.floor().guards.iter().any(|guard| guard.mind.sees);
        if is_hidden && !self.is_hidden {
            events.raise_own(TowerEvent::Hide);
        }
        self.is_hidden = is_hidden;
    }

    fn collect(&mut self, events: &mut EventLog) {
        let chest = self.combat.fighters[HERO].chest() - Vec3::Y * self.building.level(self.hero.body.floor);
        let drops = &mut self.building.floor_mut(self.hero.body.floor).storey.drops;
        for _ in drops.extract_if(.., |drop| drop.distance(chest) < DROP_REACH) {
            self.tally.drops += 1;
            self.hero.hands.refill(1);
            self.streak.collect(self.now, events);
        }
    }

    /// Records a new highest floor. Passing the last one unseen gives back a point of health.
    fn reach_floor(&mut self, events: &mut EventLog) {
        let floor = self.hero.body.floor;
        if floor <= self.tally.highest {
            return;
        }
        let is_unseen = self.building.get(self.tally.highest).is_some_and(|left| !left.was_alarmed);
        self.combat.fighters[HERO].heal(is_unseen.into());
        (self.tally.highest, self.tally.unseen) = (floor, self.tally.unseen + u32::from(is_unseen));
        events.raise_own(TowerEvent::Floor { number: floor, unseen: is_unseen });
        if self.is_finished() {
            events.raise(Event::Finish);
        }

        self.building.follow(floor, &mut self.combat.fighters);
        if let Some(offset) = self.building.shift(floor) {
            self.hero.body.walker.feet += offset;
            // Unused fighter slots are parked in front of the tower, and are not shifted.
            let inside = self.combat.fighters.iter_mut().filter(|fighter| fighter.feet.z < 0.0);
            inside.for_each(|fighter| fighter.feet += offset);
            self.combat.bolts.iter_mut().for_each(|bolt| bolt.at += offset);
            self.water += offset.y;
        }
    }
}
