//! One mesa: its outline, its way and its cliffs. The same triangles are drawn and collided with.

use super::MesaKind;
use super::relief::BODY;
use crate::math::{
    Extremes, across, angle_between, direction, heading, nearest_on, noise, progress, right_of, scatter,
};
use glam::{FloatExt, IVec2, Vec2, Vec3, vec2};
use serde::Serialize;
use std::f32::consts::TAU;

/// The height at which cliffs end, deep in the cloud.
pub const ROOT: f32 = -14.0;
/// The height of one rock stratum, in metres. Strata lie at the same heights in every cliff.
pub const BED: f32 = 7.0;
/// The share of the way from a land's middle to each tip at which its trunk, the part of its way that all share, ends.
pub const TRUNK: f32 = 0.74;
/// Points along the trunk.
const TRUNK_POINTS: u8 = 16;

/// A table of rock.
#[derive(Clone, Debug, Serialize)]
pub struct Mesa {
    /// What it is for.
    pub kind: MesaKind,
    /// Its middle, at the height of its entrance.
    pub centre: Vec3,
    /// The level unit direction in which it is crossed.
    pub axis: Vec3,
    /// Metres from the middle to the rim, across the axis and along it, before the rim's wobble.
    pub radii: Vec2,
    /// Metres by which its exit is under its entrance.
    pub fall: f32,
    /// The path across it, from rim to rim; empty off the route.
    pub path: Vec<Vec3>,
    /// The straight ways that leave the path for other exits.
    pub spurs: Vec<[Vec3; 2]>,
    /// The height at which its cliffs end.
    pub(super) root: f32,
    /// Metres by which its path swings to the right, and then to the left.
    pub(super) swing: f32,
    /// The noise offset that gives it its own hills and outline.
    pub(super) salt: f32,
}

impl Mesa {
    /// A flat mesa with no way across it.
    pub fn new(kind: MesaKind, centre: Vec3, axis: Vec3, radii: Vec2, salt: f32) -> Self {
        Self { kind, centre, axis, radii, fall: 0.0, path: Vec::new(), spurs: Vec::new(), root: ROOT, swing: 0.0, salt }
    }

    /// This mesa, moved to where a crossing that runs along `way` meets it at `entrance`.
    #[must_use]
    pub(super) fn entered(mut self, entrance: Vec3, way: Vec3) -> Self {
        self.centre += entrance - self.port(-way);
        self
    }

    /// This mesa, turned and stretched to lie between two crossings. Each is given by where it meets it, and its way.
    #[must_use]
    pub(super) fn spanning(mut self, (from, way_in): (Vec3, Vec3), (to, way_out): (Vec3, Vec3)) -> Self {
        self.fall = from.y - to.y;
        // Its ports move round the rim as it turns, so this takes a few rounds to settle.
        for _ in 0..5 {
            let chord = across(self.port(-way_in), self.port(way_out));
            self.axis = direction(heading(self.axis) + angle_between(chord, to - from));
            self.radii.y *= across(from, to).length() / chord.length();
        }
        self.entered(from, way_in)
    }

    /// This mesa with a path from an `entrance` to the first of its `exits`, and a spur to each of the others.
    #[must_use]
    pub(super) fn paved(mut self, entrance: Vec3, exits: &[Vec3]) -> Self {
        let share = |i: u8| (2.0 * f32::from(i) / f32::from(TRUNK_POINTS) - 1.0) * TRUNK;
        let trunk: Vec<Vec3> = (0..=TRUNK_POINTS).map(|i| self.trunk(share(i) * self.radii.y)).collect();
        self.spurs = exits[1..].iter().map(|exit| [trunk[trunk.len() - 1], *exit]).collect();
        self.path = [&[entrance], &trunk[..], &exits[..1]].concat();
        self
    }

    /// The point of its way so many `metres` along the axis from its middle.
    pub fn trunk(&self, metres: f32) -> Vec3 {
        let level = self.centre + self.axis * metres;
        self.ground(level + right_of(self.axis) * self.swing_at(self.depth(level)))
    }

