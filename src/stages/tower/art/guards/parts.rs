//! The parts that more than one guard is made with.

use super::paints::*;
use crate::art::forms::{stack, tube};
use crate::art::{Builder, Paint};
use glam::{Vec3, vec3};

/// The middle of the lantern, which hangs from the origin.
pub const WICK: Vec3 = vec3(0.0, -0.34, 0.0);

/// A shape drawn from the side, as `[ahead, up]` anticlockwise, that swells to `half` a thickness at its middle.
/// Its whole outline must be in sight of that middle.
pub fn profile(b: &mut Builder, outline: &[[f32; 2]], half: f32, paint: Paint) {
    let point = |i: usize| vec3(0.0, outline[i % outline.len()][1], -outline[i % outline.len()][0]);
    let middle = ((0..outline.len()).map(point).sum::<Vec3>() / outline.len() as f32).with_x(half);
    b.both_sides(|b, _| (0..outline.len()).for_each(|i| b.face([middle, point(i), point(i + 1)], paint)));
}

/// A ball in 24 triangles: a fist, or a shoulder.
pub fn knob(b: &mut Builder, middle: Vec3, radius: f32, paint: Paint) {
    let rings = [[0.0, -1.0], [1.0, -0.5], [1.0, 0.5], [0.0, 1.0]].map(|ring| ring.map(|share| share * radius));
    b.lathe(middle, 6, &rings, paint);
}

/// A bare head of `radius`, with a nose that juts out by `nose` metres.
pub fn face(b: &mut Builder, middle: Vec3, radius: f32, nose: f32) {
    let tiers = [(0.0, -1.05), (0.8, -0.85), (1.0, -0.25), (1.0, 0.75)];
    b.at(middle, |b| {
        stack(b, 6, &tiers.map(|(out, y)| (out * radius, y * radius, SKIN)), 0.0);
        let along = |share: f32| vec3(0.0, 0.02 - 0.07 * share, -0.75 * radius - share * nose);
        tube(b, 5, &[(along(0.0), 0.06), (along(0.7), 0.07), (along(1.0), 0.0)], NOSE);
    });
}

/// Eyes that stare ahead from a six-sided head of `radius`.
pub fn eyes(b: &mut Builder, middle: Vec3, radius: f32) {
    let cheek = Vec3::Z * (0.866 * radius + 0.006);
    b.both_sides(|b, _| {
        b.turned(middle, 120.0, |b| {
            b.disc(cheek, 0.065, 6, CREAM);
            b.disc(cheek + vec3(0.025, 0.0, 0.006), 0.038, 5, SOOT);
        });
    });
}

/// The lantern, with dark panes.
pub fn lantern(b: &mut Builder) {
    let tiers = [
        (0.0, -0.52, SOOT),
        (0.14, -0.52, SOOT),
        (0.09, -0.47, IRON),
        (0.13, -0.22, SOOT),
        (0.19, -0.22, SOOT),
        (0.03, -0.12, SOOT),
        (0.02, 0.0, SOOT),
    ];
    stack(b, 5, &tiers, 0.0);
}

/// The light that covers its panes.
pub fn flame(b: &mut Builder) {
    stack(b, 5, &[(0.115, -0.48, LIGHT), (0.165, -0.225, LIGHT)], 0.0);
}
