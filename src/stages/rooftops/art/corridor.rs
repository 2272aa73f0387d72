//! The lamplit corridors under the roofs, and the frames of their doors.

use super::ornaments::lantern;
use super::paints::*;
use crate::art::{Builder, Paint, Pattern};
use glam::{Vec2, vec2, vec3};

/// Metres across and up the opening that a door cuts in its wall.
pub const DOORWAY: Vec2 = vec2(2.0, 2.4);

/// Indoors everything is emissive, with pools of light baked round the lamps.
const fn lamplit(code: u32, pattern: Pattern) -> Paint {
    Paint::hex(code).with(pattern).glowing(0.92)
}

const BOARDS: Paint = lamplit(0xB87C48, Pattern::Planks);
const CARPET: Paint = lamplit(0x2C6C84, Pattern::Diamonds);
const PLASTER: Paint = lamplit(0xF6BE78, Pattern::Plaster);
const DADO: Paint = lamplit(0x6FA098, Pattern::Diamonds);
const CEILING: Paint = lamplit(0xB0744C, Pattern::Planks);
const RIB: Paint = lamplit(0x6E4234, Pattern::Plain);
const GILT: Paint = lamplit(0xE8AE4C, Pattern::Plain);

/// A corridor through one tile.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    /// The height of its floor.
    pub floor: f32,
    /// Metres across it and up to its ceiling.
    pub section: Vec2,
    /// Whether it begins here, behind a door.
    pub door: bool,
}

impl Passage {
    /// Builds it with its floor at y = 0, through a tile of `size`.
    pub(super) fn build(self, b: &mut Builder, size: Vec2) {
        let (half, top) = (self.section.x / 2.0, self.section.y);
        let along =
            [0.62, 1.0, 0.62, 1.0, 0.62].into_iter().zip(0u8..).map(|(light, i)| (-size.y * f32::from(i) / 4.0, light));
        let along: Vec<(f32, f32)> = along.collect();
        b.patchwork(&[(-half, 0.75), (0.0, 1.0), (half, 0.75)], &along, BOARDS, |x, z| vec3(x, 0.0, z));
        b.patchwork(&[(-0.62, 1.0), (0.62, 1.0)], &along, GILT, |x, z| vec3(x, 0.008, z));
        b.patchwork(&[(-0.54, 1.0), (0.54, 1.0)], &along, CARPET, |x, z| vec3(x, 0.016, z));
        b.patchwork(&[(half, 0.7), (0.0, 1.0), (-half, 0.7)], &along, CEILING, |x, z| vec3(x, top, z));
        b.both_sides(|b, side| {
            let on_wall = |y, z| vec3(half, y, z);
            b.patchwork(&[(0.0, 0.7), (0.9, 1.0)], &along, DADO, on_wall);
            b.patchwork(&[(0.9, 1.0), (0.98, 1.0)], &along, RIB, on_wall);
            b.patchwork(&[(0.98, 0.9), (1.9, 1.0), (top, 0.78)], &along, PLASTER, on_wall);
            for z in [-0.1, -size.y / 2.0, 0.1 - size.y] {
                b.walls(vec3(half, 0.0, z), vec3(0.2, top, 0.2), RIB);
                b.rod(vec3(half, top - 0.6, z), vec3(half - 0.55, top, z), 0.13, RIB);
                b.slab(vec3(half / 2.0, top - 0.07, z), vec3(half, 0.07, 0.2), RIB);
            }
            let [lamp, picture] = if side == 0 { [0.25, 0.75] } else { [0.75, 0.25] }.map(|share| -share * size.y);
            lantern(b, vec3(half - 0.24, 1.9, lamp), 0.26);
            b.block(vec3(half, 1.55, lamp), vec3(0.06, 0.5, 0.16), RIB);
            b.rod(vec3(half, 1.6, lamp), vec3(half - 0.24, 1.8, lamp), 0.04, RIB);
            b.turned(vec3(half, 1.3, picture), -90.0, painting);
        });
        if self.door {
            door_frame(b);
        }
    }
}

/// A little view of the river, as it was.
fn painting(b: &mut Builder) {
    b.panel([-0.7, 0.7], [0.0, 0.9], 0.02, RIB);
    b.panel([-0.62, 0.62], [0.4, 0.82], 0.03, lamplit(0xF0A890, Pattern::Plain));
    b.panel([-0.62, 0.62], [0.08, 0.4], 0.03, lamplit(0x3C98A0, Pattern::Plain));
    b.face([vec3(-0.62, 0.4, 0.04), vec3(0.2, 0.4, 0.04), vec3(-0.25, 0.72, 0.04)], lamplit(0x5A5490, Pattern::Plain));
    b.disc(vec3(0.3, 0.62, 0.04), 0.1, 8, FLAME);
}

/// What stands round the opening. The wall itself is whole, and the shader cuts it.
fn door_frame(b: &mut Builder) {
    let half = DOORWAY.x / 2.0;
    b.both_sides(|b, _| {
        b.block(vec3(half + 0.14, 0.0, 0.07), vec3(0.27, DOORWAY.y, 0.14), TRIM.glowing(0.3));
        lantern(b, vec3(half + 0.12, 2.0, 0.28), 0.3);
    });
    b.slab(vec3(0.0, DOORWAY.y + 0.005, 0.09), vec3(DOORWAY.x + 0.56, 0.3, 0.18), TRIM.glowing(0.3));
    b.floor([-half, half], [0.5, 0.0], 0.022, GILT);
    b.floor([-0.54, 0.54], [3.0, 0.0], 0.026, CARPET.glowing(0.4));
}
