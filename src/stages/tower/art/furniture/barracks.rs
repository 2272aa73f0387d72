//! Bunks, and what soldiers leave by them.

use crate::art::Builder;
use crate::stages::tower::art::joinery::{about, board, plate, spaced, sphere, turned};
use crate::stages::tower::art::lamps::fire;
use crate::stages::tower::art::paints::*;
use glam::{Vec3, vec3};

/// Three bunks, one over another.
pub fn bunks(b: &mut Builder) {
    b.both_sides(|b, _| board(b, [1.25, 1.37], [0.0, 2.4], [0.0, 0.44], WALNUT));
    for y in [0.3, 1.05, 1.8] {
        let blanket = b.random.pick(&[DYES[1], DYES[5], DYES[4]]);
        board(b, about(0.0, 1.25), [y, y + 0.1], [0.0, 0.42], OAK);
        board(b, [-0.7, 1.2], [y + 0.1, y + 0.28], [0.0, 0.43], blanket);
        sphere(b, vec3(-0.95, y + 0.24, 0.22), 0.2, PAPER);
    }
}

/// An iron stove, with socks drying to each side.
pub fn stove(b: &mut Builder) {
    b.scaled(vec3(1.0, 1.0, 0.5), |b| {
        turned(b, Vec3::Z * 0.3, &[[0.4, 0.0], [0.55, 0.6], [0.35, 1.3], [0.14, 1.4], [0.14, 3.0]], IRON)
    });
    fire(b, vec3(0.0, 0.4, 0.36), 0.22);
    b.panel(about(0.0, 1.5), [1.9, 1.92], 0.05, STRAW);
    for x in [-1.25, -0.85, 0.75, 1.15] {
        plate(b, &[[x - 0.08, 1.45], [x + 0.2, 1.42], [x + 0.07, 1.92], [x - 0.08, 1.92]], 0.06, PAPER);
    }
}

/// Cloaks on their pegs.
pub fn cloaks(b: &mut Builder) {
    b.panel(about(0.0, 0.72), [2.0, 2.1], 0.04, OAK);
    for x in spaced([-0.46, 0.46], 3) {
        let hem = b.random.range(0.8, 1.1);
        plate(b, &[[x - 0.22, hem], [x + 0.22, hem], [x + 0.1, 1.95], [x, 2.08], [x - 0.1, 1.95]], 0.08, DYES[5]);
    }
}

/// A strapped chest.
pub fn chest(b: &mut Builder) {
    board(b, about(0.0, 0.34), [0.0, 0.55], [0.0, 0.4], OAK.dimmed(0.8));
    [-0.2, 0.2].into_iter().for_each(|x| b.panel(about(x, 0.035), [0.0, 0.55], 0.41, IRON));
}
