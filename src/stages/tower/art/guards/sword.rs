//! The swordsman: a pigeon chest, a big nose, and a beaked morion whose plume streams behind.

use super::body::{Body, EYES, Moves, PLUME};
use super::paints::*;
use super::parts::{eyes, face, profile};
use crate::art::Builder;
use crate::art::biped::*;
use crate::art::forms::{loft, spike, stack, tube};
use crate::art::rig::SkinBuilder;
use glam::{Vec3, vec3};

const SWORD: f32 = 1.35;
/// Lunging, with the sword level and at full stretch.
const CUT: Stance = Stance {
    shift: vec3(0.0, -0.2, -0.3),
    twist: 0.55,
    lean: -0.42,
    step: 1.0,
    grip: vec3(0.0, 2.5 - SWORD, 1.15),
    hand: vec3(-0.55, 1.0, -0.1),
    ..Stance::PLAIN
};
const FOLLOWED: Stance = Stance { lean: -0.55, grip: vec3(0.15, 1.0, 0.75), aim: vec3(0.15, -0.48, 0.0), ..CUT };

pub const BODY: Body = Body {
    dress,
    waist: vec3(0.0, 0.9, 0.0),
    neck: vec3(0.0, 1.48, 0.0),
    eyes: vec3(0.0, 1.67, -0.04),
    crown: vec3(0.0, 1.95, 0.08),
    arm: [vec3(0.33, 1.33, 0.0), vec3(0.35, 1.0, 0.0), vec3(0.35, 0.62, 0.0)],
    legs: Legs {
        rest: [vec3(0.14, 0.86, 0.0), vec3(0.16, 0.47, -0.04), vec3(0.17, 0.1, 0.0)],
        stride: 1.8,
        waddle: 0.04,
    },
    girth: 1.0,
    armour: STEEL,
    back: 0.27,
    weapon_length: SWORD,
    weapon_bulk: 0.05,
    weapon_roll: 2.2,
    moves: Moves {
        at_ease: Stance {
            lean: 0.05,
            step: -0.2,
            grip: vec3(-1.15, 0.5, 1.06),
            aim: vec3(0.0, 2.42, 0.0),
            hand: vec3(-0.25, 1.25, -0.68),
            ..Stance::PLAIN
        },
        ready: Stance {
            shift: vec3(0.0, -0.08, 0.0),
            lean: -0.2,
            step: 0.55,
            grip: vec3(-0.55, 0.68, 1.12),
            aim: vec3(0.0, 0.72, 0.0),
            hand: vec3(-0.3, 1.08, -0.72),
            ..Stance::PLAIN
        },
        blow: Blow {
            wound: Stance {
                shift: vec3(0.0, -0.12, 0.16),
                twist: -0.6,
                lean: 0.32,
                step: -0.9,
                grip: vec3(-2.6, 0.68, 1.9),
                aim: vec3(0.0, 2.1, 0.0),
                hand: vec3(-0.25, 1.35, -0.55),
                ..Stance::PLAIN
            },
            swing: &[
                (1.3, Stance { twist: 0.1, lean: -0.15, grip: vec3(-0.5, 0.7, 1.75), aim: vec3(0.0, 1.1, 0.0), ..CUT }),
                (1.5, CUT),
                (1.7, FOLLOWED),
                (2.0, FOLLOWED),
            ],
        },
    },
};

fn dress(hide: &mut SkinBuilder) {
    hide.rigid(HIPS, |b| {
        let skirt = [(0.0, 0.7, WINE), (0.37, 0.6, BRASS), (0.35, 0.66, CRIMSON), (0.25, 0.96, CRIMSON)];
        stack(b, 8, &skirt, 0.0);
    });
    hide.rigid(CHEST, chest);
    hide.rigid(HEAD, head);
    hide.rigid(HEAD, morion);
    hide.rigid(EYES, |b| eyes(b, BODY.eyes, 0.21));
    hide.rigid(PLUME, plume);
    hide.rigid(WEAPON, sword);
}

fn chest(b: &mut Builder) {
    let rings = [
        ([0.0, 0.86, 0.0], [0.28, 0.27], LEATHER),
        ([0.0, 0.98, -0.01], [0.29, 0.28], CRIMSON),
        ([0.0, 1.2, -0.06], [0.35, 0.35], CRIMSON),
        ([0.0, 1.39, -0.02], [0.3, 0.26], STEEL),
        ([0.0, 1.5, 0.0], [0.1, 0.1], STEEL),
    ];
    loft(b, 8, &rings);
}

fn head(b: &mut Builder) {
    face(b, vec3(0.0, 1.64, -0.04), 0.21, 0.27);
    b.both_sides(|b, _| {
        let moustache =
            [(vec3(0.0, 1.56, -0.27), 0.03), (vec3(0.13, 1.52, -0.22), 0.06), (vec3(0.27, 1.57, -0.1), 0.0)];
        tube(b, 4, &moustache, LEATHER);
    });
    profile(b, &[[-0.27, 1.52], [-0.05, 1.5], [0.05, 1.8], [-0.24, 1.8]], 0.26, LEATHER);
}

fn morion(b: &mut Builder) {
    let brim = [(0.33, 1.8, 0.0), (0.2, 1.76, 0.26), (-0.04, 1.76, 0.35), (-0.3, 1.8, 0.22), (-0.62, 1.93, 0.0)];
    loft(b, 4, &brim.map(|(z, y, half)| ([0.0, y, z], [half, 0.15 * half], STEEL)));
    b.lathe(vec3(0.0, 1.77, -0.03), 8, &[[0.24, 0.0], [0.19, 0.14], [0.0, 0.23]], STEEL);
    profile(b, &[[0.26, 1.85], [0.17, 2.01], [0.02, 2.07], [-0.13, 2.02], [-0.2, 1.85]], 0.06, BRASS);
}

fn plume(b: &mut Builder) {
    let plume = [(0.08, 1.95, 0.03), (0.24, 2.14, 0.11), (0.48, 2.16, 0.12), (0.72, 1.96, 0.0)];
    tube(b, 4, &plume.map(|(z, y, radius)| (vec3(0.0, y, z), radius)), CRIMSON);
}

fn sword(b: &mut Builder) {
    let blade = [[0.14, -0.06], [SWORD - 0.25, -0.095], [SWORD, 0.0], [SWORD - 0.25, 0.095], [0.14, 0.06]];
    profile(b, &blade, 0.035, STEEL.glowing(0.5));
    profile(b, &[[0.1, 0.0], [0.19, -0.24], [0.2, 0.0], [0.19, 0.24]], 0.06, BRASS);
    spike(b, Vec3::ZERO, Vec3::Z * 0.26, 0.08, BRASS);
}
