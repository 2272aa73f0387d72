//! Everyone who is fighting, and what their attacks do.

use super::bolt::Impact;
use super::crowd::Crowd;
use super::tuning::{AIM, ASSIST, BOLT_RADIUS, EASY_HEALING, HIT_STOP, HIT_STUN, QUAKE_HEIGHT, RECOIL, SIGHTS, STUN};
use super::{Action, Attack, Bolt, Delivery, Fighter, Guard, Team, reaches};
use crate::math::{Extremes, across, angle_between, direction};
use crate::sim::motion::World;
use crate::sim::{Event, EventLog, TICK, TickInput};
use glam::Vec3;
use serde::Serialize;
use smallvec::SmallVec;

/// The hero's number among the fighters in any stage.
pub const HERO: usize = 0;

/// How many times nearer a target behind must be than one ahead, to be chosen before it.
const BIAS_AHEAD: f32 = 3.0;
/// Metres that an attack steps in when there is nobody to close on.
const EMPTY_LUNGE: f32 = 2.6;

/// Fighters, each known by its place in the list, and their bolts.
#[derive(Clone, Debug, Serialize)]
pub struct Combat {
    /// Everyone, fallen or not.
    pub fighters: Vec<Fighter>,
    /// The magic in flight.
    pub bolts: Vec<Bolt>,
    /// Metres up or down beyond which an enemy is on another floor, and is never aimed at.
    headroom: f32,
    #[serde(skip)]
    crowd: Crowd,
}

impl Combat {
    /// A fight between these fighters.
    pub fn new(fighters: Vec<Fighter>) -> Self {
        let mut crowd = Crowd::default();
        crowd.sort(&fighters);
        Self { fighters, bolts: Vec::new(), headroom: f32::MAX, crowd }
    }

    /// This fight in a building: fighters more than `headroom` metres apart in height are on different floors.
    #[must_use]
    pub fn with_headroom(self, headroom: f32) -> Self {
        Self { headroom, ..self }
    }

    /// Plays a tick of every timeline and every bolt. Call it after the bodies have moved.
    pub fn tick(&mut self, world: &World, events: &mut EventLog) {
        self.crowd.sort(&self.fighters);
        // Gathered first, so that two blows of one tick both land, whoever is listed first.
        let due: SmallVec<[_; 8]> =
            self.fighters.iter_mut().enumerate().filter_map(|(i, fighter)| Some((i, fighter.advance()?))).collect();
        for (fighter, attack) in due {
            events.raise(Event::Strike { fighter, attack });
            self.deliver(fighter, attack, world, events);
        }
        let mut bolts = std::mem::take(&mut self.bolts);
        bolts.retain_mut(|bolt| self.fly(bolt, world, events));
        self.bolts = bolts;
    }

    /// Has a fighter start an attack, turned toward the target that best suits the way it faces.
    pub fn attack(&mut self, fighter: usize, attack: Attack, events: &mut EventLog) {
        let degrees = if attack.is_blow() { self.fighters[fighter].style.aim } else { AIM };
        let target =
            self.target_within(fighter, attack.range().max(ASSIST), degrees).map(|target| &self.fighters[target]);
        let aim = target.map(|target| (target.feet, target.build.body.radius));
        let attacker = &mut self.fighters[fighter];
        let (feet, radius) = aim.unwrap_or((attacker.feet + attacker.facing * EMPTY_LUNGE, 0.0));
        attacker.begin(Action::Attack(attack));
        attacker.facing = across(attacker.feet, feet).normalize_or(attacker.facing);
        attacker.close_on(feet, radius);
        events.raise(Event::WindUp { fighter, attack });
    }

    /// The best target within `range` metres of a fighter, root to root: the nearest, with a bias to those ahead.
    pub fn target_of(&self, fighter: usize, range: f32) -> Option<usize> {
        self.target_within(fighter, range, AIM)
    }

