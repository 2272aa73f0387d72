//! One link of the course: an event or a river, with its solids, creatures and drops.

use super::contents::{Bridge, Contents};
use super::currents::Patch;
use super::draft::LIP;
use super::events::{EventKind, PAST_FINISH};
use super::generator::RiverKind;
use super::section::{Section, stitch};
use super::way::LEAP;
use super::works::Landmark;
use crate::math::progress;
use crate::sim::motion::{Collider, Shape};
use crate::stages::river::sim::predators::{Angler, Bear, Stalker};
use crate::stages::river::sim::tuning::{FALL_LENGTH, FIELD, OLD_BEAR};
use glam::{Vec2, Vec3, vec2};
use serde::Serialize;

/// Metres between drops, and along a run of them with the gap after it.
const DROP_SPACING: f32 = 2.6;
const PHRASE: f32 = 31.2;

/// What a reach is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Kind {
    /// A set piece.
    Event(EventKind),
    /// What joins two.
    River(RiverKind),
}

/// A drop of the river. Each racer can take it once.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Droplet {
    /// Where it is.
    pub at: Vec3,
    /// Whether each racer has taken it.
    pub taken: [bool; FIELD],
}

/// An event or a river, in its place.
#[derive(Clone, Debug, Serialize)]
pub struct Reach {
    /// Its place in the chain: events are even, and rivers odd.
    pub index: u32,
    /// What it is.
    pub kind: Kind,
    /// From its entrance to its exit.
    pub sections: Vec<Section>,
    /// What is in it.
    pub contents: Contents,
    /// Its bears.
    pub bears: Vec<Bear>,
    /// Its fishermen.
    pub anglers: Vec<Angler>,
    /// Its seals, herons and pike.
    pub stalkers: Vec<Stalker>,
    /// Its drops.
    pub drops: Vec<Droplet>,
}

impl Reach {
    /// Builds a reach. The distances in `contents` are from its entrance.
    pub(super) fn new(index: u32, kind: Kind, sections: Vec<Section>, mut contents: Contents) -> Self {
        let (start, length) = (sections[0].distance, sections[sections.len() - 1].distance - sections[0].distance);
        [&mut contents.safe, &mut contents.quick].into_iter().for_each(|way| way.pass(&[[length, 0.0]]));
        if let Some(distance) = contents.checkpoint {
            let half = Section::among(&sections, start + distance).channel.width / 2.0 - 0.5;
            contents.erect(Landmark::Gate, vec2(0.0, distance), half);
        }
        contents.shift(1.0, start);
        let point = |place: Vec2, up: f32| Section::among(&sections, place.y).point(place.x, up);
        let bears = contents.bears.iter().map(|place| Bear::new(point(*place, 0.0), 1.0));
        let bears = bears.chain(contents.old_bear.map(|place| Bear::new(point(place, 0.0), OLD_BEAR))).collect();
        let angler = |&(place, range): &(Vec2, f32)| Angler::new(point(place - Vec2::Y, Bridge::DECK), place.y, range);
        let anglers = contents.anglers.iter().map(angler).collect();
        let stalkers =
            contents.lairs.iter().map(|&(kind, place)| Stalker::new(kind, point(place, 0.0), place.y)).collect();
        let mut reach = Self { index, kind, sections, contents, bears, anglers, stalkers, drops: Vec::new() };
        reach.drops = reach.lay_drops();
        reach
    }

    /// The point so many metres `up` from the water at a place.
    pub fn point(&self, place: Vec2, up: f32) -> Vec3 {
        self.at(place.y).point(place.x, up)
    }

    /// Metres from the start to its entrance.
    pub fn start(&self) -> f32 {
        self.sections[0].distance
    }

    /// Its exit.
    pub fn exit(&self) -> &Section {
        &self.sections[self.sections.len() - 1]
    }

    /// The section at a distance from the start of the course.
    pub fn at(&self, distance: f32) -> Section {
        Section::among(&self.sections, distance)
    }

