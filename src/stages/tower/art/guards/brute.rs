//! The brute: dark plate on short legs, with a snouted bucket helm and a bell on a pole.

use super::body::{Body, EYES, Moves, PLUME};
use super::paints::*;
use super::parts::{eyes, profile};
use crate::art::Builder;
use crate::art::biped::*;
use crate::art::forms::{loft, stack, tube};
use crate::art::rig::SkinBuilder;
use glam::{Vec3, vec3};
use std::f32::consts::PI;

const MAUL: f32 = 1.5;
const HELM: Vec3 = vec3(0.0, 2.04, -0.2);
const SLAM: Stance = Stance {
    shift: vec3(0.0, -0.2, -0.35),
    twist: 0.35,
    lean: -0.62,
    step: 0.9,
    grip: vec3(0.0, 1.54, 0.85),
    aim: vec3(0.0, -0.235, 0.0),
    hand: vec3(-0.95, 1.2, -0.75),
    ..Stance::PLAIN
};

pub const BODY: Body = Body {
    dress,
    waist: vec3(0.0, 0.95, 0.0),
    neck: vec3(0.0, 2.1, -0.15),
    eyes: vec3(0.0, HELM.y + 0.325, HELM.z),
    crown: vec3(0.0, HELM.y + 0.54, HELM.z),
    arm: [vec3(0.66, 1.84, 0.0), vec3(0.72, 1.3, 0.0), vec3(0.72, 0.7, 0.0)],
    legs: Legs {
        rest: [vec3(0.3, 0.88, 0.0), vec3(0.33, 0.48, -0.06), vec3(0.35, 0.14, 0.0)],
        stride: 1.8,
        waddle: 0.08,
    },
    girth: 2.0,
    armour: PLATE,
    back: 0.52,
    weapon_length: MAUL,
    weapon_bulk: 0.62,
    weapon_roll: PI,
    moves: Moves {
        at_ease: Stance {
            step: -0.3,
            grip: vec3(-1.2, 0.92, 1.7),
            aim: vec3(0.0, 2.72, 0.0),
            hand: vec3(-0.5, 1.62, -1.1),
            ..Stance::PLAIN
        },
        ready: Stance {
            shift: vec3(0.0, -0.08, 0.0),
            lean: -0.18,
            step: 0.6,
            grip: vec3(-0.85, 1.0, 1.3),
            aim: vec3(0.0, 0.85, 0.0),
            hand: vec3(-0.55, 1.35, -1.15),
            ..Stance::PLAIN
        },
        blow: Blow {
            wound: Stance {
                shift: vec3(0.0, -0.08, 0.15),
                twist: -0.4,
                lean: 0.36,
                step: -1.0,
                grip: vec3(-2.3, 0.8, 2.8),
                aim: vec3(0.0, 2.95, 0.0),
                hand: vec3(-0.5, 2.0, -0.85),
                ..Stance::PLAIN
            },
            swing: &[
                (1.3, Stance { twist: 0.0, lean: -0.25, grip: vec3(-0.6, 1.2, 1.8), aim: vec3(0.0, 1.0, 0.0), ..SLAM }),
                (1.5, SLAM),
                (1.62, Stance { lean: -0.68, aim: vec3(0.0, -0.12, 0.0), ..SLAM }),
                (2.0, SLAM),
            ],
        },
    },
};

fn dress(hide: &mut SkinBuilder) {
    hide.rigid(HIPS, |b| {
        let skirt = [(0.0, 0.7, WINE), (0.66, 0.56, BRASS), (0.64, 0.64, CRIMSON), (0.52, 1.05, CRIMSON)];
        stack(b, 8, &skirt, 0.0);
    });
    hide.rigid(CHEST, barrel);
    hide.rigid(HEAD, |b| b.at(HELM, helm));
    hide.rigid(EYES, |b| eyes(b, BODY.eyes, 0.3));
    hide.rigid(PLUME, |b| b.at(HELM, tuft));
    hide.rigid(WEAPON, maul);
}

fn barrel(b: &mut Builder) {
    let rings = [
        (0.88, -0.04, 0.55, LEATHER),
        (1.06, -0.05, 0.54, PLATE),
        (1.32, -0.06, 0.6, IRON),
        (1.47, -0.08, 0.68, WINE),
        (1.84, -0.06, 0.76, PLATE),
        (2.1, -0.04, 0.56, IRON),
        (2.16, -0.04, 0.0, IRON),
    ];
    loft(b, 8, &rings.map(|(y, z, radius, paint)| ([0.0, y, z], [radius, 0.95 * radius], paint)));
}

fn helm(b: &mut Builder) {
    let tiers = [(0.34, 0.0, PLATE), (0.3, 0.26, SOOT), (0.3, 0.39, BRASS), (0.32, 0.44, PLATE), (0.26, 0.56, PLATE)];
    stack(b, 6, &tiers, 0.0);
    profile(b, &[[-0.31, 0.1], [-0.05, 0.1], [0.02, 0.42], [-0.31, 0.42]], 0.36, PLATE);
    tube(b, 4, &[(vec3(0.0, 0.15, -0.2), 0.2), (vec3(0.0, 0.08, -0.72), 0.0)], PLATE);
}

fn tuft(b: &mut Builder) {
    let tuft = [(0.0, 0.54, 0.04), (0.16, 0.7, 0.13), (0.62, 0.58, 0.0)];
    tube(b, 4, &tuft.map(|(z, y, radius)| (vec3(0.0, y, z), radius)), BRASS);
}

fn maul(b: &mut Builder) {
    tube(b, 4, &[(Vec3::Z * 0.36, 0.0), (Vec3::Z * 0.3, 0.1), (Vec3::NEG_Z * MAUL, 0.08)], OAK);
    let bell = [
        (0.0, -0.25, SOOT),
        (0.46, -0.4, BRASS),
        (0.43, -0.3, OAK),
        (0.35, -0.22, BRASS),
        (0.28, 0.2, BRASS),
        (0.15, 0.37, IRON),
        (0.06, 0.5, IRON),
    ];
    b.at(Vec3::NEG_Z * MAUL, |b| stack(b, 8, &bell, 0.0));
}
