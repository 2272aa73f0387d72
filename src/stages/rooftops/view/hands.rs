//! What the runner's hands do besides running: they push at a door, fend off a wall, press a landing, tuck into a
//! roll, ward off wreckage and snatch a drop.

use crate::art::gaits::arm;
use crate::avatar::Arm;
use crate::math::smoothstep;
use crate::stages::rooftops::sim::events::{Event, RooftopsEvent};

/// A right hand gets ready in one pose, snaps to another, and holds that before it goes back to running.
struct Gesture {
    poses: [Arm; 2],
    seconds: f32,
    /// One under way gives place only to another of a higher rank.
    rank: u8,
}

/// The rank of a gesture that is made whatever the body is doing.
pub const URGENT: u8 = 4;

const PUSH: Gesture = Gesture {
    poses: [arm(0.2, -0.16, -0.56, 1.2).hand(0.35, 0.4), arm(0.18, -0.06, -0.95, 1.5).hand(1.05, 0.95)],
    seconds: 0.7,
    rank: 3,
};
const PRESS: Gesture = Gesture {
    poses: [arm(0.36, -0.18, -0.82, 1.4).hand(1.0, 0.5), arm(0.3, -0.36, -0.88, 1.5).hand(1.0, 0.9)],
    seconds: 0.3,
    rank: 2,
};
const TUCK: Gesture = Gesture {
    poses: [arm(0.14, -0.5, -0.8, 1.5).hand(1.05, 1.0), arm(0.1, -0.25, -0.5, 0.4).hand(0.0, -0.3)],
    seconds: 0.45,
    rank: URGENT,
};
const WARD: Gesture = Gesture {
    poses: [arm(-0.1, 0.12, -0.55, 1.2).hand(0.9, 0.6), arm(0.6, 0.0, -0.72, 1.5).hand(1.0, 0.5)],
    seconds: 0.5,
    rank: URGENT,
};
const FEND: Gesture = Gesture {
    poses: [arm(0.25, -0.16, -0.74, 1.2).hand(0.7, 0.5), arm(0.56, -0.1, -0.8, 1.7).hand(1.0, 0.8)],
    seconds: 0.36,
    rank: 1,
};
const SNATCH: Gesture = Gesture {
    poses: [arm(0.02, -0.1, -0.95, 1.1).hand(1.0, 0.45), arm(0.04, -0.1, -0.7, -0.4).hand(-0.25, -0.3)],
    seconds: 0.5,
    rank: 0,
};
/// One drop in so many of a streak is snatched, by each hand in turn.
const SNATCHED: u32 = 5;

/// Each hand's gesture, and the share of it that has been made.
#[derive(Default)]
pub struct Hands([Option<(&'static Gesture, f32)>; 2]);

impl Hands {
    pub fn feel(&mut self, event: Event) {
        let (gesture, only) = match event {
            Event::Door => (&PUSH, None),
            Event::Own(RooftopsEvent::Roll) => (&TUCK, None),
            Event::Own(RooftopsEvent::Tangle | RooftopsEvent::Smash | RooftopsEvent::Burst) => (&WARD, None),
            Event::Own(RooftopsEvent::Pickup { .. }) => (&SNATCH, Some(true)),
            Event::Land { .. } => (&PRESS, None),
            Event::Own(RooftopsEvent::Lane { direction }) => (&FEND, Some(direction < 0)),
            Event::Drop { streak } if streak % SNATCHED == 1 => (&SNATCH, Some(streak % 2 == 1)),
            _ => return,
        };
        for (hand, is_right) in self.0.iter_mut().zip([false, true]) {
            if only.is_none_or(|only| only == is_right) && hand.is_none_or(|(old, _)| old.rank < gesture.rank) {
                *hand = Some((gesture, 0.0));
            }
        }
    }

    pub fn update(&mut self, seconds: f32) {
        for hand in &mut self.0 {
            *hand = hand
                .map(|(gesture, share)| (gesture, share + seconds / gesture.seconds))
                .filter(|(_, share)| *share < 1.0);
        }
    }

    /// Blends the gestures of at least a `rank` over `arms`.
    pub fn pose(&self, arms: &mut [Arm; 2], rank: u8) {
        for (arm, hand) in arms.iter_mut().zip(self.0) {
            if let Some((Gesture { poses: [ready, made], .. }, share)) =
                hand.filter(|(gesture, _)| gesture.rank >= rank)
            {
                let weight = smoothstep(0.0, 0.2, share) * smoothstep(1.0, 0.7, share);
                *arm = arm.blend(ready.blend(*made, smoothstep(0.28, 0.5, share)), weight);
            }
        }
    }
}
