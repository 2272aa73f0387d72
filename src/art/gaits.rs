//! The hero's animations, each a function from a phase to a stance.

use crate::avatar::{Arm, Leg, Stance};
use crate::math::{progress, smoothstep, wave};
use glam::{FloatExt, Vec3, vec3};

/// Leg lengths that a planted foot passes under the body.
pub(crate) const FOOTFALL: f32 = 0.9;

pub(crate) const fn arm(x: f32, y: f32, z: f32, roll: f32) -> Arm {
    Arm { wrist: vec3(x, y, z), roll, open: 0.0, flex: 0.0 }
}

pub(crate) const fn leg(x: f32, y: f32, z: f32, toes: f32) -> Leg {
    Leg { ankle: vec3(x, y, z), toes }
}

pub(crate) const STANDING: Stance = Stance {
    hips: vec3(0.0, -0.02, 0.0),
    lean: 0.0,
    bank: 0.0,
    twist: 0.0,
    turn: 0.0,
    nod: 0.0,
    // The default aim is about where a fist holds the blade, so that blending to another never spins the hand right
    // round.
    aim: vec3(0.0, 0.8, -0.6),
    aiming: 0.0,
    arms: [arm(0.24, -0.92, -0.1, 0.0).hand(0.6, -0.2); 2],
    legs: [leg(0.05, 0.0, -0.04, 0.0), leg(0.05, 0.0, 0.06, 0.0)],
};

const TOE_OFF: Leg = leg(-0.03, 0.0, FOOTFALL * 0.58, 0.0);
const TOUCHDOWN: Leg = leg(-0.03, 0.0, -FOOTFALL * 0.42, 0.0);
/// A foot's way through the air: off the toes, heel up behind, knee through, then reaching for the ground.
const RUN_SWING: [Leg; 6] = [
    TOE_OFF,
    leg(0.0, 0.42, 0.72, -1.5),
    leg(0.0, 0.62, 0.3, -1.7),
    leg(0.0, 0.44, -0.25, -0.6),
    leg(0.0, 0.24, -0.58, 0.25),
    TOUCHDOWN,
];
/// The same flat out: the leg trails straight, and then the heel whips up over the hips. It comes through well under
/// them, or the knee would flip up into the chest.
const SPRINT_SWING: [Leg; 7] = [
    TOE_OFF,
    leg(0.1, 0.7, 0.92, -1.9),
    leg(0.2, 1.12, 0.68, -2.6),
    leg(0.14, 0.58, 0.4, -2.0),
    leg(0.1, 0.36, -0.2, -0.8),
    leg(0.05, 0.36, -0.74, 0.3),
    TOUCHDOWN,
];

/// Standing and breathing; `phase` counts breaths.
pub fn idle(phase: f32) -> Stance {
    let breath = wave(phase);
    Stance {
        hips: STANDING.hips + Vec3::Y * 0.008 * breath,
        lean: -0.02 * breath,
        twist: 0.05 * wave(phase / 2.0),
        ..STANDING
    }
}

/// On guard, with the blade up; `phase` counts bounces.
pub fn guard(phase: f32) -> Stance {
    Stance {
        hips: vec3(0.0, -0.13 + 0.02 * wave(2.0 * phase), 0.0),
        lean: 0.14,
        twist: 0.35,
        arms: [arm(0.5, -0.55, 0.1, 0.3), arm(0.3, -0.45 + 0.03 * wave(phase), -0.65, 0.15)],
        legs: [leg(0.14, 0.0, 0.24, 0.0), leg(0.1, 0.0, -0.3, 0.0)],
        ..STANDING
    }
}

/// Sprinting. `phase` counts pairs of steps, each pair `stride` leg lengths long; a planted foot
/// moves back exactly as fast as that carries the body, so it does not skate.
pub fn run(phase: f32, stride: f32) -> Stance {
    let planted = FOOTFALL / stride;
    Stance {
        hips: vec3(0.0, -0.09 - 0.025 * wave(2.0 * phase + 0.25 - planted), 0.0),
        lean: 0.34,
        twist: 0.2 * wave(phase + 0.3),
        arms: [pump(wave(phase + 0.8)), pump(wave(phase + 0.3))],
        legs: [step(phase, planted), step(phase + 0.5, planted)],
        ..STANDING
    }
}

/// A [`run`] flat out. A chase camera foreshortens all that goes fore and aft, so the effort is put where that camera
/// sees it: in the bound between steps, the roll from foot to foot, and heels and hands flung high and wide.
pub fn sprint(phase: f32, stride: f32) -> Stance {
    let planted = FOOTFALL / stride;
    let drive = |swing: f32| {
        along_arc([vec3(0.6, 0.3, 0.72), vec3(0.7, -0.85, 0.1), vec3(0.15, 0.0, -0.62)], 0.5 + 0.5 * swing)
            .hand(0.8, -0.3)
    };
    let flown = progress(planted, 0.5, phase.rem_euclid(0.5));
    let (bound, roll) = (4.0 * flown * (1.0 - flown), wave(phase + 0.15));
    Stance {
        hips: vec3(-0.06 * roll, -0.17 + 0.24 * bound, 0.0),
        lean: 1.05 - 0.14 * bound,
        nod: 0.32,
        bank: 0.16 * roll,
        twist: 0.5 * wave(phase + 0.3),
        arms: [drive(wave(phase + 0.8)), drive(wave(phase + 0.3))],
        legs: [phase, phase + 0.5].map(|phase| step_through(&SPRINT_SWING, phase, planted)),
        ..STANDING
    }
}

