//! The other wardens that walk: a shield and a thief on the swordsman's frame, and a ram on the kiln's.

use super::body::*;
use super::{blade, heavy};
use crate::art::Builder;
use crate::art::biped::*;
use crate::art::forms::{Tier, loft, spike, stack, tube};
use crate::stages::highlands::art::clay::Pot;
use crate::stages::highlands::art::paints::*;
use crate::stages::highlands::art::scenery::stopper;
use glam::{Vec2, Vec3, vec3};

const BARREL: [Tier; 5] = [
    (0.2, 1.0, BROWN_CLAY),
    (0.3, 1.16, BROWN_CLAY),
    (0.36, 1.32, WHITE_CLAY),
    (0.36, 1.54, BROWN_CLAY),
    (0.1, 1.66, BROWN_CLAY),
];
const BRACED: Stance = Stance {
    shift: vec3(0.0, -0.14, 0.0),
    lean: -0.18,
    step: 0.5,
    grip: vec3(-0.15, 0.55, 1.1),
    hand: vec3(-0.2, 1.15, -0.5),
    ..Stance::PLAIN
};
const SHOVE: Stance = Stance {
    shift: vec3(0.0, -0.24, -0.3),
    lean: -0.5,
    step: 1.0,
    grip: vec3(0.0, 1.15, 1.15),
    hand: vec3(-0.15, 1.2, -1.05),
    ..BRACED
};

/// Most of what shows from in front is a door of a shield.
pub const SHIELD: Body = Body {
    trunk: Pot { tiers: &BARREL, depth: 0.8, crack: 0.05 },
    dress: |hide| {
        blade::frame(hide);
        hide.rigid(HEAD, |b| {
            stack(b, 6, &[(0.36, 1.86, BROWN_CLAY), (0.15, 1.97, BROWN_CLAY), (0.0, 2.12, FIRE)], 0.0)
        });
        hide.rigid(WEAPON, shield);
        hide.rigid(fire(WEAPON), |b| b.turned(vec3(0.0, 0.1, -0.27), 180.0, |b| b.disc(Vec3::ZERO, 0.19, 6, FIRE)));
    },
    weapon_length: 0.3,
    moves: Moves {
        beat: 0.0,
        asleep: Stance { shift: vec3(0.0, -0.5, 0.05), lean: -0.3, step: -0.8, grip: vec3(0.0, 0.6, 0.85), ..BRACED },
        guard: BRACED,
        blow: Blow {
            wound: Stance {
                shift: vec3(0.0, -0.2, 0.22),
                twist: -0.6,
                lean: 0.2,
                step: -0.6,
                grip: vec3(-0.8, 0.5, 1.5),
                aim: vec3(-0.5, 0.3, 0.0),
                ..BRACED
            },
            swing: &[(1.5, SHOVE), (2.0, SHOVE)],
        },
    },
    scale: 1.05,
    ..blade::BODY
};

fn shield(b: &mut Builder) {
    let rings = [
        (-0.9, 0.0, BLACK_CLAY),
        (-0.72, 0.42, WHITE_CLAY),
        (-0.2, 0.58, BROWN_CLAY),
        (0.4, 0.6, WHITE_CLAY),
        (0.62, 0.5, BLACK_CLAY),
        (0.7, 0.0, BLACK_CLAY),
    ];
    loft(b, 6, &rings.map(|(y, half, paint)| ([0.0, y, -0.14], [half, 0.2 * half], paint)));
    b.both_sides(|b, _| spike(b, vec3(0.42, 0.5, -0.14), vec3(0.66, 0.9, -0.14), 0.1, BLACK_CLAY));
}

const PALE: [Tier; 5] = [
    (0.09, 1.0, WHITE_CLAY),
    (0.12, 1.16, WHITE_CLAY),
    (0.18, 1.3, WHITE_CLAY),
    (0.26, 1.54, BLACK_CLAY),
    (0.06, 1.66, BLACK_CLAY),
];
const BEARING: Stance = Stance {
    shift: vec3(0.0, -0.14, 0.0),
    lean: -0.3,
    grip: vec3(-0.5, 0.3, 2.1),
    hand: vec3(-0.15, 2.05, -0.25),
    ..Stance::PLAIN
};

