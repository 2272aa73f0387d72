//! Trees, and the plants of the banks and the surface.

use super::paints::*;
use crate::art::foliage::clump;
use crate::art::forms::{round, tube};
use crate::art::{Builder, Corner, Paint, Pattern};
use glam::{Vec3, vec3};

/// A pine of drooping tiers, in at most 70 triangles.
pub fn pine(b: &mut Builder, height: f32) {
    let (girth, needles) = (height * b.random.range(0.22, 0.28), b.random.pick(&NEEDLES));
    let lean = vec3(b.random.spread(0.04), 1.0, b.random.spread(0.04)) * height;
    b.lathe(Vec3::ZERO, 5, &[[0.045 * height, -0.8], [0.0, 0.6 * height]], BARK);
    // Each tier's sides, radius, hem and peak.
    let tiers = [
        (8u8, 1.0, 0.14, 0.5),
        (8, 0.82, 0.32, 0.65),
        (8, 0.63, 0.49, 0.79),
        (6, 0.44, 0.66, 0.9),
        (6, 0.26, 0.81, 1.0),
    ];
    for (sides, radius, hem, peak) in tiers {
        let (spin, paint) = (b.random.range(0.0, 1.0), needles.dimmed(0.9 + 0.6 * hem).with(Pattern::Leaves));
        let mut bough = |i: u8| {
            let (out, lift) =
                if i.is_multiple_of(2) { (b.random.range(0.95, 1.12), 0.0) } else { (0.76, 0.05 * radius) };
            lean * (hem + lift) + round(spin + f32::from(i) / f32::from(sides), girth * radius * out)
        };
        let rim: Vec<Vec3> = (0..sides).map(&mut bough).collect();
        let top = Corner::dim(lean * peak, if peak < 1.0 { 0.55 } else { 1.1 });
        b.rounded(lean * (hem - 0.12), |b| {
            for i in 0..rim.len() {
                b.face([Corner::dim(rim[i], 1.15), Corner::dim(rim[(i + 1) % rim.len()], 1.15), top], paint);
            }
        });
        b.face(rim.into_iter().rev(), needles.dimmed(0.7));
    }
}

/// A pine for the distance, in 12 triangles.
pub fn far_pine(b: &mut Builder, height: f32) {
    let (girth, needles) = (height * b.random.range(0.24, 0.3), b.random.pick(&NEEDLES));
    for (radius, hem, peak) in [(1.1, -0.04, 0.62), (0.75, 0.32, 0.82), (0.46, 0.6, 1.0)] {
        let (spin, paint) = (b.random.spread(45.0), needles.dimmed(0.85 + 0.5 * hem));
        b.turned(Vec3::ZERO, spin, |b| {
            b.lathe(Vec3::ZERO, 4, &[[girth * radius, hem * height], [0.0, peak * height]], paint)
        });
    }
}

/// A maple in autumn, in at most 100 triangles.
pub fn maple(b: &mut Builder, height: f32) {
    let (spin, leaves) = (b.random.range(0.0, 1.0), b.random.pick(&GOLDS));
    let fork = vec3(b.random.spread(0.04), 0.3, b.random.spread(0.04)) * height;
    tube(b, 4, &[(Vec3::Y * -0.8, 0.06 * height), (fork * 1.9, 0.02 * height)], BARK);
    clump(b, fork.with_y(0.74 * height), vec3(0.3, 0.26, 0.3) * height, leaves.dimmed(1.08));
    for i in (0..3u8).map(f32::from) {
        let middle = round(spin + i / 3.0, 0.22 * height).with_y(b.random.range(0.46, 0.62) * height);
        let (size, other) = (b.random.range(0.85, 1.1) * height, b.random.pick(&GOLDS));
        tube(b, 3, &[(fork * 0.7, 0.03 * height), (middle, 0.0)], BARK);
        clump(
            b,
            middle,
            vec3(0.24, 0.18, 0.24) * size,
            Paint { color: leaves.color.mix(other.color, 0.5), ..leaves }.dimmed(0.88),
        );
    }
}

/// A slender birch with a banded white trunk.
pub fn birch(b: &mut Builder, height: f32) {
    let lean = vec3(b.random.spread(0.1), 0.0, b.random.spread(0.1));
    let on_trunk = |share: f32| ((lean * share * share).with_y(share) * height, height * 0.024 * (1.1 - share));
    for (i, pair) in [-0.1, 0.11, 0.125, 0.24, 0.26, 0.75].windows(2).enumerate() {
        tube(b, 4, &[on_trunk(pair[0]), on_trunk(pair[1])], if i % 2 == 0 { WHITEWASH } else { IRON });
    }
    let spin = b.random.range(0.0, 1.0);
    for (share, out, size) in [(0.48, 0.09, 0.12), (0.58, 0.09, 0.14), (0.68, 0.07, 0.13), (0.82, 0.0, 0.13)] {
        let leaves = b.random.pick(&[GOLDS[2], GOLDS[2], GREENS[2].dimmed(1.3)]);
        clump(
            b,
            on_trunk(share).0 + round(spin + 4.0 * share, out * height),
            vec3(1.0, 1.4, 1.0) * size * height,
            leaves,
        );
    }
}

