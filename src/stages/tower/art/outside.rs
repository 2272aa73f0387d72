//! What stands in the moonlight: the outer walls, and the foundation under the first storey.

use super::furniture::banner;
use super::joinery::{about, board, flank, grid, plate, sized, spaced, surround};
use super::paints::*;
use super::themes::Style;
use super::{BAY, BAYS, BEHIND_WALL, CEILING, HALF, MARGIN, SLAB, WALL, floors, walls};
use crate::art::forms::{loft, spike};
use crate::art::{Builder, Paint};
use crate::math::scatter;
use crate::stages::tower::sim::storey::Flooring;
use glam::{IVec2, Vec3, vec3};

/// The x of the left outer wall's faces, about the first bay.
const INNER: f32 = -HALF - MARGIN;
const OUTER: f32 = INNER - 1.1;
/// Metres that the foundation goes down.
const FOOTING: f32 = 8.0;
const CUT_STONE: Paint = Paint::hex(0x3C3E6C).glowing(0.85);

/// The left end of a storey, about its first bay.
pub fn end(b: &mut Builder, style: &Style, number: u32) {
    let across = [INNER, -HALF];
    floors::paving(b, style, Flooring::Stone, &across, None);
    floors::ceiling(b, &across, None);
    floors::edge(b, across);
    b.at(Vec3::Z * WALL, |b| walls::masonry(b, style, &across));
    b.turned(Vec3::X * INNER, 90.0, |b| walls::masonry(b, style, &[0.0, 1.3, 2.6, -WALL]));
    flank(b, OUTER, [-SLAB, CEILING], [BEHIND_WALL, 0.0], STONE);
    section(b);
    buttress(b);
    if number.is_multiple_of(2) {
        sized(b, vec3(OUTER - 0.75, 1.5, -1.4), 1.15, gargoyle);
    } else {
        b.rod(vec3(OUTER, 3.3, -0.5), vec3(OUTER - 2.7, 3.3, -0.5), 0.08, IRON);
        spike(b, vec3(OUTER - 2.7, 3.3, -0.5), vec3(OUTER - 3.05, 3.3, -0.5), 0.11, BRASS);
        b.at(vec3(OUTER - 1.95, 3.3, -0.5), |b| banner(b, 1.1, 2.7, style.cloth.glowing(0.2)));
    }
    if number == 1 {
        let outline = [[OUTER - 3.5, -FOOTING], [-HALF, -FOOTING], [-HALF, -SLAB], [OUTER - 1.4, -SLAB]];
        plate(b, &outline, -0.1, STONE.dimmed(0.72));
    }
}

/// The cut through the outer wall: long and short stones by turns, and a string course.
fn section(b: &mut Builder) {
    b.panel([OUTER, INNER], [-SLAB, CEILING], 0.0, SECTION);
    for (course, y) in spaced([0.0, CEILING * 5.0 / 6.0], 6).enumerate() {
        let joint = OUTER + if course % 2 == 0 { 0.7 } else { 0.4 };
        for x in [[OUTER, joint - 0.02], [joint + 0.02, INNER]] {
            let paint = CUT_STONE.dimmed(b.random.range(0.82, 1.08));
            b.panel(x, [y + 0.02, y + CEILING / 6.0 - 0.02], 0.02, paint);
        }
    }
    board(b, [OUTER - 0.2, INNER], [-SLAB, 0.0], [BEHIND_WALL, 0.08], MOULDING);
}

/// A buttress, which steps out to a ledge, and back under the next storey's.
fn buttress(b: &mut Builder) {
    board(b, [OUTER - 0.55, OUTER], [-SLAB, CEILING], [-2.4, -0.7], STONE);
    plate(b, &[[OUTER - 0.55, 0.2], [OUTER - 0.55, 1.25], [OUTER - 1.15, 1.25]], -0.9, STONE.dimmed(0.85));
    board(b, [OUTER - 1.3, OUTER], [1.25, 1.5], [-2.4, -0.6], TRIM);
}

