//! The salmon's body: swimming, leaping and flopping.

use super::course::{Course, Spot};
use super::events::RiverEvent;
use super::tuning::{BODY, BREATH, BURST, FLOP_RISE, FLOP_SPEED, GRAVITY, SWIM};
use crate::math::{approach, direction, ease_toward, progress};
use crate::sim::motion::{Contact, Move};
use crate::sim::{Button, Event, EventLog, Input, TICK, Ticks};
use glam::Vec3;
use serde::Serialize;

/// Metres from the water's edge past which a fish cannot flop, near the top of the bank.
const FURTHEST_ASHORE: f32 = 6.0;
/// Metres a second into a solid from which a touch is a bump.
const BUMP: f32 = 4.5;
/// The least normal `y` that it can flop on. It slides back off a steeper bank.
const FOOTHOLD: f32 = 0.8;
/// How hard falling water pushes down, as a share of how hard it pushes back. Near 1 it pins a fish to the bed.
const PLUNGE: f32 = 0.4;

/// What a fish is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Medium {
    /// Swimming.
    Water,
    /// Leaping or falling.
    Air,
    /// Stranded, and between two flops if not on the ground.
    Land,
}

/// A salmon.
#[derive(Clone, Debug, Serialize)]
pub struct Fish {
    /// The middle of its body.
    pub at: Vec3,
    /// Metres a second.
    pub velocity: Vec3,
    /// Radians to the right of -z.
    pub yaw: f32,
    /// Radians up.
    pub pitch: f32,
    /// Where it is in the river.
    pub spot: Spot,
    /// What it is in.
    pub medium: Medium,
    /// From 0 to 1.
    pub stamina: f32,
    /// Ticks that it can still live out of water.
    pub breath: Ticks,
    /// Ticks left of a burst.
    pub burst: Ticks,
    /// Whether that burst is to become a leap.
    leaps: bool,
    /// Ticks for which a press of the burst button is still waiting.
    waiting: Ticks,
    /// Whether that press was for a leap. It was for a dash if the fish was diving.
    wants_leap: bool,
}

impl Fish {
    /// A rested fish under way, this far upstream and to the right of midstream.
    pub fn new(course: &Course, distance: f32, across: f32) -> Self {
        let section = course.at(distance);
        let at = section.point(across, -SWIM.cruise);
        Self {
            at,
            velocity: section.ahead() * 4.0,
            yaw: section.heading,
            pitch: 0.0,
            spot: course.locate(at, distance),
            medium: Medium::Water,
            stamina: 1.0,
            breath: BREATH,
            burst: 0,
            leaps: false,
            waiting: 0,
            wants_leap: false,
        }
    }

    /// Moves for one tick.
    pub fn tick(&mut self, input: Input, course: &Course, events: &mut EventLog) {
        let [steer, rise] = [input.x(), input.y()].map(|axis| (f32::from(axis) / 127.0).max(-1.0));
        self.waiting = self.waiting.saturating_sub(1);
        if input.holds(Button::Jump) {
            (self.waiting, self.wants_leap) = (BURST.buffer, rise > -0.5);
        }
        // A leap from the deep lasts until it breaks the surface.
        let is_surfacing = self.burst > 0 && self.leaps && self.medium == Medium::Water && self.velocity.y > 2.0;
        self.burst = self.burst.saturating_sub(1).max(is_surfacing.into());
        self.stamina = (self.stamina + BURST.recovery * TICK).min(1.0);
        self.yaw += (steer * SWIM.turn - (self.yaw - self.spot.section.heading) * SWIM.straighten) * TICK;
        if self.medium == Medium::Water {
            self.begin_burst(events);
            self.swim(rise, input.holds(Button::Duck), course);
        } else {
            self.fly();
            self.keep_to_valley();
        }
        let contacts = self.advance(course, events);
        self.change_medium(&contacts, events);
    }

    /// The way that it points.
    pub fn facing(&self) -> Vec3 {
        direction(self.yaw) * libm::cosf(self.pitch) + Vec3::Y * libm::sinf(self.pitch)
    }

    /// Metres upstream.
    pub fn distance(&self) -> f32 {
        self.spot.section.distance
    }

    /// Where it will be if it holds its course and its depth.
    pub fn after(&self, ticks: Ticks) -> Vec3 {
        self.at + self.velocity.with_y(0.0) * (ticks as f32 * TICK)
    }

    /// Gives the fish at least 1 metre a second upstream, whatever the current.
    pub(super) fn stem_current(&mut self) {
        let ahead = self.spot.section.ahead();
        self.velocity += ahead * (1.0 - self.velocity.dot(ahead)).max(0.0);
    }

    fn begin_burst(&mut self, events: &mut EventLog) {
        if self.waiting == 0 || self.burst > 0 || self.stamina < BURST.cost {
            return;
        }
        (self.waiting, self.burst, self.leaps) = (0, BURST.length, self.wants_leap);
        self.stamina -= BURST.cost;
        self.velocity += self.facing() * BURST.kick;
        events.raise_own(RiverEvent::Burst);
    }

