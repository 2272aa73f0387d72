//! A storey in play: its plan, its guards, its doors and its alarm.

use super::guard::{Guard, GuardKind};
use super::storey::{Cell, PARTITION, Row, Side, Storey, middle_of};
use super::tuning::{DOOR, EARSHOT, IN_VIEW, TURN_REST};
use crate::math::{Seed, Stream, across};
use crate::sim::combat::{Action, Fighter, Fray, Team};
use crate::sim::{Event, EventLog, Ticks};
use glam::Vec3;
use serde::Serialize;

/// The most guards on a floor.
pub const MAX_GUARDS: usize = 6;
/// The floors from which archers, and brutes, are met.
const FIRST_MET: [u32; 2] = [3, 5];
/// Metres to each side of a door's wall within which somebody is in its way.
const THRESHOLD: f32 = 0.8;

/// The hero as the guards of its floor may find it.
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
    /// Whether one ever was.
    pub was_alarmed: bool,
    /// Whether the water has reached it, which bursts the bars for good.
    pub is_awash: bool,
    /// Ticks until the next attack may begin.
    rest: Ticks,
}

impl Floor {
    /// Mans a storey whose floor is at `level`. Its guards take the places in `fighters` from `first` on.
    pub fn new(storey: Storey, level: f32, seed: Seed, first: usize, fighters: &mut [Fighter]) -> Self {
        let mut random = seed.stream("guards", storey.number.into());
        let enlist = |(i, point): (usize, Cell)| {
            let kinds = [GuardKind::Sword, GuardKind::Archer, GuardKind::Brute];
            let known = 1 + FIRST_MET.iter().filter(|floor| storey.number >= **floor).count();
            // Each new kind is sure to be met on its first floor.
            let kind = kinds[if i == 0 && FIRST_MET.contains(&storey.number) {
                known - 1
            } else {
                random.index(known + 1) % known
            }];
            fighters[first + i] = Fighter::new(Team::Clay, kind.build(), point.middle(level), Vec3::X);
            Guard::new(kind, first + i, point, &storey, seed, storey.number * 7 + i as u32)
        };
        let guards = posts(&storey, &mut seed.stream("posts", storey.number.into()))
            .into_iter()
            .enumerate()
            .map(enlist)
            .collect();
        Self { storey, guards, is_barred: false, was_alarmed: false, is_awash: false, rest: 0 }
    }

    /// Plays one tick, with the hero on this floor or not.
    pub fn tick(&mut self, intruder: Option<Intruder>, fray: &mut Fray, events: &mut EventLog) {
        self.rest = self.rest.saturating_sub(1);
        for i in 0..self.guards.len() {
            self.look(i, intruder, fray, events);
            self.act(i, intruder, fray, events);
        }
        self.spring_doors(intruder, fray, events);
        let is_alarmed = self.guards.iter().any(|guard| guard.mind.is_alarmed && fray.fighters[guard.fighter].is_up());
        let is_barred = is_alarmed && !self.is_awash;
        if std::mem::replace(&mut self.is_barred, is_barred) != is_barred {
            events.raise(if is_barred { Event::Bars } else { Event::Unbar });
        }
        self.was_alarmed |= is_alarmed;
    }

    /// Makes a noise, to which every guard within `radius` metres turns.
    pub fn noise(&mut self, at: Vec3, radius: f32, fray: &Fray, events: &mut EventLog) {
        events.raise(Event::Noise { at, radius });
        self.report(at, at, radius, fray, events);
    }

    /// Has a guard who was hurt go after the hero, who is at a place.
    pub fn provoke(&mut self, fighter: usize, hero: Vec3, events: &mut EventLog) {
        let guard = self.guards.iter_mut().find(|guard| guard.fighter == fighter);
        guard.and_then(|guard| guard.mind.alarm(hero, fighter)).into_iter().for_each(|event| events.raise(event));
    }

    /// Opens or shuts a door, unless somebody is in its way.
    pub fn swing(&mut self, column: usize, is_open: bool, hero: Option<Vec3>, fray: &Fray, events: &mut EventLog) {
        let standing = self.guards.iter().map(|guard| &fray.fighters[guard.fighter]).filter(|guard| guard.is_up());
        let is_in_the_way =
            |feet: Vec3| (feet.z - PARTITION).abs() < THRESHOLD && (feet.x - middle_of(column)).abs() < 2.0 * DOOR;
        let is_blocked = !is_open && standing.map(|guard| guard.feet).chain(hero).any(is_in_the_way);
        if !is_blocked && self.storey.set_door(column, is_open) {
            events.raise(if is_open { Event::Door } else { Event::Shut });
        }
    }

