//! What a game is made from, and the errors that bad options get.

use super::river::bots::Strength;
use super::river::{self, Opponent};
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
    /// The salmon race.
    River,
    /// The way to the three springs.
    Highlands,
    /// The endless run over the old city.
    Rooftops,
    /// The endless climb past the guards.
    Tower,
}

/// A stage, and its settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum StageParams {
    /// The salmon race.
    River(river::Params),
    /// The way to the three springs.
    Highlands,
    /// The endless run over the old city.
    Rooftops(rooftops::Params),
    /// The endless climb past the guards.
    Tower,
}

/// Checked options for a new game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Options {
    /// The text that the world grows from.
    pub seed: String,
    /// What to play.
    pub params: StageParams,
}

impl Options {
    /// The rooftops as they are by default.
    pub fn rooftops(seed: &str) -> Self {
        Self::rooftops_with(seed, rooftops::Params::default())
    }

    /// The rooftops with these settings.
    pub fn rooftops_with(seed: &str, params: rooftops::Params) -> Self {
        Self { seed: seed.to_owned(), params: StageParams::Rooftops(params) }
    }

    /// The river with these settings.
    pub fn river(seed: &str, params: river::Params) -> Self {
        Self { seed: seed.to_owned(), params: StageParams::River(params) }
    }

    /// The highlands.
    pub fn highlands(seed: &str) -> Self {
        Self { seed: seed.to_owned(), params: StageParams::Highlands }
    }

    /// The tower.
    pub fn tower(seed: &str) -> Self {
        Self { seed: seed.to_owned(), params: StageParams::Tower }
    }

    /// The stage to play.
    pub fn stage(&self) -> StageName {
        match self.params {
            StageParams::River(_) => StageName::River,
            StageParams::Highlands => StageName::Highlands,
            StageParams::Rooftops(_) => StageName::Rooftops,
            StageParams::Tower => StageName::Tower,
        }
    }

    /// Reads `{ stage, seed, players?, params? }`. An error names the field and what it allows.
    pub fn read(options: &Value) -> Result<Self, String> {
        let fields = object("options", options, &["stage", "seed", "players", "params"])?;
        let read_params: fn(Option<&Value>, &Value) -> _ = match fields.get("stage").and_then(Value::as_str) {
            Some("river") => river_params,
            Some("highlands") => |players, params| no_params(players, params, StageParams::Highlands),
            Some("rooftops") => rooftops_params,
            Some("tower") => |players, params| no_params(players, params, StageParams::Tower),
            _ => {
                return Err(refusal(
                    "stage",
                    "\"river\", \"highlands\", \"rooftops\" or \"tower\"",
                    fields.get("stage"),
                ));
            }
        };
        let Some(seed) = fields.get("seed").and_then(Value::as_str).filter(|s| s.chars().count() <= MAX_SEED) else {
            return Err(refusal("seed", &format!("text of at most {MAX_SEED} characters"), fields.get("seed")));
        };
        let params = read_params(fields.get("players"), fields.get("params").unwrap_or(&Value::Object(Map::new())))?;
        Ok(Self { seed: seed.to_owned(), params })
    }
}

fn rooftops_params(players: Option<&Value>, params: &Value) -> Result<StageParams, String> {
    whole("players", players, 1..=1)?;
    let lanes = whole("params.lanes", object("params", params, &["lanes"])?.get("lanes"), rooftops::Params::LANES)?;
    Ok(StageParams::Rooftops(lanes.map_or_else(rooftops::Params::default, |lanes| rooftops::Params { lanes })))
}

fn no_params(players: Option<&Value>, params: &Value, stage: StageParams) -> Result<StageParams, String> {
    whole("players", players, 1..=1)?;
    object("params", params, &[]).map(|_| stage)
}

fn river_params(players: Option<&Value>, params: &Value) -> Result<StageParams, String> {
    let params = object("params", params, &["numEvents", "rival"])?;
    let events = whole("params.numEvents", params.get("numEvents"), river::Params::EVENTS)?;
    let opponent = match (whole("players", players, 1..=2)?, whole("params.rival", params.get("rival"), 0..=3)?) {
        (Some(2), Some(1..)) => {
            return Err(refusal("params.rival", "0 when there are two players", params.get("rival")));
        }
        (Some(2), _) => Some(Opponent::Player),
        (_, Some(rival @ 1..)) => {
            Some(Opponent::Rival([Strength::Gentle, Strength::Keen, Strength::Fierce][rival - 1]))
        }
        _ => None,
    };
    let events = events.map_or(river::Params::default().events, |events| events as u32);
    Ok(StageParams::River(river::Params { events, opponent }))
}

fn object<'a>(name: &str, value: &'a Value, keys: &[&str]) -> Result<&'a Map<String, Value>, String> {
    let allowed = if keys.is_empty() { "none".to_owned() } else { keys.join(", ") };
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
