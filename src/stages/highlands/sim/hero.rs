//! The hero: joins the movement body (`Traveller`) to the combat state (`Fighter`).

use super::HERO;
use super::aids::Aids;
use super::events::HighlandsEvent;
use super::traveller::{Traveller, Urge};
use super::tuning::PLUNGE;
use crate::math::{Extremes, across, turn_toward};
use crate::sim::combat::{Action, Attack, Combat, Fighter, Swordplay};
use crate::sim::motion::{Ground, World};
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
    was_strike_down: bool,
}

impl Hero {
    /// A hero with this body, and no magic.
    pub fn new(body: Traveller) -> Self {
        Self { body, hands: Swordplay::with_arts(), was_strike_down: false }
    }

    /// Plays a tick of the player's input. The combat tick resolves the hits afterwards.
    pub fn tick(&mut self, word: Input, combat: &mut Combat, aids: &Aids, world: &World, events: &mut EventLog) {
        let word = if self.body.stagger > 0 { Input::default() } else { word };
        let can_dodge = self.body.walker.ground.supports() && !self.body.is_sliding();
        if !std::mem::replace(&mut self.was_strike_down, word.holds(Button::Strike)) && word.holds(Button::Strike) {
            self.plunge(combat, world, events);
        }
        let word = if self.body.plunge.is_some() { Input::default() } else { word };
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
        self.body.tick(urge, aids, world, events);
        own.feet = self.body.walker.feet;
        self.body.plunge = self.body.plunge.filter(|_| is_in_control);
        if self.body.walker.ground != Ground::Air && self.body.plunge.take().is_some() {
            self.body.velocity = Vec3::ZERO;
            return combat.attack(HERO, Attack::Plunge, events);
        }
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

    /// Starts a plunge, if the hero is well above ground and no enemy is up there to be struck. It homes on one below.
    fn plunge(&mut self, combat: &Combat, world: &World, events: &mut EventLog) {
        let (own, feet) = (&combat.fighters[HERO], self.body.walker.feet);
        let foes = || combat.fighters[HERO + 1..].iter().filter(|foe| foe.is_up() && !foe.is_screened);
        let is_level =
            |foe: &Fighter| foe.feet.y > feet.y - 0.5 && foe.feet.distance(feet) < Attack::Thrust.range() + 1.0;
        let Some(ground) = world.ray(feet, Vec3::NEG_Y, PLUNGE.heights[1]) else { return };
        if ground.distance < PLUNGE.heights[0]
            || own.action != Action::Ready
            || foes().any(is_level)
            || self.body.plunge.is_some()
        {
            return;
        }
        let offsets = foes().filter(|foe| foe.feet.y < feet.y).map(|foe| across(feet, foe.feet));
        let offset = offsets.least_by(|offset| offset.length()).filter(|offset| offset.length() < PLUNGE.homing);
        // It lands just short of its target, and never flies flatter than it falls.
        let short = offset.map_or(Vec3::ZERO, |offset| offset.move_towards(Vec3::ZERO, 1.2));
        self.body.plunge = Some((short / ground.distance).clamp_length_max(1.0) * PLUNGE.speed);
        self.body.wing = None;
        events.raise_own(HighlandsEvent::Plunge);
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
