//! Flights of stairs, and the wells that they come up through. Both are built rising toward +x.

use super::joinery::{flank, line, plate};
use super::lamps::lantern;
use super::paints::*;
use super::{BAY, HALF, Hand, SLAB, floors};
use crate::art::Builder;
use glam::{Vec3, vec3};

const STEPS: u8 = 12;
/// Metres up a step, and along it.
const RISE: f32 = BAY / STEPS as f32;
/// Metres from the treads up to a handrail.
const RAIL: f32 = 0.9;

/// The flame on the post at a flight's foot.
pub fn lamp(hand: Hand) -> Vec3 {
    vec3(0.25 - HALF, 1.85, hand.strip()[1] + 0.12) * hand.mirror()
}

/// Open treads on a slender arch, with a rail on the far side.
pub fn flight(b: &mut Builder, hand: Hand) {
    let [near, far] = hand.strip();
    b.scaled(hand.mirror(), |b| {
        (0..STEPS).for_each(|step| tread(b, step, [near - 0.04, far]));
        let on_rail = |up: f32| vec3(up - HALF, up + RAIL, far + 0.12);
        b.rod(on_rail(0.25), on_rail(BAY), 0.07, BRASS);
        for up in (1..=STEPS).map(|step| f32::from(step) * RISE) {
            line(b, on_rail(up).with_y(up), on_rail(up), 0.04, IRON);
        }
    });
    let post = [[0.16, 0.0], [0.09, 0.35], [0.06, 1.3], [0.12, 1.58]];
    b.lathe(lamp(hand).with_y(0.0), 4, &post, TRIM);
    lantern(b, lamp(hand), 0.48);
}

/// One step, whose middle is on the slope that figures climb, and the piece of arch under it.
fn tread(b: &mut Builder, step: u8, [near, far]: [f32; 2]) {
    let top = f32::from(step + 1) * RISE;
    let (left, right) = (top - HALF - RISE / 2.0, (top - HALF + RISE / 2.0).min(HALF));
    // The arch is thickest at its ends.
    let under = |x: f32| [x, (x + HALF - 0.36 - 0.09 * x * x).max(0.0)];
    b.floor([left - 0.04, right], [near, far], top, TRIM.glowing(0.1));
    let nosing = PALE.dimmed(0.55);
    b.floor([left - 0.04, left + 0.05], [near, far], top + 0.004, nosing);
    flank(b, left - 0.04, [top - 0.1, top], [far, near], nosing);
    b.panel([left - 0.04, right], [top - 0.08, top], near + 0.02, nosing);
    b.panel([left - 0.04, left + 0.04], [top - RISE, top - 0.08], near + 0.02, nosing);
    for z in [near, far + 0.05] {
        plate(b, &[under(left), under(right), [right, top], [left, top]], z, MOULDING.dimmed(0.8));
    }
}

/// The sides of the hole, with a pale kerb, and a rail at the end where there is no stair.
pub fn well(b: &mut Builder, hand: Hand) {
    let [near, far] = hand.strip();
    if hand == Hand::Left {
        b.at(Vec3::Z * far, |b| floors::edge(b, [-HALF, HALF]));
        b.floor([-HALF, HALF], [near + 0.08, near], 0.004, PALE.dimmed(0.7));
    }
    b.floor([-HALF, HALF], [far, far - 0.08], 0.004, PALE.dimmed(0.7));
    b.scaled(hand.mirror(), |b| {
        flank(b, -HALF, [-SLAB, 0.0], [near, far], FASCIA);
        let posts = [near - 0.1, near.midpoint(far), far + 0.1].map(|z| vec3(-HALF, 0.0, z));
        for foot in posts {
            b.lathe(foot, 4, &[[0.05, 0.0], [0.035, RAIL], [0.08, RAIL + 0.07], [0.0, RAIL + 0.16]], IRON);
        }
        for y in [0.5 * RAIL, RAIL] {
            b.rod(posts[0].with_y(y), posts[2].with_y(y), 0.06, BRASS);
        }
    });
}
