//! A fighter: anyone who can hit and be hit.

use super::tuning::{BEHIND, DODGE, HIT_STUN, PARRY};
use super::{Attack, Delivery, Style};
use crate::math::across;
use crate::sim::motion::Collider;
use crate::sim::{TICK, Ticks};
use glam::Vec3;
use serde::Serialize;

/// The share of its reach at which an attacker would like to stand from its target.
const MEASURE: f32 = 0.6;

/// Whose side a fighter is on. Nobody hurts their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Team {
    /// The hero's.
    Water,
    /// Everyone else's.
    Clay,
}

/// The stats of a kind of fighter.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Build {
    /// Its shape.
    pub body: Collider,
    /// Damage that fells it.
    pub health: u32,
    /// What knock-back is divided by.
    pub weight: f32,
    /// Whether a hit ends what it was doing.
    pub flinches: bool,
    /// Ticks of invulnerability after a hit.
    pub invulnerability: Ticks,
}

/// What turns blows aside from a fighter who is not stunned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Guard {
    /// Nothing.
    Open,
    /// A shield, which covers the front. A cleave breaks it.
    Front,
    /// A backplate, which covers the back from all but a pounce.
    Back,
    /// A shell, which covers all but the top.
    Shell,
    /// Armour that covers everything.
    Whole,
}

/// What a fighter is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Nothing that stops it from moving.
    Ready,
    /// Attacking.
    Attack(Attack),
    /// Rolling the way that it faces, invulnerable.
    Dodge,
    /// Holding its blade to turn a blow.
    Parry,
    /// In hit stun.
    HitStun,
    /// It has lost.
    Fallen,
}

/// Anyone who can hit and be hit.
#[derive(Clone, Debug, Serialize)]
pub struct Fighter {
    /// Its side.
    pub team: Team,
    /// Its kind.
    pub build: Build,
    /// Its sword's angles.
    // Left out of the hash: where they are not the default, the game's options hold them.
    #[serde(skip)]
    pub style: Style,
    /// Its root.
    pub feet: Vec3,
    /// The horizontal unit direction that it faces.
    pub facing: Vec3,
    /// Damage that it can still take.
    pub health: u32,
    /// What it is doing.
    pub action: Action,
    /// How long it has been doing that, hit-stop aside.
    pub ticks: Ticks,
    /// Ticks of hit-stop left, in which its body must stay still.
    pub freeze: Ticks,
    /// Ticks left in which it cannot be hurt.
    pub invulnerability: Ticks,
    /// Whether it is off its guard, so that a blow from behind fells it.
    pub is_unaware: bool,
    /// Whether its enemies cannot see it, so that their attacks never turn to it.
    pub is_screened: bool,
    /// What covers it.
    pub guard: Guard,
    /// Whether it has braced itself, so that for now no hit makes it flinch.
    pub is_braced: bool,
    /// How long its hit stun lasts.
    pub stun: Ticks,
    /// The length of its current attack's lunge, in metres.
    lunge: f32,
    knock: Vec3,
}

impl Fighter {
    /// A fighter in full health.
    pub fn new(team: Team, build: Build, feet: Vec3, facing: Vec3) -> Self {
        let (health, action) = (build.health, Action::Ready);
        Self {
            team,
            build,
            style: Style::default(),
            feet,
            facing,
            health,
            action,
            ticks: 0,
            freeze: 0,
            invulnerability: 0,
            is_unaware: false,
            is_screened: false,
            guard: Guard::Open,
            is_braced: false,
            stun: 0,
            lunge: 0.0,
            knock: Vec3::ZERO,
        }
    }

    /// Where its blows and bolts start, and where bolts are aimed.
    pub fn chest(&self) -> Vec3 {
        self.feet + Vec3::Y * 0.6 * self.build.body.height
    }

    /// Whether it has not fallen.
    pub fn is_up(&self) -> bool {
        self.action != Action::Fallen
    }

    /// Whether it is in hit stun or has fallen, and so cannot steer.
    pub fn is_thrown(&self) -> bool {
        matches!(self.action, Action::HitStun | Action::Fallen)
    }

    /// Whether it is winding up, and can still turn toward its target.
    pub fn is_aiming(&self) -> bool {
        self.threat().is_some_and(|(attack, left)| left > attack.lunge_time())
    }

    /// Whether a blow would hurt it now.
    pub fn is_open(&self) -> bool {
        self.invulnerability == 0 && !matches!(self.action, Action::Dodge | Action::Fallen)
    }

    /// Whether it is stunned for longer than a flinch.
    pub fn is_stunned(&self) -> bool {
        self.action == Action::HitStun && self.stun > HIT_STUN
    }

    /// What covers it now.
    pub fn cover(&self) -> Guard {
        if self.is_thrown() { Guard::Open } else { self.guard }
    }

    /// Whether it would parry an `attack` that landed now.
    pub fn parries(&self, attack: Attack) -> bool {
        self.action == Action::Parry && self.ticks <= PARRY.window && attack.can_be_parried()
    }

