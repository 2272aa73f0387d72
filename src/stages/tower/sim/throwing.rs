//! Where a thrown drop goes, and what it does there. From the middle track it hits what is on the wall, and from the
//! front one what is overhead or on the floor.

use super::events::TowerEvent;
use super::guard::{Guard, GuardKind};
use super::storey::{Fixture, FixtureKind, PARTITION};
use super::tuning::{EARSHOT, TOOLS, UNIT};
use super::{HERO, Tower, Track};
use crate::math::Extremes;
use crate::sim::{EventLog, Ticks};
use glam::{Vec3, vec3};

/// Metres ahead at which a drop lands with nobody to throw it past.
const LOB: f32 = 7.5;
/// Metres beyond the nearest guard at which it lands, so that the guard turns its back.
const BEYOND: f32 = 3.5;
/// How long a chandelier takes to fall.
pub const CHANDELIER_FALL: Ticks = 20;
/// How long a hound goes after a drop, and laps at it.
const LAPPING: Ticks = 420;
/// Metres to each side within which a chandelier fells a guard.
const CRUSH: f32 = 2.2;

impl Fixture {
    /// Where a drop hits it, with y relative to its floor.
    pub fn mark(&self) -> Vec3 {
        match self.kind {
            FixtureKind::Chandelier => vec3(self.x(), 3.0, PARTITION / 2.0),
            FixtureKind::Lamp => self.foot().with_y(2.2),
            _ => self.foot().with_y(1.4),
        }
    }
}

impl Tower {
    /// The fixture that a drop would hit if it were thrown now.
    pub fn target(&self) -> Option<&Fixture> {
        self.target_from(self.hero.body.track)
    }

    /// The one that it would hit if the hero were on a `track`.
    pub fn target_from(&self, track: Track) -> Option<&Fixture> {
        let (body, storey) = (&self.hero.body, &self.floor().storey);
        let ahead = |fixture: &&Fixture| (fixture.x() - body.x) * self.combat.fighters[HERO].facing.x.signum();
        let can_be_hit = |fixture: &&Fixture| match (track, fixture.kind) {
            _ if fixture.is_spent || !(TOOLS.range[0]..TOOLS.range[1]).contains(&ahead(fixture)) => false,
            (Track::Middle, FixtureKind::Lamp) => storey.has_open_lamps(),
            (Track::Middle, FixtureKind::Gong) | (Track::Front, FixtureKind::Chandelier) => true,
            _ => false,
        };
        storey.fixtures.iter().filter(can_be_hit).least_by(ahead)
    }

    /// Where a drop would land if it were thrown now.
    pub fn aim(&self) -> Vec3 {
        let (floor, own) = (self.floor(), &self.combat.fighters[HERO]);
        let (way, level) = (Vec3::X * own.facing.x.signum(), self.building.level(floor.storey.number));
        if let Some(fixture) = self.target() {
            return fixture.mark() + Vec3::Y * level;
        }
        let guards = floor.guards.iter().map(|guard| &self.combat.fighters[guard.fighter]);
        let near = guards.filter(|guard| guard.is_up() && (guard.feet.z < PARTITION) == (own.feet.z < PARTITION));
        let gaps = near.map(|guard| (guard.feet - own.feet).dot(way)).filter(|gap| (0.0..TOOLS.range[1]).contains(gap));
        let reach = gaps.least_by(|gap| *gap).map_or(LOB, |gap| gap + BEYOND);
        (own.feet + way * (floor.storey.sight(own.feet, way, reach + 0.4) - 0.4)).with_y(level + 0.1)
    }

    /// Lands the drop in the air, and any chandelier that one has cut loose.
    pub(super) fn land_throws(&mut self, events: &mut EventLog) {
        if let Some(at) = self.hero.tools.fly() {
            self.land(at, events);
        }
        for i in 0..self.building.floors.len() {
            let level = self.building.level(self.building.floors[i].storey.number);
            let floor = &mut self.building.floors[i];
            let falling =
                floor.storey.all(FixtureKind::Chandelier).find(|(_, it)| it.is_spent && it.age == CHANDELIER_FALL);
            let Some(at) = falling.map(|(_, chandelier)| chandelier.mark().with_y(level)) else { continue };
            events.raise_own(TowerEvent::Shatter { at });
            for guard in &mut floor.guards {
                let own = &self.combat.fighters[guard.fighter];
                if own.is_up() && own.feet.z > PARTITION && (own.feet.x - at.x).abs() < CRUSH {
                    // It passes for an accident.
                    (guard.is_found, self.tally.takedowns) = (true, self.tally.takedowns + 1);
                    self.combat.fell(guard.fighter, events);
                }
            }
            floor.noise(at, EARSHOT.crash, &self.combat, events);
        }
    }

    fn land(&mut self, at: Vec3, events: &mut EventLog) {
        let number = self.building.origin.saturating_add_signed((at.y / UNIT).floor() as i32);
        let (level, floor) = (self.building.level(number), self.building.floor_mut(number));
        let is_hit = |fixture: &&mut Fixture| {
            fixture.kind != FixtureKind::Beam && fixture.mark().distance(at - Vec3::Y * level) < 0.1
        };
        let hit = floor.storey.fixtures.iter_mut().find(is_hit).map(|fixture| {
            (fixture.is_spent, fixture.age) = (fixture.kind != FixtureKind::Gong, 0);
            fixture.kind
        });
        let (event, radius) = match hit {
            Some(FixtureKind::Gong) => (TowerEvent::Gong { at }, EARSHOT.gong),
            Some(FixtureKind::Lamp) => (TowerEvent::Douse { at }, EARSHOT.hiss),
            Some(_) => (TowerEvent::Douse { at }, 0.0),
            None => (TowerEvent::Splash { at }, EARSHOT.splash),
        };
        events.raise_own(event);
        floor.noise(at.with_y(level), radius, &self.combat, events);
        for Guard { mind, .. } in
            floor.guards.iter_mut().filter(|guard| guard.kind == GuardKind::Hound && hit.is_none())
        {
            let has_heard = mind.clue == at.with_y(level) && !mind.is_alarmed;
            mind.lured = if has_heard { LAPPING } else { mind.lured };
        }
    }
}
