//! One link of the course: an event or a river, with its solids, creatures and drops.

use super::contents::{BOAT, Bridge, Contents, LEAP};
use super::events::{EventKind, PAST_FINISH};
use super::generator::RiverKind;
use super::section::{Section, stitch};
use crate::math::progress;
use crate::sim::motion::{Collider, Shape};
use crate::stages::river::sim::predators::{Angler, Bear};
use glam::Vec3;
use serde::Serialize;

/// Metres between drops, and along a run of them with the gap after it.
const DROP_SPACING: f32 = 2.6;
const PHRASE: f32 = 31.2;
/// A log jam seen from the bank: metres upstream and up, round its outline.
const JAM: [[f32; 2]; 6] = [[-0.9, 0.3], [-0.5, 0.7], [0.9, 0.6], [0.9, -1.2], [-0.4, -1.3], [-0.9, -0.8]];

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
    pub taken: [bool; 2],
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
    /// Its drops.
    pub drops: Vec<Droplet>,
}

impl Reach {
    /// Builds a reach. The distances in `contents` are from its entrance.
    pub(super) fn new(index: u32, kind: Kind, sections: Vec<Section>, mut contents: Contents) -> Self {
        contents.place(sections[0].distance, sections[sections.len() - 1].distance - sections[0].distance);
        let mut reach =
            Self { index, kind, sections, contents, bears: Vec::new(), anglers: Vec::new(), drops: Vec::new() };
        reach.bears =
            reach.contents.bears.iter().map(|place| Bear::new(reach.at(place.y).point(place.x, 0.0))).collect();
        let angler = |&(place, range): &(glam::Vec2, f32)| {
            Angler::new(reach.at(place.y - 1.0).point(place.x, Bridge::DECK), place.y, range)
        };
        reach.anglers = reach.contents.anglers.iter().map(angler).collect();
        reach.drops = reach.lay_drops();
        reach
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
        let pillar =
            |top: Vec3, radius: f32| Collider { radius, height: 12.0, skin: 0.0 }.shape_at(top - Vec3::Y * 12.0);
        let mut solids: Vec<Shape> =
            stitch(&self.sections).map(|corners| Shape::triangle(corners.map(|corner| corner.at))).collect();
        solids.extend(
            self.contents
                .rocks
                .iter()
                .map(|rock| pillar(self.at(rock.distance).point(rock.across, rock.top), rock.radius)),
        );
        solids.extend(self.contents.boats.iter().map(|boat| pillar(self.at(boat.y).point(boat.x, 1.2), BOAT)));
        solids.extend(self.bears.iter().map(|bear| pillar(bear.at + Vec3::Y * 2.4, 1.1)));
        if let Some(Bridge { distance, piers, .. }) = self.contents.bridge {
            solids.extend(piers.map(|across| pillar(self.at(distance).point(across, Bridge::DECK), 0.9)));
        }
        for section in self.contents.jams.iter().map(|distance| self.at(*distance)) {
            let end = |side: f32| {
                JAM.map(|[along, up]| {
                    section.point(side * (section.channel.width / 2.0 + 2.0), up) + section.ahead() * along
                })
            };
            let (left, right) = (end(-1.0), end(1.0));
            for (a, b) in (0..JAM.len()).map(|i| (i, (i + 1) % JAM.len())) {
                solids.extend(Shape::quad([left[a], right[a], right[b], left[b]]));
            }
        }
        solids
    }

    fn lay_drops(&self) -> Vec<Droplet> {
        // No drops near fishermen: a hook lands where a fish is heading, so a line of drops would lead on to it.
        if !self.anglers.is_empty() {
            return Vec::new();
        }
        let count = ((self.exit().distance - self.start()) / DROP_SPACING) as u16;
        let drop = |distance: f32| {
            let point = self.contents.line_at(distance);
            let leap = self.contents.leaps.iter().find(|&&leap| (leap - LEAP[0]..leap + LEAP[1]).contains(&distance));
            let at = match leap {
                // An arc from the water below the leap.
                Some(leap) => {
                    let share = progress(leap - LEAP[0], leap + LEAP[1], distance);
                    let arc = self.at(leap - LEAP[0]).at.y + 7.2 * share * (1.0 - share);
                    self.at(distance).point(point.across, 0.0).with_y(arc.max(self.at(distance).at.y + 0.3))
                }
                // At the surface they ride just above it, to be seen from afar.
                None => self.at(distance).point(point.across, 0.6 * progress(0.9, 0.3, point.depth) - point.depth),
            };
            let is_in_run = (distance - self.start()) % PHRASE < 0.7 * PHRASE || self.index.is_multiple_of(2);
            is_in_run.then_some(Droplet { at, taken: [false; 2] })
        };
        let last =
            if self.kind == Kind::Event(EventKind::Pool) { self.exit().distance - PAST_FINISH } else { f32::MAX };
        let distances = (0..count).map(|i| self.start() + (f32::from(i) + 0.5) * DROP_SPACING);
        distances.filter(|distance| (super::START + 6.0..last).contains(distance)).filter_map(drop).collect()
    }
}
