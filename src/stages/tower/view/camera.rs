//! The camera in front of the cutaway. It keeps the hero a fifth of the picture's height at any shape of screen. An
//! upright one has no room to each side for that, so there it swings round to look along the corridor.

use crate::frame::Camera;
use crate::math::{Spring, progress};
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use crate::stages::tower::sim::{HERO, Tower, Track};
use crate::view::shake::Shake;
use glam::{FloatExt, Quat, Vec3, vec3};

/// Metres that the picture is high at the hero's depth.
const HEIGHT: f32 = 10.4;
/// Each of these is for a wide picture and for an upright one. Degrees of field of view:
const FOV: [f32; 2] = [34.0, 50.0];
/// Radians by which it looks down: enough to show the floor, and not so much that ceilings hide the rooms.
const PITCH: [f32; 2] = [0.23, 0.13];
/// Metres above the hero's feet that it looks.
const HEADROOM: [f32; 2] = [1.9, 1.0];
/// The aspect ratios between which the one gives way to the other.
const ASPECTS: [f32; 2] = [1.3, 0.55];
/// The aspect ratio that is assumed until the page says.
const WIDE: f32 = 16.0 / 9.0;
/// Radians by which it swings round in an upright picture.
const SWING: f32 = 1.06;
/// The share of an upright picture's half width by which the hero is behind its middle.
const TRAILING: f32 = 0.45;
/// Metres from the way up within which it no longer swings to face that, so that going round stairs does not turn it.
const SETTLED: f32 = 7.0;
/// The share of its distance to which a wide picture pushes in on a takedown.
const CLOSEST: f32 = 0.6;
/// Seconds of the hero's travel that it aims ahead by, which makes up for its spring's lag.
const ANTICIPATION: f32 = 0.25;
/// The stiffness of each spring, per second: along the floor, as the lead changes, between floors and in depth, round
/// the hero, and in and out.
const SCROLL_RATE: f32 = 8.0;
const LEAD_RATE: f32 = 3.0;
const CLIMB_RATE: f32 = 6.0;
const SWING_RATE: f32 = 3.5;
const DOLLY_RATE: f32 = 9.0;
/// And in depth when upright, where a change of track is a move across the picture.
const TRACK_RATE: f32 = 22.0;
/// Metres of the hardest shake, and its decay per second.
const SHAKE: f32 = 0.2;
const SHAKE_DECAY: f32 = 7.0;
/// Metres from each end of the tower at which a wide picture stops, with some sky showing.
const END: f32 = 5.5;

/// The camera's state.
pub struct CameraRig {
    along: Spring,
    lead: Spring,
    height: Spring,
    depth: Spring,
    /// The sign of x toward the way up, and the same as it is eased.
    side: (f32, Spring),
    /// Its share of the full distance.
    dolly: Spring,
    /// The picture's width over its height, if that is known.
    pub aspect: Option<f32>,
    pub shake: Shake,
    /// The point that it looks at.
    pub target: Vec3,
}

impl CameraRig {
    pub fn new(tower: &Tower) -> Self {
        let feet = tower.combat.fighters[HERO].feet;
        let side = (tower.way_up().0 - feet.x).signum();
        let [along, lead, height, depth, dolly] = [feet.x, tower.lead(), feet.y, feet.z, 1.0].map(Spring::at);
        Self {
            along,
            lead,
            height,
            depth,
            side: (side, Spring::at(side)),
            dolly,
            aspect: None,
            shake: Shake::default(),
            target: feet,
        }
    }

    /// Moves it up or down with the world's origin.
    pub fn shift(&mut self, metres: f32) {
        self.height.value += metres;
    }

    /// Follows a hero who is drawn at `feet`, and goes at `speed` along its track. It pushes in for a takedown's `drama`.
    pub fn update(&mut self, tower: &Tower, feet: Vec3, speed: f32, drama: f32, [time, seconds]: [f32; 2]) {
        self.shake.settle(SHAKE_DECAY, seconds);
        let (upright, to_go) = (self.uprightness(), tower.way_up().0 - feet.x);
        if to_go.abs() > SETTLED && !tower.hero.is_between_floors() {
            self.side.0 = to_go.signum();
        }
        let side = self.side.1.follow(self.side.0, SWING_RATE, seconds);
        let zoom = self.dolly.follow(
            1.0.lerp(CLOSEST, drama * (1.0 - upright) * f32::from(!self.shake.is_steady)),
            DOLLY_RATE,
            seconds,
        );
        let x = self.along.follow(feet.x + ANTICIPATION * speed, SCROLL_RATE, seconds)
            + self.lead.follow(tower.lead(), LEAD_RATE, seconds) * zoom * (1.0 - upright);
        let y = self.height.follow(feet.y, CLIMB_RATE, seconds) + HEADROOM[0].lerp(HEADROOM[1], upright) * zoom;
        // A wide picture does not move for the corridor's two tracks.
        let z = self.depth.follow(
            feet.z.min(Track::Middle.z()).lerp(feet.z, upright),
            CLIMB_RATE.lerp(TRACK_RATE, upright),
            seconds,
        );
        let end = END * zoom * (1.0 - upright) - UNIT * upright;
        let aside = self.turn() * Vec3::X * side * upright * zoom * TRAILING * HEIGHT * self.aspect() / 2.0;
        self.target =
            vec3(x.clamp(end, COLUMNS as f32 * UNIT - end), y, z) + aside + self.shake.offset(time).extend(0.0) * SHAKE;
    }

    /// The picture's width over its height.
    pub fn aspect(&self) -> f32 {
        self.aspect.unwrap_or(WIDE)
    }

    /// The middle of what it shows of the building.
    pub fn focus(&self) -> Vec3 {
        self.target + Vec3::X * self.side.1.value * self.uprightness() * 2.0 * UNIT
    }

    /// The height of the floor that it has got to.
    pub fn level(&self) -> f32 {
        self.height.value
    }

    pub fn camera(&self) -> Camera {
        let upright = self.uprightness();
        let spread = libm::tanf(FOV[0].lerp(FOV[1], upright).to_radians() / 2.0);
        let back = self.turn() * Quat::from_rotation_x(-PITCH[0].lerp(PITCH[1], upright)) * Vec3::Z;
        Camera::facing(self.target + back * self.dolly.value * HEIGHT / 2.0 / spread, self.target, 1.0)
            .spanning(spread, self.aspect())
    }

    fn uprightness(&self) -> f32 {
        progress(ASPECTS[0], ASPECTS[1], self.aspect())
    }

    fn turn(&self) -> Quat {
        Quat::from_rotation_y(-SWING * self.uprightness() * self.side.1.value)
    }
}
