//! The tower's keeper, who holds the spring. It fights in three phases.

use super::{ARENA, HERO, KEEPER};
use crate::math::{approach, turn_toward};
use crate::sim::combat::tuning::LUNGE;
use crate::sim::combat::{Action, Attack, Build, Combat, Fighter, Team};
use crate::sim::motion::Collider;
use crate::sim::{EventLog, TICK, Ticks};
use glam::{Vec3, vec3};
use serde::Serialize;

const BUILD: Build = Build {
    body: Collider { radius: 0.95, height: 3.8, skin: 0.0 },
    health: 66,
    weight: 9.0,
    flinches: false,
    invulnerability: 0,
};
/// Metres at which it hovers, out of the sword's reach.
const HOVER_HEIGHT: f32 = 4.6;
/// Metres that it keeps to one side of the hero there.
const HOVER_ASIDE: f32 = 6.0;
/// Metres a second at which it rises and comes down.
const RISE: f32 = 4.0;
/// Metres within which it slashes.
const SLASH_WITHIN: f32 = 2.9;
/// Metres within which it slams.
const SLAM_WITHIN: f32 = 4.3;

/// A part of the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// On foot, with slow blows that have to be rolled through.
    Duel,
    /// In the air, throwing embers. Only magic reaches it.
    Aloft,
    /// On foot again and quicker, with an ember for whoever keeps away.
    Fury,
}

impl Phase {
    /// The keeper's health at its start.
    fn health(self) -> u32 {
        match self {
            Self::Duel => BUILD.health,
            Self::Aloft => 52,
            Self::Fury => 44,
        }
    }

    /// Metres a second.
    fn speed(self) -> f32 {
        match self {
            Self::Duel => 2.2,
            Self::Aloft => 3.0,
            Self::Fury => 3.4,
        }
    }

    /// The time between two attacks.
    fn rest(self) -> Ticks {
        match self {
            Self::Duel => 20,
            Self::Aloft => 46,
            Self::Fury => 4,
        }
    }
}

/// The keeper's mind. Its health and its blows are its [`Fighter`]'s.
#[derive(Clone, Debug, Serialize)]
pub struct Keeper {
    /// The part of the fight.
    pub phase: Phase,
    /// Ticks until it may attack.
    rest: Ticks,
    /// How many attacks it has made.
    attacks: u32,
}

impl Keeper {
    /// The keeper at the start of a phase, and its body.
    pub(super) fn new(phase: Phase) -> (Self, Fighter) {
        let mut own = Fighter::new(Team::Clay, BUILD, vec3(4.5, 0.0, 0.0), Vec3::NEG_X);
        own.health = phase.health();
        (Self { phase, rest: 60, attacks: 0 }, own)
    }

    /// Plays one tick. Says whether a new phase began.
    pub(super) fn tick(&mut self, combat: &mut Combat, events: &mut EventLog) -> bool {
        let (hero, own) = (combat.fighters[HERO].feet, &mut combat.fighters[KEEPER]);
        let phase =
            [Phase::Fury, Phase::Aloft].into_iter().find(|phase| own.health <= phase.health()).unwrap_or(Phase::Duel);
        let has_changed = std::mem::replace(&mut self.phase, phase) != phase;
        if has_changed && own.is_up() {
            own.begin(Action::Ready);
            self.rest = 90;
        }
        if own.freeze == 0 && own.is_up() {
            self.walk(own, hero);
            self.attack(combat, events);
        }
        has_changed
    }

    fn walk(&self, own: &mut Fighter, hero: Vec3) {
        let (offset, speed) = (hero.x - own.feet.x, self.phase.speed());
        let toward = Vec3::X * offset.signum();
        if own.action == Action::Ready || own.threat().is_some_and(|(_, left)| left > 3 * LUNGE) {
            // Bias the turn toward the camera, so that it is visible.
            own.facing = turn_toward(own.facing, toward + Vec3::Z * 0.01, 5.0 * TICK).normalize();
        }
        let goal = match self.phase {
            // It keeps to its own side of the hero, unless the roof may end there.
            Phase::Aloft if hero.x.abs() > ARENA - HOVER_ASIDE => hero.x - HOVER_ASIDE * hero.x.signum(),
            Phase::Aloft => hero.x - HOVER_ASIDE * offset.signum(),
            _ if offset.abs() > SLASH_WITHIN - 0.3 => hero.x,
            _ => own.feet.x,
        };
        let step = own.drive().map_or(approach(own.feet.x, goal, speed * TICK) - own.feet.x, |drive| drive.x * TICK);
        let knock = own.take_knock().map_or(0.0, |knock| 0.1 * knock.x);
        own.feet.x = (own.feet.x + step + knock).clamp(1.0 - ARENA, ARENA - 1.0);
        own.feet.y = approach(own.feet.y, HOVER_HEIGHT * f32::from(self.phase == Phase::Aloft), RISE * TICK);
    }

    fn attack(&mut self, combat: &mut Combat, events: &mut EventLog) {
        let (hero, own) = (&combat.fighters[HERO], &combat.fighters[KEEPER]);
        self.rest = self.rest.saturating_sub((own.action == Action::Ready).into());
        let ahead = (hero.feet - own.feet).dot(own.facing);
        if self.rest > 0 || own.action != Action::Ready || !hero.is_up() || ahead <= 0.0 || own.facing.x.abs() < 0.99 {
            return;
        }
        let attack = match self.phase {
            Phase::Aloft => Attack::Ember,
            _ if ahead < SLASH_WITHIN && self.attacks % 3 != 2 => Attack::Slash,
            _ if ahead < SLAM_WITHIN => Attack::Slam,
            Phase::Fury if ahead > 6.0 => Attack::Ember,
            _ => return,
        };
        combat.attack(KEEPER, attack, events);
        (self.rest, self.attacks) = (self.phase.rest(), self.attacks + 1);
    }
}
