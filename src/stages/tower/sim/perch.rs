//! The hero in or on a fixture: in a hiding place, along a beam, or on its way up a dumb waiter or a drain.

use super::building::Building;
use super::climber::Climber;
use super::events::TowerEvent;
use super::storey::{Fixture, FixtureKind};
use super::tools::pay;
use super::tuning::{EARSHOT, TOOLS, UNIT};
use super::{HERO, Hero, Track};
use crate::math::{Extremes, progress, smoothstep};
use crate::sim::combat::{Action, Attack, Combat};
use crate::sim::{Button, EventLog, Input, TICK, Ticks};
use glam::Vec3;
use serde::Serialize;

/// Metres a second at which the hero slips into a fixture.
const SLIP_SPEED: f32 = 11.0;
/// Metres a second along a beam.
pub const BEAM_SPEED: f32 = 3.0;
/// How long it takes to settle in, during which it takes no press.
const SETTLING: Ticks = 12;
/// How long it takes to get in, before a dumb waiter or a drain goes up.
const BOARDING: Ticks = 20;

/// Metres within which a pounce reaches a guard.
const POUNCING: f32 = 4.8;

/// Whether there is a guard to pounce on. Without one, `Strike` does not give a perch away.
pub fn has_prey(combat: &Combat) -> bool {
    let feet = combat.fighters[HERO].feet;
    let is_near = |other: Vec3| other.distance(feet) < POUNCING && (other.y - feet.y).abs() < UNIT / 2.0;
    combat.fighters[HERO + 1..].iter().any(|guard| guard.is_up() && is_near(guard.feet))
}

/// The fixture that the hero is in or on.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Perch {
    /// What it was when the hero got there.
    pub fixture: Fixture,
    /// Ticks since then.
    pub ticks: Ticks,
}

impl Perch {
    /// Whether it is a beam.
    pub fn is_overhead(self) -> bool {
        self.fixture.kind == FixtureKind::Beam
    }

    /// How far it has carried the hero to the floor above, from 0 to 1, if it goes there.
    pub fn ride(self) -> Option<f32> {
        let length = if self.fixture.kind == FixtureKind::Waiter { 110 } else { 50 };
        self.fixture.kind.outlet().map(|_| progress(BOARDING as f32, (BOARDING + length) as f32, self.ticks as f32))
    }
}

impl Hero {
    /// What `Jump` would use here: the nearest thing on the wall, or failing that a beam overhead.
    pub fn fixture_at_hand<'a>(&self, building: &'a Building) -> Option<&'a Fixture> {
        let (body, floor) = (&self.body, building.get(self.body.floor)?);
        let can_be_used = |fixture: &&Fixture| match fixture.kind {
            _ if !fixture.covers(body.x) || body.track == Track::Back || body.z < Track::Middle.z() => false,
            FixtureKind::Waiter => !floor.is_barred,
            kind => kind.is_hiding_place() || matches!(kind, FixtureKind::Beam | FixtureKind::Drain),
        };
        // From the front track a beam comes first, so that there is a way to choose.
        let is_second =
            |fixture: &&Fixture| f32::from((fixture.kind == FixtureKind::Beam) != (body.track == Track::Front));
        floor.storey.fixtures.iter().filter(can_be_used).filter(|_| !self.is_between_floors()).least_by(is_second)
    }

    /// Gets into or on to a fixture, if it can pay for that.
    pub(super) fn mount(&mut self, fixture: Fixture, events: &mut EventLog) {
        if fixture.kind == FixtureKind::Drain {
            if !pay(&mut self.hands, TOOLS.drain, events) {
                return;
            }
            events.raise_own(TowerEvent::Melt);
        }
        self.perch = Some(Perch { fixture, ticks: 0 });
        events.raise_own(TowerEvent::Use { fixture: fixture.kind });
    }

    /// Plays a tick in a perch. A fresh press leaves it, so that a key that was held on the way in does not.
    pub(super) fn stay(
        &mut self,
        mut perch: Perch,
        word: Input,
        combat: &mut Combat,
        building: &mut Building,
        events: &mut EventLog,
    ) {
        perch.ticks += 1;
        self.perch = Some(perch);
        let (x, reach) = (perch.fixture.x(), perch.fixture.kind.reach());
        if perch.is_overhead() {
            let from = self.body.x;
            let to = (from + word.lean() * BEAM_SPEED * TICK).clamp(x - reach, x + reach);
            self.body.slip_to(Track::Front, to, SLIP_SPEED * TICK);
            self.body.speed = (to - from) / TICK;
        } else {
            self.body.slip_to(Track::Middle, x, SLIP_SPEED * TICK);
        }
        self.body.travel(perch.ride().is_some_and(|share| share > 0.0));
        self.body.stride(building);
        if let Some(share) = perch.ride() {
            return self.rise(perch, share, combat, building, events);
        }
        // A double press does not undo it.
        if perch.ticks < SETTLING {
            return;
        }
        let is_pressed = |button| word.holds(button) && !self.last_word.holds(button);
        let is_leaning = word.lean() * self.last_word.lean() <= 0.0 && word.lean() != 0.0 && !perch.is_overhead();
        let is_stepping_down = Self::depth(word) == Some(false) && Self::depth(self.last_word) != Some(false);
        if is_pressed(Button::Strike) && has_prey(combat) {
            combat.attack(HERO, Attack::Pounce, events);
        }
        if is_pressed(Button::Jump) || is_leaning || is_stepping_down || combat.fighters[HERO].action != Action::Ready {
            self.perch = None;
        }
    }

    /// Carries the hero a `share` of the way up. It arrives hidden in the outlet above.
    fn rise(&mut self, perch: Perch, share: f32, combat: &Combat, building: &mut Building, events: &mut EventLog) {
        let (floor, x) = (self.body.floor, perch.fixture.x());
        let skin = self.body.walker.collider.skin;
        self.body.walker.feet.y = building.level(floor) + skin + UNIT * smoothstep(0.0, 1.0, share);
        let Some(kind) = perch.fixture.kind.outlet().filter(|_| share == 1.0) else { return };
        self.body = Climber::at(floor + 1, Track::Middle, x, building);
        self.body.travel(true);
        self.perch = Some(Perch { fixture: Fixture { kind, ..perch.fixture }, ticks: BOARDING });
        events.raise_own(TowerEvent::Use { fixture: kind });
        if kind == FixtureKind::Hatch {
            building.floor_mut(floor + 1).noise(self.body.walker.feet, EARSHOT.bell, combat, events);
        }
    }
}
