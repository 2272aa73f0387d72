//! One mesa: its outline, its hills and its cliffs. The same triangles are drawn and collided with.

use crate::math::{Extremes, across, direction, heading, nearest_on, noise, progress, right_of, scatter, smoothstep};
use glam::{FloatExt, IVec2, Vec2, Vec3, Vec3Swizzles, vec2};
use serde::Serialize;
use std::f32::consts::TAU;

/// Points along the way across a mesa.
const PATH_POINTS: u8 = 24;
/// The height at which cliffs end, deep in the cloud.
pub const ROOT: f32 = -14.0;
/// The height of one rock stratum, in metres. Strata lie at the same heights in every cliff.
pub const BED: f32 = 7.0;
/// Metres along a scree's mesa, from its middle, at which the slope starts.
const SCREE_TOP: f32 = -32.0;
/// Metres along a scree's mesa, from its middle, at which the slope ends.
const SCREE_FOOT: f32 = 16.0;
/// Metres that a scree falls.
pub const SCREE_FALL: f32 = 34.0;

/// What a mesa is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum MesaKind {
    /// Rolling hills.
    Downs,
    /// Gentler ground, with an avenue of columns.
    Ruins,
    /// One long slope that is too steep to stand on.
    Scree,
    /// The flat round top where a spring is held.
    Spring,
    /// The last, where the road to the city starts.
    Gate,
    /// A narrow stepping stone.
    Stack,
    /// A decorative mesa beside the route.
    Butte,
    /// The wide flat top that the yard is laid out on.
    Court,
}

/// A table of rock.
#[derive(Clone, Debug, Serialize)]
pub struct Mesa {
    /// What it is for.
    pub kind: MesaKind,
    /// Its middle, at the height of its entrance.
    pub centre: Vec3,
    /// The level unit direction from its entrance toward its middle.
    pub axis: Vec3,
    /// Metres from the middle to the rim, across the axis and along it, before the rim's wobble.
    pub radii: Vec2,
    /// The path across it, from rim to rim; empty off the route.
    pub path: Vec<Vec3>,
    /// The noise offset that gives it its own hills and outline.
    salt: f32,
}

impl Mesa {
    /// A mesa with no way across it.
    pub fn new(kind: MesaKind, centre: Vec3, axis: Vec3, radii: Vec2, salt: f32) -> Self {
        Self { kind, centre, axis, radii, path: Vec::new(), salt }
    }

    /// A mesa that is entered at `entrance`, and left `turn` radians to the right of its axis by a
    /// way that swings `swing` metres to each side.
    pub fn entered(self, entrance: Vec3, turn: f32, swing: f32) -> Self {
        let mut mesa = Self { centre: self.centre + entrance - self.rim(0.5).with_y(self.centre.y), ..self };
        let [from, to] = [0.5, turn / TAU].map(|turns| mesa.rim(turns));
        let point = |i: u8| {
            let share = f32::from(i) / f32::from(PATH_POINTS);
            // A spring's way bows round its basin; any other swings to one side and then the other.
            let bows = if mesa.kind == MesaKind::Spring { 0.5 } else { 1.0 };
            let aside = libm::sinf(share * TAU * bows) * libm::sinf(share * TAU / 2.0) * swing;
            from.lerp(mesa.centre, share).lerp(mesa.centre.lerp(to, share), share) + right_of(mesa.axis) * aside
        };
        mesa.path = (0..=PATH_POINTS).map(point).collect();
        mesa.path = mesa.path.iter().map(|point| mesa.ground(*point)).collect();
        mesa
    }

    /// The point of the rim this many turns to the right of the axis, at the height of the entrance.
    pub fn rim(&self, turns: f32) -> Vec3 {
        let ripple = |count: i32| noise(vec2(turns * count as f32, self.salt), IVec2::new(count, i32::MAX)) - 0.5;
        let rough = if matches!(self.kind, MesaKind::Spring | MesaKind::Court) { 0.4 } else { 1.0 };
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
        self.share_out(point) < 1.08 && point.y > self.ground(point).y - 2.0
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
        let beds = ((ROOT / BED) as i32..(highest / BED) as i32 + 1).rev();
        let flare = if self.kind == MesaKind::Stack { 0.035 } else { 0.14 };
        let column = |(i, top): (usize, &Vec3)| {
            let out = across(self.centre, *top).normalize();
            let luck = |bed: i32| scatter(IVec2::new(i as i32 + self.salt as i32, bed)) - 0.5;
            let cap = [*top, *top + out * 0.12 - Vec3::Y * 1.3, *top - out * 0.7 - Vec3::Y * 2.2];
            let foot = |bed: i32| {
                let height = bed as f32 * BED + 1.2 * luck(bed);
                let shelf = scatter(IVec2::new(bed, 7)) - 0.6;
                let jut =
                    flare * (top.y - height) + (4.0 * flare + 0.6) * (1.6 * shelf + 1.3 * luck(99) + 0.6 * luck(-bed));
                let room = progress(2.2, 9.0, top.y - height);
                if room > 0.0 { (*top + out * (-0.7).lerp(jut, room)).with_y(height) } else { cap[2] }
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

    /// How far down a scree's slope a point is, from 0 to 1.
    pub fn descent(&self, point: Vec3) -> f32 {
        f32::from(self.kind == MesaKind::Scree) * progress(SCREE_TOP, SCREE_FOOT, self.local(point).y)
    }

    fn rings(&self) -> usize {
        let facet = if self.kind == MesaKind::Butte { 8.0 } else { 3.6 };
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
    fn local(&self, point: Vec3) -> Vec2 {
        vec2((point - self.centre).dot(right_of(self.axis)), (point - self.centre).dot(self.axis))
    }

    /// The ground's height at a point, in metres above the entrance.
    fn relief(&self, point: Vec3) -> f32 {
        let swell = |size: f32| noise(point.xz() / size + self.salt, IVec2::MAX);
        let height = match self.kind {
            MesaKind::Downs => 13.0,
            MesaKind::Ruins => 5.0,
            MesaKind::Butte => return 0.2 * self.radii.x * swell(20.0),
            MesaKind::Spring | MesaKind::Stack | MesaKind::Gate | MesaKind::Court => return 0.0,
            // Its sides rise, to keep a slide on it.
            MesaKind::Scree => {
                return 0.009 * self.local(point).x * self.local(point).x - SCREE_FALL * self.descent(point);
            }
        };
        // The hills are lower near the path, and flatten out at both its ends.
        let ends = [self.path[0], self.path[self.path.len() - 1]].map(|end| across(end, point).length());
        let vale = 0.5 + 0.5 * smoothstep(4.0, 22.0, self.nearest_on_path(point).1);
        height * (swell(27.0) - 0.3 + 0.12 * (swell(9.0) - 0.5)) * vale * smoothstep(5.0, 30.0, ends[0].min(ends[1]))
    }
}
