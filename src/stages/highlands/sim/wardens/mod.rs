//! The clay figures that hold the springs. Those of one squad wake together, spread out round the
//! hero, and take turns to attack.

mod kinds;
mod warden;

pub use kinds::{GUARDIANS, WARDENS, WardenKind, WardenRow, squad};
pub use warden::Warden;

use super::HERO;
use super::events::HighlandsEvent;
use super::land::{Leg, Post};
use crate::math::{across, angle_between, turn_toward};
use crate::sim::combat::{Action, Attack, Combat, Fighter};
use crate::sim::motion::World;
use crate::sim::{EventLog, TICK, Ticks};
use serde::Serialize;
use std::f32::consts::TAU;
use warden::AIMING_TURN_RATE;

/// Metres from a warden's post within which the hero wakes them all.
const WAKE_WITHIN: f32 = 17.0;
/// Metres beyond which they stop chasing the hero.
const LET_GO_BEYOND: f32 = 30.0;
/// How long they take to rise.
pub const RISING: Ticks = 45;
/// How long after one warden is given its turn the next may be, by the springs that are free.
const PACE: [Ticks; 4] = [95, 78, 68, 68];
/// How many may have a turn at once, by the same.
const TURNS: [usize; 4] = [1, 2, 2, 3];
/// The last place in those, which is not for a number of springs but for wardens who are bold.
pub const BOLD: usize = 3;
/// How long a warden chases the hero before its turn passes on.
const PATIENCE: Ticks = 130;
/// How long a warden lasts off its ground, whether it falls or lands where it could not be fought.
const ADRIFT: Ticks = 45;
/// How long a felled dummy lies before it is on its feet again.
pub const GETTING_UP: Ticks = 130;
/// Metres from a dummy within which the hero squares up to it. They heal when the hero is further than this from them
/// all.
const SPARRING: f32 = 12.0;
/// Metres within which the yard's caster throws.
const PELTING: f32 = 8.5;

/// What a squad is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Duty {
    /// It stands on a land, and can be run past.
    Sentry,
    /// The same, on a crossing.
    Toll,
    /// It holds a spring, or hinders its ordeal.
    Garrison,
    /// It is a statue until its spring's ordeal is over.
    Guardian,
}

/// One squad.
#[derive(Clone, Debug, Serialize)]
pub struct Watch {
    /// The number of its leg.
    pub leg: usize,
    /// What it is there for.
    pub duty: Duty,
    /// Its wardens, fallen or not.
    pub wardens: Vec<Warden>,
    /// Whether they are after the hero.
    pub is_roused: bool,
    /// From 0 while they are statues, to [`RISING`].
    pub risen: Ticks,
    is_sealed: bool,
    /// Ticks until the next turn is given.
    rest: Ticks,
}

impl Watch {
    /// Each squad of a numbered leg. Their fighters are added to `fighters`.
    pub fn all(number: usize, leg: &Leg, fighters: &mut Vec<Fighter>, world: &World) -> Vec<Self> {
        let own = (if leg.shrine.is_some() { Duty::Garrison } else { Duty::Sentry }, &leg.furniture.posts[..]);
        let tolls = leg.exits().map(|crossing| (Duty::Toll, &crossing.posts[..]));
        let guardian = leg.shrine.iter().map(|shrine| (Duty::Guardian, shrine.guardian.as_slice()));
        let enlist = |(duty, posts): (Duty, &[Post])| {
            let mut enlist = |post: &Post| {
                let (warden, fighter) = at_post(*post, fighters.len(), leg, world);
                fighters.push(fighter);
                warden
            };
            let wardens = posts.iter().map(&mut enlist).collect();
            Self { leg: number, duty, wardens, is_roused: false, risen: 0, is_sealed: duty == Duty::Guardian, rest: 0 }
        };
        [own].into_iter().chain(tolls).chain(guardian).filter(|(_, posts)| !posts.is_empty()).map(enlist).collect()
    }

    /// Those who have not fallen.
    pub fn standing<'a>(&'a self, combat: &'a Combat) -> impl Iterator<Item = &'a Warden> {
        self.wardens.iter().filter(|warden| combat.fighters[warden.fighter].is_up())
    }

    /// Lets a guardian wake.
    pub fn unseal(&mut self) {
        self.is_sealed = false;
    }

    /// Sends those who stand back to sleep at their posts, healed. The fallen stay fallen, unless they are `mended`.
    pub fn stand_down(&mut self, are_mended: bool, leg: &Leg, combat: &mut Combat, world: &World) {
        (self.is_roused, self.risen, self.rest) = (false, 0, 0);
        for warden in &mut self.wardens {
            let fighter = &mut combat.fighters[warden.fighter];
            if fighter.is_up() || are_mended {
                (*warden, *fighter) = at_post(warden.post, warden.fighter, leg, world);
            }
        }
    }

