//! The river at one point of its length, and the bed that two of those span.

use crate::math::{direction, progress};
use glam::{FloatExt, Vec2, Vec3, vec2};
use serde::Serialize;

/// The bed from midstream to the water's edge: the share of the half width, and of the depth.
const BED: [[f32; 2]; 4] = [[0.0, 1.0], [0.45, 0.95], [0.78, 0.68], [1.0, 0.0]];
/// The bank: metres from the water's edge, and up in a meadow and in a gorge.
const BANK: [[f32; 3]; 3] = [[1.6, 0.3, 2.6], [5.0, 0.9, 7.0], [8.0, 3.4, 11.0]];
/// Metres from the water's edge to the top of a bank.
pub const BANK_WIDTH: f32 = BANK[2][0];
/// Points across a section, from the top of the left bank to the top of the right.
pub const POINTS: usize = 2 * (BED.len() + BANK.len()) - 1;

/// The shape and strength of the water, wherever it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Channel {
    /// Metres from edge to edge.
    pub width: f32,
    /// Metres in midstream.
    pub depth: f32,
    /// Metres a second at the surface in midstream.
    pub flow: f32,
    /// From a meadow (0) to a gorge (1).
    pub walls: f32,
}

impl Channel {
    /// A channel from its fields in order.
    pub const fn new(width: f32, depth: f32, flow: f32, walls: f32) -> Self {
        Self { width, depth, flow, walls }
    }

    /// The channel `share` of the way to `other`.
    #[must_use]
    pub fn blend(self, other: Self, share: f32) -> Self {
        let mix = |field: fn(&Self) -> f32| field(&self).lerp(field(&other), share);
        Self::new(mix(|c| c.width), mix(|c| c.depth), mix(|c| c.flow), mix(|c| c.walls))
    }

    /// Each point across it: metres to the right of midstream, and above the water.
    pub fn outline(self) -> [Vec2; POINTS] {
        let half = self.width / 2.0;
        std::array::from_fn(|i| {
            let out = i.abs_diff(POINTS / 2);
            let point = BED.get(out).map_or_else(
                || BANK.map(|[x, low, high]| vec2(half + x, low.lerp(high, self.walls)))[out - BED.len()],
                |[x, y]| vec2(half * x, -self.depth * y),
            );
            point.with_x(if i < POINTS / 2 { -point.x } else { point.x })
        })
    }

    /// Metres from the water up to the ground, this far from midstream; negative on the bed.
    pub fn ground(self, across: f32) -> f32 {
        let half = &self.outline()[POINTS / 2..];
        let i = half.partition_point(|point| point.x <= across.abs()).clamp(1, half.len() - 1);
        half[i - 1].y.lerp(half[i].y, progress(half[i - 1].x, half[i].x, across.abs()))
    }
}

/// A cross-section of the river.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Section {
    /// Metres upstream from the start.
    pub distance: f32,
    /// The surface in midstream.
    pub at: Vec3,
    /// Radians to the right of -z in which upstream lies.
    pub heading: f32,
    /// Its shape.
    #[serde(flatten)]
    pub channel: Channel,
}

impl Section {
    /// The way upstream.
    pub fn ahead(&self) -> Vec3 {
        direction(self.heading)
    }

    /// The way to the right bank. It comes from world-up, so it never flips as a Frenet frame does.
    pub fn side(&self) -> Vec3 {
        self.ahead().cross(Vec3::Y)
    }

    /// The point this far to the right of midstream, and above the water.
    pub fn point(&self, across: f32, up: f32) -> Vec3 {
        self.at + self.side() * across + Vec3::Y * up
    }

    /// This section with its water held so many metres higher. Its bed is nowhere above the true one.
    #[must_use]
    pub fn flooded(mut self, rise: f32) -> Self {
        self.at.y += rise;
        self.channel.depth += rise / BED[2][1];
        self.channel.width += 2.5 * rise;
        self
    }

    /// The section at `distance` among some in order; past either end, that one.
    pub fn among(sections: &[Self], distance: f32) -> Self {
        let [a, b] = Self::around(sections, distance);
        let share = progress(a.distance, b.distance, distance);
        let (at, heading) = (a.at.lerp(b.at, share), a.heading.lerp(b.heading, share));
        Self { distance: a.distance.lerp(b.distance, share), at, heading, channel: a.channel.blend(b.channel, share) }
    }

    /// The two of some sections that `distance` lies between.
    pub fn around(sections: &[Self], distance: f32) -> [Self; 2] {
        let i = sections.partition_point(|section| section.distance <= distance).clamp(1, sections.len() - 1);
        [sections[i - 1], sections[i]]
    }

    /// Metres that the water climbs for each metre to the `next` section.
    pub fn gradient(&self, next: &Self) -> f32 {
        (next.at.y - self.at.y) / (next.distance - self.distance)
    }
}

/// A corner of the bed's mesh.
#[derive(Clone, Copy, Debug)]
pub struct BedPoint {
    /// Where it is.
    pub at: Vec3,
    /// The surface normal.
    pub normal: Vec3,
    /// Metres to the right of midstream, and upstream.
    pub uv: Vec2,
    /// Metres above the water.
    pub height: f32,
}

/// Step 3: stitches sections into triangles, wound anticlockwise from above. They are both what is
/// drawn and what is collided with, so the two cannot differ and no bend leaves a gap.
pub fn stitch(sections: &[Section]) -> impl Iterator<Item = [BedPoint; 3]> {
    let row = |section: &Section| {
        let point = |p: Vec2| BedPoint {
            at: section.point(p.x, p.y),
            normal: Vec3::Y,
            uv: vec2(p.x, section.distance),
            height: p.y,
        };
        section.channel.outline().map(point)
    };
    sections.windows(2).flat_map(move |pair| {
        let (near, far) = (row(&pair[0]), row(&pair[1]));
        let quads = (1..POINTS).flat_map(move |i| [[near[i - 1], near[i], far[i]], [near[i - 1], far[i], far[i - 1]]]);
        quads.map(|[a, b, c]| {
            let normal = (b.at - a.at).cross(c.at - a.at).normalize_or(Vec3::Y);
            [a, b, c].map(|corner| BedPoint { normal, ..corner })
        })
    })
}
