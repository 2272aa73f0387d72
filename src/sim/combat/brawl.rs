//! Two armies on a field, for measuring what a fight costs.

use super::tuning::{ASSIST, BLADE};
use super::{Action, Attack, Combat, Fighter, Footwork, Team};
use crate::math::{Bounds, across, direction};
use crate::sim::EventLog;
use crate::sim::motion::{Shape, World};
use glam::{Vec3, vec3};

/// Metres between neighbours at the start. The field grows with the armies, so they are always as dense.
const SPACING: f32 = 2.2;
const BLOWS: [Attack; 3] = [Attack::Thrust, Attack::Sweep, Attack::Slash];

/// Fighters who walk, aim, swing and are thrown as in any stage, and get up again when felled.
pub struct Brawl {
    combat: Combat,
    bodies: Vec<Footwork>,
    world: World,
    /// What they have done.
    pub events: EventLog,
}

impl Brawl {
    /// `count` fighters, on alternate sides.
    pub fn new(count: usize) -> Self {
        let columns = count.isqrt() | 1;
        let mut world = World::default();
        let side = 2.0 * SPACING * columns as f32 + 40.0;
        world.insert(Shape::Box(Bounds::around(Vec3::NEG_Y, vec3(side, 2.0, side))));
        let recruit = |i: usize| {
            let feet = vec3((i % columns) as f32, 0.01, (i / columns) as f32) * SPACING;
            Fighter::new([Team::Water, Team::Clay][i % 2], BLADE, feet, direction(i as f32))
        };
        let combat = Combat::new((0..count).map(recruit).collect());
        let bodies = combat.fighters.iter().map(|fighter| Footwork::new(fighter, &world)).collect();
        Self { combat, bodies, world, events: EventLog::default() }
    }

    /// Plays a tick. Returns how many are attacking.
    pub fn tick(&mut self) -> usize {
        for (i, body) in self.bodies.iter_mut().enumerate() {
            let Fighter { team, build, feet, facing, action, .. } = self.combat.fighters[i];
            let mut wanted = Vec3::ZERO;
            match action {
                Action::Fallen => self.combat.fighters[i] = Fighter::new(team, build, feet, facing),
                Action::Ready => match self.combat.target_of(i, ASSIST) {
                    Some(_) => self.combat.attack(i, BLOWS[i % BLOWS.len()], &mut self.events),
                    None => wanted = across(feet, self.combat.fighters[i / 2].feet).clamp_length_max(4.0),
                },
                _ => {}
            }
            body.tick(i, wanted, &mut self.combat, &self.world);
        }
        self.combat.tick(&self.world, &mut self.events);
        self.combat.fighters.iter().filter(|fighter| matches!(fighter.action, Action::Attack(_))).count()
    }
}
