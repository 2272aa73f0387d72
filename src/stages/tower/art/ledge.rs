//! A ledge: the back row where it is open to the night, and the windows that give on to it.

use super::joinery::{about, board, surround};
use super::paints::*;
use super::themes::Style;
use super::{BEHIND_WALL, HALF, WALL, rooms, walls};
use crate::art::forms::{spike, tube};
use crate::art::{Builder, Pattern};
use glam::{Vec3, vec3};

/// The z of its outer edge, just past the back track.
const EDGE: f32 = -6.6;
/// The right half of a window that the hero climbs through.
const OPENING: [[f32; 2]; 4] = [[0.8, 0.3], [0.8, 2.1], [0.5, 2.65], [0.0, 2.85]];

/// One bay of it, behind a cut wall.
pub fn ledge(b: &mut Builder, style: &Style, has_window: bool) {
    let stone = TRIM.with(Pattern::Flags).glowing(0.12);
    board(b, [-HALF, HALF], [-0.3, 0.0], [EDGE, BEHIND_WALL], stone);
    b.at(vec3(-HALF, 0.0, EDGE), gargoyle);
    b.at(Vec3::Z * WALL, |b| walls::vault(b, style));
    b.both_sides(|b, _| rooms::stump(b, style, if has_window { 0.95 } else { 0.0 }));
    if has_window {
        b.at(Vec3::Z * WALL, |b| {
            b.both_sides(|b, _| surround(b, &OPENING, 0.16, [BEHIND_WALL - WALL, 0.14], USABLE));
            board(b, about(0.0, 1.05), [0.0, 0.3], [BEHIND_WALL - WALL, 0.2], TRIM.glowing(0.2));
        });
    }
}

/// A winged beast that squats on the edge, and looks along it.
fn gargoyle(b: &mut Builder) {
    let stone = STONE.with(Pattern::Plain).dimmed(0.7);
    let body = [(-0.3, 0.0, 0.3), (-0.15, 0.5, 0.3), (0.15, 0.85, 0.17), (0.4, 0.95, 0.2), (0.8, 0.8, 0.0)];
    tube(b, 5, &body.map(|(x, y, radius)| (vec3(x, y, -0.2), radius)), stone);
    b.face(
        [vec3(-0.05, 0.6, 0.1), vec3(-0.35, 1.65, 0.0), vec3(-0.95, 1.1, 0.0), vec3(-0.7, 0.5, 0.0)],
        stone.dimmed(0.8),
    );
    spike(b, vec3(0.35, 1.05, -0.1), vec3(0.15, 1.4, -0.1), 0.07, stone);
    b.rod(vec3(0.1, 0.6, 0.0), vec3(0.3, 0.0, 0.0), 0.13, stone);
}
