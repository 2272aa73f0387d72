//! What closes the tower above and below when it is seen whole: a crown, and the rock that it stands on.

use super::furniture::banner;
use super::joinery::{board, spaced};
use super::lamps::fire;
use super::paints::*;
use super::{BAY, BAYS, MARGIN, REAR, SLAB};
use crate::art::forms::{crag, spike};
use crate::art::{Builder, Paint, Pattern};
use glam::{Vec3, vec3};

const LENGTH: f32 = BAYS as f32 * BAY;
/// The x of the outer faces of the outer walls.
const WIDTH: [f32; 2] = [-MARGIN - 1.3, LENGTH + MARGIN + 1.3];

/// Battlements between two turrets, for a top storey whose ceiling is at y = 0.
pub fn crown(b: &mut Builder) {
    let stone = STONE.dimmed(0.8).glowing(0.06);
    board(b, WIDTH, [-SLAB, 0.15], [REAR, 0.3], MOULDING.dimmed(0.8));
    b.floor(WIDTH, [0.0, REAR], 0.17, STONE.with(Pattern::Flags));
    for z in [0.0, REAR + 0.3] {
        b.block(vec3(LENGTH / 2.0, 0.15, z), vec3(LENGTH, 0.9, 0.5), stone);
        spaced([3.0, LENGTH - 3.0], 24).for_each(|x| b.block(vec3(x, 1.05, z), vec3(1.4, 0.9, 0.5), stone));
    }
    for x in spaced([12.0, LENGTH - 12.0], 3) {
        b.lathe(vec3(x, 0.15, -3.0), 6, &[[0.5, 0.0], [0.2, 1.6], [0.9, 2.2]], IRON);
        fire(b, vec3(x, 2.3, -3.0), 0.8);
    }
    for x in [0.0, LENGTH] {
        b.at(vec3(x, 0.0, -3.4), |b| {
            b.lathe(Vec3::ZERO, 8, &[[0.0, -SLAB], [3.8, -SLAB], [3.8, 4.2], [4.3, 4.9], [4.3, 5.6]], stone);
            b.lathe(Vec3::ZERO, 8, &[[4.8, 5.5], [2.2, 9.0], [0.0, 14.0]], INK.with(Pattern::Scales));
            b.at(Vec3::Z * 3.85, |b| b.arched_panel(0.45, [1.5, 3.4], 0.0, LIT_GLASS));
            spike(b, Vec3::Y * 13.5, Vec3::Y * 16.5, 0.12, BRASS);
        });
    }
    spaced([8.0, LENGTH - 8.0], 4)
        .for_each(|x| b.at(vec3(x, 1.0, 0.35), |b| banner(b, 0.9, 1.3, DYES[2].glowing(0.3))));
}

/// Crags round the foundation of a first storey at y = 0. They darken into the night far below.
pub fn rock(b: &mut Builder) {
    let paint = |middle: Vec3, normal: Vec3| {
        let color = if normal.y > 0.7 { 0x6C9490 } else { 0x8C88A8 };
        Paint::hex(color).dimmed(1.0 / (1.0 - middle.y.min(0.0) / 30.0)).glowing(0.1)
    };
    // Each row's z, the y of its tops, and the metres by which it is wider than the tower.
    for (z, top, wider) in [(-7.0, -5.0, 3.0), (1.0, -8.5, 5.0), (10.0, -15.0, 12.0), (16.0, -30.0, 24.0)] {
        for x in spaced([-wider, LENGTH + wider], 9) {
            let (radius, top) = (b.random.range(6.0, 8.0) + 0.15 * wider, top + b.random.spread(1.0 + 0.2 * wider));
            let rings =
                [[6.0, -420.0], [2.2, -70.0], [1.5, -26.0], [1.3, -13.0], [1.05, -6.0], [0.8, -1.5], [0.0, 0.0]];
            // The back row keeps behind the foundation's face.
            let foot = vec3(x, 0.0, if z < 0.0 { z - 3.0 } else { z });
            b.at(foot, |b| crag(b, 6, &rings.map(|[out, y]| [out * radius, top + y]), 0.13, paint));
        }
    }
}
