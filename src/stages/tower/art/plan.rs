//! What a storey holds, and the models that are made from it.

use super::dressing::Dressing;
use super::light::{self, Source};
use super::{BAY, BAYS, HALF, WALL, fixtures, floors, ledge, lift, outside, rooms, stairs, walls};
use crate::art::{Builder, Mark, Model, Piecemeal, Ration, Steps};
use crate::frame::Light;
use crate::math::{Seed, Stream};
use crate::stages::tower::sim::storey::{Fixture, FixtureKind, Flooring, Theme};
use glam::{Vec3, vec3};
use std::ops::Range;

/// The way that a flight of stairs rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    /// Toward -x, along the parting wall.
    Left,
    /// Toward +x, along the open front.
    Right,
}

impl Hand {
    /// The near and far z of the flight.
    pub(super) fn strip(self) -> [f32; 2] {
        match self {
            Self::Left => [-2.0, WALL],
            Self::Right => [0.0, -2.0],
        }
    }

    /// The factors that turn a flight toward +x into this one.
    pub(super) fn mirror(self) -> Vec3 {
        vec3(if self == Self::Left { -1.0 } else { 1.0 }, 1.0, 1.0)
    }
}

/// A bay's stretch of corridor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    /// Level and whole.
    Floor,
    /// A flight to the storey above.
    Stairs(Hand),
    /// The hole that a flight from below comes up through.
    Well(Hand),
}

/// What lies behind a bay's parting wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Back {
    /// Only the night.
    Sealed,
    /// A room, seen over the cut wall.
    Room,
    /// A room with a door.
    Doorway,
    /// A ledge in the open air, seen over the cut wall.
    Ledge {
        /// Whether a window gives on to it here.
        has_window: bool,
    },
    /// A shaft.
    Lift {
        /// Whether it opens onto this storey.
        is_stop: bool,
        /// Whether it goes no lower.
        is_foot: bool,
    },
}

/// Four metres of a storey.
#[derive(Clone, Copy, Debug)]
pub struct Bay {
    /// Its corridor.
    pub front: Front,
    /// Its back row.
    pub back: Back,
    /// Whether a cross wall parts its back room from the one to its left.
    pub is_walled_left: bool,
    /// What its corridor is laid with.
    pub flooring: Flooring,
}

/// All that a storey's looks depend on.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The tower's seed.
    pub seed: Seed,
    /// From 1.
    pub number: u32,
    /// How it is furnished.
    pub theme: Theme,
    /// From the left.
    pub bays: [Bay; BAYS],
    /// What stands at its piers.
    pub fixtures: Vec<Fixture>,
}

impl Plan {
    /// Bays `2 * part` and the next, in the storey's own space, with a mark for each flame and
    /// its light. The first and last parts also carry the outer walls.
    pub fn part(&self, part: usize, is_ornate: bool) -> Model {
        let mut builder = self.builder(part, is_ornate);
        Steps::all(&mut builder, |steps| self.build(steps, 2 * part..2 * part + 2));
        builder.finish()
    }

    /// Builds as much of a [`Self::part`] as the `ration` allows, and says whether that is all of it.
    pub fn advance(&self, draft: &mut Piecemeal, part: usize, is_ornate: bool, ration: &mut Ration) -> bool {
        draft.advance(ration, &|| self.builder(part, is_ornate), &|steps| self.build(steps, 2 * part..2 * part + 2))
    }

    /// Builds some of its bays.
    pub fn build(&self, steps: &mut Steps, bays: Range<usize>) {
        for index in bays {
            for half in [Self::build_front, Self::build_back] {
                steps.step(|b| b.tinted(light::tint, |b| b.at(middle_of(index), |b| half(self, b, index))));
            }
        }
    }

    fn builder(&self, part: usize, is_ornate: bool) -> Builder {
        Builder::new(self.stream("tower part", part), is_ornate)
    }

    /// The lights of some of its bays, in the storey's own space.
    pub fn lights(&self, bays: Range<usize>) -> impl Iterator<Item = (Source, Light)> {
        bays.flat_map(|index| {
            light::lights_of(self, index).map(move |(source, light)| (source, light.moved(middle_of(index))))
        })
    }

    /// Linear torchlight at a point of this storey, for a figure that stands there. `burn` gives how well a flame burns,
    /// from 0 to 1.
    pub fn light_at(&self, point: Vec3, burn: &dyn Fn(&Light) -> f32) -> Vec3 {
        light::firelight(self, point, burn)
    }

    /// Whether a kind of fixture stands at the pier on a bay's left.
    pub(super) fn has(&self, kind: FixtureKind, index: usize) -> bool {
        self.fixtures.iter().any(|fixture| (fixture.kind, fixture.pier) == (kind, index))
    }

    /// The random stream for one purpose at one place along the storey.
    pub(super) fn stream(&self, purpose: &str, index: usize) -> Stream {
        self.seed.stream(purpose, i64::from(self.number) * BAYS as i64 + index as i64)
    }

    fn build_front(&self, b: &mut Builder, index: usize) {
        let (bay, style) = (self.bays[index], self.theme.style());
        floors::corridor(b, style, bay, index);
        walls::pier(b, style);
        fixtures::build(b, self, index);
        match bay.front {
            // It would hide a beam, and whoever hangs from that.
            Front::Floor
                if self.fixtures.iter().any(|it| it.kind == FixtureKind::Beam && it.covers(middle_of(index).x)) => {}
            Front::Floor => b.ornament(|b| walls::valance(b, style)),
            Front::Stairs(hand) => stairs::flight(b, hand),
            Front::Well(hand) => stairs::well(b, hand),
        }
        for (_, light) in light::lights_of(self, index).filter(|(source, _)| *source == Source::Flame) {
            b.mark(Mark::Light(light), Vec3::ZERO);
        }
    }

    fn build_back(&self, b: &mut Builder, index: usize) {
        let (bay, style, dressing) = (self.bays[index], self.theme.style(), Dressing::of(self, index));
        match bay.back {
            Back::Sealed => walls::sealed(b, style, dressing),
            Back::Room | Back::Doorway => rooms::room(b, style, dressing, bay.back == Back::Doorway),
            Back::Ledge { has_window } => ledge::ledge(b, style, has_window),
            Back::Lift { is_stop, is_foot } => lift::shaft(b, style, is_stop, is_foot),
        }
        if bay.back != Back::Sealed {
            rooms::cross_walls(b, style, [index, index + 1].map(|edge| self.is_walled(edge)));
        }
        if self.number == 1 {
            outside::foundation(b, index);
        }
        if index == 0 {
            outside::end(b, style, self.number);
        } else if index == BAYS - 1 {
            b.scaled(Hand::Left.mirror(), |b| {
                walls::pier(b, style);
                outside::end(b, style, self.number);
            });
        }
    }

    /// Whether the back row is closed at the left edge of bay `edge`, which may be one past the last.
    fn is_walled(&self, edge: usize) -> bool {
        let is_room = |bay: &Bay| matches!(bay.back, Back::Room | Back::Doorway | Back::Ledge { .. });
        edge == 0 || edge == BAYS || self.bays[edge].is_walled_left || !self.bays[edge - 1..=edge].iter().all(is_room)
    }
}

/// The origin that a bay is built about.
fn middle_of(index: usize) -> Vec3 {
    Vec3::X * (index as f32 * BAY + HALF)
}
