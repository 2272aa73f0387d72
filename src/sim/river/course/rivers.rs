//! The rivers between events: their generators, and the steps from a generator to its sections.

use super::section::{Channel, Section};
use crate::math::{Knot, Spline, Stream, direction, smoothstep, wave};
use glam::{FloatExt, Vec3};
use serde::Serialize;

/// The most radians from -z that a river heads. Always making way along -z, it cannot cross itself.
pub const WIDEST_HEADING: f32 = 0.8;
/// Metres of radius in the tightest bend. The banks would fold under half their width.
const TIGHTEST_BEND: f32 = 46.0;
/// Metres along a subchunk, at most, and how many make a chunk.
const SUBCHUNK: f32 = 2.6;
const SUBCHUNKS: usize = 8;

/// A curve over a river's length, from 0 to 1.
pub type Curve = fn(f32) -> f32;

/// A kind of river.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum RiverKind {
    /// Broad, slow bends through meadows.
    Meander,
    /// Narrow and fast, between cliffs.
    Gorge,
    /// Wide, thin water over gravel and stones.
    Shallows,
    /// Straight, dark and still.
    DeepReach,
}

/// What a river's middle line is made from.
#[derive(Clone, Copy)]
pub struct Line {
    /// How many knots; at least two.
    pub knots: usize,
    /// Its heading, from -1 to 1, and the radians that 1 stands for.
    pub horizontal: (Curve, f32),
    /// Its climb, which must never fall, and the metres that 1 stands for.
    pub vertical: (Curve, f32),
}

/// A preconfigured generator.
pub struct Generator {
    /// Its middle line.
    pub line: Line,
    /// The metres that each chunk's end may be wide, and deep.
    pub widths: &'static [f32],
    /// See `widths`.
    pub depths: &'static [f32],
    /// Its current and banks, as in [`Channel`].
    pub flow_and_walls: [f32; 2],
    /// How subchunks go from one size to the next.
    pub easing: Curve,
    /// Rocks in a hundred metres.
    pub rocks: f32,
    /// The most bears.
    pub bears: usize,
}

fn eased(share: f32) -> f32 {
    smoothstep(0.0, 1.0, share)
}

impl RiverKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Meander, Self::Gorge, Self::Shallows, Self::DeepReach];

    /// Its generator.
    pub fn generator(self) -> Generator {
        let line = |knots, bends: Curve, radians, climb| Line {
            knots,
            horizontal: (bends, radians),
            vertical: (eased, climb),
        };
        let plain = |line, widths, depths, flow_and_walls, rocks| Generator {
            line,
            widths,
            depths,
            flow_and_walls,
            easing: eased,
            rocks,
            bears: 0,
        };
        match self {
            Self::Meander => Generator {
                bears: 2,
                ..plain(line(7, wave, 0.8, 0.4), &[16.0, 19.0, 22.0], &[2.6, 3.0, 3.4], [3.4, 0.0], 4.0)
            },
            Self::Gorge => {
                plain(line(9, |t| wave(1.75 * t), 0.45, 2.2), &[9.5, 11.0, 13.0], &[3.0, 3.6], [4.6, 1.0], 3.0)
            }
            Self::Shallows => Generator {
                easing: |share| share,
                bears: 2,
                ..plain(line(5, |t| wave(0.5 * t), 0.5, 1.2), &[22.0, 26.0, 30.0], &[1.1, 1.3, 1.6], [4.0, 0.05], 20.0)
            },
            Self::DeepReach => Generator {
                bears: 1,
                ..plain(line(4, |t| wave(0.75 * t), 0.25, 0.0), &[17.0, 20.0], &[4.6, 5.4, 6.0], [2.4, 0.4], 2.0)
            },
        }
    }
}

/// Step 1: the knots of a spline `length` metres long that leaves `from` without a kink.
pub fn knots(from: &Section, length: f32, line: Line) -> Vec<Knot> {
    let ((bend, radians), (climb, metres)) = (line.horizontal, line.vertical);
    let step = length / (line.knots - 1) as f32;
    let height = |i: usize| metres * climb(i.min(line.knots - 1) as f32 / (line.knots - 1) as f32);
    let (mut heading, mut at) = (from.heading, Vec3::ZERO);
    let mut knots = vec![Knot { at, handle: direction(heading) * step / 3.0 }];
    for i in 1..line.knots {
        let wanted = (radians * bend(i as f32 / (line.knots - 1) as f32)).clamp(-WIDEST_HEADING, WIDEST_HEADING);
        let turn = (wanted - heading).clamp(-step / TIGHTEST_BEND, step / TIGHTEST_BEND);
        at = (at + direction(heading + turn / 2.0) * step).with_y(height(i));
        heading += turn;
        // No steeper than on either side, or the water would run uphill somewhere between.
        let rise = (height(i) - height(i - 1)).min(height(i + 1) - height(i));
        knots.push(Knot { at, handle: (direction(heading) * step).with_y(rise) / 3.0 });
    }
    let scale = length / Spline::through(&knots).length();
    knots.into_iter().map(|knot| Knot { at: from.at + knot.at * scale, handle: knot.handle * scale }).collect()
}

/// Step 2: the channel at the entry and the exit of each of `count` chunks, from `ends[0]` to `ends[1]`.
pub fn chunks(generator: &Generator, count: usize, ends: [Channel; 2], random: &mut Stream) -> Vec<[Channel; 2]> {
    let [flow, walls] = generator.flow_and_walls;
    let drawn =
        (1..count).map(|_| Channel::new(random.pick(generator.widths), random.pick(generator.depths), flow, walls));
    let joints: Vec<Channel> = [ends[0]].into_iter().chain(drawn).chain([ends[1]]).collect();
    joints.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

/// The channel at the start of each of a chunk's subchunks.
pub fn subchunks([entry, exit]: [Channel; 2], count: usize, easing: Curve) -> impl Iterator<Item = Channel> {
    (0..count).map(move |i| entry.blend(exit, easing(i as f32 / count as f32)))
}

/// A section at the start of each subchunk, and one more at the end.
pub fn sections(from: &Section, length: f32, spline: &Spline, chunks: &[[Channel; 2]], easing: Curve) -> Vec<Section> {
    let channels = chunks
        .iter()
        .flat_map(|chunk| subchunks(*chunk, SUBCHUNKS, easing))
        .chain(chunks.last().map(|[_, exit]| *exit));
    let section = |(i, channel): (usize, Channel)| {
        let share = i as f32 / (chunks.len() * SUBCHUNKS) as f32;
        let (at, tangent) = spline.at(spline.length() * share);
        Section {
            distance: from.distance.lerp(from.distance + length, share),
            at,
            heading: libm::atan2f(tangent.x, -tangent.z),
            channel,
        }
    };
    [*from].into_iter().chain(channels.enumerate().skip(1).map(section)).collect()
}

/// Steps 1 and 2 together: a river from the exit `from` to an event whose entrance is `to`.
pub fn lay(kind: RiverKind, from: &Section, length: f32, to: Channel, random: &mut Stream) -> Vec<Section> {
    let generator = kind.generator();
    let mut line = generator.line;
    line.horizontal.1 *= random.range(0.75, 1.0) * random.pick(&[-1.0, 1.0]);
    let count = libm::ceilf(length / (SUBCHUNK * SUBCHUNKS as f32)) as usize;
    let chunks = chunks(&generator, count, [from.channel, to], random);
    sections(from, length, &Spline::through(&knots(from, length, line)), &chunks, generator.easing)
}
