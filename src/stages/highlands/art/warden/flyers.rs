//! The wardens with no legs, besides the caster: the kite and the spinner.

use super::body::*;
use super::caster;
use crate::art::Paint;
use crate::art::biped::*;
use crate::art::forms::{Tier, spike, stack, tube};
use crate::art::rig::SkinBuilder;
use crate::stages::highlands::art::clay::Pot;
use crate::stages::highlands::art::paints::*;
use glam::{Vec3, vec3};

const ARM: [Vec3; 3] = [vec3(0.24, 1.3, 0.0), vec3(0.3, 0.7, 0.0), vec3(0.3, 0.05, 0.0)];
const BREAST: [Tier; 5] = [
    (0.05, 0.45, BLACK_CLAY),
    (0.2, 0.75, BLACK_CLAY),
    (0.34, 1.05, WHITE_CLAY),
    (0.32, 1.3, WHITE_CLAY),
    (0.1, 1.5, BLACK_CLAY),
];
const SOARING: Stance = Stance { lean: -0.5, size: 0.01, hand: vec3(-1.45, 1.45, -0.1), ..Stance::PLAIN };
const STOOPING: Stance = Stance { lean: -1.2, hand: vec3(-0.9, 1.3, 0.7), ..SOARING };

/// A clay hawk with a fan of blades for each wing.
pub const KITE: Body = Body {
    trunk: Pot { tiers: &BREAST, depth: 0.9, crack: 0.05 },
    dress: |hide| bird(hide, [BLACK_CLAY, WHITE_CLAY]),
    waist: vec3(0.0, 0.9, 0.0),
    heart: vec3(0.0, 1.05, 0.0),
    neck: vec3(0.0, 1.48, 0.0),
    arm: ARM,
    moves: Moves {
        beat: 0.45,
        asleep: Stance { shift: vec3(0.0, -0.3, 0.0), lean: -0.1, hand: vec3(-0.2, 0.1, -0.4), ..SOARING },
        guard: SOARING,
        blow: Blow {
            wound: Stance { lean: 0.1, hand: vec3(-0.85, 2.4, 0.1), ..SOARING },
            swing: &[(1.3, STOOPING), (2.0, Stance { lean: 0.3, ..SOARING })],
        },
    },
    ..caster::BODY
};

/// A beaked head, a tail and two wings, whose feathers are of these two paints in turn.
pub fn bird(hide: &mut SkinBuilder, feathers: [Paint; 2]) {
    hide.rigid(HEAD, |b| {
        stack(b, 6, &[(0.1, 1.45, BLACK_CLAY), (0.2, 1.62, BLACK_CLAY), (0.13, 1.8, BLACK_CLAY)], 0.0);
        tube(
            b,
            4,
            &[(vec3(0.0, 1.66, -0.1), 0.13), (vec3(0.0, 1.68, -0.4), 0.07), (vec3(0.0, 1.5, -0.52), 0.0)],
            WHITE_CLAY,
        );
    });
    hide.rigid_pair([fire(HEAD); 2], |b| bead(b, vec3(0.14, 1.72, -0.11), 0.05, FIRE));
    hide.rigid_pair([HIPS; 2], |b| {
        b.sheet([vec3(0.0, 0.7, 0.05), vec3(0.5, -0.25, 0.15), vec3(0.0, 0.15, 0.1)], feathers[0]);
        spike(b, vec3(0.12, 0.7, -0.12), vec3(0.2, 0.3, -0.45), 0.09, WHITE_CLAY);
    });
    for (bones, [from, to]) in [(UPPER_ARMS, [ARM[0], ARM[1]]), (FOREARMS, [ARM[1], ARM[2]])] {
        hide.rigid_pair(bones, |b| {
            tube(b, 4, &[(from, 0.1), (to, 0.07)], BLACK_CLAY);
            for i in 0..4u8 {
                let root = from.lerp(to, f32::from(i) / 3.0);
                let tip = root + vec3(-0.55, -0.55 * (ARM[0].y - root.y), 0.6);
                b.sheet([root + Vec3::Y * 0.16, tip, root - Vec3::Y * 0.16], feathers[usize::from(i % 2)]);
            }
        });
    }
}

const TOP: [Tier; 7] = [
    (0.04, 0.0, BLACK_CLAY),
    (0.22, 0.35, BLACK_CLAY),
    (0.56, 0.72, WHITE_CLAY),
    (0.8, 0.95, BLACK_CLAY),
    (0.78, 1.12, BROWN_CLAY),
    (0.55, 1.36, WHITE_CLAY),
    (0.34, 1.45, WHITE_CLAY),
];
const UPRIGHT: Stance = Stance { size: 0.01, hand: vec3(-0.7, 0.8, 0.0), ..Stance::PLAIN };
const FLUNG: Stance = Stance { hand: vec3(-1.7, 1.05, 0.0), ..UPRIGHT };

/// A spinning top with a blade on each arm. Its fire shows only from above, where it is open.
pub const SPINNER: Body = Body {
    trunk: Pot { tiers: &TOP, depth: 1.0, crack: 0.03 },
    dress: |hide| {
        hide.rigid(fire(CHEST), |b| stack(b, 6, &[(0.34, 1.42, WHITE_HEAT), (0.2, 1.7, FIRE), (0.0, 2.0, FIRE)], 0.0));
        hide.rigid(CHEST, |b| {
            b.around(Vec3::Y, 6, 0.72, |b| spike(b, Vec3::ZERO, vec3(0.2, 0.0, 0.42), 0.13, WHITE_CLAY));
        });
        hide.rigid_pair(UPPER_ARMS, |b| tube(b, 4, &[(SPINNER_ARM[0], 0.1), (SPINNER_ARM[1], 0.07)], BLACK_CLAY));
        hide.rigid_pair(FOREARMS, |b| {
            let [_, elbow, hand] = SPINNER_ARM;
            tube(b, 3, &[(elbow, 0.05), (hand, 0.17), (hand + vec3(0.0, -0.6, -0.25), 0.0)], WHITE_CLAY);
        });
    },
    waist: vec3(0.0, 0.1, 0.0),
    heart: vec3(0.0, 1.0, 0.0),
    neck: vec3(0.0, 1.45, 0.0),
    arm: SPINNER_ARM,
    heap: 1.0,
    moves: Moves {
        beat: 0.0,
        asleep: Stance { shift: vec3(0.0, -0.1, 0.0), lean: -0.65, ..UPRIGHT },
        guard: UPRIGHT,
        blow: Blow { wound: Stance { hand: vec3(-1.3, 1.7, 0.0), ..UPRIGHT }, swing: &[(1.2, FLUNG), (2.0, FLUNG)] },
    },
    ..caster::BODY
};
const SPINNER_ARM: [Vec3; 3] = [vec3(0.62, 1.2, 0.0), vec3(0.66, 0.7, 0.0), vec3(0.66, 0.15, 0.0)];
