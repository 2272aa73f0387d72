//! The field: the wild salmon that a player races. Each presses input words, and has only a player's powers.

use super::bots::{Manner, Spending};
use super::events::cause;
use super::{Racer, River};
use crate::sim::{Cause, Input};

/// Metres ahead of every player from which one of the field saves its strength, and from which it dawdles.
const EASING: [f32; 2] = [12.0, 28.0];
/// Metres behind every player from which it swims its hardest.
const CHASING: f32 = 12.0;

/// One of the field.
pub struct Character {
    /// What it is called.
    pub name: &'static str,
    /// How it races.
    pub manner: Manner,
    /// What it takes no notice of, until it has been caught once.
    pub blind_to: Cause,
}

const PLAIN: Manner = Manner::SAFE;

/// In the order in which they start, from the back. The seals follow the first two.
pub const CHARACTERS: [Character; 7] = [
    Character { name: "Dab", manner: Manner { aside: 0.7, ..PLAIN }, blind_to: cause::SEAL },
    Character { name: "Parr", manner: Manner { aside: -0.7, takes_forks: true, ..PLAIN }, blind_to: cause::SEAL },
    Character {
        name: "Kype",
        manner: Manner { barges: true, spending: Spending::Dashes, ..PLAIN },
        blind_to: cause::HERON,
    },
    Character { name: "Kelt", manner: Manner { reads_water: true, ..PLAIN }, blind_to: cause::HOOK },
    Character {
        name: "Grilse",
        manner: Manner { takes_forks: true, spending: Spending::Dashes, aside: 0.4, ..PLAIN },
        blind_to: cause::BEAR,
    },
    Character {
        name: "Smolt",
        manner: Manner { spending: Spending::Leaps, tuck: Some(14.0), aside: -0.4, ..PLAIN },
        blind_to: cause::EAGLE,
    },
    Character {
        name: "Silver",
        manner: Manner { takes_forks: true, reads_water: true, tuck: Some(14.0), spending: Spending::Dashes, ..PLAIN },
        blind_to: cause::OLD_BEAR,
    },
];

impl Character {
    /// Its input for this tick. It races the players, so it tries harder behind them than in front.
    pub fn input(&self, river: &River, racer: &Racer) -> Input {
        let leads = || river.contenders().iter().map(|other| racer.fish.distance() - other.fish.distance());
        let (least, most) = (leads().fold(f32::MAX, f32::min), leads().fold(f32::MIN, f32::max));
        let manner = if least > EASING[0] {
            Manner { spending: Spending::Nothing, dawdles: least > EASING[1], ..self.manner }
        } else if most < -CHASING {
            Manner { reads_water: true, tuck: Some(14.0), ..self.manner }
        } else {
            self.manner
        };
        manner.input(river, racer, (racer.deaths == 0).then_some(self.blind_to).as_slice())
    }
}
