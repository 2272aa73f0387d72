//! The solids that models are put together from.

use super::{Builder, Corner, Paint};
use crate::math::Bounds;
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use std::f32::consts::{PI, TAU};

impl Builder {
    /// A rectangle that faces +z, from its left and right, bottom and top.
    pub fn panel(&mut self, [left, right]: [f32; 2], [bottom, top]: [f32; 2], z: f32, paint: Paint) {
        self.face([vec3(left, bottom, z), vec3(right, bottom, z), vec3(right, top, z), vec3(left, top, z)], paint);
    }

    /// A panel about x = 0 with a round head, which is as tall as it is half wide.
    pub fn arched_panel(&mut self, half: f32, [bottom, top]: [f32; 2], z: f32, paint: Paint) {
        let head =
            (0..=4u8).map(|i| (Vec2::from_angle(f32::from(i) * PI / 4.0) * half + Vec2::Y * (top - half)).extend(z));
        self.face([vec3(-half, bottom, z), vec3(half, bottom, z)].into_iter().chain(head), paint);
    }

    /// A round panel that faces +z.
    pub fn disc(&mut self, middle: Vec3, radius: f32, sides: u8, paint: Paint) {
        let rim = |i| Vec2::from_angle(f32::from(i) * TAU / f32::from(sides)).extend(0.0);
        self.face((0..sides).map(|i| middle + rim(i) * radius), paint);
    }

    /// A level rectangle that faces up, from its left and right, and its near and far z.
    pub fn floor(&mut self, [left, right]: [f32; 2], [near, far]: [f32; 2], y: f32, paint: Paint) {
        self.face([vec3(left, y, near), vec3(right, y, near), vec3(right, y, far), vec3(left, y, far)], paint);
    }

    /// A surface cut into a grid, to carry baked light. Each line across and along has a position
    /// and a share of the light; `place` turns a pair of positions into a point.
    pub fn patchwork(
        &mut self,
        across: &[(f32, f32)],
        along: &[(f32, f32)],
        paint: Paint,
        place: impl Fn(f32, f32) -> Vec3,
    ) {
        let corner = |a: (f32, f32), b: (f32, f32)| Corner::dim(place(a.0, b.0), a.1 * b.1);
        for (a, b) in across.windows(2).flat_map(|a| along.windows(2).map(move |b| (a, b))) {
            self.even_face([corner(a[0], b[0]), corner(a[1], b[0]), corner(a[1], b[1]), corner(a[0], b[1])], paint);
        }
    }

    /// Four walls standing on `base`, darker toward their feet.
    pub fn walls(&mut self, base: Vec3, size: Vec3, paint: Paint) {
        let feet = footprint(base, size);
        for i in 0..4 {
            let (a, b, up) = (feet[i], feet[(i + 1) % 4], Vec3::Y * size.y);
            self.face([Corner::dim(a, 0.8), Corner::dim(b, 0.8), (b + up).into(), (a + up).into()], paint);
        }
    }

    /// A box standing on `base`, with no underside.
    pub fn block(&mut self, base: Vec3, size: Vec3, paint: Paint) {
        self.walls(base, size, paint);
        self.face(footprint(base + Vec3::Y * size.y, size), paint);
    }

    /// A whole box whose underside is centred on `base`.
    pub fn slab(&mut self, base: Vec3, size: Vec3, paint: Paint) {
        self.block(base, size, paint);
        self.face(footprint(base, size).into_iter().rev(), paint.dimmed(0.8));
    }

