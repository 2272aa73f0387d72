//! The hero: joins the movement body (`Climber`) to the combat state (`Fighter`), and works the doors and fixtures.

use super::HERO;
use super::building::Building;
use super::climber::{Climber, Urge};
use super::events::TowerEvent;
use super::perch::Perch;
use super::storey::{DoorKind, Flooring, column_at, middle_of};
use super::tools::{Situation, Tools};
use super::tracks::Track;
use super::tuning::{CLIMB, STRIDE, TOOLS};
use crate::math::turn_toward;
use crate::sim::combat::{Action, Combat, Fighter, Swordplay};
use crate::sim::{Button, EventLog, Input, TICK, Ticks};
use glam::Vec3;
use serde::Serialize;

/// How far the y axis must lean to change track.
const DEPTH_LEAN: f32 = 0.55;
/// Radians a second at which the hero turns.
const TURN: f32 = 24.0;
/// Metres of a run before its first step is heard, so that a nudge of a key is not.
const FIRST_STEP: f32 = 0.9;

/// The player's body and hands.
#[derive(Clone, Debug, Serialize)]
pub struct Hero {
    /// How it moves.
    pub body: Climber,
    /// Its combo and its drops.
    pub hands: Swordplay,
    /// Its mist and its throw.
    pub tools: Tools,
    /// The fixture that it is in or on.
    pub perch: Option<Perch>,
    /// Whether a guard has followed it on to the stairs, which then shelter it no more.
    pub is_followed: bool,
    /// Whether it is a puddle, under a locked door.
    pub is_seeping: bool,
    /// Ticks for which it has stood still.
    pub still: Ticks,
    /// Metres to its next loud step.
    stride: f32,
    pub(super) last_word: Input,
}

impl Hero {
    /// A hero with this body, and so many drops.
    pub fn new(body: Climber, drops: u32) -> Self {
        let (hands, tools, perch, is_followed, is_seeping, still, last_word) = Default::default();
        let mut hero =
            Self { body, hands, tools, perch, is_followed, is_seeping, still, stride: FIRST_STEP, last_word };
        hero.hands.refill(drops);
        hero
    }

    /// Whether it is on its way from floor to floor, where no floor's guards see it.
    pub fn is_between_floors(&self) -> bool {
        self.body.is_travelling
    }

    /// Whether it is where it can neither fight nor be hurt by guards.
    pub fn is_sheltered(&self) -> bool {
        self.is_between_floors() && !self.is_followed
    }

    /// Whether it is out on a ledge.
    pub fn is_outside(&self, building: &Building) -> bool {
        let is_ledge = |floor: &super::Floor| floor.storey.is_ledge(column_at(self.body.x));
        self.body.z == Track::Back.z() && building.get(self.body.floor).is_some_and(is_ledge)
    }

    /// Plays a tick of the player's input. The combat tick resolves the hits afterwards.
    pub fn tick(
        &mut self,
        word: Input,
        situation: Situation,
        combat: &mut Combat,
        building: &mut Building,
        events: &mut EventLog,
    ) {
        let own = &combat.fighters[HERO];
        let ahead = Vec3::X * if word.lean() == 0.0 { own.facing.x } else { word.lean() }.signum();
        let buttons = if self.is_sheltered() { word.without(Button::Cast).without(Button::Strike) } else { word };
        let sword = self.tools.read(buttons, situation, own, &mut self.hands, events);
        // A perch has its own use for the sword.
        let sword = if self.is_sheltered() || self.perch.is_some() { Input::default() } else { sword };
        self.hands.tick(sword, ahead, !self.body.is_crossing(), HERO, combat, events);
        match self.perch {
            Some(perch) => self.stay(perch, word, combat, building, events),
            None => self.walk(word, combat, building, events),
        }
        self.last_word = word;

        let own = &mut combat.fighters[HERO];
        own.feet = self.body.walker.feet;
        if self.is_sheltered() {
            own.invulnerability = own.invulnerability.max(CLIMB.arrival);
        }
        let is_still = own.action == Action::Ready && self.body.speed == 0.0 && !self.body.is_crossing();
        self.still = if is_still { self.still.saturating_add(1) } else { 0 };
        self.turn(own);
    }

    /// Away from the camera (`true`) or toward it, if a word leans either way.
    pub(super) fn depth(word: Input) -> Option<bool> {
        (word.way().z.abs() > DEPTH_LEAN).then_some(word.way().z < 0.0)
    }

