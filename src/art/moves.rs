//! The hero's moves in third person, posed large enough to read from behind and above.
//!
//! An attack's `phase` winds up from 0 to 1, swings until 2 with the blow landing at 1.5, and
//! recovers by 3. It begins and ends on guard.

use super::gaits::{self, FOOTFALL, STANDING, arm, leg};
use crate::avatar::{Leg, Stance};
use crate::math::{progress, smoothstep, wave};
use glam::{FloatExt, Quat, Vec3, vec3};

/// Radians to each side of straight ahead that a sweep covers.
const SWEEP: f32 = 1.42;
/// Leg lengths in a pair of steps, and passed over by one planted foot, at the slowest walk.
const WALK_STRIDE: f32 = 1.25;
const WALK_FOOTFALL: f32 = 0.7;
/// Leg lengths in a pair of steps at a full run.
const RUN_STRIDE: f32 = 6.0;
/// The most of its cycle that a foot is down for, which leaves it time to swing forward.
const MOST_PLANTED: f32 = 0.7;

/// A deep lunge, with the blade straight ahead from the blow until the recovery is under way.
pub fn thrust(phase: f32) -> Stance {
    let coiled = Stance {
        hips: vec3(0.04, -0.22, 0.16),
        lean: -0.05,
        turn: -0.85,
        aim: vec3(-0.05, 0.1, -1.0),
        aiming: 1.0,
        arms: [arm(0.3, 0.05, -0.88, 1.0), arm(0.62, 0.05, 0.3, 0.9)],
        legs: [leg(0.2, 0.0, -0.12, 0.0), leg(0.2, 0.0, 0.3, 0.0)],
        ..STANDING
    };
    let lunge = Stance {
        hips: vec3(0.03, -0.33, -0.26),
        lean: 0.5,
        twist: 0.2,
        turn: 0.6,
        aim: Vec3::NEG_Z,
        arms: [arm(0.7, 0.3, 0.64, 1.2), arm(0.16, 0.18, -0.98, 1.2)],
        legs: [leg(0.22, 0.0, 0.46, -0.45), leg(0.2, 0.0, -0.74, 0.0)],
        ..coiled
    };
    attack(phase, &coiled.blend(&lunge, release(phase)))
}

/// A level cut from right to left, through straight ahead at the blow.
pub fn sweep(phase: f32) -> Stance {
    let through = smoothstep(1.0, 2.0, phase);
    let angle = SWEEP * (2.0 * through - 1.0);
    let aim = Quat::from_rotation_y(angle) * Vec3::NEG_Z;
    let cut = Stance {
        hips: vec3(-0.1 * angle, -0.28, 0.05 - 0.2 * through),
        lean: 0.15 + 0.2 * wave(through / 2.0),
        bank: -0.1 * angle,
        twist: 0.12 * angle,
        turn: 0.15 + 0.62 * angle,
        aim,
        aiming: 1.0,
        arms: [
            arm(0.35, -0.1, -0.75, 0.9)
                .blend(arm(0.8, 0.0, -0.1, 1.2), smoothstep(0.0, 0.5, through))
                .blend(arm(0.45, 0.1, 0.85, 1.2), smoothstep(0.3, 1.0, through)),
            arm(0.96 * aim.x, -0.06, 0.96 * aim.z, 1.2),
        ],
        legs: [leg(0.36, 0.0, 0.2, 0.0), leg(0.34, 0.0, -0.34, 0.0)],
        ..STANDING
    };
    attack(phase, &cut)
}

/// The finisher: low, with the blade out to the right. The stage spins the body once to the left in the swing.
pub fn whirl(phase: f32) -> Stance {
    let coiled = Stance {
        hips: vec3(0.1, -0.42, 0.05),
        lean: 0.45,
        twist: -0.25,
        turn: -0.9,
        aim: vec3(0.7, 0.45, 0.55),
        aiming: 1.0,
        arms: [arm(-0.35, -0.2, -0.75, 1.0), arm(0.72, 0.05, 0.62, 0.8)],
        legs: [leg(0.36, 0.0, -0.1, 0.0), leg(0.3, 0.0, 0.12, 0.0)],
        ..STANDING
    };
    let flung = Stance {
        hips: vec3(-0.1, -0.4, 0.05),
        lean: 0.25,
        bank: -0.16,
        twist: 0.0,
        turn: 0.15,
        aim: Vec3::X,
        arms: [arm(0.95, 0.25, 0.15, 1.2), arm(1.0, 0.0, -0.05, 1.2)],
        legs: [leg(0.2, 0.0, -0.05, 0.0), leg(0.62, 0.0, 0.05, 0.0)],
        ..coiled
    };
    attack(phase, &coiled.blend(&flung, smoothstep(0.95, 1.3, phase)))
}

