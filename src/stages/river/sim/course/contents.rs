//! Step 4: the props and creatures of a reach, and the fast line between them.

use super::generator::Life;
use super::section::{Channel, Section};
use crate::math::{Stream, smoothstep};
use crate::stages::river::sim::tuning::{RUN_IN, SWIM};
use glam::{FloatExt, Vec2};
use serde::Serialize;

/// Metres kept between a rock and the fast line, and between two rocks, so that none is a trap.
const CLEARANCE: f32 = 1.5;
/// Metres from a river's bear to its start and its checkpoint, at least, and to the fast line.
const BEAR_ROOM: f32 = 30.0;
const TEMPTING: f32 = 2.7;
/// Metres from the water's edge that the fast line and rocks keep within.
const BANK_ROOM: f32 = 1.2;
/// The least metres between two places of a river's fast line.
const LEAST_SPACING: f32 = 20.0;
/// The most metres between two waypoints of the fast line.
const MOST_SPACING: f32 = 26.0;
/// Metres of water that a bear will sit in.
const WADING: f32 = 1.7;
/// Metres before and after a leap's obstacle at which the fast line leaves and meets the water.
pub const LEAP: [f32; 2] = [5.5, 5.0];

/// Metres round its mooring in which a boat is solid.
pub const BOAT: f32 = 1.6;

/// A boulder: an upright capsule that stands on the bed.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Rock {
    /// Metres upstream.
    pub distance: f32,
    /// Metres to the right of midstream.
    pub across: f32,
    /// Metres.
    pub radius: f32,
    /// Metres from the water up to its top.
    pub top: f32,
}

/// A bridge from bank to bank.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Bridge {
    /// Metres upstream.
    pub distance: f32,
    /// Metres along its deck.
    pub span: f32,
    /// Metres from midstream to each pier.
    pub piers: [f32; 2],
}

impl Bridge {
    /// Metres from the water to its deck.
    pub const DECK: f32 = 4.2;
}

/// A place on the fast line.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Waypoint {
    /// Metres upstream.
    pub distance: f32,
    /// Metres to the right of midstream.
    pub across: f32,
    /// Metres under the surface.
    pub depth: f32,
}

/// What is in a reach. A place is metres to the right of midstream, and upstream.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Contents {
    /// The boulders.
    pub rocks: Vec<Rock>,
    /// Where each boat is moored.
    pub boats: Vec<Vec2>,
    /// The distance of each log jam.
    pub jams: Vec<f32>,
    /// The fishermen's bridge.
    pub bridge: Option<Bridge>,
    /// Where each bear sits.
    pub bears: Vec<Vec2>,
    /// Where each fisherman stands, and the metres at which he notices a fish.
    pub anglers: Vec<(Vec2, f32)>,
    /// Where the eagle's tree stands.
    pub nest: Option<Vec2>,
    /// The distance of the checkpoint.
    pub checkpoint: Option<f32>,
    /// The fast line, in order. It begins and ends in midstream.
    pub line: Vec<Waypoint>,
    /// The distance of each thing that the fast line leaps.
    pub leaps: Vec<f32>,
}

impl Waypoint {
    fn midstream(distance: f32) -> Self {
        Self { distance, across: 0.0, depth: SWIM.cruise }
    }
}

impl Contents {
    /// Nothing but the start of the fast line, which rocks must keep clear of too.
    pub(super) fn new() -> Self {
        Self { line: vec![Waypoint::midstream(0.0)], ..Self::default() }
    }

    /// What is in a river, with distances from its start. The fast line keeps to the slack water
    /// on the inside of bends, and to the bed where that is deep.
    pub fn of_river(sections: &[Section], life: Life, random: &mut Stream) -> Self {
        let (start, end) = (sections[0].distance, sections[sections.len() - 1].distance);
        let at = |distance: f32| Section::among(sections, start + distance);
        // Take the minimum out to the next waypoint on either side, so that the line between two is always in the
        // water.
        let least_round = |distance: f32, measure: &dyn Fn(Channel) -> f32| {
            let near = sections.iter().filter(|section| (section.distance - start - distance).abs() <= MOST_SPACING);
            near.map(|section| measure(section.channel)).fold(f32::MAX, f32::min)
        };
        let checkpoint = end - start - RUN_IN;
        let mut contents = Self { checkpoint: Some(checkpoint), ..Self::new() };
        let mut distance = 22.0;
        while distance < checkpoint - 14.0 {
            let (turn, channel) = (at(distance + 10.0).heading - at(distance - 10.0).heading, at(distance).channel);
            let side = if turn.abs() > 0.08 { turn.signum() } else { random.spread(1.0) };
            let before = contents.line.last().map_or(0.0, |last| last.across);
            let room = least_round(distance, &|it| it.width) / 2.0 - BANK_ROOM;
            let across = (0.28 * channel.width * side).clamp(before - 6.0, before + 6.0).clamp(-room, room);
            let is_low = channel.depth > 2.8 && random.chance(if channel.depth > 4.0 { 0.8 } else { 0.25 });
            let low = least_round(distance, &|it| -it.ground(across)) - 0.9;
            let depth = if is_low { low.max(SWIM.cruise) } else { SWIM.cruise };
            contents.line.push(Waypoint { distance, across, depth });
            distance += random.range(LEAST_SPACING, MOST_SPACING);
        }
        contents.line.push(Waypoint::midstream(checkpoint + 4.0));
        contents.seat_bears(life.bears, checkpoint, |distance| at(distance).channel);
        let count = (life.rocks * checkpoint / 100.0) as u32;
        contents.scatter_rocks(
            count,
            [12.0, checkpoint - 8.0],
            |distance| at(distance).channel.width / 2.0 - BANK_ROOM,
            random,
        );
        let distance = 0.6 * checkpoint;
        contents.nest = Some(Vec2::new(random.pick(&[-1.0, 1.0]) * (at(distance).channel.width / 2.0 + 5.0), distance));
        contents
    }

