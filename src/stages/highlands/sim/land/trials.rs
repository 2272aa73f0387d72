//! The yard's trials: rows of lanes in masonry, each lane harder than the one on its left.

use crate::math::{Bounds, right_of};
use crate::sim::motion::Shape;
use glam::Vec3;
use serde::Serialize;

/// Metres across a lane.
const LANE: f32 = 3.2;
/// Metres up to the terrace over the slopes.
const SLOPES_HEIGHT: f32 = 3.0;
/// Metres up to the terrace over the stairs.
const STAIRS_HEIGHT: f32 = 2.4;
/// Metres up to each side of a gap.
const GAPS_HEIGHT: f32 = 1.5;
/// Metres from the front of a terrace or a ledge to its back.
const DEPTH: f32 = 7.0;
/// Metres from one riser of a stair to the next.
const TREAD: f32 = 1.0;
/// Degrees of a ramp that is only there to lead up or down.
const EASY: f32 = 15.0;
/// Metres over a terrace at which the middle of a banner hangs.
const HUNG: f32 = 4.2;

/// What a trial tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum TrialKind {
    /// Slopes, in degrees.
    Slopes,
    /// Stairs, by the centimetres of a step.
    Stairs,
    /// Ledges, by the metres of their height.
    Ledges,
    /// Gaps, by the metres of their width.
    Gaps,
}

impl TrialKind {
    /// The measure of each lane, from the left.
    pub fn measures(self) -> &'static [u8] {
        match self {
            Self::Slopes => &[15, 20, 25, 30, 35, 45, 55],
            Self::Stairs => &[20, 30, 40, 60, 80],
            Self::Ledges => &[1, 2, 3, 4, 6],
            Self::Gaps => &[4, 6, 8, 10, 13],
        }
    }
}

/// A block or a ramp, square to the world's axes.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Work {
    /// The middle of its near edge, on the ground.
    pub foot: Vec3,
    /// The level unit direction in which it is crossed.
    pub way: Vec3,
    /// Metres.
    pub width: f32,
    /// Metres.
    pub length: f32,
    /// Metres, at its near edge and its far one.
    pub heights: [f32; 2],
    /// How hard its lane is, from 0 to 1; none for what all lanes share.
    pub grade: Option<f32>,
}

impl Work {
    /// Its collision shapes.
    pub fn shapes(&self) -> Vec<Shape> {
        let half = right_of(self.way) * self.width / 2.0;
        let far = self.foot + self.way * self.length;
        let feet = [self.foot - half, self.foot + half, far + half, far - half].map(|corner| corner - Vec3::Y);
        let tops: [Vec3; 4] = std::array::from_fn(|i| feet[i].with_y(self.foot.y + self.heights[i / 2]));
        if self.heights[0] == self.heights[1] {
            return vec![Shape::Box(Bounds::between(feet[0], tops[2]))];
        }
        let sides = (0..4).map(|i| [feet[i], feet[(i + 1) % 4], tops[(i + 1) % 4], tops[i]]);
        sides.chain([tops]).flat_map(Shape::quad).collect()
    }

    /// The height of its top over or under a point, if it is there.
    pub fn top_at(&self, point: Vec3) -> Option<f32> {
        let (offset, [near, far]) = (point - self.foot, self.heights);
        let share = offset.dot(self.way) / self.length;
        let is_over = (0.0..=1.0).contains(&share) && offset.dot(right_of(self.way)).abs() <= self.width / 2.0;
        is_over.then_some(self.foot.y + near + (far - near) * share)
    }
}

/// The banner that says what a lane measures.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sign {
    /// The banner's centre, over its lane. For a ledge it is drawn on the ledge's face, below this point.
    pub at: Vec3,
    /// In the unit of its trial's kind.
    pub measure: u8,
    /// How hard its lane is, from 0 to 1.
    pub grade: f32,
}

/// One row of lanes.
#[derive(Clone, Debug, Serialize)]
pub struct Trial {
    /// What it tests.
    pub kind: TrialKind,
    /// The ground under the middle of the edge that the lanes lead up to or, for gaps, leave from.
    pub edge: Vec3,
    /// The level unit direction in which it is crossed.
    pub way: Vec3,
    /// Its masonry.
    pub works: Vec<Work>,
    /// One for each lane.
    pub signs: Vec<Sign>,
}

impl Trial {
    pub(super) fn new(kind: TrialKind, edge: Vec3, way: Vec3) -> Self {
        let mut trial = Self { kind, edge, way, works: Vec::new(), signs: Vec::new() };
        let (count, run) =
            (kind.measures().len(), |height: f32, degrees: f32| height / libm::tanf(degrees.to_radians()));
        let height = match kind {
            TrialKind::Slopes => SLOPES_HEIGHT,
            TrialKind::Stairs | TrialKind::Ledges => STAIRS_HEIGHT,
            TrialKind::Gaps => GAPS_HEIGHT,
        };
        for (lane, &measure) in kind.measures().iter().enumerate() {
            let (middle, size, grade) = (trial.lane(lane), f32::from(measure), lane as f32 / (count - 1) as f32);
            let mut lay = |from: f32, length: f32, heights: [f32; 2]| {
                let foot = middle + way * from;
                trial.works.push(Work { foot, way, width: LANE, length, heights, grade: Some(grade) });
            };
            match kind {
                TrialKind::Slopes => lay(-run(height, size), run(height, size), [0.0, height]),
                TrialKind::Stairs => {
                    for down in 0..(100.0 * height / size).round() as u8 {
                        lay(-TREAD * f32::from(down + 1), TREAD, [height - size / 100.0 * f32::from(down); 2]);
                    }
                }
                TrialKind::Ledges => lay(0.0, DEPTH, [size; 2]),
                TrialKind::Gaps => lay(size, DEPTH, [height; 2]),
            }
            let up = if kind == TrialKind::Ledges { size } else { height + HUNG };
            trial.signs.push(Sign { at: middle + Vec3::Y * up, measure, grade });
        }
        let (width, ramp) = (trial.width(), run(height, EASY));
        let shared = match kind {
            TrialKind::Slopes | TrialKind::Stairs => vec![(0.0, DEPTH, [height; 2]), (DEPTH, ramp, [height, 0.0])],
            TrialKind::Ledges => Vec::new(),
            TrialKind::Gaps => vec![(-DEPTH - ramp, ramp, [0.0, height]), (-DEPTH, DEPTH, [height; 2])],
        };
        let work = |(from, length, heights): (f32, f32, _)| Work {
            foot: edge + way * from,
            way,
            width,
            length,
            heights,
            grade: None,
        };
        trial.works.extend(shared.into_iter().map(work));
        trial
    }

    /// Metres across all its lanes.
    pub fn width(&self) -> f32 {
        LANE * self.kind.measures().len() as f32
    }

    /// The ground under the middle of a lane, at its edge.
    pub fn lane(&self, lane: usize) -> Vec3 {
        self.edge + right_of(self.way) * (LANE * (lane as f32 + 0.5) - self.width() / 2.0)
    }
}