    /// As [`Self::target_of`], among those within `degrees` of the fighter's facing.
    fn target_within(&self, fighter: usize, range: f32, degrees: f32) -> Option<usize> {
        let own = &self.fighters[fighter];
        let cost = |other: &Fighter| {
            let behind = 0.5 - 0.5 * across(own.feet, other.feet).normalize_or_zero().dot(own.facing);
            own.feet.distance(other.feet) * (1.0 + (BIAS_AHEAD - 1.0) * behind)
        };
        let is_faced = |other: &Fighter| {
            degrees >= AIM || angle_between(own.facing, across(own.feet, other.feet)).abs() <= degrees.to_radians()
        };
        let in_range = self
            .enemies_near(fighter, range)
            .filter(|(_, other)| !other.is_screened && own.feet.distance(other.feet) <= range && is_faced(other));
        in_range.least_by(|(_, other)| cost(other)).map(|(number, _)| number)
    }

    /// For each body within `gap` of a fighter's: the horizontal push-out direction, and the depth in metres.
    pub fn crowding(&self, fighter: usize, gap: f32) -> impl Iterator<Item = (Vec3, f32)> + use<'_> {
        let own = &self.fighters[fighter];
        let others = self.near(own.feet, own.build.body.radius + gap).filter(move |(number, _)| *number != fighter);
        others.filter_map(move |(_, other)| {
            let (offset, rise) = (across(other.feet, own.feet), own.feet.y - other.feet.y);
            let depth = own.build.body.radius + other.build.body.radius + gap - offset.length();
            let is_level = (-own.build.body.height..other.build.body.height).contains(&rise);
            // Two fighters at the same position get different directions, from their indices.
            (depth > 0.0 && is_level)
                .then(|| (offset.try_normalize().unwrap_or_else(|| direction(fighter as f32)), depth))
        })
    }

    /// Kills a fighter outright, as a long fall does.
    pub fn fell(&mut self, fighter: usize, events: &mut EventLog) {
        self.fighters[fighter].health = 0;
        self.fighters[fighter].begin(Action::Fallen);
        events.raise(Event::Felled { fighter });
    }

    fn near(&self, point: Vec3, reach: f32) -> impl Iterator<Item = (usize, &Fighter)> {
        self.crowd.near(point, reach).map(|number| (number, &self.fighters[number])).filter(|(_, other)| other.is_up())
    }

    fn enemies_near(&self, fighter: usize, reach: f32) -> impl Iterator<Item = (usize, &Fighter)> {
        let own = &self.fighters[fighter];
        self.near(own.feet, reach)
            .filter(|(_, other)| other.team != own.team && (other.feet.y - own.feet.y).abs() <= self.headroom)
    }

    pub(super) fn deliver(&mut self, fighter: usize, attack: Attack, world: &World, events: &mut EventLog) {
        let attacker = &self.fighters[fighter];
        match attack.tuning().delivery {
            Delivery::Melee { reach, .. } => {
                let angle = attacker.style.arc(attack);
                let struck: SmallVec<[_; 4]> = self
                    .enemies_near(fighter, reach)
                    .filter(|(_, target)| target.is_open() && reaches(attacker, target, angle, reach, world))
                    .filter(|(_, target)| attack != Attack::Quake || target.feet.y - attacker.feet.y < QUAKE_HEIGHT)
                    .map(|(number, target)| (number, across(attacker.feet, target.feet).normalize_or(attacker.facing)))
                    .collect();
                for (target, way) in struck {
                    self.land_blow(fighter, target, attack, way, events);
                }
            }
            Delivery::Magic { range, speed, .. } => {
                let target = self.target_of(fighter, range).map(|target| (target, &self.fighters[target]));
                let is_in_sights = |(_, target): &(usize, &Fighter)| {
                    let way = across(attacker.feet, target.feet).normalize_or_zero();
                    attack != Attack::Quarrel || way.dot(attacker.facing) >= SIGHTS
                };
                self.bolts.push(Bolt::launch(attack, speed, (fighter, attacker), target.filter(is_in_sights)));
            }
        }
    }

    fn land_blow(&mut self, fighter: usize, target: usize, attack: Attack, way: Vec3, events: &mut EventLog) {
        self.fighters[fighter].freeze = attack.hit_stop();
        if self.parry(target, attack, way, events) {
            let weight = self.fighters[fighter].build.weight;
            self.fighters[fighter].stagger(STUN, -way * RECOIL / weight);
        } else if !self.hit(target, attack, way, events) {
            self.fighters[fighter].stagger(HIT_STUN, -way * RECOIL);
        }
    }

    /// Whether a fighter parries an attack. It is then free at once, to strike back or to parry again.
    fn parry(&mut self, fighter: usize, attack: Attack, way: Vec3, events: &mut EventLog) -> bool {
        let own = &mut self.fighters[fighter];
        let parries = own.parries(attack);
        if parries {
            own.begin(Action::Ready);
            (own.freeze, own.facing) = (HIT_STOP, -way.normalize_or(-own.facing));
            events.raise(Event::Parry { fighter, at: own.chest() - way * 0.7 });
        }
        parries
    }

    /// Moves a bolt on, and says whether it still flies.
    fn fly(&mut self, bolt: &mut Bolt, world: &World, events: &mut EventLog) -> bool {
        bolt.accelerate(&self.fighters);
        let near = self.near(bolt.at, bolt.velocity.length() * TICK + BOLT_RADIUS);
        let Some(impact) = bolt.fly(near, world) else { return true };
        let way = bolt.velocity.with_y(0.0).normalize_or_zero();
        if let Impact::Fighter(target) = impact
            && self.parry(target, bolt.attack, way, events)
        {
            bolt.turn_back(target, &self.fighters);
            return true;
        }
        events.raise(Event::Pop { attack: bolt.attack, at: bolt.at });
        if let Impact::Fighter(target) = impact {
            self.hit(target, bolt.attack, way, events);
        }
        false
    }

    /// Hurts a fighter with an `attack` that travels a horizontal `way`, and says whether it got past their guard.
    pub fn hit(&mut self, fighter: usize, attack: Attack, way: Vec3, events: &mut EventLog) -> bool {
        let target = &mut self.fighters[fighter];
        let at = target.chest() - way * target.build.body.radius;
        if target.blocks(attack, way) {
            events.raise(Event::Block { fighter, at });
            return false;
        }
        let breaks_guard = attack.is_crushing() && target.cover() != Guard::Open;
        let is_silent = target.is_taken_down_by(attack, way);
        target.suffer(attack, if is_silent { target.health } else { attack.tuning().damage }, way);
        if breaks_guard {
            target.stagger(STUN, Vec3::ZERO);
        }
        events.raise(if is_silent { Event::Takedown { fighter, at } } else { Event::Hit { fighter, attack, at } });
        if !target.is_up() {
            events.raise(Event::Felled { fighter });
        }
        true
    }

    /// Hurts everyone who stands against the hero within an attack's range of a point.
    pub fn burst(&mut self, at: Vec3, attack: Attack, events: &mut EventLog) {
        self.burst_within(attack.range(), at, attack, events);
    }

    pub(super) fn burst_within(&mut self, reach: f32, at: Vec3, attack: Attack, events: &mut EventLog) {
        let is_caught = |other: &Fighter| other.team == Team::Clay && other.feet.distance(at) < reach;
        let caught = self.near(at, reach).filter(|(_, other)| is_caught(other) && !other.is_screened);
        let ways: Vec<_> = caught.map(|(number, other)| (number, across(at, other.feet).normalize_or_zero())).collect();
        for (number, way) in ways {
            self.hit(number, attack, way, events);
        }
    }

    /// In the easier mode, gives the hero a point of health back every so often.
    pub fn heal_if_easy(&mut self, input: TickInput) {
        let hero = &mut self.fighters[HERO];
        if input.is_easy && input.now.is_multiple_of(EASY_HEALING) && hero.is_up() {
            hero.heal(1);
        }
    }
}
