//! The hero: joins the movement body (`Traveller`) to the combat state (`Fighter`).

use super::HERO;
use super::traveller::{Traveller, Urge};
use super::wing::Updraft;
use crate::math::turn_toward;
use crate::sim::combat::{Action, Combat, Swordplay};
use crate::sim::motion::World;
use crate::sim::{Button, EventLog, Input, TICK};
use glam::Vec3;
use serde::Serialize;

/// Metres a second at which the hero is squeezed out of a warden, for each metre inside it.
const SQUEEZE: f32 = 10.0;

/// The player's body and hands.
#[derive(Clone, Debug, Serialize)]
pub struct Hero {
    /// How it moves.
    pub body: Traveller,
    /// Its combo and its magic.
    pub hands: Swordplay,
}

impl Hero {
    /// Plays a tick of the player's input. The combat tick resolves the hits afterwards.
    pub fn tick(
        &mut self,
        word: Input,
        combat: &mut Combat,
        updrafts: &[Updraft],
        world: &World,
        events: &mut EventLog,
    ) {
        let word = if self.body.stagger > 0 { Input::default() } else { word };
        let can_dodge = self.body.walker.ground.supports() && !self.body.is_sliding();
        self.hands.tick(word, word.way(), can_dodge, HERO, combat, events);
        if combat.fighters[HERO].freeze > 0 {
            self.body.note_jump(word.holds(Button::Jump));
            return self.body.hold_still(world);
        }
        self.keep_out_of_wardens(combat);

        let own = &mut combat.fighters[HERO];
        self.body.velocity = own.take_knock().unwrap_or(self.body.velocity);
        let is_in_control = !own.is_thrown();
        let urge = Urge {
            way: if is_in_control { word.way() } else { Vec3::ZERO },
            jump: is_in_control && word.holds(Button::Jump),
            duck: is_in_control && word.holds(Button::Duck),
            drive: own.drive(),
            is_busy: !matches!(own.action, Action::Ready | Action::Dodge),
            facing: own.facing,
        };
        self.body.tick(urge, updrafts, world, events);
        own.feet = self.body.walker.feet;
        // A jump or a wall ends a roll.
        if own.action == Action::Dodge && (self.body.walker.rise > 0.0 || self.body.stagger > 0) {
            own.begin(Action::Ready);
        }
        if own.action == Action::Ready {
            let is_carried = self.body.wing.is_some() || self.body.is_sliding();
            let turn = self.body.movement.run.turn * TICK;
            own.facing = turn_toward(own.facing, if is_carried { self.body.velocity } else { urge.way }, turn);
        }
    }

    /// Pushes the hero out of any warden that it overlaps, unless it is rolling.
    fn keep_out_of_wardens(&mut self, combat: &Combat) {
        if combat.fighters[HERO].action != Action::Dodge {
            for (out, depth) in combat.crowding(HERO, 0.0) {
                self.body.velocity += out * (depth * SQUEEZE - self.body.velocity.dot(out)).max(0.0);
            }
        }
    }
}
