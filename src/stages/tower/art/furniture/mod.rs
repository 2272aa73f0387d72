//! What stands along the walls. Each piece has its origin at the wall's foot with z out of the
//! wall, and reaches no further than 0.45 m into the corridor. Those here suit any theme.

pub mod armoury;
pub mod barracks;
pub mod bathhouse;
pub mod belfry;
pub mod gallery;
pub mod kitchen;
pub mod library;
pub mod observatory;

use super::joinery::{about, board, dial, line, plate, surround, turned};
use super::lamps::fire;
use super::paints::*;
use crate::art::forms::{round, stroke};
use crate::art::{Builder, Corner, Paint};
use glam::{Vec3, vec3};

/// A table that reaches `half` to each side, with its top at 0.85 m.
pub fn table(b: &mut Builder, half: f32, depth: f32) {
    board(b, about(0.0, half), [0.76, 0.85], [0.0, depth], OAK);
    b.panel(about(0.0, half - 0.1), [0.62, 0.76], depth - 0.07, WALNUT);
    for x in [0.12 - half, half - 0.12] {
        b.panel(about(x, 0.055), [0.0, 0.76], depth - 0.06, OAK.dimmed(0.8));
        b.panel(about(x, 0.05), [0.0, 0.76], 0.06, WALNUT);
    }
}

/// A plank on the wall, whose top is at `y`.
pub fn shelf(b: &mut Builder, half: f32, y: f32) {
    b.panel(about(0.0, half), [y - 0.06, y], 0.32, OAK);
    b.floor(about(0.0, half), [0.32, 0.0], y, OAK.dimmed(0.7));
}

/// An open cupboard with a dark back and a cornice.
pub fn case(b: &mut Builder, half: f32, height: f32) {
    b.panel(about(0.0, half), [0.0, height], 0.02, WALNUT.dimmed(0.5));
    b.both_sides(|b, _| board(b, [half - 0.07, half], [0.0, height], [0.0, 0.34], OAK.dimmed(0.85)));
    board(b, about(0.0, half + 0.04), [height, height + 0.13], [0.0, 0.4], OAK);
    b.panel(about(0.0, half), [0.0, 0.16], 0.35, WALNUT);
}

/// A jar of some shape and glaze.
pub fn jar(b: &mut Builder, foot: Vec3, height: f32) {
    let (girth, paint) = (b.random.range(0.3, 0.45), b.random.pick(&[CLAY, PAPER, DYES[0], DYES[1]]));
    let rings = [[0.7 * girth, 0.0], [girth, 0.55], [0.4 * girth, 1.0]].map(|ring| ring.map(|n| n * height));
    b.lathe(foot, if b.ornate { 7 } else { 4 }, &rings, paint);
}

pub fn barrel(b: &mut Builder) {
    b.at(Vec3::Z * 0.14, |b| {
        turned(b, Vec3::ZERO, &[[0.25, 0.0], [0.33, 0.3], [0.33, 0.62], [0.25, 0.92], [0.0, 0.9]], OAK);
        [0.27, 0.6].into_iter().for_each(|y| turned(b, Vec3::Y * y, &[[0.34, 0.0], [0.34, 0.06]], IRON));
    });
}

pub fn fern(b: &mut Builder) {
    let crown = vec3(0.0, 0.6, 0.22);
    turned(b, crown.with_y(0.0), &[[0.13, 0.0], [0.24, 0.4], [0.19, 0.62]], DYES[0]);
    for i in 0..7u8 {
        let tip = dial(0.15 + f32::from(i) / 30.0, b.random.range(0.6, 0.95));
        let (side, out) = (vec3(tip.y, -tip.x, 0.0) * 0.11, Vec3::Z * 0.01 * f32::from(i));
        let corners = [Vec3::ZERO, 0.65 * tip + side, tip, 0.65 * tip - side];
        let paint = LEAF.dimmed(b.random.range(0.8, 1.15));
        b.face(corners.map(|point| Corner::loose(crown + point + out, 0.02 * point.y)), paint);
    }
}