    /// The ground at a `depth` through its body, and so many metres to the right of its way.
    pub fn beside(&self, depth: f32, aside: f32) -> Vec3 {
        self.ground(self.trunk((2.0 * depth - 1.0) * BODY * self.radii.y) + right_of(self.axis) * aside)
    }

    /// The point of the rim that faces a level direction.
    pub fn port(&self, way: Vec3) -> Vec3 {
        let stretched = self.local(self.centre + way) * self.radii;
        self.ground(self.rim(libm::atan2f(stretched.x, stretched.y) / TAU))
    }

    /// The point of the rim this many turns to the right of the axis, at the height of the entrance.
    pub fn rim(&self, turns: f32) -> Vec3 {
        let ripple = |count: i32| noise(vec2(turns * count as f32, self.salt), IVec2::new(count, i32::MAX)) - 0.5;
        let rough = match self.kind {
            MesaKind::Butte | MesaKind::Stack => 1.0,
            MesaKind::Spring | MesaKind::Court | MesaKind::Hub | MesaKind::Fin => 0.4,
            // Crossings are built for a rim that is square to them, so a land is smooth at its tips.
            _ => 0.2 + 0.9 * direction(turns * TAU).x.abs(),
        };
        let way = direction(turns * TAU) * (1.0 + rough * (0.3 * ripple(7) + 0.12 * ripple(19)));
        self.centre + right_of(self.axis) * way.x * self.radii.x - self.axis * way.z * self.radii.y
    }

    /// How far out a point is: 0 over the middle, and 1 over the rim.
    pub fn share_out(&self, point: Vec3) -> f32 {
        let local = self.local(point) / self.radii;
        let rim = self.rim(heading(Vec3::new(local.x, 0.0, -local.y)) / TAU);
        across(self.centre, point).length() / across(self.centre, rim).length()
    }

    /// The ground over or under a point.
    pub fn ground(&self, point: Vec3) -> Vec3 {
        point.with_y(self.centre.y + self.relief(point))
    }

    /// Whether a point is on or over its top. The facets stray a little from the smooth rim and ground.
    pub fn is_under(&self, point: Vec3) -> bool {
        let is_near = across(self.centre, point).length() < 1.4 * self.radii.max_element();
        is_near && self.share_out(point) < 1.08 && point.y > self.ground(point).y - 2.0
    }

    /// The point `share` of the way along its path, and the level direction there.
    pub fn along(&self, share: f32) -> (Vec3, Vec3) {
        let place = share * (self.path.len() - 1) as f32;
        let i = (place as usize).min(self.path.len() - 2);
        let (from, to) = (self.path[i], self.path[i + 1]);
        (self.ground(from.lerp(to, place - i as f32)), across(from, to).normalize())
    }

    /// The share of the way along its path that is nearest to a point, and the level metres to there.
    pub fn nearest_on_path(&self, point: Vec3) -> (f32, f32) {
        let measure = |(i, pair): (usize, &[Vec3])| {
            let ends = [pair[0], pair[1]].map(|end| end.with_y(point.y));
            let nearest = nearest_on(ends, point);
            let share =
                (i as f32 + ends[0].distance(nearest) / ends[0].distance(ends[1])) / (self.path.len() - 1) as f32;
            (share, nearest.distance(point))
        };
        self.path.windows(2).enumerate().map(measure).least_by(|(_, metres)| *metres).unwrap_or((0.0, f32::MAX))
    }

    /// The triangles of its top, wound anticlockwise from above: rings, each with six more corners than the last.
    pub fn top(&self) -> Vec<[Vec3; 3]> {
        let rings: Vec<Vec<Vec3>> = (0..=self.rings()).map(|ring| self.ring(ring)).collect();
        let mut triangles = Vec::new();
        for (ring, pair) in (1..).zip(rings.windows(2)) {
            let [inner, outer] = [0, 1].map(|i| move |corner: usize| pair[i][corner % pair[i].len()]);
            for (sixth, step) in (0..6).flat_map(|sixth| (0..ring).map(move |step| (sixth, step))) {
                let (i, o) = (sixth * (ring - 1) + step, sixth * ring + step);
                triangles.push([inner(i), outer(o + 1), outer(o)]);
                if step + 1 < ring {
                    triangles.push([inner(i), inner(i + 1), outer(o + 1)]);
                }
            }
        }
        triangles
    }

