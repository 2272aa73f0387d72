//! The first-person stances of the runner's longer moves. `time` is in seconds.

use crate::art::gaits::{self, arm, leg};
use crate::avatar::Stance;
use crate::math::wave;

/// A `run` along a wall on the right (1) or the left (0), which that hand brushes.
pub fn wall_run(run: Stance, side: usize, time: f32) -> Stance {
    let mut arms = run.arms;
    arms[side] = arm(0.3, 0.04 + 0.04 * wave(3.0 * time), -0.92, 0.1).hand(1.05, 0.9);
    Stance { arms, ..run }
}

/// Hanging from a zip line, with the legs out in front.
pub fn hang(time: f32) -> Stance {
    let kick = 0.06 * wave(1.1 * time);
    Stance {
        lean: -0.25,
        arms: [arm(0.1, 0.56, -0.8, 1.5).hand(-0.4, -0.2); 2],
        legs: [leg(0.05, 0.55 + kick, -0.8, 0.6), leg(0.05, 0.5 - kick, -0.84, 0.6)],
        ..gaits::leap(0.0)
    }
}

/// Over a crate, with both hands planted on its lid and the legs swung through.
pub fn vault() -> Stance {
    Stance {
        lean: 0.5,
        arms: [arm(0.1, -0.42, -0.88, 1.55).hand(1.05, 1.1); 2],
        legs: [leg(-0.2, 0.7, -0.6, 0.3), leg(0.45, 0.66, -0.6, 0.3)],
        ..gaits::leap(0.0)
    }
}

/// Thrown from an awning, reaching up for the ledge.
pub fn soar(time: f32) -> Stance {
    let reach = |turns: f32| arm(0.34, 0.3 + 0.08 * wave(turns), -0.84, 1.0).hand(1.0, 0.3);
    Stance { arms: [reach(2.0 * time), reach(2.0 * time + 0.5)], ..gaits::leap(1.0) }
}

/// Riding the aqueduct's water in a crouch, with the arms out for balance.
pub fn surf(time: f32, bank: f32) -> Stance {
    let wing = |lift: f32| arm(0.52, -0.16 + lift + 0.03 * wave(1.3 * time), -0.8, 1.4).hand(0.95, 0.2);
    Stance { arms: [wing(bank), wing(-bank)], ..gaits::slide(time / 4.0) }
}

/// Carried through the air, with the arms stretched ahead.
pub fn glide(time: f32, bank: f32) -> Stance {
    let wing = |lift: f32| arm(0.36, -0.08 + lift + 0.02 * wave(0.7 * time), -0.85, 1.5).hand(1.0, 0.0);
    Stance { lean: 0.5, arms: [wing(bank), wing(-bank)], ..gaits::leap(1.0) }
}