/// A chimney breast with a fire in an opening that reaches `half` to each side. Its mantel is at 1.6 m.
pub fn fireplace(b: &mut Builder, half: f32, breast: Paint) {
    let edge = [[1.0, 0.0], [1.0, 0.85], [0.6, 1.18], [0.0, 1.28], [-0.6, 1.18], [-1.0, 0.85], [-1.0, 0.0]];
    let glow = [(-half, 0.0, 1.0), (half, 0.0, 1.0), (half, 1.3, 0.15), (-half, 1.3, 0.15)];
    b.face(glow.map(|(x, y, light)| Corner::dim(vec3(x, y, 0.02), light)), Paint::hex(0x5C2014).glowing(1.0));
    surround(b, &edge.map(|[x, y]| [x * half, y]), 0.26, [0.0, 0.38], TRIM);
    b.both_sides(|b, _| {
        board(b, [half + 0.02, half + 0.25], [0.0, 1.5], [0.0, 0.36], breast);
        plate(b, &[[0.0, 1.3], [half + 0.02, 0.95], [half + 0.02, 1.5], [0.0, 1.5]], 0.36, breast);
        let (foot, top) = (vec3(half + 0.15, 1.6, 0.22), vec3(0.6 * half, 3.4, 0.13));
        b.face([foot.with_x(0.0), foot, top, top.with_x(0.0)], breast);
        b.face([foot, foot.with_z(0.0), top.with_z(0.0), top], breast);
    });
    board(b, about(0.0, half + 0.36), [1.48, 1.6], [0.0, 0.45], WALNUT);
    // It is banked for the night, as only lamps give the hero away.
    fire(b, Vec3::Z * 0.1, 0.24);
}

/// A swallow-tailed banner with the spring's drop on it, hanging from the origin.
pub fn banner(b: &mut Builder, width: f32, length: f32, cloth: Paint) {
    let corner = |x: f32, down: f32, z: f32| Corner::loose(vec3(x * width, -down * length, z), 0.035 * length * down);
    b.both_sides(|b, _| {
        b.face([(0.0, 0.0), (0.0, 0.8), (0.4, 0.96), (0.4, 0.0)].map(|(x, down)| corner(x, down, 0.12)), cloth);
        b.face([(0.4, 0.0), (0.4, 0.96), (0.5, 1.0), (0.5, 0.0)].map(|(x, down)| corner(x, down, 0.12)), PAPER);
    });
    let drop = [(0.0, 0.18), (-0.2, 0.42), (-0.13, 0.51), (0.13, 0.51), (0.2, 0.42)];
    b.face(drop.map(|(x, down)| corner(x, down, 0.16)), PAPER);
    b.panel(about(0.0, 0.6 * width), [-0.03, 0.04], 0.14, WALNUT);
}

/// A cat that sits on the origin, with its tail hanging down.
pub fn cat(b: &mut Builder) {
    let fur = Paint::hex(b.random.pick(&[0x24202C, 0x24202C, 0xC88850]));
    b.lathe(Vec3::ZERO, 5, &[[0.16, 0.0], [0.19, 0.14], [0.08, 0.42], [0.15, 0.5], [0.11, 0.61], [0.0, 0.63]], fur);
    b.both_sides(|b, _| {
        plate(b, &[[0.02, 0.6], [0.13, 0.55], [0.12, 0.73]], 0.04, fur);
        b.disc(vec3(0.055, 0.53, 0.13), 0.028, 4, Paint::hex(0xD8F070).glowing(1.0));
    });
    let tail = [[0.1, 0.06, 0.035], [0.24, 0.0, 0.035], [0.26, -0.24, 0.03], [0.17, -0.34, 0.02]];
    b.at(Vec3::Z * 0.22, |b| stroke(b, &tail, fur));
}

/// A web that spreads down and to the right from the origin.
pub fn cobweb(b: &mut Builder) {
    b.ornament(|b| {
        let spokes = [0.76, 0.85, 0.94, 1.04].map(|turns| dial(turns, 0.62));
        spokes.into_iter().for_each(|end| line(b, Vec3::ZERO, end, 0.012, GOSSAMER));
        for (pair, share) in spokes.windows(2).flat_map(|pair| [0.35, 0.6, 0.85].map(|share| (pair, share))) {
            line(b, pair[0] * share, pair[1] * share, 0.012, GOSSAMER);
        }
    });
}

/// Three legs that meet at `top`.
fn tripod(b: &mut Builder, top: Vec3, paint: Paint) {
    for turns in [0.0, 0.3, 0.7] {
        let foot = top.with_y(0.0) + round(turns, 0.3 * top.y) * vec3(1.0, 1.0, 0.45);
        line(b, foot, top, 0.06, paint);
    }
}
