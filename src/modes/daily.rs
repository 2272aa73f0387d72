//! The daily: on each date's seed, one stage has a charm and a drought of the day, and a target.

use crate::math::Seed;
use crate::sim::{Charm, Charms, Drought, Modifiers, TICK_RATE};

/// Each stage in its turn, the droughts that tell in it, and its target: ticks, points or a floor.
const TURNS: [(&str, &[Drought], u32); 4] = [
    ("river", &[Drought::LowWater], 200 * TICK_RATE),
    ("highlands", &[Drought::Brittle, Drought::Evaporation], 200 * TICK_RATE),
    ("rooftops", &[Drought::Scorch], 12_000),
    ("tower", &[Drought::Brittle, Drought::Evaporation, Drought::SpringTide], 12),
];

/// One day's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The stage that is played.
    pub stage: &'static str,
    /// What the player is given.
    pub charm: Charm,
    /// What they are up against.
    pub drought: Drought,
    /// The result to reach, in the stage's measure.
    pub target: u32,
}

impl Daily {
    /// The game of the day that a seed such as `daily-2026-12-25` names.
    pub fn of(seed: &str) -> Option<Self> {
        let date = seed.strip_prefix("daily-").filter(|date| date.len() == "YYYY-MM-DD".len())?;
        let number = |place| date.get(place).and_then(|digits: &str| digits.parse::<usize>().ok());
        // No two days running have the same stage, whatever the length of the month.
        let (month, day) = (number(5..7)?, number(8..10)?);
        let before = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334].get(month.checked_sub(1)?)?;
        let year = number(0..4)?;
        let leap_days = (year + usize::from(month > 2)).div_ceil(4);
        let (stage, droughts, target) = TURNS[(year + leap_days + before + day) % TURNS.len()];
        let mut random = Seed::from_text(seed).stream("daily", 0);
        Some(Self { stage, charm: random.pick(&Charm::of(stage)), drought: random.pick(droughts), target })
    }

    /// Its rules.
    pub fn modifiers(self) -> Modifiers {
        Modifiers::default().wearing(Charms::default().with(self.charm)).under(self.drought)
    }
}