    /// Everything in it that can be collided with.
    pub fn solids(&self) -> Vec<Shape> {
        let pillar = |top: Vec3, radius: f32, height: f32| {
            Collider { radius, height: height + 12.0, skin: 0.0 }.shape_at(top - Vec3::Y * (height + 12.0))
        };
        let contents = &self.contents;
        let bed = stitch(&self.sections).map(|corners| corners.map(|corner| corner.at));
        let mounds = contents.mounds.iter().flat_map(|mound| mound.facets(&|distance| self.at(distance)));
        let mut solids: Vec<Shape> = bed.chain(mounds).map(Shape::triangle).collect();
        let barriers = contents.barriers.iter().flat_map(|barrier| barrier.faces(&self.at(barrier.place.y)));
        solids.extend(barriers.chain(self.sills()).flat_map(Shape::quad));
        solids.extend(contents.pillars().map(|it| pillar(self.point(it.place, it.top), it.radius, it.top)));
        solids.extend(self.bears.iter().map(|bear| pillar(bear.at + Vec3::Y * 2.4 * bear.size, 1.1 * bear.size, 2.0)));
        solids
    }

    /// The faces of the sills that hold back the pools of a fish ladder.
    pub fn sills(&self) -> impl Iterator<Item = [Vec3; 4]> {
        self.contents.terraces.iter().flat_map(|terrace| {
            let (section, top) = (self.at(terrace.span().start), terrace.kind - LIP);
            let outline = [[0.3, -4.0], [FALL_LENGTH, top], [FALL_LENGTH + 0.5, top], [FALL_LENGTH + 0.5, -4.0]];
            let [left, right] = [-terrace.half.x, terrace.half.x].map(|end| {
                outline.map(|[along, up]| section.point(terrace.place.x + end, up) + section.ahead() * along)
            });
            (0..3).map(move |i| [left[i], right[i], right[i + 1], left[i + 1]])
        })
    }

    /// The height of the water at a place, away from its falls.
    pub fn level(&self, place: Vec2) -> f32 {
        let terraces = self.contents.terraces.iter().filter(|terrace| terrace.covers(place));
        terraces.map(|it| self.at(it.span().start).at.y + it.kind).fold(self.at(place.y).at.y, f32::max)
    }

    fn lay_drops(&self) -> Vec<Droplet> {
        // No drops near fishermen: a hook lands where a fish is heading, so a line of drops would lead on to it.
        if !self.anglers.is_empty() {
            return Vec::new();
        }
        let count = ((self.exit().distance - self.start()) / DROP_SPACING) as u16;
        let drop = |distance: f32| {
            let (way, point) = (&self.contents.safe, self.contents.safe.at(distance));
            let (place, level) = (vec2(point.across, distance), |distance| self.level(vec2(point.across, distance)));
            let height = match way.leaps.iter().find(|&&leap| (leap - LEAP[0]..leap + LEAP[1]).contains(&distance)) {
                // An arc from the water below the leap.
                Some(leap) => {
                    let (from, share) = (leap - LEAP[0], progress(leap - LEAP[0], leap + LEAP[1], distance));
                    let is_wave = |it: &super::Placed<Patch>| it.kind == Patch::Wave && it.covers(place.with_y(from));
                    let rise = if self.contents.patches.iter().any(is_wave) { 15.0 } else { 7.2 };
                    (level(from) + rise * share * (1.0 - share)).max(level(distance) + 0.3)
                }
                // At the surface they ride just above it, to be seen from afar.
                None => level(distance) + 0.6 * progress(0.9, 0.3, point.depth) - point.depth,
            };
            let at = self.point(place, 0.0).with_y(height);
            let is_in_run = (distance - self.start()) % PHRASE < 0.7 * PHRASE || self.index.is_multiple_of(2);
            is_in_run.then_some(Droplet { at, taken: [false; FIELD] })
        };
        let last =
            if self.kind == Kind::Event(EventKind::Pool) { self.exit().distance - PAST_FINISH } else { f32::MAX };
        let distances = (0..count).map(|i| self.start() + (f32::from(i) + 0.5) * DROP_SPACING);
        distances.filter(|distance| (super::START + 6.0..last).contains(distance)).filter_map(drop).collect()
    }
}
