//! One tile of the track: a roof to run on, and the walls that hold it up.

use super::corridor::Passage;
use super::houses::window;
use super::ornaments::{banner, creeper, lantern, puddle, skylight};
use super::paints::*;
use super::{District, verge};
use crate::art::{Builder, Corner, Mark, Paint, Pattern};
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

const RAMP: Paint = Paint::hex(0xD8C090).with(Pattern::Planks).glowing(0.15);
/// The share of the light in the crease where a floor meets a wall.
const CREASE: f32 = 0.66;
/// Metres across the pale stones along each edge of a lane.
const KERB: f32 = 0.15;

/// What there is to know of a tile to draw it. It is built from the middle of its near edge, and
/// heights are metres above level 0.
#[derive(Clone, Copy, Debug)]
pub struct Terrace {
    /// Metres across and along.
    pub size: Vec2,
    /// The roof's height at its near and far ends.
    pub roof: [f32; 2],
    /// The near and far heights of the tiles to the left and right, where there are any.
    pub beside: [Option<[f32; 2]>; 2],
    /// The height of the roof just before it.
    pub before: f32,
    /// The height of the roof just after it.
    pub after: f32,
    /// The corridor under it.
    pub passage: Option<Passage>,
    /// Whether its floor has room for a puddle, a skylight or birds.
    pub is_bare: bool,
    /// Tiles with the same number look like one building.
    pub building: usize,
    /// Where it stands.
    pub district: &'static District,
}

impl Terrace {
    /// Builds it.
    pub fn build(&self, b: &mut Builder) {
        self.on_roof(b, |b| self.floor(b));
        self.front(b);
        b.backs(|b| b.turned(Vec3::NEG_Z * self.size.y, 180.0, |b| self.back(b)));
        b.both_sides(|b, side| match self.beside[side] {
            Some(neighbour) => self.flank(b, neighbour),
            None => b.at(Vec3::X * self.size.x / 2.0, |b| verge::build(b, self)),
        });
        if let Some(passage) = self.passage {
            b.at(Vec3::Y * passage.floor, |b| passage.build(b, self.size));
        }
    }

    /// Builds with y = 0 on the roof, sheared up a ramp so that what stands on it stays upright.
    pub(super) fn on_roof(&self, b: &mut Builder, build: impl FnOnce(&mut Builder)) {
        let along = vec3(0.0, (self.roof[0] - self.roof[1]) / self.size.y, 1.0);
        b.placed(
            Affine3A::from_cols(Vec3::X.into(), Vec3::Y.into(), along.into(), (Vec3::Y * self.roof[0]).into()),
            build,
        );
    }

    pub(super) fn wall(&self) -> Paint {
        // A little glow stands in for bounce light, which keeps an alley's walls from all going the same blue.
        self.district.walls[self.building % self.district.walls.len()].glowing(0.2)
    }

    pub(super) fn floor_paint(&self) -> Paint {
        if self.is_ramp() { RAMP } else { self.district.floors[self.building % self.district.floors.len()] }
    }

    pub(super) fn is_ramp(&self) -> bool {
        self.roof[1] > self.roof[0]
    }

    fn floor(&self, b: &mut Builder) {
        let paint = self.floor_paint();
        let (half, length) = (self.size.x / 2.0, self.size.y);
        let is_walled =
            self.beside.map(|roof| roof.is_some_and(|roof| roof[0] + roof[1] > self.roof[0] + self.roof[1]));
        let edge_light = |side: usize| {
            if is_walled[side] {
                CREASE
            } else if self.beside[side].is_none() {
                0.84
            } else {
                0.97
            }
        };
        let across = [(-half, edge_light(0)), (-0.45, 1.0), (0.45, 1.0), (half, edge_light(1))];
        let along = [(0.0, 1.0), (1.5 - length, 1.0), (-length, if self.after > self.roof[1] { CREASE } else { 1.0 })];
        b.patchwork(&across, &along, paint, |x, z| vec3(x, 0.0, z));

        b.both_sides(|b, side| {
            if self.beside[side] == Some(self.roof) {
                b.at(Vec3::X * half, |b| half_ridge(b, length, paint));
            } else {
                b.floor(
                    [half - KERB, half],
                    [0.0, -length],
                    0.012,
                    TRIM.dimmed(if is_walled[side] { 0.75 } else { 0.92 }),
                );
            }
        });
        if self.after < self.roof[1] {
            b.floor([-half, half], [0.45 - length, -length], 0.02, TRIM);
        }
        if self.is_ramp() {
            for z in (0..8u8).map(|i| -(f32::from(i) + 0.5) * length / 8.0) {
                b.block(Vec3::Z * z, vec3(self.size.x - 2.0 * KERB, 0.05, 0.14), TIMBER);
            }
        } else if self.is_bare {
            furnish(b, length, paint);
        }
    }

