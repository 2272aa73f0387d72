//! Charts of the sky, and instruments to read it with.

use super::{case, jar, shelf, table, tripod};
use crate::art::{Builder, Paint};
use crate::stages::tower::art::joinery::{
    about, board, dial, hoop, line, pitched, plate, sized, spaced, sphere, star, tipped, turned,
};
use crate::stages::tower::art::lamps::halo;
use crate::stages::tower::art::paints::*;
use glam::{Vec3, vec3};

/// Stars joined by lines, wandering from `from` to `to`.
fn constellation(b: &mut Builder, from: Vec3, to: Vec3, count: u8, wander: f32) {
    let stars: Vec<Vec3> =
        spaced([0.0, 1.0], count).map(|share| from.lerp(to, share) + Vec3::Y * b.random.spread(wander)).collect();
    stars.windows(2).for_each(|pair| line(b, pair[0], pair[1], 0.02, STARLIGHT.dimmed(0.6)));
    for spot in stars {
        let radius = b.random.range(0.07, 0.13);
        star(b, spot + Vec3::Z * 0.01, radius, STARLIGHT);
    }
}

/// A round map of the stars.
pub fn chart(b: &mut Builder) {
    let middle = vec3(0.0, 2.0, 0.03);
    b.disc(middle, 0.64, 12, BRASS);
    b.disc(middle + Vec3::Z * 0.01, 0.57, 12, INK);
    constellation(b, middle + vec3(-0.38, -0.08, 0.02), middle + vec3(0.38, 0.08, 0.02), 5, 0.26);
}

/// A mural of the whole sky, over a table of instruments.
pub fn sky_map(b: &mut Builder) {
    b.panel(about(0.0, 1.52), [1.1, 2.8], 0.03, BRASS);
    b.panel(about(0.0, 1.45), [1.17, 2.73], 0.04, INK);
    hoop(b, vec3(0.0, 1.95, 0.045), [0.66, 0.69], BRASS);
    constellation(b, vec3(-1.3, 2.35, 0.05), vec3(0.3, 2.3, 0.05), 6, 0.28);
    constellation(b, vec3(-0.3, 1.55, 0.05), vec3(1.3, 1.9, 0.05), 6, 0.28);
    table(b, 1.2, 0.44);
    b.at(vec3(-0.6, 0.85, 0.22), instruments);
}

/// The moon's phases in an arc, over a telescope.
pub fn phases(b: &mut Builder) {
    for (turns, lit) in spaced([0.44, 0.06], 7).zip([0.35, 0.9, 1.5, 2.0, -1.5, -0.9, -0.35f32]) {
        b.at(dial(turns, 1.4) + vec3(0.0, 1.25, 0.03), |b| {
            b.disc(Vec3::ZERO, 0.27, 10, INK);
            b.scaled(vec3(lit.signum(), 1.0, 1.0), |b| moon(b, lit.abs()));
        });
    }
    telescope(b);
}

/// A moon lit from its right limb for `lit` radii.
fn moon(b: &mut Builder, lit: f32) {
    let limb: Vec<Vec3> = spaced([-0.25, 0.25], 6).map(|turns| dial(turns, 0.22).with_z(0.01)).collect();
    let shadow = |point: Vec3| point.with_x(point.x * (1.0 - lit));
    limb.windows(2).for_each(|pair| b.even_face([shadow(pair[0]), pair[0], pair[1], shadow(pair[1])], STARLIGHT));
}

pub fn telescope(b: &mut Builder) {
    let (pivot, degrees) = (vec3(0.0, 1.3, 0.24), b.random.pick(&[-58.0, 58.0]));
    tripod(b, pivot, OAK);
    tipped(b, pivot + Vec3::Y * 0.1, degrees, |b| {
        turned(b, Vec3::ZERO, &[[0.04, -0.8], [0.08, -0.45]], BRASS);
        turned(b, Vec3::ZERO, &[[0.11, -0.45], [0.15, 0.55]], PAPER);
        turned(b, Vec3::ZERO, &[[0.19, 0.55], [0.19, 0.8], [0.0, 0.78]], BRASS);
    });
    b.disc(pivot.with_z(0.4), 0.13, 6, BRASS);
}

