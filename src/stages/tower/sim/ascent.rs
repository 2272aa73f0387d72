//! A tower streamed far higher than anyone can climb, for measuring its memory.

use super::{Climber, HERO, Tower, Track};
use crate::math::Seed;
use crate::sim::{EventLog, Input, TICK_RATE, Ticks};

/// How long the hero stands on each floor.
const STAY: Ticks = 2 * TICK_RATE;

/// A real climb, except that the hero is teleported to each floor in turn and kept at full health. Floors are made and
/// dropped, guards patrol and attack, and the origin shifts, all by [`Tower::tick`].
pub struct Ascent {
    /// The climb.
    pub tower: Tower,
    events: EventLog,
}

impl Ascent {
    /// On the first floor of a seed's tower.
    pub fn new(seed: Seed) -> Self {
        Self { tower: Tower::new(seed), events: EventLog::default() }
    }

    /// Goes up to a floor, and stands at the head of its first stairs.
    pub fn rise_to(&mut self, floor: u32) {
        let tower = &mut self.tower;
        while tower.tally.highest < floor {
            let flight = tower.floor().storey.flights().next().expect("every floor has stairs");
            let (above, head) = (tower.tally.highest + 1, flight.ends()[1]);
            tower.hero.body = Climber::at(above, Track::of(flight.hand), head, &tower.building);
            for _ in 0..STAY {
                let own = &mut tower.combat.fighters[HERO];
                own.health = own.build.health;
                tower.tick(Input::default(), &mut self.events);
            }
        }
    }
}