    /// The wall that faces the runner, where the lane rises.
    fn front(&self, b: &mut Builder) {
        let (half, top) = (self.size.x / 2.0, self.roof[0]);
        if top <= self.before {
            return;
        }
        let rows = [(self.before, CREASE + 0.1), (self.before + 1.0, 1.0), (top, 1.0)];
        b.patchwork(&[(-half, 1.0), (half, 1.0)], &rows, self.wall(), |x, y| vec3(x, y, 0.0));
        b.slab(vec3(0.0, top - 0.24, 0.04), vec3(self.size.x, 0.25, 0.16), TRIM);
        self.windows(b, self.before + 3.0, top, &[0.0]);
    }

    /// The wall that faces away, where the lane drops. A corridor that ends here opens through it.
    fn back(&self, b: &mut Builder) {
        let (half, top) = (self.size.x / 2.0, self.roof[1]);
        if top <= self.after {
            return;
        }
        let exit = self.passage.filter(|passage| passage.floor == self.after).map_or(Vec2::ZERO, |exit| exit.section);
        b.both_sides(|b, _| b.panel([exit.x / 2.0, half], [self.after, self.after + exit.y], 0.0, TRIM));
        b.panel([-half, half], [self.after + exit.y, top], 0.0, self.wall());
        self.windows(b, self.after + 3.0 * (exit.y / 3.0).round(), top, &[0.0]);
    }

    /// The wall toward +x, where it stands above the next lane.
    fn flank(&self, b: &mut Builder, neighbour: [f32; 2]) {
        if self.roof[0] + self.roof[1] <= neighbour[0] + neighbour[1] {
            return;
        }
        let (length, foot) = (self.size.y, neighbour[0]);
        b.turned(Vec3::X * self.size.x / 2.0, 90.0, |b| {
            let feet = [0.0, length].map(|x| Corner::dim(vec3(x, foot, 0.0), CREASE + 0.1));
            let tops = [vec3(length, self.roof[1], 0.0), vec3(0.0, self.roof[0], 0.0)];
            b.face(feet.into_iter().chain(tops.map(Corner::from)), if self.is_ramp() { STONE } else { self.wall() });
            b.rod(tops[0] - Vec3::Y * 0.1, tops[1] - Vec3::Y * 0.1, 0.2, TRIM);
            if !self.is_ramp() {
                // Where the next lane is a ramp, that hides the rest.
                b.at(Vec3::Y * foot, |b| self.framing(b, self.roof[0] - foot));
            }
            self.windows(b, neighbour[1], self.roof[0], &[0.27 * length, 0.75 * length]);
            if self.roof[0] > neighbour[1] {
                b.at(vec3(length / 2.0, neighbour[1], 0.06), |b| dress_wall(b, self.roof[0] - neighbour[1]));
            }
        });
    }

    /// The plinth, posts and beams of a flank of `height`, which runs from x = 0.
    fn framing(&self, b: &mut Builder, height: f32) {
        let (length, is_timbered) = (self.size.y, self.district.is_timbered);
        let (paint, width) = if is_timbered { (TIMBER.glowing(0.2), 0.2) } else { (STONE.glowing(0.25), 0.42) };
        b.block(vec3(length / 2.0, 0.0, 0.0), vec3(length, 0.55, 0.1), STONE.dimmed(0.85).glowing(0.15));
        for x in [width / 2.0, length / 2.0] {
            b.block(vec3(x, 0.0, 0.0), vec3(width, height - 0.2, 0.18), paint);
        }
        for y in (0..(height / 3.0).round() as u8).map(|storey| 3.0 * f32::from(storey)) {
            b.panel([0.0, length], [y + 2.58, y + 2.76], 0.03, paint);
            if is_timbered {
                for (foot, head) in [(0.2, 1.5), (4.9, 3.9), (5.1, 6.3), (9.9, 8.7)] {
                    b.rod(vec3(foot, y + 0.5, 0.0), vec3(head, y + 2.6, 0.0), 0.12, paint);
                }
            }
        }
        if !is_timbered {
            b.ornament(|b| {
                b.rod(vec3(0.75, 0.0, 0.1), vec3(0.75, height - 0.2, 0.1), 0.1, COPPER.with(Pattern::Plain))
            });
        }
    }

