//! The obstacles that stand still. Each is built about the middle of its tile, and goes down far enough to stand
//! astride a pitched roof.

use super::PITCH;
use super::paints::*;
use super::signs::*;
use crate::art::forms::tube;
use crate::art::{Builder, Corner, Paint, Pattern};
use glam::{Vec3, vec3};

const BRICK: Paint = RED.with(Pattern::Ashlar);

/// A party wall to jump, with iron cresting.
pub fn hurdle(b: &mut Builder) {
    b.walls(Vec3::NEG_Y * PITCH, vec3(2.36, PITCH + 0.6, 0.3), BRICK);
    b.slab(Vec3::Y * 0.6, vec3(2.46, 0.09, 0.42), WHITE);
    chevrons(b, 0.32, 0.16, UP);
    b.both_sides(|b, _| b.lathe(vec3(1.08, 0.69, 0.0), 4, &[[0.13, 0.0], [0.17, 0.12], [0.0, 0.34]], RED));
}

/// A hanging shop sign to slide under. It is slit, so that it does not hide all that is behind it.
pub fn beam(b: &mut Builder) {
    b.slab(Vec3::Y * 1.14, vec3(2.3, 0.48, 0.12), RED.with(Pattern::Planks));
    b.slab(Vec3::Y * 1.1, vec3(2.38, 0.06, 0.16), WHITE);
    chevrons(b, 1.39, 0.075, DOWN);
    b.rod(vec3(-1.3, 2.8, 0.0), vec3(1.3, 2.8, 0.0), 0.14, TIMBER);
    for x in [-0.84, 0.0, 0.84] {
        let corner = |side: f32, y| Corner::loose(vec3(x + 0.27 * side, y, 0.0), if y == 2.1 { 0.03 } else { 0.0 });
        for [low, high] in [[1.62, 2.1], [2.1, 2.76]] {
            b.sheet([corner(-1.0, low), corner(1.0, low), corner(1.0, high), corner(-1.0, high)], RED.dimmed(0.8));
        }
    }
    b.both_sides(|b, _| b.rod(vec3(1.24, -PITCH, 0.0), vec3(1.24, 3.05, 0.0), 0.12, TIMBER));
}

/// A chimney stack to go round.
pub fn blocker(b: &mut Builder) {
    b.block(Vec3::NEG_Y * PITCH, vec3(1.9, PITCH + 0.4, 1.3), BRICK.dimmed(0.72));
    b.walls(Vec3::Y * 0.4, vec3(1.72, 2.2, 1.12), BRICK);
    b.slab(Vec3::Y * 2.3, vec3(1.82, 0.1, 1.22), WHITE);
    b.slab(Vec3::Y * 2.6, vec3(1.96, 0.22, 1.36), BRICK);
    for (x, height) in [(-0.55, 0.5), (0.0, 0.72), (0.55, 0.42)] {
        let rings = [[0.22, 0.0], [0.16, height], [0.2, height + 0.08], [0.0, height + 0.08]];
        b.lathe(vec3(x, 2.82, 0.0), 6, &rings, RED.dimmed(0.8));
    }
    go_round(b, 1.45, 0.58, 0.5);
}

/// A packing crate to vault. Its lid is gold, as the hands go there.
pub fn packing_crate(b: &mut Builder) {
    b.walls(Vec3::NEG_Y * PITCH, vec3(2.1, PITCH + 1.2, 1.1), RED.with(Pattern::Planks));
    b.slab(Vec3::Y * 1.16, vec3(2.22, 0.15, 1.22), GOLD);
    b.both_sides(|b, _| b.walls(vec3(1.0, -PITCH, 0.0), vec3(0.18, PITCH + 1.16, 1.18), RED.dimmed(0.6)));
    for y in [0.38, 0.76] {
        chevron(b, vec3(0.0, y, 0.57), 0.46, UP);
    }
}

/// A bank of flues to slide under, which cross the lane and go down on each side.
pub fn flue(b: &mut Builder) {
    for (z, y) in [(1.05, 1.5), (0.0, 1.5), (-1.05, 1.5), (0.9, 2.25), (-0.9, 2.25)] {
        let paint = RED.dimmed(if y > 2.0 { 0.75 } else { 1.0 });
        b.both_sides(|b, _| {
            tube(
                b,
                6,
                &[(0.0, 0.4), (1.0, 0.4), (1.3, 0.2), (1.31, 0.0)].map(|(x, radius)| (vec3(x, y, z), radius)),
                paint,
            );
            b.rod(vec3(1.2, -PITCH, z), vec3(1.2, y, z), 0.16, IRON);
        });
    }
    b.slab(vec3(0.0, 1.14, 1.42), vec3(2.2, 0.6, 0.06), RED);
    chevrons(b, 1.45, 1.46, DOWN);
}

/// The posts and the painted lip at the near edge of a gap, which is at z = 0.
pub fn gap_edge(b: &mut Builder) {
    b.block(vec3(0.0, -PITCH, 0.2), vec3(2.5, PITCH + 0.16, 0.4), RED);
    for z in [1.1, 2.3] {
        let arrow = |x: f32| [(0.0, -0.5), (0.0, -0.1), (x, 0.4), (x, 0.0)].map(|(x, ahead)| vec3(x, 0.03, z + ahead));
        b.both_sides(|b, _| b.face(arrow(0.4), RED));
    }
    b.both_sides(|b, _| {
        b.rod(vec3(1.17, 0.0, 0.2), vec3(1.17, 0.6, 0.2), 0.1, WHITE);
        b.at(vec3(1.0, 0.0, 0.26), |b| {
            b.panel([-0.25, 0.25], [0.42, 0.92], 0.0, RED);
            chevron(b, vec3(0.0, 0.67, 0.01), 0.24, UP);
        });
    });
}

/// The far wall of a gap, at z = 0, which is all that shows of it from afar.
pub fn gap_wall(b: &mut Builder) {
    b.block(vec3(0.0, -0.5, 0.0), vec3(2.56, 0.56, 0.3), RED);
}

/// The broken railing where a lane ends, at z = 0.
pub fn sheer_drop(b: &mut Builder) {
    b.block(vec3(0.0, -PITCH, 0.15), vec3(2.5, PITCH + 0.1, 0.3), RED);
    b.both_sides(|b, _| {
        b.rod(vec3(1.15, 0.0, 0.15), vec3(1.15, 1.7, 0.15), 0.12, WHITE);
        b.at(vec3(0.0, 0.0, 0.22), |b| b.panel([0.3, 1.2], [0.85, 1.6], 0.0, RED));
        chevron(b, vec3(0.74, 1.22, 0.24), 0.38, RIGHT);
    });
}