/// The blade drawn back over the shoulder, for a cleave that is being charged.
pub fn coil(stance: Stance) -> Stance {
    let arms = [stance.arms[0], arm(0.55, 0.5, 0.6, 0.8)];
    Stance { turn: -0.6, aim: vec3(0.45, 0.6, 0.65), aiming: 1.0, arms, ..stance }
}

/// Braced, with the blade upright across the body.
pub fn parry() -> Stance {
    Stance {
        hips: vec3(0.0, -0.3, 0.1),
        lean: 0.12,
        turn: 0.35,
        aim: vec3(-0.6, 0.8, -0.1),
        aiming: 1.0,
        arms: [arm(0.1, 0.35, -0.8, 1.0), arm(0.3, 0.05, -0.85, 1.0)],
        legs: [leg(0.3, 0.0, 0.35, 0.0), leg(0.3, 0.0, -0.3, 0.0)],
        ..STANDING
    }
}

/// Knees drawn up, and the blade driven straight down.
pub fn plunge() -> Stance {
    Stance {
        aim: vec3(0.0, -1.0, -0.25),
        aiming: 1.0,
        arms: [arm(0.9, 0.45, 0.2, 1.2), arm(0.2, -0.45, -0.7, 1.0)],
        ..crouch()
    }
}

/// Gathering a spell at the left shoulder, and throwing it from the palm.
pub fn cast(phase: f32) -> Stance {
    let gathering = Stance {
        hips: vec3(0.0, -0.18, 0.12),
        lean: -0.12,
        turn: 0.7,
        aim: vec3(0.75, 0.3, -0.6),
        aiming: 1.0,
        arms: [arm(0.72, 0.42, 0.35, 0.6), arm(0.55, -0.4, -0.55, 0.4)],
        legs: [leg(0.2, 0.0, 0.24, 0.0), leg(0.16, 0.0, -0.3, 0.0)],
        ..STANDING
    };
    let thrown = Stance {
        hips: vec3(0.0, -0.25, -0.14),
        lean: 0.32,
        turn: -0.45,
        aim: vec3(0.95, -0.1, 0.3),
        aiming: 1.0,
        arms: [arm(0.36, 0.2, -0.92, 1.4).hand(1.0, 0.9), arm(0.7, -0.25, 0.6, 0.8)],
        legs: [leg(0.2, 0.0, -0.52, 0.0), leg(0.22, 0.0, 0.4, -0.3)],
        ..STANDING
    };
    attack(phase, &gathering.blend(&thrown, release(phase)))
}

/// From the guard into `action` during the wind-up, and back late in the recovery.
fn attack(phase: f32, action: &Stance) -> Stance {
    gaits::guard(0.0).blend(action, smoothstep(0.0, 0.85, phase) * smoothstep(3.0, 2.3, phase))
}

/// From 0 at the end of the wind-up to 1 at the blow, fastest as it lands.
fn release(phase: f32) -> f32 {
    let share = progress(1.0, 1.5, phase);
    share * share
}

