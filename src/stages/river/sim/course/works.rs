//! What stands still in a reach and is solid. The picture is built on the same shapes.

use super::placed::Placed;
use super::section::Section;
use glam::{Vec2, Vec3, vec2};
use serde::Serialize;

/// Metres under the surface from which things stand, which is under any bed.
const FOOTING: f32 = -7.5;
/// The most metres along one facet of a mound.
const FACET: f32 = 5.0;

/// Ground that rises out of the river.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Mound {
    /// An island.
    Isle,
    /// Masonry that parts two ways, low enough to see over.
    Wall,
    /// Masonry too high for any leap.
    HighWall,
    /// Gravel, barely dry, which a fish can flop over.
    Bar,
    /// Grounded ice, which a fish can slide over.
    Floe,
}

impl Mound {
    /// Its outlines from the lowest up: metres in from the water's edge, and above the water.
    fn tiers(self) -> [[f32; 2]; 4] {
        match self {
            Self::Isle => [[-1.6, FOOTING], [0.0, 0.0], [0.3, 1.3], [1.0, 2.3]],
            Self::Wall => [[0.0, FOOTING], [0.0, 0.3], [0.06, 1.2], [0.16, 1.5]],
            Self::HighWall => [[0.0, FOOTING], [0.0, 0.3], [0.06, 4.1], [0.16, 4.4]],
            Self::Bar => [[-8.0, FOOTING], [-2.8, -1.1], [0.0, 0.0], [0.8, 0.18]],
            Self::Floe => [[-6.0, FOOTING], [-1.8, -0.8], [0.0, 0.0], [0.5, 0.2]],
        }
    }

    /// Whether it is barely dry, and shelves so that a fish is carried up on to it.
    pub fn is_low(self) -> bool {
        matches!(self, Self::Bar | Self::Floe)
    }

    /// Metres from the water up to its top.
    pub fn top(self) -> f32 {
        self.tiers()[3][1]
    }
}

impl Placed<Mound> {
    /// Its triangles, wound anticlockwise from outside. `at` gives the section at a distance.
    pub fn facets(&self, at: &dyn Fn(f32) -> Section) -> Vec<[Vec3; 3]> {
        let (level, lengths) = (at(self.span().start).at.y, libm::ceilf(2.0 * self.half.y / FACET).max(3.0) as u8);
        // A prow at each end turns aside whatever meets it. A bar is blunt, to be crossed.
        let (prow, nose) =
            if self.kind.is_low() { (1.2, 0.75) } else { ((3.0 * self.half.x).min(0.6 * self.half.y), 0.0) };
        let tiers = self.kind.tiers().map(|[inset, up]| {
            let (half, body) = (self.half - inset, (self.half.y - prow - inset.max(0.0)).max(0.2));
            let sides = (0..=lengths).map(|i| vec2(half.x, body * (2.0 * f32::from(i) / f32::from(lengths) - 1.0)));
            let right = [vec2(nose * half.x, -half.y)].into_iter().chain(sides).chain([vec2(nose * half.x, half.y)]);
            // A wall keeps its height past a fall.
            let point = |it: Vec2| {
                let point = at(self.place.y + it.y).point(self.place.x + it.x, up);
                if self.kind.is_low() { point } else { point.with_y(level + up) }
            };
            right.map(|it| [point(it.with_x(-it.x)), point(it)]).collect::<Vec<_>>()
        });
        let (high, last) = (&tiers[3], tiers[3].len() - 1);
        let mut quads = Vec::new();
        for [a, b] in tiers.array_windows() {
            quads.extend([[a[0][0], a[0][1], b[0][1], b[0][0]], [a[last][1], a[last][0], b[last][0], b[last][1]]]);
            for (i, j) in (0..last).zip(1..) {
                quads.extend([[a[i][1], a[j][1], b[j][1], b[i][1]], [a[j][0], a[i][0], b[i][0], b[j][0]]]);
            }
        }
        quads.extend(high.windows(2).map(|it| [it[0][0], it[0][1], it[1][1], it[1][0]]));
        let triangles = quads.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
        triangles.filter(|[a, b, c]| (*b - *a).cross(*c - *a).length_squared() > 1e-4).collect()
    }
}

