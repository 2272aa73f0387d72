//! Projectiles, called bolts.

use super::tuning::{BOLT_LIFE, BOLT_RADIUS};
use super::{Attack, Delivery, Fighter, Team};
use crate::math::Extremes;
use crate::sim::motion::{Collider, World};
use crate::sim::{TICK, Ticks};
use glam::Vec3;
use serde::Serialize;

/// Lateral damping: the share of its sideways speed that a bolt loses each tick, so that it never orbits.
const KEEL: f32 = 0.2;

/// A projectile.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Bolt {
    /// What made it.
    pub attack: Attack,
    /// The team that fired it, which it cannot hit.
    pub team: Team,
    /// Its middle.
    pub at: Vec3,
    /// Metres a second.
    pub velocity: Vec3,
    /// The number of the fighter who fired it.
    pub thrower: usize,
    /// The unit direction of the force that drives it.
    line: Vec3,
    target: Option<usize>,
    age: Ticks,
}

/// What ended a bolt.
pub(super) enum Impact {
    /// The fighter with this number.
    Fighter(usize),
    /// A solid, or the end of its lifetime.
    Nothing,
}

impl Bolt {
    /// A bolt from `caster`'s chest at a numbered target, or with none straight ahead.
    pub(super) fn launch(
        attack: Attack,
        speed: f32,
        (thrower, caster): (usize, &Fighter),
        target: Option<(usize, &Fighter)>,
    ) -> Self {
        let at = caster.chest();
        let line = target.map_or(caster.facing, |(_, target)| (target.chest() - at).normalize_or(caster.facing));
        let target = target.map(|(number, _)| number);
        Self { attack, team: caster.team, at, velocity: line * speed, line, thrower, target, age: 0 }
    }

    /// Sends it back at its thrower, as the numbered fighter's own.
    pub(super) fn turn_back(&mut self, fighter: usize, fighters: &[Fighter]) {
        if let Delivery::Magic { speed, .. } = Attack::Rebound.tuning().delivery {
            let target = (self.thrower, &fighters[self.thrower]);
            *self = Self::launch(Attack::Rebound, speed, (fighter, &fighters[fighter]), Some(target));
        }
    }

    /// Lets the force act for a tick.
    pub(super) fn accelerate(&mut self, fighters: &[Fighter]) {
        let Delivery::Magic { force, seeks, .. } = self.attack.tuning().delivery else { return };
        let target = self.target.and_then(|number| fighters.get(number)).filter(|target| seeks && target.is_up());
        if let Some(offset) = target.map(|target| target.chest() - self.at)
            && offset.dot(self.line) > 0.0
        {
            self.line = offset.normalize();
        }
        self.velocity += self.line * force * TICK - self.velocity.reject_from_normalized(self.line) * KEEL;
    }

    /// Moves the bolt by one tick with a swept test, so that it cannot tunnel, and returns what stopped it.
    pub(super) fn fly<'a>(
        &mut self,
        near: impl Iterator<Item = (usize, &'a Fighter)>,
        world: &World,
    ) -> Option<Impact> {
        let (way, length) = (self.velocity * TICK).normalize_and_length();
        let ball = Collider::sphere(BOLT_RADIUS, 0.0);
        let wall = world.cast(&ball, self.at - Vec3::Y * BOLT_RADIUS, way * length).map(|share| share * length);
        let touch = |(number, fighter): (usize, &Fighter)| {
            let body = fighter.build.body;
            let grown =
                Collider { radius: body.radius + BOLT_RADIUS, height: body.height + 2.0 * BOLT_RADIUS, skin: 0.0 };
            let shape = grown.shape_at(fighter.feet - Vec3::Y * BOLT_RADIUS);
            let is_inside = shape.separation(&Collider::sphere(0.0, 0.0), self.at).gap <= 0.0;
            let distance = if is_inside { 0.0 } else { shape.ray(self.at, way)?.0 };
            (distance <= wall.unwrap_or(length)).then_some((distance, Impact::Fighter(number)))
        };
        let struck = near.filter(|(_, fighter)| fighter.team != self.team && fighter.is_open()).filter_map(touch);
        let first = struck.least_by(|(distance, _)| *distance).or(wall.map(|distance| (distance, Impact::Nothing)));
        self.at += way * first.as_ref().map_or(length, |(distance, _)| *distance);
        self.age += 1;
        first.map(|(_, impact)| impact).or((self.age >= BOLT_LIFE).then_some(Impact::Nothing))
    }
}
