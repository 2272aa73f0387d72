//! What shuts a way: doors and the portcullis. They glow a little, so that they show in the dark.

use super::joinery::{about, hoop, plate, spaced};
use super::paints::*;
use crate::art::forms::spike;
use crate::art::palette::DANGER;
use crate::art::{Builder, Corner, Mark, Paint};
use glam::{Vec2, Vec3, vec2, vec3};

/// Metres across a doorway, and up it.
pub const DOORWAY: Vec2 = vec2(1.8, 2.7);

const PLANK: Paint = Paint::hex(0x84543C).glowing(0.55);
const STRAP: Paint = Paint::hex(0x2C2840).glowing(0.85);
const HOT: Paint = Paint::of(DANGER).glowing(1.0);

/// A door of strapped planks, hinged at x = 0 and reaching toward +x.
pub fn door_leaf(b: &mut Builder) {
    const THICK: f32 = 0.1;
    b.block(Vec3::X * DOORWAY.x / 2.0, DOORWAY.extend(THICK), PLANK.dimmed(0.5));
    for side in [-1.0, 1.0] {
        b.scaled(vec3(1.0, 1.0, side), |b| b.at(Vec3::Z * (THICK / 2.0 + 0.005), door_face));
    }
    b.at(Vec3::Z * (THICK / 2.0 + 0.005), door_brass);
}

fn door_face(b: &mut Builder) {
    for [left, right] in spaced([0.15, DOORWAY.x - 0.15], 6).map(|x| about(x, 0.138)) {
        let corners = [(left, 0.0, 0.62), (right, 0.0, 0.62), (right, DOORWAY.y, 1.0), (left, DOORWAY.y, 1.0)];
        let paint = PLANK.dimmed(b.random.range(0.88, 1.05));
        b.face(corners.map(|(x, y, light)| Corner::dim(vec3(x, y, 0.0), light)), paint);
    }
    for y in [0.5, 2.2] {
        plate(b, &[[0.0, y - 0.09], [1.35, y - 0.05], [1.35, y + 0.05], [0.0, y + 0.09]], 0.01, STRAP);
        b.disc(vec3(1.42, y, 0.012), 0.16, 4, STRAP);
    }
}

/// The nails and the ring, which only the outside has.
fn door_brass(b: &mut Builder) {
    for y in [0.5, 2.2] {
        spaced([0.15, 1.05], 4).for_each(|x| b.disc(vec3(x, y, 0.02), 0.035, 4, BRASS.glowing(0.6)));
    }
    b.disc(vec3(1.48, 1.32, 0.01), 0.1, 6, STRAP);
    hoop(b, vec3(1.48, 1.2, 0.02), [0.09, 0.135], BRASS.glowing(0.7));
}

/// A portcullis about x = 0, 2 m wide and 3 m high, with red-hot spikes. They stand out from both
/// faces too, so that it shows edge on.
pub fn bars(b: &mut Builder) {
    let iron = Paint::hex(0x6C3840).glowing(0.8);
    for x in spaced([-0.92, 0.92], 6) {
        b.rod(vec3(x, 0.45, 0.0), vec3(x, 3.0, 0.0), 0.08, iron);
        spike(b, vec3(x, 0.5, 0.0), Vec3::X * x, 0.11, HOT);
    }
    for y in spaced([0.7, 2.85], 4) {
        b.slab(Vec3::Y * y, vec3(2.0, 0.11, 0.13), iron);
        for (x, z) in spaced([-0.92, 0.92], 3).flat_map(|x| [(x, -0.38), (x, 0.38)]) {
            spike(b, vec3(x, y + 0.05, 0.0), vec3(x, y + 0.05, z), 0.1, HOT);
        }
    }
    b.mark(Mark::Lamp { radius: 1.4, color: DANGER }, Vec3::Y * 0.5);
}

/// Gilt bands and a padlock, over a door that is hinged at x = 0. A thread of water shows under it.
pub fn padlock(b: &mut Builder) {
    let (gold, middle) = (Paint::hex(0xF0B840).glowing(0.8), DOORWAY.x / 2.0);
    [0.5, 2.2].into_iter().for_each(|y| b.panel([0.0, DOORWAY.x], about(y, 0.1), 0.09, gold.dimmed(0.7)));
    hoop(b, vec3(middle, 1.58, 0.09), [0.15, 0.24], STEEL.glowing(0.7));
    b.panel(about(middle, 0.34), [1.0, 1.56], 0.1, gold);
    b.disc(vec3(middle, 1.33, 0.11), 0.08, 6, STRAP);
    b.panel(about(middle, 0.03), [1.12, 1.3], 0.11, STRAP);
    b.panel([0.0, DOORWAY.x], [0.0, 0.09], 0.09, USABLE);
}