    /// Seats bears within reach of the fast line: wading where the water is thin, and otherwise on
    /// a bank that the line comes close to.
    fn seat_bears(&mut self, most: usize, checkpoint: f32, channel_at: impl Fn(f32) -> Channel) {
        let is_clear_of_ends = |point: &&mut Waypoint| (BEAR_ROOM..checkpoint - BEAR_ROOM).contains(&point.distance);
        let seats = self.line.iter_mut().filter(is_clear_of_ends).filter_map(|point| {
            let (channel, out, side) = (channel_at(point.distance), point.across.abs(), point.across.signum());
            let bank = channel.width / 2.0 - 0.4;
            let seat = if channel.depth < WADING { bank.min(out + TEMPTING) } else { bank };
            (seat - out < 2.0 * TEMPTING).then(|| {
                (point.across, point.depth) = (side * (seat - TEMPTING), SWIM.cruise);
                Vec2::new(side * seat, point.distance)
            })
        });
        self.bears.extend(seats.take(most));
    }

    /// Makes the fast line leap an obstacle at `distance`.
    pub(super) fn leap(&mut self, distance: f32, across: f32) {
        self.leaps.push(distance);
        self.line.extend([-LEAP[0] - 5.0, LEAP[1]].map(|offset| Waypoint {
            distance: distance + offset,
            across,
            depth: SWIM.cruise,
        }));
    }

    /// Tries this many rocks between two distances, and keeps those that are in nothing's way.
    pub(super) fn scatter_rocks(
        &mut self,
        tries: u32,
        [from, to]: [f32; 2],
        half_width: impl Fn(f32) -> f32,
        random: &mut Stream,
    ) {
        for _ in 0..tries {
            let distance = random.range(from, to);
            let (across, radius) = (random.spread(half_width(distance)), random.range(0.7, 1.6));
            let is_off_line =
                |offset: f32| (self.line_at(distance + offset).across - across).abs() > radius + CLEARANCE;
            let is_apart = |rock: &Rock| {
                Vec2::new(rock.across - across, rock.distance - distance).length() > rock.radius + radius + CLEARANCE
            };
            // The way round a bear stays open.
            let is_by_bear = self.bears.iter().any(|bear| (-20.0..10.0).contains(&(distance - bear.y)));
            if [-2.0, 0.0, 2.0].into_iter().all(is_off_line) && self.rocks.iter().all(is_apart) && !is_by_bear {
                self.rocks.push(Rock { distance, across, radius, top: radius * random.range(0.6, 1.1) });
            }
        }
    }

    /// Moors a boat, and clears away the rocks that would make a trap with it.
    pub(super) fn moor(&mut self, place: Vec2) {
        self.rocks
            .retain(|rock| place.distance(Vec2::new(rock.across, rock.distance)) > rock.radius + BOAT + CLEARANCE);
        self.boats.push(place);
    }

    /// Converts all distances from the reach's own to the course's.
    pub(super) fn place(&mut self, start: f32, length: f32) {
        self.line.push(Waypoint::midstream(length));
        let places = self
            .bears
            .iter_mut()
            .chain(self.anglers.iter_mut().map(|(place, _)| place))
            .chain(&mut self.nest)
            .chain(&mut self.boats);
        (places.map(|place| &mut place.y))
            .chain(self.rocks.iter_mut().map(|rock| &mut rock.distance))
            .chain(self.line.iter_mut().map(|point| &mut point.distance))
            .chain(self.bridge.iter_mut().map(|bridge| &mut bridge.distance))
            .chain(self.jams.iter_mut().chain(&mut self.leaps).chain(&mut self.checkpoint))
            .for_each(|distance| *distance += start);
    }

    /// The fast line at a distance; past either end, as at that end.
    pub fn line_at(&self, distance: f32) -> Waypoint {
        let next = self.line.partition_point(|point| point.distance <= distance);
        match [next.saturating_sub(1), next].map(|i| self.line.get(i)) {
            [Some(a), Some(b)] if next > 0 => {
                let share = smoothstep(a.distance, b.distance, distance);
                Waypoint { distance, across: a.across.lerp(b.across, share), depth: a.depth.lerp(b.depth, share) }
            }
            [nearest, _] => Waypoint { distance, ..nearest.copied().unwrap_or(Waypoint::midstream(distance)) },
        }
    }
}
