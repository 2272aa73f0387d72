//! A storey in play: its plan, its guards, its doors and its alarm.

use super::events::TowerEvent;
use super::guard::{Guard, GuardKind};
use super::params::Params;
use super::storey::{Cell, PARTITION, Storey, middle_of};
use super::tuning::{DOOR, EARSHOT, IN_VIEW, TURN_REST};
use crate::math::{Seed, across};
use crate::sim::combat::{Action, Combat, Fighter, Team};
use crate::sim::{Event, EventLog, Ticks};
use glam::Vec3;
use serde::Serialize;

/// Metres to each side of a door's wall within which somebody is in its way.
const THRESHOLD: f32 = 0.8;

/// What the guards of a floor may perceive of the hero.
#[derive(Clone, Copy, Debug)]
pub struct Intruder {
    /// Its feet.
    pub feet: Vec3,
    /// Whether it has only just come off the stairs or the lift, and may not be attacked.
    pub is_arriving: bool,
}

/// A storey in play.
#[derive(Clone, Debug, Serialize)]
pub struct Floor {
    /// Its plan.
    pub storey: Storey,
    /// Its guards, fallen or not.
    pub guards: Vec<Guard>,
    /// Whether a guard is after the hero, which bars every way up.
    pub is_barred: bool,
    /// Whether a guard on this floor has ever raised the alarm.
    pub was_alarmed: bool,
    /// Whether the water has reached it, which bursts the bars for good.
    pub is_awash: bool,
    /// Ticks until the next attack may begin.
    rest: Ticks,
    /// How many times as far as usual noises carry.
    #[serde(skip)]
    hearing: f32,
}

impl Floor {
    /// Populates a storey whose floor is at `level`. Its guards take the slots in `fighters` from `first` on.
    pub fn new(
        storey: Storey,
        level: f32,
        seed: Seed,
        params: &Params,
        first: usize,
        fighters: &mut [Fighter],
    ) -> Self {
        let enlist = |(i, (kind, point)): (usize, (GuardKind, Cell))| {
            fighters[first + i] = Fighter::new(Team::Clay, kind.row().build, point.middle(level), Vec3::X);
            let name = storey.number * (params.guards.most as u32 + 1) + i as u32;
            Guard::new(kind, first + i, point, &storey, seed, name, params)
        };
        let guards = params.guards.roster(&storey, seed).into_iter().enumerate().map(enlist).collect();
        let hearing = params.senses.hearing;
        Self { storey, guards, is_barred: false, was_alarmed: false, is_awash: false, rest: 0, hearing }
    }

    /// Plays one tick, with the hero on this floor or not.
    pub fn tick(&mut self, intruder: Option<Intruder>, combat: &mut Combat, events: &mut EventLog) {
        self.rest = self.rest.saturating_sub(1);
        for i in 0..self.guards.len() {
            self.look(i, intruder, combat, events);
            self.act(i, intruder, combat, events);
        }
        self.spring_doors(intruder, combat, events);
        let is_alarmed =
            self.guards.iter().any(|guard| guard.mind.is_alarmed && combat.fighters[guard.fighter].is_up());
        let is_barred = is_alarmed && !self.is_awash;
        if std::mem::replace(&mut self.is_barred, is_barred) != is_barred {
            events.raise_own(if is_barred { TowerEvent::Bars } else { TowerEvent::Unbar });
        }
        self.was_alarmed |= is_alarmed;
    }

    /// Makes a noise, to which every guard in earshot turns. With the usual hearing that is `radius` metres.
    pub fn noise(&mut self, at: Vec3, radius: f32, combat: &Combat, events: &mut EventLog) {
        self.report(at, at, radius, combat, events);
    }

    /// Makes a guard who was hurt chase the hero, who is at `hero`.
    pub fn provoke(&mut self, fighter: usize, hero: Vec3, events: &mut EventLog) {
        let guard = self.guards.iter_mut().find(|guard| guard.fighter == fighter);
        guard.and_then(|guard| guard.mind.alarm(hero, fighter)).into_iter().for_each(|event| events.raise_own(event));
    }

