//! What the land lends to one who moves through it: updrafts, winds, rings, blooms and streams.

use crate::math::{Extremes, Spline, nearest_on, smoothstep};
use glam::{FloatExt, Vec3, Vec3Swizzles};
use serde::Serialize;

/// Metres under its top at which an updraft starts to weaken.
const CROWN: f32 = 9.0;
/// The radii out to which a flow keeps hold of what it has.
const HOLD: f32 = 1.6;
/// Metres between two points of a flow.
const PACE: f32 = 8.0;
/// Seconds ahead along a flow at which it aims what it carries.
const LEAD: f32 = 0.4;
/// Metres a second to which a flow slows at its end, if it sets down, and the seconds of its full speed that that takes.
const SETTING_DOWN: [f32; 2] = [12.0, 0.7];

/// Everything of the sort in one place.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Aids {
    /// Columns of air that rise or sink.
    pub updrafts: Vec<Updraft>,
    /// Rivers of wind, which carry a wing.
    pub winds: Vec<Flow>,
    /// Wind rings.
    pub rings: Vec<Ring>,
    /// Springy plants.
    pub blooms: Vec<Bloom>,
    /// Water that is surfed.
    pub streams: Vec<Flow>,
}

impl Aids {
    /// Adds all of `other`.
    pub fn extend(&mut self, other: &Self) {
        self.updrafts.extend_from_slice(&other.updrafts);
        self.winds.extend_from_slice(&other.winds);
        self.rings.extend_from_slice(&other.rings);
        self.blooms.extend_from_slice(&other.blooms);
        self.streams.extend_from_slice(&other.streams);
    }

    /// The column that a point is in.
    pub fn updraft_at(&self, point: Vec3) -> Option<&Updraft> {
        self.updrafts.iter().find(|updraft| updraft.strength_at(point) > 0.0)
    }

    /// The river of wind that a point is in.
    pub fn wind_at(&self, point: Vec3) -> Option<Current> {
        self.winds.iter().find_map(|wind| wind.at(point))
    }

    /// The same, for a wing that it has already. It holds that a little further out, and where two cross.
    pub fn wind_holding(&self, point: Vec3) -> Option<Current> {
        self.winds.iter().filter_map(|wind| wind.within(HOLD, point)).least_by(|it| it.middle.distance(point))
    }

    /// The stream that `feet` are on.
    pub fn stream_at(&self, feet: Vec3) -> Option<Current> {
        self.streams.iter().filter_map(|stream| stream.at(feet)).find(|current| (feet.y - current.middle.y).abs() < 0.6)
    }

    /// The stream that is no more than a high jump under a point.
    pub fn stream_under(&self, point: Vec3) -> Option<Current> {
        let under = |metres: f32| self.streams.iter().find_map(|stream| stream.within(HOLD, point - Vec3::Y * metres));
        [0.0, 2.0, 4.0, 6.0, 8.0].into_iter().find_map(under)
    }
}

/// A column of rising air, or of sinking air.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Updraft {
    /// The middle of its top.
    pub top: Vec3,
    /// The height from which it is drawn. It acts at any height under its top.
    pub base: f32,
    /// Metres.
    pub radius: f32,
    /// The level unit direction in which the route leads on from it.
    pub onward: Vec3,
    /// Its share of the full lift. Under zero it is a downdraught.
    pub force: f32,
}

impl Updraft {
    /// How much of its force acts at a point, from 0 to 1.
    pub fn strength_at(&self, point: Vec3) -> f32 {
        let out = self.top.xz().distance(point.xz());
        smoothstep(self.radius + 1.0, self.radius - 1.0, out) * smoothstep(0.0, CROWN, self.top.y - point.y)
    }

    /// Whether it lifts.
    pub fn rises(&self) -> bool {
        self.force > 0.0
    }
}

/// A hoop in the air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Ring {
    /// Its middle.
    pub at: Vec3,
    /// The level unit direction that it faces.
    pub way: Vec3,
}

/// A plant that throws whoever treads on it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Bloom {
    /// The middle of its foot.
    pub at: Vec3,
    /// Its size, as a multiple of the usual. Its throw grows with it.
    pub size: f32,
}

/// Air or water that runs along a line.
#[derive(Clone, Debug, Serialize)]
pub struct Flow {
    /// Its middle line, from its source.
    pub points: Vec<Vec3>,
    /// Metres from there to its edge.
    pub radius: f32,
    /// Metres a second.
    pub speed: f32,
    /// Whether it slows at its end, to set down what it carries.
    pub sets_down: bool,
}

/// A flow, as it is at one place.
#[derive(Clone, Copy, Debug)]
pub struct Current {
    /// The nearest point of its middle line.
    pub middle: Vec3,
    /// The level unit direction in which it runs there.
    pub way: Vec3,
    /// A point of that line a little further on.
    pub ahead: Vec3,
    /// Metres a second.
    pub speed: f32,
}

impl Flow {
    /// A flow along a spline.
    pub fn along(spline: &Spline, radius: f32, speed: f32) -> Self {
        Self { points: spline.points(PACE), radius, speed, sets_down: false }
    }

    /// How it runs at a point, if that is in it and not past its end.
    pub fn at(&self, point: Vec3) -> Option<Current> {
        self.within(1.0, point)
    }

    /// The same, out to so many times its radius.
    fn within(&self, radii: f32, point: Vec3) -> Option<Current> {
        let nearest = |i: usize| nearest_on([self.points[i], self.points[i + 1]], point);
        let last = self.points.len() - 1;
        let i = (0..last).least_by(|i| nearest(*i).distance_squared(point))?;
        let (middle, (along, pace)) = (nearest(i), (self.points[i + 1] - self.points[i]).normalize_and_length());
        if middle.distance(point) > radii * self.radius
            || (i + 1 == last && (point - self.points[last]).dot(along) > 0.0)
        {
            return None;
        }
        let left = (last - i) as f32 * pace - self.points[i].distance(middle);
        let [slow, seconds] = SETTING_DOWN;
        let share = if self.sets_down { (left / (seconds * self.speed)).min(1.0) } else { 1.0 };
        let speed = slow.lerp(self.speed, share);
        let place = last as f32 - (left - LEAD * speed) / pace;
        let from = (place as usize).min(last - 1);
        let ahead = self.points[from].lerp(self.points[from + 1], place - from as f32);
        Some(Current { middle, way: along.with_y(0.0).normalize(), ahead, speed })
    }
}
