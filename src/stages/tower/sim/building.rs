//! The part of the tower that exists now: a few floors round the hero, their solids and their lifts.

use super::floor::Floor;
use super::lift::Lift;
use super::params::Params;
use super::storey::Storey;
use super::tuning::{LIFT_RISE, UNIT};
use crate::math::Seed;
use crate::sim::TICK;
use crate::sim::combat::tuning::BLADE;
use crate::sim::combat::{Action, Fighter, Team};
use crate::sim::motion::{SolidId, World};
use glam::Vec3;
use serde::Serialize;
use std::collections::VecDeque;

/// Floors kept under the highest reached.
const KEPT_BELOW: u32 = 3;
/// Floors made over it.
const MADE_ABOVE: u32 = 4;
const SLOTS: usize = (KEPT_BELOW + 1 + MADE_ABOVE) as usize;
/// Floors that the hero climbs between two shifts of the origin.
const SHIFT: u32 = 16;

/// A floor's solids.
#[derive(Clone, Debug, Serialize)]
struct Masonry {
    fixed: Vec<SolidId>,
    /// The solids of its shut doors, and the storey's `door_changes` when they were made.
    doors: (Vec<SolidId>, Option<u32>),
}

/// The floors that exist.
#[derive(Clone, Debug, Serialize)]
pub struct Building {
    /// From the lowest up.
    pub floors: VecDeque<Floor>,
    /// Every lift that reaches one of them.
    pub lifts: Vec<Lift>,
    /// Their solids.
    pub world: World,
    /// The number of the floor that is at y = 0.
    pub origin: u32,
    /// What floors are made by.
    #[serde(skip)]
    pub params: Params,
    masonry: VecDeque<Masonry>,
    seed: Seed,
}

impl Building {
    /// The lowest floors. Places for their guards, and for all later ones, are added to `fighters`.
    pub fn new(seed: Seed, params: Params, fighters: &mut Vec<Fighter>) -> Self {
        fighters.resize(1 + SLOTS * params.guards.most, nobody());
        let (floors, lifts, world, masonry) = Default::default();
        let mut building = Self { floors, lifts, world, origin: 1, params, masonry, seed };
        building.follow(1, fighters);
        building
    }

    /// The y of a floor.
    pub fn level(&self, number: u32) -> f32 {
        (i64::from(number) - i64::from(self.origin)) as f32 * UNIT
    }

    /// The floor with a number, if it exists.
    pub fn get(&self, number: u32) -> Option<&Floor> {
        self.floors.get(number.checked_sub(self.floors.front()?.storey.number)? as usize)
    }

    /// A floor that is known to exist.
    pub fn floor_mut(&mut self, number: u32) -> &mut Floor {
        let lowest = self.floors[0].storey.number;
        &mut self.floors[(number - lowest) as usize]
    }

    /// Drops the floors far under the `highest` reached, and makes those over it.
    pub fn follow(&mut self, highest: u32, fighters: &mut [Fighter]) {
        while let Some(floor) = self.floors.pop_front_if(|floor| floor.storey.number + KEPT_BELOW < highest) {
            // Its slots are about to be used again, so a guard of its own who has gone upstairs goes with it.
            let above = self.floors[0].guards.extract_if(.., |guard| guard.home == floor.storey.number);
            floor.guards.into_iter().chain(above).for_each(|guard| fighters[guard.fighter] = nobody());
            let solids =
                self.masonry.pop_front().into_iter().flat_map(|masonry| [masonry.fixed, masonry.doors.0]).flatten();
            let cars = self
                .lifts
                .extract_if(.., |lift| lift.shaft.foot + LIFT_RISE <= floor.storey.number)
                .map(|lift| lift.car);
            solids.chain(cars).for_each(|solid| self.world.remove(solid));
        }
        while self.floors.back().is_none_or(|top| top.storey.number < highest + MADE_ABOVE) {
            let storey = Storey::above(self.floors.back().map(|top| &top.storey), self.seed, &self.params);
            let level = self.level(storey.number);
            let fixed = storey.shapes(level).into_iter().map(|shape| self.world.insert(shape)).collect();
            self.masonry.push_back(Masonry { fixed, doors: Default::default() });
            if let Some(shaft) = storey.shaft.filter(|shaft| shaft.foot == storey.number) {
                self.lifts.push(Lift::new(shaft, self.world.insert(Storey::car_shape(shaft.column, level))));
            }
            let first = 1 + storey.number as usize % SLOTS * self.params.guards.most;
            self.floors.push_back(Floor::new(storey, level, self.seed, &self.params, first, fighters));
        }
        self.hang_doors();
    }

    /// Brings the origin back near the `highest` floor if it is time. Returns how far everything moved.
    pub fn shift(&mut self, highest: u32) -> Option<Vec3> {
        (highest >= self.origin + SHIFT).then(|| {
            let offset = Vec3::NEG_Y * SHIFT as f32 * UNIT;
            self.origin += SHIFT;
            self.world.shift(offset);
            self.floors.iter_mut().flat_map(|floor| &mut floor.guards).for_each(|guard| {
                guard.trail.iter_mut().chain([&mut guard.mind.clue]).for_each(|place| *place += offset);
            });
            offset
        })
    }

    /// Moves each lift's floor to where its car is.
    pub fn carry(&mut self) {
        let car =
            |lift: &Lift| (lift.car, Storey::car_shape(lift.shaft.column, self.level(lift.shaft.foot) + lift.height));
        let moves: Vec<_> = self.lifts.iter().map(car).collect();
        self.world.carry(moves, TICK);
    }

    /// Makes the shut doors solid, and no others.
    pub fn hang_doors(&mut self) {
        for i in 0..self.floors.len() {
            let (storey, level) = (&self.floors[i].storey, self.level(self.floors[i].storey.number));
            let (solids, changes) = &mut self.masonry[i].doors;
            if changes.replace(storey.door_changes) != Some(storey.door_changes) {
                solids.drain(..).for_each(|solid| self.world.remove(solid));
                let shut = storey.doors.iter().filter(|door| !door.is_open);
                solids.extend(shut.map(|door| self.world.insert(Storey::door_shape(door.column, level))));
            }
        }
    }
}

/// A fallen placeholder, for a fighter slot that no guard uses.
fn nobody() -> Fighter {
    let mut fighter = Fighter::new(Team::Clay, BLADE, Vec3::Z * 100.0, Vec3::X);
    fighter.begin(Action::Fallen);
    fighter
}
