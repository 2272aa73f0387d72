//! Food, and what it is kept and cooked in.

use super::{case, fireplace, jar, shelf, table};
use crate::art::{Builder, Corner, Paint, Pattern};
use crate::stages::tower::art::joinery::{about, board, line, pitched, plate, sized, spaced, sphere, turned};
use crate::stages::tower::art::paints::*;
use glam::{Vec3, vec3};

const BRICK: Paint = Paint::hex(0xA87060).with(Pattern::Ashlar);
const HAM: Paint = Paint::hex(0xB46C58);
const CRUST: Paint = Paint::hex(0xD0A060);
/// The height of the rail that things hang from.
const RAIL: f32 = 2.45;

/// A cauldron over a fire, between a log pile and sacks.
pub fn hearth(b: &mut Builder) {
    fireplace(b, 0.95, BRICK);
    turned(b, vec3(0.0, 0.42, 0.2), &[[0.0, 0.0], [0.26, 0.08], [0.32, 0.28], [0.24, 0.46], [0.29, 0.5]], SOOT);
    line(b, vec3(0.0, 0.9, 0.2), vec3(0.0, 1.3, 0.2), 0.04, SOOT);
    spaced([-1.0, 1.0], 4).for_each(|x| jar(b, vec3(x, 1.6, 0.33), 0.32));
    b.disc(vec3(0.0, 2.4, 0.22), 0.3, 10, COPPER);
    for (x, y) in [(1.35, 0.13), (1.6, 0.13), (1.47, 0.35), (-1.35, 0.13), (-1.6, 0.13)] {
        b.disc(vec3(x, y, 0.4), 0.13, 6, STRAW);
    }
}

fn rail(b: &mut Builder, half: f32) {
    board(b, about(0.0, half), about(RAIL, 0.04), [0.0, 0.1], WALNUT);
}

/// Copper pans on a rail.
pub fn pans(b: &mut Builder) {
    rail(b, 0.74);
    for x in spaced([-0.5, 0.5], 3) {
        let (radius, y) = (b.random.range(0.16, 0.24), RAIL - b.random.range(0.5, 0.7));
        b.panel(about(x, 0.025), [y, RAIL], 0.05, IRON);
        b.disc(vec3(x, y, 0.07), radius, 8, COPPER);
        b.disc(vec3(x, y, 0.08), 0.75 * radius, 8, COPPER.dimmed(0.78));
    }
}

/// Hams and bunches of herbs on a rail.
fn hams(b: &mut Builder) {
    rail(b, 0.74);
    for x in [-0.5, 0.15] {
        let top = vec3(x, RAIL - b.random.range(0.1, 0.3), 0.2);
        b.panel(about(x, 0.02), [top.y - 0.1, RAIL], 0.2, PAPER);
        turned(b, top, &[[0.0, -0.72], [0.19, -0.6], [0.18, -0.38], [0.04, -0.05]], HAM);
    }
    for x in [-0.17, 0.52] {
        let corner = |[dx, down]: [f32; 2]| Corner::loose(vec3(x + dx, RAIL - down, 0.14), 0.04 * down);
        b.face([[0.0, 0.0], [-0.13, 0.45], [0.0, 0.6], [0.13, 0.45]].map(corner), LEAF);
    }
}

/// A long table under pans and hams.
pub fn counter(b: &mut Builder) {
    table(b, 1.55, 0.45);
    b.at(Vec3::NEG_X * 0.8, pans);
    b.at(Vec3::X * 0.8, hams);
    b.at(vec3(-0.6, 0.85, 0.22), supper);
    [0.5, 1.1].into_iter().for_each(|x| jar(b, vec3(x, 0.85, 0.22), 0.45));
    sized(b, Vec3::X * 0.6, 0.7, sacks);
}

/// A cask on its side, with its head toward the corridor.
fn cask(b: &mut Builder, middle: Vec3, radius: f32) {
    pitched(b, middle, 90.0, |b| b.lathe(Vec3::ZERO, 8, &[[radius, 0.0], [0.92 * radius, 0.4]], WALNUT));
    b.disc(middle.with_z(0.4), 0.95 * radius, 8, IRON);
    b.disc(middle.with_z(0.41), 0.8 * radius, 8, OAK.with(Pattern::Planks));
    b.disc(middle.with_z(0.43) - Vec3::Y * 0.4 * radius, 0.06, 4, BRASS);
}

