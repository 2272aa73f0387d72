//! The archer: lean and stooped, with a trailing hood, a peaked cap and a big crossbow.

use super::body::{Body, EYES, LOAD, Moves, PLUME};
use super::paints::*;
use super::parts::{eyes, face, profile};
use crate::art::biped::*;
use crate::art::forms::{loft, spike, stack, tube};
use crate::art::rig::SkinBuilder;
use crate::art::{Builder, Paint};
use glam::{Vec3, vec3};

/// Its hood and cap, which tell it from a swordsman at a glance.
const MOSS: Paint = Paint::hex(0x5C9A3C).glowing(0.4);
const STOCK: f32 = 1.1;
/// The middle of the string once it is loosed. The bow stands upright, as a level one is a line from the side.
pub const STRING: Vec3 = vec3(0.0, 0.0, -0.7);
/// Metres from there to each end.
const SPAN: f32 = 0.58;
/// Down on one knee, with the crossbow level.
const AIMING: Stance = Stance {
    shift: vec3(0.0, -0.38, 0.05),
    twist: -0.35,
    lean: -0.2,
    step: -1.15,
    grip: vec3(-0.6, 0.34, 1.15),
    hand: vec3(0.08, 1.03, -0.66),
    ..Stance::PLAIN
};
const KICKED: Stance = Stance {
    shift: vec3(0.0, -0.34, 0.16),
    lean: 0.2,
    grip: vec3(-1.1, 0.26, 1.2),
    aim: vec3(0.0, 0.5, 0.0),
    hand: vec3(0.05, 1.25, -0.45),
    ..AIMING
};

pub const BODY: Body = Body {
    dress,
    waist: vec3(0.0, 0.98, 0.0),
    neck: vec3(0.0, 1.48, -0.04),
    eyes: vec3(0.0, 1.64, -0.1),
    crown: vec3(0.0, 1.85, -0.06),
    arm: [vec3(0.25, 1.35, 0.0), vec3(0.27, 1.01, 0.0), vec3(0.27, 0.62, 0.0)],
    legs: Legs {
        rest: [vec3(0.1, 0.95, 0.0), vec3(0.12, 0.52, -0.04), vec3(0.13, 0.1, 0.0)],
        stride: 1.9,
        waddle: 0.02,
    },
    girth: 0.75,
    armour: STEEL,
    back: 0.22,
    weapon_length: STOCK,
    weapon_bulk: 0.1,
    weapon_roll: 1.4,
    moves: Moves {
        at_ease: Stance {
            lean: -0.1,
            step: -0.25,
            grip: vec3(-1.15, 0.44, 1.15),
            // The crossbow is laid flat, or it would seem to be aimed behind.
            aim: vec3(0.0, 2.45, 1.45),
            hand: vec3(-0.2, 1.22, -0.7),
            ..Stance::PLAIN
        },
        ready: Stance {
            shift: vec3(0.0, -0.06, 0.0),
            twist: -0.2,
            lean: -0.2,
            step: -0.5,
            grip: vec3(-0.7, 0.42, 1.0),
            aim: vec3(0.0, 0.7, 0.0),
            hand: vec3(0.05, 1.1, -0.68),
            ..Stance::PLAIN
        },
        blow: Blow { wound: AIMING, swing: &[(1.5, AIMING), (1.65, KICKED), (2.0, Stance { lean: 0.0, ..KICKED })] },
    },
};

fn dress(hide: &mut SkinBuilder) {
    hide.rigid(HIPS, |b| {
        let skirt = [(0.0, 0.82, WINE), (0.27, 0.72, BRASS), (0.255, 0.77, CRIMSON), (0.17, 1.02, CRIMSON)];
        stack(b, 6, &skirt, 0.0);
    });
    hide.rigid(CHEST, chest);
    hide.rigid(HEAD, head);
    hide.rigid(HEAD, cap);
    hide.rigid(EYES, |b| eyes(b, BODY.eyes, 0.18));
    hide.rigid(PLUME, feather);
    hide.rigid(WEAPON, crossbow);
    hide.rigid(LOAD, load);
}

fn chest(b: &mut Builder) {
    let tiers = [(0.22, 0.95, LEATHER), (0.2, 1.04, CRIMSON), (0.24, 1.28, WINE), (0.3, 1.27, MOSS), (0.1, 1.52, MOSS)];
    stack(b, 6, &tiers, 0.0);
    let (foot, mouth) = (vec3(-0.12, 0.7, 0.1), vec3(-0.12, 1.02, 0.4));
    tube(b, 4, &[(foot, 0.06), (mouth, 0.1)], OAK);
    tube(b, 4, &[(mouth, 0.05), (foot.lerp(mouth, 1.3), 0.11), (foot.lerp(mouth, 1.45), 0.0)], CREAM);
}

fn head(b: &mut Builder) {
    face(b, vec3(0.0, 1.61, -0.1), 0.18, 0.32);
    profile(b, &[[0.12, 1.45], [0.36, 1.37], [0.24, 1.53]], 0.07, OAK);
    let hood = [(-0.1, 1.6, 0.225), (0.1, 1.62, 0.2), (0.3, 1.58, 0.07), (0.5, 1.3, 0.0)];
    tube(b, 6, &hood.map(|(z, y, radius)| (vec3(0.0, y, z), radius)), MOSS);
}

fn cap(b: &mut Builder) {
    let rings = [(0.26, 1.86, [0.0; 2]), (0.1, 1.8, [0.22, 0.11]), (-0.16, 1.79, [0.23, 0.1]), (-0.62, 1.73, [0.0; 2])];
    loft(b, 6, &rings.map(|(z, y, girth)| ([0.0, y, z], girth, MOSS)));
}

fn feather(b: &mut Builder) {
    profile(b, &[[0.06, 1.85], [-0.1, 2.1], [-0.34, 2.22], [-0.58, 2.22], [-0.3, 2.02]], 0.04, CREAM);
}

fn crossbow(b: &mut Builder) {
    let stock = [(0.32, -0.06, 0.0), (0.28, -0.06, 0.13), (0.0, -0.02, 0.07), (-1.0, -0.02, 0.07), (-STOCK, 0.0, 0.0)];
    loft(b, 4, &stock.map(|(z, y, half)| ([0.0, y, z], [0.6 * half, half], OAK)));
    let bow = [(-1.06, 0.04, 0.0), (-0.65, -0.18, 0.06), (0.0, -0.29, 0.08), (0.65, -0.18, 0.06), (1.06, 0.04, 0.0)];
    tube(b, 4, &bow.map(|(share, z, radius)| (STRING + vec3(0.0, share * SPAN, z), radius)), STEEL.glowing(0.5));
}

fn load(b: &mut Builder) {
    let nock = vec3(0.0, 0.06, -0.22);
    for end in [-SPAN, SPAN] {
        b.rod(nock, STRING + Vec3::Y * end, 0.022, CREAM);
    }
    b.rod(nock, nock.with_z(-STOCK), 0.04, CREAM);
    spike(b, nock.with_z(-STOCK), nock.with_z(-STOCK - 0.2), 0.08, STEEL.glowing(0.5));
}