    /// A window at each of `places` on every storey between two heights.
    pub(super) fn windows(&self, b: &mut Builder, bottom: f32, top: f32, places: &[f32]) {
        let storeys = ((top - bottom) / 3.0).round().max(0.0) as u8;
        for (storey, &x) in (0..storeys).flat_map(|storey| places.iter().map(move |x| (storey, x))) {
            b.at(vec3(x, bottom + 0.95 + 3.0 * f32::from(storey), 0.0), |b| {
                window(b, SHUTTERS[self.building % SHUTTERS.len()])
            });
        }
    }
}

/// The left half of the low ridge that marks the line between two level lanes.
fn half_ridge(b: &mut Builder, length: f32, floor: Paint) {
    let tiles: u8 = if b.ornate { 10 } else { 2 };
    for i in 0..tiles {
        let [near, far] = [i, i + 1].map(|i| -length * f32::from(i) / f32::from(tiles));
        let paint = Paint::of(floor.color.mix(TRIM.color, if i % 2 == 0 { 0.55 } else { 0.35 }));
        let foot = |z| Corner::dim(vec3(-0.13, 0.0, z), 0.75);
        b.even_face([foot(near), vec3(0.0, 0.07, near).into(), vec3(0.0, 0.07, far).into(), foot(far)], paint);
    }
}

/// A lamp, and a banner or a creeper, on a wall of `height`. All keep close to it, clear of the lane.
fn dress_wall(b: &mut Builder, height: f32) {
    lantern(b, vec3(0.0, 2.3, 0.2), 0.32);
    let x = b.random.pick(&[-3.9, -1.0, 1.1, 4.1]);
    if b.random.chance(0.4) {
        b.at(vec3(x, height - 0.3, 0.0), |b| banner(b, 0.8, 1.9));
    } else {
        b.at(vec3(x, height, 0.0), |b| b.ornament(creeper));
    }
}

/// Something flat enough to run over.
fn furnish(b: &mut Builder, length: f32, floor: Paint) {
    let spot = vec3(b.random.spread(0.25), 0.0, -b.random.range(0.25, 0.75) * length);
    match b.random.whole(0, 13) {
        // No puddles on tiled roofs.
        0..=2 if !matches!(floor.pattern, Pattern::Pantiles | Pattern::Scales) => {
            let radii = vec2(b.random.range(0.45, 0.72), b.random.range(0.9, 1.9));
            b.at(spot, |b| puddle(b, radii, floor));
        }
        3 => b.at(spot.with_x(0.0), skylight),
        4 => {
            for _ in 0..b.random.whole(2, 5) {
                let perch = spot + vec3(b.random.spread(0.8), 0.0, b.random.spread(1.6));
                b.mark(Mark::Perch, perch);
            }
        }
        5..=7 => b.ornament(|b| petals(b, spot)),
        _ => {}
    }
}

/// A drift of fallen blossom.
fn petals(b: &mut Builder, middle: Vec3) {
    let paint = b.random.pick(&BLOSSOM);
    for _ in 0..18 {
        let thinning = b.random.range(0.2, 1.0);
        let spot = middle + vec3(b.random.spread(0.9) * thinning, 0.01, b.random.spread(2.2) * thinning);
        let spin = b.random.spread(180.0);
        b.turned(spot, spin, |b| {
            b.face([vec3(0.0, 0.0, 0.09), vec3(0.045, 0.0, 0.0), vec3(0.0, 0.0, -0.09), vec3(-0.045, 0.0, 0.0)], paint)
        });
    }
}
