//! The camera behind a salmon. It is always well above the surface or well under it.
//! Rocks and logs do not push it in, as the fish shows through them.

use super::chase_tuning::{FOLLOW, KICK, LEAP, OPENING, OVER_WATER, RATE, Shot, UNDER_WATER, WATCH};
use super::leap::Leap;
use crate::frame::Camera;
use crate::math::{Spring, direction, ease_toward, right_of, smoothstep};
use crate::stages::river::sim::events::{Event, RiverEvent, cause};
use crate::stages::river::sim::{Racer, River};
use crate::view::shake::Shake;
use glam::{FloatExt, Vec3};

/// The chase camera's state.
pub struct Chase {
    yaw: Spring,
    height: Spring,
    gaze: Spring,
    back: Spring,
    fov: Spring,
    leap: Leap,
    /// The blend weight of the leap's shot, and its metres to the right.
    swoop: Spring,
    aside: Spring,
    wants_under: bool,
    pub shake: Shake,
    pub camera: Camera,
    /// Whether the camera is under the surface.
    pub is_under: bool,
    /// The strength of the speed lines.
    pub rush: f32,
}

impl Chase {
    pub fn new(racer: &Racer) -> Self {
        let fish = &racer.fish;
        Self {
            yaw: Spring::at(fish.yaw),
            height: Spring::at(fish.at.y + OVER_WATER.up - OPENING.lower * opening(racer)),
            gaze: Spring::at(fish.at.y + OVER_WATER.gaze + OPENING.gaze * opening(racer)),
            back: Spring::at(OVER_WATER.back),
            fov: Spring::at(FOLLOW.fov),
            leap: Leap::default(),
            swoop: Spring::default(),
            aside: Spring::default(),
            wants_under: false,
            shake: Shake::default(),
            camera: Camera::facing(fish.at + Vec3::Z, fish.at, FOLLOW.fov),
            is_under: false,
            rush: 0.0,
        }
    }

    pub fn feel(&mut self, event: Event, racer: &Racer) {
        match event {
            Event::Own(RiverEvent::Burst) if !self.shake.is_steady => {
                (self.rush, self.fov.velocity, self.back.velocity) = (1.0, KICK.fov, KICK.back)
            }
            Event::Own(RiverEvent::Splash { speed }) if !self.shake.is_steady => {
                self.height.velocity -= LEAP.splash * speed
            }
            Event::Own(RiverEvent::Chain { .. } | RiverEvent::Scoop | RiverEvent::Glide) if !self.shake.is_steady => {
                self.rush = 1.0
            }
            Event::Own(RiverEvent::Jostle) => self.shake.jolt(4.0 * KICK.bump),
            Event::Bump { speed } => self.shake.jolt(KICK.bump * speed),
            Event::Caught { .. } => self.shake.shock = 1.0,
            Event::Restart => *self = Self::new(racer),
            _ => {}
        }
    }