    /// Whether its guard stops an `attack` that travels this horizontal `way`.
    pub fn blocks(&self, attack: Attack, way: Vec3) -> bool {
        match (self.cover(), attack) {
            (Guard::Whole, Attack::Rebound) => true,
            (Guard::Open, _) | (_, Attack::Rebound | Attack::Blast) => false,
            (Guard::Front, Attack::Cleave) | (Guard::Front | Guard::Shell, Attack::Plunge) => false,
            (Guard::Front, _) => way.dot(self.facing) < 0.0,
            (Guard::Back, _) => attack != Attack::Pounce && way.dot(self.facing) >= BEHIND,
            (Guard::Shell | Guard::Whole, _) => true,
        }
    }

    /// Stuns it for so many `ticks`, unless it has fallen or is stunned for longer, and throws it at a velocity.
    pub fn stagger(&mut self, ticks: Ticks, knock: Vec3) {
        self.knock += knock;
        if self.is_up() && (self.action != Action::HitStun || self.stun - self.ticks < ticks) {
            self.begin(Action::HitStun);
            self.stun = ticks;
        }
    }

    /// Whether an `attack` that travels this horizontal `way` takes it down outright: unawares, a pounce or a blow on
    /// a bare back.
    pub fn is_taken_down_by(&self, attack: Attack, way: Vec3) -> bool {
        let is_from_behind = attack.is_blow() && way.dot(self.facing) >= BEHIND && !self.blocks(attack, way);
        self.is_unaware && (attack == Attack::Pounce || is_from_behind)
    }

    /// Its attack and the ticks until that lands, while it has yet to.
    pub fn threat(&self) -> Option<(Attack, Ticks)> {
        let Action::Attack(attack) = self.action else { return None };
        (self.ticks < attack.midpoint()).then(|| (attack, attack.midpoint() - self.ticks))
    }

    /// Gives back health, as far as it has lost any.
    pub fn heal(&mut self, points: u32) {
        self.health = self.health.saturating_add(points).min(self.build.health);
    }

    /// Starts an action.
    pub fn begin(&mut self, action: Action) {
        (self.action, self.ticks, self.lunge, self.stun) = (action, 0, 0.0, HIT_STUN);
    }

    /// Sets the current attack's lunge to what it takes to reach a body of `radius` at `feet`.
    pub fn close_on(&mut self, feet: Vec3, radius: f32) {
        if let Action::Attack(attack) = self.action
            && let Delivery::Melee { reach, lunge, .. } = attack.tuning().delivery
        {
            self.lunge = (across(self.feet, feet).length() - radius - MEASURE * reach).clamp(0.0, lunge);
        }
    }

    /// The horizontal velocity that its action forces on its body, if any.
    pub fn drive(&self) -> Option<Vec3> {
        match (self.action, self.threat()) {
            (Action::Dodge, _) => Some(self.facing * DODGE.speed),
            (_, Some((attack, left))) if left <= attack.lunge_time() => {
                Some(self.facing * self.lunge / (attack.lunge_time() as f32 * TICK))
            }
            (Action::Attack(_) | Action::Parry, _) => Some(Vec3::ZERO),
            _ => None,
        }
    }

    /// Metres of its lunge that are left.
    pub fn lunge_left(&self) -> f32 {
        self.threat().map_or(0.0, |(attack, left)| self.lunge * (left as f32 / attack.lunge_time() as f32).min(1.0))
    }

    /// Takes the horizontal knockback velocity that has built up since the last call.
    pub fn take_knock(&mut self) -> Option<Vec3> {
        Some(std::mem::take(&mut self.knock)).filter(|knock| *knock != Vec3::ZERO)
    }

    /// Takes a hit, with knockback along the horizontal unit direction `way`.
    pub(super) fn suffer(&mut self, attack: Attack, damage: u32, way: Vec3) {
        self.health = self.health.saturating_sub(damage);
        (self.freeze, self.invulnerability) = (attack.hit_stop(), self.build.invulnerability);
        self.knock += way * attack.tuning().knock / self.build.weight;
        if self.health == 0 {
            self.begin(Action::Fallen);
        } else if self.build.flinches && !self.is_braced {
            self.stagger(HIT_STUN, Vec3::ZERO);
        }
    }

    /// Counts a tick. Returns its attack if this is that attack's midpoint.
    pub(super) fn advance(&mut self) -> Option<Attack> {
        if self.freeze > 0 {
            self.freeze -= 1;
            return None;
        }
        (self.ticks, self.invulnerability) = (self.ticks.saturating_add(1), self.invulnerability.saturating_sub(1));
        let length = match self.action {
            Action::Attack(attack) if self.ticks == attack.midpoint() => return Some(attack),
            Action::Attack(attack) => attack.length(),
            Action::Dodge => DODGE.length,
            Action::Parry => PARRY.length,
            Action::HitStun => self.stun,
            Action::Ready | Action::Fallen => return None,
        };
        if self.ticks >= length {
            self.begin(Action::Ready);
        }
        None
    }
}
