//! One warden: how it takes its turn, flees, flies and is thrown.

use super::{WardenKind, WardenRow};
use crate::math::{across, approach, right_of, turn_toward};
use crate::sim::combat::tuning::STUN;
use crate::sim::combat::{Action, Attack, Combat, Fighter, Footwork, Guard, HERO, Team};
use crate::sim::motion::World;
use crate::sim::{EventLog, TICK, Ticks};
use crate::stages::highlands::sim::events::HighlandsEvent;
use crate::stages::highlands::sim::land::{CIRCUIT, Leg, Post};
use glam::Vec3;
use serde::Serialize;

/// Radians a second at which a warden turns during a wind-up.
pub const AIMING_TURN_RATE: f32 = 3.2;
/// The damage in a row after which a warden braces itself and hits back.
const PROVOCATION: u32 = 2;
/// Metres a second at which a flyer climbs, and sinks.
const FLIGHT: [f32; 2] = [4.0, 18.0];
/// Metres a second at which a charge that has missed carries on.
const OVERRUN: f32 = 32.0;
/// Metres a second from which being thrown against a wall hurts.
const CRASH: f32 = 5.0;
/// Metres from the hero within which a thief runs, and within which that tires it.
const FRIGHT: [f32; 2] = [15.0, 11.0];
/// The share of its pace at which a waiting thrower walks round the hero.
const CIRCLING: f32 = 0.6;
/// How long a thief can run with the hero at its heels.
const STAMINA: Ticks = 130;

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
    pub(super) turn: Ticks,
    /// Ticks since its last turn.
    pub(super) waited: Ticks,
    /// Ticks for which it has been off its ground.
    pub(super) adrift: Ticks,
    /// How many attacks of its pattern it has begun.
    step: usize,
    /// Its health when it last had its turn.
    composure: u32,
    /// Ticks that a thief has been hard pressed.
    pressed: Ticks,
    /// Metres over the ground.
    altitude: f32,
    /// The hero's health when its latest attack began.
    quarry: u32,
}

impl Warden {
    /// One at its post as the fighter with a `number`, and that fighter.
    pub fn new(post: Post, number: usize, facing: Vec3, world: &World) -> (Self, Fighter) {
        let mut fighter = Fighter::new(Team::Clay, post.kind.row().build, post.at, facing);
        fighter.guard = post.kind.row().guard;
        let (footwork, composure) = (Footwork::new(&fighter, world), fighter.health);
        let (turn, waited, adrift, step, pressed, altitude, quarry) = Default::default();
        (
            Self { post, fighter: number, footwork, turn, waited, adrift, step, composure, pressed, altitude, quarry },
            fighter,
        )
    }

