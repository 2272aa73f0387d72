//! A storey in play: its plan, its guards, its doors and its alarm.

mod errands;
mod light;

pub use light::MOONBEAM;

use super::events::TowerEvent;
use super::guard::{Guard, GuardKind, Intruder, Task};
use super::params::Params;
use super::storey::{Cell, DoorKind, PARTITION, Storey, Theme, middle_of};
use super::tuning::{ALARM, DOOR, EARSHOT, IN_VIEW, KEEN, TOLL, TURN_REST};
use crate::math::{Seed, across};
use crate::sim::combat::{Action, Combat, Fighter};
use crate::sim::{Event, EventLog, Ticks};
use glam::{FloatExt, Vec3};
use serde::Serialize;

/// Metres to each side of a door's wall within which somebody is in its way.
const THRESHOLD: f32 = 0.8;

/// A storey in play.
#[derive(Clone, Debug, Serialize)]
pub struct Floor {
    /// Its plan.
    pub storey: Storey,
    /// Its guards, fallen or not.
    pub guards: Vec<Guard>,
    /// Ticks for which a guard has been after the hero; zero while none is.
    pub alarm: Ticks,
    /// Whether its stairs and lifts are barred.
    pub is_barred: bool,
    /// Whether a guard on this floor has ever raised the alarm.
    pub was_alarmed: bool,
    /// Whether the water has reached it, which bursts the bars for good.
    pub is_awash: bool,
    /// Where the hero was last seen, while guards still look for it there. Its y is not used.
    pub last_seen: Option<Vec3>,
    /// Ticks since it was made. Its moonbeams, steam, bell and wind go by this.
    pub now: Ticks,
    /// Ticks for which a sentry's gong will still keep the bars down.
    lockdown: Ticks,
    /// Ticks until the next attack may begin.
    rest: Ticks,
    /// How many times as far as usual noises carry.
    #[serde(skip)]
    hearing: f32,
}

impl Floor {
    /// Populates a storey whose floor is at `level`. Its guards take the slots in `fighters` from `first` on.
    pub fn new(
        mut storey: Storey,
        level: f32,
        seed: Seed,
        params: &Params,
        first: usize,
        fighters: &mut [Fighter],
    ) -> Self {
        let roster = params.guards.roster(&storey, seed);
        let sentries = roster.iter().filter(|(kind, _)| *kind == GuardKind::Sentry);
        sentries.for_each(|(_, post)| storey.hang_gong(post.column));
        let enlist = |(i, (kind, point)): (usize, (GuardKind, Cell))| {
            let own = &mut fighters[first + i];
            *own = kind.fighter(point.middle(level), Vec3::X);
            let name = storey.number * (params.guards.most as u32 + 1) + i as u32;
            let mut guard = Guard::new(kind, first + i, point, &storey, seed, name, params);
            own.build.health = (own.health as f32 * 1.0.lerp(KEEN.health, guard.keenness)) as u32;
            own.health = own.build.health;
            guard.mind.is_asleep = storey.theme == Theme::Barracks && i.is_multiple_of(2);
            guard
        };
        let mut guards: Vec<Guard> = roster.into_iter().enumerate().map(enlist).collect();
        if let Some(lock) = storey.doors.iter().find(|door| door.kind == DoorKind::Locked) {
            let belted = guards.iter_mut().filter(|guard| guard.kind != GuardKind::Hound);
            let nearest = belted.min_by_key(|guard| guard.round.point.column.abs_diff(lock.column));
            nearest.into_iter().for_each(|guard| guard.has_key = true);
        }
        let hearing = params.senses.hearing * storey.theme.row().echo;
        let (alarm, is_barred, was_alarmed, is_awash, last_seen, now, lockdown, rest) = Default::default();
        Self { storey, guards, alarm, is_barred, was_alarmed, is_awash, last_seen, now, lockdown, rest, hearing }
    }

