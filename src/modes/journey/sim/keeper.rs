//! The tower's keeper, who holds the spring. No blade gets through its armour until it has been brought to its knees,
//! and each phase has its own way to do that.

use super::roof::{GRATES, Roof};
use super::{ARENA, HERO, KEEPER};
use crate::math::{Extremes, Stream, approach, turn_toward};
use crate::sim::combat::tuning::LUNGE;
use crate::sim::combat::{Action, Attack, Build, Combat, Fighter, Guard, Team};
use crate::sim::motion::Collider;
use crate::sim::{EventLog, TICK, Ticks};
use crate::stages::tower::sim::tuning::TOOLS;
use glam::{Vec3, vec3};
use serde::Serialize;

/// The most health that it loses each time that it is down.
const OPENING: u32 = 8;
/// How many such openings make a phase.
const OPENINGS: u32 = 3;
const BUILD: Build = Build {
    body: Collider { radius: 0.95, height: 3.8, skin: 0.0 },
    health: 3 * OPENINGS * OPENING,
    weight: 9.0,
    flinches: false,
    invulnerability: 0,
};
/// How long it stays down, at most.
const DOWN: Ticks = 270;
/// Metres at which it hovers, out of the sword's reach.
const HOVER_HEIGHT: f32 = 4.2;
/// Metres a second at which it rises, and at which it falls.
const RISE: [f32; 2] = [4.0, 12.0];
/// Metres within which it reaps.
const REAP_WITHIN: f32 = 3.9;
/// Metres that its gaze reaches in the dark.
pub const GAZE: f32 = 6.5;
/// Metres within which it keeps track of a hero whom it has found, whichever way it faces.
const TRACKING: f32 = 10.0;
/// How long it takes to lose one who is out of that, or in a mist.
const LOSING: Ticks = 50;
/// How long it looks toward a noise, and stays over one grate.
const HEED: Ticks = 170;
const STATION: Ticks = 720;
/// How long it rages each time that it gets up.
const RAGE: Ticks = 420;

/// A part of the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// Two braziers feed its armour. It falls when both are out.
    Blaze,
    /// Every fire is out, and it hunts by its own gaze. It falls to a blow from behind while it has lost the hero.
    Hunt,
    /// It hovers over a grate as the water rises. It falls to a geyser from there.
    Flood,
}

impl Phase {
    /// Drops that the tool which it calls for costs.
    pub fn price(self) -> u32 {
        [TOOLS.throw, TOOLS.mist, TOOLS.seep][self as usize]
    }

    /// The keeper's health at its start.
    fn health(self) -> u32 {
        BUILD.health - self as u32 * OPENINGS * OPENING
    }

    /// The time between two attacks.
    fn rest(self) -> Ticks {
        match self {
            Self::Blaze => 45,
            Self::Hunt => 25,
            Self::Flood => 70,
        }
    }
}

/// The keeper's mind. Its health and its blows are its [`Fighter`]'s.
#[derive(Clone, Debug, Serialize)]
pub struct Keeper {
    /// The part of the fight.
    pub phase: Phase,
    /// Ticks until it loses the hero; zero once it has. Only in the dark can it.
    pub awareness: Ticks,
    /// Ticks for which it will still rage. Meanwhile its fire is too hot for water to douse, or a mist to hide from.
    pub rage: Ticks,
    /// The x that it makes for while it has lost the hero, or the grate that it hovers over.
    pub goal: f32,
    /// While it is down, the health at which it gets up.
    floor: Option<u32>,
    /// Ticks until it chooses another goal.
    dwell: Ticks,
    /// Ticks until it may attack.
    rest: Ticks,
    /// Counts up from a number of the seed's with each attack, and picks the next.
    attacks: u32,
}

impl Keeper {
    /// The keeper at the start of a phase, and its body.
    pub(super) fn new(phase: Phase, random: &mut Stream) -> (Self, Fighter) {
        let mut own = Fighter::new(Team::Clay, BUILD, vec3(3.0, 0.0, 0.0), Vec3::NEG_X);
        (own.health, own.guard) = (phase.health(), Guard::Whole);
        (
            Self {
                phase,
                awareness: LOSING,
                rage: RAGE,
                goal: 0.0,
                floor: None,
                dwell: 0,
                rest: 60,
                attacks: random.whole(0, 5),
            },
            own,
        )
    }

    /// Whether it is on its knees, and open to the sword.
    pub fn is_down(&self) -> bool {
        self.floor.is_some()
    }

    /// Brings it to its knees.
    pub(super) fn fell(&mut self, own: &mut Fighter) {
        own.stagger(DOWN, Vec3::ZERO);
        self.floor = Some((own.health - 1) / OPENING * OPENING);
    }

    /// Has it look toward a noise, if it has lost the hero.
    pub(super) fn hear(&mut self, x: f32) {
        if self.phase == Phase::Hunt && self.awareness == 0 {
            (self.goal, self.dwell) = (x, HEED);
        }
    }