/// A bush, sometimes turned gold.
pub fn shrub(b: &mut Builder, radius: f32) {
    let (spin, leaves) = (b.random.range(0.0, 1.0), b.random.pick(&[GREENS[0], GREENS[0], GREENS[1], GOLDS[1]]));
    clump(b, Vec3::Y * 0.3 * radius, vec3(0.85, 0.8, 0.85) * radius, leaves);
    b.ornament(|b| {
        for (turns, light) in [(0.0, 1.2), (0.4, 0.85)] {
            clump(
                b,
                round(spin + turns, 0.65 * radius).with_y(0.12 * radius),
                Vec3::splat(0.55 * radius),
                leaves.dimmed(light),
            );
        }
    });
}

/// A leaf that arches from `foot` to `tip`.
fn blade(b: &mut Builder, foot: Vec3, tip: Vec3, half: f32, paint: Paint) {
    let (across, sway) = (round(b.random.range(0.0, 1.0), half), 0.08 * (tip.y - foot.y));
    b.sheet([Corner::dim(foot - across, 0.6), Corner::dim(foot + across, 0.6), Corner::loose(tip, sway)], paint);
}

/// A clump of reeds and bulrushes, about 1.6 m high.
pub fn reeds(b: &mut Builder) {
    for i in 0..11 {
        let foot = round(b.random.range(0.0, 1.0), b.random.range(0.1, 0.5)).with_y(-0.5);
        let (tip, paint) = ((foot * 1.9).with_y(b.random.range(0.9, 1.8)), b.random.pick(&GREENS));
        blade(b, foot, tip, 0.07, paint);
        if i < 3 {
            let top = (foot * 1.2).with_y(tip.y + 0.2);
            tube(b, 3, &[(foot, 0.03), (top, 0.0)], GREENS[2]);
            b.lathe(top, 4, &[[0.0, -0.42], [0.06, -0.36], [0.0, 0.0]], BARK);
        }
    }
}

/// A tuft of long grass, or a fern.
pub fn tuft(b: &mut Builder, height: f32) {
    let paint = b.random.pick(&GREENS).dimmed(1.2);
    for i in (0..6u8).map(f32::from) {
        let way = round(i / 6.0 + b.random.spread(0.1), height);
        let tip = (way * b.random.range(0.3, 0.8)).with_y(height * b.random.range(0.6, 1.0));
        blade(b, (way * 0.12).with_y(-0.25), tip, 0.15 * height, paint);
    }
}

/// A patch of flowering spikes.
pub fn flowers(b: &mut Builder) {
    let petals = b.random.pick(&PETALS);
    for _ in 0..6 {
        let foot = round(b.random.range(0.0, 1.0), b.random.range(0.1, 0.8)).with_y(-0.2);
        let (top, light) = (foot.with_y(b.random.range(0.35, 0.75)), b.random.range(0.85, 1.1));
        blade(b, foot, top, 0.07, GREENS[1]);
        b.lathe(top, 3, &[[0.0, -0.18], [0.11, -0.09], [0.0, 0.2]], petals.dimmed(light));
    }
}

/// Notched leaves afloat on y = 0, and often a lily.
pub fn lily_pads(b: &mut Builder) {
    for i in (0..5u8).map(f32::from) {
        let middle = round(0.38 * i + b.random.spread(0.05), 0.6 * i.sqrt()).with_y(0.03 + 0.004 * i);
        let (radius, spin, paint) = (b.random.range(0.22, 0.4), b.random.range(0.0, 1.0), b.random.pick(&GREENS));
        let rim = |step: u8| middle + round(spin + 0.15 * f32::from(step), radius);
        for half in [0, 3] {
            b.sheet([middle, rim(half), rim(half + 1), rim(half + 2), rim(half + 3)], paint);
        }
    }
    b.ornament(lily);
}

/// A water lily, open on y = 0.
pub fn lily(b: &mut Builder) {
    let petals = b.random.pick(&PETALS[..2]);
    for turns in (0..6u8).map(|i| f32::from(i) / 6.0) {
        let [left, right] = [-0.1, 0.1].map(|off| round(turns + off, 0.11).with_y(0.11));
        b.sheet([Vec3::Y * 0.05, left, round(turns, 0.22).with_y(0.22), right], petals);
    }
    b.lathe(Vec3::ZERO, 4, &[[0.06, 0.08], [0.0, 0.18]], PETALS[3]);
}
