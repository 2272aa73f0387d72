//! Many floors of guards at once, for measuring what patrols cost.

use super::floor::Floor;
use super::guard::{Cover, Intruder};
use super::params::Params;
use super::storey::Storey;
use super::tracks::Track;
use super::tuning::{COLUMNS, UNIT};
use crate::math::{Seed, wave};
use crate::sim::combat::tuning::HERO;
use crate::sim::combat::{Combat, Fighter, Team};
use crate::sim::motion::World;
use crate::sim::{EventLog, TICK};
use glam::{Vec3, vec3};

/// Floors of guards, each with an intruder who runs up and down it, so that they patrol, notice, pursue and give up.
pub struct Garrison {
    /// Each has a `Combat` of its own, as fights do not reach from floor to floor.
    floors: Vec<(Floor, Combat)>,
    /// What their bolts fly through.
    world: World,
    events: EventLog,
    now: u32,
}

impl Garrison {
    /// As many floors as hold `count` guards.
    pub fn new(count: usize) -> Self {
        let (seed, mut floors, mut left) = (Seed::from_text("garrison"), Vec::<(Floor, Combat)>::new(), count);
        let params = Params::default();
        while left > 0 {
            let storey = Storey::above(floors.last().map(|(below, _)| &below.storey), seed, &params);
            let mut fighters = vec![Fighter::new(Team::Clay, HERO, Vec3::Z * 100.0, Vec3::X); params.guards.most];
            let mut floor = Floor::new(storey, 0.0, seed, &params, 0, &mut fighters);
            floor.guards.truncate(left);
            fighters.truncate(floor.guards.len());
            left -= floor.guards.len();
            floors.push((floor, Combat::new(fighters)));
        }
        Self { floors, world: World::default(), events: EventLog::default(), now: 0 }
    }

    /// Plays a tick. Returns how many guards are following a clue.
    pub fn tick(&mut self) -> usize {
        self.now += 1;
        for (floor, combat) in &mut self.floors {
            let along = 0.5 + 0.5 * wave(self.now as f32 * TICK / 40.0 + 0.37 * floor.storey.number as f32);
            let feet = vec3(along * COLUMNS as f32 * UNIT, 0.0, Track::Middle.z());
            let is_lit = floor.is_lit(feet.x, feet.z, 0);
            floor.tick(
                Some(Intruder { feet, is_arriving: false, is_lit, cover: Cover::Open }),
                combat,
                &mut self.events,
            );
            combat.tick(&self.world, &mut self.events);
        }
        self.floors.iter().flat_map(|(floor, _)| &floor.guards).filter(|guard| guard.mind.interest > 0.0).count()
    }
}
