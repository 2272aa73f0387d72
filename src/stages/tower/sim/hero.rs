//! The hero: joins the movement body (`Climber`) to the combat state (`Fighter`), and works the doors.

use super::HERO;
use super::building::Building;
use super::climber::{Climber, Urge};
use super::storey::{column_at, middle_of};
use super::tracks::Track;
use super::tuning::CLIMB;
use crate::math::turn_toward;
use crate::sim::combat::{Action, Combat, Swordplay};
use crate::sim::{Button, EventLog, Input, TICK};
use glam::Vec3;
use serde::Serialize;

/// How far the y axis must lean to change track.
const DEPTH_LEAN: f32 = 0.55;
/// Radians a second at which the hero turns.
const TURN: f32 = 24.0;

/// The player's body and hands.
#[derive(Clone, Debug, Serialize)]
pub struct Hero {
    /// How it moves.
    pub body: Climber,
    /// Its combo and its magic.
    pub hands: Swordplay,
    was_jump_down: bool,
}

impl Hero {
    /// A hero with this body, and no magic.
    pub fn new(body: Climber) -> Self {
        Self { body, hands: Swordplay::default(), was_jump_down: false }
    }

    /// Whether it is on stairs or in a lift, where it can neither fight nor be seen.
    pub fn is_between_floors(&self) -> bool {
        self.body.arrival == CLIMB.arrival
    }

    /// Plays a tick of the player's input. The combat tick resolves the hits afterwards.
    pub fn tick(&mut self, word: Input, combat: &mut Combat, building: &mut Building, events: &mut EventLog) {
        let (way, lean) = (word.way(), word.lean());
        let own = &combat.fighters[HERO];
        let ahead = Vec3::X * if lean == 0.0 { own.facing.x } else { lean }.signum();
        let buttons = if self.is_between_floors() { Input::default() } else { word };
        self.hands.tick(buttons, ahead, !self.body.is_crossing(), HERO, combat, events);

        let own = &mut combat.fighters[HERO];
        if own.freeze == 0 {
            // Knock-back follows the track.
            self.body.speed = own.take_knock().map_or(self.body.speed, |knock| knock.length().copysign(knock.x));
            let is_thrown = own.is_thrown();
            let depth = (way.z.abs() > DEPTH_LEAN).then_some(way.z < 0.0);
            let urge = Urge {
                lean: if is_thrown { 0.0 } else { lean },
                depth,
                drive: own.drive().map(|drive| drive.x),
                is_thrown,
            };
            self.body.tick(urge, building, events);
        }
        self.work_doors(word.holds(Button::Jump), combat, building, events);
        self.body.stride(building);

        let own = &mut combat.fighters[HERO];
        own.feet = self.body.walker.feet;
        if self.is_between_floors() {
            own.invulnerability = own.invulnerability.max(CLIMB.arrival);
        }
        if own.action == Action::Ready {
            let across = Vec3::Z * (self.body.track.z() - self.body.z);
            let along = Vec3::X * if self.body.speed.abs() > 0.5 { self.body.speed } else { own.facing.x };
            // While crossing tracks, keep some of the old left or right facing, so that the hero turns back to that
            // side.
            let wanted =
                if self.body.is_crossing() { across.normalize() + 0.4 * along.normalize_or_zero() } else { along };
            own.facing = turn_toward(own.facing, wanted, TURN * TICK).normalize();
        }
    }

    /// A door opens for a hero who goes through it, and the jump button opens or shuts the nearest.
    fn work_doors(&mut self, is_jump_down: bool, combat: &Combat, building: &mut Building, events: &mut EventLog) {
        let is_pressed = !std::mem::replace(&mut self.was_jump_down, is_jump_down) && is_jump_down;
        let (body, column) = (&self.body, column_at(self.body.x));
        let (floor, feet) = (building.floor_mut(body.floor), Some(body.walker.feet));
        if body.is_crossing() && body.z < Track::Middle.z() {
            floor.swing(column, true, feet, combat, events);
        } else if is_pressed && body.track != Track::Front && (middle_of(column) - body.x).abs() < CLIMB.snap {
            floor.swing(column, !floor.storey.is_open(column), feet, combat, events);
        }
        building.hang_doors();
    }
}
