//! What the hero's face does: it blinks, follows what matters, and shows what has just happened.

use crate::avatar::{Bone, Pose};
use crate::frame::look::{Expression, Expressions};
use crate::math::{ease_toward, progress, smoothstep};
use crate::sim::Event;
use glam::{Vec2, Vec3, vec2};

/// Seconds from one blink to the next, in turn. One is a double blink.
const BLINKS: [f32; 5] = [2.3, 3.7, 0.35, 4.4, 2.9];
/// Seconds that the lids take to close, and to open again.
const BLINK: [f32; 2] = [0.06, 0.14];
/// Radians to the side and upward by which the head turns at most, and past which it loses interest.
const GLANCE: Vec2 = vec2(0.9, 0.4);
const BEHIND: f32 = 2.1;
/// The share of a turn that the head makes. The eyes make the rest.
const HEAD_SHARE: f32 = 0.7;
/// Radians of gaze at which an expression that stands for it is full.
const FULL_GAZE: f32 = 0.5;
/// The moods, of which the first that is due wins.
const MOODS: [Expression; 3] = [Expression::Wince, Expression::Strain, Expression::Smile];

/// The face's animation state.
#[derive(Default)]
pub struct Face {
    /// Radians to the left and up by which the head is turned, and the eyes within it.
    pub glance: Vec2,
    pub gaze: Vec2,
    /// Seconds for which each mood is still due, and its weight.
    moods: [(f32, f32); MOODS.len()],
    /// Which of the blinks comes next, and the seconds since the last.
    blink: usize,
    since_blink: f32,
}

impl Face {
    /// Shows a mood for at least so many `seconds`.
    pub fn show(&mut self, mood: Expression, seconds: f32) {
        for (_, (due, _)) in MOODS.iter().zip(&mut self.moods).filter(|(own, _)| **own == mood) {
            *due = due.max(seconds);
        }
    }

    /// Answers something that happened to the hero.
    pub fn feel<Own>(&mut self, event: &Event<Own>) {
        match event {
            Event::Caught { .. } | Event::Hit { fighter: 0, .. } | Event::Stumble => self.show(Expression::Wince, 0.9),
            Event::Land { speed: 12.0.. } | Event::Bump { .. } => self.show(Expression::Wince, 0.35),
            Event::WindUp { fighter: 0, .. } | Event::Guard | Event::Charged => self.show(Expression::Strain, 0.6),
            Event::Jump | Event::Dodge | Event::Slide => self.show(Expression::Strain, 0.3),
            Event::Checkpoint | Event::Felled { fighter: 1.. } | Event::Takedown { .. } => {
                self.show(Expression::Smile, 1.6)
            }
            Event::Drop { streak: 5.. } => self.show(Expression::Smile, 0.6),
            _ => {}
        }
    }

    /// Moves on by `seconds`, turning toward any `interest`, which is a point in the space of `pose`.
    pub fn update(&mut self, pose: &Pose, interest: Option<Vec3>, seconds: f32) {
        let way = interest.map(|at| pose.turn(Bone::Head).inverse() * (at - pose.joint(Bone::Head)));
        let angles =
            way.map(|way| vec2(libm::atan2f(-way.x, -way.z), libm::atan2f(way.y, vec2(way.x, way.z).length())));
        let wanted = angles.filter(|it| it.x.abs() < BEHIND).unwrap_or_default();
        // The eyes get there first.
        self.glance =
            self.glance.lerp((HEAD_SHARE * wanted).clamp(-GLANCE, GLANCE), ease_toward(0.0, 1.0, 7.0, seconds));
        self.gaze = self.gaze.lerp(wanted - self.glance, ease_toward(0.0, 1.0, 25.0, seconds));

        let first = self.moods.iter().position(|(due, _)| *due > 0.0);
        for (mood, (due, weight)) in self.moods.iter_mut().enumerate() {
            *weight =
                ease_toward(*weight, (Some(mood) == first).into(), if first.is_some() { 18.0 } else { 7.0 }, seconds);
            *due -= seconds;
        }
        self.since_blink += seconds;
        if self.since_blink > BLINKS[self.blink] {
            (self.since_blink, self.blink) = (0.0, (self.blink + 1) % BLINKS.len());
        }
    }

    /// The weight of each expression, for a face on which some are `binary`.
    pub fn expressions(&self, binary: &[Expression]) -> Expressions {
        let [wince, strain, smile] = self.moods.map(|(_, weight)| weight);
        let left = BLINKS[self.blink] - self.since_blink;
        let shut = smoothstep(BLINK[0] + BLINK[1], BLINK[1], left) * smoothstep(0.0, BLINK[1], left);
        // A mood may narrow the eyes itself, and the two would add up.
        let blink = shut * (1.0 - wince - strain - smile).max(0.0);
        let [left, right, up, down] =
            [self.gaze.x, -self.gaze.x, self.gaze.y, -self.gaze.y].map(|it| progress(0.0, FULL_GAZE, it));
        let mut weights = [blink, wince, strain, smile, left, right, up, down];
        binary.iter().for_each(|it| weights[*it as usize] = weights[*it as usize].round());
        weights
    }
}
