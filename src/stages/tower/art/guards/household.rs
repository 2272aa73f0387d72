//! The guards who are not soldiers. Each moves as the swordsman does, and is told by its hat and its tool.

use super::body::{Body, EYES, Moves, PLUME};
use super::paints::*;
use super::parts::{eyes, face, knob, profile};
use super::{archer, sword};
use crate::art::biped::*;
use crate::art::forms::{spike, stack, tube};
use crate::art::rig::SkinBuilder;
use crate::art::{Builder, Paint};
use glam::{Vec3, vec3};

const YELLOW: Paint = Paint::hex(0xF0C030).glowing(0.4);
const OCHRE: Paint = Paint::hex(0xD87828).glowing(0.35);
const PLUM: Paint = Paint::hex(0x682858).glowing(0.35);
const HEAD_AT: Vec3 = vec3(0.0, 1.64, -0.04);

const LANKY: Body =
    Body { legs: archer::BODY.legs, waist: archer::BODY.waist, girth: 0.7, armour: CRIMSON, ..sword::BODY };

/// Striped, under a tall bearskin, with a beater for the gong.
pub const SENTRY: Body = Body { dress: sentry, ..LANKY };
/// In a long coat and a stovepipe hat, with a wick on a pole.
pub const LAMPLIGHTER: Body = Body {
    dress: lamplighter,
    armour: OCHRE,
    moves: Moves { at_ease: Stance { aim: vec3(0.0, 1.85, 0.0), ..sword::BODY.moves.at_ease }, ..sword::BODY.moves },
    ..LANKY
};
/// Stout, in tails and a wig, with a cane.
pub const STEWARD: Body = Body { dress: steward, girth: 1.1, armour: CREAM, back: 0.4, ..sword::BODY };

fn head(hide: &mut SkinBuilder, nose: f32, hat: fn(&mut Builder)) {
    hide.rigid(HEAD, |b| face(b, HEAD_AT, 0.21, nose));
    hide.rigid(HEAD, |b| b.at(HEAD_AT, hat));
    hide.rigid(EYES, |b| eyes(b, sword::BODY.eyes, 0.21));
}

fn pole(b: &mut Builder, length: f32, paint: Paint) {
    tube(b, 4, &[(Vec3::Z * 0.25, 0.045), (Vec3::NEG_Z * length, 0.045)], paint);
}

fn sentry(hide: &mut SkinBuilder) {
    hide.rigid(HIPS, |b| stack(b, 6, &[(0.0, 0.8, WINE), (0.27, 0.76, CRIMSON), (0.2, 1.02, CRIMSON)], 0.0));
    let stripes =
        [(0.21, 0.95, YELLOW), (0.23, 1.08, CRIMSON), (0.26, 1.2, YELLOW), (0.29, 1.32, CRIMSON), (0.1, 1.52, CRIMSON)];
    hide.rigid(CHEST, |b| stack(b, 6, &stripes, 0.0));
    head(hide, 0.2, |b| {
        stack(
            b,
            6,
            &[(0.25, 0.1, YELLOW), (0.27, 0.2, WINE), (0.31, 0.62, WINE), (0.2, 0.82, WINE), (0.0, 0.86, WINE)],
            0.0,
        );
        b.both_sides(|b, _| {
            b.at(Vec3::X * 0.24, |b| profile(b, &[[0.0, -0.14], [0.06, 0.04], [-0.1, 0.16], [-0.2, 0.0]], 0.03, NOSE))
        });
    });
    hide.rigid(WEAPON, |b| {
        pole(b, 1.1, OAK);
        knob(b, Vec3::NEG_Z * 1.15, 0.24, YELLOW);
    });
}

fn lamplighter(hide: &mut SkinBuilder) {
    hide.rigid(HIPS, |b| stack(b, 6, &[(0.0, 0.6, WINE), (0.38, 0.4, OCHRE), (0.2, 1.02, OCHRE)], 0.0));
    hide.rigid(CHEST, |b| {
        stack(b, 6, &[(0.21, 0.95, OCHRE), (0.24, 1.2, WINE), (0.38, 1.18, CRIMSON), (0.1, 1.52, CRIMSON)], 0.0)
    });
    head(hide, 0.36, |b| {
        stack(
            b,
            6,
            &[
                (0.0, 0.12, IRON),
                (0.42, 0.12, IRON),
                (0.2, 0.17, CRIMSON),
                (0.2, 0.28, IRON),
                (0.25, 0.66, IRON),
                (0.0, 0.66, IRON),
            ],
            0.0,
        );
        profile(b, &[[0.02, -0.1], [0.2, -0.55], [0.24, -0.12]], 0.14, CREAM);
    });
    hide.rigid(WEAPON, |b| {
        pole(b, 1.35, BRASS);
        tube(b, 4, &[(Vec3::NEG_Z * 1.33, 0.0), (Vec3::NEG_Z * 1.42, 0.11), (Vec3::NEG_Z * 1.75, 0.0)], LIGHT);
    });
}

fn steward(hide: &mut SkinBuilder) {
    hide.rigid(HIPS, |b| {
        stack(b, 8, &[(0.0, 0.68, PLUM), (0.34, 0.72, PLUM), (0.46, 0.98, PLUM)], 0.0);
        profile(b, &[[-0.2, 1.0], [-0.45, 1.0], [-0.72, 0.35], [-0.3, 0.6]], 0.26, PLUM);
    });
    hide.rigid(CHEST, |b| {
        stack(b, 8, &[(0.46, 0.95, CRIMSON), (0.45, 1.15, PLUM), (0.3, 1.42, CREAM), (0.1, 1.52, CREAM)], 0.0);
        profile(b, &[[0.36, 1.1], [0.52, 1.22], [0.25, 1.5]], 0.1, CREAM);
    });
    head(hide, 0.24, |b| {
        stack(b, 6, &[(0.25, 0.1, CREAM), (0.27, 0.26, CREAM), (0.0, 0.42, CREAM)], 0.0);
        [0.02, -0.18].into_iter().for_each(|y| {
            tube(
                b,
                5,
                &[
                    (vec3(-0.3, y, 0.16), 0.0),
                    (vec3(-0.26, y, 0.16), 0.13),
                    (vec3(0.26, y, 0.16), 0.13),
                    (vec3(0.3, y, 0.16), 0.0),
                ],
                CREAM,
            )
        });
    });
    hide.rigid(PLUME, |b| spike(b, vec3(0.0, 1.85, 0.15), vec3(0.0, 1.6, 0.62), 0.09, CRIMSON));
    hide.rigid(WEAPON, |b| pole(b, 1.35, BRASS));
}
