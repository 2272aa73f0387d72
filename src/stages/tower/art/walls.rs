//! The parting wall where it stands whole, with its piers and windows.

use super::dressing::{Dressing, Feature};
use super::furniture::{banner, cat, cobweb};
use super::joinery::{about, board, grid, line, plate, surround};
use super::paints::*;
use super::themes::Style;
use super::{BEHIND_WALL, CEILING, HALF, WALL, floors};
use crate::art::Builder;
use glam::{Vec3, vec3};

/// Metres from a pier's middle to its side, and that it stands out from the wall.
pub const PIER: [f32; 2] = [0.27, 0.16];
/// The height of a lamp on a pier.
const SCONCE: f32 = 2.15;
/// The height of the dado and of windows' sills.
const SILL: f32 = 0.8;

/// Where a wall is cut. A window takes up the middle two columns and the middle three rows.
const COLUMNS: [f32; 7] = [-HALF, -1.35, -0.72, 0.0, 0.72, 1.35, HALF];
const ROWS: [f32; 5] = [SILL, 1.5, 2.15, 3.0, CEILING];
/// The edge of a window, anticlockwise from its sill.
const LANCET: [[f32; 2]; 9] = [
    [0.72, SILL],
    [0.72, 2.15],
    [0.63, 2.5],
    [0.38, 2.8],
    [0.0, 3.0],
    [-0.38, 2.8],
    [-0.63, 2.5],
    [-0.72, 2.15],
    [-0.72, SILL],
];
/// The underside of half of the arch from one pier to the next.
const VAULT: [[f32; 2]; 5] = [[1.75, 2.55], [1.6, 2.9], [1.25, 3.18], [0.7, 3.36], [0.0, 3.42]];

/// The pier at a bay's left edge, and the beam that it bears.
pub fn pier(b: &mut Builder, style: &Style, has_torch: bool) {
    let ([half, proud], stone) = (PIER, STONE.dimmed(0.88));
    b.at(Vec3::NEG_X * HALF, |b| {
        let (rows, front) = ([0.0, 1.2, SCONCE, CEILING], WALL + proud);
        grid(b, &[-half, half], &rows, stone, |x, y| vec3(x, y, front));
        b.both_sides(|b, _| grid(b, &[front, BEHIND_WALL], &rows, stone, |z, y| vec3(half, y, z)));
        for heights in [[0.0, 0.32], [2.62, 2.8]] {
            board(b, about(0.0, half + 0.07), heights, [WALL, front + 0.07], TRIM);
        }
        floors::beam(b);
        if has_torch {
            b.at(vec3(0.0, SCONCE, front), style.lamp);
        }
    });
}

/// The arch from pier to pier, on a wall at z = 0.
pub fn vault(b: &mut Builder) {
    b.both_sides(|b, _| {
        surround(b, &VAULT, 0.2, [0.0, 0.1], TRIM.dimmed(0.92));
        for pair in VAULT.windows(2) {
            plate(b, &[pair[1], pair[0], [pair[0][0], CEILING], [pair[1][0], CEILING]], 0.06, STONE.dimmed(0.8));
        }
    });
}

/// A whole wall, furnished.
pub fn sealed(b: &mut Builder, style: &Style, dressing: Dressing) {
    b.at(Vec3::Z * WALL, |b| {
        if dressing.feature == Feature::Window {
            window(b, style);
        } else {
            masonry(b, style, &COLUMNS);
        }
        vault(b);
        b.ornament(litter);
        furnish(b, style, dressing);
        if b.random.chance(0.3) {
            b.at(vec3(PIER[0] - HALF, 2.62, 0.14), cobweb);
        }
    });
}

/// A wall at z = 0, between the lines `across`.
pub fn masonry(b: &mut Builder, style: &Style, across: &[f32]) {
    grid(b, across, &ROWS, style.wall, upright);
    dado(b, style, across);
}

/// Loose leaves and straws that have gathered at the foot of a wall.
fn litter(b: &mut Builder) {
    for i in 0..b.random.whole(1, 5) {
        let spot = vec3(b.random.spread(1.6), 0.008 + 0.002 * i as f32, b.random.range(0.4, 0.7));
        let (degrees, (half, paint)) = (b.random.spread(90.0), b.random.pick(&[(0.1, PAPER), (0.015, STRAW)]));
        b.turned(spot, degrees, |b| b.floor(about(0.0, 0.15), [half, -half], 0.0, paint.dimmed(0.7)));
    }
}

fn upright(x: f32, y: f32) -> Vec3 {
    vec3(x, y, 0.0)
}

fn dado(b: &mut Builder, style: &Style, across: &[f32]) {
    grid(b, across, &[0.0, SILL - 0.08], style.dado, upright);
    grid(b, across, &[SILL - 0.08, SILL], TRIM.dimmed(0.8), upright);
}

fn window(b: &mut Builder, style: &Style) {
    let depth = BEHIND_WALL - WALL;
    dado(b, style, &COLUMNS);
    grid(b, &COLUMNS[2..5], &ROWS[3..], style.wall, upright);
    b.both_sides(|b, _| {
        grid(b, &COLUMNS[4..], &ROWS, style.wall, upright);
        for pair in LANCET[1..5].windows(2) {
            b.even_face([pair[0], [COLUMNS[4], ROWS[3]], pair[1]].map(|[x, y]| upright(x, y)), style.wall);
        }
        for (from, to) in [([0.0, 2.05], [0.14, 2.42]), ([0.14, 2.42], [0.48, 2.72]), ([0.0, 1.5], [0.72, 1.5])] {
            line(b, vec3(from[0], from[1], -0.2), vec3(to[0], to[1], -0.2), 0.055, IRON);
        }
    });
    line(b, vec3(0.0, SILL, -0.19), vec3(0.0, 2.1, -0.19), 0.07, IRON);
    surround(b, &LANCET, 0.17, [depth, 0.05], TRIM.glowing(0.08));
    board(b, about(0.0, 0.95), [SILL - 0.1, SILL + 0.02], [depth, 0.2], TRIM.glowing(0.1));
    if b.random.chance(0.25) {
        b.at(vec3(0.36, SILL + 0.02, 0.05), cat);
    }
}

fn furnish(b: &mut Builder, style: &Style, dressing: Dressing) {
    let aside = |side: usize, x: f32| Vec3::X * [-x, x][side];
    match dressing.feature {
        Feature::Window => (0..2).for_each(|side| b.at(aside(side, 1.3), dressing.choose(&style.small, side))),
        Feature::Showpiece => (style.showpiece)(b),
        Feature::Wide => dressing.choose(&style.wide, 0)(b),
        Feature::Pair => (0..2).for_each(|side| b.at(aside(side, 0.84), dressing.choose(&style.narrow, side))),
        Feature::Hangings => {
            (style.hanging)(b);
            (0..2).for_each(|side| b.at(aside(side, 1.25) + Vec3::Y * 2.8, |b| banner(b, 0.6, 1.6, style.cloth)));
        }
    }
}
