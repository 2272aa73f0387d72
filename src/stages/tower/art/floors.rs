//! The corridor's floor and ceiling, and the cut edge between them.

use super::joinery::{about, board, grid, pitched, plate, spaced, star, tipped};
use super::paints::*;
use super::themes::Style;
use super::{BEHIND_WALL, Bay, CEILING, Front, HALF, Hand, SLAB, WALL};
use crate::art::{Builder, Paint, Pattern};
use crate::stages::tower::sim::storey::{Flooring, SHARDS, littered_track};
use glam::{Vec3, vec3};

/// Where the corridor's floor is cut, from the front. A carpet lies between the second and the sixth.
const BANDS: [f32; 8] = [0.0, -0.3, -0.48, -2.0, -3.32, -3.5, WALL, BEHIND_WALL];
const FRINGE: Paint = Paint::hex(0xC8A868).glowing(0.1);
const BOARDS: Paint = Paint::hex(0xC8965C).with(Pattern::Planks).glowing(0.08);

/// A bay's floor and ceiling, with holes for stairs.
pub fn corridor(b: &mut Builder, style: &Style, Bay { front, flooring, .. }: Bay, index: usize) {
    let (well, flight) = match front {
        Front::Floor => (None, None),
        Front::Stairs(hand) => (None, Some(hand)),
        Front::Well(hand) => (Some(hand), None),
    };
    let across: Vec<f32> = spaced([-HALF, HALF], if b.ornate { 9 } else { 5 }).collect();
    paving(b, style, flooring, &across, well);
    if flooring == Flooring::Crockery {
        shards(b, littered_track(index).z());
    }
    ceiling(b, &[-HALF, 0.0, HALF], flight);
    b.at(Vec3::Z * if well == Some(Hand::Right) { Hand::Right.strip()[1] } else { 0.0 }, |b| edge(b, [-HALF, HALF]));
    if style.is_inlaid && well.is_none() && flooring == Flooring::Stone {
        pitched(b, vec3(0.0, 0.004, BANDS[3]), -90.0, compass);
    }
}

/// The floor between the lines `across`, but for a well.
pub fn paving(b: &mut Builder, style: &Style, flooring: Flooring, across: &[f32], well: Option<Hand>) {
    let (stone, carpet) = (style.floor, style.carpet.glowing(0.08));
    // Each flooring looks the same in every theme, so that its noise can be told at a glance.
    let paints = match flooring {
        Flooring::Carpet => [stone, FRINGE, carpet, carpet, FRINGE, stone, stone],
        Flooring::Boards => [BOARDS; 7],
        Flooring::Stone | Flooring::Crockery => [stone; 7],
    };
    for (band, paint) in BANDS.windows(2).zip(paints) {
        if !well.map(Hand::strip).is_some_and(|[near, far]| band[0] <= near && band[1] >= far) {
            grid(b, across, band, paint, |x, z| vec3(x, 0.0, z));
        }
    }
}

/// The ceiling between the lines `across`, but for the hole over a flight.
pub fn ceiling(b: &mut Builder, across: &[f32], flight: Option<Hand>) {
    for [near, far] in [Hand::Left, Hand::Right].into_iter().filter(|hand| Some(*hand) != flight).map(Hand::strip) {
        grid(b, across, &[far, near], OAK.with(Pattern::Planks), |x, z| vec3(x, CEILING, z));
    }
}

/// The cut face of the slab at z = 0: a moulding over a row of dentils.
pub fn edge(b: &mut Builder, [left, right]: [f32; 2]) {
    b.panel([left, right], [-SLAB, -0.08], 0.0, FASCIA);
    b.panel([left, right], [-0.08, 0.0], 0.0, MOULDING);
    for x in spaced([left + 0.25, right - 0.25], (2.0 * (right - left)) as u8) {
        b.panel(about(x, 0.09), [-0.2, -0.08], 0.01, MOULDING.dimmed(0.8));
    }
}

/// A beam across the corridor at x = 0, on a brace, with a carved end.
pub fn beam(b: &mut Builder) {
    b.slab(vec3(0.0, CEILING - 0.24, WALL / 2.0), vec3(0.3, 0.23, -WALL - 0.02), WALNUT);
    b.rod(vec3(0.0, 2.85, WALL + 0.15), vec3(0.0, CEILING - 0.2, WALL + 1.2), 0.17, WALNUT);
    board(b, about(0.0, 0.26), [CEILING - 0.12, CEILING], [-0.3, 0.03], MOULDING.dimmed(0.8));
    plate(
        b,
        &[[-0.1, CEILING - 0.36], [0.1, CEILING - 0.36], [0.2, CEILING - 0.12], [-0.2, CEILING - 0.12]],
        0.02,
        FASCIA,
    );
}

/// A star of eight points, to lay in a floor.
fn compass(b: &mut Builder) {
    let inlay = Paint::hex(0x908478);
    tipped(b, Vec3::ZERO, 45.0, |b| star(b, Vec3::ZERO, 0.6, inlay.dimmed(0.75)));
    star(b, Vec3::Z * 0.003, 0.85, inlay.dimmed(0.9));
}

/// Broken plates along a track at a `z`. They shine, as they have to be seen in the dark.
fn shards(b: &mut Builder, z: f32) {
    for x in spaced([0.15 - SHARDS, SHARDS - 0.15], 14) {
        let (size, degrees) = (b.random.range(0.16, 0.3), b.random.spread(60.0));
        let (spot, glaze) = (vec3(x, 0.0, z + b.random.spread(0.55)), b.random.pick(&[0xF4F0E4, 0xF4F0E4, 0x70A0E8]));
        b.turned(spot, degrees, |b| {
            let corners = [
                vec3(-size, 0.01, 0.1),
                vec3(size, 0.01, 0.12),
                vec3(0.7 * size, 0.6 * size, -0.05),
                vec3(-0.3 * size, size, -0.1),
            ];
            b.face(corners, Paint::hex(glaze).glowing(0.55));
        });
    }
}
