//! Turns a player's buttons into blows, spells and dodges.

use super::tuning::{CHARGE, COMBO, DODGE, MAGIC_HELD, PARRY, SPELL_COST};
use super::{Action, Attack, Combat, Fighter};
use crate::sim::{Button, Event, EventLog, Input, Ticks};
use glam::Vec3;
use serde::Serialize;

/// What a press asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Wish {
    Dodge,
    Parry,
    Cast,
    Strike,
    Cleave,
}

/// The player's presses, combo and magic.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Swordplay {
    /// Drops held, which spells spend.
    pub magic: u32,
    /// Whether the parry and the cleave are among its moves.
    has_arts: bool,
    /// Ticks for which `Strike` has been held toward a cleave.
    held: Ticks,
    last_word: Input,
    /// The input buffer: the latest press not yet acted on, and the ticks until it expires.
    wish: Option<(Wish, Ticks)>,
    /// The next blow of the combo, and the ticks left in its window.
    chain: Option<(Attack, Ticks)>,
    /// Ticks of dodge cooldown left.
    rest: Ticks,
}

impl Swordplay {
    /// Hands that also parry and cleave.
    pub fn with_arts() -> Self {
        Self { has_arts: true, ..Self::default() }
    }

    /// How far a cleave is charged, from 0 to 1.
    pub fn charge(&self) -> f32 {
        (self.held as f32 / CHARGE as f32).min(1.0)
    }

    /// Adds drops to the magic, as far as they fit.
    pub fn refill(&mut self, drops: u32) {
        self.magic = (self.magic + drops).min(MAGIC_HELD);
    }

    /// Whether the magic will pay for a spell.
    pub fn can_cast(&self) -> bool {
        self.magic >= SPELL_COST
    }

    /// Spells that the magic will pay for, with the part of the next.
    pub fn spells(&self) -> f32 {
        self.magic as f32 / SPELL_COST as f32
    }

    /// Reads a tick's word for `fighter`. `way` is where the player points, and zero for nowhere.
    pub fn tick(
        &mut self,
        word: Input,
        way: Vec3,
        can_dodge: bool,
        fighter: usize,
        combat: &mut Combat,
        events: &mut EventLog,
    ) {
        let may_parry = || self.has_arts && way == Vec3::ZERO && combat.target_of(fighter, PARRY.wary).is_some();
        let is_pressed = |button| word.holds(button) && !self.last_word.holds(button);
        let wish = match () {
            _ if is_pressed(Button::Duck) => Some(if may_parry() { Wish::Parry } else { Wish::Dodge }),
            _ if is_pressed(Button::Cast) => Some(Wish::Cast),
            _ if is_pressed(Button::Strike) => Some(Wish::Strike),
            _ => (self.held >= CHARGE && !word.holds(Button::Strike)).then_some(Wish::Cleave),
        };
        (self.wish, self.last_word) = (wish.map(|wish| (wish, COMBO.buffer)).or(self.wish), word);
        self.held = if self.has_arts && word.holds(Button::Strike) { self.held.saturating_add(1) } else { 0 };
        if self.held == CHARGE {
            events.raise(Event::Charged);
        }
        let own = &mut combat.fighters[fighter];
        if own.freeze > 0 {
            return;
        }
        self.rest = self.rest.saturating_sub(1);
        (self.wish, self.chain) = (count_down(self.wish), count_down(self.chain));
        let Some((wish, _)) = self.wish.filter(|(wish, _)| self.allows(*wish, own, can_dodge)) else { return };
        self.wish = None;
        own.facing = way.normalize_or(own.facing);
        match wish {
            Wish::Parry => {
                own.begin(Action::Parry);
                self.chain = None;
                events.raise(Event::Guard);
            }
            Wish::Cleave => {
                self.chain = None;
                combat.attack(fighter, Attack::Cleave, events);
            }
            Wish::Dodge => {
                own.begin(Action::Dodge);
                (self.rest, self.chain) = (DODGE.length + DODGE.rest, None);
                events.raise(Event::Dodge);
            }
            Wish::Cast if !self.can_cast() => events.raise(Event::Fizzle),
            Wish::Cast => {
                self.magic -= SPELL_COST;
                combat.attack(fighter, Attack::Spell, events);
            }
            Wish::Strike => {
                let blow = self.chain.map_or(Attack::Thrust, |(blow, _)| blow);
                self.chain = after(blow).map(|next| (next, blow.length() + COMBO.memory));
                combat.attack(fighter, blow, events);
            }
        }
    }

    /// A dodge or a parry cuts any attack short. An attack waits for the last one to link, and a whirl to end.
    fn allows(&self, wish: Wish, own: &Fighter, can_dodge: bool) -> bool {
        match own.action {
            Action::Dodge | Action::Parry | Action::HitStun | Action::Fallen => false,
            _ if wish == Wish::Dodge => can_dodge && self.rest == 0,
            _ if wish == Wish::Parry => can_dodge,
            Action::Attack(attack) => attack != Attack::Whirl && own.ticks >= attack.midpoint() + COMBO.link,
            Action::Ready => true,
        }
    }
}

fn after(blow: Attack) -> Option<Attack> {
    match blow {
        Attack::Thrust => Some(Attack::Sweep),
        Attack::Sweep => Some(Attack::Whirl),
        _ => None,
    }
}

fn count_down<T>(timed: Option<(T, Ticks)>) -> Option<(T, Ticks)> {
    timed.and_then(|(what, left)| Some((what, left.checked_sub(1)?)))
}
