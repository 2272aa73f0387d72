//! The hero on foot in third person: its stride, its turn, its blade, and the stances that a fight gives it.

use super::bearing;
use crate::art::{gaits, moves};
use crate::avatar::{Side, Skeleton, Stance};
use crate::math::{Extremes, Spring, angle_between, ease_toward, heading, smoothstep, turn_toward};
use crate::sim::Ticks;
use crate::sim::combat::{Action, Fighter};
use crate::view::Moment;
use crate::view::tween::Tween;
use glam::{Mat4, Quat, Vec3};

/// Metres a second at which the stride is a full run.
const SPRINT: f32 = 10.0;
/// Radians of lean for a sudden change from standing to a full run, and the rate at which the body catches up with it.
const LURCH: f32 = 0.9;
const LURCH_RATE: f32 = 9.0;
/// Seconds for which the blade stays out after it was last needed.
const WARY: f32 = 2.0;
/// How far the hand is [open](crate::avatar::Arm::open) round the hilt.
const GRIP: f32 = -0.2;
/// Metres within which it keeps an eye on a foe.
const WATCHFUL: f32 = 14.0;

/// The hero's third-person animation state.
pub struct Swordsman {
    pub tween: Tween,
    /// Where the feet are drawn, and the way that the body faces.
    pub feet: Vec3,
    pub facing: Vec3,
    /// Radians a second at which it turns to the right.
    pub turning: f32,
    /// Whether a foot came down in the last update.
    pub has_trodden: bool,
    /// A roll or a spin, in the body's own space.
    pub tumble: Mat4,
    /// The phase of the run cycle, from 0 to 1 over two steps.
    phase: f32,
    /// Speed as a share of [`SPRINT`], and the length of a run cycle in leg lengths.
    pace: [f32; 2],
    /// The pace, lagging. The body leans by the difference: into a start, and back from a stop.
    momentum: Spring,
    /// Seconds left of [`WARY`].
    wary: f32,
    drawn: f32,
    surge: f32,
    /// The last combat stance, and its blend weight.
    fought: (Stance, f32),
}

impl Swordsman {
    pub fn new(own: &Fighter, now: Ticks) -> Self {
        Self {
            tween: Tween::new(own.feet, now),
            feet: own.feet,
            facing: own.facing,
            turning: 0.0,
            has_trodden: false,
            tumble: Mat4::IDENTITY,
            phase: 0.0,
            pace: [0.0, 1.0],
            momentum: Spring::default(),
            wary: 0.0,
            drawn: 0.0,
            surge: 1.0,
            fought: (gaits::idle(0.0), 0.0),
        }
    }

    /// Follows a fighter who runs at `speed`.
    pub fn update(&mut self, own: &Fighter, speed: f32, skeleton: &Skeleton, now: Ticks, moment: Moment) {
        let seconds = moment.seconds;
        self.feet = self.tween.follow(own.feet, now, moment.between);
        let rate = if own.action == Action::Ready { 22.0 } else { 50.0 };
        let turn = ease_toward(0.0, angle_between(self.facing, own.facing), rate, seconds);
        (self.facing, self.turning) =
            (turn_toward(self.facing, own.facing, turn.abs()).normalize(), turn / seconds.max(1e-3));

        let (before, pace, leg) = (self.phase, (speed / SPRINT).min(1.0), skeleton.reach(Side::Right.leg()));
        // Short legs get an exaggerated stride, or they would cycle too fast to see.
        self.pace = [pace, moves::stride(pace) * (0.75 / leg).max(1.0)];
        self.phase = (self.phase + speed * seconds / (self.pace[1] * leg)).rem_euclid(1.0);
        self.momentum.follow(pace, LURCH_RATE, seconds);
        self.has_trodden = own.action == Action::Ready && (before < 0.5) != (self.phase < 0.5);

        let bearing = bearing(own, skeleton.height, moment.between);
        let (due, rate) = if bearing.is_some() { (1.0, 45.0) } else { (0.0, 16.0) };
        self.fought.1 = ease_toward(self.fought.1, due, rate, seconds);
        (self.fought.0, self.surge, self.tumble) = bearing
            .map_or((self.fought.0, 1.0, Mat4::IDENTITY), |bearing| (bearing.stance, bearing.surge, bearing.tumble));
    }

    /// Draws the blade while there is `danger` or the hero attacks, and puts it away later, or at once if the hands are not free.
    pub fn arm(&mut self, own: &Fighter, danger: bool, has_free_hands: bool, seconds: f32) {
        self.wary = if danger || matches!(own.action, Action::Attack(_) | Action::Parry) {
            WARY
        } else {
            (self.wary - seconds).max(0.0)
        };
        self.drawn = ease_toward(self.drawn, (self.wary > 0.0 && has_free_hands).into(), 25.0, seconds);
    }

    /// Standing or running.
    pub fn stance(&self, time: f32) -> Stance {
        let still = gaits::idle(time / 3.0).blend(&gaits::guard(time / 1.5), self.drawn);
        let mut stance =
            still.blend(&moves::jog(self.phase, self.pace[1], self.pace[0]), smoothstep(0.0, 0.15, self.pace[0]));
        let lurch = (LURCH * (self.pace[0] - self.momentum.value)).clamp(-0.45, 0.3);
        stance.lean += lurch;
        stance.hips.y -= 0.3 * lurch.abs();
        stance
    }

    /// `stance` with the current combat stance blended over it, and the right hand closed on the blade.
    pub fn fighting(&self, stance: Stance) -> Stance {
        let mut stance = stance.blend(&self.fought.0, self.fought.1);
        stance.arms[1].open += (GRIP - stance.arms[1].open) * self.drawn;
        stance
    }

    /// Whether it stands with nothing to do.
    pub fn is_at_ease(&self) -> bool {
        self.pace[0] < 0.02 && self.drawn < 0.1 && self.fought.1 < 0.1
    }

    /// The face of the nearest of those who stand at these `feet`, if any is near.
    pub fn nearest_face(&self, feet: impl Iterator<Item = Vec3>) -> Option<Vec3> {
        let nearest = feet.least_by(|feet| feet.distance(self.feet)).filter(|feet| feet.distance(self.feet) < WATCHFUL);
        nearest.map(|feet| feet + Vec3::Y * 1.6)
    }

    /// From the upright body's space to the world.
    pub fn place(&self) -> Mat4 {
        Mat4::from_rotation_translation(Quat::from_rotation_y(-heading(self.facing)), self.feet)
    }

    /// How far the blade is drawn, from 0 to 1. Above 1 it is stretched by a swing.
    pub fn blade(&self) -> f32 {
        if self.drawn > 0.02 { self.drawn * self.surge } else { 0.0 }
    }
}
