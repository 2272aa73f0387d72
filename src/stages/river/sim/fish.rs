//! The salmon's body: swimming, leaping and flopping.

use super::course::{Course, Machine, Mound, Patch, Spot};
use super::events::RiverEvent;
use super::technique::Technique;
use super::tuning::{
    BODY, BREATH, BURST, FLOP_RISE, FLOP_SPEED, FURTHEST_ASHORE, GRAVITY, LEAPING, PACK, SKIP, SKIP_SPEED, SLIDE_SPEED,
    SWIM, WATER,
};
use crate::math::{approach, direction, ease_toward, progress};
use crate::sim::motion::{Contact, Move};
use crate::sim::{Button, Event, EventLog, Input, TICK, Ticks};
use glam::{Vec2, Vec3, vec2};
use serde::Serialize;

/// Metres a second into a solid from which a touch is a bump.
const BUMP: f32 = 4.5;
/// The least normal `y` that it can flop on. It slides back off a steeper bank.
const FOOTHOLD: f32 = 0.8;
/// How hard falling water pushes down, as a share of how hard it pushes back. Near 1 it pins a fish to the bed.
const PLUNGE: f32 = 0.4;

/// Metres from the water's edge at which a fish is turned along it: in the water, and out of it.
const GLANCE_AT: [f32; 2] = [1.0, 3.5];
/// Radians toward the edge that each further metre allows.
const GLANCE: f32 = 0.35;
/// Metres a second upstream under which a fish is held up, and rests at any depth.
const HELD_UP: f32 = 2.0;

/// Metres under the surface over which the deep begins to tell.
const DEEP: [f32; 2] = [0.5, 1.1];