    fn swim(&mut self, rise: f32, holds_back: bool, course: &Course) {
        let Spot { depth, across, section, is_falling } = self.spot;
        let (is_leaping, water) = (self.burst > 0 && self.leaps, -section.channel.ground(across));
        // It levels out by itself under the surface and over the bed.
        let [highest, lowest] = [depth - SWIM.cruise, depth + 1.5 * BODY.radius - water].map(|room| 0.9 * room);
        let wanted = if is_leaping { SWIM.pitch } else { (rise * SWIM.pitch).max(lowest.min(0.0)).min(highest) };
        self.pitch = ease_toward(self.pitch, wanted.max(-SWIM.pitch), if is_leaping { 22.0 } else { 9.0 }, TICK);

        let speed = if self.burst > 0 { BURST.speed } else { SWIM.speed[usize::from(holds_back)] };
        let current = match (is_falling, is_leaping) {
            (true, false) => (section.ahead() + Vec3::Y * PLUNGE) * -BURST.speed,
            // A leap from the very foot of a fall goes up through it.
            (true, true) => {
                self.velocity.y = self.velocity.y.max(BURST.leap);
                Vec3::ZERO
            }
            (false, _) => course.current(&self.spot),
        };
        let (facing, through) = (self.facing(), self.velocity - current);
        let thrust = facing * (speed - through.dot(facing)) * SWIM.drag;
        let slip = through.reject_from_normalized(facing) * -SWIM.side_drag;
        let lift = SWIM.buoyancy * (4.0 * (depth - SWIM.cruise)).clamp(-2.0, 1.0);
        // Shallow water pushes the fish toward midstream, so that only a leap or deliberate steering strands it.
        let shy = section.side()
            * -across.signum()
            * 30.0
            * progress(0.75, 0.3, water)
            * f32::from(section.channel.depth > 1.0);
        self.velocity += (thrust + slip + shy + Vec3::Y * lift) * TICK;
    }

    fn fly(&mut self) {
        self.velocity.y -= GRAVITY * TICK;
        if self.medium == Medium::Air {
            // Add forward speed to a slow leap, so that one from the very foot of a fall still clears it.
            let ahead = direction(self.yaw);
            self.velocity += ahead * 14.0 * progress(4.0, 2.0, self.velocity.dot(ahead)) * TICK;
        }
        let arc = libm::atan2f(self.velocity.y, self.velocity.with_y(0.0).length().max(4.0));
        self.pitch = approach(self.pitch, if self.medium == Medium::Air { arc } else { 0.0 }, 6.0 * TICK);
    }

    /// Holds it short of the top of the bank, where the ground ends, even as the river narrows under it.
    fn keep_to_valley(&mut self) {
        let Spot { across, section, .. } = self.spot;
        let (out, room) =
            (section.side() * across.signum(), section.channel.width / 2.0 + FURTHEST_ASHORE - across.abs());
        self.velocity -= out * (self.velocity.dot(out) - 12.0 * room).max(0.0);
    }

    fn advance(&mut self, course: &Course, events: &mut EventLog) -> Vec<Contact> {
        let (from, motion) = (self.at - Vec3::Y * BODY.radius, self.velocity * TICK);
        let slid = course.world().slide(&Move { collider: BODY, from, motion, elapsed: 0.0, floor_y: None });
        for contact in &slid.contacts {
            let into = -self.velocity.dot(contact.normal);
            self.velocity += contact.normal * into.max(0.0);
            if into > BUMP && contact.normal.y < 0.7 {
                events.raise(Event::Bump { speed: into });
            }
        }
        self.at = slid.feet + Vec3::Y * BODY.radius;
        self.spot = course.locate(self.at, self.distance());
        slid.contacts.into_vec()
    }

    fn change_medium(&mut self, contacts: &[Contact], events: &mut EventLog) {
        let is_supported = contacts.iter().any(|contact| contact.normal.y > FOOTHOLD);
        match self.medium {
            Medium::Water if self.spot.depth < 0.0 => {
                if self.burst > 0 && self.leaps {
                    (self.velocity.y, self.burst) = (self.velocity.y.max(BURST.leap), 0);
                    events.raise_own(RiverEvent::Leap);
                }
                self.medium = Medium::Air;
            }
            // A leap that is still rising goes through the curtain of a fall.
            Medium::Air if self.spot.is_falling && self.velocity.y > 0.0 => {}
            Medium::Air | Medium::Land if self.spot.depth > 0.0 => {
                events.raise_own(RiverEvent::Splash { speed: -self.velocity.y.min(0.0) });
                self.medium = Medium::Water;
                // The surface takes most of a fall, so that a leap does not end on the bed.
                self.velocity.y *= 0.45;
                self.pitch *= 0.45;
            }
            Medium::Air | Medium::Land if is_supported => {
                self.velocity = direction(self.yaw) * FLOP_SPEED + Vec3::Y * FLOP_RISE;
                self.medium = Medium::Land;
                events.raise_own(RiverEvent::Flop);
            }
            _ => {}
        }
        self.breath =
            if self.medium == Medium::Water { (self.breath + 4).min(BREATH) } else { self.breath.saturating_sub(1) };
    }
}
