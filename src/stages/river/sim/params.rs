//! The settings of the river: who races, and on what.

use super::bots::Strength;
use super::course::Recipe;
use crate::sim::settings::{Correction, Count, Setting, Tunable, refusal};
use serde::Serialize;
use serde_json::Value;

/// Who races, and on what.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Params {
    /// What the course is made from.
    pub recipe: Recipe,
    /// The second salmon, if there is one.
    pub opponent: Option<Opponent>,
    /// Whether wild salmon make the race up to eight.
    pub has_field: bool,
}

/// Who swims the second salmon.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Opponent {
    /// A second player.
    Player,
    /// A bot.
    Rival(Strength),
}

impl Params {
    /// The usual rivers, with this many events.
    pub fn of(events: u32, opponent: Option<Opponent>) -> Self {
        Self { recipe: Recipe { events, ..Recipe::default() }, opponent, has_field: false }
    }
}

impl Count for Option<Opponent> {
    fn get(&self) -> u32 {
        if let Some(Opponent::Rival(strength)) = self { *strength as u32 + 1 } else { 0 }
    }

    fn set(&mut self, count: u32) {
        let strengths = [Strength::Gentle, Strength::Keen, Strength::Fierce];
        *self = count.checked_sub(1).map(|rival| Opponent::Rival(strengths[rival as usize]));
    }
}

impl Tunable for Params {
    const PRESETS: &str = include_str!("presets.json");
    const SEATS: u32 = 2;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let mut settings = self.recipe.settings();
        let rival = Setting::whole("rival", &mut self.opponent, 0..=3).label("Rival's strength");
        settings.insert(2, rival.help("A bot to race: none, gentle, keen or fierce."));
        let field = Setting::flag("field", &mut self.has_field).label("Field of eight");
        settings.insert(3, field.help("Whether wild salmon make the race up to eight, with places."));
        settings
    }

    fn mend(&mut self) -> Vec<Correction> {
        self.recipe.mend()
    }

    fn seat(&mut self, people: u32, given: &Value) -> Result<(), String> {
        if people == 2 && self.opponent.replace(Opponent::Player).is_some() {
            return Err(refusal("params.rival", "0 when there are two players", given.get("rival")));
        }
        Ok(())
    }

    fn seated(&self) -> u32 {
        if self.opponent == Some(Opponent::Player) { 2 } else { 1 }
    }

    fn standard(&self) -> Self {
        Self { opponent: self.opponent, has_field: self.has_field, ..Self::default() }
    }
}