    /// The quads of its cliffs, wound anticlockwise from outside, from the top left. Under an
    /// overhanging cap they widen bed by bed, always too steeply to stand on.
    pub fn cliffs(&self) -> Vec<[Vec3; 4]> {
        let rim = self.ring(self.rings());
        let highest = rim.iter().map(|corner| corner.y).fold(ROOT, f32::max);
        let [lowest, top] = [self.root, highest].map(|height| (height / BED).floor() as i32);
        let lowest_rim = (rim.iter().map(|corner| corner.y).fold(highest, f32::min) / BED) as i32;
        // Far below the rim, one face stands for several beds.
        let beds = (lowest..=top).rev().filter(|bed| *bed >= lowest_rim - 1 || *bed == lowest || bed % 3 == 2);
        let (flare, rough) = match self.kind {
            MesaKind::Fin => (0.01, 0.1),
            MesaKind::Stack => (0.035, 0.74),
            _ => (0.14, 1.16),
        };
        let undercut = f32::min(rough, 0.7);
        let column = |(i, top): (usize, &Vec3)| {
            let out = across(self.centre, *top).normalize();
            let luck = |bed: i32| scatter(IVec2::new(i as i32 + self.salt as i32, bed)) - 0.5;
            let cap = [*top, *top + out * 0.12 - Vec3::Y * 1.3, *top - out * undercut - Vec3::Y * 2.2];
            let foot = |bed: i32| {
                let height = if bed == lowest { self.root } else { bed as f32 * BED + 1.2 * luck(bed) };
                let shelf = scatter(IVec2::new(bed, 7)) - 0.6;
                let jut = flare * (top.y - height) + rough * (1.6 * shelf + 1.3 * luck(99) + 0.6 * luck(-bed));
                let room = progress(2.2, 9.0, top.y - height);
                if room > 0.0 { (*top + out * (-undercut).lerp(jut, room)).with_y(height) } else { cap[2] }
            };
            cap.into_iter().chain(beds.clone().map(foot)).collect()
        };
        let columns: Vec<Vec<Vec3>> = rim.iter().enumerate().map(column).collect();
        let strip = |i: usize| {
            let (right, left) = (&columns[i], &columns[(i + 1) % columns.len()]);
            (1..left.len()).map(move |j| [left[j - 1], left[j], right[j], right[j - 1]])
        };
        (0..columns.len()).flat_map(strip).filter(|[a, b, c, d]| a != b || c != d).collect()
    }

    /// Level metres from a point to the nearest of its path and its spurs.
    pub fn off_the_way(&self, point: Vec3) -> f32 {
        let apart = |spur: &[Vec3; 2]| nearest_on(spur.map(|end| end.with_y(point.y)), point).distance(point);
        self.spurs.iter().map(apart).fold(self.nearest_on_path(point).1, f32::min)
    }

    fn rings(&self) -> usize {
        let facet = match self.kind {
            MesaKind::Butte => 8.0,
            MesaKind::Hub | MesaKind::Spring => 4.6,
            // Finer, so that its brow and its foot stay sharp.
            MesaKind::Scree => 3.2,
            _ => 3.6,
        };
        ((self.radii.element_sum() / 2.0 / facet).round() as usize).max(2)
    }

    fn ring(&self, ring: usize) -> Vec<Vec3> {
        let count = (6 * ring).max(1);
        let corner = |i: usize| {
            let jitter = |lane: i32| scatter(IVec2::new(i as i32 + lane, ring as i32 + self.salt as i32)) - 0.5;
            let loose = if ring == self.rings() || ring == 0 { 0.0 } else { 0.35 };
            let rim = self.rim((i as f32 + loose * jitter(0)) / count as f32);
            self.ground(self.centre.lerp(rim, (ring as f32 + loose * jitter(500)) / self.rings() as f32))
        };
        (0..count).map(corner).collect()
    }

    /// Metres to the right of the axis, and along it.
    pub fn local(&self, point: Vec3) -> Vec2 {
        vec2((point - self.centre).dot(right_of(self.axis)), (point - self.centre).dot(self.axis))
    }
}