    /// Opens or shuts a door, unless somebody is in its way.
    pub fn swing(&mut self, column: usize, is_open: bool, hero: Option<Vec3>, combat: &Combat, events: &mut EventLog) {
        let standing = self.guards.iter().map(|guard| &combat.fighters[guard.fighter]).filter(|guard| guard.is_up());
        let is_in_the_way =
            |feet: Vec3| (feet.z - PARTITION).abs() < THRESHOLD && (feet.x - middle_of(column)).abs() < 2.0 * DOOR;
        let is_blocked = !is_open && standing.map(|guard| guard.feet).chain(hero).any(is_in_the_way);
        if !is_blocked && self.storey.set_door(column, is_open) {
            if is_open { events.raise(Event::Door) } else { events.raise_own(TowerEvent::Shut) }
        }
    }

    /// Makes a noise at `from` that sends those who hear it to a clue.
    fn report(&mut self, from: Vec3, clue: Vec3, radius: f32, combat: &Combat, events: &mut EventLog) {
        let radius = radius * self.hearing;
        events.raise_own(TowerEvent::Noise { at: from, radius });
        for guard in &mut self.guards {
            let own = &combat.fighters[guard.fighter];
            if own.is_up() && across(from, own.feet).length() <= radius {
                guard.mind.hear(clue, guard.fighter).into_iter().for_each(|event| events.raise_own(event));
            }
        }
    }

    fn look(&mut self, i: usize, intruder: Option<Intruder>, combat: &mut Combat, events: &mut EventLog) {
        let guard = &mut self.guards[i];
        let own = &mut combat.fighters[guard.fighter];
        if !own.is_up() {
            guard.mind = Default::default();
            return;
        }
        let seen = intruder.map(|hero| hero.feet).filter(|feet| guard.can_see(own, *feet, &self.storey));
        let sighting = seen.map(|feet| (feet, own.feet.distance(feet) / guard.cone()[0]));
        let change = guard.mind.observe(sighting, guard.keenness, &guard.settings, guard.fighter);
        own.is_unaware = !guard.mind.is_alarmed;
        own.is_screened = intruder.is_none_or(|hero| {
            (hero.feet.x - own.feet.x).abs() > IN_VIEW || !self.storey.is_clear(hero.feet, own.feet)
        });
        change.into_iter().for_each(|event| events.raise_own(event));
        if let (Some(TowerEvent::Alarm { .. }), Some(hero)) = (change, seen) {
            let at = own.feet;
            self.report(at, hero, EARSHOT.shout, combat, events);
        }
    }

    fn act(&mut self, i: usize, intruder: Option<Intruder>, combat: &mut Combat, events: &mut EventLog) {
        let guard = &mut self.guards[i];
        let own = &combat.fighters[guard.fighter];
        if own.freeze > 0 || (!own.is_up() && own.ticks > 60) {
            return;
        }
        let (attack, range) = guard.attack();
        let is_open = intruder.is_some_and(|hero| !hero.is_arriving && hero.feet.distance(own.feet) <= range);
        let zeal = guard.settings.weights.attack;
        let is_ready = own.action == Action::Ready && self.rest == 0 && zeal > 0.0;
        if is_open && guard.mind.is_alarmed && guard.mind.sees && is_ready {
            combat.attack(guard.fighter, attack, events);
            self.rest = (TURN_REST as f32 / zeal) as Ticks;
        }
        // Separation applies only off patrol. On patrol guards pass through each other, or two who met would deadlock.
        let crowding = guard
            .mind
            .is_absorbed()
            .then(|| combat.crowding(guard.fighter, 0.2).map(|(out, depth)| out * depth * 8.0).sum());
        let own = &mut combat.fighters[guard.fighter];
        guard.tick(own, crowding.unwrap_or_default(), &self.storey);
        if let Some(column) = guard.knocks(own, &self.storey) {
            self.swing(column, true, None, combat, events);
        }
    }

    fn spring_doors(&mut self, intruder: Option<Intruder>, combat: &Combat, events: &mut EventLog) {
        for i in 0..self.storey.doors.len() {
            let door = &mut self.storey.doors[i];
            door.spring = door.spring.saturating_sub(1);
            if door.is_open && door.is_sprung && door.spring == 0 {
                let column = door.column;
                self.swing(column, false, intruder.map(|hero| hero.feet), combat, events);
            }
        }
    }
}