/// Thin and long-eared, with the burning stopper held over its head.
pub const THIEF: Body = Body {
    trunk: Pot { tiers: &PALE, depth: 0.7, crack: 0.03 },
    dress: |hide| {
        blade::frame(hide);
        hide.rigid_pair([HEAD; 2], |b| spike(b, vec3(0.1, 1.86, 0.0), vec3(0.42, 2.05, 0.45), 0.09, WHITE_CLAY));
        hide.rigid(WEAPON, |b| b.scaled(Vec3::splat(0.55), stopper));
    },
    legs: Some(Legs { rest: blade::LEG, stride: 4.2, waddle: 0.02 }),
    weapon_length: 0.0,
    moves: Moves {
        beat: 0.0,
        asleep: Stance {
            shift: vec3(0.0, -0.5, 0.05),
            step: -0.8,
            grip: vec3(0.0, 0.55, 0.5),
            hand: vec3(-0.2, 0.8, -0.5),
            ..BEARING
        },
        guard: BEARING,
        blow: Blow {
            wound: Stance { lean: 0.3, twist: 0.5, hand: vec3(-0.6, 1.9, 0.5), ..BEARING },
            swing: &[(1.5, Stance { twist: -0.5, hand: vec3(-0.1, 1.4, -0.9), ..BEARING }), (2.0, BEARING)],
        },
    },
    scale: 0.9,
    ..blade::BODY
};

const ON_ALL_FOURS: Stance =
    Stance { shift: vec3(0.0, -0.08, 0.2), lean: -0.75, hand: vec3(-0.85, 0.25, -1.0), ..Stance::PLAIN };
const BUTTING: Stance =
    Stance { shift: vec3(0.0, -0.2, -0.1), lean: -1.2, step: 0.7, hand: vec3(-1.0, 0.6, 0.3), ..Stance::PLAIN };

/// Down on its knuckles, behind a plated brow and two great horns.
pub const RAM: Body = Body {
    dress: |hide| {
        heavy::limbs(hide);
        hide.rigid(HEAD, |b| {
            let skull = [
                (0.2, 0.0, BLACK_CLAY),
                (0.0, 0.5, WHITE_CLAY),
                (-0.5, 0.42, WHITE_CLAY),
                (-0.95, 0.2, BLACK_CLAY),
                (-1.0, 0.0, BLACK_CLAY),
            ];
            loft(b, 6, &skull.map(|(z, radius, paint)| ([0.0, 2.85 + 0.25 * z, z], [radius; 2], paint)));
        });
        hide.rigid_pair([HEAD; 2], horn);
        hide.rigid_pair([fire(HEAD); 2], |b| bead(b, vec3(0.3, 2.88, -0.55), 0.1, FIRE));
    },
    hold: Hold::Conjured,
    weapon_length: 0.0,
    moves: Moves {
        beat: 0.0,
        asleep: Stance { shift: vec3(0.0, -0.55, 0.2), lean: -0.9, ..ON_ALL_FOURS },
        guard: ON_ALL_FOURS,
        blow: Blow {
            wound: Stance { shift: vec3(0.0, -0.3, 0.45), lean: -1.1, step: -0.8, ..ON_ALL_FOURS },
            swing: &[(1.3, BUTTING), (1.6, Stance { lean: -0.2, ..BUTTING }), (2.0, ON_ALL_FOURS)],
        },
    },
    scale: 0.8,
    ..heavy::BODY
};

fn horn(b: &mut Builder) {
    let curl = |i: u8| {
        let (share, turn) = (f32::from(i) / 7.0, Vec2::from_angle(0.85 * f32::from(i)));
        (vec3(0.35 + 0.8 * share, 2.9, 0.1) + vec3(0.0, turn.x, turn.y) * (0.62 - 0.14 * share), 0.3 * (1.0 - share))
    };
    tube(b, 5, &(0..8).map(curl).collect::<Vec<_>>(), WHITE_CLAY);
}
