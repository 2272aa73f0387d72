//! The swordsman: a narrow waist, sharp shoulders, a white mask and a tall crest.

use super::body::*;
use crate::art::biped::*;
use crate::art::forms::{Tier, loft, round, spike, stack, tube};
use crate::art::rig::SkinBuilder;
use crate::art::{Builder, Paint};
use crate::stages::highlands::art::clay::Pot;
use crate::stages::highlands::art::paints::*;
use glam::{Vec2, Vec3, vec3};

const ARM: [Vec3; 3] = [vec3(0.32, 1.52, 0.0), vec3(0.34, 1.16, 0.0), vec3(0.34, 0.78, 0.0)];
pub const LEG: [Vec3; 3] = [vec3(0.13, 1.0, 0.0), vec3(0.17, 0.55, 0.0), vec3(0.21, 0.08, 0.0)];
const SWORD: f32 = 1.6;
const TRUNK: [Tier; 5] = [
    (0.11, 1.0, BLACK_CLAY),
    (0.15, 1.16, BLACK_CLAY),
    (0.24, 1.3, BLACK_CLAY),
    (0.34, 1.54, WHITE_CLAY),
    (0.06, 1.66, WHITE_CLAY),
];

pub const BODY: Body = Body {
    trunk: Pot { tiers: &TRUNK, depth: 0.7, crack: 0.04 },
    dress,
    waist: vec3(0.0, 1.0, 0.0),
    heart: vec3(0.0, 1.36, 0.0),
    neck: vec3(0.0, 1.63, 0.0),
    arm: ARM,
    legs: Some(Legs { rest: LEG, stride: 2.0, waddle: 0.03 }),
    knuckle: 0.075,
    hold: Hold::OneHand,
    weapon_length: SWORD,
    heap: 0.75,
    scale: 1.0,
    moves: Moves {
        beat: 0.0,
        asleep: Stance {
            shift: vec3(0.0, -0.5, 0.05),
            lean: -0.45,
            step: -0.85,
            grip: vec3(-0.1, 0.6, 1.05),
            aim: vec3(0.0, -1.5, 0.0),
            hand: vec3(0.0, 1.12, -0.58),
            ..Stance::PLAIN
        },
        guard: Stance {
            shift: vec3(0.0, -0.06, 0.0),
            twist: 0.25,
            lean: -0.1,
            step: 0.4,
            grip: vec3(-0.75, 0.58, 1.05),
            aim: vec3(-0.55, 0.65, 0.6),
            hand: vec3(-0.48, 0.98, -0.1),
            ..Stance::PLAIN
        },
        blow: Blow {
            wound: Stance {
                shift: vec3(0.08, -0.2, 0.12),
                twist: -0.7,
                lean: 0.15,
                step: -0.8,
                grip: vec3(-1.95, 0.8, 1.8),
                aim: vec3(-1.8, 0.75, 1.4),
                hand: vec3(-0.72, 1.4, -0.5),
                ..Stance::PLAIN
            },
            swing: &[(1.3, slash(-0.96)), (1.5, slash(0.0)), (1.7, slash(0.96)), (2.0, slash(1.15))],
        },
    },
};

/// Lunging, with the sword level and at full stretch along `bearing`.
const fn slash(bearing: f32) -> Stance {
    Stance {
        shift: vec3(-0.14 * bearing, -0.22, -0.22),
        twist: 0.4 + 0.75 * bearing,
        lean: -0.32,
        step: 0.9,
        grip: vec3(bearing, 1.0, 1.15),
        aim: vec3(bearing, 0.0, 0.0),
        size: 1.0,
        hand: vec3(-0.6, 1.15, 0.15 + 0.3 * bearing),
    }
}

pub fn dress(hide: &mut SkinBuilder) {
    frame(hide);
    hide.rigid(HEAD, crest);
    hide.rigid(WEAPON, sword);
    hide.rigid(fire(WEAPON), |b| curve(b, -0.85, 0.45, FIRE));
}