pub fn casks(b: &mut Builder) {
    [(-0.37, 0.36), (0.37, 0.36), (0.0, 0.98)].into_iter().for_each(|(x, y)| cask(b, vec3(x, y, 0.0), 0.38));
    shelf(b, 0.7, 1.85);
    spaced([-0.45, 0.45], 3).for_each(|x| jar(b, vec3(x, 1.85, 0.16), 0.4));
}

/// A stack of great casks.
pub fn cellar(b: &mut Builder) {
    for (x, y) in [(-1.04, 0.5), (0.0, 0.5), (1.04, 0.5), (-0.52, 1.38), (0.52, 1.38), (0.0, 2.26)] {
        cask(b, vec3(x, y, 0.0), 0.54);
    }
}

/// Plates over a cupboard.
pub fn dresser(b: &mut Builder) {
    case(b, 0.72, 2.3);
    board(b, about(0.0, 0.74), [0.0, 0.88], [0.0, 0.43], OAK);
    b.both_sides(|b, _| b.panel([0.05, 0.64], [0.14, 0.74], 0.44, DYES[5]));
    [-0.35, 0.3].into_iter().for_each(|x| jar(b, vec3(x, 0.88, 0.25), 0.34));
    for y in [1.35, 1.83] {
        shelf(b, 0.65, y);
        for x in spaced([-0.41, 0.41], 3) {
            b.disc(vec3(x, y + 0.18, 0.24), 0.18, 8, PAPER);
            b.disc(vec3(x, y + 0.18, 0.25), 0.1, 6, DYES[0]);
        }
    }
}

/// Hams over sacks and a crate of cabbages.
pub fn larder(b: &mut Builder) {
    hams(b);
    b.at(Vec3::NEG_X * 0.4, sacks);
    board(b, [0.05, 0.72], [0.0, 0.55], [0.0, 0.42], OAK.with(Pattern::Planks));
    [0.23, 0.53].into_iter().for_each(|x| sphere(b, vec3(x, 0.64, 0.24), 0.16, LEAF));
}

/// A tub under the pans, with a cloth over the table's edge.
pub fn scullery(b: &mut Builder) {
    table(b, 0.72, 0.44);
    pans(b);
    turned(b, vec3(-0.2, 0.85, 0.2), &[[0.2, 0.0], [0.28, 0.3], [0.0, 0.26]], COPPER);
    plate(b, &[[0.25, 0.4], [0.55, 0.46], [0.55, 0.86], [0.25, 0.86]], 0.45, PAPER);
    jar(b, vec3(-0.2, 0.0, 0.22), 0.5);
}

pub fn sacks(b: &mut Builder) {
    for (x, size, light) in [(-0.1, 1.0, 1.0), (0.2, 0.66, 0.85)] {
        let rings = [[0.22, 0.0], [0.28, 0.25], [0.22, 0.6], [0.06, 0.74], [0.13, 0.86]];
        sized(b, vec3(x, 0.0, 0.2 + 0.4 * x), size, |b| turned(b, Vec3::ZERO, &rings, STRAW.dimmed(light)));
    }
}

/// A butter churn under a string of onions.
pub fn churn(b: &mut Builder) {
    turned(b, Vec3::Z * 0.2, &[[0.25, 0.0], [0.16, 0.85], [0.0, 0.85]], OAK);
    line(b, vec3(0.0, 0.85, 0.2), vec3(0.04, 1.4, 0.2), 0.05, STRAW);
    b.panel(about(0.0, 0.015), [1.7, 2.55], 0.04, STRAW);
    for (i, y) in spaced([1.7, 2.3], 5).enumerate() {
        b.disc(vec3([-0.05, 0.05][i % 2], y, 0.06 + 0.02 * y), 0.1, 6, [CRUST, PAPER][i % 2]);
    }
}

/// A loaf, a cheese and a jug.
pub fn supper(b: &mut Builder) {
    b.at(vec3(-0.3, 0.08, 0.05), |b| b.scaled(vec3(1.8, 0.9, 1.0), |b| sphere(b, Vec3::ZERO, 0.14, CRUST)));
    turned(b, Vec3::X * 0.22, &[[0.19, 0.0], [0.19, 0.16], [0.0, 0.16]], PAPER);
    jar(b, vec3(-0.02, 0.0, -0.12), 0.4);
}
