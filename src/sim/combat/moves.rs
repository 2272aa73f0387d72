//! The hero's moves in a fight, as a stage's contents list them.

use super::{Attack, HERO};
use crate::sim::Event;

/// Their names.
pub const MOVES: [&str; 3] = ["strike", "cast", "roll"];

/// The one that an event shows the hero to have made, if any.
pub fn move_of<Own>(event: Event<Own>) -> Option<&'static str> {
    let [strike, cast, roll] = MOVES;
    match event {
        Event::WindUp { fighter: HERO, attack: Attack::Spell } => Some(cast),
        Event::WindUp { fighter: HERO, .. } => Some(strike),
        Event::Dodge => Some(roll),
        _ => None,
    }
}
