//! The rounded solids that creatures, trees and timber are made of.

use crate::art::{Builder, Paint};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::{PI, TAU};

/// One cross-section of a loft: its middle, its half width and half depth, and the paint that runs on to the next.
pub type Ring = ([f32; 3], [f32; 2], Paint);

/// Lofts a surface over rings that lie across the path through them. A ring with no width closes the end.
pub fn loft(b: &mut Builder, sides: u8, rings: &[Ring]) {
    let sections: Vec<_> = rings.iter().map(|ring| (ring.0.into(), ring.1.into())).collect();
    for (i, corners) in quads(sides, &sections, None) {
        let corners = &corners[usize::from(rings[i].1[0] == 0.0)..4 - usize::from(rings[i + 1].1[0] == 0.0)];
        b.face(corners.iter().copied(), rings[i].2);
    }
}

/// The skin over rings of a middle and two radii, which lie across `axis`, or with none across the path through
/// them. Each quad comes with the ring that its first two corners are on; its other two are on the next.
pub fn quads(sides: u8, rings: &[(Vec3, Vec2)], axis: Option<Vec3>) -> Vec<(usize, [Vec3; 4])> {
    let middle = |i: usize| rings[i.min(rings.len() - 1)].0;
    let across = if (middle(rings.len()) - middle(0)).normalize().x.abs() > 0.75 { Vec3::Z } else { Vec3::X };
    let point = |i: usize, corner: u8| {
        let along = axis.unwrap_or_else(|| (middle(i + 1) - middle(i.saturating_sub(1))).normalize());
        let across = across.reject_from(along).normalize();
        let way = Vec2::from_angle((f32::from(corner) + 0.5) * TAU / f32::from(sides)) * rings[i].1;
        middle(i) + across * way.x + along.cross(across) * way.y
    };
    let quad =
        |(i, corner)| (i, [point(i, corner), point(i, corner + 1), point(i + 1, corner + 1), point(i + 1, corner)]);
    (0..rings.len() - 1).flat_map(|i| (0..sides).map(move |corner| (i, corner))).map(quad).collect()
}

/// A round loft in one paint, through points with a radius each.
pub fn tube(b: &mut Builder, sides: u8, points: &[(Vec3, f32)], paint: Paint) {
    let rings: Vec<Ring> = points.iter().map(|&(at, radius)| (at.into(), [radius; 2], paint)).collect();
    loft(b, sides, &rings);
}

/// A cone from a foot of `radius` to its tip: a claw, a tooth, a twig.
pub fn spike(b: &mut Builder, foot: Vec3, tip: Vec3, radius: f32, paint: Paint) {
    tube(b, 4, &[(foot, radius), (tip, 0.0)], paint);
}

/// An ellipsoid.
pub fn ball(b: &mut Builder, middle: [f32; 3], radii: [f32; 3], paint: Paint) {
    let rings = [0.0, 0.22, 0.41, 0.59, 0.78, 1.0].map(|share: f32| {
        let way = Vec2::from_angle(PI * share);
        [if share == 1.0 { 0.0 } else { way.y }, -way.x]
    });
    b.at(middle.into(), |b| b.scaled(radii.into(), |b| b.lathe(Vec3::ZERO, 8, &rings, paint)));
}

/// An eye that looks along -z turned left by `degrees`: an iris, a pupil and a glint.
pub fn eye(b: &mut Builder, spot: Vec3, degrees: f32, radius: f32, iris: Paint) {
    b.turned(spot, degrees, |b| {
        b.scaled(Vec3::splat(radius), |b| {
            ball(b, [0.0; 3], [1.0, 1.0, 0.6], iris.glowing(0.4));
            ball(b, [0.0, 0.0, -0.32], [0.62, 0.66, 0.42], Paint::hex(0x15162C));
            ball(b, [0.2, 0.3, -0.66], [0.2, 0.2, 0.12], Paint::hex(0xFFFFFF).glowing(1.0));
        });
    });
}