    /// Plays one tick, with so many springs `freed`, or as [`BOLD`].
    pub fn tick(&mut self, freed: usize, leg: &Leg, combat: &mut Combat, world: &World, events: &mut EventLog) {
        self.wardens.iter().for_each(|warden| warden.seal(self.is_sealed, combat));
        self.rouse(leg, combat, events);
        let is_active = self.is_roused && self.risen == RISING && combat.fighters[HERO].is_up();
        if is_active {
            self.give_turn(freed, combat);
        }
        for i in 0..self.wardens.len() {
            let sidestep = if is_active { self.sidestep(i, combat) } else { 0.0 };
            let warden = &mut self.wardens[i];
            let own = &combat.fighters[warden.fighter];
            if warden.adrift >= ADRIFT && own.is_up() && GUARDIANS.contains(&warden.post.kind) {
                // It would be no fight if it could be led over the edge.
                let (number, health) = (warden.fighter, own.health);
                (*warden, combat.fighters[number]) = at_post(warden.post, number, leg, world);
                combat.fighters[number].health = health;
            } else if warden.adrift >= ADRIFT && own.is_up() {
                combat.fell(warden.fighter, events);
            } else if self.risen > 0 && (own.is_up() || own.ticks < RISING) {
                let wanted = if is_active { warden.act(sidestep, leg, combat, events) } else { Default::default() };
                warden.stride(wanted, leg, combat, world, events);
                let feet = warden.footwork.feet();
                let is_held =
                    if self.duty == Duty::Toll { feet.y > warden.post.at.y - 4.0 } else { leg.mesa.is_under(feet) };
                warden.adrift = if is_held { 0 } else { warden.adrift + 1 };
            }
        }
    }

    /// Plays one tick as practice dummies, who only walk back to their posts. A caster throws embers to be parried.
    pub fn spar(&mut self, leg: &Leg, combat: &mut Combat, world: &World, events: &mut EventLog) {
        let hero = combat.fighters[HERO].feet;
        self.risen = RISING;
        self.is_roused = self.wardens.iter().any(|dummy| combat.fighters[dummy.fighter].feet.distance(hero) < SPARRING);
        for dummy in &mut self.wardens {
            let (own, row) = (&mut combat.fighters[dummy.fighter], dummy.row());
            dummy.adrift = if leg.mesa.is_under(own.feet) { 0 } else { dummy.adrift + 1 };
            if dummy.adrift >= ADRIFT {
                (*dummy, *own) = at_post(dummy.post, dummy.fighter, leg, world);
            } else if !own.is_up() && own.ticks >= GETTING_UP {
                own.begin(Action::Ready);
                own.health = own.build.health;
            } else if own.is_up() && !self.is_roused {
                own.health = own.build.health;
            }
            let (toward, distance) = across(own.feet, hero).normalize_and_length();
            let wanted = (across(own.feet, dummy.post.at) * 2.0).clamp_length_max(row.pace[0]);
            if own.action == Action::Ready {
                own.facing = turn_toward(own.facing, toward, AIMING_TURN_RATE.min(row.turn) * TICK);
                if row.pattern == [Attack::Ember] && distance < PELTING && own.ticks > PACE[0] {
                    combat.attack(dummy.fighter, Attack::Ember, events);
                }
            }
            dummy.stride(wanted, leg, combat, world, events);
        }
    }

    fn rouse(&mut self, leg: &Leg, combat: &Combat, events: &mut EventLog) {
        let hero = combat.fighters[HERO].feet;
        // Throwers at a crossing look further, or a wing would be past before they had risen.
        let is_battery = self.duty == Duty::Toll && self.wardens.iter().all(|it| !it.row().pattern[0].is_blow());
        let notice = if self.is_roused || is_battery { LET_GO_BEYOND } else { WAKE_WITHIN };
        let notices = |warden: &Warden| {
            let own = &combat.fighters[warden.fighter];
            let was_hit = own.freeze > 0;
            was_hit || (own.is_up() && warden.post.at.distance(hero) < notice)
        };
        // A spring's wardens do not wait to be walked up to.
        let is_trespassed =
            || leg.shrine.is_some() && leg.mesa.is_under(hero) && self.standing(combat).next().is_some();
        let is_roused = !self.is_sealed && (self.wardens.iter().any(notices) || is_trespassed());
        if is_roused && self.risen == 0 {
            events.raise_own(if self.duty == Duty::Guardian { HighlandsEvent::Guardian } else { HighlandsEvent::Wake });
        }
        self.is_roused = is_roused;
        if is_roused || self.risen > 0 {
            self.risen = (self.risen + 1).min(RISING);
        }
    }

    /// The ready warden who has waited longest goes next.
    fn give_turn(&mut self, freed: usize, combat: &Combat) {
        self.rest = self.rest.saturating_sub(1);
        let busy = self.standing(combat).filter(|warden| warden.is_busy()).count();
        if self.rest > 0 || busy >= TURNS[freed] {
            return;
        }
        let is_free =
            |warden: &&mut Warden| !warden.is_busy() && combat.fighters[warden.fighter].action == Action::Ready;
        if let Some(next) = self.wardens.iter_mut().filter(is_free).max_by_key(|warden| warden.waited) {
            (next.turn, next.waited, self.rest) = (PATIENCE, 0, PACE[freed]);
        }
    }

    /// How hard a warden strafes to its right, to space the squad evenly round the hero.
    fn sidestep(&self, i: usize, combat: &Combat) -> f32 {
        let bearing = |warden: &Warden| across(combat.fighters[HERO].feet, combat.fighters[warden.fighter].feet);
        let (own, share) = (&self.wardens[i], TAU / self.standing(combat).count().max(1) as f32);
        let push = |other: &Warden| {
            let apart = angle_between(bearing(own), bearing(other));
            (2.0 * (1.0 - apart.abs() / share)).max(0.0).copysign(apart)
        };
        self.standing(combat).filter(|other| other.fighter != own.fighter).map(push).sum()
    }
}

fn at_post(post: Post, number: usize, leg: &Leg, world: &World) -> (Warden, Fighter) {
    Warden::new(post, number, across(post.at, leg.mesa.path[0]).normalize(), world)
}
