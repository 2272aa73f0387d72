//! The rivers between events: the steps from a generator to its sections.

use super::generator::{Bed, Line};
use super::section::{BANK_WIDTH, Channel, Section};
use crate::math::{Contour, Knot, Spline, Stream, direction, heading};
use glam::{FloatExt, Vec3};

/// The most metres that a river climbs in a metre, from one knot to the next.
pub const STEEPEST: f32 = 0.12;
/// Metres of radius with which a river turns from the heading that it is joined at to its own.
const JOINING_BEND: f32 = 46.0;

/// Metres of radius in the tightest bend of a river this wide: half as much again as would fold its inner bank.
pub fn tightest_bend(width: f32) -> f32 {
    1.5 * (width / 2.0 + BANK_WIDTH)
}

/// Step 1: the knots of a spline that leaves `from` without a kink, and has no
/// bend too tight for `width`. It never heads more than 45° from -z, so it cannot cross itself.
pub fn knots(from: &Section, width: f32, line: &Line) -> Vec<Knot> {
    let [length, _] = line.length;
    let (lefts, heights) = (line.at_knots(&line.horizontal), line.at_knots(&line.vertical));
    let step = length / (line.knots - 1) as f32;
    let rise = |i: usize| heights.get(i).map_or(0.0, |height| (height - heights[i - 1]).clamp(0.0, STEEPEST * step));
    let (mut heading, mut at) = (from.heading, Vec3::ZERO);
    let mut knots = vec![Knot { at, handle: direction(heading) * step / 3.0 }];
    for i in 1..line.knots {
        let drawn = (lefts[i] - lefts[i - 1]).abs().to_radians();
        let most = drawn.max(step / JOINING_BEND).min(step / tightest_bend(width));
        let turn = (-lefts[i].to_radians() - heading).clamp(-most, most);
        at += (direction(heading + turn / 2.0) * step).with_y(rise(i));
        heading += turn;
        // No steeper than on either side, or the water would run uphill somewhere between.
        knots.push(Knot { at, handle: (direction(heading) * step).with_y(rise(i).min(rise(i + 1))) / 3.0 });
    }
    let scale = length / Spline::through(&knots).length();
    knots.into_iter().map(|knot| Knot { at: from.at + knot.at * scale, handle: knot.handle * scale }).collect()
}

/// Step 2: the channel at the entry and the exit of each chunk, from `ends[0]` to `ends[1]`.
pub fn chunks(bed: &Bed, ends: [Channel; 2], random: &mut Stream) -> Vec<[Channel; 2]> {
    let drawn =
        (1..bed.chunks).map(|_| Channel::new(random.pick(&bed.widths), random.pick(&bed.depths), bed.flow, bed.walls));
    let joints: Vec<Channel> = [ends[0]].into_iter().chain(drawn).chain([ends[1]]).collect();
    joints.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

/// The channel at the start of each of a chunk's subchunks.
pub fn subchunks([entry, exit]: [Channel; 2], count: usize, easing: &Contour) -> impl Iterator<Item = Channel> {
    (0..count).map(move |i| entry.blend(exit, easing.at(i as f32 / count as f32)))
}

/// Step 3: a section at the start of each subchunk, and one more at the end.
pub fn sections(from: &Section, length: f32, spline: &Spline, chunks: &[[Channel; 2]], bed: &Bed) -> Vec<Section> {
    let channels = chunks
        .iter()
        .flat_map(|chunk| subchunks(*chunk, bed.subchunks, &bed.easing))
        .chain(chunks.last().map(|[_, exit]| *exit));
    let section = |(i, channel): (usize, Channel)| {
        let share = i as f32 / (chunks.len() * bed.subchunks) as f32;
        let (at, tangent) = spline.at(spline.length() * share);
        Section { distance: from.distance.lerp(from.distance + length, share), at, heading: heading(tangent), channel }
    };
    [*from].into_iter().chain(channels.enumerate().skip(1).map(section)).collect()
}

/// Steps 1 to 3 together: a river from the exit `from` to an event whose entrance is `to`.
pub fn lay(line: &Line, bed: &Bed, from: &Section, to: Channel, random: &mut Stream) -> (Vec<Knot>, Vec<Section>) {
    let widest = bed.widths.iter().copied().fold(from.channel.width.max(to.width), f32::max);
    let knots = knots(from, widest, line);
    let chunks = chunks(bed, [from.channel, to], random);
    let sections = sections(from, line.length[0], &Spline::through(&knots), &chunks, bed);
    (knots, sections)
}
