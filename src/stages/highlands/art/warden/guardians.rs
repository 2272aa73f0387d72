//! The three guardians: each is far larger than a warden, and wears brass.

use super::body::*;
use super::{blade, caster, flyers, heavy};
use crate::art::biped::*;
use crate::art::forms::{spike, stack, tube};
use crate::stages::highlands::art::paints::*;
use glam::{Vec3, vec3};

/// A kiln in a crown, with a chimney on each shoulder.
pub const KILN_KING: Body = Body {
    dress: |hide| {
        heavy::dress(hide);
        hide.rigid(HEAD, |b| {
            stack(b, 6, &[(0.3, 2.76, BRASS), (0.36, 2.95, BRASS)], 0.0);
            b.around(Vec3::Y * 2.9, 6, 0.3, |b| spike(b, Vec3::ZERO, vec3(0.0, 0.45, 0.15), 0.1, BRASS));
        });
        hide.rigid_pair([CHEST; 2], |b| {
            b.at(vec3(0.55, 2.1, 0.45), |b| {
                stack(b, 6, &[(0.26, 0.0, BLACK_CLAY), (0.18, 1.0, BRASS), (0.26, 1.2, FIRE)], 0.0)
            });
        });
        hide.rigid_pair(UPPER_ARMS, |b| {
            b.at(vec3(0.95, 2.05, -0.1), |b| {
                stack(b, 6, &[(0.52, 0.0, BRASS), (0.38, 0.36, BRASS), (0.0, 0.62, BRASS)], 0.0)
            });
        });
    },
    scale: 1.45,
    ..heavy::BODY
};

/// A swordsman with a brass crescent on its brow, a long cloak, and a second blade.
pub const DUELLIST: Body = Body {
    dress: |hide| {
        blade::dress(hide);
        hide.rigid_pair([HEAD; 2], |b| {
            tube(
                b,
                4,
                &[(vec3(0.0, 1.92, -0.17), 0.06), (vec3(0.3, 2.05, -0.2), 0.06), (vec3(0.4, 2.5, -0.2), 0.0)],
                BRASS,
            );
        });
        hide.rigid_pair([CHEST; 2], |b| {
            b.sheet([vec3(0.0, 1.6, 0.2), vec3(0.4, 1.55, 0.16), vec3(0.6, 0.45, 0.55), vec3(0.0, 0.7, 0.5)], CLOAK);
        });
        hide.rigid_pair(UPPER_ARMS, |b| spike(b, vec3(0.3, 1.52, 0.0), vec3(0.78, 1.72, 0.0), 0.2, BRASS));
        hide.rigid(FOREARMS[0], |b| spike(b, vec3(-0.34, 0.8, 0.0), vec3(-0.34, 0.45, -0.85), 0.08, BRASS));
    },
    scale: 1.5,
    ..blade::BODY
};

/// A great kite with feathers of fire, a brass crest, and an ember in its talons.
pub const PHOENIX: Body = Body {
    dress: |hide| {
        flyers::bird(hide, [FIRE, BRASS]);
        hide.rigid(HEAD, |b| {
            [0.0, 0.25, 0.5]
                .into_iter()
                .for_each(|z| spike(b, vec3(0.0, 1.72, 0.0), vec3(0.0, 2.35 - 0.6 * z, 0.15 + z), 0.07, BRASS));
        });
        hide.rigid_pair([HIPS; 2], |b| spike(b, vec3(0.05, 0.6, 0.1), vec3(0.35, -0.5, 1.1), 0.1, FIRE));
        hide.rigid(fire(HIPS), |b| b.at(vec3(0.0, 0.35, -0.4), |b| b.scaled(Vec3::splat(0.45), caster::ember)));
    },
    scale: 1.7,
    ..flyers::KITE
};
