//! What a game is made from, and the errors that bad options get.

use super::{Mode, ModeParams};
use crate::sim::settings::{Correction, object, refusal, whole};
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The most characters in a seed.
const MAX_SEED: usize = 256;

impl Mode {
    /// The mode that options, presets and page addresses call `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).ok()
    }

    /// The mode that a `stage` field names. An error lists them, with the journey last.
    pub fn read(stage: Option<&Value>) -> Result<Self, String> {
        let (journey, stages) = Self::ALL.split_at(1);
        let allowed = || Self::listed(stages.iter().chain(journey).copied());
        stage.and_then(Value::as_str).and_then(Self::named).ok_or_else(|| refusal("stage", &allowed(), stage))
    }

    /// Some modes' names as an error lists them: `"river", "tower" or "journey"`.
    pub fn listed(modes: impl IntoIterator<Item = Self>) -> String {
        let names: Vec<_> = modes.into_iter().map(|mode| json!(mode).to_string()).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }
}

/// Checked options for a new game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Options {
    /// The text that the world grows from.
    pub seed: String,
    /// What to play.
    pub params: ModeParams,
    /// Whether it is the easier mode.
    pub is_easy: bool,
    /// Whether the game had non-standard settings earlier, before it was retuned.
    pub was_custom: bool,
}

impl Options {
    /// A game of the usual difficulty.
    pub fn of(seed: &str, params: ModeParams) -> Self {
        Self { seed: seed.to_owned(), params, is_easy: false, was_custom: false }
    }

    /// What is played.
    pub fn mode(&self) -> Mode {
        self.params.mode()
    }

    /// How many people play.
    pub fn people(&self) -> u32 {
        self.params.people()
    }

    /// Whether every setting of the world and of movement has its default. Only such a game enters the records.
    pub fn is_standard(&self) -> bool {
        !self.was_custom && self.params.are_standard()
    }

    /// Reads `{ stage, seed, players?, params?, easy? }`. An error names the field and what it allows.
    pub fn read(options: &Value) -> Result<Self, String> {
        Self::review(options).map(|(options, _)| options)
    }

    /// As [`Self::read`], but also returns the corrections that the settings needed.
    pub fn review(options: &Value) -> Result<(Self, Vec<Correction>), String> {
        let fields = object("options", options, &["stage", "seed", "players", "params", "easy"])?;
        let mode = Mode::read(fields.get("stage"))?;
        let Some(seed) = fields.get("seed").and_then(Value::as_str).filter(|s| s.chars().count() <= MAX_SEED) else {
            return Err(refusal("seed", &format!("text of at most {MAX_SEED} characters"), fields.get("seed")));
        };
        let players = whole("players", fields.get("players"), 1..=mode.most_players())?.unwrap_or(1);
        let (params, corrections) = mode.review(fields.get("params").unwrap_or(&Map::new().into()), players)?;
        let easy = fields.get("easy").map_or(Some(false), Value::as_bool);
        let is_easy = easy.ok_or_else(|| refusal("easy", "true or false", fields.get("easy")))?;
        Ok((Self { is_easy, ..Self::of(seed, params) }, corrections))
    }
}
