//! What a game is made from, and the errors that bad options get.

use super::river::{self, Opponent};
use super::settings::{Correction, Tunable, object, refusal, whole_in};
use super::{highlands, journey, rooftops, tower};
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::ops::RangeInclusive;

/// The most characters in a seed.
const MAX_SEED: usize = 256;

/// The most ticks, deaths or points that a journey is continued with.
const MAX_COUNT: u32 = 1_000_000_000;

/// A stage that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl StageName {
    /// The stage that options, presets and page addresses call `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).ok()
    }
}

/// A stage, and its settings.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum StageParams {
    /// The salmon race.
    River(Box<river::Params>),
    /// The way to the three springs.
    Highlands(Box<highlands::Params>),
    /// The endless run over the old city.
    Rooftops(Box<rooftops::Params>),
    /// The endless climb past the guards.
    Tower(Box<tower::Params>),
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
    /// Whether the game has had other settings than these, which were not standard.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_custom: bool,
}

impl Options {
    /// A game of the usual difficulty.
    pub fn of(seed: &str, params: StageParams) -> Self {
        Self { seed: seed.to_owned(), params, is_easy: false, was_custom: false }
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
        Self::of(seed, StageParams::Rooftops(params.into()))
    }

    /// The river with these settings.
    pub fn river(seed: &str, params: river::Params) -> Self {
        Self::of(seed, StageParams::River(params.into()))
    }

    /// The highlands.
    pub fn highlands(seed: &str) -> Self {
        Self::of(seed, StageParams::Highlands(Box::default()))
    }

    /// The tower.
    pub fn tower(seed: &str) -> Self {
        Self::of(seed, StageParams::Tower(Box::default()))
    }

    /// The stage to play.
    pub fn stage(&self) -> StageName {
        match self.params {
            StageParams::River(_) => StageName::River,
            StageParams::Highlands(_) => StageName::Highlands,
            StageParams::Rooftops(_) => StageName::Rooftops,
            StageParams::Tower(_) => StageName::Tower,
            StageParams::Journey(_) => StageName::Journey,
        }
    }

    /// Whether every setting of the world and of movement is as it comes. Only such a game enters the records.
    pub fn is_standard(&self) -> bool {
        match &self.params {
            _ if self.was_custom => false,
            StageParams::River(params) => **params == river::Params { opponent: params.opponent, ..Default::default() },
            StageParams::Highlands(params) => **params == Default::default(),
            StageParams::Rooftops(params) => **params == Default::default(),
            StageParams::Tower(params) => **params == Default::default(),
            StageParams::Journey(_) => true,
        }
    }

    /// Reads `{ stage, seed, players?, params?, easy? }`. An error names the field and what it allows.
    pub fn read(options: &Value) -> Result<Self, String> {
        Self::review(options).map(|(options, _)| options)
    }

    /// The same, with the corrections that its settings needed.
    pub fn review(options: &Value) -> Result<(Self, Vec<Correction>), String> {
        let fields = object("options", options, &["stage", "seed", "players", "params", "easy"])?;
        let Some(stage) = fields.get("stage").and_then(Value::as_str).and_then(StageName::named) else {
            let allowed = "\"river\", \"highlands\", \"rooftops\", \"tower\" or \"journey\"";
            return Err(refusal("stage", allowed, fields.get("stage")));
        };
        let Some(seed) = fields.get("seed").and_then(Value::as_str).filter(|s| s.chars().count() <= MAX_SEED) else {
            return Err(refusal("seed", &format!("text of at most {MAX_SEED} characters"), fields.get("seed")));
        };
        let players = whole("players", fields.get("players"), 1..=if stage == StageName::River { 2 } else { 1 })?;
        let (none, mut corrections) = (Value::Object(Map::new()), Vec::new());
        let given = fields.get("params").unwrap_or(&none);
        let mut params = match stage {
            StageName::River => StageParams::River(tuned(given, &mut corrections)?),
            StageName::Highlands => StageParams::Highlands(tuned(given, &mut corrections)?),
            StageName::Rooftops => StageParams::Rooftops(tuned(given, &mut corrections)?),
            StageName::Tower => StageParams::Tower(tuned(given, &mut corrections)?),
            StageName::Journey => StageParams::Journey(journey_params(given)?),
        };
        if let (StageParams::River(params), Some(2)) = (&mut params, players)
            && params.opponent.replace(Opponent::Player).is_some()
        {
            return Err(refusal("params.rival", "0 when there are two players", given.get("rival")));
        }
        let easy = fields.get("easy").map_or(Some(false), Value::as_bool);
        let is_easy = easy.ok_or_else(|| refusal("easy", "true or false", fields.get("easy")))?;
        Ok((Self { is_easy, ..Self::of(seed, params) }, corrections))
    }
}

fn tuned<P: Tunable>(given: &Value, corrections: &mut Vec<Correction>) -> Result<Box<P>, String> {
    let mut params = Box::new(P::read(given)?);
    corrections.extend(params.mend());
    Ok(params)
}

fn journey_params(params: &Value) -> Result<journey::Params, String> {
    let params = object("params", params, &["splits", "deaths", "score"])?;
    let count =
        |name: &str| whole(&format!("params.{name}"), params.get(name), 0..=MAX_COUNT).map(Option::unwrap_or_default);
    let mut reached = journey::Params { deaths: count("deaths")?, score: count("score")?, ..Default::default() };
    if let Some(given) = params.get("splits") {
        let splits = serde_json::from_value::<Vec<u32>>(given.clone()).ok().filter(|splits| {
            splits.len() < journey::LEGS
                && splits.is_sorted_by(|a, b| a < b)
                && splits.iter().all(|split| (1..=MAX_COUNT).contains(split))
        });
        let splits = splits.ok_or_else(|| refusal("params.splits", "up to three rising tick counts", Some(given)))?;
        reached.splits[..splits.len()].copy_from_slice(&splits);
    }
    Ok(reached)
}

fn whole(name: &str, value: Option<&Value>, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
    let Some(value) = value else { return Ok(None) };
    let (low, high) = (range.start(), range.end());
    let allowed = if low == high { low.to_string() } else { format!("a whole number from {low} to {high}") };
    whole_in(value, &range).map(Some).ok_or_else(|| refusal(name, &allowed, Some(value)))
}