    /// Plays one tick. Says whether it has just got up.
    pub(super) fn tick(&mut self, is_misted: bool, combat: &mut Combat, roof: &Roof, events: &mut EventLog) -> bool {
        let (hero, own) = (combat.fighters[HERO].feet, &mut combat.fighters[KEEPER]);
        let Some(floor) = self.floor else {
            self.watch(own, hero.x, is_misted);
            if own.freeze == 0 {
                self.walk(own, hero.x);
                self.attack(combat, roof, events);
            }
            return false;
        };
        own.take_knock();
        own.feet.y = approach(own.feet.y, 0.0, RISE[1] * TICK);
        if !own.is_up() || (own.health > floor && own.is_thrown()) {
            return false;
        }
        own.health = own.health.max(floor);
        self.phase =
            [Phase::Flood, Phase::Hunt].into_iter().find(|it| own.health <= it.health()).unwrap_or(Phase::Blaze);
        (self.floor, self.awareness, self.rage, self.dwell, self.rest) = (None, LOSING, RAGE, 0, self.phase.rest());
        combat.attack(KEEPER, Attack::Reap, events);
        true
    }

    fn watch(&mut self, own: &mut Fighter, hero: f32, is_misted: bool) {
        let (offset, is_aware) = (hero - own.feet.x, self.awareness > 0);
        let is_in_sight = if is_aware {
            offset.abs() < TRACKING
        } else {
            (0.0..GAZE).contains(&(offset * own.facing.x)) && own.facing.x.abs() > 0.8
        };
        self.rage = self.rage.saturating_sub(1);
        self.awareness = if self.phase != Phase::Hunt || self.rage > 0 || (is_in_sight && !is_misted) {
            LOSING
        } else {
            self.awareness.saturating_sub(1)
        };
        own.guard = if self.awareness > 0 { Guard::Whole } else { Guard::Front };
        self.dwell = self.dwell.saturating_sub(1);
        match self.phase {
            Phase::Hunt if self.awareness == LOSING => (self.goal, self.dwell) = (hero, HEED),
            Phase::Hunt if self.dwell == 0 => (self.goal, self.dwell) = ((2.0 - ARENA).copysign(-own.feet.x), 2 * HEED),
            Phase::Flood if self.dwell == 0 || self.rage == 1 => {
                let furthest =
                    GRATES.into_iter().filter(|grate| *grate != self.goal).most_by(|grate| (grate - hero).abs());
                (self.goal, self.dwell) = (furthest.unwrap_or_default(), STATION);
            }
            _ => {}
        }
    }

    fn walk(&self, own: &mut Fighter, hero: f32) {
        let is_tracking = self.awareness == LOSING;
        let offset = if is_tracking { hero } else { self.goal } - own.feet.x;
        if offset.abs() > 0.5
            && (own.action == Action::Ready
                || own.threat().is_some_and(|(it, left)| left > it.lunge_time() + 2 * LUNGE))
        {
            // Bias the turn toward the camera, so that it is visible.
            own.facing = turn_toward(own.facing, Vec3::X * offset.signum() + Vec3::Z * 0.01, 5.0 * TICK).normalize();
        }
        let (goal, speed) = match self.phase {
            Phase::Flood => (self.goal, 7.0),
            _ if offset.abs() < if is_tracking { REAP_WITHIN - 0.6 } else { 1.5 } => (own.feet.x, 0.0),
            _ => (own.feet.x + offset, if is_tracking { 2.4 } else { 1.5 }),
        };
        let walked = approach(own.feet.x, goal, speed * TICK) - own.feet.x;
        let is_aloft = self.phase == Phase::Flood && own.action != Action::Attack(Attack::Reap);
        let step = own.drive().filter(|_| !is_aloft).map_or(walked, |drive| drive.x * TICK);
        own.take_knock();
        own.feet.x = (own.feet.x + step).clamp(1.0 - ARENA, ARENA - 1.0);
        own.feet.y = approach(own.feet.y, HOVER_HEIGHT * f32::from(is_aloft), RISE[0] * TICK);
    }

    fn attack(&mut self, combat: &mut Combat, roof: &Roof, events: &mut EventLog) {
        let (hero, own) = (&combat.fighters[HERO], &combat.fighters[KEEPER]);
        self.rest = self.rest.saturating_sub((own.action == Action::Ready).into());
        let ahead = (hero.feet - own.feet).dot(own.facing);
        let is_facing = self.phase == Phase::Flood || (ahead > 0.0 && own.facing.x.abs() > 0.99);
        // One threat at a time on foot, so that there is always a way out.
        let is_clear = self.phase == Phase::Flood || roof.flares.is_empty();
        if self.rest > 0
            || own.action != Action::Ready
            || !hero.is_up()
            || !is_facing
            || !is_clear
            || self.awareness < LOSING
        {
            return;
        }
        let attack = match (self.phase, self.attacks % 3) {
            (Phase::Flood, _) => Attack::Kindle,
            (_, 0 | 1) if ahead < REAP_WITHIN => Attack::Reap,
            (Phase::Hunt, _) | (_, 1) if ahead < TRACKING => Attack::Lance,
            (_, 0 | 2) if ahead < TRACKING => Attack::Furrow,
            _ => Attack::Kindle,
        };
        combat.attack(KEEPER, attack, events);
        (self.rest, self.attacks) = (self.phase.rest(), self.attacks + 1);
    }
}
