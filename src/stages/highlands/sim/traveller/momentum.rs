//! What gives speed or height for nothing: a landing that fits the slope, a kick, a bloom, a ring and a stream.

use super::{Traveller, Urge, gait};
use crate::math::{across, approach, direction, right_of};
use crate::sim::motion::World;
use crate::sim::{EventLog, TICK};
use crate::stages::highlands::sim::aids::{Aids, Current};
use crate::stages::highlands::sim::events::HighlandsEvent;
use crate::stages::highlands::sim::tuning::{
    BLOOM_RADIUS, BLOOM_SPEED, KICK, LANDING, RING_BOOST, RING_RADIUS, SURF, TOP_MOMENTUM,
};
use glam::Vec3;
use std::f32::consts::FRAC_PI_4;

impl Traveller {
    /// The level direction out of a wall that could be kicked now. No wall can be kicked twice in a row.
    pub fn wall_to_kick(&self, world: &World) -> Option<Vec3> {
        if self.walker.ground.supports() || self.grace > 0 || self.is_sliding() {
            return None;
        }
        let from = self.walker.feet + Vec3::Y * KICK.height;
        let hits = (0..8u8).filter_map(|i| world.ray(from, direction(f32::from(i) * FRAC_PI_4), KICK.reach));
        let walls = hits.filter(|hit| hit.normal.y.abs() < KICK.lean).map(|hit| hit.normal.with_y(0.0).normalize());
        walls.into_iter().find(|out| out.dot(self.kicked) < 0.3)
    }

    /// Whether it has kicked a wall since it last stood.
    pub fn has_kicked(&self) -> bool {
        self.kicked != Vec3::ZERO
    }

    pub(super) fn kick(&mut self, urge: Urge, world: &World, events: &mut EventLog) {
        let Some(out) = (self.buffer > 0).then(|| self.wall_to_kick(world)).flatten() else { return };
        let (along, speed) = self.velocity.reject_from_normalized(out).normalize_and_length();
        let gain = if speed > self.movement.slide.least_speed { KICK.gain } else { 0.0 };
        self.velocity = along * gained(speed, speed + gain) + out * KICK.push;
        self.launch(self.movement.jump.speed, urge, world);
        self.kicked = out;
        events.raise_own(HighlandsEvent::Kick);
    }

    pub(super) fn bounce(&mut self, urge: Urge, aids: &Aids, world: &World, events: &mut EventLog) {
        let feet = self.walker.feet;
        let trodden = aids.blooms.iter().find(|bloom| {
            across(feet, bloom.at).length() < BLOOM_RADIUS * bloom.size && (-0.6..0.7).contains(&(feet.y - bloom.at.y))
        });
        if let Some(bloom) = trodden.filter(|_| self.walker.rise <= 0.0) {
            self.launch(BLOOM_SPEED * bloom.size, urge, world);
            self.is_thrown = true;
            self.kicked = Vec3::ZERO;
            events.raise_own(HighlandsEvent::Bounce { at: bloom.at });
        }
    }

    /// Jumps again, if a press is waiting on the way up and it has not since it last stood. Says whether it did.
    pub(in crate::stages::highlands::sim) fn spring_again(&mut self, world: &World) -> bool {
        let is_rising = self.walker.rise > 0.0 && self.wing.is_none() && !self.walker.ground.supports();
        let springs = self.buffer > 0 && is_rising && !self.has_sprung;
        if springs {
            self.launch(self.movement.jump.speed.max(self.walker.rise), Urge { jump: true, ..Urge::default() }, world);
            self.has_sprung = true;
        }
        springs
    }

    /// Is thrown up to a `height`, unless it has been since it last stood. Says whether it was.
    pub(in crate::stages::highlands::sim) fn rebound_to(&mut self, height: f32, world: &World) -> bool {
        let is_due = !std::mem::replace(&mut self.was_rescued, true);
        if is_due {
            let climb = (height - self.walker.feet.y).max(0.0);
            self.launch((2.0 * self.movement.jump.held_gravity * climb).sqrt(), Urge::default(), world);
            self.is_thrown = true;
        }
        is_due
    }

