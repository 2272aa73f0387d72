//! Lift shafts, and the car that rides in them.

use super::gates::DOORWAY;
use super::joinery::{about, board, grid, hoop, line, plate, spaced};
use super::lamps::{halo, lantern};
use super::paints::*;
use super::themes::Style;
use super::{BAY, BEHIND_WALL, CEILING, HALF, REAR, SLAB, WALL, rooms, walls};
use crate::art::{Builder, Pattern};
use glam::{Vec3, vec3};

/// Metres from the middle of the car to its sides, and up to its roof.
const CAR: [f32; 2] = [1.5, 2.75];
/// The z of the middle of a shaft.
const AXIS: f32 = -6.0;
/// Metres from one crossing of a lattice to the next.
const MESH: f32 = 0.58;

/// One storey of a shaft.
pub fn shaft(b: &mut Builder, style: &Style, is_stop: bool, is_foot: bool) {
    grid(b, &[-HALF, 0.0, HALF], &[0.0, 1.6, BAY], STONE.dimmed(0.75), |x, y| vec3(x, y, REAR));
    b.panel([-HALF, HALF], [CEILING, BAY], WALL - 0.01, FASCIA);
    b.at(Vec3::Z * WALL, |b| walls::vault(b, style));
    b.both_sides(|b, _| {
        board(b, about(1.3, 0.08), [0.0, BAY], [REAR, REAR + 0.3], IRON);
        line(b, vec3(-1.3, 0.2, REAR + 0.05), vec3(1.3, BAY - 0.2, REAR + 0.05), 0.14, WALNUT);
        chain(b, vec3(0.5, 0.0, REAR + 0.35));
    });
    if is_foot {
        b.at(Vec3::NEG_Y * 0.03, |b| rooms::floor(b, STONE.with(Pattern::Flags).dimmed(0.6)));
    }
    if is_stop {
        landing(b);
    } else {
        lattice(b, about(0.0, 3.0 * MESH), 6);
    }
}

fn chain(b: &mut Builder, foot: Vec3) {
    for (i, y) in spaced([0.0, BAY - 0.25], 16).enumerate() {
        line(b, foot.with_y(y), foot.with_y(y + 0.25), if i % 2 == 0 { 0.13 } else { 0.05 }, STEEL.dimmed(0.7));
    }
}

/// Crossed iron straps in the parting wall, `rows` crossings high.
fn lattice(b: &mut Builder, [left, right]: [f32; 2], rows: u8) {
    let columns = ((right - left) / MESH).round();
    let at = |column: f32, row: f32| vec3(left + (right - left) * column / columns, row * MESH, WALL - 0.1);
    let height = f32::from(rows);
    for start in (1 - i16::from(rows)..columns as i16).map(f32::from) {
        let [low, high] = [(-start).max(0.0), (columns - start).min(height)];
        line(b, at(start + low, low), at(start + high, high), 0.05, IRON);
        line(b, at(columns - start - low, low), at(columns - start - high, high), 0.05, IRON);
    }
    for y in [0.06, 2.0 * MESH] {
        b.panel([left, right], about(y, 0.05), WALL - 0.08, BRASS.dimmed(0.7));
    }
}

/// A brass doorway under a shining arrow, and a sill out to the car.
fn landing(b: &mut Builder) {
    rooms::door_frame(b, BRASS.dimmed(0.8));
    b.both_sides(|b, _| lattice(b, [DOORWAY.x / 2.0 + 0.28, 1.76], 5));
    b.floor(about(0.0, CAR[0]), [BEHIND_WALL, AXIS + CAR[0]], 0.0, IRON);
    b.at(vec3(0.0, DOORWAY.y + 0.1, WALL + 0.22), |b| {
        b.disc(Vec3::ZERO, 0.36, 8, SECTION);
        plate(b, &[[-0.24, 0.0], [0.24, 0.0], [0.0, 0.28]], 0.02, FLAME_HEART);
        b.panel(about(0.0, 0.08), [-0.24, 0.0], 0.02, FLAME_HEART);
        halo(b, Vec3::Z * 0.1, 0.7);
    });
}

/// An open cage with a lamp, on a floor 3 m square whose top is at y = 0. It is open toward +z.
pub fn lift_car(b: &mut Builder) {
    let ([half, roof], brass) = (CAR, BRASS.glowing(0.6).dimmed(0.85));
    b.slab(Vec3::NEG_Y * (SLAB - 0.05), vec3(2.0 * half, SLAB - 0.06, 2.0 * half), brass.dimmed(0.6));
    let lines = [(-half, 0.6), (0.0, 1.0), (half, 0.6)];
    b.patchwork(&lines, &lines, OAK.with(Pattern::Planks).glowing(0.9), |x, z| vec3(x, 0.0, -z));
    for degrees in [0.0, 90.0, 180.0, 270.0] {
        b.turned(Vec3::ZERO, degrees, |b| {
            let corner = vec3(half - 0.05, roof, 0.05 - half);
            b.rod(corner.with_y(0.0), corner, 0.09, brass);
            b.rod(corner, corner.with_x(-corner.x), 0.09, brass);
            b.rod(corner, Vec3::Y * (roof + 0.55), 0.06, brass.dimmed(0.7));
            if degrees != 180.0 {
                railing(b, corner.with_y(1.0));
            }
        });
    }
    hoop(b, Vec3::Y * (roof + 0.68), [0.1, 0.17], brass);
    b.rod(vec3(0.0, roof, 0.05 - half), vec3(0.0, 2.4, 0.3 - half), 0.04, brass);
    lantern(b, vec3(0.0, 2.1, 0.3 - half), 0.42);
}

/// A panelled side of the car, from the top of its right end.
fn railing(b: &mut Builder, end: Vec3) {
    let (brass, other) = (BRASS.glowing(0.6).dimmed(0.7), end.with_x(-end.x));
    b.rod(other, end, 0.07, brass);
    b.sheet([other.with_y(0.0), end.with_y(0.0), end.with_y(0.45), other.with_y(0.45)], WALNUT.glowing(0.8));
    for x in spaced([-1.0, 1.0], 5) {
        b.rod(end.with_x(x).with_y(0.45), end.with_x(x), 0.04, brass);
    }
}