/// A bent arm on its arc from behind the hip (-1) to before the chest (1).
fn pump(swing: f32) -> Arm {
    along_arc([vec3(0.2, -0.62, 0.34), vec3(0.26, -0.78, -0.32), vec3(0.06, -0.16, -0.62)], 0.5 + 0.5 * swing)
}

/// The arms of a run in first person: further forward, and lingering there, so that they are seen.
pub fn pumping_in_view(phase: f32) -> [Arm; 2] {
    [phase + 0.8, phase + 0.3].map(|turns| {
        let swing = wave(turns);
        let share = 1.0 - (0.5 - swing * 0.5) * (0.6 - swing * 0.4);
        // The hand opens as it comes up, and closes to pull back down.
        let arc = along_arc([vec3(0.22, -0.56, 0.12), vec3(0.26, -0.48, -0.86), vec3(0.12, -0.08, -0.76)], share);
        Arm { roll: 0.85, ..arc }.hand(0.42 + 0.42 * wave(turns + 0.14), 0.15)
    })
}

/// The arms of a leap in first person.
pub fn leaping_in_view(rise: f32) -> [Arm; 2] {
    let up = [arm(0.38, -0.28, -0.78, 0.7).hand(0.4, -0.3), arm(0.3, -0.1, -0.88, 0.8).hand(0.7, 0.0)];
    let down = [arm(0.42, -0.16, -0.8, 1.3).hand(0.9, 0.3), arm(0.44, -0.2, -0.78, 1.3).hand(0.9, 0.3)];
    [0, 1].map(|i| up[i].blend(down[i], smoothstep(0.7, -0.7, rise)))
}

fn along_arc([back, middle, front]: [Vec3; 3], share: f32) -> Arm {
    let wrist = back.lerp(middle, share).lerp(middle.lerp(front, share), share);
    arm(wrist.x, wrist.y, wrist.z, 0.1 + 0.2 * share)
}

/// A leg that lands at phase 0, and is on the ground for the share `planted` of the cycle.
pub(crate) fn step(phase: f32, planted: f32) -> Leg {
    step_through(&RUN_SWING, phase, planted)
}

/// A [`step`] whose foot follows a `path` through the air.
fn step_through(path: &[Leg], phase: f32, planted: f32) -> Leg {
    let phase = phase.rem_euclid(1.0);
    if phase < planted {
        return leg(-0.03, 0.0, FOOTFALL * (phase / planted - 0.42), 0.0);
    }
    let along = (phase - planted) / (1.0 - planted) * (path.len() - 1) as f32;
    let i = (along as usize).min(path.len() - 2);
    let (from, to, share) = (path[i], path[i + 1], along - i as f32);
    Leg { ankle: from.ankle.lerp(to.ankle, share), toes: from.toes.lerp(to.toes, share) }
}

/// In the air, from springing up (`rise` 1) to coming down (-1).
pub fn leap(rise: f32) -> Stance {
    let up = Stance {
        lean: 0.12,
        twist: 0.2,
        arms: [arm(0.42, -0.56, 0.4, 0.3), arm(0.3, 0.16, -0.58, 0.2)],
        legs: [leg(0.0, 0.55, -0.42, -0.3), leg(0.0, 0.3, 0.6, -1.2)],
        ..STANDING
    };
    let down = Stance {
        lean: 0.08,
        arms: [arm(0.8, 0.06, -0.1, 1.0).hand(0.9, 0.0), arm(0.76, 0.14, -0.3, 1.0).hand(0.9, 0.0)],
        legs: [leg(0.02, 0.12, -0.36, 0.1), leg(0.02, 0.32, 0.12, -0.6)],
        ..STANDING
    };
    up.blend(&down, smoothstep(0.7, -0.7, rise))
}

/// Sliding feet first; `phase` counts seconds, for the judder of the roof.
pub fn slide(phase: f32) -> Stance {
    let judder = 0.006 * wave(phase * 11.0);
    Stance {
        hips: vec3(0.0, -1.0, 0.0),
        lean: -0.8,
        twist: -0.15,
        arms: [arm(0.48, -0.08 + judder, -0.8, 1.2).hand(0.85, 0.3), arm(0.62, -0.62, 0.2, 1.2).hand(1.0, 0.6)],
        legs: [leg(0.26, 0.02, -0.96, 1.25), leg(0.12, 0.14 + judder, -1.05, 1.5)],
        ..STANDING
    }
}

/// Flailing for balance; `phase` counts seconds.
pub fn stumble(phase: f32) -> Stance {
    let flail = |turns: f32| arm(0.34 + 0.12 * wave(turns), 0.1 + 0.16 * wave(turns + 0.25), -0.8, 1.1).hand(0.95, 0.4);
    Stance { lean: 0.45, arms: [flail(phase * 3.5), flail(phase * 3.5 + 0.4)], ..run(phase * 2.4, 5.0) }
}

/// Thrown back on the ground, with the hands still up.
pub fn fallen() -> Stance {
    Stance {
        lean: -0.75,
        twist: 0.1,
        arms: [arm(0.5, 0.06, -0.72, 1.2).hand(0.8, 0.6), arm(0.54, 0.0, -0.7, 1.1).hand(0.7, 0.5)],
        legs: [leg(0.3, 0.0, -0.84, 0.7), leg(0.2, 0.02, -0.96, 1.1)],
        ..slide(0.0)
    }
}