    /// Leaves the ground, a wall or a bloom at `speed` metres a second upward.
    pub(super) fn launch(&mut self, speed: f32, urge: Urge, world: &World) {
        self.walker.jump(speed, world);
        (self.buffer, self.grace, self.is_leaping, self.slip) = (0, 0, urge.jump, None);
        (self.wing, self.has_flown, self.plunge, self.is_thrown) = (None, false, None, false);
        (self.walker.gait, self.took_off) = (gait(&self.movement, None), self.walker.feet);
    }

    /// A ring works once, until the hero has stood or gone through another.
    pub(super) fn pass_ring(&mut self, aids: &Aids, events: &mut EventLog) {
        let chest = self.walker.feet + Vec3::Y;
        let Some(ring) = aids.rings.iter().find(|ring| ring.at.distance(chest) < RING_RADIUS) else { return };
        if self.walker.ground.supports() || self.last_ring.replace(ring.at) == Some(ring.at) {
            return;
        }
        let boosted = |speed: f32| gained(speed, (speed + RING_BOOST[0]).max(RING_BOOST[1]));
        self.velocity = self.velocity.normalize_or(ring.way) * boosted(self.velocity.length());
        self.wing.iter_mut().for_each(|wing| wing.speed = boosted(wing.speed));
        events.raise_own(HighlandsEvent::Ring { at: ring.at });
    }

    /// Grades a landing at `fall` metres a second downward. One that fits the slope turns all its speed along it.
    pub(super) fn grade(&mut self, fall: f32, world: &World, events: &mut EventLog) {
        let (way, speed) = self.velocity.normalize_and_length();
        // The ground just ahead is what counts, as a lip under a round foot would pass for a slope.
        let ahead = world.ray(self.walker.feet + way + Vec3::Y, Vec3::NEG_Y, 2.5);
        let slope = ahead.filter(|hit| hit.normal.y > 0.5).map_or(0.0, |hit| way.dot(hit.normal) / hit.normal.y);
        let is_flight = self.airtime >= LANDING.airtime && speed >= self.movement.run.top_speed() * 0.8;
        if !is_flight || slope < LANDING.slope || self.plunge.is_some() {
            return;
        }
        let mismatch = (libm::atan2f(fall, speed) - libm::atanf(slope)).abs().to_degrees();
        if let Some(grade) = LANDING.mismatch.iter().position(|most| mismatch < *most) {
            self.velocity = way * gained(speed, self.velocity.with_y(fall).length() + LANDING.bonus[grade]);
            self.graded = Some(grade == 0);
            events.raise_own(HighlandsEvent::Landing { perfect: grade == 0 });
        }
    }

    /// The stream that carries it. One that has it keeps hold of it through a jump, and over a cascade.
    pub(super) fn catch_stream(&mut self, aids: &Aids, events: &mut EventLog) -> Option<Current> {
        let stream = match self.walker.ground.supports() {
            true => aids.stream_at(self.walker.feet),
            false => aids.stream_under(self.walker.feet).filter(|_| self.is_surfing),
        };
        if !std::mem::replace(&mut self.is_surfing, stream.is_some()) && self.is_surfing {
            events.raise_own(HighlandsEvent::Surf);
        }
        stream
    }

    pub(super) fn surf(&mut self, current: &Current, urge: Urge) {
        let (right, speed) = (right_of(current.way), current.speed * if urge.duck { SURF.tuck } else { 1.0 });
        let aside = urge.way.dot(right) * SURF.lean + (current.middle - self.walker.feet).dot(right) * SURF.centring;
        self.velocity = current.way * approach(self.velocity.dot(current.way), speed, SURF.pull * TICK) + right * aside;
    }
}

/// The `wanted` speed, as far as momentum allows, and never less than what there is.
fn gained(speed: f32, wanted: f32) -> f32 {
    wanted.min(TOP_MOMENTUM).max(speed)
}
