//! The settings of the river: who races, and on what.

use super::bots::Strength;
use super::course::Recipe;
use crate::sim::settings::{BuiltIn, Correction, Count, Setting, Tunable};
use serde::Serialize;
use serde_json::json;

/// Who races, and on what.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Params {
    /// What the course is made from.
    pub recipe: Recipe,
    /// The second salmon, if there is one.
    pub opponent: Option<Opponent>,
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
        Self { recipe: Recipe { events, ..Recipe::default() }, opponent }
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
    fn settings(&mut self) -> Vec<Setting<'_>> {
        let mut settings = self.recipe.settings();
        let rival = Setting::whole("rival", &mut self.opponent, 0..=3).label("Rival's strength");
        settings.insert(2, rival.help("A bot to race: none, gentle, keen or fierce."));
        settings
    }

    fn mend(&mut self) -> Vec<Correction> {
        self.recipe.mend()
    }

    fn presets() -> Vec<BuiltIn> {
        let serpent = json!([[0, 0], [0.1, 1], [0.3, -1], [0.5, 1], [0.7, -1], [0.9, 1], [1, 0]]);
        let stairs = json!([[0, 0], [0.15, 0], [0.35, 0.4], [0.5, 0.45], [0.8, 0.95], [1, 1]]);
        let presets = [
            ("One meander", json!({ "generate": "meander" })),
            ("The whole race", json!({})),
            (
                "Serpent canyon",
                json!({ "generate": "gorge", "rival": 2, "ends": { "startWidth": 12, "endWidth": 12 }, "gorge": {
                    "line": {
                        "length": 400, "knots": 21, "horizontal": serpent, "horizontalStrength": 44,
                        "vertical": stairs, "verticalStrength": 16,
                    },
                    "bed": { "chunks": 16, "widths": [8, 10, 14] }, "life": { "rocks": 10, "trees": 1.5 },
                } }),
            ),
            (
                "Chain of lakes",
                json!({ "generate": "deepReach", "deepReach": {
                    "line": { "length": 360, "knots": 7, "horizontalStrength": 24 },
                    "bed": { "chunks": 9, "subchunks": 16, "widths": [10, 48], "depths": [2.5, 7], "flow": 1, "walls": 0.1 },
                    "life": { "rocks": 14, "bears": 4 },
                } }),
            ),
            (
                "Bear country",
                json!({
                    "numEvents": 4, "calmRivers": 0, "eagle": false,
                    "events": { "falls": false, "rapids": false, "bridge": false, "logJam": false },
                    "generators": { "meander": false, "gorge": false, "deepReach": false },
                    "shallows": { "line": { "length": 170 }, "life": { "bears": 8, "rocks": 8 } },
                }),
            ),
            (
                "Salmon ladder",
                json!({
                    "numEvents": 6, "rival": 2,
                    "events": { "ford": false, "rapids": false, "bridge": false, "logJam": false },
                    "generators": { "meander": false, "shallows": false, "deepReach": false },
                    "gorge": { "line": { "length": 85, "spread": 5, "knots": 5, "verticalStrength": 6 }, "bed": { "chunks": 5 } },
                }),
            ),
        ];
        presets.map(|(name, params)| BuiltIn { name, params }).into()
    }
}