/// A takedown. From -1 it springs with the blade overhead; at 0 it lands on its prey's back and stabs down. It kicks
/// off into a ball, which the stage flips, comes down low at 1, and is on guard at 2.
pub fn takedown(phase: f32) -> Stance {
    const SPRUNG: Stance = Stance {
        lean: -0.3,
        aim: vec3(0.0, 0.8, 0.6),
        aiming: 1.0,
        arms: [arm(0.2, 0.3, -0.9, 1.3).hand(1.0, 0.3), arm(0.15, 0.92, 0.2, 0.2)],
        legs: [leg(0.05, 0.6, -0.4, -0.4), leg(0.05, 0.35, 0.65, -1.2)],
        ..STANDING
    };
    const PERCHED: Stance = Stance {
        hips: vec3(0.0, -0.25, 0.2),
        lean: 0.75,
        nod: 0.4,
        aim: vec3(0.0, -0.75, -0.65),
        arms: [arm(0.6, 0.45, 0.6, 1.2).hand(1.0, 0.3), arm(0.05, 0.1, -0.85, 0.2)],
        legs: [leg(0.1, 0.25, -0.4, 0.9), leg(0.1, 0.05, -0.3, 0.9)],
        ..SPRUNG
    };
    const LANDED: Stance = Stance {
        hips: vec3(0.0, -0.6, 0.12),
        lean: 0.95,
        aim: vec3(0.3, 0.45, 0.85),
        arms: [arm(0.1, -0.85, -0.4, 1.4).hand(1.0, 1.0), arm(0.6, 0.3, 0.7, 0.8)],
        legs: [leg(0.2, 0.0, -0.25, 0.0), leg(0.25, 0.0, 0.62, -0.7)],
        ..SPRUNG
    };
    let keys = [
        (-1.0, -0.6, SPRUNG),
        (-0.4, 0.0, PERCHED),
        (0.05, 0.35, tuck()),
        (0.65, 1.0, LANDED),
        (1.5, 2.0, gaits::guard(0.0)),
    ];
    keys.iter().fold(crouch(), |stance, (from, to, key)| stance.blend(key, smoothstep(*from, *to, phase)))
}

/// A ball for the dodge roll, about a point 0.3 of the body's height up.
pub fn tuck() -> Stance {
    Stance {
        hips: vec3(0.0, -0.62, 0.32),
        lean: 1.2,
        nod: 1.35,
        aim: Vec3::X,
        aiming: 1.0,
        arms: [arm(0.08, -0.68, -0.05, 0.3); 2],
        legs: [leg(0.06, 0.12, 0.08, -0.7); 2],
        ..STANDING
    }
}

/// Skiing down scree, low and side-on, with the left foot leading.
pub fn surf(seconds: f32) -> Stance {
    let (sway, judder) = (wave(0.9 * seconds), 0.012 * wave(9.0 * seconds));
    Stance {
        hips: vec3(-0.1, -0.36 + judder, 0.08),
        lean: 0.08,
        bank: 0.34 + 0.05 * sway,
        turn: -0.85 + 0.08 * wave(0.6 * seconds),
        arms: [arm(0.76, 0.16 * sway, -0.55, 1.3), arm(0.8, 0.2 - 0.16 * sway, 0.48, 1.3)],
        legs: [leg(0.2, 0.0, -0.52, 0.12), leg(0.16, 0.0, 0.4, 0.0)],
        ..STANDING
    }
}

/// Holding the wing, upright, for the stage to pitch forward. A `dive` of 1 sweeps the arms back.
pub fn glide(seconds: f32, dive: f32) -> Stance {
    let calm = 1.0 - 0.7 * dive;
    let held = |lag: f32| {
        let beat = 0.05 * wave(0.7 * seconds - lag);
        arm(0.96, 0.3, 0.16 + beat, 0.2).blend(arm(0.66, -0.68, 0.28, 0.2), dive)
    };
    let trailing = |lag: f32, bend: f32| {
        let kick = calm * (bend + 0.04 * wave(1.1 * seconds - lag));
        leg(-0.04, 0.02 + 0.5 * kick, 0.06 + kick, -1.15)
    };
    Stance {
        hips: Vec3::ZERO,
        lean: -0.1 * calm,
        nod: -0.8,
        arms: [held(0.0), held(0.08)],
        legs: [trailing(0.0, 0.06), trailing(0.4, 0.18)],
        ..STANDING
    }
}

/// Knocked back by a blow or a wall, `share` of the way from the hit to being on guard again.
pub fn reel(share: f32) -> Stance {
    let thrown = Stance {
        hips: vec3(0.0, -0.2, 0.16),
        lean: -0.6,
        bank: 0.2,
        turn: -0.35,
        nod: -0.4,
        arms: [arm(0.72, 0.55, -0.3, 1.0), arm(0.88, 0.1, -0.3, 0.6)],
        legs: [leg(0.22, 0.24, -0.5, 0.6), leg(0.2, 0.0, 0.34, 0.0)],
        ..STANDING
    };
    gaits::guard(0.0).blend(&thrown, smoothstep(0.0, 0.12, share) * smoothstep(1.0, 0.4, share))
}

/// The squash of a landing.
pub fn crouch() -> Stance {
    Stance {
        hips: vec3(0.0, -0.52, 0.14),
        lean: 0.7,
        nod: 0.15,
        arms: [arm(0.62, -0.65, -0.3, 1.0), arm(0.9, -0.2, 0.25, 1.0)],
        legs: [leg(0.26, 0.0, 0.1, 0.0), leg(0.26, 0.0, -0.16, 0.0)],
        ..STANDING
    }
}

