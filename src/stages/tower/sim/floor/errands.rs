//! What guards leave their rounds for, besides the hero: the fallen, a dark lamp, a hiding place and the gong.

use super::Floor;
use crate::math::{Extremes, across};
use crate::sim::combat::{Combat, Fighter};
use crate::sim::{EventLog, Ticks};
use crate::stages::tower::sim::events::TowerEvent;
use crate::stages::tower::sim::guard::{Cover, Guard, GuardKind, Intruder, Task};
use crate::stages::tower::sim::storey::{Fixture, FixtureKind, Row};
use crate::stages::tower::sim::tuning::{ALARM, EARSHOT};
use glam::Vec3;

/// Metres from a fixture within which a guard sets to work.
const ARMS_LENGTH: f32 = 2.3;
/// How long an errand may take before it is dropped, as the way may have shut.
const PATIENCE: Ticks = 900;
/// How long a lamp is out before anybody minds.
const UNNOTICED: Ticks = 150;
/// Metres ahead within which any guard minds. A lamplighter does from anywhere on its stretch.
const DARK_LAMP: f32 = 7.0;
/// How long after losing the hero a guard turns to the hiding places, and the metres from its clue that it tries.
const LOST: (Ticks, f32) = (50, 5.0);
/// How long a hiding place is left alone once it has been searched.
const SEARCHED: Ticks = 480;
/// Metres ahead at which a steward turns aside for one.
const IN_PASSING: f32 = 2.5;

impl Task {
    /// How long it takes at the fixture. A search has to warn the hero inside for 0.6 s.
    pub fn length(self) -> Ticks {
        match self {
            Self::Relight => 80,
            Self::Search => 55,
            Self::Ring => 40,
        }
    }
}

impl Floor {
    /// Has a guard find an errand, or get on with one.
    pub(super) fn run_errand(&mut self, i: usize, intruder: Option<Intruder>, combat: &Combat, events: &mut EventLog) {
        let own = &combat.fighters[self.guards[i].fighter];
        if !own.is_up() || own.is_thrown() || self.guards[i].mind.is_asleep {
            return;
        }
        self.find_the_fallen(i, combat, events);
        let Some(errand) = &mut self.guards[i].mind.errand else {
            if let Some((task, fixture)) = self.errand_for(&self.guards[i], own) {
                self.guards[i].mind.undertake(task, fixture);
                events.raise_own(TowerEvent::Errand { fighter: self.guards[i].fighter, task });
            }
            return;
        };
        let is_there = across(own.feet, self.storey.fixtures[errand.fixture].foot()).length() < ARMS_LENGTH;
        (errand.age, errand.worked) = (errand.age + 1, errand.worked + u32::from(is_there));
        let errand = *errand;
        if errand.worked < errand.task.length() && errand.age < PATIENCE {
            return;
        }
        let guard = &mut self.guards[i];
        // One who is only doing its rounds has no clue to go back to.
        guard.mind.errand = None;
        guard.mind.cold = if guard.mind.is_sure { guard.mind.cold } else { guard.settings.search };
        self.storey.fixtures[errand.fixture].age = 0;
        if is_there {
            self.finish(i, errand.task, errand.fixture, intruder, combat, events);
        }
    }

