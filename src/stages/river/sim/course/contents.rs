//! What is in a reach besides its channel.

use super::currents::Patch;
use super::machines::Machine;
use super::placed::Placed;
use super::way::Way;
use super::works::{Barrier, Landmark, Mound, Pillar, Terrace};
use crate::math::Stream;
use crate::stages::river::sim::predators::Species;
use glam::{Vec2, vec2};
use serde::Serialize;

/// Metres kept between a rock and a way, and between two rocks, so that none is a trap.
pub(super) const CLEARANCE: f32 = 1.5;

/// A boulder: an upright capsule that stands on the bed.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Rock {
    /// Where it stands.
    pub place: Vec2,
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

/// What is in a reach. A place is metres to the right of midstream, and upstream.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Contents {
    /// The boulders.
    pub rocks: Vec<Rock>,
    /// The water that does not go with the current.
    pub patches: Vec<Placed<Patch>>,
    /// The islands, walls, bars and floes.
    pub mounds: Vec<Placed<Mound>>,
    /// What lies across the stream.
    pub barriers: Vec<Placed<Barrier>>,
    /// The pools of a fish ladder, lowest first.
    pub terraces: Vec<Terrace>,
    /// The wheels and gates.
    pub machines: Vec<Placed<Machine>>,
    /// The buildings and natural features.
    pub landmarks: Vec<Placed<Landmark>>,
    /// The fishermen's bridge.
    pub bridge: Option<Bridge>,
    /// Where each bear sits.
    pub bears: Vec<Vec2>,
    /// Where the old bear sits.
    pub old_bear: Option<Vec2>,
    /// Where each fisherman stands, and the metres at which he notices a fish.
    pub anglers: Vec<(Vec2, f32)>,
    /// Where each seal, heron and pike waits.
    pub lairs: Vec<(Species, Vec2)>,
    /// The distance of the checkpoint.
    pub checkpoint: Option<f32>,
    /// The way that the drops mark.
    pub safe: Way,
    /// The racing line, through the best water and any fork's quicker side.
    pub quick: Way,
    /// That side of a fork.
    pub fork: Option<Placed<()>>,
    /// Whether even a leap is turned along the bank, so that no fish can be stranded.
    pub is_sheltered: bool,
}

impl Contents {
    /// Where the eagle's tree stands.
    pub fn nest(&self) -> Option<Vec2> {
        self.landmarks.iter().find(|it| it.kind == Landmark::Nest).map(|it| it.place)
    }

    /// The rocks, the piers and the landmarks' solid parts.
    pub fn pillars(&self) -> impl Iterator<Item = Pillar> {
        let rocks = self.rocks.iter().map(|&Rock { place, radius, top }| Pillar { place, radius, top });
        let piers = self.bridge.iter().flat_map(|bridge| {
            bridge.piers.map(|across| Pillar { place: vec2(across, bridge.distance), radius: 0.9, top: Bridge::DECK })
        });
        rocks.chain(piers).chain(self.landmarks.iter().flat_map(Placed::pillars))
    }

    /// Adds a patch of water over the metres `across` the river and `along` it.
    pub(super) fn stir(&mut self, kind: Patch, across: [f32; 2], along: [f32; 2]) {
        self.patches.push(Placed::over(kind, across, along));
    }

    /// Adds a landmark that stands within `radius` of a place.
    pub(super) fn erect(&mut self, kind: Landmark, place: Vec2, radius: f32) {
        self.landmarks.push(Placed { kind, place, half: Vec2::splat(radius) });
    }

    /// Whether a round thing at a place would be in nothing's way.
    pub(super) fn has_room(&self, place: Vec2, radius: f32) -> bool {
        let room = radius + CLEARANCE;
        let is_off = |way: &Way| [-2.0, 0.0, 2.0].iter().all(|by| (way.at(place.y + by).across - place.x).abs() > room);
        // The way round a bear stays open.
        let is_by_bear = self.bears.iter().any(|bear| (-20.0..10.0).contains(&(place.y - bear.y)));
        is_off(&self.safe)
            && is_off(&self.quick)
            && !is_by_bear
            && self.pillars().all(|other| other.place.distance(place) > other.radius + room)
            && self.lairs.iter().all(|(_, lair)| lair.distance(place) > room)
            && self.mounds.iter().all(|mound| mound.gap(place) > room)
            && self.barriers.iter().all(|barrier| barrier.kind == Barrier::Roof || barrier.gap(place) > room + 3.0)
    }

    /// Tries this many rocks between two distances, and keeps those that have room.
    pub(super) fn scatter_rocks(
        &mut self,
        tries: u32,
        [from, to]: [f32; 2],
        half_width: &dyn Fn(f32) -> f32,
        random: &mut Stream,
    ) {
        for _ in 0..tries {
            let distance = random.range(from, to);
            let (place, radius) = (vec2(random.spread(half_width(distance)), distance), random.range(0.7, 1.6));
            if self.has_room(place, radius) && self.patches.iter().all(|patch| patch.gap(place) > 0.5 * radius) {
                self.rocks.push(Rock { place, radius, top: radius * random.range(0.6, 1.1) });
            }
        }
    }

    /// Moves everything `upstream`, and to the other side if `side` is -1.
    pub(super) fn shift(&mut self, side: f32, upstream: f32) {
        fn places<K>(things: &mut [Placed<K>]) -> Vec<&mut Vec2> {
            things.iter_mut().map(|thing| &mut thing.place).collect()
        }
        let lists = [
            places(&mut self.patches),
            places(&mut self.mounds),
            places(&mut self.barriers),
            places(&mut self.terraces),
            places(&mut self.machines),
            places(&mut self.landmarks),
            places(self.fork.as_mut_slice()),
            self.rocks.iter_mut().map(|rock| &mut rock.place).collect(),
            self.bears.iter_mut().chain(&mut self.old_bear).collect(),
            self.anglers.iter_mut().map(|(place, _)| place).collect(),
            self.lairs.iter_mut().map(|(_, place)| place).collect(),
        ];
        lists.into_iter().flatten().for_each(|place| *place = vec2(side * place.x, place.y + upstream));
        for way in [&mut self.safe, &mut self.quick] {
            way.leaps.iter_mut().for_each(|leap| *leap += upstream);
            for point in &mut way.line {
                (point.across, point.distance) = (side * point.across, point.distance + upstream);
            }
        }
        self.bridge.iter_mut().for_each(|bridge| bridge.distance += upstream);
        self.checkpoint.iter_mut().for_each(|distance| *distance += upstream);
    }
}