    /// Its kind's row.
    pub fn row(&self) -> &'static WardenRow {
        self.post.kind.row()
    }

    /// Whether it is between the first attack of its pattern and the last.
    pub(super) fn is_busy(&self) -> bool {
        self.turn > 0 || self.step > 0
    }

    /// Faces the hero, and attacks if it may. Returns the velocity that it wants.
    pub(super) fn act(&mut self, sidestep: f32, leg: &Leg, combat: &mut Combat, events: &mut EventLog) -> Vec3 {
        let Fighter { feet: hero, build, health, .. } = combat.fighters[HERO];
        let is_rolling = combat.fighters[HERO].action == Action::Dodge;
        let (own, row) = (&mut combat.fighters[self.fighter], self.row());
        let (toward, distance) = across(own.feet, hero).normalize_and_length();
        self.waited = self.waited.saturating_add(1);
        if own.is_aiming() {
            own.facing = turn_toward(own.facing, toward, AIMING_TURN_RATE.min(row.turn) * TICK);
            own.close_on(hero, build.body.radius);
        }
        self.composure = self.composure.max(own.health);
        if own.is_stunned() {
            (self.turn, self.step, self.composure, own.is_braced) = (0, 0, own.health, false);
        } else if own.action == Action::HitStun && self.composure - own.health >= PROVOCATION && row.range < 5.0 {
            // It shrugs off the rest of a combo.
            own.begin(Action::Ready);
            (self.turn, self.step, self.composure, own.is_braced) = (super::PATIENCE, 0, own.health, true);
        } else if own.action == Action::HitStun {
            (self.turn, self.step) = (0, 0);
        }
        self.finish_turn(own, health, is_rolling);
        if own.action != Action::Ready {
            return Vec3::ZERO;
        }
        if self.post.kind == WardenKind::Thief && distance < FRIGHT[0] {
            return self.flee(own, hero, leg);
        }
        own.facing = turn_toward(own.facing, toward, row.turn * TICK);
        if !self.is_busy() {
            own.is_braced = false;
            let approach = (distance - row.ring).clamp(-0.6, 1.0) * f32::from(self.post.kind != WardenKind::Thief);
            // Near a cliff it would rather come closer than back off.
            let approach = if leg.mesa.share_out(own.feet) > 0.85 { approach.max(0.0) } else { approach };
            // One that throws keeps circling, so that nothing stays between it and the hero.
            let sidestep = sidestep + if row.pattern[0].is_blow() || row.hover > 0.0 { 0.0 } else { CIRCLING };
            return (toward * approach + right_of(toward) * sidestep).clamp_length_max(1.0) * row.pace[0];
        }
        self.turn = self.turn.saturating_sub(1);
        let is_level = (hero.y - self.footwork.feet().y).abs() < 3.0 || !row.pattern[0].is_blow();
        // It goes on with a pattern from wherever it is, but before a dive it closes in and lets its ember land.
        let is_committed = self.step > 0 && row.pattern[self.step] != Attack::Swoop;
        let is_lined_up = distance <= row.range && is_level && own.facing.dot(toward) > 0.8;
        if is_committed || (is_lined_up && (self.step == 0 || combat.bolts.iter().all(|bolt| bolt.team != Team::Clay)))
        {
            combat.attack(self.fighter, row.pattern[self.step], events);
            (self.turn, self.step, self.quarry) = (0, self.step + 1, health);
        }
        toward * row.pace[1] * f32::from(self.post.kind != WardenKind::Thief)
    }

    /// Once the last attack of its pattern has landed, it may be winded: a ram only if it missed, and a phoenix only
    /// if a roll made it miss, as aimless running would.
    fn finish_turn(&mut self, own: &mut Fighter, heros_health: u32, is_rolling: bool) {
        let row = self.row();
        if self.step < row.pattern.len() || own.threat().is_some() || own.freeze > 0 {
            return;
        }
        let is_charge = row.pattern == [Attack::Gore];
        let is_winded = match self.post.kind {
            WardenKind::Ram => heros_health >= self.quarry,
            WardenKind::Phoenix => heros_health >= self.quarry && is_rolling,
            kind => kind != WardenKind::Thief,
        };
        if row.winded > 0 && is_winded {
            self.footwork.velocity *= f32::from(is_charge);
            own.stagger(row.winded, own.facing * OVERRUN * f32::from(is_charge));
        }
        (self.step, self.composure) = (0, own.health);
    }

    /// Runs round the spring, away from the hero.
    fn flee(&mut self, own: &mut Fighter, hero: Vec3, leg: &Leg) -> Vec3 {
        let (out, radius) = across(leg.mesa.centre, own.feet).normalize_and_length();
        // It keeps going the way that it was, unless the hero is plainly there.
        let away = across(hero, own.feet).normalize_or_zero() + 0.05 * self.footwork.velocity;
        let way = (right_of(out) * right_of(out).dot(away).signum() + out * 0.4 * (CIRCUIT - radius)).normalize();
        own.facing = turn_toward(own.facing, way, self.row().turn * TICK);
        (self.turn, self.step, self.pressed) = (0, 0, self.pressed + u32::from(own.feet.distance(hero) < FRIGHT[1]));
        if self.pressed >= STAMINA {
            self.pressed = 0;
            own.stagger(self.row().winded, Vec3::ZERO);
        }
        way * self.row().pace[0]
    }

    /// Moves for a tick, at the velocity that it `wanted` if it is free to.
    pub(super) fn stride(
        &mut self,
        wanted: Vec3,
        leg: &Leg,
        combat: &mut Combat,
        world: &World,
        events: &mut EventLog,
    ) {
        let (own, before) = (&combat.fighters[self.fighter], self.footwork.feet());
        let (wanted, is_free) = (leg.steer_round(before, own.build.body.radius, wanted), own.freeze == 0);
        self.footwork.tick(self.fighter, wanted, combat, world);

        let own = &mut combat.fighters[self.fighter];
        let is_diving = own.action == Action::Attack(Attack::Swoop) && !own.is_aiming();
        let (height, rate) =
            if is_diving || own.is_thrown() { (0.0, FLIGHT[1]) } else { (self.row().hover, FLIGHT[0]) };
        self.altitude = approach(self.altitude, height, rate * TICK * f32::from(is_free));
        own.feet = self.footwork.feet() + Vec3::Y * self.altitude;

        let (way, speed) = self.footwork.velocity.normalize_and_length();
        let is_stopped = (self.footwork.feet() - before).dot(way) < 0.5 * speed * TICK;
        if is_free && own.action == Action::HitStun && speed > CRASH && is_stopped {
            self.footwork.velocity = Vec3::ZERO;
            own.stagger(STUN, Vec3::ZERO);
            events.raise_own(HighlandsEvent::Crash { fighter: self.fighter });
            combat.hit(self.fighter, Attack::Blast, -0.2 * way, events);
        }
    }

    /// Makes it a statue that nothing can hurt or aim at, or lets it fight.
    pub(super) fn seal(&self, is_sealed: bool, combat: &mut Combat) {
        let own = &mut combat.fighters[self.fighter];
        (own.is_screened, own.guard) = (is_sealed, if is_sealed { Guard::Whole } else { self.row().guard });
    }
}
