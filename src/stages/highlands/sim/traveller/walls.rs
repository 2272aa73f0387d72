//! Wall contacts: the hero mantles on to the wall, slides along it, or hits it hard.

use super::{SOFT, Traveller, Urge, gait};
use crate::sim::combat::tuning::HERO;
use crate::sim::motion::{Contact, World};
use crate::sim::{Event, EventLog};
use crate::stages::highlands::sim::events::HighlandsEvent;
use crate::stages::highlands::sim::tuning::{BUMP, Movement};
use glam::Vec3;

/// The least normal `y`, up or down, of a surface that is too flat to rebound from.
const WALL_Y: f32 = 0.5;

impl Traveller {
    /// Answers each of a stride's contacts that is too steep to be a floor.
    pub(super) fn meet_walls(&mut self, contacts: &[Contact], urge: Urge, world: &World, events: &mut EventLog) {
        let (floor_y, mut is_at_wall) = (self.walker.gait.floor_y, false);
        for &wall in contacts.iter().filter(|contact| contact.normal.y.abs() < floor_y) {
            is_at_wall = true;
            if !self.scramble(wall, urge, world, events) {
                self.bump(wall, urge, world, events);
            }
        }
        self.was_at_wall = is_at_wall;
    }

    /// Hops on to a ledge that the feet have just missed, and says whether there was one.
    fn scramble(&mut self, wall: Contact, urge: Urge, world: &World, events: &mut EventLog) -> bool {
        let Movement { run, jump, .. } = self.movement;
        let inward = -wall.normal.with_y(0.0).normalize_or_zero();
        if self.walker.ground.supports() || urge.way.dot(inward) < 0.3 {
            return false;
        }
        let over = self.walker.feet + inward * 2.0 * HERO.body.radius + Vec3::Y * jump.scramble;
        let top = world
            .ray(over, Vec3::NEG_Y, jump.scramble)
            .filter(|hit| hit.normal.y >= gait(&self.movement, None).floor_y);
        let Some(top) = top else { return false };
        let needed = (2.0 * jump.gravity * (jump.scramble - top.distance + HERO.body.radius)).sqrt();
        if self.walker.rise < 0.5 * needed {
            events.raise_own(HighlandsEvent::Scramble);
        }
        (self.walker.rise, self.wing) = (self.walker.rise.max(needed), None);
        self.velocity = self.velocity.clamp_length_max(run.top_speed());
        true
    }

    fn bump(&mut self, wall: Contact, urge: Urge, world: &World, events: &mut EventLog) {
        let out = wall.normal.with_y(0.0).normalize_or_zero();
        let wall_velocity = world.get(wall.solid).map_or(Vec3::ZERO, |solid| solid.velocity);
        let speed = (wall_velocity - self.velocity).dot(out);
        if speed <= 0.0 {
            return;
        }
        let is_head_on = self.plunge.is_none()
            && self.wing.map_or(speed >= self.movement.hard_hit(), |wing| -wing.way.dot(out) >= BUMP.head_on);
        let is_lunging = urge.is_busy && urge.drive.is_some() && self.walker.ground.supports();
        let is_hard = is_head_on && wall.normal.y.abs() < WALL_Y && !is_lunging;
        self.velocity += out * speed * if is_hard { 1.0 + BUMP.rebound } else { 1.0 };
        if is_hard {
            self.stagger = BUMP.stagger;
            self.walker.rise = self.walker.rise.min(0.0);
            if self.wing.take().is_some() {
                events.raise_own(HighlandsEvent::Collapse)
            } else {
                events.raise(Event::Stumble)
            }
        } else if let Some(wing) = &mut self.wing {
            let along = wing.way.reject_from_normalized(out);
            (wing.speed, wing.way) = (wing.speed * along.length(), along.normalize_or(wing.way));
        }
        if speed > SOFT && wall.normal.y.abs() < WALL_Y && (is_hard || !self.was_at_wall) {
            events.raise(Event::Bump { speed });
        }
    }
}