    /// Follows a racer who is shown `at` a place. After the finish it draws back to watch.
    pub fn update(&mut self, racer: &Racer, at: Vec3, river: &River, time: f32, seconds: f32) {
        let (course, is_over) = (river.course(), river.winner().is_some());
        let (fish, level) = (&racer.fish, racer.fish.spot.section.at.y);
        let is_at_fall = super::falls(course.reach_at(fish.distance()))
            .any(|foot| (foot.distance - fish.distance()).abs() < FOLLOW.fall_margin);
        let is_deep = level - at.y > self.shot().dives_at;
        self.wants_under = is_deep && racer.is_free() && !is_over && !is_at_fall;
        let shot = self.shot();
        let opening = if self.wants_under { 0.0 } else { opening(racer) };
        self.leap.update(racer, seconds);
        let is_swooping = self.leap.share < LEAP.until && !is_over && !self.shake.is_steady;
        let due = self.leap.weight * self.leap.show * f32::from(is_swooping);
        let swoop = self.swoop.follow(due, LEAP.rate, seconds);
        let aside = self.aside.follow(due * self.leap.side * LEAP.aside, LEAP.rate, seconds);
        let (yaw, rate) = match racer.loss {
            _ if is_over => (fish.spot.section.heading, WATCH.finish_yaw_rate),
            Some(_) => (fish.spot.section.heading + WATCH.catch_turn * fish.spot.across.signum(), WATCH.catch_yaw_rate),
            None => (fish.yaw.lerp(fish.spot.section.heading, FOLLOW.course_share), RATE.yaw),
        };
        let way = direction(self.yaw.follow(yaw, rate, seconds));
        let carried = if racer.is_free() && at.y > level {
            level.lerp(at.y, FOLLOW.leap_share).max(at.y - FOLLOW.most_below)
        } else {
            at.y
        };
        let is_flown = racer.loss.is_some_and(|loss| loss.cause == cause::EAGLE);
        let raised = if is_flown { WATCH.flown_rise } else { FOLLOW.ashore_rise * f32::from(fish.is_stranded(course)) };
        let height = self.height.follow(
            if self.wants_under {
                at.y + shot.up
            } else {
                carried.max(level - FOLLOW.sag) + shot.up + raised - OPENING.lower * opening
            },
            if is_flown { WATCH.flown_height_rate } else { RATE.height },
            seconds,
        );
        let back =
            self.back.follow(if racer.is_free() && !is_over { shot.back } else { WATCH.back }, RATE.back, seconds);

        // The leap's shot never takes it under.
        let lower = LEAP.lower.min(height - level - 2.0 * FOLLOW.clearance).max(0.0);
        let (mut eye, clear) = (
            (at - way * (back - LEAP.nearer * swoop) + right_of(way) * aside).with_y(height - lower * swoop),
            FOLLOW.clearance,
        );
        let spot = course.locate(eye, fish.distance() - back);
        self.is_under = spot.depth > 0.0 && spot.section.channel.ground(spot.across) < -2.0 * clear;
        eye.y = spot.section.at.y + if self.is_under { -spot.depth.max(clear) } else { (-spot.depth).max(clear) };
        eye.y = eye.y.max(spot.section.at.y + spot.section.channel.ground(spot.across) + clear);

        self.shake.settle(KICK.shake_decay, seconds);
        self.rush = ease_toward(
            self.rush,
            0.45 * fish.tow * f32::from(!self.shake.is_steady && !is_over),
            KICK.rush_decay,
            seconds,
        );
        let shake = self.shake.offset(time).extend(0.0) * KICK.shake;
        let lead = match racer.loss {
            _ if is_over => WATCH.finish_gaze,
            None => FOLLOW.dive_lead * fish.velocity.y.min(0.0),
            Some(_) if is_flown => 0.0,
            Some(_) => WATCH.catch_gaze,
        };
        let lead =
            lead + if river.eagle().threatens(racer.number) && !self.wants_under { FOLLOW.eagle_gaze } else { 0.0 };
        let gaze = self.gaze.follow(
            at.y.lerp(carried, FOLLOW.leap_gaze_share) + lead + shot.gaze + OPENING.gaze * opening,
            if is_flown { WATCH.flown_gaze_rate } else { RATE.gaze },
            seconds,
        );
        let fov = self.fov.follow(FOLLOW.fov, RATE.fov, seconds);
        self.camera = Camera::facing(eye, (at + way * FOLLOW.look_ahead).with_y(gaze - LEAP.gaze * swoop) + shake, fov);
    }

    fn shot(&self) -> &'static Shot {
        if self.wants_under { &UNDER_WATER } else { &OVER_WATER }
    }
}

/// The blend weight of the opening shot, from 1 down to 0.
fn opening(racer: &Racer) -> f32 {
    smoothstep(OPENING.ends[1], OPENING.ends[0], racer.fish.distance()) * f32::from(racer.is_free())
}
