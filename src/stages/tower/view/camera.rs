//! The side-scrolling camera in front of the cutaway. It leads the hero, and closes in as far as loses no guard.

use crate::frame::Camera;
use crate::math::{Spring, progress};
use crate::stages::tower::sim::Tower;
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use crate::view::shake::Shake;
use glam::{FloatExt, Vec3, vec3};

/// Degrees of field of view. At the full distance, a wide picture shows six units.
const FOV: f32 = 34.0;
/// The most metres from what it looks at.
const DISTANCE: f32 = 22.0;
/// The least share of that distance: as a rule, and for a takedown.
const CLOSEST: [f32; 2] = [0.66, 0.42];
/// The room that it aims to leave a guard, and the least that it does, however its spring lags.
const BERTH: [Berth; 2] = [Berth { margin: 2.6, notice: [8.5, 4.5] }, Berth { margin: 1.2, notice: [4.0, 2.0] }];
/// The stiffness of the dolly, per second: closing in, drawing back, and pushing in on a takedown.
const DOLLY_RATE: [f32; 3] = [1.8, 7.0, 11.0];
/// The aspect ratio for which the rules' reach of sight is set. A wider picture counts as this.
const WIDE: f32 = 16.0 / 9.0;
/// Radians by which it looks down: enough to show the floor, and not so much that ceilings hide the rooms.
const PITCH: f32 = 0.25;
/// Metres that it looks ahead of the hero, and above its feet, at the full distance.
const LEAD: f32 = 2.2;
const HEADROOM: f32 = 2.3;
/// Metres behind the cut that it looks.
const DEPTH: f32 = 2.0;
/// Seconds of the hero's travel that it aims ahead by, which makes up for its spring's lag.
const ANTICIPATION: f32 = 0.25;
/// The stiffness of each spring, per second: along the floor, as the hero turns round, and between floors.
const SCROLL_RATE: f32 = 8.0;
const LEAD_RATE: f32 = 2.2;
const CLIMB_RATE: f32 = 6.0;
/// Metres of the hardest shake, and its decay per second.
const SHAKE: f32 = 0.2;
const SHAKE_DECAY: f32 = 7.0;
/// Metres from each end of the tower at which it stops, with some sky showing.
const END: f32 = 5.5;

/// How the picture makes room for a guard.
struct Berth {
    /// Metres of picture beyond it.
    margin: f32,
    /// Metres outside the widest picture from which the camera draws back for it, and by which it has done so.
    notice: [f32; 2],
}

/// The camera's state.
pub struct CameraRig {
    along: Spring,
    lead: Spring,
    height: Spring,
    /// Its share of the full distance.
    dolly: Spring,
    /// The picture's width over its height, if that is known.
    pub aspect: Option<f32>,
    pub shake: Shake,
    /// The point that it looks at.
    pub target: Vec3,
}

impl CameraRig {
    pub fn new(feet: Vec3) -> Self {
        Self {
            along: Spring::at(feet.x),
            lead: Spring::at(LEAD),
            height: Spring::at(feet.y),
            dolly: Spring::at(1.0),
            aspect: None,
            shake: Shake::default(),
            target: feet,
        }
    }

    /// Moves it up or down with the world's origin.
    pub fn shift(&mut self, metres: f32) {
        self.height.value += metres;
    }

    /// Closes in as far as keeps each guard that the full distance would show, and further for a takedown's `drama`.
    pub fn dolly(&mut self, tower: &Tower, drama: f32, seconds: f32) {
        let (half, body) = (DISTANCE * self.camera().spread(self.aspect.unwrap_or(WIDE).min(WIDE)).x, &tower.hero.body);
        let mut share = CLOSEST[0].lerp(CLOSEST[1], drama);
        // Between floors, the guards above matter too, and they need the full height of the picture.
        if self.shake.is_steady || tower.hero.is_between_floors() {
            share = 1.0;
        }
        let mut least = 0.0f32;
        for own in
            tower.floor().guards.iter().map(|guard| &tower.combat.fighters[guard.fighter]).filter(|own| own.is_up())
        {
            let aside = (own.feet.x - self.target.x).abs();
            let outside = aside.min((own.feet.x - body.x).abs()) - half;
            let [wanted, needed] = BERTH.map(|Berth { margin, notice }| {
                ((aside + margin) / half).min(1.0) * progress(notice[0], notice[1], outside)
            });
            (share, least) = (share.max(wanted), least.max(needed));
        }
        let rate = if share > self.dolly.value { DOLLY_RATE[1] } else { DOLLY_RATE[0].lerp(DOLLY_RATE[2], drama) };
        self.dolly.value = self.dolly.follow(share, rate, seconds).max(least).min(1.0);
    }

    /// Its share of the full distance, and so of the widest picture.
    pub fn zoom(&self) -> f32 {
        self.dolly.value
    }

    /// Follows a hero who is drawn at `feet`, and is `facing` a way at `speed` along its track.
    pub fn update(&mut self, feet: Vec3, facing: Vec3, speed: f32, time: f32, seconds: f32) {
        self.shake.settle(SHAKE_DECAY, seconds);
        let x = self.along.follow(feet.x + ANTICIPATION * speed, SCROLL_RATE, seconds)
            + self.lead.follow(LEAD * facing.x, LEAD_RATE, seconds) * self.zoom();
        let shake = self.shake.offset(time).extend(0.0) * SHAKE;
        let y = self.height.follow(feet.y, CLIMB_RATE, seconds) + HEADROOM * (0.35 + 0.65 * self.zoom());
        let end = END * self.zoom();
        self.target = vec3(x.clamp(end, COLUMNS as f32 * UNIT - end), y, -DEPTH) + shake;
    }

    /// The height of the floor that it has got to.
    pub fn level(&self) -> f32 {
        self.height.value
    }

    pub fn camera(&self) -> Camera {
        Camera::facing(
            self.target + vec3(0.0, libm::sinf(PITCH), libm::cosf(PITCH)) * DISTANCE * self.zoom(),
            self.target,
            FOV,
        )
    }
}
