//! The journey's `params`, which continue it.

use super::LEGS;
use crate::sim::settings::{Correction, GameParams, object, refusal, whole};
use crate::sim::{Charm, Charms, Ticks};
use serde::Serialize;
use serde_json::Value;

/// The most ticks, deaths, points or drops that a journey is continued with.
const MAX_COUNT: u32 = 1_000_000_000;

/// How far a journey has got: what is saved after each stage, and what a continued journey starts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Params {
    /// The ticks of play at the end of each stage that is done, and zero for the rest.
    pub splits: [Ticks; LEGS],
    /// Lives lost in those stages.
    pub deaths: u32,
    /// Points earned in them.
    pub score: u32,
    /// The charms that were bought in them.
    pub charms: Charms,
    /// The drops that were left.
    pub purse: u32,
}

impl Params {
    /// The splits of the stages that are done.
    pub fn done(&self) -> &[Ticks] {
        &self.splits[..self.splits.iter().take_while(|split| **split > 0).count()]
    }
}

impl GameParams for Params {
    fn review(given: &Value, _players: u32) -> Result<(Self, Vec<Correction>), String> {
        let params = object("params", given, &["splits", "deaths", "score", "charms", "purse"])?;
        let count = |name: &str| {
            whole(&format!("params.{name}"), params.get(name), 0..=MAX_COUNT).map(Option::unwrap_or_default)
        };
        let (deaths, score, purse) = (count("deaths")?, count("score")?, count("purse")?);
        let mut reached = Self { deaths, score, purse, ..Default::default() };
        if let Some(given) = params.get("charms") {
            let charms = given.as_array().and_then(|ids| ids.iter().map(|id| Charm::named(id.as_str()?)).collect());
            reached.charms = charms.ok_or_else(|| refusal("params.charms", "a list of charms' ids", Some(given)))?;
        }
        if let Some(given) = params.get("splits") {
            let splits = serde_json::from_value::<Vec<u32>>(given.clone()).ok().filter(|splits| {
                splits.len() < LEGS
                    && splits.is_sorted_by(|a, b| a < b)
                    && splits.iter().all(|split| (1..=MAX_COUNT).contains(split))
            });
            let splits =
                splits.ok_or_else(|| refusal("params.splits", "up to three rising tick counts", Some(given)))?;
            reached.splits[..splits.len()].copy_from_slice(&splits);
        }
        Ok((reached, Vec::new()))
    }

    fn are_standard(&self) -> bool {
        true
    }
}
