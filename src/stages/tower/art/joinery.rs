//! Shapes that are only ever seen from the front, and so leave out their backs.

use crate::art::{Builder, Paint};
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use std::f32::consts::TAU;

/// A box with no back or underside, from its left and right, bottom and top, and back and front.
pub fn board(b: &mut Builder, x: [f32; 2], y: [f32; 2], [back, front]: [f32; 2], paint: Paint) {
    b.panel(x, y, front, paint);
    b.floor(x, [front, back], y[1], paint);
    flank(b, x[0], y, [back, front], paint);
    flank(b, x[1], y, [front, back], paint);
}

/// An upright rectangle across x. It faces +x if its z are given nearest first, and -x otherwise.
pub fn flank(b: &mut Builder, x: f32, [bottom, top]: [f32; 2], [from, to]: [f32; 2], paint: Paint) {
    b.face([vec3(x, bottom, from), vec3(x, bottom, to), vec3(x, top, to), vec3(x, top, from)], paint);
}

/// From `half` to the left of `middle` to as far on its right.
pub fn about(middle: f32, half: f32) -> [f32; 2] {
    [middle - half, middle + half]
}

/// `count` places evenly from one end to the other.
pub fn spaced([from, to]: [f32; 2], count: u8) -> impl Iterator<Item = f32> {
    (0..count).map(move |i| from + (to - from) * f32::from(i) / f32::from(count - 1))
}

/// A surface subdivided along the given lines, so that low quality can light it by vertex. `place` turns a pair into a point.
pub fn grid(b: &mut Builder, across: &[f32], along: &[f32], paint: Paint, place: impl Fn(f32, f32) -> Vec3) {
    for (u, v) in across.windows(2).flat_map(|u| along.windows(2).map(move |v| (u, v))) {
        b.even_face([place(u[0], v[0]), place(u[1], v[0]), place(u[1], v[1]), place(u[0], v[1])], paint);
    }
}

/// A flat strip that faces +z, between two points.
pub fn line(b: &mut Builder, from: Vec3, to: Vec3, width: f32, paint: Paint) {
    let left = (to - from).truncate().normalize_or_zero().perp().extend(0.0) * width / 2.0;
    b.face([from - left, to - left, to + left, from + left], paint);
}

/// A convex outline of `[x, y]`, anticlockwise, that faces +z.
pub fn plate(b: &mut Builder, outline: &[[f32; 2]], z: f32, paint: Paint) {
    b.face(outline.iter().map(|&[x, y]| vec3(x, y, z)), paint);
}

/// The point `radius` from the origin in the plane of a wall, `turns` anticlockwise from +x.
pub fn dial(turns: f32, radius: f32) -> Vec3 {
    (Vec2::from_angle(turns * TAU) * radius).extend(0.0)
}

/// A flat ring that faces +z, between two radii.
pub fn hoop(b: &mut Builder, middle: Vec3, [inner, outer]: [f32; 2], paint: Paint) {
    let sides = if b.ornate { 16 } else { 10 };
    for [from, to] in (0..sides).map(|i| [i, i + 1].map(|i: u8| f32::from(i) / f32::from(sides))) {
        b.even_face(
            [dial(from, inner), dial(from, outer), dial(to, outer), dial(to, inner)].map(|p| p + middle),
            paint,
        );
    }
}

/// A star of four points that faces +z.
pub fn star(b: &mut Builder, middle: Vec3, radius: f32, paint: Paint) {
    for [x, y] in [[1.0, 0.28], [0.28, 1.0]].map(|reach| reach.map(|share| share * radius)) {
        b.even_face([Vec3::X * x, Vec3::Y * y, Vec3::X * -x, Vec3::Y * -y].map(|point| point + middle), paint);
    }
}

/// A ball, rounder when ornate.
pub fn sphere(b: &mut Builder, middle: Vec3, radius: f32, paint: Paint) {
    let rings = [[0.0, -1.0], [0.88, -0.48], [0.88, 0.48], [0.0, 1.0]];
    let fine = [[0.0, -1.0], [0.62, -0.8], [1.0, -0.28], [1.0, 0.28], [0.62, 0.8], [0.0, 1.0]];
    sized(b, middle, radius, |b| turned(b, Vec3::ZERO, if b.ornate { &fine } else { &rings }, paint));
}

/// A lathed thing, with more sides when ornate.
pub fn turned(b: &mut Builder, base: Vec3, rings: &[[f32; 2]], paint: Paint) {
    b.lathe(base, if b.ornate { 8 } else { 5 }, rings, paint);
}

/// Builds at `spot`, `size` times as large.
pub fn sized(b: &mut Builder, spot: Vec3, size: f32, build: impl FnOnce(&mut Builder)) {
    b.at(spot, |b| b.scaled(Vec3::splat(size), build));
}

/// Builds at `spot`, tipped anticlockwise by `degrees` in the plane of a wall.
pub fn tipped(b: &mut Builder, spot: Vec3, degrees: f32, build: impl FnOnce(&mut Builder)) {
    b.placed(Affine3A::from_rotation_translation(Quat::from_rotation_z(degrees.to_radians()), spot), build);
}

/// Builds at `spot`, with its top tipped toward +z by `degrees`.
pub fn pitched(b: &mut Builder, spot: Vec3, degrees: f32, build: impl FnOnce(&mut Builder)) {
    b.placed(Affine3A::from_rotation_translation(Quat::from_rotation_x(degrees.to_radians()), spot), build);
}

/// Stones between an opening's edge and a line `width` outside it, standing proud of z = 0.
/// The edge runs anticlockwise.
pub fn surround(b: &mut Builder, edge: &[[f32; 2]], width: f32, [back, front]: [f32; 2], paint: Paint) {
    let inner = |i: usize| Vec2::from(edge[i.min(edge.len() - 1)]);
    let outer = |i: usize| inner(i) - (inner(i + 1) - inner(i.saturating_sub(1))).normalize().perp() * width;
    for i in 1..edge.len() {
        let (from, to, paint) = (inner(i - 1), inner(i), paint.dimmed(if i % 2 == 0 { 1.0 } else { 0.88 }));
        b.face([from, outer(i - 1), outer(i), to].map(|point| point.extend(front)), paint);
        b.face([from.extend(back), from.extend(front), to.extend(front), to.extend(back)], paint);
    }
}