/// A `stance` on foot, brought low and on to its toes by a `share`, with the hands held out before it.
pub fn sneak(stance: Stance, share: f32) -> Stance {
    let low = Stance {
        hips: stance.hips + vec3(0.0, -0.24, 0.08),
        lean: 0.62,
        nod: -0.4,
        arms: [arm(0.4, -0.3, -0.6, 0.9), arm(0.55, -0.55, 0.1, 0.9)],
        ..stance
    };
    stance.blend(&low, share)
}

/// Clinging under a beam by hands and heels, upright, for the stage to lay on its back. `phase` is of a pair of reaches.
pub fn shin(phase: f32) -> Stance {
    let hand = |lag: f32| arm(0.12, 0.42 + 0.22 * wave(phase + lag), -0.8, 0.6);
    let heel = |lag: f32| leg(0.04, 0.42 + 0.14 * wave(phase + lag), -0.52, 0.3);
    Stance { hips: Vec3::ZERO, nod: -0.7, arms: [hand(0.0), hand(0.5)], legs: [heel(0.5), heel(0.0)], ..STANDING }
}

/// Standing tall, with the blade raised to the sky.
pub fn triumph(seconds: f32) -> Stance {
    let breath = wave(seconds / 2.0);
    Stance {
        hips: vec3(0.03, -0.05 + 0.008 * breath, 0.0),
        lean: -0.14 - 0.02 * breath,
        bank: -0.12,
        turn: 0.2,
        nod: -0.3,
        aim: vec3(0.2, 1.0, -0.12),
        aiming: 1.0,
        arms: [arm(0.3, -0.62, 0.0, 0.9), arm(0.52, 0.82 + 0.02 * breath, -0.24, 0.0)],
        legs: [leg(0.2, 0.0, 0.08, 0.0), leg(0.22, 0.0, -0.12, 0.0)],
        ..STANDING
    }
}

/// Leg lengths in a pair of steps that suit a `pace` from 0 to 1.
pub fn stride(pace: f32) -> f32 {
    WALK_STRIDE.lerp(RUN_STRIDE, pace.clamp(0.0, 1.0))
}

/// From a walk at `pace` 0 through [`gaits::run`] to [`gaits::sprint`] at 1, with the same `phase` and `stride`.
/// No foot skates.
pub fn jog(phase: f32, stride: f32, pace: f32) -> Stance {
    let effort = smoothstep(0.0, 0.85, pace);
    let footfall = WALK_FOOTFALL.lerp(FOOTFALL, effort).min(MOST_PLANTED * stride);
    let planted = footfall / stride;
    let swinging = |swing: f32| arm(0.26, -0.88 + 0.08 * swing, -0.08 - 0.34 * swing, 0.1);
    let walk = Stance {
        // A walker is highest over the planted foot, where a runner is lowest.
        hips: vec3(0.0, -0.075 + 0.03 * wave(2.0 * phase + 0.25 - 0.84 * planted), 0.0),
        lean: 0.07,
        twist: 0.12 * wave(phase + 0.3),
        arms: [swinging(wave(phase + 0.8)), swinging(wave(phase + 0.3))],
        legs: [phase, phase + 0.5].map(|phase| walking_step(phase, planted)),
        ..STANDING
    };
    let timed = FOOTFALL / planted;
    let run = gaits::run(phase, timed).blend(&gaits::sprint(phase, timed), smoothstep(0.4, 0.9, pace));
    let mut stance = walk.blend(&run, effort);
    for leg in &mut stance.legs {
        leg.ankle.z *= footfall / FOOTFALL;
    }
    stance
}

/// As [`gaits::step`], but the foot swings forward close to the ground.
fn walking_step(phase: f32, planted: f32) -> Leg {
    let swing = progress(planted, 1.0, phase.rem_euclid(1.0));
    if swing <= 0.0 {
        return gaits::step(phase, planted);
    }
    let [off, on] = [planted, 0.0].map(|phase| gaits::step(phase, planted).ankle);
    let lift = wave(swing / 2.0);
    Leg {
        ankle: off.lerp(on, smoothstep(0.0, 1.0, swing)) + Vec3::Y * 0.16 * lift,
        toes: lift * (-1.0).lerp(0.6, swing),
    }
}
