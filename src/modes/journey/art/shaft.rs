//! The tower under its roof: walls, windows, the gate, and the crag that it stands on.

use super::{BRASS, CLOTH, IRON, MIDDLE, RADIUS, SIDES, STONE, TRIM};
use crate::art::forms::{crag, stack};
use crate::art::palette::LAMP;
use crate::art::{Builder, Paint};
use crate::frame::Rgb;
use glam::{Vec2, Vec3, vec2, vec3};

/// The middle of the gate's sill.
pub const THRESHOLD: Vec3 = vec3(0.0, -56.0, 9.4);
/// Metres across the gate, and up it.
pub const DOORWAY: Vec2 = vec2(4.6, 5.6);
/// Metres from the tower's axis to the corners of its walls, and from one row of windows to the next.
const WALL: f32 = 11.4;
const STOREY: f32 = 8.0;

pub fn build(b: &mut Builder) {
    b.at(MIDDLE, |b| {
        (1..8u8).for_each(|storey| b.at(Vec3::NEG_Y * STOREY * f32::from(storey), |b| walls(b, storey)));
        stack(b, SIDES, &[(WALL, -3.4, TRIM.dimmed(0.7)), (RADIUS, -1.2, STONE), (RADIUS + 0.2, -0.1, TRIM)], 0.0);
        let rings = [[40.0, -46.0], [29.0, -22.0], [25.0, -7.0], [22.0, -0.4], [0.0, -0.4]];
        b.at(Vec3::Y * THRESHOLD.y, |b| crag(b, 13, &rings, 0.1, |_, _| Paint::hex(0x74749C)));
    });
    b.at(THRESHOLD, |b| {
        gatehouse(b);
        causeway(b);
    });
}

fn walls(b: &mut Builder, storey: u8) {
    b.lathe(Vec3::ZERO, SIDES, &[[WALL + 0.35, 0.0], [WALL + 0.35, 0.4], [WALL, 0.7]], TRIM);
    b.lathe(Vec3::ZERO, SIDES, &[[WALL, 0.7], [WALL, 4.0], [WALL, STOREY - 0.1]], STONE);
    b.around(Vec3::ZERO, SIDES, WALL, |b| {
        b.block(Vec3::X * 2.95, vec3(0.7, STOREY - 0.2, 0.9), TRIM.dimmed(0.85));
        // Corbels under the next string course.
        for x in [-2.0, -1.0, 0.0, 1.0, 2.0] {
            b.block(vec3(x, STOREY - 0.75, 0.1), vec3(0.42, 0.65, 0.6), TRIM);
        }
        if storey % 2 == 1 && storey < 7 {
            gallery(b);
        }
        if storey % 3 == 2 {
            b.at(vec3(2.95, 2.0, 0.7), turret);
        } else {
            let hem = [[-0.6, 6.9], [-0.6, 2.6], [0.0, 1.7], [0.6, 2.6], [0.6, 6.9]];
            b.face(hem.map(|[x, y]| vec3(2.95 + x, y, 0.5)), CLOTH.glowing(0.55));
            b.disc(vec3(2.95, 5.4, 0.55), 0.34, 4, BRASS.glowing(0.6));
        }
        if storey > 1 {
            let glass = if b.random.chance(0.6) { Paint::of(LAMP) } else { Paint::hex(0x1C1A40) };
            b.arched_panel(0.85, [2.6, 6.1], 0.06, TRIM);
            b.arched_panel(0.6, [2.8, 5.85], 0.12, glass.glowing(1.0));
            b.panel([-0.05, 0.05], [2.8, 5.85], 0.18, IRON);
            b.panel([-0.6, 0.6], [4.6, 4.7], 0.18, IRON);
        }
    });
}

/// A balcony along one side of the wall, with a lantern on its rail.
fn gallery(b: &mut Builder) {
    b.block(vec3(0.0, 0.7, 0.7), vec3(6.7, 0.35, 1.5), TRIM);
    b.block(vec3(0.0, 2.0, 1.35), vec3(6.7, 0.16, 0.2), TRIM);
    for x in (0..7u8).map(|i| 0.95 * f32::from(i) - 2.85) {
        b.panel([x - 0.1, x + 0.1], [1.05, 2.0], 1.4, TRIM.dimmed(0.85));
    }
    b.disc(vec3(1.9, 2.45, 1.45), 0.28, 4, Paint::of(LAMP).glowing(1.0));
}

