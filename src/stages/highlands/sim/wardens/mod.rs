//! The clay figures that hold the springs. Those of one mesa wake together, spread out round the
//! hero, and take turns to attack.

mod kinds;

pub use kinds::{WARDENS, WardenKind, WardenRow, squad};

use super::HERO;
use super::events::HighlandsEvent;
use super::land::{Leg, MesaKind, Post};
use crate::math::{across, angle_between, right_of, turn_toward};
use crate::sim::combat::{Action, Combat, Fighter, Footwork, Team};
use crate::sim::motion::World;
use crate::sim::{EventLog, TICK, Ticks};
use glam::Vec3;
use serde::Serialize;
use std::f32::consts::TAU;

/// Metres from a warden within which the hero wakes them all.
const WAKE_WITHIN: f32 = 13.0;
/// Metres beyond which they stop chasing the hero.
const LET_GO_BEYOND: f32 = 30.0;
/// How long they take to rise.
pub const RISING: Ticks = 45;
/// How long after one warden is given its turn the next may be, in each act.
const PACE: [Ticks; 3] = [95, 68, 68];
/// How many may have a turn at once, in each act.
const TURNS: [usize; 3] = [1, 2, 2];
/// How long a warden chases the hero before its turn passes on.
const PATIENCE: Ticks = 130;
/// Radians a second at which a warden turns.
const TURN_RATE: f32 = 7.0;
/// Radians a second at which a warden turns during a wind-up.
const AIMING_TURN_RATE: f32 = 3.2;
/// How long a warden lasts off its mesa, whether it falls or lands where it could not be fought.
const ADRIFT: Ticks = 45;
/// How long a felled dummy lies before it is on its feet again.
pub const GETTING_UP: Ticks = 130;
/// Metres from a dummy within which the hero squares up to it. They heal when the hero is further than this from them
/// all.
const SPARRING: f32 = 12.0;

/// One warden's mind and body. Its health and its blows are its [`Fighter`]'s.
#[derive(Clone, Debug, Serialize)]
pub struct Warden {
    /// Its kind, and where it waits.
    pub post: Post,
    /// Its number among the fighters.
    pub fighter: usize,
    /// Its body.
    pub footwork: Footwork,
    /// Ticks for which its turn will last; zero while it waits.
    turn: Ticks,
    /// Ticks since its last turn.
    waited: Ticks,
    /// Ticks for which it has been off its mesa.
    adrift: Ticks,
}

/// The wardens of one mesa.
#[derive(Clone, Debug, Serialize)]
pub struct Watch {
    /// The number of its leg.
    pub leg: usize,
    /// Its wardens, fallen or not.
    pub wardens: Vec<Warden>,
    /// Whether they are after the hero.
    pub is_roused: bool,
    /// From 0 while they are statues, to [`RISING`].
    pub risen: Ticks,
    /// Ticks until the next turn is given.
    rest: Ticks,
}

impl Watch {
    /// The watch of a numbered leg. Its fighters are added to `fighters`.
    pub fn new(number: usize, leg: &Leg, fighters: &mut Vec<Fighter>, world: &World) -> Self {
        let enlist = |post: &Post| {
            fighters.push(at_post(post, leg));
            let fighter = fighters.len() - 1;
            let footwork = Footwork::new(&fighters[fighter], world);
            Warden { post: *post, fighter, footwork, turn: 0, waited: 0, adrift: 0 }
        };
        Self {
            leg: number,
            wardens: leg.furniture.posts.iter().map(enlist).collect(),
            is_roused: false,
            risen: 0,
            rest: 0,
        }
    }

    /// How many have not fallen.
    pub fn standing(&self, combat: &Combat) -> usize {
        self.wardens.iter().filter(|warden| combat.fighters[warden.fighter].is_up()).count()
    }

    /// Sends those who stand back to sleep at their posts, healed. The fallen stay fallen.
    pub fn stand_down(&mut self, leg: &Leg, combat: &mut Combat, world: &World) {
        (self.is_roused, self.risen, self.rest) = (false, 0, 0);
        for warden in &mut self.wardens {
            let fighter = &mut combat.fighters[warden.fighter];
            if fighter.is_up() {
                *fighter = at_post(&warden.post, leg);
                (warden.footwork, warden.turn, warden.adrift) = (Footwork::new(fighter, world), 0, 0);
            }
        }
    }

    /// Plays one tick.
    pub fn tick(&mut self, leg: &Leg, combat: &mut Combat, world: &World, events: &mut EventLog) {
        self.rouse(leg, combat, events);
        let is_active = self.is_roused && self.risen == RISING && combat.fighters[HERO].is_up();
        if is_active {
            self.give_turn(leg.act, combat);
        }
        for i in 0..self.wardens.len() {
            let number = self.wardens[i].fighter;
            let own = &combat.fighters[number];
            if self.wardens[i].adrift >= ADRIFT && own.is_up() {
                combat.fell(number, events);
            } else if self.risen > 0 && (own.is_up() || own.ticks < RISING) {
                let wanted = if is_active { self.act(i, leg, combat, events) } else { Vec3::ZERO };
                let wanted =
                    leg.steer_round(combat.fighters[number].feet, combat.fighters[number].build.body.radius, wanted);
                let warden = &mut self.wardens[i];
                warden.footwork.tick(number, wanted, combat, world);
                warden.adrift = if leg.mesa.is_under(combat.fighters[number].feet) { 0 } else { warden.adrift + 1 };
            }
        }
    }