/// The masked head, the skirt and the limbs, which every warden of this build has.
pub fn frame(hide: &mut SkinBuilder) {
    hide.rigid(HIPS, skirt);
    hide.rigid(HEAD, head);
    hide.rigid_pair([fire(HEAD); 2], |b| {
        b.face([vec3(0.015, 1.775, -0.182), vec3(0.125, 1.85, -0.105), vec3(0.11, 1.775, -0.115)], FIRE);
    });
    hide.rigid_pair(UPPER_ARMS, |b| {
        tube(b, 5, &[(ARM[0], 0.095), (ARM[1] + Vec3::Y * 0.05, 0.06)], BLACK_CLAY);
        let pauldron = [(vec3(0.24, 1.46, 0.0), 0.0), (vec3(0.35, 1.53, 0.0), 0.15), (vec3(0.58, 1.7, 0.0), 0.0)];
        tube(b, 5, &pauldron, BLACK_CLAY);
    });
    hide.rigid_pair(FOREARMS, |b| {
        tube(b, 5, &[(ARM[1], 0.03), (ARM[1] - Vec3::Y * 0.08, 0.095), (ARM[2], 0.05)], BLACK_CLAY);
        bead(b, ARM[2], 0.085, WHITE_CLAY);
    });
    hide.rigid_pair(THIGHS, |b| tube(b, 5, &[(LEG[0], 0.125), (LEG[1] + Vec3::Y * 0.05, 0.075)], BLACK_CLAY));
    hide.rigid_pair(SHINS, |b| {
        tube(b, 5, &[(LEG[1], 0.04), (LEG[1] - Vec3::Y * 0.09, 0.11), (LEG[2], 0.05)], BLACK_CLAY);
        spike(b, LEG[1] + vec3(0.0, -0.16, -0.05), LEG[1] + vec3(0.0, 0.1, -0.15), 0.07, WHITE_CLAY);
    });
    hide.rigid_pair(FEET, |b| {
        let sole = |z: f32, y: f32| vec3(LEG[2].x, y, z);
        tube(b, 4, &[(sole(0.13, 0.03), 0.0), (sole(0.0, 0.07), 0.11), (sole(-0.32, 0.02), 0.0)], BLACK_CLAY);
    });
}

/// A belt, with pointed plates that hang from it.
fn skirt(b: &mut Builder) {
    stack(b, 6, &[(0.19, 0.96, WHITE_CLAY), (0.15, 1.05, BLACK_CLAY)], 0.0);
    for turns in (0..6u8).map(|i| f32::from(i) / 6.0) {
        let edge = |off: f32, out: f32, y: f32| round(turns + off, out).with_y(y);
        let (left, right) = (edge(-0.07, 0.3, 0.76), edge(0.07, 0.3, 0.76));
        b.face([edge(-0.08, 0.18, 0.97), left, right, edge(0.08, 0.18, 0.97)], BLACK_CLAY);
        b.face([left, edge(0.0, 0.36, 0.6), right], BROWN_CLAY);
    }
}

fn head(b: &mut Builder) {
    let tiers = [(0.0, 1.6), (0.14, 1.74), (0.15, 1.87), (0.08, 1.96)];
    stack(b, 6, &tiers.map(|(radius, y)| (radius, y, BLACK_CLAY)), 0.0);
    b.both_sides(|b, _| {
        let mask = [vec3(0.0, 1.58, -0.16), vec3(0.0, 1.93, -0.175), vec3(0.15, 1.9, -0.065), vec3(0.14, 1.73, -0.075)];
        b.face(mask, WHITE_CLAY);
    });
}

/// A fan of blades from brow to nape.
fn crest(b: &mut Builder) {
    for (radians, length) in [(0.3, 0.34), (-0.2, 0.46), (-0.7, 0.52), (-1.2, 0.5), (-1.7, 0.42)] {
        let way = Vec2::from_angle(radians);
        let along = |metres: f32| vec3(0.0, 1.83, 0.0) + vec3(0.0, way.x, -way.y) * metres;
        let rings =
            [(0.08, [0.04, 0.05], BLACK_CLAY), (0.55 * length, [0.06, 0.1], WHITE_CLAY), (length, [0.0; 2], FIRE)];
        loft(b, 4, &rings.map(|(metres, girth, paint)| (along(metres).into(), girth, paint)));
    }
}

fn sword(b: &mut Builder) {
    tube(b, 4, &[(Vec3::Z * 0.28, 0.0), (Vec3::Z * 0.2, 0.05), (Vec3::NEG_Z * 0.1, 0.035)], BLACK_CLAY);
    b.both_sides(|b, _| spike(b, Vec3::NEG_Z * 0.12, vec3(0.2, 0.0, -0.18), 0.07, BLACK_CLAY));
    curve(b, 0.0, 1.0, WHITE_CLAY);
}

/// The sweep of the blade, moved `aside` by a share of its half width, and with a share of its girth.
fn curve(b: &mut Builder, aside: f32, girth: f32, paint: Paint) {
    let rings = [(0.0, 0.08, 0.06), (-0.11, 0.35, 0.08), (-0.16, 0.6, 0.1), (-0.13, 0.82, 0.11), (0.0, 1.0, 0.0)];
    let ring = |(x, share, half): (f32, f32, f32)| {
        ([x + aside * half, 0.0, -share * SWORD], [half * girth, 0.4 * half], paint)
    };
    loft(b, 4, &rings.map(ring));
}