/// What lies across the stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Barrier {
    /// Floating trunks, with a way over and a way under.
    Logs,
    /// It hangs to the bed.
    Net,
    /// A beaver's, from the bed up.
    Dam,
    /// A beaver's house, with only a way under.
    Lodge,
    /// The masonry over a culvert.
    Vault,
    /// The rock over a cave.
    Roof,
}

impl Barrier {
    /// Metres from the water up to its underside, and to its top.
    pub fn heights(self) -> [f32; 2] {
        match self {
            Self::Logs => [-1.3, 0.7],
            Self::Net => [FOOTING, 0.65],
            Self::Dam => [FOOTING, 0.8],
            Self::Lodge => [-1.3, 3.0],
            Self::Vault => [3.3, 5.2],
            Self::Roof => [6.2, 11.0],
        }
    }
}

impl Placed<Barrier> {
    /// Its faces. Its edges are bevelled, so that a fish that only just meets one slips past.
    pub fn faces(&self, section: &Section) -> Vec<[Vec3; 4]> {
        let ([bottom, top], reach) = (self.kind.heights(), self.half.y);
        let bevel = (0.45 * reach).min(0.4);
        let outline = [
            [-reach, top - 0.4],
            [bevel - reach, top],
            [reach, top - 0.1],
            [reach, bottom + 0.1],
            [bevel - reach, bottom],
            [-reach, bottom + 0.5],
        ];
        let [left, right] = [-self.half.x, self.half.x]
            .map(|end| outline.map(|[along, up]| section.point(self.place.x + end, up) + section.ahead() * along));
        let sides = (0..6).map(|i| (i, (i + 1) % 6)).map(|(a, b)| [left[a], right[a], right[b], left[b]]);
        let ends = [left, right].into_iter().flat_map(|[a, b, c, d, e, f]| [[a, b, c, d], [d, e, f, a]]);
        sides.chain(ends).collect()
    }
}

/// A building or a natural feature. What it is made of is placed with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Landmark {
    /// The sea arch, whose legs stand outside its width.
    Arch,
    /// A sea stack.
    Stack,
    /// The lighthouse.
    Lighthouse,
    /// A moored boat.
    Boat,
    /// A log cabin.
    Cabin,
    /// A water mill.
    Mill,
    /// The shrine at the spring.
    Shrine,
    /// The eagle's tree.
    Nest,
    /// A checkpoint or the finish, with a post at each end of its width.
    Gate,
    /// A tree that stands in the water or on an island.
    Tree,
    /// A pillar of rock in a cave.
    Column,
}

/// An upright solid.
#[derive(Clone, Copy, Debug)]
pub struct Pillar {
    /// Where it stands.
    pub place: Vec2,
    /// Metres.
    pub radius: f32,
    /// Metres from the water up to its top.
    pub top: f32,
}

impl Placed<Landmark> {
    /// Its solid parts.
    pub fn pillars(&self) -> Vec<Pillar> {
        let half = self.half.x;
        let parts: &[[f32; 3]] = match self.kind {
            Landmark::Arch => &[
                [half + 6.5, 0.0, 6.0],
                [half + 9.0, -1.0, 4.2],
                [half + 4.5, -5.5, 2.2],
                [-half - 3.1, 0.0, 3.0],
                [-half - 5.0, -3.0, 2.4],
            ],
            Landmark::Gate => &[[-half, 0.0, 0.6], [half, 0.0, 0.6]],
            _ => &[[0.0, 0.0, half]],
        };
        let top = if self.kind == Landmark::Boat { 1.2 } else { 16.0 };
        parts.iter().map(|&[x, y, radius]| Pillar { place: self.place + vec2(x, y), radius, top }).collect()
    }
}

/// A pool of a fish ladder, which stands so many metres above the river at its foot.
pub type Terrace = Placed<f32>;
