//! The knight: a great helm and a mace, under a shell of bright plate that covers its whole back.

use super::body::{Body, EYES, PLUME};
use super::paints::*;
use super::parts::{knob, profile};
use super::sword;
use crate::art::Builder;
use crate::art::biped::*;
use crate::art::forms::{loft, spike, stack, tube};
use crate::art::rig::SkinBuilder;
use glam::{Vec3, vec3};

pub const BODY: Body = Body { dress, girth: 1.3, back: 0.45, weapon_bulk: 0.2, ..sword::BODY };

fn dress(hide: &mut SkinBuilder) {
    hide.rigid(HIPS, |b| stack(b, 6, &[(0.0, 0.7, WINE), (0.42, 0.55, CRIMSON), (0.3, 0.96, CRIMSON)], 0.0));
    hide.rigid(CHEST, |b| stack(b, 6, &[(0.31, 0.88, CRIMSON), (0.4, 1.3, PLATE), (0.14, 1.52, PLATE)], 0.0));
    hide.rigid(CHEST, shell);
    hide.rigid(HEAD, |b| {
        stack(
            b,
            6,
            &[(0.27, 1.45, STEEL), (0.27, 1.66, SOOT), (0.27, 1.75, STEEL), (0.25, 1.95, STEEL), (0.0, 2.02, STEEL)],
            0.0,
        )
    });
    hide.rigid(EYES, |b| b.at(vec3(0.0, 1.7, -0.17), |b| knob(b, Vec3::ZERO, 0.11, LIGHT)));
    hide.rigid(PLUME, |b| profile(b, &[[0.22, 1.98], [0.12, 2.28], [-0.2, 2.26], [-0.25, 1.98]], 0.06, CRIMSON));
    hide.rigid(WEAPON, |b| {
        tube(b, 4, &[(Vec3::Z * 0.2, 0.05), (Vec3::NEG_Z * 1.2, 0.05)], IRON);
        knob(b, Vec3::NEG_Z * 1.2, 0.2, STEEL);
    });
}

/// It bulges out behind, with spikes, so that it shows from the side.
fn shell(b: &mut Builder) {
    let bright = STEEL.glowing(0.55);
    let rings = [
        (0.3, 0.4, [0.0; 2], BRASS),
        (0.55, 0.42, [0.42, 0.2], bright),
        (1.25, 0.46, [0.56, 0.36], bright),
        (1.9, 0.42, [0.42, 0.2], BRASS),
        (2.1, 0.34, [0.0; 2], BRASS),
    ];
    loft(b, 6, &rings.map(|(y, z, girth, paint)| ([0.0, y, z], girth, paint)));
    for (y, z) in [(0.75, 0.6), (1.25, 0.75), (1.72, 0.6)] {
        spike(b, vec3(0.0, y, z), vec3(0.0, 1.25 + 1.3 * (y - 1.25), z + 0.38), 0.12, BRASS);
    }
}