    /// A square bar with open ends.
    pub fn rod(&mut self, from: Vec3, to: Vec3, thickness: f32, paint: Paint) {
        let Some(along) = (to - from).try_normalize() else { return };
        let place = Affine3A::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, along), from);
        let radius = thickness * std::f32::consts::FRAC_1_SQRT_2;
        self.placed(place, |b| b.lathe(Vec3::ZERO, 4, &[[radius, 0.0], [radius, from.distance(to)]], paint));
    }

    /// The edges of a box, as bars.
    pub fn cage(&mut self, bounds: Bounds, thickness: f32, paint: Paint) {
        let feet = footprint(bounds.center().with_y(bounds.min.y), bounds.size());
        let up = Vec3::Y * bounds.size().y;
        for i in 0..4 {
            let (a, b) = (feet[i], feet[(i + 1) % 4]);
            [(a, b), (a + up, b + up), (a, a + up)]
                .into_iter()
                .for_each(|(from, to)| self.rod(from, to, thickness, paint));
        }
    }

    /// Rings of `[radius, height]` about the upright through `base`, lowest first. A flat side faces +z.
    pub fn lathe(&mut self, base: Vec3, sides: u8, rings: &[[f32; 2]], paint: Paint) {
        let point = |[radius, height]: [f32; 2], side: u8| {
            let way = Vec2::from_angle((f32::from(side) - 0.5) * TAU / f32::from(sides)) * radius;
            base + vec3(way.y, height, way.x)
        };
        for pair in rings.windows(2) {
            for side in 0..sides {
                let corners =
                    [point(pair[0], side), point(pair[0], side + 1), point(pair[1], side + 1), point(pair[1], side)];
                // A ring with no radius is a point, which makes the side a triangle.
                let corners = &corners[usize::from(pair[0][0] == 0.0)..4 - usize::from(pair[1][0] == 0.0)];
                self.face(corners.iter().copied(), paint);
            }
        }
    }

    /// Builds on each side of a lathed wall that can face the runner, with z out of the wall.
    pub fn around(&mut self, base: Vec3, sides: u8, radius: f32, mut build: impl FnMut(&mut Self)) {
        let inner = radius * libm::cosf(PI / f32::from(sides));
        for degrees in (0..sides).map(|side| f32::from(side) * 360.0 / f32::from(sides)) {
            if !(100.0..260.0).contains(&degrees) {
                self.turned(base, degrees, |b| b.at(Vec3::Z * inner, &mut build));
            }
        }
    }

    /// A rough ball: a bush, or the crown of a tree.
    pub fn lump(&mut self, middle: Vec3, radii: Vec3, paint: Paint) {
        let (spin, tip) = (self.random.range(0.0, TAU), self.random.spread(0.5));
        let turn = Affine3A::from_quat(Quat::from_rotation_y(spin) * Quat::from_rotation_x(tip));
        self.placed(Affine3A::from_translation(middle) * Affine3A::from_scale(radii) * turn, |b| {
            b.lathe(Vec3::ZERO, 5, &[[0.0, -0.9], [0.95, -0.4], [0.9, 0.45], [0.0, 1.0]], paint);
        });
    }

    /// One bay of an arcade, about x = 0 and z = 0: the masonry between a round arch that springs
    /// from y = 0 and the level `top`. The piers are left to the caller.
    pub fn arch(&mut self, radius: f32, top: f32, depth: f32, paint: Paint) {
        const STONES: u8 = 8;
        let rim = |i: u8| Vec2::from_angle(f32::from(i) * PI / f32::from(STONES)) * radius;
        let (front, back) = (depth / 2.0, -depth / 2.0);
        for i in 0..STONES {
            let (a, b) = (rim(i), rim(i + 1));
            self.face([b.extend(front), a.extend(front), vec3(a.x, top, front), vec3(b.x, top, front)], paint);
            self.face([a.extend(back), b.extend(back), vec3(b.x, top, back), vec3(a.x, top, back)], paint);
            self.face([a.extend(front), b.extend(front), b.extend(back), a.extend(back)], paint.dimmed(0.82));
            let ring = [b, a, a * 1.14, b * 1.14].map(|point| point.extend(front + 0.06));
            self.face(ring, Paint::of(paint.color).dimmed(if i % 2 == 0 { 1.1 } else { 0.9 }));
        }
    }
}

/// The corners of a rectangle round `base`, anticlockwise from above, from the near left.
pub fn footprint(base: Vec3, size: Vec3) -> [Vec3; 4] {
    [[-0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, -0.5]].map(|[x, z]| base + vec3(x * size.x, 0.0, z * size.z))
}
