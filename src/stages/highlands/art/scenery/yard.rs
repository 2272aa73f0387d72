//! The practice yard's terraces and banners. Each is approached from +z.

use super::carving::{curl, sandstone};
use super::lettering::write;
use crate::art::forms::round;
use crate::art::{Builder, Corner, Paint, Pattern};
use crate::frame::Rgb;
use crate::stages::highlands::art::paints::*;
use glam::{FloatExt, Vec3, vec3};

/// The glazes of the lanes, from the easiest to the hardest.
const GRADES: [u32; 5] = [0x2AA8B0, 0x3F6CC8, 0x8A58B8, 0xD8508C, 0xD8562A];
/// Metres: the width of a lane's kerb, the depth of the glazed course under a top, and the side of a paver.
const KERB: f32 = 0.45;
const FRIEZE: f32 = 0.3;
const PAVER: f32 = 1.6;
/// Metres from a banner's middle up to its line.
const HANG: f32 = 1.0;

fn glaze(grade: f32) -> Paint {
    let place = grade * (GRADES.len() - 1) as f32;
    let below = (place as usize).min(GRADES.len() - 2);
    Paint::of(Rgb::hex(GRADES[below]).mix(Rgb::hex(GRADES[below + 1]), place - below as f32)).glowing(0.2)
}

/// A block or a ramp from z = 0 to `-length`, with these heights at its two ends. A lane is tiled by its `grade`.
pub fn terrace(b: &mut Builder, width: f32, length: f32, [near, far]: [f32; 2], grade: Option<f32>) {
    let top = |x: f32, share: f32| vec3(x, near.lerp(far, share), -length * share);
    let (half, rows) = (width / 2.0, (length / PAVER).round().max(1.0));
    let columns = if grade.is_some() { 1.0 } else { (width / PAVER).round() };
    for row in (0..rows as u8).map(f32::from) {
        let (from, to) = (row / rows, (row + 1.0) / rows);
        let pave = |b: &mut Builder, [left, right]: [f32; 2], paint: Paint| {
            b.face([top(left, from), top(right, from), top(right, to), top(left, to)], paint);
        };
        for column in (0..columns as u8).map(f32::from) {
            let sides = [column, column + 1.0].map(|i| (KERB - half).lerp(half - KERB, i / columns));
            let stone = sandstone(b).with(Pattern::Flags).dimmed(0.88);
            let plain = if b.random.chance(0.07) {
                GLAZE.with(Pattern::Diamonds)
            } else {
                Paint { color: stone.color.mix(BEDS[3].color, 0.35), ..stone }
            };
            let tiles = grade.map(|grade| Paint { color: glaze(grade).color.mix(stone.color, 0.12), ..glaze(grade) });
            pave(b, sides, tiles.map_or(plain, |tiles| tiles.with(Pattern::Diamonds)));
        }
        for sides in [[-half, KERB - half], [half - KERB, half]] {
            let stone = sandstone(b).glowing(0.05);
            pave(b, sides, stone);
        }
    }
    let corners = [top(-half, 0.0), top(half, 0.0), top(half, 1.0), top(-half, 1.0)];
    for (left, right) in (0..4).map(|i| (corners[i], corners[(i + 1) % 4])) {
        let frieze = if grade.is_some() { SANDSTONE } else { GLAZE };
        // A step's riser is pale above and dark below, so that a flight reads from in front.
        let depth = if length < PAVER { 0.08 } else { FRIEZE };
        let [under_left, under_right] = [left, right].map(|corner| corner - Vec3::Y * depth);
        b.face([under_left, under_right, right, left], frieze);
        let [foot_left, foot_right] = [left, right].map(|corner| Corner::dim(corner.with_y(-0.4), 0.72));
        b.face(
            [foot_left, foot_right, under_right.into(), under_left.into()],
            BEDS[3].with(Pattern::Ashlar).glowing(0.1),
        );
    }
}

/// Two or three worn stones in the turf, about 2.5 m of a path.
pub fn flagstones(b: &mut Builder) {
    for (x, z) in [(-0.6, -0.6), (0.65, 0.0), (-0.35, 0.7)] {
        let (middle, spin, paint) =
            (vec3(x, 0.04, z), b.random.range(0.0, 1.0), sandstone(b).glowing(0.05).dimmed(0.85));
        let corners = [0.0, 0.2, 0.4, 0.6, 0.8].map(|turns| middle + round(spin + turns, b.random.range(0.45, 0.66)));
        if b.random.chance(0.8) {
            b.face(corners, paint);
        }
    }
}

/// A glazed plate on a wall whose top edge is at the origin.
pub fn plaque(b: &mut Builder, text: &str, grade: f32) {
    let height = 0.8.lerp(1.5, (4.0 * grade).min(1.0));
    b.panel([-1.25, 1.25], [-0.08 - height, -0.08], 0.03, glaze(grade));
    write(b, text, vec3(0.0, -0.08 - height / 2.0, 0.06), [1.8, 0.62 * height], IVORY.glowing(0.7));
}

/// The pole, `length` metres along x, that banners at the height of the origin hang from.
pub fn banner_line(b: &mut Builder, length: f32) {
    b.rod(vec3(-length / 2.0, HANG, 0.0), vec3(length / 2.0, HANG, 0.0), 0.16, BARK);
}

/// A banner in its lane's colour, with a pointed tail.
pub fn lane_banner(b: &mut Builder, text: &str, grade: f32) {
    let (cloth, half, hem) = (glaze(grade).glowing(0.45), 1.35, -0.7);
    b.sheet([vec3(-half, HANG, 0.0), vec3(-half, hem, 0.0), vec3(half, hem, 0.0), vec3(half, HANG, 0.0)], cloth);
    b.sheet(
        [vec3(-half, hem, 0.0).into(), Corner::loose(vec3(0.0, hem - 0.75, 0.0), 0.12), vec3(half, hem, 0.0).into()],
        CLOTHS[1],
    );
    for degrees in [0.0, 180.0] {
        b.turned(Vec3::ZERO, degrees, |b| write(b, text, vec3(0.0, 0.1, 0.04), [2.15, 1.0], IVORY.glowing(0.8)));
    }
    curl(b, vec3(0.0, hem - 0.24, 0.08), 0.3, cloth);
}
