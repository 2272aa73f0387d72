//! What stands and floats at the river's mouth.

use super::crossings::lantern;
use super::paints::*;
use super::plants::{pine, shrub};
use crate::art::forms::{crag, round, tube};
use crate::art::palette::LAMP;
use crate::art::{Builder, Corner, Mark, Paint, Pattern};
use crate::math::wave;
use glam::{Vec3, vec3};

/// The cliffs glow a little, as the sun is behind them.
const CLIFF: Paint = Paint::hex(0xC8A498).with(Pattern::Strata).glowing(0.12);
const SAILCLOTH: [Paint; 2] = [Paint::hex(0xFFF0D8).glowing(0.6), Paint::hex(0xE87850).glowing(0.6)];

fn cliff_paint(normal: Vec3) -> Paint {
    if normal.y > 0.55 { GREENS[1] } else { CLIFF.dimmed(0.95 + 0.4 * normal.y - 0.3 * normal.x) }
}

/// An arch of rock with trees on its back. Its legs leave `span` metres of x clear, and it is about 15 m high inside.
pub fn sea_arch(b: &mut Builder, span: f32) {
    const RIBS: u8 = 14;
    const SIDES: usize = 6;
    // A rib's way out from the middle of the opening, its own middle, and its radius.
    let spine = |share: f32| {
        let (across, up) = (wave(0.25 + share / 2.0), wave(share / 2.0).max(0.0));
        // It is a headland on the right, and worn thin on the left.
        let radius = 2.6 + 2.2 * (1.0 - up) + 1.7 * across + 0.7 * wave(3.3 * share);
        let out = vec3(across, up, 0.0);
        (out, vec3(across * span / 2.0, (17.0 - 3.0 * across) * up.sqrt() - 2.0, 0.0) + out * radius, radius)
    };
    let mut rib = |i: u8| -> [Vec3; SIDES] {
        let (out, middle, radius) = spine(f32::from(i) / f32::from(RIBS));
        std::array::from_fn(|side| {
            let way = round(side as f32 / SIDES as f32, radius * b.random.range(0.75, 1.3));
            middle + out * way.x + Vec3::Z * way.z
        })
    };
    let ribs: Vec<_> = (0..=RIBS).map(&mut rib).collect();
    for (pair, i) in ribs.windows(2).flat_map(|pair| (0..SIDES).map(move |i| (pair, i))) {
        let next = (i + 1) % SIDES;
        for [p, q, r] in [[pair[0][i], pair[0][next], pair[1][next]], [pair[0][i], pair[1][next], pair[1][i]]] {
            b.face([p, q, r], cliff_paint((q - p).cross(r - p).normalize_or_zero()));
        }
    }
    // Buttresses, which hide where its legs stand on the banks.
    for (x, z, height) in [(0.5 * span + 9.0, 1.0, 17.0), (0.5 * span + 4.5, 5.5, 7.0), (-0.5 * span - 5.0, 3.0, 8.0)] {
        b.at(vec3(x, 0.0, z), |b| sea_stack(b, height));
    }
    for (share, height) in [(0.24, 7.0), (0.3, 5.0), (0.36, 6.0), (0.58, 3.5), (0.66, 5.5), (0.73, 4.0)] {
        let (out, middle, radius) = spine(share);
        b.at(middle + out * 0.65 * radius, |b| {
            pine(b, height);
            b.at(vec3(1.0, 0.0, 1.4), |b| shrub(b, 0.25 * height));
        });
    }
}

/// A pillar of rock that the sea has left, with a pine on it and a stump at its foot.
pub fn sea_stack(b: &mut Builder, height: f32) {
    let rings = [[1.5, -0.4], [1.15, 0.08], [0.85, 0.25], [0.95, 0.55], [0.75, 0.8], [0.8, 0.96], [0.0, 1.03]];
    for (spot, height) in [(Vec3::ZERO, height), (vec3(0.12, 0.0, 0.36) * height, 0.4 * height)] {
        let rings = rings.map(|[out, y]| [out * (0.8 + 0.15 * height), y * height]);
        b.at(spot, |b| crag(b, 7, &rings, 0.16, |at, normal| if at.y < 0.4 { WET_ROCK } else { cliff_paint(normal) }));
    }
    b.at(Vec3::Y * height, |b| pine(b, 0.45 * height));
}

