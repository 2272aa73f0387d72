//! The first-person camera. It never bobs; it leans, dips and widens with what the runner does.

use super::Motion;
use crate::frame::Camera;
use crate::math::{Spring, ease_toward, progress, wave};
use crate::stages::rooftops::sim::events::{Event, RooftopsEvent};
use crate::stages::rooftops::sim::level::{Prize, RideKind};
use crate::stages::rooftops::sim::tuning::EYE_HEIGHT;
use crate::view::shake::Shake;
use glam::{EulerRot, Quat, Vec3, vec3};

/// Metres from the feet to the eyes in a slide, and when knocked down.
const LOW_EYE: f32 = 0.72;
/// The same in the aqueduct, where they must stay over the water and under a beam.
const WET_EYE: f32 = 1.08;
/// Seconds that the head takes to go over in a roll.
pub const TUMBLE: f32 = 0.42;
/// Metres that the camera follows a fall for. The street is further down than that from any roof.
const PLUNGE: f32 = 4.0;
/// Degrees of field of view that the fullest flow adds.
const FLOW_FOV: f32 = 7.0;
/// Metres that a crash throws the runner back, to see what was hit.
const REBOUND: f32 = 2.3;
/// Degrees of field of view at the first speed and at the top one.
const FOV: [f32; 2] = [66.0, 74.0];
/// Radians below the horizon at rest.
const GAZE: f32 = 0.06;
/// The cap on the view's downward angle, in radians, as its tangent is undefined straight down.
const STEEPEST: f32 = 1.4;

/// The slope below the horizon of the picture's bottom edge at the top speed, with `added` degrees of field of view.
pub fn lowest_seen(added: f32, aspect: f32) -> f32 {
    let camera = Camera { eye: Vec3::ZERO, turn: Quat::IDENTITY, fov: FOV[1] + added };
    libm::tanf((libm::atanf(camera.spread(aspect).y) + GAZE).min(STEEPEST))
}

/// The first-person camera's state.
pub struct Head {
    feet: Vec3,
    across: Spring,
    height: Spring,
    /// Metres that a landing has pressed the eyes down.
    dip: Spring,
    back: Spring,
    pitch: Spring,
    roll: Spring,
    fov: Spring,
    pub shake: Shake,
    /// The speed lines that a burst of speed adds, and those that the pace accounts for.
    burst: f32,
    cruise: f32,
    /// Seconds left of a roll.
    tumble: f32,
    /// Seconds for which the runner has been falling to the street.
    plunge: f32,
}

impl Head {
    pub fn new(motion: &Motion) -> Self {
        Self {
            feet: motion.feet,
            across: Spring::at(motion.feet.x),
            height: Spring::at(EYE_HEIGHT),
            dip: Spring::default(),
            back: Spring::default(),
            pitch: Spring::at(-GAZE),
            roll: Spring::default(),
            fov: Spring::at(FOV[0]),
            shake: Shake::default(),
            burst: 0.0,
            cruise: 0.0,
            tumble: 0.0,
            plunge: 0.0,
        }
    }

    pub fn feel(&mut self, event: Event) {
        match event {
            Event::Own(RooftopsEvent::Lane { direction }) => self.roll.velocity -= 1.5 * f32::from(direction),
            Event::Land { speed } => {
                self.dip.velocity += (0.5 * speed).min(8.0);
                self.pitch.velocity -= (0.04 * speed).min(0.6);
            }
            Event::Slide | Event::Own(RooftopsEvent::Dive) => self.burst = self.burst.max(0.6),
            Event::Own(RooftopsEvent::NearMiss { .. }) => {
                (self.burst, self.fov.velocity) = (1.0, self.fov.velocity + 70.0)
            }
            Event::Own(RooftopsEvent::Roll) => self.tumble = TUMBLE,
            Event::Own(RooftopsEvent::Thud) => (self.shake.shock, self.dip.velocity) = (0.35, self.dip.velocity + 6.0),
            Event::Own(RooftopsEvent::Vault) => {
                (self.dip.velocity, self.roll.velocity) = (self.dip.velocity + 22.0, 3.5)
            }
            Event::Own(RooftopsEvent::Bounce) => (self.dip.velocity, self.burst) = (self.dip.velocity + 14.0, 1.0),
            Event::Own(RooftopsEvent::Burst | RooftopsEvent::Smash) => self.shake.jolt(0.45),
            Event::Own(RooftopsEvent::Pickup { name: Prize::Wing | Prize::Surge }) => self.burst = 1.0,
            Event::Stumble => (self.shake.shock, self.pitch.velocity) = (0.7, self.pitch.velocity - 2.2),
            Event::Own(RooftopsEvent::Crash) => self.shake.jolt(1.0),
            _ => {}
        }
    }

