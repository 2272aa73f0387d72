//! How a bot sees a blow coming.

use super::tuning::BOLT_RADIUS;
use super::{Attack, Combat, Delivery, Fighter};
use crate::math::{Stream, across};
use crate::sim::reaction::reaction_time;
use crate::sim::{TICK, Ticks};
use glam::Vec3;

/// How long before a blow lands a bot rolls.
const DODGE_AT: Ticks = 12;
/// The share of warnings that a person misses altogether.
const LAPSES: f32 = 0.3;
/// The most ticks by which they roll early or late.
const MISTIMING: f32 = 10.0;

/// Something that is about to hurt a fighter.
#[derive(Clone, Copy, Debug)]
pub struct Danger {
    /// Where it comes from.
    pub from: Vec3,
    /// What it is.
    pub attack: Attack,
    /// How long until it lands.
    pub left: Ticks,
}

impl Danger {
    /// Whether it is time to roll.
    pub fn is_due(&self) -> bool {
        self.left <= DODGE_AT
    }
}

impl Combat {
    /// The soonest blow or bolt that is coming the way of a fighter who moves at `velocity`.
    pub fn danger(&self, fighter: usize, velocity: Vec3) -> Option<Danger> {
        let own = &self.fighters[fighter];
        let blow = |enemy: &Fighter| {
            let (attack, left) = enemy.threat().filter(|_| enemy.team != own.team)?;
            let Delivery::Melee { reach, lunge, .. } = attack.tuning().delivery else { return None };
            let offset = across(enemy.feet, own.feet);
            let is_near = offset.length() < reach + lunge + 1.0 && (enemy.feet.y - own.feet.y).abs() < lunge.max(3.0);
            (is_near && offset.dot(enemy.facing) > -1.0).then_some(Danger { from: enemy.feet, attack, left })
        };
        let bolts = self.bolts.iter().filter(|bolt| bolt.team != own.team).filter_map(|bolt| {
            let (offset, closing) = (own.chest() - bolt.at, bolt.velocity - velocity);
            let seconds = offset.dot(closing) / closing.length_squared();
            let is_on_target = (offset - closing * seconds).length() < BOLT_RADIUS + 1.2;
            (seconds > 0.0 && is_on_target).then_some(Danger {
                from: bolt.at,
                attack: bolt.attack,
                left: (seconds / TICK) as Ticks,
            })
        });
        self.fighters.iter().filter_map(blow).chain(bolts).min_by_key(|danger| danger.left)
    }
}

/// A person's reflexes: slow, inexact, and sometimes absent.
#[derive(Default)]
pub struct Reflex {
    /// For the current warning: the ticks of reaction time left, and the ticks by which the roll will be mistimed.
    warning: Option<(Ticks, i32)>,
}

impl Reflex {
    /// The danger with its timing error added, once the reaction time has passed. Call it once a tick.
    pub fn judge(&mut self, danger: Option<Danger>, random: &mut Stream) -> Option<Danger> {
        self.warning = self.warning.filter(|_| danger.is_some());
        let danger = danger?;
        let (delay, error) = self.warning.get_or_insert_with(|| {
            (if random.chance(LAPSES) { Ticks::MAX } else { reaction_time(random) }, random.spread(MISTIMING) as i32)
        });
        *delay = delay.saturating_sub(1);
        (*delay == 0).then(|| Danger { left: danger.left.saturating_add_signed(*error), ..danger })
    }
}
