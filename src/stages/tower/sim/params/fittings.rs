//! The settings of what the hero can use: the building's fixtures, and the spirit's tools.

use crate::sim::combat::tuning::MAGIC_HELD;
use crate::sim::settings::Setting;
use serde::Serialize;

/// What generated floors are fitted with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Fittings {
    pub lamps: f32,
    pub chandeliers: f32,
    pub nooks: f32,
    pub beams: f32,
    pub ledges: f32,
    pub gongs: f32,
    pub vaults: f32,
    pub shortcuts: f32,
}

/// What the spirit starts with, and what its tools do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Kit {
    pub drops: u32,
    pub mist: f32,
}

impl Default for Fittings {
    fn default() -> Self {
        Self {
            lamps: 0.34,
            chandeliers: 0.2,
            nooks: 0.7,
            beams: 0.4,
            ledges: 0.3,
            gongs: 0.15,
            vaults: 0.4,
            shortcuts: 0.3,
        }
    }
}

impl Default for Kit {
    fn default() -> Self {
        Self { drops: 12, mist: 4.0 }
    }
}

impl Fittings {
    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        let chance = |name, value, help| Setting::number(name, value, 0.0..=1.0).help(help);
        vec![
            chance(
                "lamps",
                &mut self.lamps,
                "The share of piers with a light. From about 0.7 there is no dark between.",
            ),
            chance("chandeliers", &mut self.chandeliers, "The chance that a light is a chandelier, from floor 4."),
            chance("nooks", &mut self.nooks, "The chance that a free pier has a hiding place.").label("Hiding places"),
            chance("beams", &mut self.beams, "The chance that a floor has a beam to hang from, from floor 2."),
            chance("ledges", &mut self.ledges, "The chance that a room with two doors is a ledge, from floor 3."),
            chance("gongs", &mut self.gongs, "The chance of a gong, from floor 3. A sentry brings its own."),
            chance("vaults", &mut self.vaults, "The chance that a room with one door is a locked vault, from floor 3."),
            chance("shortcuts", &mut self.shortcuts, "The chance of a dumb waiter or a drain, from floor 6."),
        ]
    }
}

impl Kit {
    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::whole("drops", &mut self.drops, 0..=MAGIC_HELD)
                .label("Drops at first")
                .help("The drops that you start with, which pay for every tool."),
            Setting::number("mist", &mut self.mist, 1.0..=12.0).unit("s").help("How long a mist hides you."),
        ]
    }
}