    fn errand_for(&self, guard: &Guard, own: &Fighter) -> Option<(Task, usize)> {
        let (mind, point) = (&guard.mind, guard.round.point);
        let is_at_ease = mind.interest == 0.0 && mind.shrug == 0;
        let task_at = |fixture: &Fixture| {
            let ahead = (fixture.x() - own.feet.x) * own.facing.x;
            let is_unsearched = fixture.kind.is_hiding_place() && fixture.age > SEARCHED;
            let is_dark =
                fixture.kind == FixtureKind::Lamp && fixture.is_spent && fixture.age > UNNOTICED && !self.is_awash;
            match guard.kind {
                GuardKind::Hound => None,
                GuardKind::Sentry if mind.is_alarmed && fixture.kind == FixtureKind::Gong => {
                    (self.lockdown == 0 && fixture.age > ALARM.lockdown).then_some(Task::Ring)
                }
                _ if is_unsearched && mind.is_sure && !mind.sees && mind.cold > LOST.0 => {
                    ((fixture.x() - mind.clue.x).abs() < LOST.1).then_some(Task::Search)
                }
                _ if !is_at_ease => None,
                GuardKind::Steward if is_unsearched => (0.0..IN_PASSING).contains(&ahead).then_some(Task::Search),
                GuardKind::Lamplighter if is_dark => Some(Task::Relight),
                _ => (is_dark && (0.0..DARK_LAMP).contains(&ahead)).then_some(Task::Relight),
            }
        };
        let is_taken =
            |place: usize| self.guards.iter().any(|other| other.mind.errand.is_some_and(|it| it.fixture == place));
        let tasks =
            self.storey.fixtures.iter().enumerate().filter_map(|(place, fixture)| Some((task_at(fixture)?, place)));
        let is_within = |place: usize| self.storey.stretch(point.column).contains(&self.storey.fixtures[place].pier);
        tasks
            .filter(|(_, place)| point.row == Row::Corridor && !is_taken(*place) && is_within(*place))
            .least_by(|(_, place)| (self.storey.fixtures[*place].x() - own.feet.x).abs())
    }

    fn finish(
        &mut self,
        i: usize,
        task: Task,
        place: usize,
        intruder: Option<Intruder>,
        combat: &Combat,
        events: &mut EventLog,
    ) {
        let (fighter, fixture) = (self.guards[i].fighter, &mut self.storey.fixtures[place]);
        let at = fixture.foot().with_y(combat.fighters[fighter].feet.y);
        match task {
            Task::Relight => {
                fixture.is_spent = false;
                events.raise_own(TowerEvent::Relight { at });
            }
            Task::Search => {
                let found = intruder.filter(|hero| hero.cover == Cover::Nook && fixture.covers(hero.feet.x));
                events.raise_own(TowerEvent::Search { at, found: found.is_some() });
                found.into_iter().for_each(|hero| self.provoke(fighter, hero.feet, events));
            }
            Task::Ring => {
                self.lockdown = ALARM.lockdown;
                events.raise_own(TowerEvent::Gong { at });
                let clue = self.guards[i].mind.clue;
                let standing = self.guards.iter_mut().filter(|guard| combat.fighters[guard.fighter].is_up());
                standing.filter_map(|guard| guard.mind.alarm(clue, guard.fighter)).for_each(|it| events.raise_own(it));
            }
        }
    }

    /// A guard who sees a fallen one goes to it, calls the others, and is at its keenest from then on.
    fn find_the_fallen(&mut self, i: usize, combat: &Combat, events: &mut EventLog) {
        let (guard, own) = (&self.guards[i], &combat.fighters[self.guards[i].fighter]);
        let is_in_sight = |other: &Guard| {
            let fallen = &combat.fighters[other.fighter];
            let body = |feet: Vec3| Intruder {
                feet,
                is_arriving: false,
                is_lit: self.is_lit(feet.x, feet.z, 0),
                cover: Cover::Open,
            };
            !fallen.is_up() && !other.is_found && guard.can_see(own, body(fallen.feet), &self.storey)
        };
        let Some(found) = self.guards.iter().position(is_in_sight) else { return };
        self.guards[found].is_found = true;
        let (at, guard) = (combat.fighters[self.guards[found].fighter].feet, &mut self.guards[i]);
        if !guard.mind.is_alarmed {
            events.raise_own(TowerEvent::Discover { fighter: guard.fighter });
            guard.mind.hear(at, guard.fighter);
            (guard.mind.is_sure, guard.keenness) = (true, 1.0);
            self.report(own.feet, at, EARSHOT.shout, combat, events);
        }
    }
}