    pub fn update(&mut self, motion: &Motion, seconds: f32) {
        let is_down = motion.is_low || motion.crashed;
        self.feet = motion.feet;
        // Stiff enough to keep the eye clear of whatever the body clears.
        self.across.follow(motion.feet.x, 70.0, seconds);
        self.tumble = (self.tumble - seconds).max(0.0);
        self.plunge += if motion.is_falling { seconds } else { 0.0 };
        self.height.follow(
            match (motion.is_afloat, is_down) {
                (true, _) => WET_EYE,
                (false, true) => LOW_EYE,
                (false, false) => EYE_HEIGHT,
            },
            if motion.crashed {
                9.0
            } else if is_down {
                34.0
            } else {
                20.0
            },
            seconds,
        );
        self.dip.follow(0.0, 15.0, seconds);
        self.back.follow(REBOUND * f32::from(motion.crashed) * if motion.is_falling { 0.5 } else { 1.0 }, 9.0, seconds);

        let climb = if motion.is_grounded {
            0.45 * motion.velocity.y / -motion.velocity.z.min(-1.0)
        } else {
            0.005 * motion.velocity.y.min(0.0)
        };
        let (pitch, roll) = match motion.ride {
            _ if motion.is_falling => (-1.38, 0.5),
            _ if motion.crashed => (0.2, 0.09),
            _ if motion.is_flying => (if motion.velocity.y > 1.0 { 0.05 } else { -0.3 }, -0.012 * motion.velocity.x),
            _ if motion.is_afloat => (-0.12, -0.008 * motion.velocity.x),
            Some(RideKind::WallRun) => (-0.03, 0.26 * motion.feet.x.signum()),
            Some(RideKind::ZipLine) => (0.5 * motion.velocity.y / -motion.velocity.z.min(-1.0), 0.0),
            Some(RideKind::Vault) => (-0.28, 0.0),
            Some(RideKind::Bounce) => (0.012 * motion.velocity.y - 0.15, 0.0),
            None if motion.is_low => (climb.max(-0.1) - 0.03, 0.035),
            None => (climb - GAZE, 0.0),
        };
        self.pitch.follow(pitch, 10.0, seconds);
        self.roll.follow(roll, 13.0, seconds);
        self.fov.follow(
            FOV[0] + (FOV[1] - FOV[0]) * motion.pace + 4.0 * f32::from(motion.is_low) + FLOW_FOV * motion.flow,
            8.0,
            seconds,
        );

        self.shake.settle(4.5, seconds);
        self.burst = ease_toward(self.burst, 0.0, 2.2, seconds);
        let cruise = if motion.crashed {
            0.0
        } else {
            (0.1 + 0.3 * motion.pace + 0.35 * motion.flow) * (1.0 - motion.stumbling)
        };
        self.cruise = ease_toward(self.cruise, cruise, 8.0, seconds);
    }

    pub fn camera(&self, time: f32) -> Camera {
        let [yaw, nod] = (0.03 * self.shake.offset(time)).to_array();
        // A roll tucks the head down and brings it back. Right round would hide the way for too long.
        let to_go = if self.shake.is_steady { 0.0 } else { progress(0.0, TUMBLE, self.tumble) };
        let tuck = wave(to_go * to_go / 2.0);
        let pitch = self.pitch.value + nod - 0.5 * tuck;
        let plunge = (2.0 + 7.0 * self.plunge) * self.plunge;
        let height = self.height.value - self.dip.value * self.height.value / EYE_HEIGHT;
        Camera {
            eye: vec3(self.across.value, self.feet.y + height - plunge.min(PLUNGE), self.feet.z + self.back.value),
            turn: Quat::from_euler(EulerRot::YXZ, yaw, pitch, if self.shake.is_steady { 0.0 } else { self.roll.value }),
            fov: if self.shake.is_steady { FOV[0] } else { self.fov.value },
        }
    }

    /// The strength of the speed lines.
    pub fn rush(&self) -> f32 {
        (self.cruise + 0.6 * self.burst).min(1.0)
    }
}
