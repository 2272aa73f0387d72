//! The kiln: a huge pot on short legs, with a tiny head, a grate in its belly and a maul.

use super::body::*;
use crate::art::biped::*;
use crate::art::forms::{Tier, loft, round, stack, tube};
use crate::art::rig::SkinBuilder;
use crate::art::{Builder, Paint};
use crate::stages::highlands::art::clay::Pot;
use crate::stages::highlands::art::paints::*;
use glam::{Vec3, vec3};

const ARM: [Vec3; 3] = [vec3(0.88, 2.15, -0.1), vec3(0.95, 1.4, -0.1), vec3(0.95, 0.62, -0.1)];
const LEG: [Vec3; 3] = [vec3(0.42, 0.95, 0.0), vec3(0.48, 0.52, -0.1), vec3(0.52, 0.14, 0.0)];
const MAUL: f32 = 1.7;
/// The foot of the door in its belly.
const HEARTH: Vec3 = vec3(0.0, 1.32, -0.84);
const TRUNK: [Tier; 9] = [
    (0.2, 0.62, BLACK_CLAY),
    (0.55, 0.76, BLACK_CLAY),
    (0.72, 0.98, BROWN_CLAY),
    (0.87, 1.4, BROWN_CLAY),
    (0.9, 1.62, BROWN_CLAY),
    (0.86, 2.0, WHITE_CLAY),
    (0.76, 2.17, BLACK_CLAY),
    (0.36, 2.44, BLACK_CLAY),
    (0.44, 2.58, BLACK_CLAY),
];
const SLAM: Stance = Stance {
    shift: vec3(0.0, -0.2, -0.25),
    lean: -0.55,
    step: 0.6,
    grip: vec3(0.0, 1.36, 0.95),
    aim: vec3(0.0, -0.27, 0.0),
    ..Stance::PLAIN
};

pub const BODY: Body = Body {
    trunk: Pot { tiers: &TRUNK, depth: 0.92, crack: 0.085 },
    dress,
    waist: vec3(0.0, 1.0, 0.0),
    heart: vec3(0.0, 1.5, 0.0),
    neck: vec3(0.0, 2.55, 0.0),
    arm: ARM,
    legs: Some(Legs { rest: LEG, stride: 1.7, waddle: 0.08 }),
    knuckle: 0.19,
    hold: Hold::TwoHands,
    weapon_length: MAUL,
    heap: 1.35,
    scale: 1.0,
    moves: Moves {
        beat: 0.0,
        asleep: Stance {
            shift: vec3(0.0, -0.58, 0.1),
            lean: -0.3,
            step: -0.2,
            grip: vec3(0.2, 1.0, 0.75),
            aim: vec3(-1.2, -0.2, 0.0),
            ..Stance::PLAIN
        },
        guard: Stance {
            shift: vec3(0.0, -0.03, 0.0),
            lean: -0.06,
            step: -0.2,
            grip: vec3(-0.25, 1.05, 0.95),
            aim: vec3(-1.25, 0.75, 0.0),
            ..Stance::PLAIN
        },
        blow: Blow {
            wound: Stance {
                shift: vec3(0.0, 0.02, 0.1),
                lean: 0.25,
                step: -0.6,
                grip: vec3(0.0, 0.05, 3.05),
                aim: vec3(0.0, 1.85, 1.5),
                ..Stance::PLAIN
            },
            swing: &[
                (1.3, Stance { lean: -0.15, grip: vec3(0.0, 1.2, 2.7), aim: vec3(0.0, 1.1, 0.0), ..Stance::PLAIN }),
                (1.5, SLAM),
                (1.62, Stance { aim: vec3(0.0, -0.18, 0.0), lean: -0.62, ..SLAM }),
                (2.0, SLAM),
            ],
        },
    },
};