/// What a fish is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Medium {
    /// Swimming.
    Water,
    /// Leaping or falling.
    Air,
    /// Sliding on ice, or stranded, and between two flops if not on the ground.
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
    /// Ticks since the last began, or [`Ticks::MAX`].
    pub since_burst: Ticks,
    /// Its entries and its chain.
    pub technique: Technique,
    /// How much of a slipstream it has, from 0 to 1.
    pub tow: f32,
    /// Whether a wheel is carrying it.
    pub is_carried: bool,
    /// Whether the deep neither slows nor tires it.
    pub(super) is_at_home_deep: bool,
    /// Whether it has let go of the burst button in this flight, and whether it has then leapt again.
    pub(super) second_leap: [bool; 2],
    /// The metres a second upward of the leap that its burst is to become.
    launch: Option<f32>,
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
            since_burst: Ticks::MAX,
            technique: Technique::default(),
            tow: 0.0,
            is_carried: false,
            is_at_home_deep: false,
            second_leap: [false; 2],
            launch: None,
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
        let is_surfacing = self.leap().is_some() && self.medium == Medium::Water && self.velocity.y > 2.0;
        self.burst = self.burst.saturating_sub(1).max(is_surfacing.into());
        self.since_burst = self.since_burst.saturating_add(1);
        self.technique.tick(self.medium, rise < -0.5);
        self.yaw += (steer * SWIM.turn - (self.yaw - self.spot.section.heading) * SWIM.straighten) * TICK;
        if self.medium == Medium::Water || course.contents(self.distance()).is_sheltered {
            self.glance_off_bank();
        }
        if self.medium == Medium::Water {
            self.feed(self.recovery(course));
            self.begin_burst(course, events);
            self.swim(rise, input.holds(Button::Duck), course);
        } else {
            self.fly();
            self.keep_to_valley();
        }
        self.meet_machines(course, events);
        let contacts = self.advance(course, events);
        self.change_medium(&contacts, course, events);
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

    /// The height of the water that it is flying toward, and the seconds until it comes down to that.
    pub fn splashdown(&self, course: &Course) -> (f32, f32) {
        let level = course.locate(self.after(14), self.distance()).section.at.y;
        let (rise, height) = (self.velocity.y, (self.at.y - level).max(0.0));
        (level, (rise + (rise * rise + 2.0 * GRAVITY * height).sqrt()) / GRAVITY)
    }

    /// Metres a second upstream.
    pub fn pace(&self) -> f32 {
        self.velocity.dot(self.spot.section.ahead())
    }

    /// Whether it is flopping out of the water, and not skipping over gravel or sliding over ice.
    pub fn is_stranded(&self, course: &Course) -> bool {
        let is_skipping = self.velocity.with_y(0.0).length() > 1.5 * FLOP_SPEED;
        self.medium == Medium::Land && !is_skipping && course.mound_at(&self.spot).is_none_or(|mound| !mound.is_low())
    }

    /// Adds a share of full stamina.
    pub(super) fn feed(&mut self, share: f32) {
        self.stamina = (self.stamina + share).min(1.0);
    }

    /// Gives the fish at least 1 metre a second upstream, whatever the current.
    pub(super) fn stem_current(&mut self) {
        let ahead = self.spot.section.ahead();
        self.velocity += ahead * (1.0 - self.velocity.dot(ahead)).max(0.0);
    }

    /// The metres a second upward of the leap that it is gathering for.
    fn leap(&self) -> Option<f32> {
        self.launch.filter(|_| self.burst > 0)
    }

    fn deepness(&self) -> f32 {
        if self.is_at_home_deep { 0.0 } else { progress(DEEP[0], DEEP[1], self.spot.depth) }
    }

    /// Limits how steeply it heads for the nearer bank, so that holding a key takes it along the edge.
    fn glance_off_bank(&mut self) {
        let Spot { across, section, .. } = self.spot;
        let room = section.channel.width / 2.0 - across.abs() - GLANCE_AT[usize::from(self.medium != Medium::Water)];
        let steepest = (GLANCE * room).max(-0.6);
        let excess = (self.yaw - section.heading) * across.signum() - steepest;
        self.yaw -= across.signum() * excess.clamp(0.0, 3.0 * SWIM.turn * TICK);
    }

    /// Whether it is in an eddy or held up, where it rests at any depth.
    pub(super) fn is_resting(&self, course: &Course) -> bool {
        self.pace() < HELD_UP || course.is_in(Patch::Eddy, &self.spot)
    }

    /// The stamina that it gets back in a tick of swimming.
    pub(super) fn recovery(&self, course: &Course) -> f32 {
        let effort = if self.pace() < HELD_UP { 0.0 } else { self.deepness() };
        let rest = if course.is_in(Patch::Eddy, &self.spot) { WATER.eddy_rest } else { 1.0 - effort };
        BURST.recovery * course.country().row().recovery * rest * TICK
    }

    fn begin_burst(&mut self, course: &Course, events: &mut EventLog) {
        if self.waiting == 0 || self.leap().is_some() {
            return;
        }
        let is_free = self.wants_leap && course.is_in(Patch::Wave, &self.spot);
        if !is_free && (self.burst > 0 || self.stamina < BURST.cost) {
            return;
        }
        self.launch = self.wants_leap.then_some(if is_free { LEAPING.wave } else { BURST.leap });
        (self.waiting, self.burst, self.since_burst) = (0, BURST.length, 0);
        self.stamina -= if is_free { 0.0 } else { BURST.cost };
        self.velocity += self.facing() * BURST.kick * f32::from(!self.technique.is_open());
        events.raise_own(RiverEvent::Burst);
    }

    fn take_off(&mut self, launch: f32, events: &mut EventLog) {
        events.raise_own(RiverEvent::Leap);
        let is_from_wave = launch > BURST.leap;
        if is_from_wave {
            events.raise_own(RiverEvent::Soar);
        }
        let least = self.technique.link(events).max(LEAPING.wave_speed * f32::from(is_from_wave));
        let ahead = direction(self.yaw);
        self.velocity += ahead * (least - self.velocity.dot(ahead)).max(0.0) * f32::from(least > 0.0);
        (self.velocity.y, self.burst, self.breath) = (self.velocity.y.max(launch), 0, BREATH);
    }

    /// The surface takes most of a fall, so that a leap does not end on the bed. A flat splash takes some speed too.
    fn splash(&mut self, events: &mut EventLog) {
        events.raise_own(RiverEvent::Splash { speed: -self.velocity.y.min(0.0) });
        let (is_hard, sink) = (self.velocity.y < -BUMP, self.velocity.y.max(-BURST.leap));
        if self.technique.enter(is_hard) {
            self.feed(LEAPING.refund);
            (self.velocity.y, self.pitch) = (0.15 * sink, 0.15 * self.pitch);
            events.raise_own(RiverEvent::Clean);
        } else {
            self.velocity *= if is_hard { LEAPING.splash } else { 1.0 };
            (self.velocity.y, self.pitch) = (0.4 * sink, 0.4 * self.pitch);
        }
        self.medium = Medium::Water;
    }

    /// Comes down on land: it slides on ice, skips over gravel, and flops anywhere else.
    fn ground(&mut self, course: &Course, events: &mut EventLog) {
        let (speed, ahead) = (self.velocity.with_y(0.0).length(), direction(self.yaw));
        match course.mound_at(&self.spot) {
            Some(Mound::Floe) => {
                self.velocity = ahead * approach(speed, speed.max(SLIDE_SPEED), 1.0);
                if self.medium == Medium::Air {
                    events.raise_own(RiverEvent::Glide);
                }
            }
            _ if self.medium == Medium::Land && self.velocity.y > 0.5 * FLOP_RISE => {}
            mound => {
                let speed = if mound == Some(Mound::Bar) { (SKIP * speed).max(SKIP_SPEED) } else { FLOP_SPEED };
                self.velocity = ahead * speed + Vec3::Y * FLOP_RISE;
                events.raise_own(RiverEvent::Flop);
            }
        }
        self.medium = Medium::Land;
    }

    fn swim(&mut self, rise: f32, holds_back: bool, course: &Course) {
        let Spot { depth, across, section, is_falling } = self.spot;
        let (is_leaping, water) = (self.leap().is_some(), -section.channel.ground(across));
        // It levels out by itself under the surface and over the bed.
        let [highest, lowest] = [depth - SWIM.cruise, depth + 1.5 * BODY.radius - water].map(|room| 0.9 * room);
        let wanted = if is_leaping { SWIM.pitch } else { (rise * SWIM.pitch).max(lowest.min(0.0)).min(highest) };
        self.pitch = ease_toward(self.pitch, wanted.max(-SWIM.pitch), if is_leaping { 22.0 } else { 9.0 }, TICK);

        let (speed, drag) = match (self.burst > 0, holds_back) {
            (true, _) => (BURST.speed, SWIM.drag),
            (false, true) => (SWIM.speed[1], SWIM.drag * SWIM.brake),
            (false, false) => (SWIM.speed[0] + PACK.tow * self.tow, SWIM.drag),
        };
        let speed = speed - SWIM.deep_loss * self.deepness() * f32::from(!holds_back);
        let current = match (is_falling, self.leap()) {
            (true, None) => (section.ahead() + Vec3::Y * PLUNGE) * -WATER.fall,
            // A leap from the very foot of a fall goes up through it.
            (true, Some(launch)) => {
                self.velocity.y = self.velocity.y.max(launch);
                Vec3::ZERO
            }
            (false, _) => course.current(&self.spot),
        };
        let (facing, through) = (self.facing(), self.velocity - current);
        let thrust = facing * (speed - through.dot(facing)) * drag;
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
            let level = self.velocity.with_y(0.0);
            self.velocity += (ahead * level.length() - level) * LEAPING.air_control * TICK;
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

    fn meet_machines(&mut self, course: &Course, events: &mut EventLog) {
        let (ahead, was_carried) = (self.spot.section.ahead(), std::mem::take(&mut self.is_carried));
        for machine in &course.contents(self.distance()).machines {
            let before = vec2(self.pace(), self.velocity.y);
            let Some(after) = machine.drive(&self.spot, before, course.now()) else { continue };
            let Vec2 { x: along, y: up } = after - before;
            self.velocity += ahead * along + Vec3::Y * up;
            self.is_carried = machine.kind == Machine::Wheel && self.distance() < machine.place.y;
            if self.is_carried && !was_carried {
                self.technique = Technique::default();
                events.raise_own(RiverEvent::Scoop);
            } else if !self.is_carried && -along > BUMP {
                events.raise(Event::Bump { speed: -along });
            }
        }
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

    fn change_medium(&mut self, contacts: &[Contact], course: &Course, events: &mut EventLog) {
        let is_supported = contacts.iter().any(|contact| contact.normal.y > FOOTHOLD);
        match self.medium {
            Medium::Water if self.spot.depth < 0.0 => {
                if let Some(launch) = self.leap() {
                    self.take_off(launch, events);
                }
                self.medium = Medium::Air;
            }
            // A leap that is still rising goes through the curtain of a fall.
            Medium::Air if self.spot.is_falling && self.velocity.y > 0.0 => {}
            Medium::Air | Medium::Land if self.spot.depth > 0.0 => self.splash(events),
            Medium::Air | Medium::Land if is_supported => self.ground(course, events),
            _ => {}
        }
        self.breath =
            if self.medium == Medium::Water { (self.breath + 4).min(BREATH) } else { self.breath.saturating_sub(1) };
    }
}
