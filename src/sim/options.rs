//! What a game is made from, and the errors that bad options get.

use super::river::bots::Strength;
use super::river::{self, Opponent};
use super::{journey, rooftops};
use serde::Serialize;
use serde_json::{Map, Value};
use std::ops::RangeInclusive;

/// The most characters in a seed.
const MAX_SEED: usize = 256;

/// The most ticks, deaths or points that a journey is continued with.
const MAX_COUNT: usize = 1_000_000_000;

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
    /// All four, from dawn to night.
    Journey,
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
    /// All four, from dawn to night.
    Journey(journey::Params),
}

/// Checked options for a new game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Options {
    /// The text that the world grows from.
    pub seed: String,
    /// What to play.
    pub params: StageParams,
    /// Whether it is the easier mode.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_easy: bool,
}

impl Options {
    /// A game of the usual difficulty.
    pub fn of(seed: &str, params: StageParams) -> Self {
        Self { seed: seed.to_owned(), params, is_easy: false }
    }

    /// The journey, from its start.
    pub fn journey(seed: &str) -> Self {
        Self::of(seed, StageParams::Journey(journey::Params::default()))
    }
    /// The rooftops as they are by default.
    pub fn rooftops(seed: &str) -> Self {
        Self::rooftops_with(seed, rooftops::Params::default())
    }

    /// The rooftops with these settings.
    pub fn rooftops_with(seed: &str, params: rooftops::Params) -> Self {
        Self::of(seed, StageParams::Rooftops(params))
    }

    /// The river with these settings.
    pub fn river(seed: &str, params: river::Params) -> Self {
        Self::of(seed, StageParams::River(params))
    }

    /// The highlands.
    pub fn highlands(seed: &str) -> Self {
        Self::of(seed, StageParams::Highlands)
    }

    /// The tower.
    pub fn tower(seed: &str) -> Self {
        Self::of(seed, StageParams::Tower)
    }

    /// The stage to play.
    pub fn stage(&self) -> StageName {
        match self.params {
            StageParams::River(_) => StageName::River,
            StageParams::Highlands => StageName::Highlands,
            StageParams::Rooftops(_) => StageName::Rooftops,
            StageParams::Tower => StageName::Tower,
            StageParams::Journey(_) => StageName::Journey,
        }
    }

    /// Reads `{ stage, seed, players?, params?, easy? }`. An error names the field and what it allows.
    pub fn read(options: &Value) -> Result<Self, String> {
        let fields = object("options", options, &["stage", "seed", "players", "params", "easy"])?;
        let read_params: fn(Option<&Value>, &Value) -> _ = match fields.get("stage").and_then(Value::as_str) {
            Some("river") => river_params,
            Some("highlands") => |players, params| no_params(players, params, StageParams::Highlands),
            Some("journey") => journey_params,
            Some("rooftops") => rooftops_params,
            Some("tower") => |players, params| no_params(players, params, StageParams::Tower),
            _ => {
                return Err(refusal(
                    "stage",
                    "\"river\", \"highlands\", \"rooftops\", \"tower\" or \"journey\"",
                    fields.get("stage"),
                ));
            }
        };
        let Some(seed) = fields.get("seed").and_then(Value::as_str).filter(|s| s.chars().count() <= MAX_SEED) else {
            return Err(refusal("seed", &format!("text of at most {MAX_SEED} characters"), fields.get("seed")));
        };
        let params = read_params(fields.get("players"), fields.get("params").unwrap_or(&Value::Object(Map::new())))?;
        let easy = fields.get("easy").map_or(Some(false), Value::as_bool);
        Ok(Self {
            is_easy: easy.ok_or_else(|| refusal("easy", "true or false", fields.get("easy")))?,
            ..Self::of(seed, params)
        })
    }
}

fn rooftops_params(players: Option<&Value>, params: &Value) -> Result<StageParams, String> {
    whole("players", players, 1..=1)?;
    let lanes = whole("params.lanes", object("params", params, &["lanes"])?.get("lanes"), rooftops::Params::LANES)?;
    Ok(StageParams::Rooftops(lanes.map_or_else(rooftops::Params::default, |lanes| rooftops::Params { lanes })))
}

fn journey_params(players: Option<&Value>, params: &Value) -> Result<StageParams, String> {
    whole("players", players, 1..=1)?;
    let params = object("params", params, &["splits", "deaths", "score"])?;
    let count = |name: &str| {
        whole(&format!("params.{name}"), params.get(name), 0..=MAX_COUNT).map(|count| count.unwrap_or(0) as u32)
    };
    let mut reached = journey::Params { deaths: count("deaths")?, score: count("score")?, ..Default::default() };
    if let Some(given) = params.get("splits") {
        let splits = serde_json::from_value::<Vec<u32>>(given.clone()).ok().filter(|splits| {
            splits.len() < journey::LEGS
                && splits.is_sorted_by(|a, b| a < b)
                && splits.iter().all(|split| (1..=MAX_COUNT as u32).contains(split))
        });
        let splits = splits.ok_or_else(|| refusal("params.splits", "up to three rising tick counts", Some(given)))?;
        reached.splits[..splits.len()].copy_from_slice(&splits);
    }
    Ok(StageParams::Journey(reached))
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
    let found =
        value.as_f64().filter(|n| n.fract() == 0.0 && (low as f64..=high as f64).contains(n)).map(|n| n as usize);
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