pub fn dress(hide: &mut SkinBuilder) {
    limbs(hide);
    hide.rigid(CHEST, |b| b.turned(HEARTH, 180.0, grate));
    hide.rigid(fire(CHEST), |b| {
        b.turned(HEARTH, 180.0, |b| b.arched_panel(0.27, [0.06, 0.62], 0.03, WHITE_HEAT));
        b.face((0..6u8).map(|i| round(f32::from(i) / 6.0, 0.38).with_y(2.55)), FIRE);
    });
    hide.rigid(HEAD, |b| {
        let tiers = [(0.16, 2.5, WHITE_CLAY), (0.22, 2.76, BLACK_CLAY), (0.29, 2.78, BLACK_CLAY), (0.0, 2.94, FIRE)];
        stack(b, 6, &tiers, 0.0);
    });
    hide.rigid_pair([fire(HEAD); 2], |b| {
        b.turned(vec3(0.07, 2.68, -0.195), 180.0, |b| b.disc(Vec3::ZERO, 0.05, 4, FIRE))
    });
    hide.rigid(WEAPON, maul);
    hide.rigid(fire(WEAPON), |b| b.lathe(Vec3::NEG_Z * MAUL, 6, &[[0.385, -0.07], [0.385, 0.07]], FIRE));
}

/// The arms and legs, which every warden of this build has.
pub fn limbs(hide: &mut SkinBuilder) {
    hide.rigid_pair(UPPER_ARMS, |b| limb(b, ARM[0].with_y(2.45), ARM[1], [(0.22, 0.36), (0.85, 0.2)], BLACK_CLAY));
    hide.rigid_pair(FOREARMS, |b| {
        limb(b, ARM[1], ARM[2], [(0.15, 0.2), (0.78, 0.3)], BROWN_CLAY);
        bead(b, ARM[2], 0.22, WHITE_CLAY);
    });
    hide.rigid_pair(THIGHS, |b| tube(b, 5, &[(LEG[0], 0.3), (LEG[1] + Vec3::Y * 0.06, 0.22)], BLACK_CLAY));
    hide.rigid_pair(SHINS, |b| tube(b, 5, &[(LEG[1] - Vec3::Y * 0.06, 0.23), (LEG[2], 0.26)], BROWN_CLAY));
    hide.rigid_pair(FEET, |b| {
        b.at(vec3(LEG[2].x, 0.0, -0.06), |b| stack(b, 6, &[(0.38, 0.0, BLACK_CLAY), (0.3, 0.2, BLACK_CLAY)], 0.0));
    });
}

/// A length of arm that is closed at both ends, and has two girths, each at a share of the way along.
fn limb(b: &mut Builder, from: Vec3, to: Vec3, [first, second]: [(f32, f32); 2], paint: Paint) {
    tube(b, 6, &[(0.0, 0.0), first, second, (1.0, 0.0)].map(|(share, radius)| (from.lerp(to, share), radius)), paint);
}

fn grate(b: &mut Builder) {
    b.arched_panel(0.36, [-0.02, 0.72], 0.015, BLACK_CLAY);
    for x in [-0.1, 0.1] {
        b.panel([x - 0.035, x + 0.035], [0.0, 0.66], 0.045, BLACK_CLAY);
    }
}

fn maul(b: &mut Builder) {
    let haft = [(0.4, 0.0, WHITE_CLAY), (0.3, 0.12, BLACK_CLAY), (-MAUL, 0.085, BLACK_CLAY)];
    loft(b, 4, &haft.map(|(z, radius, paint)| ([0.0, 0.0, z], [radius; 2], paint)));
    let head = [
        (0.0, -0.52, WHITE_CLAY),
        (0.44, -0.48, WHITE_CLAY),
        (0.43, -0.32, BLACK_CLAY),
        (0.35, 0.0, BLACK_CLAY),
        (0.43, 0.32, WHITE_CLAY),
        (0.44, 0.48, WHITE_CLAY),
    ];
    b.at(Vec3::NEG_Z * MAUL, |b| stack(b, 6, &head, 0.0));
}