/// A turret that hangs on a corner, under a copper spire.
fn turret(b: &mut Builder) {
    let (copper, lamp) = (Paint::hex(0x4C98A8).glowing(0.3), Paint::of(LAMP).glowing(1.0));
    let tiers = [(0.0, -2.2, TRIM), (1.15, 0.0, STONE), (1.15, 3.2, TRIM), (1.45, 3.5, copper), (0.0, 7.2, copper)];
    stack(b, 6, &tiers, 0.0);
    b.arched_panel(0.25, [1.2, 2.6], 1.18, lamp);
}

/// A porch about the threshold, with the light of the hall at its back.
fn gatehouse(b: &mut Builder) {
    let half = DOORWAY.x / 2.0;
    b.panel([-half, half], [0.0, DOORWAY.y], -1.7, Paint::hex(0xFFD890).glowing(1.0));
    for step in (0..7u8).map(f32::from) {
        let (wide, paint) = (half * (1.0 - 0.07 * step), Rgb::hex(0xC87038).mix(Rgb::hex(0xFFD890), step / 7.0));
        b.panel([-wide, wide], [0.32 * step, 0.32 * step + 0.24], -1.65, Paint::of(paint).glowing(1.0));
    }
    b.floor([-half, half], [0.0, -1.7], 0.03, Paint::hex(0xE8A050).glowing(1.0));
    b.at(vec3(0.0, DOORWAY.y - half, -0.6), |b| b.arch(half, 5.0, 2.4, STONE));
    b.slab(vec3(0.0, 8.3, -0.6), vec3(9.4, 0.4, 3.0), TRIM);
    b.disc(vec3(0.0, 7.1, 0.68), 0.75, 6, BRASS.glowing(0.5));
    b.disc(vec3(0.0, 7.25, 0.72), 0.24, 6, IRON);
    b.panel([-0.1, 0.1], [6.65, 7.2], 0.72, IRON);
    b.both_sides(|b, _| {
        for course in 0..4u8 {
            b.block(vec3(half + 1.0, 2.08 * f32::from(course), -0.6), vec3(2.0, 2.08, 2.4), STONE);
        }
        let hem = [[-0.55, 7.8], [-0.55, 4.2], [0.0, 3.5], [0.55, 4.2], [0.55, 7.8]];
        b.face(hem.map(|[x, y]| vec3(half + 1.25 + x, y, 0.7)), CLOTH.glowing(0.5));
        [1.3, 3.9].into_iter().for_each(|x| b.block(vec3(x, 8.7, 0.3), vec3(1.4, 1.0, 0.9), STONE));
    });
}

/// The paved way to the gate, between low walls.
fn causeway(b: &mut Builder) {
    for (row, column) in (0..18u8).flat_map(|row| (0..8u8).map(move |column| (row, column))) {
        let (x, z) = (1.4 * f32::from(column) - 5.8 + 0.4 * f32::from(row % 2), 1.3 * f32::from(row));
        let paint = TRIM.dimmed(b.random.range(0.78, 0.98));
        b.floor([x + 0.03, x + 1.37], [z + 1.27, z + 0.03], 0.0, paint);
    }
    b.block(vec3(0.0, -14.05, 11.7), vec3(12.0, 14.0, 23.4), STONE.dimmed(0.6));
    b.both_sides(|b, _| {
        for post in 0..8u8 {
            let foot = vec3(5.7, 0.0, 1.5 + 3.0 * f32::from(post));
            b.block(foot, vec3(0.6, 0.8, 3.0), STONE);
            b.at(foot, |b| stack(b, 4, &[(0.65, 0.0, TRIM), (0.65, 1.3, TRIM), (0.0, 1.7, TRIM)], 0.0));
        }
    });
}
