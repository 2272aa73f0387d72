//! What a game is made from, and the errors that bad options get.

use super::rooftops;
use serde::Serialize;
use serde_json::{Map, Value};
use std::ops::RangeInclusive;

/// The most characters in a seed.
const MAX_SEED: usize = 256;

/// A stage that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum StageName {
    /// The endless run over the old city.
    Rooftops,
}

/// Checked options for a new game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Options {
    /// The stage to play.
    pub stage: StageName,
    /// The text that the world grows from.
    pub seed: String,
    /// The generator's settings.
    pub params: rooftops::Params,
}

impl Options {
    /// The rooftops as they are by default.
    pub fn rooftops(seed: &str) -> Self {
        Self { stage: StageName::Rooftops, seed: seed.to_owned(), params: rooftops::Params::default() }
    }

    /// Reads `{ stage, seed, players?, params? }`. An error names the field and what it allows.
    pub fn read(options: &Value) -> Result<Self, String> {
        let fields = object("options", options, &["stage", "seed", "players", "params"])?;
        if fields.get("stage").and_then(Value::as_str) != Some("rooftops") {
            return Err(refusal("stage", "\"rooftops\"", fields.get("stage")));
        }
        let Some(seed) = fields.get("seed").and_then(Value::as_str).filter(|s| s.chars().count() <= MAX_SEED) else {
            return Err(refusal("seed", &format!("text of at most {MAX_SEED} characters"), fields.get("seed")));
        };
        whole("players", fields.get("players"), 1..=1)?;

        let mut read = Self::rooftops(seed);
        if let Some(params) = fields.get("params") {
            let params = object("params", params, &["lanes"])?;
            if let Some(lanes) = whole("params.lanes", params.get("lanes"), rooftops::Params::LANES)? {
                read.params.lanes = lanes;
            }
        }
        Ok(read)
    }
}

fn object<'a>(name: &str, value: &'a Value, keys: &[&str]) -> Result<&'a Map<String, Value>, String> {
    let allowed = keys.join(", ");
    let fields = value.as_object().ok_or_else(|| refusal(name, &format!("an object ({allowed})"), Some(value)))?;
    match fields.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(key) => Err(format!("{name} has no field \"{}\"; it allows {allowed}", shortened(key))),
        None => Ok(fields),
    }
}

fn whole(name: &str, value: Option<&Value>, range: RangeInclusive<usize>) -> Result<Option<usize>, String> {
    let Some(value) = value else { return Ok(None) };
    let (low, high) = (*range.start(), *range.end());
    let found = range.into_iter().find(|n| value.as_f64() == Some(*n as f64));
    let allowed = if low == high { low.to_string() } else { format!("a whole number from {low} to {high}") };
    found.map(Some).ok_or_else(|| refusal(name, &allowed, Some(value)))
}

fn refusal(name: &str, allowed: &str, given: Option<&Value>) -> String {
    match given {
        Some(value) => format!("{name} must be {allowed}, not {}", shortened(&value.to_string())),
        None => format!("{name} is missing; it must be {allowed}"),
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