/// The level point `radius` from the origin, `turns` anticlockwise from +z as seen from above.
pub fn round(turns: f32, radius: f32) -> Vec3 {
    let way = Vec2::from_angle(turns * TAU) * radius;
    vec3(way.y, 0.0, way.x)
}

/// A rough solid from rings of `[radius, height]`, lowest first, each point moved by a share of its radius.
/// `paint` is given each triangle's middle and normal.
pub fn crag(b: &mut Builder, sides: u8, rings: &[[f32; 2]], rough: f32, paint: impl Fn(Vec3, Vec3) -> Paint) {
    let spin = b.random.range(0.0, 1.0);
    let mut point = |i: usize, side: u8| {
        let [radius, y] = rings[i];
        let turns = spin + (f32::from(side) + 0.5 * i as f32 + b.random.spread(0.2)) / f32::from(sides);
        let gap = if i + 1 < rings.len() { (rings[i + 1][1] - y).min(radius) } else { 0.0 };
        let shift = vec2(b.random.spread(rough), b.random.spread(2.0 * rough));
        round(turns, radius * (1.0 + shift.x)).with_y(y + gap * shift.y)
    };
    let points: Vec<Vec<Vec3>> = (0..rings.len()).map(|i| (0..sides).map(|side| point(i, side)).collect()).collect();
    let sides = usize::from(sides);
    for (pair, i) in points.windows(2).flat_map(|pair| (0..sides).map(move |i| (pair, i))) {
        let (low, high, next) = (&pair[0], &pair[1], (i + 1) % sides);
        for [p, q, r] in [[low[i], low[next], high[i]], [low[next], high[next], high[i]]] {
            b.face([p, q, r], paint((p + q + r) / 3.0, (q - p).cross(r - p).normalize_or_zero()));
        }
    }
}

/// One level of a stack: its radius, its height, and the paint that runs up to the next.
pub type Tier = (f32, f32, Paint);

/// Level bands about the upright, lowest first, with a flat side toward +z and a flat top in the last paint.
/// Each point is moved in or out by up to `rough` of its radius, mostly along with those above it.
pub fn stack(b: &mut Builder, sides: u8, tiers: &[Tier], rough: f32) {
    let ribs: Vec<f32> = (0..sides).map(|_| b.random.spread(0.6 * rough)).collect();
    let mut ring = |&(radius, y, _): &Tier| -> Vec<Vec3> {
        let point = |(side, rib): (u8, &f32)| {
            let out = radius * (1.0 + rib + b.random.spread(0.4 * rough));
            round((f32::from(side) - 0.5) / f32::from(sides), out).with_y(y)
        };
        (0..sides).zip(&ribs).map(point).collect()
    };
    let rings: Vec<_> = tiers.iter().map(&mut ring).collect();
    for (i, side) in (1..tiers.len()).flat_map(|i| (0..ribs.len()).map(move |side| (i, side))) {
        let (low, high, next) = (&rings[i - 1], &rings[i], (side + 1) % ribs.len());
        let corners = [low[side], low[next], high[next], high[side]];
        let corners = &corners[usize::from(tiers[i - 1].0 == 0.0)..4 - usize::from(tiers[i].0 == 0.0)];
        b.face(corners.iter().copied(), tiers[i - 1].2);
    }
    if let (Some(top), Some(tier)) = (rings.last(), tiers.last()) {
        b.face(top.iter().copied(), tier.2);
    }
}

/// A stroke that faces +z, through points of `[x, y, half its width]`.
pub fn stroke(b: &mut Builder, points: &[[f32; 3]], paint: Paint) {
    let middle = |i: usize| Vec3::from(points[i.min(points.len() - 1)]).truncate();
    let edges = |i: usize| {
        let left = (middle(i + 1) - middle(i.saturating_sub(1))).normalize().perp() * points[i][2];
        [middle(i) - left, middle(i) + left].map(|edge| edge.extend(0.0))
    };
    for (from, to) in (1..points.len()).map(|i| (edges(i - 1), edges(i))) {
        b.even_face([from[0], to[0], to[1], from[1]], paint);
    }
}
