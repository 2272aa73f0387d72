//! Bells, their ropes, and the works of the clock.

use crate::art::Builder;
use crate::stages::tower::art::joinery::{about, board, dial, hoop, line, sized, spaced};
use crate::stages::tower::art::paints::*;
use glam::{Vec3, vec3};

/// A bell a metre high, hanging from the origin.
fn bell(b: &mut Builder) {
    let rings = [[0.5, -1.0], [0.38, -0.82], [0.3, -0.3], [0.2, -0.1], [0.0, -0.05]];
    b.scaled(vec3(1.0, 1.0, 0.3), |b| b.lathe(Vec3::ZERO, 8, &rings, BRASS.dimmed(0.8)));
    b.disc(vec3(0.0, -1.04, 0.02), 0.08, 5, IRON);
}

/// The great bell on its headstock.
pub fn great_bell(b: &mut Builder) {
    board(b, about(0.0, 1.3), [2.6, 2.85], [0.0, 0.4], WALNUT);
    sized(b, vec3(0.0, 2.7, 0.1), 2.1, bell);
}

/// A row of bells from small to large.
pub fn peal(b: &mut Builder) {
    board(b, about(0.0, 1.4), [2.1, 2.24], [0.0, 0.3], WALNUT);
    for (x, size) in [(-1.1, 0.45), (-0.55, 0.6), (0.12, 0.75), (0.95, 0.9)] {
        sized(b, vec3(x, 2.12, 0.15), size, bell);
        line(b, vec3(x, 0.5, 0.1), vec3(x, 2.1 - size, 0.1), 0.03, STRAW);
    }
}

/// Bell ropes, each with its woollen grip.
pub fn ropes(b: &mut Builder) {
    for x in spaced([-0.45, 0.45], 3) {
        let y = b.random.range(0.9, 1.4);
        b.panel(about(x, 0.02), [y - 0.4, 3.4], 0.1, STRAW);
        b.panel(about(x, 0.06), [y, y + 0.55], 0.11, DYES[0]);
    }
}

/// Three wheels in mesh.
pub fn works(b: &mut Builder) {
    for (x, y, radius, z) in [(-0.55, 1.3, 0.95, 0.08), (0.85, 0.75, 0.55, 0.14), (0.55, 2.05, 0.42, 0.14)] {
        let (middle, paint) = (vec3(x, y, z), if z < 0.1 { IRON } else { COPPER.dimmed(0.7) });
        hoop(b, middle, [0.72 * radius, 0.92 * radius], paint);
        for tooth in spaced([0.0, 11.0 / 12.0], 12).enumerate() {
            let inner = if tooth.0 % 3 == 0 { 0.0 } else { 0.85 * radius };
            line(b, middle + dial(tooth.1, inner), middle + dial(tooth.1, radius + 0.07), 0.11, paint);
        }
    }
}
