//! The tower: an endless climb past patrolling guards, ahead of the rising water.

mod ascent;
pub mod bots;
mod building;
mod climber;
mod contents;
mod earnings;
pub mod events;
mod flood;
mod floor;
mod garrison;
pub mod guard;
mod hero;
mod ledge;
mod lift;
mod modifiers;
mod params;
mod perch;
mod picture;
mod pursuit;
mod report;
mod roster;
mod stage;
mod stealth;
pub mod storey;
mod throwing;
pub mod tools;
mod tracks;
pub mod tuning;

pub use crate::sim::combat::HERO;
pub use ascent::Ascent;
pub use building::Building;
pub use climber::Climber;
pub use earnings::{Tally, Visit};
pub use floor::{Floor, MOONBEAM};
pub use garrison::Garrison;
pub use hero::Hero;
pub use lift::Lift;
pub use params::{Fittings, Flood, Kit, Mix, Params, Senses, Watch, Weights};
pub use perch::{BEAM_SPEED, Perch, has_prey};
pub use report::Details;
pub use stealth::POSING;
pub use throwing::CHANDELIER_FALL;
pub use tracks::{End, Track};

use crate::math::{Extremes, Seed};
use crate::sim::combat::{self, Attack, Combat, Fighter, Team};
use crate::sim::streak::Streak;
use crate::sim::{self, Cause, EventLog, Input, TICK_RATE, Ticks};
use events::{Event, TowerEvent, cause};
use glam::Vec3;
use guard::GuardKind;
use serde::Serialize;
use storey::{Flight, middle_of};
use tools::Situation;
use tuning::{EARSHOT, FLOOD, UNIT};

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
    /// How the hero has done on its highest floor.
    pub visit: Visit,
    /// Whether the hero is in a back room or a perch, and nobody sees it.
    pub is_hidden: bool,
    /// What ended the climb.
    pub end: Option<Cause>,
    /// The kind of guard that last attacked. It is the one that ended the climb, if a guard did.
    pub foe: Option<GuardKind>,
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
        let hero = Hero::new(Climber::new(&building), params.tools.drops);
        fighters[HERO].feet = hero.body.walker.feet;
        Self {
            building,
            hero,
            combat: Combat::new(fighters).with_headroom(UNIT / 2.0),
            water: -FLOOD.start,
            tally: Tally { highest: 1, ..Tally::default() },
            visit: Visit::default(),
            is_hidden: false,
            foe: None,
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
        let health = self.combat.fighters[HERO].health;
        self.hero.tick(word, self.situation(), &mut self.combat, &mut self.building, events);
        self.land_throws(events);
        let intruder = Some(self.intruder()).filter(|_| !self.hero.is_between_floors());
        for floor in &mut self.building.floors {
            floor.tick(intruder.filter(|_| floor.storey.number == self.hero.body.floor), &mut self.combat, events);
        }
        self.pursue(events);
        self.building.hang_doors();
        self.combat.tick(&self.building.world, events);
        let happened: Vec<Event> = events.read_as(&mut cursor).map(|stamped| stamped.event).collect();
        happened.iter().for_each(|event| self.overhear(*event, events));

        self.hide(
            happened.iter().any(|event| matches!(event, Event::Own(TowerEvent::Search { found: true, .. }))),
            events,
        );
        let has_slipped = self.blow(events);
        self.flood(events);
        self.visit.ticks += 1;
        self.visit.was_hurt |= self.combat.fighters[HERO].health < health;
        if self.combat.fighters[HERO].is_up() {
            self.collect(events);
            self.reach_floor(events);
            self.visit.was_lit |= self.is_lit();
        } else if self.end.is_none() {
            let by = match () {
                _ if has_slipped => cause::GUST,
                _ if self.submerged > 0 => cause::WATER,
                _ => cause::GUARD,
            };
            self.end = Some(by);
            events.raise(sim::Event::Caught { by });
        }
    }

    /// The kind of guard that a fighter is.
    pub fn kind_of(&self, fighter: usize) -> Option<GuardKind> {
        let mut guards = self.building.floors.iter().flat_map(|floor| &floor.guards);
        guards.find(|guard| guard.fighter == fighter).map(|guard| guard.kind)
    }

    /// Whether a guard is after the hero.
    pub fn is_hunted(&self) -> bool {
        self.floor().is_alarmed() || self.hero.is_followed
    }

    /// What changes the meaning of the hero's buttons just now.
    fn situation(&self) -> Situation {
        let is_quarry = |fighter: &Fighter| fighter.is_up() && !fighter.is_unaware && !fighter.is_screened;
        let has_quarry = self.floor().guards.iter().any(|guard| is_quarry(&self.combat.fighters[guard.fighter]));
        let mist = (self.building.params.tools.mist * TICK_RATE as f32) as Ticks;
        Situation { is_hunted: self.is_hunted(), has_quarry, aim: self.aim(), mist }
    }

    /// Takes a point of the hero's health, for the water or the wind.
    fn wound(&mut self, events: &mut EventLog) {
        self.combat.fighters[HERO].health -= 1;
        if self.combat.fighters[HERO].health == 0 {
            self.combat.fell(HERO, events);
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
            Event::Strike { fighter, .. } if fighter != HERO => self.foe = self.kind_of(fighter),
            Event::Hit { fighter, .. } | Event::Block { fighter, .. } if fighter != HERO => {
                if self.combat.fighters[fighter].is_up() {
                    floor.provoke(fighter, feet, events);
                }
                floor.noise(feet, EARSHOT.blow, &self.combat, events);
            }
            _ => {}
        }
    }

    /// Records a new highest floor, and moves the building's window of floors up to it.
    fn reach_floor(&mut self, events: &mut EventLog) {
        let floor = self.hero.body.floor;
        if floor <= self.tally.highest {
            return;
        }
        self.pay_bonuses(floor, events);
        if self.is_finished() {
            events.raise(sim::Event::Finish);
        }

        self.building.follow(floor, &mut self.combat.fighters);
        if let Some(offset) = self.building.shift(floor) {
            self.hero.body.walker.feet += offset;
            // Unused fighter slots are parked in front of the tower, and are not shifted.
            let inside = self.combat.fighters.iter_mut().filter(|fighter| fighter.feet.z < 0.0);
            inside.for_each(|fighter| fighter.feet += offset);
            self.combat.bolts.iter_mut().for_each(|bolt| bolt.at += offset);
            self.hero
                .tools
                .thrown
                .iter_mut()
                .for_each(|throw| (throw.from, throw.to) = (throw.from + offset, throw.to + offset));
            self.water += offset.y;
        }
    }
}