/// A striped lighthouse on a rock, about 18 m high.
pub fn lighthouse(b: &mut Builder) {
    let rock = [[6.0, -4.0], [5.2, 0.2], [4.2, 1.7], [0.0, 2.1]];
    crag(b, 9, &rock, 0.16, |_, normal| if normal.y > 0.85 { MOSS } else { ROCK });
    b.lathe(Vec3::ZERO, 10, &[[2.7, 1.0], [2.55, 3.6], [2.2, 3.8]], MASONRY);
    let girth = |y: f32| 2.65 - 0.095 * y;
    for (i, y) in [3.8, 6.2, 8.6, 11.0].into_iter().enumerate() {
        b.lathe(Vec3::ZERO, 10, &[y, y + 2.4].map(|y| [girth(y), y]), [WHITEWASH, LACQUER][i % 2]);
        b.arched_panel(0.24, [y + 0.7, y + 1.7], 0.96 * girth(y + 0.6), WINDOW);
    }
    b.arched_panel(0.55, [1.6, 3.4], 2.58, BARK);
    b.lathe(Vec3::ZERO, 10, &[[1.35, 13.2], [2.2, 13.9], [2.2, 14.1], [0.0, 14.1]], WHITEWASH);
    for turns in (0..10u8).map(|i| f32::from(i) / 10.0) {
        let [post, next] = [turns, turns + 0.1].map(|turns| round(turns, 2.0).with_y(15.0));
        b.rod(post.with_y(14.1), post, 0.08, IRON);
        b.rod(post, next, 0.08, IRON);
        b.rod(round(turns, 1.15).with_y(14.1), round(turns, 1.15).with_y(16.2), 0.07, IRON);
    }
    b.lathe(Vec3::ZERO, 10, &[[1.1, 14.1], [1.1, 16.2]], Paint::hex(0xFFDC8C).glowing(1.0));
    b.lathe(Vec3::ZERO, 10, &[[0.0, 16.2], [1.6, 16.1], [0.9, 17.0], [0.15, 17.5], [0.0, 18.4]], LACQUER);
    b.mark(Mark::Lamp { radius: 7.0, color: LAMP }, Vec3::Y * 15.3);
}

/// A rowing boat, 4 m long, afloat on y = 0.
pub fn boat(b: &mut Builder) {
    // From the bow back: z, half the beam, and the height of the gunwale.
    let ribs =
        [[-2.2, 0.0, 0.85], [-1.4, 0.55, 0.62], [-0.3, 0.8, 0.5], [0.9, 0.76, 0.5], [1.8, 0.52, 0.6], [1.8, 0.0, 0.6]];
    let hull = b.random.pick(&[Paint::hex(0x3C78B8), Paint::hex(0x2F8896), LACQUER]);
    // Round the hull from the keel to the floor, which is above the water that would show through it.
    let strakes = |[z, half, top]: [f32; 3]| {
        [(0.0, -0.35), (0.7, -0.15), (0.96, top - 0.17), (1.0, top), (0.86, top), (0.68, 0.1), (0.0, 0.1)]
            .map(|(out, y)| vec3(half * out, y, z * (0.8 + 0.2 * out.max(y / top))))
    };
    b.both_sides(|b, _| {
        for pair in ribs.windows(2) {
            let (fore, aft) = (strakes(pair[0]), strakes(pair[1]));
            for (i, paint) in [hull.dimmed(0.7), hull, WHITEWASH, HEARTWOOD, TIMBER, BARK].into_iter().enumerate() {
                b.face([fore[i], fore[i + 1], aft[i + 1], aft[i]], paint);
            }
        }
        b.rod(vec3(0.15, 0.7, -0.3), vec3(1.5, 0.15, 0.9), 0.06, HEARTWOOD);
        b.rod(vec3(1.45, 0.17, 0.86), vec3(1.9, -0.02, 1.26), 0.15, HEARTWOOD);
    });
    for (z, width) in [(-1.0, 1.1), (0.2, 1.36), (1.3, 1.1)] {
        b.slab(vec3(0.0, 0.34, z), vec3(width, 0.06, 0.34), HEARTWOOD);
    }
    b.rod(vec3(0.0, 0.6, -1.9), vec3(0.0, 1.5, -2.1), 0.06, BARK);
    lantern(b, vec3(0.0, 1.6, -2.1), 0.3, LAMP);
}

/// A [`boat`] with a striped sail and a jib.
pub fn sailing_boat(b: &mut Builder) {
    const STRIPES: u8 = 5;
    boat(b);
    let (tack, head, clew) = (vec3(0.0, 1.0, -0.6), vec3(0.0, 4.8, -0.5), vec3(0.5, 1.15, 2.0));
    tube(b, 4, &[(tack.with_y(0.1), 0.07), (head + Vec3::Y * 0.5, 0.03)], BARK);
    b.rod(tack, clew, 0.08, BARK);
    let luff = |up: f32| Corner::from(tack.lerp(head, up));
    let leech =
        |up: f32| Corner::loose(clew.lerp(head, up) + vec3(0.4, 0.0, 0.4) * wave(up / 2.0), 0.1 * wave(up / 2.0));
    for i in 0..STRIPES {
        let [low, high] = [i, i + 1].map(|i| f32::from(i) / f32::from(STRIPES));
        b.sheet([luff(low), leech(low), leech(high), luff(high)], SAILCLOTH[usize::from(i % 2)]);
    }
    b.sheet([vec3(0.0, 0.9, -2.1).into(), Corner::loose(vec3(0.4, 1.1, -0.8), 0.08), luff(0.88)], SAILCLOTH[0]);
    b.sheet([luff(1.02), Corner::loose(head + vec3(0.2, 0.25, 0.8), 0.15), luff(1.12)], GOLDS[2]);
}
