//! What is on the tower's roof besides the two who fight: the braziers, the keeper's fire, the water and its grates.

use super::{ARENA, Phase};
use crate::math::Extremes;
use crate::sim::combat::{Attack, Fighter};
use crate::sim::{TICK, Ticks};
use glam::{Vec3, vec3};
use serde::Serialize;

/// The flames of the two braziers that feed the keeper's armour.
pub const BRAZIERS: [Vec3; 2] = [vec3(-6.2, 1.7, -2.6), vec3(6.2, 1.7, -2.6)];
/// Metres ahead within which a throw hits one. It is short, so that each has to be run to.
pub const BRAZIER_RANGE: f32 = 3.6;
/// How long one stays out while the other burns.
pub const REKINDLE: Ticks = 540;
/// The x of each grate.
pub const GRATES: [f32; 3] = [-6.5, 0.0, 6.5];
/// Metres from one within which the hero can melt into it.
pub const GRATE_REACH: f32 = 1.3;
/// Metres a second at which the water rises.
const WATER_SPEED: f32 = 0.07;
/// Metres of water that a geyser takes.
pub const HEAD: f32 = 0.45;
/// Metres to each side that a flare burns.
pub const FLARE: f32 = 1.0;

/// A column of fire, which smoulders for a while first.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Flare {
    /// Where it is.
    pub x: f32,
    /// Ticks since it began to smoulder.
    pub age: Ticks,
    /// The ages at which it bursts, and goes out.
    pub burns: [Ticks; 2],
}

impl Flare {
    /// Whether it burns an x, `ahead` ticks from now.
    pub fn scorches(&self, x: f32, ahead: Ticks) -> bool {
        (x - self.x).abs() < FLARE && (self.burns[0]..self.burns[1]).contains(&(self.age + ahead))
    }
}

/// The state of the roof.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Roof {
    /// For each brazier, the ticks until it burns again; zero while it does.
    pub doused: [Ticks; 2],
    /// The fire on the floor.
    pub flares: Vec<Flare>,
    /// Metres of water on the floor.
    pub water: f32,
}

impl Roof {
    /// Plays a tick of a phase. The water waits while the keeper `is_down`.
    pub(super) fn tick(&mut self, phase: Phase, is_down: bool) {
        let doused = |left: Ticks| if phase == Phase::Blaze && !is_down { left.saturating_sub(1) } else { REKINDLE };
        self.doused = self.doused.map(doused);
        self.flares.retain_mut(|flare| {
            flare.age += 1;
            flare.age < flare.burns[1] && !is_down
        });
        let rise = if phase == Phase::Flood && !is_down { WATER_SPEED } else { -HEAD };
        self.water = (self.water + rise * TICK).max(0.0);
    }

    /// The burning brazier that a hero at an x would hit by a throw toward a sign of x.
    pub fn brazier_ahead(&self, x: f32, sign: f32) -> Option<usize> {
        let ahead = |brazier: &usize| (BRAZIERS[*brazier].x - x) * sign;
        (0..BRAZIERS.len())
            .filter(|it| self.doused[*it] == 0 && (-1.5..BRAZIER_RANGE).contains(&ahead(it)))
            .least_by(ahead)
    }

    /// Lights the fire of an attack that the `keeper` has just struck, at a hero who is at an x.
    pub(super) fn ignite(&mut self, attack: Attack, keeper: &Fighter, hero: f32) {
        let flare = |x: f32, warning: Ticks, length: Ticks| Flare { x, age: 0, burns: [warning, warning + length] };
        let sign = keeper.facing.x.signum();
        match attack {
            // A wave that is too long to outrun, and so brief that a roll gets through.
            Attack::Furrow => {
                self.flares.extend((0..6).map(|i| flare(keeper.feet.x + sign * (3.6 + 1.9 * i as f32), 38 + 7 * i, 12)))
            }
            // Columns that outlast a roll, and so have to be stepped out of.
            Attack::Kindle => self.flares.extend([0.0, 4.2, -4.2].map(|aside| flare(hero + aside, 50, 45))),
            _ => {}
        }
        self.flares.retain(|flare| flare.x.abs() < ARENA + FLARE);
    }
}