/// A winged beast that crouches on the origin and leans out toward -x.
fn gargoyle(b: &mut Builder) {
    let hide = TRIM.dimmed(0.72);
    let body = [
        ([0.25, 0.1, 0.0], [0.0, 0.0], hide),
        ([0.0, 0.3, 0.0], [0.3, 0.32], hide),
        ([-0.5, 0.62, 0.0], [0.27, 0.27], hide),
        ([-0.82, 0.72, 0.0], [0.14, 0.14], hide),
        ([-1.02, 0.8, 0.0], [0.21, 0.21], hide),
        ([-1.45, 0.72, 0.0], [0.07, 0.05], hide),
    ];
    loft(b, 5, &body);
    spike(b, vec3(-0.98, 0.66, 0.0), vec3(-1.36, 0.46, 0.0), 0.11, hide);
    b.disc(vec3(-1.1, 0.84, 0.2), 0.045, 4, FLAME);
    for z in [-0.2, 0.24] {
        b.rod(vec3(-0.55, 0.55, z), vec3(-0.45, 0.0, z), 0.13, hide);
        spike(b, vec3(-0.98, 0.92, 0.5 * z), vec3(-0.78, 1.25, z), 0.07, hide);
        let (root, wrist) = (vec3(-0.25, 0.6, z), vec3(-0.5, 1.45, 2.0 * z));
        for (tip, light) in [(vec3(0.25, 1.75, 2.4 * z), 0.75), (vec3(0.4, 1.05, 2.6 * z), 0.9)] {
            b.sheet([root, tip, wrist], hide.dimmed(light));
        }
    }
}

/// Rough courses under bay `index`, darker as they go down, with a culvert or ivy.
pub fn foundation(b: &mut Builder, index: usize) {
    const COURSES: u8 = 7;
    let height = (FOOTING - SLAB) / f32::from(COURSES);
    grid(b, &[-HALF, HALF], &[-FOOTING, -SLAB], SECTION, |x, y| vec3(x, y, -0.08));
    for course in 0..COURSES {
        let top = -SLAB - f32::from(course) * height;
        // Each joint is a function of its place, so that stones run on into the next bay.
        let joint = |i: i32| {
            let luck = scatter(IVec2::new(2 * index as i32 + i, course.into()));
            (i as f32 + 0.5 * f32::from(course % 2) + 0.4 * luck - 0.45) * BAY / 2.0 - HALF
        };
        for i in -i32::from(index == 0)..2 + i32::from(index == BAYS - 1) {
            let paint = Paint::of(STONE.color).dimmed(b.random.range(0.72, 1.02) - 0.04 * f32::from(course));
            boss(b, [joint(i) + 0.03, joint(i + 1) - 0.03], [top - height + 0.03, top - 0.03], paint);
        }
    }
    if index % 4 == 1 {
        b.at(vec3(0.0, -3.6, 0.3), culvert);
    } else {
        let x = b.random.spread(1.2);
        b.at(vec3(x, -SLAB, 0.15), ivy);
    }
}

/// A stone with a rough, raised face.
fn boss(b: &mut Builder, [left, right]: [f32; 2], [bottom, top]: [f32; 2], paint: Paint) {
    let rim = [[left, bottom], [right, bottom], [right, top], [left, top]].map(|[x, y]| vec3(x, y, -0.05));
    let middle = rim[0].midpoint(rim[2]);
    let face = rim.map(|corner| corner.move_towards(middle, b.random.range(0.15, 0.4)).with_z(0.12));
    b.face(face, paint);
    for (i, next) in (1..4).map(|i| (i, (i + 1) % 4)).chain([(0, 1)]) {
        b.face([rim[i], rim[next], face[next], face[i]], paint);
    }
}

/// Strands of leaves that hang from the origin.
fn ivy(b: &mut Builder) {
    for x in spaced([-0.6, 0.6], 4) {
        for i in 0..b.random.whole(3, 10) {
            let spot = vec3(x + b.random.spread(0.16), -0.15 - 0.27 * i as f32, b.random.range(0.0, 0.1));
            let paint = LEAF.dimmed(b.random.range(0.6, 0.95)).glowing(0.12);
            b.disc(spot, 0.27 - 0.015 * i as f32, 4, paint);
        }
    }
}

fn culvert(b: &mut Builder) {
    let edge = [[1.0, 0.0], [1.0, 1.2], [0.71, 1.91], [0.0, 2.2], [-0.71, 1.91], [-1.0, 1.2], [-1.0, 0.0]];
    plate(b, &edge, -0.15, SECTION);
    surround(b, &edge, 0.35, [-0.15, 0.0], TRIM.dimmed(0.8));
    spaced([-0.7, 0.7], 5).for_each(|x| b.panel(about(x, 0.04), [0.0, 2.2], -0.1, IRON.glowing(0.4)));
}
