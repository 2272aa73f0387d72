//! The camera behind a salmon. It is always well above the surface or well under it.

use crate::frame::Camera;
use crate::math::{Spring, direction, ease_toward, smoothstep};
use crate::stages::river::sim::events::{Event, RiverEvent, cause};
use crate::stages::river::sim::{Medium, Racer, River};
use crate::view::shake::Shake;
use glam::{FloatExt, Vec3};

/// Metres behind the fish, and above it: over the water, and under it.
const BACK: [f32; 2] = [4.4, 3.3];
const UP: [f32; 2] = [2.3, 1.0];
/// Metres over the fish that it looks, likewise.
const GAZE: [f32; 2] = [0.92, 0.3];
/// Metres of depth at which the camera follows the fish down, and comes up again.
const FOLLOWS: [f32; 2] = [1.15, 0.8];
/// Metres kept between the camera and the surface, or anything solid.
const CLEAR: f32 = 0.25;
const FOV: f32 = 60.0;
/// At the start it skims the water and looks up at the coast: metres lower, and metres that its gaze is raised.
const OPENING: [f32; 2] = [0.6, 0.22];
/// Metres along the course over which it rises from there.
const OPENING_ENDS: [f32; 2] = [40.0, 75.0];

/// The camera's springs.
pub struct Chase {
    yaw: Spring,
    height: Spring,
    gaze: Spring,
    back: Spring,
    fov: Spring,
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
            height: Spring::at(fish.at.y + UP[0] - OPENING[0] * opening(racer)),
            gaze: Spring::at(fish.at.y + GAZE[0] + OPENING[1] * opening(racer)),
            back: Spring::at(BACK[0]),
            fov: Spring::at(FOV),
            wants_under: false,
            shake: Shake::default(),
            camera: Camera::facing(fish.at + Vec3::Z, fish.at, FOV),
            is_under: false,
            rush: 0.0,
        }
    }

    pub fn feel(&mut self, event: Event, racer: &Racer) {
        match event {
            Event::Own(RiverEvent::Burst) if !self.shake.is_steady => {
                (self.rush, self.fov.velocity, self.back.velocity) = (1.0, 90.0, 7.0)
            }
            Event::Bump { speed } => self.shake.jolt(0.05 * speed),
            Event::Caught { .. } => self.shake.shock = 1.0,
            Event::Restart => *self = Self::new(racer),
            _ => {}
        }
    }

    /// Follows a racer who is shown `at` a place. After the finish it draws back to watch.
    pub fn update(&mut self, racer: &Racer, at: Vec3, river: &River, time: f32, seconds: f32) {
        let (course, is_over) = (river.course(), river.winner().is_some());
        let (fish, level) = (&racer.fish, racer.fish.spot.section.at.y);
        // A fall that pushes the fish down is a blank wall from below.
        let is_at_fall =
            super::falls(course.reach_at(fish.distance())).any(|foot| (foot.distance - fish.distance()).abs() < 3.0);
        let is_deep = level - at.y > FOLLOWS[usize::from(self.wants_under)];
        self.wants_under = is_deep && racer.is_free() && !is_over && !is_at_fall;
        let mode = usize::from(self.wants_under);
        let opening = if self.wants_under { 0.0 } else { opening(racer) };
        let (yaw, rate) = match racer.loss {
            _ if is_over => (fish.spot.section.heading, 1.6),
            // A catch is watched from the side, and from over the water.
            Some(_) => (fish.spot.section.heading + 0.7 * fish.spot.across.signum(), 6.0),
            None => (fish.yaw.lerp(fish.spot.section.heading, 0.62), 7.0),
        };
        let way = direction(self.yaw.follow(yaw, rate, seconds));
        // It rises with only part of a leap, so that the fish is seen against the sky.
        let carried = if racer.is_free() && at.y > level { level.lerp(at.y, 0.35) } else { at.y };
        // Ashore, it looks over the rocks; and in the eagle's talons, under its tail.
        let is_flown = racer.loss.is_some_and(|loss| loss.cause == cause::EAGLE);
        let raised = if is_flown { -1.5 } else { 1.8 * f32::from(fish.medium == Medium::Land) };
        let height = self.height.follow(
            if self.wants_under {
                at.y + UP[1]
            } else {
                carried.max(level - 0.4) + UP[0] + raised - OPENING[0] * opening
            },
            if is_flown { 30.0 } else { 12.0 },
            seconds,
        );
        let back = self.back.follow(if racer.is_free() && !is_over { BACK[mode] } else { 6.5 }, 6.0, seconds);

        let wanted = (at - way * back).with_y(height);
        let reach = wanted.distance(at);
        let blocked = course.world().ray(at, (wanted - at) / reach, reach + CLEAR).filter(|_| racer.is_free());
        let mut eye = at.lerp(wanted, blocked.map_or(1.0, |hit| ((hit.distance - CLEAR) / reach).max(0.3)));
        let spot = course.locate(eye, fish.distance() - back);
        self.is_under = spot.depth > 0.0 && spot.section.channel.ground(spot.across) < -2.0 * CLEAR;
        eye.y = spot.section.at.y + if self.is_under { -spot.depth.max(CLEAR) } else { (-spot.depth).max(CLEAR) };
        eye.y = eye.y.max(spot.section.at.y + spot.section.channel.ground(spot.across) + CLEAR);

        self.shake.settle(4.5, seconds);
        self.rush = ease_toward(self.rush, 0.0, 2.4, seconds);
        let shake = self.shake.offset(time).extend(0.0) * 0.25;
        // It looks where a diving fish is going, or the fish would leave the bottom of the picture, and up for the eagle.
        let lead = match racer.loss {
            _ if is_over => 0.9,
            None => 0.14 * fish.velocity.y.min(0.0),
            Some(_) if is_flown => 0.0,
            Some(_) => -0.5,
        };
        let lead = lead + if river.eagle().threatens(racer.number) && !self.wants_under { 0.4 } else { 0.0 };
        let gaze = self.gaze.follow(
            at.y.lerp(carried, 0.3) + lead + GAZE[mode] + OPENING[1] * opening,
            if is_flown { 60.0 } else { 14.0 },
            seconds,
        );
        self.camera = Camera::facing(eye, (at + way * 2.2).with_y(gaze) + shake, self.fov.follow(FOV, 5.0, seconds));
    }
}

/// How much of the opening's view is left, from 1 to 0.
fn opening(racer: &Racer) -> f32 {
    smoothstep(OPENING_ENDS[1], OPENING_ENDS[0], racer.fish.distance()) * f32::from(racer.is_free())
}
