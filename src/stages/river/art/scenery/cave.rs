//! The inside of a cave.

use super::paints::*;
use super::plants::pine;
use crate::art::forms::{crag, spike};
use crate::art::{Builder, Mark, Paint, Pattern};
use crate::frame::Rgb;
use crate::math::scatter;
use glam::{IVec2, Vec3, vec3};

const GLOW_WORM: Rgb = Rgb::hex(0x7CE8FF);
const LIMESTONE: Paint = Paint::hex(0x7C7F99).with(Pattern::Strata);
/// The roof from midstream out: the share of its half width, and metres above its lowest.
const DOME: [[f32; 2]; 5] = [[0.0, 1.6], [0.22, 1.3], [0.42, 0.5], [0.62, 0.0], [1.0, 0.0]];

/// The roof over the metres `along` the course, from the origin on, between two `heights`. It has a face at each of
/// its `ends` that is the cave's.
pub fn cave_roof(b: &mut Builder, half: f32, along: [f32; 2], [bottom, top]: [f32; 2], ends: [bool; 2]) {
    let (length, rows) = (along[1] - along[0], ((along[1] - along[0]) / 4.0).ceil());
    let rib = |row: f32, is_top: bool| -> [Vec3; 9] {
        std::array::from_fn(|i| {
            let ([out, up], z) = (DOME[i.abs_diff(4)], length * row / rows);
            // By its distance along the course, so that two stretches meet.
            let rough = scatter(IVec2::new(i as i32, (along[0] + z).round() as i32));
            vec3(half * out * (i as f32 - 4.0).signum(), if is_top { top + 2.5 * up } else { bottom + up } + rough, -z)
        })
    };
    let mut strip = |near: [Vec3; 9], far: [Vec3; 9], paint: Paint| {
        for i in 0..8 {
            b.face([near[i], near[i + 1], far[i + 1]], paint);
            b.face([near[i], far[i + 1], far[i]], paint);
        }
    };
    for row in (0..rows as u8).map(f32::from) {
        strip(rib(row + 1.0, false), rib(row, false), LIMESTONE.dimmed(0.7));
        strip(rib(row, true), rib(row + 1.0, true), MOSS);
    }
    if ends[0] {
        strip(rib(0.0, false), rib(0.0, true), LIMESTONE.dimmed(1.2));
    }
    if ends[1] {
        strip(rib(rows, true), rib(rows, false), LIMESTONE);
    }
    for i in 0..(2.2 * length) as u32 {
        let root = vec3(b.random.spread(0.5 * half), bottom + 2.2, -b.random.range(0.0, length));
        let tip = root.with_y(bottom - b.random.range(-0.2, 1.2));
        if i % 4 == 0 {
            spike(b, root, tip, 0.55, LIMESTONE);
        } else {
            spike(b, tip + Vec3::Y * 0.25, tip, 0.07, Paint::of(GLOW_WORM).glowing(1.0));
        }
        if i % 14 == 1 {
            b.mark(Mark::Lamp { radius: 2.0, color: GLOW_WORM }, tip - Vec3::Y);
            b.at(root.with_y(top + 1.5), |b| pine(b, 7.0));
        }
    }
}

/// A pillar from the bed to a cave's roof, with a ring of glowing fungus that shows it in the dark.
pub fn column(b: &mut Builder, radius: f32) {
    let rings = [[1.2, -5.0], [1.05, 0.3], [0.9, 2.0], [0.75, 4.0], [1.1, 6.0], [2.0, 8.5]];
    crag(b, 6, &rings.map(|[out, y]| [out * radius, y]), 0.1, |_, _| LIMESTONE.dimmed(1.2));
    for y in [0.5, 1.3] {
        b.lathe(
            Vec3::Y * y,
            6,
            &[[radius, -0.1], [1.3 * radius, 0.05], [0.9 * radius, 0.15]],
            Paint::of(GLOW_WORM).glowing(0.9),
        );
    }
}
