//! One tile of the track: a roof to run on, and the walls that hold it up.

use super::corridor::Passage;
use super::decks::{self, CREASE, Decking, PITCH};
use super::houses::window;
use super::interiors::bookcase;
use super::ornaments::{banner, creeper, lantern};
use super::paints::*;
use super::{Look, STREET, verge};
use crate::art::{Builder, Corner, Paint, Pattern};
use glam::{Affine3A, Vec2, Vec3, vec3};

/// The most storeys of a wall that have windows. The mist hides any below.
const GLAZED_STOREYS: f32 = 3.0;

/// What is beside a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    /// The end of the track.
    Edge,
    /// A lane with no roof.
    Void,
    /// A roof, with these heights at its near and far ends.
    Roof([f32; 2]),
}

/// What there is to know of a tile to draw it. It is built from the middle of its near edge, and
/// heights are metres above level 0.
#[derive(Clone, Copy, Debug)]
pub struct Terrace {
    /// Metres across and along.
    pub size: Vec2,
    /// The roof's height at its near and far ends.
    pub roof: [f32; 2],
    /// What is to the left and to the right.
    pub beside: [Side; 2],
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
    /// Whether its building begins here.
    pub is_first: bool,
    /// Whether its walls are lined with books.
    pub has_shelves: bool,
    /// What kind of roof it has.
    pub decking: Decking,
    /// What that is made of.
    pub floor: Paint,
    /// Where it stands.
    pub look: &'static Look,
}

impl Terrace {
    /// Builds it.
    pub fn build(&self, b: &mut Builder) {
        self.on_roof(b, |b| decks::build(b, self));
        if self.decking == Decking::Planks {
            return;
        }
        self.front(b);
        b.backs(|b| b.turned(Vec3::NEG_Z * self.size.y, 180.0, |b| self.back(b)));
        let edge = Vec3::X * self.size.x / 2.0;
        b.both_sides(|b, side| match self.beside[side] {
            Side::Roof(neighbour) => self.flank(b, neighbour),
            Side::Void if self.decking == Decking::Ridge => b.at(edge, |b| verge::eaves(b, self, verge::SHORT_EAVES)),
            Side::Edge if self.decking != Decking::Indoors => b.at(edge, |b| verge::build(b, self)),
            Side::Void | Side::Edge => self.flank(b, [STREET; 2]),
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
        self.look.walls[self.building % self.look.walls.len()].glowing(self.floor.glow.max(0.2))
    }

    pub(super) fn is_ramp(&self) -> bool {
        self.roof[1] > self.roof[0]
    }

    /// Whether it is a whole tile, and not what a gap leaves of one.
    pub(super) fn is_whole(&self) -> bool {
        self.size.y > 2.0 * self.size.x
    }

    /// Metres by which the roof at the lane's edge is lower than in its middle.
    pub(super) fn pitch(&self) -> f32 {
        if self.decking == Decking::Ridge { PITCH } else { 0.0 }
    }

    /// The wall that faces the runner. It goes down far enough to close the valleys of a pitched roof before it.
    fn front(&self, b: &mut Builder) {
        let (half, top) = (self.size.x / 2.0, self.roof[0]);
        if top < self.before || (top == self.before && !self.is_first) {
            return;
        }
        let rows = [(self.before - PITCH, CREASE), ((self.before + 1.0).min(top), 1.0), (top, 1.0)];
        b.patchwork(&[(-half, 1.0), (half, 1.0)], &rows, self.wall(), |x, y| vec3(x, y, 0.0));
        b.slab(vec3(0.0, top - 0.24, -0.08), vec3(self.size.x, 0.265, 0.4), TRIM.glowing(self.floor.glow));
        // A wall's lowest storey has its door, or its dead end.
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

    /// The wall toward +x, down to the valley of the next lane's roof.
    fn flank(&self, b: &mut Builder, neighbour: [f32; 2]) {
        let (length, foot, rise) =
            (self.size.y, neighbour[0], self.roof[0] + self.roof[1] - neighbour[0] - neighbour[1]);
        if rise < 0.0 || (rise == 0.0 && self.decking == Decking::Ridge) {
            return;
        }
        let [near, far] = self.roof.map(|roof| roof - self.pitch());
        b.turned(Vec3::X * self.size.x / 2.0, 90.0, |b| {
            let feet = [0.0, length].map(|x| Corner::dim(vec3(x, foot - PITCH, 0.0), CREASE + 0.1));
            let tops = [vec3(length, far, 0.0), vec3(0.0, near, 0.0)];
            b.face(feet.into_iter().chain(tops.map(Corner::from)), if self.is_ramp() { STONE } else { self.wall() });
            if rise == 0.0 {
                return;
            }
            b.rod(tops[0] - Vec3::Y * 0.1, tops[1] - Vec3::Y * 0.1, 0.2, TRIM);
            if !self.is_whole() {
                return;
            }
            if self.has_shelves && !self.is_ramp() && foot > STREET {
                return b.at(Vec3::Y * foot, |b| bookcase(b, length, near - foot - 0.2));
            }
            if !self.is_ramp() && foot > STREET {
                // Where the next lane is a ramp, that hides the rest.
                b.at(Vec3::Y * foot, |b| self.framing(b, near - foot));
            }
            self.windows(b, neighbour[1], self.roof[0] - 0.8 * self.pitch(), &[0.27 * length, 0.75 * length]);
            if self.roof[0] > neighbour[1] && foot > STREET && self.decking != Decking::Ridge {
                b.at(vec3(length / 2.0, neighbour[1], 0.06), |b| dress_wall(b, near - neighbour[1]));
            }
        });
    }

    /// The plinth, posts and beams of a flank of `height`, which runs from x = 0.
    fn framing(&self, b: &mut Builder, height: f32) {
        let (length, is_timbered) = (self.size.y, self.look.is_timbered);
        let (paint, width) = if is_timbered { (TIMBER.glowing(0.2), 0.2) } else { (STONE.glowing(0.25), 0.42) };
        b.block(vec3(length / 2.0, 0.0, 0.0), vec3(length, 0.55, 0.1), STONE.dimmed(0.85).glowing(0.15));
        for x in [width / 2.0, length / 2.0] {
            b.block(vec3(x, 0.0, 0.0), vec3(width, height - 0.2, 0.18), paint);
        }
        for y in (0..(height / 3.0) as u8).map(|storey| 3.0 * f32::from(storey)) {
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
        let storeys = ((top - bottom) / 3.0).round().clamp(0.0, if b.ornate { GLAZED_STOREYS } else { 1.0 }) as u8;
        for (storey, &x) in (0..storeys).flat_map(|storey| places.iter().map(move |x| (storey, x))) {
            b.at(vec3(x, top - 2.05 - 3.0 * f32::from(storey), 0.0), |b| {
                window(b, SHUTTERS[self.building % SHUTTERS.len()])
            });
        }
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