    /// Plays one tick, with the hero on this floor or not. A guard on its way up a flight is left to the tower.
    pub fn tick(&mut self, intruder: Option<Intruder>, combat: &mut Combat, events: &mut EventLog) {
        (self.now, self.rest, self.lockdown) =
            (self.now + 1, self.rest.saturating_sub(1), self.lockdown.saturating_sub(1));
        self.storey.fixtures.iter_mut().for_each(|fixture| fixture.age = fixture.age.saturating_add(1));
        for i in 0..self.guards.len() {
            if self.guards[i].trail.is_empty() {
                self.look(i, intruder, combat, events);
                self.run_errand(i, intruder, combat, events);
                self.act(i, intruder, combat, events);
            }
        }
        self.spring_doors(intruder, combat, events);
        self.keep_alarm(intruder, combat, events);
    }

    /// Whether a guard is after the hero.
    pub fn is_alarmed(&self) -> bool {
        self.alarm > 0
    }

    /// The factor on how far a noise carries just now.
    pub fn hearing(&self) -> f32 {
        if self.toll_left() > 0 { 0.0 } else { self.hearing }
    }

    /// Ticks for which the great bell will still drown every noise.
    pub fn toll_left(&self) -> Ticks {
        if self.storey.theme == Theme::Belfry { TOLL.left(self.now) } else { 0 }
    }

    fn keep_alarm(&mut self, intruder: Option<Intruder>, combat: &Combat, events: &mut EventLog) {
        let hunters =
            || self.guards.iter().filter(|guard| guard.mind.is_alarmed && combat.fighters[guard.fighter].is_up());
        let (is_alarmed, is_seen) = (hunters().next().is_some(), hunters().any(|guard| guard.mind.sees));
        self.last_seen = intruder.filter(|_| is_seen).map(|hero| hero.feet).or(self.last_seen).filter(|_| is_alarmed);
        (self.alarm, self.was_alarmed) = (if is_alarmed { self.alarm + 1 } else { 0 }, self.was_alarmed || is_alarmed);
        let is_barred = (self.alarm > ALARM.grace || self.lockdown > 0) && !self.is_awash;
        if std::mem::replace(&mut self.is_barred, is_barred) != is_barred {
            events.raise_own(if is_barred { TowerEvent::Bars } else { TowerEvent::Unbar });
        }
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
        let radius = radius * self.hearing();
        if radius == 0.0 {
            return;
        }
        events.raise_own(TowerEvent::Noise { at: from, radius });
        for guard in &mut self.guards {
            let own = &combat.fighters[guard.fighter];
            if own.is_up() && guard.trail.is_empty() && across(from, own.feet).length() <= radius {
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
        let seen = intruder.filter(|hero| guard.can_see(own, *hero, &self.storey));
        let sighting = seen.map(|hero| (hero.feet, guard.noticing(own.feet.distance(hero.feet), hero.is_lit)));
        let change = guard.mind.observe(sighting, guard.settings.search, guard.fighter);
        own.is_unaware = !guard.mind.is_alarmed;
        own.is_screened = intruder.is_none_or(|hero| {
            (hero.feet.x - own.feet.x).abs() > IN_VIEW || !self.storey.is_clear(hero.feet, own.feet)
        });
        change.into_iter().for_each(|event| events.raise_own(event));
        if let (Some(TowerEvent::Alarm { .. }), Some(hero)) = (change, seen) {
            let at = own.feet;
            self.report(at, hero.feet, EARSHOT.shout, combat, events);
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
        let is_ready = own.action == Action::Ready && self.rest == 0 && zeal > 0.0 && !guard.mind.is_about(Task::Ring);
        if is_open && guard.mind.is_alarmed && guard.mind.sees && is_ready {
            combat.attack(guard.fighter, attack, events);
            self.rest = (TURN_REST as f32 * 1.0.lerp(KEEN.rest, guard.keenness) / zeal) as Ticks;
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
