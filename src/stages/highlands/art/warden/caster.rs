//! The ember thrower: a white bell that hovers, with a dark hood and a spiked ring behind it.

use super::body::*;
use crate::art::biped::*;
use crate::art::forms::{Tier, crag, loft, round, spike, stack, tube};
use crate::art::rig::SkinBuilder;
use crate::art::{Builder, Paint};
use crate::stages::highlands::art::clay::Pot;
use crate::stages::highlands::art::paints::*;
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::TAU;

const ARM: [Vec3; 3] = [vec3(0.27, 1.52, 0.0), vec3(0.3, 1.14, 0.0), vec3(0.3, 0.7, 0.0)];
const HALO: Vec3 = vec3(0.0, 1.88, 0.16);
const TRUNK: [Tier; 7] = [
    (0.56, 0.26, BLACK_CLAY),
    (0.46, 0.46, WHITE_CLAY),
    (0.39, 0.64, WHITE_CLAY),
    (0.33, 0.95, WHITE_CLAY),
    (0.26, 1.12, WHITE_CLAY),
    (0.22, 1.42, BLACK_CLAY),
    (0.1, 1.62, BLACK_CLAY),
];
const HURLING: Stance = Stance {
    shift: vec3(0.0, -0.05, -0.15),
    lean: -0.35,
    grip: vec3(0.0, 1.0, 1.4),
    size: 0.75,
    hand: vec3(-0.2, 1.38, -0.98),
    ..Stance::PLAIN
};
/// The ember has left its hands, and the next has not yet grown.
const EMPTY: Stance = Stance { size: 0.01, ..HURLING };

pub const BODY: Body = Body {
    trunk: Pot { tiers: &TRUNK, depth: 1.0, crack: 0.06 },
    dress,
    waist: vec3(0.0, 1.1, 0.0),
    heart: vec3(0.0, 1.1, 0.0),
    neck: vec3(0.0, 1.62, 0.0),
    arm: ARM,
    legs: None,
    knuckle: 0.07,
    hold: Hold::Conjured,
    weapon_length: 0.0,
    heap: 0.8,
    scale: 1.0,
    moves: Moves {
        beat: 0.0,
        asleep: Stance {
            shift: vec3(0.0, -0.5, 0.0),
            lean: -0.2,
            grip: vec3(0.0, 0.4, 0.7),
            size: 0.01,
            hand: vec3(-0.06, 0.72, -0.5),
            ..Stance::PLAIN
        },
        guard: Stance { grip: vec3(0.0, 0.58, 1.28), size: 0.32, hand: vec3(-0.26, 1.18, -0.55), ..Stance::PLAIN },
        blow: Blow {
            wound: Stance {
                shift: vec3(0.0, 0.25, 0.08),
                lean: 0.18,
                grip: vec3(0.0, 0.05, 3.0),
                aim: vec3(2.0, 0.0, 0.0),
                hand: vec3(-0.74, 2.42, 0.0),
                ..Stance::PLAIN
            },
            swing: &[
                (1.28, Stance { lean: -0.1, grip: vec3(0.0, 0.8, 2.4), hand: vec3(-0.4, 2.05, -0.65), ..HURLING }),
                (1.5, HURLING),
                (1.52, EMPTY),
                (2.0, Stance { lean: -0.42, hand: vec3(-0.5, 1.0, -0.75), ..EMPTY }),
            ],
        },
    },
};

fn dress(hide: &mut SkinBuilder) {
    hide.rigid(CHEST, mantle);
    hide.rigid(fire(CHEST), |b| stack(b, 5, &[(0.0, 0.0, WHITE_HEAT), (0.3, 0.32, FIRE)], 0.0));
    hide.rigid(HEAD, hood);
    hide.rigid(HEAD, halo);
    hide.rigid(fire(HEAD), |b| {
        ring(b, 0.3, 0.028, FIRE);
        b.turned(vec3(0.0, 1.8, -0.185), 180.0, |b| b.disc(Vec3::ZERO, 0.07, 4, FIRE));
    });
    hide.rigid(fire(WEAPON), ember);
    hide.rigid_pair(UPPER_ARMS, |b| tube(b, 5, &[(ARM[0], 0.09), (ARM[1] + Vec3::Y * 0.04, 0.07)], BLACK_CLAY));
    hide.rigid_pair(FOREARMS, |b| {
        let sleeve = [(1.1, 0.06, BLACK_CLAY), (0.88, 0.15, WHITE_CLAY), (0.82, 0.18, BLACK_CLAY), (0.86, 0.0, FIRE)];
        loft(b, 6, &sleeve.map(|(y, radius, paint)| ([ARM[2].x, y, 0.0], [radius; 2], paint)));
        for x in [-0.07, 0.0, 0.07] {
            spike(b, ARM[2] + vec3(0.5 * x, 0.15, 0.0), ARM[2] + vec3(1.5 * x, -0.1, 0.0), 0.045, BLACK_CLAY);
        }
    });
}

fn mantle(b: &mut Builder) {
    b.scaled(vec3(1.0, 1.0, 0.72), |b| {
        stack(b, 8, &[(0.2, 1.3, BLACK_CLAY), (0.44, 1.45, BLACK_CLAY), (0.12, 1.68, BLACK_CLAY)], 0.0);
    });
}

fn hood(b: &mut Builder) {
    let tiers = [(0.11, 1.62), (0.19, 1.76), (0.16, 1.94), (0.0, 2.14)];
    stack(b, 6, &tiers.map(|(radius, y)| (radius, y, BLACK_CLAY)), 0.0);
    b.turned(vec3(0.0, 1.79, -0.175), 180.0, |b| {
        b.scaled(vec3(0.75, 1.15, 1.0), |b| b.disc(Vec3::ZERO, 0.15, 6, WHITE_CLAY));
    });
}

/// The point on the halo `turns` from its top.
fn on_halo(turns: f32, radius: f32) -> Vec3 {
    HALO + (Vec2::from_angle(turns * TAU).perp() * radius).extend(0.0)
}

fn ring(b: &mut Builder, radius: f32, half: f32, paint: Paint) {
    for turns in (0..10u8).map(|i| f32::from(i) / 10.0) {
        tube(b, 3, &[turns - 0.004, turns + 0.104].map(|turns| (on_halo(turns, radius), half)), paint);
    }
}

fn halo(b: &mut Builder) {
    ring(b, 0.37, 0.06, BLACK_CLAY);
    for (turns, tip) in [(-0.2, 0.62), (-0.1, 0.54), (0.0, 0.6), (0.1, 0.54), (0.2, 0.62)] {
        spike(b, on_halo(turns, 0.37), on_halo(turns, tip), 0.07, BLACK_CLAY);
    }
}

pub fn ember(b: &mut Builder) {
    let rings = [[0.0, -0.36], [0.3, -0.18], [0.32, 0.16], [0.0, 0.36]];
    crag(b, 6, &rings, 0.1, |_, _| WHITE_HEAT);
    for i in (0..8u8).map(f32::from) {
        let way = round(0.382 * i, 1.0).with_y(0.4 * i - 1.3).normalize();
        spike(b, way * 0.22, way * 0.56, 0.16, FIRE);
    }
}
