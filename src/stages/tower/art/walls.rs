//! The parting wall where it stands whole, with its piers and windows.

use super::architecture::{Architecture, SILL};
use super::dressing::{Dressing, Feature};
use super::furniture::{banner, cat, cobweb};
use super::joinery::{about, board, grid, plate, surround};
use super::paints::*;
use super::themes::Style;
use super::{BEHIND_WALL, CEILING, HALF, WALL, floors};
use crate::art::Builder;
use crate::art::forms::stack;
use glam::{Vec3, vec3};
use std::f32::consts::PI;

/// Metres from a pier's middle to its face, and that the face stands out from the wall.
pub const PIER: [f32; 2] = [0.27, 0.16];
/// The share of an arch's height that its echo at the cut has. Any more would hide a guard's head.
const VALANCE: f32 = 0.3;

/// Where a wall is cut. A window keeps within the middle four columns.
const COLUMNS: [f32; 7] = [-HALF, -1.35, -0.72, 0.0, 0.72, 1.35, HALF];
const ROWS: [f32; 5] = [SILL, 1.5, 2.15, 3.0, CEILING];

/// The pier at a bay's left edge, and the beam that it bears.
pub fn pier(b: &mut Builder, style: &Style) {
    let ([depth, proud], Architecture { girth, sides, pier, .. }) = (PIER, style.architecture);
    let to_corner = 1.0 / libm::cosf(PI / f32::from(sides));
    b.at(Vec3::NEG_X * HALF, |b| {
        b.at(Vec3::Z * (WALL + proud - depth), |b| {
            b.scaled(vec3(girth * to_corner, 1.0, depth * to_corner), |b| stack(b, sides, pier, 0.0));
        });
        floors::beam(b);
    });
}

/// The arch from pier to pier, on a wall at z = 0.
pub fn vault(b: &mut Builder, style: &Style) {
    arch(b, style.architecture, 0.0);
}

/// A shallow echo of the arch, which hangs from the ceiling at the cut. No lamp faces it, so it glows a little.
pub fn valance(b: &mut Builder, style: &Style) {
    b.at(vec3(0.0, CEILING * (1.0 - VALANCE), -0.2), |b| {
        b.scaled(vec3(HALF / style.architecture.arch[0][0], VALANCE, 1.0), |b| arch(b, style.architecture, 0.16));
    });
}

fn arch(b: &mut Builder, Architecture { arch, frame, spandrel, .. }: Architecture, glow: f32) {
    b.both_sides(|b, _| {
        surround(b, arch, 0.2, [0.0, 0.1], frame.glowing(glow));
        for pair in arch.windows(2) {
            let outline = [pair[1], pair[0], [pair[0][0], CEILING], [pair[1][0], CEILING]];
            plate(b, &outline, 0.06, spandrel.glowing(glow));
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
        vault(b, style);
        b.ornament(litter);
        furnish(b, style, dressing);
        if b.random.chance(0.3) {
            b.at(vec3(style.architecture.girth - HALF, 2.62, 0.14), cobweb);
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
    let (Architecture { window, frame, panes, .. }, depth) = (style.architecture, BEHIND_WALL - WALL);
    let ([sill, _], [_, head], jamb) = (window[0], window[window.len() - 1], COLUMNS[5]);
    dado(b, style, &COLUMNS);
    b.both_sides(|b, _| {
        grid(b, &COLUMNS[5..], &ROWS, style.wall, upright);
        grid(b, &[0.0, jamb], &[head, CEILING], style.wall, upright);
        for pair in window.windows(2) {
            let corners = [pair[0], [jamb, pair[0][1]], [jamb, pair[1][1]], pair[1]];
            b.even_face(corners.map(|[x, y]| upright(x, y)), style.wall);
        }
        surround(b, window, 0.17, [depth, 0.05], frame.glowing(0.08));
        glazing_bars(b, panes, [jamb, head]);
    });
    board(b, about(0.0, sill + 0.22), [SILL - 0.1, SILL + 0.02], [depth, 0.2], frame.glowing(0.1));
    if b.random.chance(0.25) {
        b.at(vec3(0.5 * sill, SILL + 0.02, 0.05), cat);
    }
}

/// The bars of a window's right half, as far as a `corner`. The wall hides what is outside the opening.
fn glazing_bars(b: &mut Builder, [across, up]: [f32; 2], [right, top]: [f32; 2]) {
    for x in (0..=(right / across) as u8).map(|i| across * f32::from(i)) {
        b.panel(about(x, 0.025), [SILL, top], -0.2, IRON);
    }
    for y in (1..=((top - SILL) / up) as u8).map(|i| SILL + up * f32::from(i)) {
        b.panel([0.0, right], about(y, 0.025), -0.19, IRON);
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