    /// Sends those within `radius` of `from` to a clue.
    fn report(&mut self, from: Vec3, clue: Vec3, radius: f32, fray: &Fray, events: &mut EventLog) {
        for guard in &mut self.guards {
            let own = &fray.fighters[guard.fighter];
            if own.is_up() && across(from, own.feet).length() <= radius {
                guard.mind.hear(clue, guard.fighter).into_iter().for_each(|event| events.raise(event));
            }
        }
    }

    fn look(&mut self, i: usize, intruder: Option<Intruder>, fray: &mut Fray, events: &mut EventLog) {
        let guard = &mut self.guards[i];
        let own = &mut fray.fighters[guard.fighter];
        if !own.is_up() {
            guard.mind = Default::default();
            return;
        }
        let seen = intruder.map(|hero| hero.feet).filter(|feet| guard.can_see(own, *feet, &self.storey));
        let sighting = seen.map(|feet| (feet, own.feet.distance(feet) / guard.cone()[0]));
        let change = guard.mind.observe(sighting, guard.keenness, guard.fighter);
        own.is_unaware = !guard.mind.is_alarmed;
        own.is_screened = intruder.is_none_or(|hero| {
            (hero.feet.x - own.feet.x).abs() > IN_VIEW || !self.storey.is_clear(hero.feet, own.feet)
        });
        change.into_iter().for_each(|event| events.raise(event));
        if let (Some(Event::Alarm { .. }), Some(hero)) = (change, seen) {
            let at = own.feet;
            events.raise(Event::Noise { at, radius: EARSHOT.shout });
            self.report(at, hero, EARSHOT.shout, fray, events);
        }
    }

    fn act(&mut self, i: usize, intruder: Option<Intruder>, fray: &mut Fray, events: &mut EventLog) {
        let guard = &mut self.guards[i];
        let own = &fray.fighters[guard.fighter];
        if own.freeze > 0 || (!own.is_up() && own.ticks > 60) {
            return;
        }
        let (attack, range) = guard.attack();
        let is_open = intruder.is_some_and(|hero| !hero.is_arriving && hero.feet.distance(own.feet) <= range);
        if is_open && guard.mind.is_alarmed && guard.mind.sees && own.action == Action::Ready && self.rest == 0 {
            fray.attack(guard.fighter, attack, events);
            self.rest = TURN_REST;
        }
        // On their rounds they brush past each other, or two who met would stand for ever.
        let crowding = guard
            .mind
            .is_absorbed()
            .then(|| fray.crowding(guard.fighter, 0.2).map(|(out, depth)| out * depth * 8.0).sum());
        let own = &mut fray.fighters[guard.fighter];
        guard.tick(own, crowding.unwrap_or_default(), &self.storey);
        if let Some(column) = guard.knocks(own, &self.storey) {
            self.swing(column, true, None, fray, events);
        }
    }

    fn spring_doors(&mut self, intruder: Option<Intruder>, fray: &Fray, events: &mut EventLog) {
        for i in 0..self.storey.doors.len() {
            let door = &mut self.storey.doors[i];
            door.spring = door.spring.saturating_sub(1);
            if door.is_open && door.is_sprung && door.spring == 0 {
                let column = door.column;
                self.swing(column, false, intruder.map(|hero| hero.feet), fray, events);
            }
        }
    }
}

/// Where a storey's guards start: one to each stretch of corridor, the longest first, and higher up also in rooms.
fn posts(storey: &Storey, random: &mut Stream) -> Vec<Cell> {
    let corridor: Vec<Cell> = storey.points.iter().copied().filter(|point| point.row == Row::Corridor).collect();
    let mut stretches: Vec<&[Cell]> =
        corridor.chunk_by(|left, right| storey.neighbours(*left)[Side::Right as usize] == Some(*right)).collect();
    stretches.sort_by_key(|stretch| std::cmp::Reverse(stretch.len()));
    // The first floor's one guard is between the entrance and the stairs.
    if storey.number == 1 {
        return stretches
            .iter()
            .min_by_key(|stretch| stretch[0].column)
            .map(|first| first[first.len() / 2])
            .into_iter()
            .collect();
    }
    let mut posts: Vec<Cell> = stretches.iter().map(|stretch| random.pick(stretch)).collect();
    let rooms =
        storey.doors.iter().filter(|door| door.is_open).map(|door| Cell { column: door.column, row: Row::Rooms });
    let second = stretches[0].iter().find(|point| stretches[0].len() > 3 && point.column.abs_diff(posts[0].column) > 1);
    let extras: Vec<Cell> = rooms.take(1).chain(second.copied()).collect();
    let long = stretches.iter().filter(|stretch| stretch.len() > 1).count();
    posts.splice(long..long, extras);
    posts.truncate((1 + storey.number.div_ceil(3) as usize).min(MAX_GUARDS));
    posts
}
