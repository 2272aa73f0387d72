//! What carries the runner. Each is gold, and is built for one tile, from the middle of its near edge at the height of
//! the feet.

use super::PITCH;
use super::paints::*;
use super::signs::*;
use crate::art::{Builder, Pattern};
use crate::stages::rooftops::sim::level::{AWNING, LIFT};
use crate::stages::rooftops::sim::tuning::{LANE_WIDTH, ROW_LENGTH};
use glam::{Vec3, vec3};

/// Metres from the feet up to a zip line.
pub const LINE_HEIGHT: f32 = 2.25;

/// A hoarding on the right of its lane.
pub fn hoarding(b: &mut Builder) {
    b.turned(Vec3::X * (LANE_WIDTH / 2.0 - 0.12), -90.0, |b| {
        let ends = [-ROW_LENGTH, 0.0];
        b.slab(vec3(-ROW_LENGTH / 2.0, -0.9, -0.2), vec3(ROW_LENGTH, 4.6, 0.4), WALLS[0].with(Pattern::Planks));
        b.panel(ends, [0.2, 2.3], 0.02, GOLD.with(Pattern::Planks));
        b.panel(ends, [3.3, 3.7], 0.02, GOLD);
        for x in [-8.3, -5.0, -1.7] {
            chevron(b, vec3(x, 1.25, 0.04), 0.95, -RIGHT);
        }
        b.rod(vec3(-0.2, -18.0, -0.5), vec3(-0.2, 4.2, -0.5), 0.3, TIMBER);
    });
}

/// The board at the start of a hoarding, which faces the runner and points at the wall.
pub fn hoarding_sign(b: &mut Builder) {
    b.at(Vec3::X * (LANE_WIDTH / 2.0 - 0.1), |b| {
        b.slab(vec3(0.75, -0.9, 0.0), vec3(1.5, 4.6, 0.2), GOLD);
        for y in [0.5, 1.5, 2.5] {
            chevron(b, vec3(0.75, y, 0.11), 0.52, RIGHT);
        }
    });
}

/// A level length of zip line.
pub fn line(b: &mut Builder) {
    b.rod(Vec3::Y * LINE_HEIGHT, vec3(0.0, LINE_HEIGHT, -ROW_LENGTH), 0.07, GOLD);
    for z in [-2.5, -7.5] {
        b.sheet(
            [vec3(0.0, LINE_HEIGHT, z), vec3(-0.14, LINE_HEIGHT + 0.4, z), vec3(0.14, LINE_HEIGHT + 0.4, z)],
            WHITE,
        );
    }
}

/// The frame that holds each end of a zip line.
pub fn mast(b: &mut Builder) {
    let top = LINE_HEIGHT + 0.1;
    b.both_sides(|b, _| b.rod(vec3(1.25, -LIFT - PITCH, 0.0), vec3(1.05, top + 0.6, 0.0), 0.17, GOLD));
    b.slab(Vec3::Y * top, vec3(2.5, 0.55, 0.16), GOLD);
    chevrons(b, top + 0.28, 0.09, UP);
}

/// What the hands hold on a zip line, which passes through the origin.
pub fn handle(b: &mut Builder) {
    b.both_sides(|b, _| b.rod(Vec3::ZERO, vec3(0.14, -0.4, 0.0), 0.018, IRON));
    b.rod(vec3(-0.36, -0.4, 0.0), vec3(0.36, -0.4, 0.0), 0.03, GOLD);
    b.slab(Vec3::NEG_Y * 0.06, vec3(0.1, 0.16, 0.3), IRON);
}

/// An awning, stretched over a light well.
pub fn awning(b: &mut Builder) {
    let (near, far) = (-0.2, -AWNING.end);
    let rib = |x: f32| [vec3(x, 0.1, near), vec3(x, 0.3, (near + far) / 2.0), vec3(x, 1.15, far)];
    for stripe in 0..7u8 {
        let [left, right] = [stripe, stripe + 1].map(|i| rib(2.4 * f32::from(i) / 7.0 - 1.2));
        let paint = if stripe % 2 == 0 { GOLD } else { WHITE };
        (0..2).for_each(|i| b.sheet([left[i], right[i], right[i + 1], left[i + 1]], paint));
    }
    b.both_sides(|b, _| {
        b.rod(vec3(1.22, -PITCH, far), vec3(1.22, 1.9, far), 0.1, IRON);
        b.sheet([vec3(1.22, 1.9, far), vec3(1.22, 1.45, far), vec3(0.6, 1.7, far)], GOLD);
    });
}
