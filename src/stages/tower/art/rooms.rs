//! The back rooms, and the cut wall and door frames in front of them.

use super::dressing::Dressing;
use super::furniture::{banner, cat, table};
use super::gates::DOORWAY;
use super::joinery::{about, board, flank, grid, plate, sized};
use super::lamps::{candle, halo};
use super::paints::*;
use super::themes::Style;
use super::{BAY, BEHIND_WALL, CEILING, HALF, REAR, SLAB, WALL, walls};
use crate::art::{Builder, Paint, Pattern};
use glam::{Vec3, vec3};

/// The height that the parting wall is cut down to.
const STUMP: f32 = 0.65;
/// Metres across each post of a door's frame.
pub const JAMB: f32 = 0.28;
const ACROSS: [f32; 5] = [-HALF, -1.0, 0.0, 1.0, HALF];

/// A furnished room behind a cut wall.
pub fn room(b: &mut Builder, style: &Style, dressing: Dressing, has_door: bool) {
    floor(b, style.floor);
    b.floor([HALF, -HALF], [WALL, REAR], CEILING, WALNUT);
    b.floor([-HALF, HALF], [BEHIND_WALL, REAR], CEILING + 0.01, STONE.with(Pattern::Scales));
    b.at(Vec3::Z * REAR, |b| {
        grid(b, &ACROSS, &[0.0, 1.3, 2.5, BAY], style.wall.dimmed(0.85), |x, y| vec3(x, y, 0.0));
        furnish(b, style, dressing);
    });
    b.at(Vec3::Z * WALL, |b| walls::vault(b, style));
    b.both_sides(|b, _| stump(b, style, if has_door { DOORWAY.x / 2.0 + JAMB } else { 0.0 }));
    if has_door {
        door_frame(b, style.architecture.frame.glowing(0.1));
    } else if b.random.chance(0.1) {
        b.at(vec3(-1.1, STUMP, WALL - 0.2), cat);
    }
}

/// The floor of the back row, and its underside for a shaft below to end at.
pub fn floor(b: &mut Builder, paint: Paint) {
    grid(b, &[-HALF, 0.0, HALF], &[BEHIND_WALL, -5.0, -6.6, REAR], paint, |x, z| vec3(x, 0.0, z));
    b.floor([HALF, -HALF], [WALL, REAR], 0.03 - SLAB, SOOT);
}

/// The walls at the left and right of the back row, where there are any. Windows show their outsides.
pub fn cross_walls(b: &mut Builder, style: &Style, is_walled: [bool; 2]) {
    b.both_sides(|b, side| {
        if is_walled[side] {
            let on_wall = |z, y| vec3(HALF - 0.15, y, z);
            grid(b, &[REAR, -6.4, BEHIND_WALL], &[0.0, 1.6, BAY], style.wall.dimmed(0.8), on_wall);
            flank(b, HALF, [0.0, BAY], [BEHIND_WALL, REAR], STONE);
        }
    });
}

/// Two posts and a lintel with a keystone, round a doorway in the parting wall.
pub fn door_frame(b: &mut Builder, paint: Paint) {
    let (half, top, depth) = (DOORWAY.x / 2.0, DOORWAY.y, [BEHIND_WALL, WALL + 0.12]);
    b.both_sides(|b, _| {
        for (heights, wider, light) in [([0.0, 0.9], 0.05, 0.9), ([0.9, 1.8], 0.0, 1.0), ([1.8, top], 0.04, 0.92)] {
            board(b, [half, half + JAMB + wider], heights, depth, paint.dimmed(light));
        }
    });
    b.slab(vec3(0.0, top, WALL - 0.13), vec3(2.0 * (half + JAMB) + 0.2, 0.28, 0.56), paint);
    plate(
        b,
        &[[-0.14, top - 0.02], [0.14, top - 0.02], [0.22, top + 0.4], [-0.22, top + 0.4]],
        WALL + 0.18,
        paint.dimmed(1.12),
    );
    b.floor(about(0.0, half), [WALL + 0.25, BEHIND_WALL], 0.005, paint.dimmed(0.7));
}

/// The right half of the cut wall, from `start`. It steps up to its pier.
pub fn stump(b: &mut Builder, style: &Style, start: f32) {
    let (step, rise) = (b.random.range(1.25, 1.5), STUMP + b.random.range(0.2, 0.45));
    for (x, top) in [([start, step], STUMP), ([step, HALF], rise)] {
        grid(b, &x, &[0.0, STUMP - 0.14], style.dado, |x, y| vec3(x, y, WALL));
        b.panel(x, [STUMP - 0.14, top - 0.07], WALL, style.architecture.frame);
        b.panel(x, [top - 0.07, top], WALL, SECTION);
        b.floor(x, [WALL, BEHIND_WALL], top, SECTION);
    }
    flank(b, step, [STUMP, rise], [BEHIND_WALL, WALL], SECTION);
}

/// Two narrow lights of moonlit glass.
fn loophole(b: &mut Builder) {
    b.both_sides(|b, _| {
        b.at(Vec3::X * 0.22, |b| {
            b.arched_panel(0.24, [1.3, 2.5], 0.02, TRIM);
            b.arched_panel(0.14, [1.4, 2.4], 0.03, Paint::hex(0x6078C4).glowing(1.0));
        });
    });
}

/// A candlelit table, with something tall on one side of it and something small on the other.
fn furnish(b: &mut Builder, style: &Style, dressing: Dressing) {
    let side = dressing.choose(&[-1.0, 1.0], 0);
    b.at(Vec3::X * 1.05 * side, dressing.choose(&style.narrow, dressing.turn / 2));
    b.at(vec3(-1.5 * side, 0.0, 0.3), dressing.choose(&style.small, 0));
    if dressing.choose(&[true, false, false], 0) {
        sized(b, vec3(-0.7 * side, 0.35, 0.0), 0.85, style.hanging);
    } else if side > 0.0 {
        b.at(vec3(-0.6, 2.7, 0.0), |b| banner(b, 0.8, 1.4, style.cloth));
    } else {
        b.at(vec3(0.6, 0.0, 0.0), loophole);
    }
    b.at(vec3(-0.4 * side, 0.0, 0.35), |b| {
        table(b, 0.72, 0.75);
        b.at(vec3(0.0, 0.85, 0.4), style.still_life);
        candle(b, vec3(0.5 * side, 0.85, 0.6), 0.22);
        halo(b, vec3(0.5 * side, 1.15, 0.65), 0.5);
    });
}
