//! Statues of about the hero's size, and pictures.

use super::library::painting;
use crate::art::Builder;
use crate::stages::tower::art::joinery::{about, board, line, sized, sphere, turned};
use crate::stages::tower::art::paints::*;
use glam::{Vec3, vec3};

/// A marble figure on a low plinth. No two hold their arms alike.
pub fn statue(b: &mut Builder) {
    let marble = PAPER.dimmed(0.85);
    board(b, about(0.0, 0.34), [0.0, 0.35], [0.0, 0.42], TRIM.dimmed(0.7));
    b.at(vec3(0.0, 0.35, 0.2), |b| {
        b.scaled(vec3(1.0, 1.0, 0.6), |b| {
            turned(b, Vec3::ZERO, &[[0.28, 0.0], [0.15, 1.0], [0.26, 1.45], [0.06, 1.58]], marble)
        });
        sphere(b, Vec3::Y * 1.74, 0.17, marble);
        b.both_sides(|b, _| {
            let (elbow, hand) = (vec3(0.42, b.random.range(1.1, 1.6), 0.1), vec3(0.4, b.random.range(0.9, 2.1), 0.12));
            line(b, vec3(0.2, 1.42, 0.1), elbow, 0.11, marble);
            line(b, elbow, hand, 0.09, marble);
        });
    });
}

/// One great canvas.
pub fn masterpiece(b: &mut Builder) {
    sized(b, Vec3::Y * -1.9, 1.9, painting);
}

/// A picture between two statues.
pub fn exhibit(b: &mut Builder) {
    painting(b);
    [-1.15, 1.15].into_iter().for_each(|x| b.at(Vec3::X * x, statue));
}
