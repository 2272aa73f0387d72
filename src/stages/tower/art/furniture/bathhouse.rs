//! Tubs, pipes and towels.

use super::{fireplace, jar, shelf};
use crate::art::Builder;
use crate::stages::tower::art::joinery::{about, board, hoop, line, spaced, turned};
use crate::stages::tower::art::paints::*;
use glam::{Vec3, vec3};

/// A copper boiler over its fire.
pub fn boiler(b: &mut Builder) {
    fireplace(b, 0.6, IRON);
    b.scaled(vec3(1.0, 1.0, 0.5), |b| {
        turned(b, Vec3::Y * 1.6, &[[0.7, 0.0], [0.85, 0.5], [0.6, 1.1], [0.15, 1.3]], COPPER)
    });
    b.both_sides(|b, _| line(b, vec3(0.7, 2.2, 0.1), vec3(1.7, 2.2, 0.1), 0.14, COPPER.dimmed(0.8)));
}

/// A tiled bath under three spouts.
pub fn bath(b: &mut Builder) {
    board(b, about(0.0, 1.5), [0.0, 0.7], [0.0, 0.44], PAPER.dimmed(0.8));
    b.floor(about(0.0, 1.4), [0.38, 0.04], 0.705, DYES[0].glowing(0.3));
    for x in spaced([-0.9, 0.9], 3) {
        b.disc(vec3(x, 1.75, 0.04), 0.22, 6, BRASS);
        b.panel(about(x, 0.035), [0.7, 1.7], 0.15, STARLIGHT.glowing(0.25));
    }
}

/// Towels over a rail, under a shelf of jars.
pub fn towels(b: &mut Builder) {
    shelf(b, 0.7, 2.0);
    spaced([-0.45, 0.45], 3).for_each(|x| jar(b, vec3(x, 2.0, 0.16), 0.32));
    b.panel(about(0.0, 0.7), [1.6, 1.65], 0.08, BRASS);
    for x in spaced([-0.44, 0.44], 3) {
        let (hem, paint) = (b.random.range(0.7, 1.0), b.random.pick(&[PAPER, DYES[6], DYES[0]]));
        b.panel(about(x, 0.18), [hem, 1.66], 0.1, paint);
    }
}

/// A basin under a round mirror.
pub fn washstand(b: &mut Builder) {
    b.scaled(vec3(1.0, 1.0, 0.45), |b| {
        turned(b, Vec3::Z * 0.4, &[[0.3, 0.0], [0.12, 0.6], [0.55, 0.95], [0.0, 0.9]], PAPER)
    });
    b.disc(vec3(0.0, 1.85, 0.03), 0.42, 10, STEEL.dimmed(0.7));
    hoop(b, vec3(0.0, 1.85, 0.04), [0.4, 0.48], COPPER);
}
