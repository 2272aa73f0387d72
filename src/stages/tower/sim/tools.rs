//! The spirit's tools. `Duck` and `Cast` each have two meanings, by whether they are tapped or held.

use super::events::TowerEvent;
use super::tuning::{CLIMB, TOOLS};
use crate::sim::combat::{Fighter, Swordplay};
use crate::sim::{Button, Event, EventLog, Input, Ticks};
use glam::Vec3;
use serde::Serialize;

/// What is so round the hero, as far as that changes what its buttons do.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    /// Whether it is hunted, so that `Duck` rolls the moment that it is pressed.
    pub is_hunted: bool,
    /// Whether an enemy stands to be hit by a spell, so that a tap of `Cast` is that and not a throw.
    pub has_quarry: bool,
    /// Where a drop that is thrown now would land.
    pub aim: Vec3,
    /// How long a mist lasts.
    pub mist: Ticks,
}

/// A drop in the air.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Throw {
    /// Where it left the hand.
    pub from: Vec3,
    /// Where it lands.
    pub to: Vec3,
    /// Ticks that it has flown.
    pub age: Ticks,
}

/// The tools in use.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tools {
    /// Ticks for which a mist will still hide the hero.
    pub mist: Ticks,
    /// The drop in the air.
    pub thrown: Option<Throw>,
    /// Whether the hero keeps low and quiet: `Duck` is held, or the stick leans only a little.
    pub is_sneaking: bool,
    /// Whether its run makes no sound.
    pub is_muffled: bool,
    /// Ticks for which `Duck` has been held.
    ducked: Ticks,
    /// Ticks for which `Cast` has been held.
    gathered: Ticks,
}

impl Tools {
    /// How near a held `Cast` is to raising a mist, from 0 to 1. It is zero again once it has.
    pub fn gathering(&self) -> f32 {
        if self.gathered < TOOLS.hold { self.gathered as f32 / TOOLS.hold as f32 } else { 0.0 }
    }

    /// Reads a tick's word, and pays from `hands` for what it asks. Returns the word for the swordplay.
    pub fn read(
        &mut self,
        word: Input,
        situation: Situation,
        own: &Fighter,
        hands: &mut Swordplay,
        events: &mut EventLog,
    ) -> Input {
        let count = |held: &mut Ticks, button| {
            std::mem::replace(held, if word.holds(button) { held.saturating_add(1) } else { 0 })
        };
        let (ducked, gathered) = (count(&mut self.ducked, Button::Duck), count(&mut self.gathered, Button::Cast));
        self.is_sneaking = self.ducked > 0 || (word.lean() != 0.0 && word.way().length() < CLIMB.run_lean);
        self.mist = if own.threat().is_some() { 0 } else { self.mist.saturating_sub(1) };

        let mut sword = word.without(Button::Duck).without(Button::Cast);
        let is_tapped = self.ducked == 0 && (1..=TOOLS.tap).contains(&ducked);
        if situation.is_hunted && self.ducked == 1 {
            // It is no tap any more, whenever it ends.
            (sword, self.ducked) = (sword.with(Button::Duck), TOOLS.tap + 1);
        } else if is_tapped {
            sword = sword.with(Button::Duck);
        }
        let is_let_go = self.gathered == 0 && (1..TOOLS.hold).contains(&gathered);
        if self.gathered == TOOLS.hold && pay(hands, TOOLS.mist, events) {
            self.mist = situation.mist;
            events.raise_own(TowerEvent::Mist);
        } else if is_let_go && situation.has_quarry && hands.can_cast() {
            sword = sword.with(Button::Cast);
        } else if is_let_go && self.thrown.is_none() && !own.is_thrown() && pay(hands, TOOLS.throw, events) {
            self.thrown = Some(Throw { from: own.chest(), to: situation.aim, age: 0 });
            events.raise_own(TowerEvent::Throw);
        }
        sword
    }

    /// Moves the drop in the air on. Returns where it lands, when it does.
    pub fn fly(&mut self) -> Option<Vec3> {
        self.thrown.iter_mut().for_each(|throw| throw.age += 1);
        self.thrown.take_if(|throw| throw.age >= TOOLS.flight).map(|throw| throw.to)
    }
}

/// Spends drops, or fizzles for want of them. Says which.
pub fn pay(hands: &mut Swordplay, drops: u32, events: &mut EventLog) -> bool {
    let left = hands.magic.checked_sub(drops);
    match left {
        Some(left) => hands.magic = left,
        None => events.raise(Event::Fizzle),
    }
    left.is_some()
}
