//! Turns a player's buttons into blows, spells and dodges.

use super::tuning::{COMBO, DODGE, MAGIC_HELD, SPELL_COST};
use super::{Action, Attack, Combat, Fighter};
use crate::sim::{Button, Event, EventLog, Input, Ticks};
use glam::Vec3;
use serde::Serialize;

/// The player's presses, combo and magic.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Swordplay {
    /// Drops held, which spells spend.
    pub magic: u32,
    last_word: Input,
    /// The input buffer: the latest press not yet acted on, and the ticks until it expires.
    wish: Option<(Button, Ticks)>,
    /// The next blow of the combo, and the ticks left in its window.
    chain: Option<(Attack, Ticks)>,
    /// Ticks of dodge cooldown left.
    rest: Ticks,
}

impl Swordplay {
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
        let is_pressed = |button: &Button| word.holds(*button) && !self.last_word.holds(*button);
        let pressed = [Button::Duck, Button::Cast, Button::Strike].into_iter().find(is_pressed);
        self.wish = pressed.map(|button| (button, COMBO.buffer)).or(self.wish);
        self.last_word = word;
        let own = &mut combat.fighters[fighter];
        if own.freeze > 0 {
            return;
        }
        self.rest = self.rest.saturating_sub(1);
        (self.wish, self.chain) = (count_down(self.wish), count_down(self.chain));
        let Some((button, _)) = self.wish.filter(|(button, _)| self.allows(*button, own, can_dodge)) else { return };
        self.wish = None;
        own.facing = way.normalize_or(own.facing);
        match button {
            Button::Duck => {
                own.begin(Action::Dodge);
                (self.rest, self.chain) = (DODGE.length + DODGE.rest, None);
                events.raise(Event::Dodge);
            }
            Button::Cast if !self.can_cast() => events.raise(Event::Fizzle),
            Button::Cast => {
                self.magic -= SPELL_COST;
                combat.attack(fighter, Attack::Spell, events);
            }
            _ => {
                let blow = self.chain.map_or(Attack::Thrust, |(blow, _)| blow);
                self.chain = after(blow).map(|next| (next, blow.length() + COMBO.memory));
                combat.attack(fighter, blow, events);
            }
        }
    }

    /// A dodge cuts any attack short. An attack waits for the last one to link, and a whirl to end.
    fn allows(&self, button: Button, own: &Fighter, can_dodge: bool) -> bool {
        match own.action {
            Action::Dodge | Action::HitStun | Action::Fallen => false,
            _ if button == Button::Duck => can_dodge && self.rest == 0,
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