    /// Plays one tick as practice dummies, who never strike and only walk back to their posts.
    /// Returns how many got up again.
    pub fn spar(&mut self, leg: &Leg, combat: &mut Combat, world: &World) -> u32 {
        let (hero, mut revivals) = (combat.fighters[HERO].feet, 0);
        self.risen = RISING;
        self.is_roused = self.wardens.iter().any(|dummy| combat.fighters[dummy.fighter].feet.distance(hero) < SPARRING);
        for dummy in &mut self.wardens {
            let (own, row) = (&mut combat.fighters[dummy.fighter], dummy.post.kind.row());
            let is_down = !own.is_up();
            dummy.adrift = if leg.mesa.is_under(own.feet) { 0 } else { dummy.adrift + 1 };
            if dummy.adrift >= ADRIFT {
                *own = at_post(&dummy.post, leg);
                (dummy.footwork, dummy.adrift) = (Footwork::new(own, world), 0);
            } else if is_down && own.ticks >= GETTING_UP {
                *own = Fighter::new(own.team, own.build, own.feet, own.facing);
            } else if !is_down && !self.is_roused {
                own.health = own.build.health;
            }
            revivals += u32::from(is_down && own.is_up());
            if own.action == Action::Ready {
                own.facing =
                    turn_toward(own.facing, across(own.feet, hero).normalize_or_zero(), AIMING_TURN_RATE * TICK);
            }
            let wanted = (across(own.feet, dummy.post.at) * 2.0).clamp_length_max(row.walk);
            dummy.footwork.tick(dummy.fighter, leg.steer_round(own.feet, own.build.body.radius, wanted), combat, world);
        }
        revivals
    }

    fn rouse(&mut self, leg: &Leg, combat: &Combat, events: &mut EventLog) {
        let hero = combat.fighters[HERO].feet;
        let notice = if self.is_roused { LET_GO_BEYOND } else { WAKE_WITHIN };
        let notices = |warden: &Warden| {
            let own = &combat.fighters[warden.fighter];
            let was_hit = own.freeze > 0;
            was_hit || (own.is_up() && own.feet.distance(hero) < notice)
        };
        // A spring's wardens do not wait to be walked up to.
        let is_trespassed = leg.mesa.kind == MesaKind::Spring && leg.mesa.centre.distance(hero) < leg.mesa.radii.x;
        let is_roused = self.wardens.iter().any(notices) || (is_trespassed && self.standing(combat) > 0);
        if is_roused && self.risen == 0 {
            events.raise_own(HighlandsEvent::Wake);
        }
        self.is_roused = is_roused;
        if is_roused || self.risen > 0 {
            self.risen = (self.risen + 1).min(RISING);
        }
    }

    /// The ready warden who has waited longest goes next.
    fn give_turn(&mut self, act: usize, combat: &Combat) {
        self.rest = self.rest.saturating_sub(1);
        let is_busy = |warden: &&Warden| warden.turn > 0 || combat.fighters[warden.fighter].threat().is_some();
        if self.rest > 0 || self.wardens.iter().filter(is_busy).count() >= TURNS[act] {
            return;
        }
        let is_free =
            |warden: &&mut Warden| warden.turn == 0 && combat.fighters[warden.fighter].action == Action::Ready;
        if let Some(next) = self.wardens.iter_mut().filter(is_free).max_by_key(|warden| warden.waited) {
            (next.turn, next.waited, self.rest) = (PATIENCE, 0, PACE[act]);
        }
    }

    /// Makes a warden face the hero, and attack if it may. Returns the velocity that it wants.
    fn act(&mut self, i: usize, leg: &Leg, combat: &mut Combat, events: &mut EventLog) -> Vec3 {
        let (hero, radius) = (combat.fighters[HERO].feet, combat.fighters[HERO].build.body.radius);
        let sidestep = self.sidestep(i, combat);
        let warden = &mut self.wardens[i];
        let (own, row) = (&mut combat.fighters[warden.fighter], warden.post.kind.row());
        let (toward, distance) = across(own.feet, hero).normalize_and_length();
        warden.waited = warden.waited.saturating_add(1);
        warden.turn = if own.action == Action::Ready { warden.turn.saturating_sub(1) } else { 0 };
        if own.is_aiming() {
            own.facing = turn_toward(own.facing, toward, AIMING_TURN_RATE * TICK);
            own.close_on(hero, radius);
        }
        if own.action != Action::Ready {
            return Vec3::ZERO;
        }
        own.facing = turn_toward(own.facing, toward, TURN_RATE * TICK);
        if warden.turn == 0 {
            let approach = (distance - row.ring).clamp(-0.6, 1.0);
            // Near a cliff it would rather come closer than back off.
            let approach = if leg.mesa.share_out(own.feet) > 0.85 { approach.max(0.0) } else { approach };
            return (toward * approach + right_of(toward) * sidestep).clamp_length_max(1.0) * row.walk;
        }
        if own.feet.distance(hero) <= row.range {
            combat.attack(warden.fighter, row.attack, events);
        }
        toward * row.charge
    }

    /// How hard a warden strafes to its right, to space the squad evenly round the hero.
    fn sidestep(&self, i: usize, combat: &Combat) -> f32 {
        let bearing = |warden: &Warden| across(combat.fighters[HERO].feet, combat.fighters[warden.fighter].feet);
        let share = TAU / self.standing(combat).max(1) as f32;
        let others =
            self.wardens.iter().enumerate().filter(|(j, other)| *j != i && combat.fighters[other.fighter].is_up());
        let push = |(_, other): (usize, &Warden)| {
            let apart = angle_between(bearing(&self.wardens[i]), bearing(other));
            (2.0 * (1.0 - apart.abs() / share)).max(0.0).copysign(apart)
        };
        others.map(push).sum()
    }
}

fn at_post(post: &Post, leg: &Leg) -> Fighter {
    let facing = across(post.at, leg.mesa.path[0]).normalize();
    Fighter::new(Team::Clay, post.kind.row().build, post.at, facing)
}