    fn walk(&mut self, word: Input, combat: &mut Combat, building: &mut Building, events: &mut EventLog) {
        let (own, from) = (&mut combat.fighters[HERO], self.body.x);
        let (is_ready, is_sneaking) =
            (own.action == Action::Ready, self.tools.is_sneaking || self.is_outside(building));
        if own.freeze == 0 {
            // Knock-back follows the track.
            self.body.speed = own.take_knock().map_or(self.body.speed, |knock| knock.length().copysign(knock.x));
            let is_thrown = own.is_thrown();
            let urge = Urge {
                lean: if is_thrown || word.lean() == 0.0 { 0.0 } else { word.lean().signum() },
                depth: Self::depth(word),
                drive: own.drive().map(|drive| drive.x),
                is_rolling: own.action == Action::Dodge,
                is_thrown,
                is_sneaking,
                can_seep: self.hands.magic >= TOOLS.seep,
            };
            self.body.tick(urge, building, events);
        }
        self.use_the_building(word, is_ready, combat, building, events);
        self.body.stride(building);
        let is_running = is_ready && !is_sneaking && word.lean() != 0.0;
        self.tread((self.body.x - from).abs(), is_running, combat, building, events);
    }

    /// A door opens for a hero who goes through it. `Jump` uses a fixture, or opens or shuts a door, and so does up
    /// from the wall into a hiding place.
    fn use_the_building(
        &mut self,
        word: Input,
        is_ready: bool,
        combat: &Combat,
        building: &mut Building,
        events: &mut EventLog,
    ) {
        let is_pressed = word.holds(Button::Jump) && !self.last_word.holds(Button::Jump);
        let at_hand = self.fixture_at_hand(building).copied().filter(|_| is_ready);
        let (body, column) = (&self.body, column_at(self.body.x));
        let (floor, feet) = (building.floor_mut(body.floor), Some(body.walker.feet));
        let door = floor.storey.door_kind(column).filter(|_| body.track != Track::Front);
        let is_at_wall = Self::depth(word) == Some(true) && body.z == Track::Middle.z();
        let was_seeping =
            std::mem::replace(&mut self.is_seeping, body.squeeze(&floor.storey) == Some(DoorKind::Locked));
        if self.is_seeping && !was_seeping {
            self.hands.magic = self.hands.magic.saturating_sub(TOOLS.seep);
            events.raise_own(TowerEvent::Melt);
        } else if body.is_crossing() && body.z < Track::Middle.z() {
            if !self.is_seeping {
                floor.swing(column, true, feet, combat, events);
            }
        } else if let Some(fixture) = at_hand.filter(|fixture| {
            // A door's own middle is the door's.
            let is_nearer = door.is_none() || (middle_of(column) - body.x).abs() > 0.7;
            (is_pressed && is_nearer) || (is_at_wall && door.is_none() && fixture.kind.is_hiding_place())
        }) {
            self.mount(fixture, events);
        } else if door == Some(DoorKind::Locked) && body.track == Track::Middle {
            let is_refused = is_at_wall && self.hands.magic < TOOLS.seep && Self::depth(self.last_word) != Some(true);
            if is_pressed || is_refused {
                events.raise_own(TowerEvent::Locked);
            }
        } else if is_pressed && door.is_some() {
            floor.swing(column, !floor.storey.is_open(column), feet, combat, events);
        }
        building.hang_doors();
    }

    /// Makes the noise of some `metres` on foot. A run is heard, and so is any step on crockery.
    fn tread(
        &mut self,
        metres: f32,
        is_running: bool,
        combat: &Combat,
        building: &mut Building,
        events: &mut EventLog,
    ) {
        let floor = building.floor_mut(self.body.floor);
        let on = floor.storey.underfoot(self.body.track, self.body.x);
        if self.is_between_floors() || !((is_running && !self.tools.is_muffled) || on == Flooring::Crockery) {
            self.stride = FIRST_STEP;
            return;
        }
        self.stride -= metres;
        if self.stride <= 0.0 {
            self.stride += STRIDE;
            events.raise_own(TowerEvent::Tread { on });
            floor.noise(self.body.walker.feet, on.earshot(), combat, events);
        }
    }

    fn turn(&self, own: &mut Fighter) {
        if own.action != Action::Ready {
            return;
        }
        let across = Vec3::Z * (self.body.track.z() - self.body.z);
        let along = Vec3::X * if self.body.speed.abs() > 0.5 { self.body.speed } else { own.facing.x };
        // While crossing tracks, keep some of the old left or right facing, so that the hero turns back to that side.
        let wanted = if self.body.is_crossing() { across.normalize() + 0.4 * along.normalize_or_zero() } else { along };
        own.facing = turn_toward(own.facing, wanted, TURN * TICK).normalize();
    }
}