/// Planets on brass rings round a lamp for the sun.
pub fn orrery(b: &mut Builder) {
    let sun = vec3(0.0, 1.75, 0.22);
    b.disc(sun.with_z(0.02), 1.38, 16, INK);
    turned(b, sun.with_y(0.0).with_z(0.12), &[[0.34, 0.0], [0.3, 0.25], [0.08, 0.45], [0.05, 1.5]], BRASS);
    sphere(b, sun, 0.24, FLAME_HEART);
    halo(b, sun.with_z(0.5), 1.3);
    for (radius, size, paint) in [(0.55, 0.1, CLAY), (0.88, 0.15, DYES[0]), (1.22, 0.18, PAPER)] {
        let planet = sun + dial(b.random.range(-0.15, 0.65), radius);
        hoop(b, sun.with_z(0.1), about(radius, 0.022), BRASS.glowing(0.3));
        sphere(b, planet, size, paint.glowing(0.2));
    }
}

/// A tall clock with a pendulum, beside a globe.
pub fn clock(b: &mut Builder) {
    b.at(Vec3::NEG_X * 0.35, |b| {
        board(b, about(0.0, 0.28), [0.0, 1.8], [0.0, 0.3], OAK);
        board(b, about(0.0, 0.38), [1.8, 2.5], [0.0, 0.36], WALNUT);
        plate(b, &[[-0.44, 2.5], [0.44, 2.5], [0.0, 2.8]], 0.37, OAK);
        b.disc(vec3(0.0, 2.15, 0.37), 0.29, 10, PAPER.glowing(0.3));
        [0.1, 0.42]
            .into_iter()
            .for_each(|turns| line(b, vec3(0.0, 2.15, 0.38), vec3(0.0, 2.15, 0.38) + dial(turns, 0.22), 0.04, SOOT));
        b.panel(about(0.0, 0.18), [0.4, 1.65], 0.31, INK);
        b.panel(about(0.0, 0.015), [0.7, 1.65], 0.32, BRASS);
        b.disc(vec3(0.0, 0.68, 0.33), 0.13, 8, BRASS);
    });
    b.at(Vec3::X * 0.4, globe);
}

/// Specimens on shelves, under a chart.
pub fn cabinet(b: &mut Builder) {
    case(b, 0.7, 1.2);
    for y in [0.18, 0.7] {
        shelf(b, 0.63, y);
        spaced([-0.38, 0.38], 3).for_each(|x| jar(b, vec3(x, y, 0.18), 0.36));
    }
    b.at(Vec3::Y * 0.12, chart);
}

fn stand(b: &mut Builder) {
    turned(b, Vec3::Z * 0.2, &[[0.24, 0.0], [0.06, 0.2], [0.1, 0.6], [0.04, 0.95]], OAK);
}

pub fn globe(b: &mut Builder) {
    let middle = vec3(0.0, 1.25, 0.2);
    stand(b);
    sphere(b, middle, 0.26, DYES[0].glowing(0.15));
    hoop(b, middle, [0.3, 0.35], BRASS);
}

pub fn armillary(b: &mut Builder) {
    stand(b);
    b.at(vec3(0.0, 1.3, 0.2), rings);
}

/// Brass rings round a bead, about the origin.
fn rings(b: &mut Builder) {
    hoop(b, Vec3::ZERO, [0.3, 0.35], BRASS);
    for degrees in [-30.0, 55.0] {
        tipped(b, Vec3::ZERO, degrees, |b| pitched(b, Vec3::ZERO, -62.0, |b| hoop(b, Vec3::ZERO, [0.24, 0.33], BRASS)));
    }
    b.disc(Vec3::ZERO, 0.07, 6, STARLIGHT);
}

pub fn hourglass(b: &mut Builder) {
    board(b, about(0.0, 0.27), [0.0, 0.75], [0.0, 0.42], TRIM.dimmed(0.75));
    turned(b, vec3(0.0, 0.75, 0.2), &[[0.19, 0.0], [0.02, 0.36]], STRAW.glowing(0.2));
    turned(b, vec3(0.0, 0.75, 0.2), &[[0.02, 0.36], [0.19, 0.72]], Paint::hex(0xA8C4E8).glowing(0.25));
    board(b, about(0.0, 0.27), [1.47, 1.54], [0.0, 0.42], BRASS);
    [-0.23, 0.23].into_iter().for_each(|x| b.panel(about(x, 0.02), [0.75, 1.47], 0.36, BRASS));
}

/// A small armillary and a crystal ball.
pub fn instruments(b: &mut Builder) {
    sized(b, vec3(-0.22, 0.27, 0.0), 0.75, rings);
    sphere(b, vec3(0.24, 0.14, 0.0), 0.14, STARLIGHT.dimmed(0.8));
}
